use despacho_documents::{Format, Hints, Reading};
use despacho_invoices::*;
use despacho_workflow::Json;
use jiff::civil::date;
use serde_json::{Value, json};

pub const PAGE: &str = "\
Nordwind Papier GmbH
Hafenweg 3, 20457 Hamburg
USt-IdNr. DE136695976

Rechnung an: Beispiel Handel AG
Ihre USt-IdNr. DE811907980

Rechnung
Rechnungsnummer             RE-2041
Kundennummer                K-50817
Rechnungsdatum              03.06.2026
Lieferdatum                 28.05.2026

4 x Papier zu 290,02        1.160,08 €
Nettobetrag                 1.160,08 €
USt. 19 %                   220,42 €
Gesamtbetrag                1.380,50 €

IBAN DE89 3704 0044 0532 0130 00";

pub fn second_page() -> String {
    PAGE.replace("RE-2041", "RE-2042").replace("1.380,50", "99,00")
}

/// It cancels the invoice of [`PAGE`], and gives that one's number too.
pub fn credit_note() -> String {
    PAGE.replace("\nRechnung\n", "\nGutschrift\nGutschriftsnummer           GS-7\n")
}

/// The right reading of [`PAGE`], with these values changed.
pub fn reading(changes: Value) -> Value {
    let right = json!({
        "kind": "invoice", "number": "RE-2041", "issue_date": "2026-06-03", "currency": "EUR", "total": 1380.5,
        "supplier": {"name": "Nordwind Papier GmbH", "tax_id": "DE136695976"}, "attachment": 0,
    });
    changed(&right, changes)
}

pub fn changed(reading: &Value, changes: Value) -> Value {
    let mut reading = reading.clone();
    reading.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    reading
}

pub fn to_json(value: &Value) -> Json {
    Json::parse(&value.to_string()).unwrap()
}

pub fn text(page: &str) -> Reading {
    page.to_owned().into()
}

/// A PDF in Courier, with a page for each text.
pub fn pdf(pages: &[&str]) -> Reading {
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 10 + 2 * page)).collect();
    let mut file = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[{kids}]/Count {}>>endobj\n\
         3 0 obj<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>endobj\n",
        pages.len()
    );
    for (page, number) in pages.iter().zip((10..).step_by(2)) {
        let in_hex = |line: &str| {
            String::from_iter(line.chars().map(|each| format!("{:02x}", if each == '€' { 0x80 } else { each as u32 })))
        };
        let lines: String = page.lines().map(|line| format!("<{}>Tj T* ", in_hex(line))).collect();
        let content = format!("BT /F 8 Tf 11 TL 20 780 Td {lines}ET");
        file += &format!(
            "{number} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents {next} 0 R/Resources<</Font<</F 3 0 R>>>>>>endobj\n\
             {next} 0 obj<</Length {}>>stream\n{content}\nendstream endobj\n",
            content.len(),
            next = number + 1
        );
    }
    Format::Pdf.read((file + "trailer<</Root 1 0 R>>\n%%EOF").into_bytes(), &Hints::default())
}

pub fn mail(documents: &[Reading]) -> Mail<'_> {
    let file = |reading| MailFile { is_document: true, is_pdf: true, reading: Some(reading), ..MailFile::default() };
    Mail::new("", documents.iter().map(file).collect())
}

pub fn list(mail: &mut Mail, answer: Value) -> Listing {
    let e_invoices = mail.e_invoices();
    mail.list(e_invoices, Some(&to_json(&answer))).unwrap()
}

pub fn report(mail: &mut Mail, item: &Item, sender: &Sender, history: Option<&SupplierHistory>) -> Report {
    mail.check(item, Circumstances { today: date(2026, 6, 30), buyers: &[], sender, history })
}

/// The failed checks, but for those of the history, each as its code and its path.
pub fn failures_of(mail: &mut Mail, item: &Item, history: Option<&SupplierHistory>) -> Vec<String> {
    let mut findings = report(mail, item, &Sender::Upload, history).findings;
    findings.retain(|finding| !matches!(finding.cause.code(), Code::NewSupplier | Code::NewAccount));
    let path = |finding: &Finding| finding.field.map(|field| format!(" {field}")).unwrap_or_default();
    findings.iter().map(|finding| format!("{}{}", finding.cause.code(), path(finding))).collect()
}

pub fn failures_in(document: Reading, reading: &Value) -> Vec<String> {
    let documents = [document];
    let mut mail = mail(&documents);
    let listing = list(&mut mail, json!({"invoices": [reading]}));
    failures_of(&mut mail, &listing.items[0], None)
}

pub fn failures(page: &str, reading: &Value) -> Vec<String> {
    failures_in(text(page), reading)
}

pub const NONE: [&str; 0] = [];
