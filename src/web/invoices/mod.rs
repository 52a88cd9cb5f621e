//! Shows invoices as such: their fields' names, their failed checks, their places on a page, and e-invoices.

pub mod checks;
pub mod listing;
pub mod marks;
pub mod names;
pub mod sheet;
