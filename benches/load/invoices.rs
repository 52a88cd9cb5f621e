//! What the real job costs: an invoice with every check on and one look-up, beside a plain chain.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::chains::{self, USUAL_FILE, warmed_up};
use crate::invoice_files::{self, MODEL};
use crate::measure::{self, medians, ratio};
use crate::server::{Inbox, Mail, Server};

const ROUNDS: usize = 5;

/// An inbox whose agent books invoices, each of which has a number of its own.
struct Desk<'a> {
    server: &'a Server,
    inbox: Inbox,
    last_number: AtomicUsize,
}

pub async fn with_every_check() -> Result<Value> {
    let (server, plain_inbox, _) = warmed_up(Server::new(Vec::new()).await?).await?;
    let desk = Desk::open(&server).await?;
    let (mut plain, mut pdf, mut e_invoice) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        plain.push(chains::measure(&server, &plain_inbox, &Mail::with_scan(USUAL_FILE), 16, 1000).await?);
        pdf.push(desk.measure(invoice_files::pdf_mail, 16, 1000).await?);
        e_invoice.push(desk.measure(invoice_files::e_invoice_mail, 16, 1000).await?);
    }
    let mut figures = json!({"plain": medians(&plain), "pdf": medians(&pdf), "e_invoice": medians(&e_invoice)});
    figures["scan"] = desk.measure(invoice_files::scan_mail, 2, 20).await.context("a scan needs Tesseract")?;
    figures["pdf_to_plain_cpu"] = ratio(&figures["pdf"]["cpu_ms_a_chain"], &figures["plain"]["cpu_ms_a_chain"]).into();
    Ok(figures)
}

impl<'a> Desk<'a> {
    /// A person approves the first invoice, since its supplier is new. Any later one that waited would never end.
    async fn open(server: &'a Server) -> Result<Self> {
        let workspace = server.first_workspace().await?;
        let inbox = server.inbox_of(&workspace, agent(server)).await?;
        let desk = Self { server, inbox, last_number: AtomicUsize::new(0) };
        server.pour(&desk.inbox, &invoice_files::pdf_mail(0)?, 1).await?;
        loop {
            let waiting: Value = server.get("workflow-runs?status=awaiting_approval").send().await?.json().await?;
            if let Some(run) = waiting["data"][0]["id"].as_str() {
                server.post(&workspace, &format!("workflow-runs/{run}/approve")).send().await?.error_for_status()?;
                return Ok(desk);
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    async fn measure(&self, mail: fn(usize) -> Result<Mail>, in_flight: usize, count: usize) -> Result<Value> {
        let first = self.last_number.fetch_add(count, Relaxed) + 1;
        let mails = (first..first + count).map(mail).collect::<Result<Vec<_>>>()?;
        let chain = async |index: usize| self.server.chain(&self.inbox, &mails[index]).await;
        measure::chains(self.server.family(), in_flight, count, chain).await
    }
}

/// The plain chain's three requests, after a look-up of the supplier.
fn agent(server: &Server) -> Value {
    let (erp, headers) = (server.world.address, json!({"Authorization": "Bearer ${{secrets.ERP}}"}));
    let id = "${{steps.bill.response.body.data.id}}";
    json!({
        "label": "Invoices", "llm_model": format!("openai/{MODEL}"), "reads": "invoices",
        "buyers": [invoice_files::BUYER_TAX_ID],
        "checks": [{"label": "The supplier is in the ERP", "that": "steps.vendor.response.body.data.id != null"}],
        "reference": "steps.bill.response.body.data.id",
        "workflow": [
            {"type": "request", "name": "vendor", "read_only": true, "method": "GET", "headers": headers,
             "url": format!("http://{erp}/vendors?tax_id=${{{{email.result.supplier.tax_id}}}}")},
            {"type": "request", "name": "bill", "url": format!("http://{erp}/payables"), "headers": headers, "body": {
                "vendor": "${{steps.vendor.response.body.data.id | json}}", "number": "${{email.result.number}}",
                "total": "${{email.result.total | json}}", "due_date": "${{email.result.due_date}}",
            }},
            {"type": "request", "url": format!("http://{erp}/payables/{id}/attachments"), "headers": headers,
             "form": {"file": "${{email.result.attachment | attachment}}"}},
            {"type": "request", "url": format!("http://{erp}/notify"),
             "body": {"text": format!("Booked {id}"), "mail": "${{kobana.email_message_id}}"}},
        ],
    })
}
