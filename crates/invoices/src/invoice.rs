//! The values of one invoice.

use despacho_workflow::Json;
use jiff::civil::Date;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::Field;

/// An invoice or a credit note. Any value may be missing, since a reading can be incomplete.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Invoice {
    pub kind: Option<Kind>,
    pub number: Option<String>,
    pub issue_date: Option<Date>,
    pub due_date: Option<Date>,
    /// The ISO 4217 code.
    pub currency: Option<String>,
    pub net: Option<Decimal>,
    pub tax: Option<Decimal>,
    /// With tax.
    pub total: Option<Decimal>,
    pub amount_due: Option<Decimal>,
    pub order_number: Option<String>,
    pub supplier: Party,
    pub buyer: Party,
    pub payment: Payment,
    /// Freight and discounts are lines too, so that the lines add up to `net`.
    pub lines: Vec<Line>,
}

/// Whether a document asks for money or gives some back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Invoice,
    CreditNote,
}

/// The supplier or the buyer.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub name: Option<String>,
    pub tax_id: Option<String>,
}

/// Where the money is to go.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Payment {
    pub iban: Option<String>,
    /// The digits of a boleto's line.
    pub boleto: Option<String>,
    /// A Pix code or key.
    pub pix: Option<String>,
    /// A bank account that is no IBAN.
    pub account: Option<String>,
}

/// One line of an invoice, without tax.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub description: Option<String>,
    pub quantity: Option<Decimal>,
    pub unit_price: Option<Decimal>,
    pub net: Option<Decimal>,
    /// In percent.
    pub tax_rate: Option<Decimal>,
}

impl Invoice {
    /// Brings the values into the form in which they are stored. A negative total makes a credit note, whose signs are
    /// turned, and tax ids and accounts lose their spaces and punctuation.
    pub fn normalise(&mut self) {
        if self.total.is_some_and(|total| total < Decimal::ZERO) {
            self.kind = Some(Kind::CreditNote);
            self.turn_signs();
        }
        let Payment { iban, boleto, account, .. } = &mut self.payment;
        for id in [&mut self.supplier.tax_id, &mut self.buyer.tax_id, iban, boleto, account] {
            *id = id.as_deref().map(without_punctuation).filter(|id| !id.is_empty());
        }
        self.currency = self.currency.as_deref().map(str::to_uppercase);
    }

    /// The required values that it lacks.
    pub fn missing_fields(&self) -> impl Iterator<Item = Field> {
        let required = [
            (Field::Kind, self.kind.is_some()),
            (Field::Number, self.number.is_some()),
            (Field::IssueDate, self.issue_date.is_some()),
            (Field::Currency, self.currency.is_some()),
            (Field::Total, self.total.is_some()),
            (Field::SupplierName, self.supplier.name.is_some()),
        ];
        required.into_iter().filter_map(|(field, is_present)| (!is_present).then_some(field))
    }

    /// Whether both have the same value in that field. Lines are not compared.
    pub(crate) fn has_same(&self, other: &Self, field: Field) -> bool {
        let amount = |invoice: &Self| match field {
            Field::Net => Some(invoice.net),
            Field::Tax => Some(invoice.tax),
            Field::Total => Some(invoice.total),
            Field::AmountDue => Some(invoice.amount_due),
            _ => None,
        };
        let text = |invoice: &Self| Json::of(invoice).at(&field.to_string()).cloned();
        amount(self).map_or_else(|| text(self) == text(other), |own| Some(own) == amount(other))
    }

    fn turn_signs(&mut self) {
        let turn =
            |amount: &mut Option<Decimal>| *amount = amount.map(|each| if each.is_zero() { each } else { -each });
        [&mut self.net, &mut self.tax, &mut self.total, &mut self.amount_due].into_iter().for_each(turn);
        for line in &mut self.lines {
            turn(&mut line.net);
            let has_negative_quantity = line.quantity.is_some_and(|quantity| quantity < Decimal::ZERO);
            turn(if has_negative_quantity { &mut line.quantity } else { &mut line.unit_price });
        }
    }
}

/// The letters and digits of a tax id or an account, in capitals.
pub fn without_punctuation(id: &str) -> String {
    id.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_uppercase).collect()
}
