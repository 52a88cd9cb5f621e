//! The sample invoices, and the agent that reads them.

use std::net::SocketAddr;

use anyhow::ensure;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

/// An invoice that the demo mails to itself, with the scripted model's answer for it.
pub struct Sample {
    sender: &'static str,
    number: &'static str,
    pub pdf: &'static [u8],
    /// The JSON fields that the scripted model returns for this invoice.
    result: &'static str,
}

pub const BOOKED: Sample = Sample {
    sender: "billing@northwind-paper.example",
    number: "2041",
    pdf: include_bytes!("invoice.pdf"),
    result: r#""supplier": "Northwind Paper Ltd", "amount": 1380.50, "due_date": "2027-10-15""#,
};
/// This invoice comes from a look-alike domain, which the inbox's filter rejects.
pub const REJECTED: Sample = Sample { sender: "billing@northwlnd-paper.example", ..BOOKED };
/// The ERP refuses this invoice's PDF the first time, so its run fails and can be resumed.
pub const FAILED: Sample = Sample {
    sender: "accounts@harbour-freight.example",
    number: "HF-7730",
    pdf: include_bytes!("failed.pdf"),
    result: r#""supplier": "Harbour Freight Lines", "amount": 660.90, "due_date": "2027-10-01""#,
};
/// This invoice is above the amount that the agent may book without approval.
pub const WAITING: Sample = Sample {
    sender: "invoices@alder-interiors.example",
    number: "A-1188",
    pdf: include_bytes!("waiting.pdf"),
    result: r#""supplier": "Alder Office Interiors", "amount": 11930.00, "due_date": "2027-10-30""#,
};

pub fn agent(erp: SocketAddr, model: &str) -> anyhow::Result<Value> {
    let mut agent: Value = serde_json::from_str(&include_str!("agent.json").replace("ERP_ADDRESS", &erp.to_string()))?;
    agent["llm_model"] = model.into();
    Ok(agent)
}

/// The scripted model's answer to a prompt. Mail that is not a sample gets the answer for [`BOOKED`].
pub fn scripted_answer(prompt: &str) -> String {
    let Sample { number, result, .. } =
        [FAILED, WAITING].into_iter().find(|sample| prompt.contains(sample.number)).unwrap_or(BOOKED);
    let (supplier, rest) = result.split_once(", ").unwrap_or_default();
    format!(r#"{{"result": {{{supplier}, "number": "{number}", {rest}, "currency": "EUR", "attachment": 0}}}}"#)
}

/// Mails a sample to the demo's SMTP server.
pub async fn send(server: SocketAddr, recipient: &str, sample: Sample) -> anyhow::Result<()> {
    let Sample { sender, number, pdf, .. } = sample;
    let attachment: String = pdf.chunks(57).map(|line| BASE64_STANDARD.encode(line) + "\r\n").collect();
    let message = format!(
        "From: {sender}\r\nTo: {recipient}\r\nSubject: Invoice {number}\r\nMIME-Version: 1.0\r\n\
         Content-Type: multipart/mixed; boundary=part\r\n\r\n\
         --part\r\nContent-Type: text/plain; charset=utf-8\r\n\r\nOur invoice for September is attached.\r\n\
         --part\r\nContent-Type: application/pdf\r\nContent-Disposition: attachment; filename=invoice-{number}.pdf\r\n\
         Content-Transfer-Encoding: base64\r\n\r\n{attachment}--part--\r\n."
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
