//! Reads e-invoices, and checks an invoice's values against its own pages. It does no I/O and has no clock.

pub mod e_invoice;
mod invoice;

pub use invoice::{Invoice, Kind, Line, Party, Payment};
