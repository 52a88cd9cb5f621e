//! The demo's invoices. They are made at run time, because one that is over a year old would wait for that reason.

use despacho_invoices::{Kind, Party, Payment};
use jiff::ToSpan;
use jiff::civil::Date;
use rust_decimal::Decimal;

pub const CURRENCY: &str = "EUR";
/// In percent.
pub const TAX_RATE: u32 = 19;
pub const SUPPLIER: Company =
    Company { name: "Northwind Paper Ltd", street: "Hafenweg 12", city: "20457 Hamburg", tax_id: "DE136695976" };
pub const BUYER: Company =
    Company { name: "Example Trading Ltd", street: "Lindenallee 8", city: "50668 Cologne", tax_id: "DE123456788" };

/// The supplier or the buyer of the demo's invoices.
pub struct Company {
    pub name: &'static str,
    pub street: &'static str,
    pub city: &'static str,
    pub tax_id: &'static str,
}

/// What tells one of the demo's invoices from another.
pub struct Invoice {
    pub number: &'static str,
    pub issue_date: Date,
    /// With its spaces, as it is printed.
    pub iban: &'static str,
    pub lines: [Line; 2],
}

/// One line of an invoice, without tax.
pub struct Line {
    pub description: &'static str,
    pub quantity: i64,
    pub cents_each: i64,
}

impl Line {
    pub fn unit_price(&self) -> Decimal {
        Decimal::new(self.cents_each, 2)
    }

    pub fn net(&self) -> Decimal {
        Decimal::new(self.quantity * self.cents_each, 2)
    }
}

impl Invoice {
    pub fn due_date(&self) -> Date {
        self.issue_date.saturating_add(30.days())
    }

    pub fn net(&self) -> Decimal {
        self.lines.iter().map(Line::net).sum()
    }

    pub fn tax(&self) -> Decimal {
        (self.net() * Decimal::new(TAX_RATE.into(), 2)).round_dp(2)
    }

    pub fn total(&self) -> Decimal {
        self.net() + self.tax()
    }

    /// What a right reading of it gives.
    pub fn values(&self) -> despacho_invoices::Invoice {
        let party = |company: Company| Party { name: Some(company.name.into()), tax_id: Some(company.tax_id.into()) };
        let line = |line: &Line| despacho_invoices::Line {
            description: Some(line.description.into()),
            quantity: Some(line.quantity.into()),
            unit_price: Some(line.unit_price()),
            net: Some(line.net()),
            tax_rate: Some(TAX_RATE.into()),
        };
        despacho_invoices::Invoice {
            kind: Some(Kind::Invoice),
            number: Some(self.number.into()),
            issue_date: Some(self.issue_date),
            due_date: Some(self.due_date()),
            currency: Some(CURRENCY.into()),
            net: Some(self.net()),
            tax: Some(self.tax()),
            total: Some(self.total()),
            supplier: party(SUPPLIER),
            buyer: party(BUYER),
            payment: Payment { iban: Some(self.iban.into()), ..Payment::default() },
            lines: self.lines.iter().map(line).collect(),
            ..Default::default()
        }
    }

    /// The e-invoice, with as much of UBL as its values need.
    pub fn to_ubl(&self) -> String {
        const VAT: &str = "<cac:TaxScheme><cbc:ID>VAT</cbc:ID></cac:TaxScheme>";
        let amount = |name, amount: Decimal| format!(r#"<cbc:{name} currencyID="{CURRENCY}">{amount}</cbc:{name}>"#);
        let party = |Company { name, tax_id, .. }| {
            format!(
                "<cac:Party><cac:PartyTaxScheme><cbc:CompanyID>{tax_id}</cbc:CompanyID>{VAT}</cac:PartyTaxScheme>\
                 <cac:PartyLegalEntity><cbc:RegistrationName>{name}</cbc:RegistrationName></cac:PartyLegalEntity></cac:Party>"
            )
        };
        let line = |(id, line): (u32, &Line)| {
            let Line { description, quantity, .. } = line;
            let (net, price) = (amount("LineExtensionAmount", line.net()), amount("PriceAmount", line.unit_price()));
            format!(
                "<cac:InvoiceLine><cbc:ID>{id}</cbc:ID><cbc:InvoicedQuantity>{quantity}</cbc:InvoicedQuantity>{net}\
                 <cac:Item><cbc:Name>{description}</cbc:Name><cac:ClassifiedTaxCategory><cbc:Percent>{TAX_RATE}</cbc:Percent>\
                 {VAT}</cac:ClassifiedTaxCategory></cac:Item><cac:Price>{price}</cac:Price></cac:InvoiceLine>"
            )
        };
        format!(
            include_str!("e_invoice.xml"),
            number = self.number,
            issue_date = self.issue_date,
            due_date = self.due_date(),
            currency = CURRENCY,
            supplier = party(SUPPLIER),
            buyer = party(BUYER),
            iban = self.iban.replace(' ', ""),
            tax = amount("TaxAmount", self.tax()),
            net = amount("TaxExclusiveAmount", self.net()),
            total = amount("TaxInclusiveAmount", self.total()),
            amount_due = amount("PayableAmount", self.total()),
            lines = (1..).zip(&self.lines).map(line).collect::<Vec<_>>().join("\n  "),
        )
    }
}
