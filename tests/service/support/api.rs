use reqwest::{Method, RequestBuilder};

use super::{Fields, Value, eventually, invoice, json};

#[derive(Clone)]
pub struct Api {
    pub base: String,
    pub token: String,
    pub client: reqwest::Client,
    headers: Vec<(&'static str, String)>,
}

pub struct Answer {
    pub status: u16,
    pub headers: http::HeaderMap,
    pub bytes: Vec<u8>,
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        Self {
            status: response.status().as_u16(),
            headers: response.headers().clone(),
            bytes: response.bytes().await.unwrap().into(),
        }
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.bytes).unwrap()
    }

    #[track_caller]
    pub fn data(&self) -> Value {
        assert!(self.status < 300, "{}: {}", self.status, String::from_utf8_lossy(&self.bytes));
        self.json()["data"].take()
    }

    pub fn text(&self) -> Value {
        String::from_utf8_lossy(&self.bytes).into()
    }

    /// Such as `404 NOT_FOUND`.
    pub fn refusal(&self) -> String {
        format!("{} {}", self.status, self.json()["error"]["code"].as_str().unwrap_or_default())
    }
}

impl Api {
    pub fn new(base: String) -> Self {
        let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        Self { base, token: String::new(), client, headers: Vec::new() }
    }

    pub fn with_token(self, token: &str) -> Self {
        Self { token: token.to_owned(), ..self }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut api = self.clone();
        api.headers.push((name, value.to_owned()));
        api
    }

    pub fn request(&self, method: &str, path: &str) -> RequestBuilder {
        let request =
            self.client.request(Method::from_bytes(method.as_bytes()).unwrap(), format!("{}/v1/{path}", self.base));
        self.headers
            .iter()
            .fold(request.bearer_auth(&self.token), |request, (name, value)| request.header(*name, value))
    }

    /// Null sends no body.
    pub async fn call(&self, method: &str, path: &str, body: Value) -> Answer {
        let request = self.request(method, path);
        Answer::to(if body.is_null() { request } else { request.json(&body) }).await
    }

    pub async fn get(&self, path: &str) -> Value {
        self.call("GET", path, Value::Null).await.data()
    }

    pub async fn post(&self, path: &str, body: Value) -> Value {
        self.call("POST", path, body).await.data()
    }

    pub async fn patch(&self, kind: &str, record: &Value, body: Value) -> Value {
        self.call("PATCH", &path_of(kind, record), body).await.data()
    }

    pub async fn delete(&self, kind: &str, record: &Value) -> Value {
        self.call("DELETE", &path_of(kind, record), Value::Null).await.data()
    }

    pub async fn reload(&self, kind: &str, record: &Value) -> Value {
        self.get(&path_of(kind, record)).await
    }

    /// A new inbox with a new agent that has these fields.
    pub async fn inbox(&self, agent: Value) -> Value {
        let agent = self.post("agents", json!({"label": "Payables", "llm_model": "openai/scripted"}).with(agent)).await;
        self.post("inboxes", json!({"label": &agent["id"].text()[24..], "agent_id": agent["id"]})).await
    }

    pub async fn upload(&self, inbox: &Value, raw: &[u8]) -> Answer {
        let request = self.request("POST", &format!("emails?inbox_id={}", inbox["id"].text()));
        Answer::to(request.header("content-type", "message/rfc822").body(raw.to_vec())).await
    }

    pub async fn reprocess(&self, email: &Value) -> Answer {
        self.call("POST", &format!("{}/reprocess", path_of("emails", email)), Value::Null).await
    }

    pub async fn enter(&self, email: &Value, result: Value) -> Answer {
        self.call("POST", &format!("{}/enter", path_of("emails", email)), json!({"result": result})).await
    }

    pub async fn act(&self, run: &Value, action: &str, body: Value) -> Answer {
        self.call("POST", &format!("{}/{action}", path_of("workflow-runs", run)), body).await
    }

    /// Approves or resumes, and returns the resulting run once it rests.
    pub async fn let_go(&self, run: &Value, action: &str, body: Value) -> Value {
        self.rested(&self.act(run, action, body).await.data()).await
    }

    pub async fn rested(&self, run: &Value) -> Value {
        self.when("workflow-runs", run, |run| !["pending", "running"].contains(&run["status"].text())).await
    }

    /// Mails a new invoice, and returns the newest run once it rests.
    pub async fn next_run(&self, inbox: &Value) -> Value {
        self.outcome_of(inbox, &invoice()).await;
        self.finished_run(inbox, 1).await
    }

    /// Mails a new invoice, and returns its run once that waits to try a step again.
    pub async fn paused_run(&self, inbox: &Value) -> Value {
        let email = self.outcome_of(inbox, &invoice()).await;
        let runs = self.get(&format!("workflow-runs?email_id={}", email["id"].text())).await;
        self.when("workflow-runs", &runs[0], |run| !run["retry_at"].is_null()).await
    }

    /// An inbox's records of that kind, newest first.
    pub async fn of_inbox(&self, kind: &str, inbox: &Value) -> Value {
        self.get(&format!("{kind}?limit=100&inbox_id={}", inbox["id"].text())).await
    }

    /// The slugs of an inbox's events, oldest first.
    pub async fn events(&self, inbox: &Value) -> Value {
        self.of_inbox("system-events", inbox).await.each("slug").items().iter().rev().cloned().collect()
    }

    pub async fn when(&self, kind: &str, record: &Value, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(&format!("a change in {kind}"), async || Some(self.reload(kind, record).await).filter(&holds)).await
    }

    /// Uploads the message, and returns the e-mail once nothing more will happen to it.
    pub async fn outcome_of(&self, inbox: &Value, raw: &[u8]) -> Value {
        self.settled(&self.upload(inbox, raw).await.data()).await
    }

    pub async fn settled(&self, email: &Value) -> Value {
        self.when("emails", email, |email| ["processed", "rejected", "failed"].contains(&email["status"].text())).await
    }

    /// The newest run with its steps, once the inbox has that many and none is at work.
    pub async fn finished_run(&self, inbox: &Value, count: usize) -> Value {
        let is_at_work =
            |run: &Value| run["status"] == "pending" || (run["status"] == "running" && run["stalled"] == false);
        let are_done = |runs: &Value| runs.items().len() >= count && !runs.items().iter().any(is_at_work);
        let runs =
            eventually("a finished run", async || Some(self.of_inbox("workflow-runs", inbox).await).filter(are_done))
                .await;
        self.reload("workflow-runs", &runs[0]).await
    }
}

pub fn path_of(kind: &str, record: &Value) -> String {
    format!("{kind}/{}", record["id"].text())
}
