//! One invented invoice under any number: as a PDF, as a scan of that, as an e-invoice, and as a model reads it.

use anyhow::{Result, anyhow};
use despacho_documents::{Format, display};
use jiff::ToSpan;
use jiff::civil::Date;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};
use serde_json::{Value, json};

use crate::server::Mail;

/// The model whose name this is reads the invoice right.
pub const MODEL: &str = "reads-the-invoice";
pub const BUYER_TAX_ID: &str = "DE811907980";
const NUMBER_PREFIX: &str = "NW-";
/// Each line's description, quantity and unit price, in whole euros.
const LINES: [(&str, u32, u32); 5] =
    [("Copy paper", 40, 5), ("Envelopes", 10, 12), ("Toner", 4, 80), ("Ring binders", 30, 4), ("Delivery", 1, 40)];

fn number_of(serial: usize) -> String {
    format!("{NUMBER_PREFIX}{}", 100_000 + serial)
}

fn dates() -> [Date; 2] {
    let issued = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date() - 5.days();
    [issued, issued + 30.days()]
}

/// The right answer for the invoice whose number stands in the prompt.
pub fn answer_to(prompt: &str) -> Value {
    let number = prompt.find(NUMBER_PREFIX).and_then(|start| prompt.get(start..start + number_of(0).len()));
    let [issue_date, due_date] = dates().map(|date| date.to_string());
    let lines = LINES.map(|(description, quantity, price)| {
        json!({"description": description, "quantity": quantity, "unit_price": price, "net": quantity * price})
    });
    json!({"result": {"invoices": [{
        "kind": "invoice", "number": number, "issue_date": issue_date, "due_date": due_date, "currency": "EUR",
        "net": 800, "tax": 152, "total": 952, "lines": lines, "attachment": 0,
        "supplier": {"name": "Northwind Paper GmbH", "tax_id": "DE136695976"},
        "buyer": {"name": "Example Trading AG", "tax_id": BUYER_TAX_ID},
        "payment": {"iban": "DE89370400440532013000"},
    }]}})
}

pub fn pdf_mail(serial: usize) -> Result<Mail> {
    Ok(Mail::with("application/pdf", &pdf(serial)))
}

pub fn scan_mail(serial: usize) -> Result<Mail> {
    let picture = display::draw_page(Format::Pdf, pdf(serial), &[], 0).map_err(|why| anyhow!("{why}"))?;
    Ok(Mail::with("image/png", &picture))
}

pub fn e_invoice_mail(serial: usize) -> Result<Mail> {
    let [issue_date, due_date] = dates();
    let lines = LINES.map(|(description, quantity, price)| {
        format!(
            "<cac:InvoiceLine><cbc:InvoicedQuantity>{quantity}</cbc:InvoicedQuantity>\
             <cbc:LineExtensionAmount>{}</cbc:LineExtensionAmount><cac:Item><cbc:Name>{description}</cbc:Name></cac:Item>\
             <cac:Price><cbc:PriceAmount>{price}</cbc:PriceAmount></cac:Price></cac:InvoiceLine>",
            quantity * price
        )
    });
    let xml = format!(
        include_str!("e_invoice.xml"),
        number = number_of(serial),
        issue_date = issue_date,
        due_date = due_date,
        lines = lines.concat()
    );
    Ok(Mail::with("application/xml", xml.as_bytes()))
}

/// The page's rows, whose cells stand in four columns.
fn rows(serial: usize) -> Vec<String> {
    let (number, [issued, due]) = (number_of(serial), dates());
    let lines = LINES.map(|(text, quantity, price)| format!("{text}|{quantity}|{price}.00|{}.00\n", quantity * price));
    let text = format!(
        "Northwind Paper GmbH\nHafenstrasse 12, 20457 Hamburg\nVAT ID DE136695976\n\nInvoice\n\n\
         Bill to||Invoice number|{number}\nExample Trading AG||Invoice date|{issued}\n\
         Marktplatz 3, 70173 Stuttgart||Due date|{due}\nVAT ID {BUYER_TAX_ID}\n\n\
         Description|Quantity|Unit price|Amount\n{}\n||Net amount|800.00 EUR\n||VAT 19%|152.00 EUR\n||Total|952.00 EUR\n\n\
         Please pay within 30 days, and quote the invoice number.\nIBAN DE89 3704 0044 0532 0130 00",
        lines.concat()
    );
    text.lines().map(str::to_owned).collect()
}

fn pdf(serial: usize) -> Vec<u8> {
    let mut content = Content::new();
    for (row, y) in rows(serial).iter().zip((0..).map(|index: u8| 780.0 - 20.0 * f32::from(index))) {
        for (cell, x) in row.split('|').zip([60.0, 250.0, 340.0, 460.0]) {
            content.begin_text().set_font(Name(b"F"), 11.0).next_line(x, y).show(Str(cell.as_bytes())).end_text();
        }
    }
    let [catalog, pages, page, font, stream] = [1, 2, 3, 4, 5].map(Ref::new);
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(pages);
    pdf.pages(pages).kids([page]).count(1);
    let mut only_page = pdf.page(page);
    only_page.parent(pages).media_box(Rect::new(0.0, 0.0, 595.0, 842.0)).contents(stream);
    only_page.resources().fonts().pair(Name(b"F"), font);
    only_page.finish();
    pdf.type1_font(font).base_font(Name(b"Helvetica"));
    pdf.stream(stream, &content.finish());
    pdf.finish()
}
