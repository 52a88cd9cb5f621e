//! An invoice is booked right, or a person sees it.

mod approvers;
mod backtests;
mod checks;
mod corrections;
mod e_invoices;
mod earlier_bookings;
mod history;
mod register;
mod several;
mod suppliers;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::support::*;

const HISTORY: [&str; 3] = ["new_supplier", "new_account", "new_sender"];
const IBAN: &str = "DE89370400440532013000";
const OTHER_IBAN: &str = "GB82WEST12345698765432";

/// A server with an agent that reads invoices, and books each with its file.
struct Desk {
    server: Server,
    inbox: Value,
}

impl Desk {
    /// The checks of the history are left out, unless `rules` says otherwise.
    async fn start(rules: Value) -> Self {
        Self::on(Server::start(&[]).await, rules).await
    }

    async fn on(server: Server, rules: Value) -> Self {
        let file = json!({"if": "email.result.attachment != null", "form": {"file": "${{email.result.attachment | attachment}}"}});
        let workflow = [
            step(server.erp.url("/bills"), json!({"body": "${{email.result | json}}"})),
            step(server.erp.url("/files"), file),
        ];
        let agent = json!({"reads": "invoices", "skip_checks": HISTORY, "workflow": workflow}).with(rules);
        Self { inbox: server.api.inbox(agent).await, server }
    }

    fn answer(&self, result: Value, prompt_tokens: u32) {
        let choice = json!({"message": {"content": json!({"result": result}).to_string()}, "finish_reason": "stop"});
        let usage = json!({"prompt_tokens": prompt_tokens, "completion_tokens": 30});
        self.server.model.on("/v1/chat/completions", [reply(200, json!({"choices": [choice], "usage": usage}))]);
    }

    /// The e-mail and its runs in the order of their items, once they rest.
    async fn send(&self, headers: &str, files: &[(&str, &[u8])]) -> (Value, Vec<Value>) {
        let files = Vec::from_iter(files.iter().map(|(name, bytes)| (*name, "application/octet-stream", *bytes)));
        let email = self.server.api.outcome_of(&self.inbox, &message(headers, "Attached.", &files)).await;
        (email.clone(), self.runs_of(&email).await)
    }

    async fn runs_of(&self, email: &Value) -> Vec<Value> {
        let api = &self.server.api;
        let mut runs = Vec::new();
        for run in api.get(&format!("workflow-runs?limit=100&email_id={}", email["id"].text())).await.items() {
            runs.push(api.rested(run).await);
        }
        runs.sort_by_key(|run| run["item"].as_u64());
        runs
    }

    /// The backtest of that draft, once it has ended.
    async fn backtest(&self, draft: Value) -> Value {
        let started =
            self.server.api.post("backtests", json!({"agent_id": self.inbox["agent_id"], "draft": draft})).await;
        self.server.api.when("backtests", &started, |backtest| backtest["status"] != "running").await
    }

    /// Mails the invoice with that number, which the model reads with these changes.
    async fn book(&self, number: &str, changes: Value) -> Value {
        self.answer(json!({"invoices": [reading(number).with(changes)]}), 9000);
        self.send("Subject: s", &[("invoice.pdf", &pdf(&[&page(number, IBAN)]))]).await.1.remove(0)
    }
}

/// Adds a supplier with a booked invoice, one that has one of its two approvals, and a backtest.
pub async fn with_invoices(server: Server) -> Server {
    let url = server.secret("BILLS_URL", &server.erp.url("")).await;
    let rules = json!({
        "workflow": [step(format!("{url}/bills"), json!({"body": "${{email.result | json}}"}))],
        "skip_checks": [], "approvers": [{"if": "email.result.number == 'RE-2'", "count": 2}],
    });
    let desk = Desk::on(server, rules).await;
    let (api, first) = (&desk.server.api, desk.book("RE-1", json!({"total": 138.05})).await);
    api.let_go(&first, "approve", json!({"result": reading("RE-1")})).await;
    api.patch("suppliers", &api.get("suppliers").await[0], json!({"notes": "Paper only."})).await;
    desk.backtest(json!({})).await;
    desk.server.api_with(&[]).act(&desk.book("RE-2", json!({})).await, "approve", Value::Null).await.data();
    desk.server
}

/// Finishes the invoice that [`with_invoices`] left waiting, and mails one more of its supplier to the same agent.
pub async fn go_on_with_invoices(server: Server) -> Server {
    let Some(waiting) = server.api.get("invoices?status=waiting").await.items().first().cloned() else { return server };
    let run = server.api.reload("workflow-runs", &json!({"id": waiting["workflow_run_id"]})).await;
    server.api.call("PUT", "secrets", json!({"key": "BILLS_URL", "value": server.erp.url("")})).await.data();
    assert_eq!(server.api.let_go(&run, "approve", json!({})).await["status"], "success", "the stored vote counts");
    let desk = Desk { inbox: json!({"id": run["inbox_id"]}), server };
    assert_eq!(desk.book("RE-3", json!({})).await["status"], "success", "the supplier is still known");
    assert_eq!(reasons(&desk.book("RE-1", json!({})).await), ["repeat"]);
    assert_eq!(desk.server.erp.bodies("/bills").each("number"), json!(["RE-2", "RE-3"]));
    desk.server
}

fn issued() -> Date {
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date() - 20.days()
}

fn page(number: &str, iban: &str) -> String {
    format!(
        "Nordwind Papier GmbH\nUSt-IdNr. DE136695976\n\nRechnung an: Beispiel Handel AG\nIhre USt-IdNr. DE811907980\n\n\
         Rechnungsnummer    {number}\nRechnungsdatum     {}\n\nNettobetrag        1.160,08 EUR\n\
         USt. 19 %          220,42 EUR\nGesamtbetrag       1.380,50 EUR\n\nIBAN {iban}",
        issued().strftime("%d.%m.%Y")
    )
}

fn reading(number: &str) -> Value {
    json!({"kind": "invoice", "number": number, "issue_date": issued().to_string(), "currency": "EUR", "total": 1380.5,
           "supplier": {"name": "Nordwind Papier GmbH"}, "payment": {"iban": IBAN}, "attachment": 0})
}

/// A PDF with a page for each text. A line that begins with `~` is white.
fn pdf(pages: &[&str]) -> Vec<u8> {
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 10 + 2 * page)).collect();
    let mut file = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[{kids}]/Count {}>>endobj\n\
         3 0 obj<</Type/Font/Subtype/Type1/BaseFont/Courier>>endobj\n",
        pages.len()
    );
    for (page, number) in pages.iter().zip((10..).step_by(2)) {
        let draw =
            |line: &str| format!("{} g({})Tj T* ", u8::from(line.starts_with('~')), line.trim_start_matches('~'));
        let content = format!("BT /F 10 Tf 14 TL 60 740 Td {}ET", String::from_iter(page.lines().map(draw)));
        file += &format!(
            "{number} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents {next} 0 R\
             /Resources<</Font<</F 3 0 R>>>>>>endobj\n{next} 0 obj<</Length {}>>stream\n{content}\nendstream endobj\n",
            content.len(),
            next = number + 1
        );
    }
    (file + "trailer<</Root 1 0 R>>\n%%EOF").into_bytes()
}

/// Why a run waits: each failed check's code and path, or else the reason's kind.
fn reasons(run: &Value) -> Vec<String> {
    let name = |reason: &Value| {
        let path = reason["path"].as_str().map(|path| format!(" {path}")).unwrap_or_default();
        format!("{}{path}", reason["code"].as_str().unwrap_or(reason["kind"].text()))
    };
    let waiting = run["approval"]["reasons"].as_array().filter(|_| run["status"] == "awaiting_approval");
    waiting.into_iter().flatten().map(name).collect()
}
