//! The mail that the demo sends itself, the scripted model's answers, and the agent that reads it.

use std::net::SocketAddr;

use anyhow::ensure;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_invoices::{Item, Location};
use despacho_workflow::Json;
use jiff::civil::Date;
use rust_decimal::Decimal;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use super::invoice::{BUYER, Invoice, Line};
use super::page;

const DOMAIN: &str = "northwind-paper.example";
/// The inbox's filter rejects it.
pub const LOOK_ALIKE_DOMAIN: &str = "northwlnd-paper.example";
const IBAN: &str = "DE89 3704 0044 0532 0130 00";
const OTHER_IBAN: &str = "DE02 1203 0000 0000 2020 51";

/// A mail with one invoice.
pub struct Sample {
    pub invoice: Invoice,
    pub pdf: Vec<u8>,
    xml: Option<String>,
    domain: &'static str,
    /// The total as the scripted model reads it.
    total_read: Decimal,
}

/// All the mail of the demo.
pub struct Samples {
    pub first: Sample,
    pub e_invoice: Sample,
    pub misread: Sample,
    pub other_account: Sample,
    pub look_alike: Sample,
    /// The ERP refuses its PDF the first time.
    pub refused_once: Sample,
}

impl Samples {
    pub fn issued_on(date: Date) -> Self {
        let sample = |number, iban, boxes_of_paper, boxes_of_envelopes| {
            let lines = [
                Line { description: "A4 copy paper, box of 2,500", quantity: boxes_of_paper, cents_each: 2600 },
                Line { description: "Envelopes C5, box of 500", quantity: boxes_of_envelopes, cents_each: 2270 },
            ];
            let invoice = Invoice { number, issue_date: date, iban, lines };
            Sample { pdf: page::pdf(&invoice), xml: None, domain: DOMAIN, total_read: invoice.total(), invoice }
        };
        let e_invoice = sample("2042", IBAN, 12, 5);
        Self {
            first: sample("2041", IBAN, 40, 15),
            e_invoice: Sample { xml: Some(e_invoice.invoice.to_ubl()), ..e_invoice },
            // The page says 1,198.33.
            misread: Sample { total_read: Decimal::new(191_833, 2), ..sample("2043", IBAN, 30, 10) },
            other_account: sample("2044", OTHER_IBAN, 60, 20),
            look_alike: Sample { domain: LOOK_ALIKE_DOMAIN, ..sample("2045", OTHER_IBAN, 80, 20) },
            refused_once: sample("2046", IBAN, 20, 5),
        }
    }

    /// The scripted model's answer to a prompt. It finds no invoice in any other mail.
    pub fn scripted_answer(&self, prompt: &str) -> String {
        let known = [&self.first, &self.misread, &self.other_account, &self.refused_once];
        let invoices: Vec<_> =
            known.into_iter().filter(|sample| prompt.contains(&sample.filename("pdf"))).map(Sample::reading).collect();
        format!(r#"{{"result": {{"invoices": [{}], "set_aside": [], "warning": null}}}}"#, invoices.join(", "))
    }
}

impl Sample {
    fn filename(&self, extension: &str) -> String {
        format!("northwind-{}.{extension}", self.invoice.number)
    }

    fn reading(&self) -> String {
        let mut invoice = self.invoice.values();
        invoice.total = Some(self.total_read);
        Item { invoice, location: Location::whole(0), extra: Json::empty_object(), ..Item::default() }
            .to_json()
            .to_string()
    }

    fn mime_parts(&self) -> String {
        let part = |extension, content: &[u8]| {
            let encoded: String = content.chunks(57).map(|line| BASE64_STANDARD.encode(line) + "\r\n").collect();
            format!(
                "--part\r\nContent-Type: application/{extension}\r\nContent-Disposition: attachment; filename={}\r\n\
                 Content-Transfer-Encoding: base64\r\n\r\n{encoded}",
                self.filename(extension)
            )
        };
        part("pdf", &self.pdf) + &self.xml.as_ref().map(|xml| part("xml", xml.as_bytes())).unwrap_or_default()
    }
}

pub fn agent(erp: SocketAddr, model: &str) -> anyhow::Result<Value> {
    let mut agent: Value = serde_json::from_str(&include_str!("agent.json").replace("ERP_ADDRESS", &erp.to_string()))?;
    agent["llm_model"] = model.into();
    agent["buyers"] = json!([BUYER.tax_id]);
    Ok(agent)
}

/// Mails a sample to the demo's SMTP server.
pub async fn send(server: SocketAddr, recipient: &str, sample: &Sample) -> anyhow::Result<()> {
    let (sender, number, files) = (format!("billing@{}", sample.domain), sample.invoice.number, sample.mime_parts());
    let message = format!(
        "From: {sender}\r\nTo: {recipient}\r\nSubject: Invoice {number}\r\nMIME-Version: 1.0\r\n\
         Content-Type: multipart/mixed; boundary=part\r\n\r\n\
         --part\r\nContent-Type: text/plain; charset=utf-8\r\n\r\nOur invoice is attached.\r\n{files}--part--\r\n."
    );
    let commands = [
        "HELO demo".into(),
        format!("MAIL FROM:<{sender}>"),
        format!("RCPT TO:<{recipient}>"),
        "DATA".into(),
        message,
        "QUIT".into(),
    ];
    let mut stream = BufReader::new(TcpStream::connect(server).await?);
    for command in commands {
        let mut reply = String::new();
        stream.read_line(&mut reply).await?;
        ensure!(reply.starts_with(['2', '3']), "the sample was refused: {}", reply.trim());
        stream.write_all(format!("{command}\r\n").as_bytes()).await?;
    }
    Ok(())
}
