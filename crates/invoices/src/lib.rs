//! Reads e-invoices, and checks an invoice's values against its own pages. It does no I/O and has no clock.

mod invoice;

pub use invoice::{Invoice, Kind, Line, Party, Payment};
