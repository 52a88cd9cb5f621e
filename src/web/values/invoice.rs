//! The values of an invoice, in the order in which a clerk checks them.

use despacho_invoices::Field;
use despacho_workflow::Json;

use super::entry::{ValueEntry, ValueKind};
use crate::web::invoices::names;

const FIELDS: [(Field, ValueKind); 20] = [
    (Field::SupplierName, ValueKind::Text),
    (Field::Number, ValueKind::Text),
    (Field::Total, ValueKind::Amount),
    (Field::Currency, ValueKind::Text),
    (Field::IssueDate, ValueKind::Date),
    (Field::DueDate, ValueKind::Date),
    (Field::Net, ValueKind::Amount),
    (Field::Tax, ValueKind::Amount),
    (Field::AmountDue, ValueKind::Amount),
    (Field::Iban, ValueKind::Text),
    (Field::Account, ValueKind::Text),
    (Field::Boleto, ValueKind::Text),
    (Field::Pix, ValueKind::Text),
    (Field::SupplierTaxId, ValueKind::Text),
    (Field::BuyerName, ValueKind::Text),
    (Field::BuyerTaxId, ValueKind::Text),
    (Field::OrderNumber, ValueKind::Text),
    (Field::Kind, ValueKind::InvoiceKind),
    (Field::Attachment, ValueKind::AttachmentOrMessage),
    (Field::Pages, ValueKind::Pages),
];

/// The entries of the invoice at `path`, apart from its lines and its `extra`.
pub fn entries(invoice: &Json, path: &[String]) -> impl Iterator<Item = ValueEntry> {
    FIELDS.into_iter().map(move |(field, kind)| {
        let own = field.to_string();
        ValueEntry {
            path: path.iter().cloned().chain(own.split('.').map(str::to_owned)).collect(),
            label: names::of_field(field).to_owned(),
            value: invoice.at(&own).cloned().unwrap_or_default(),
            kind,
        }
    })
}
