//! Reads e-invoices, and checks an invoice's values against its own pages. It does no I/O and has no clock.
//!
//! A [`Mail`] holds what was read from a message. Its e-invoices and a model's answer make a [`Listing`], and each
//! [`Item`] of that is then [checked](Mail::check).

mod answer;
mod checks;
pub mod e_invoice;
mod finding;
mod history;
mod invoice;
mod item;
mod listing;
mod mail;
mod merging;
mod payment;
mod phrases;
mod renderings;
pub mod repeat_keys;
mod schema;
mod spelling;
mod text;

pub use answer::{Answer, NoInvoiceList, SetAside, SetAsideKind};
pub use checks::{Circumstances, Report};
pub use finding::{Cause, Code, Evidence, Field, Finding};
pub use history::{Sender, SupplierHistory, SupplierKeys, SupplierMentions};
pub use invoice::{Invoice, Kind, Line, Party, Payment};
pub use item::{Item, Location, Sources};
pub use listing::{Listing, Unaccounted};
pub use mail::{MAX_INVOICES, Mail, MailFile};
pub use phrases::{Phrase, phrases};
pub use renderings::EInvoices;
pub use schema::{INSTRUCTIONS, LIST, schema};
pub use spelling::{name_key, plain};
pub use text::PageBox;
