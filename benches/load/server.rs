//! The binary under load, and the mail that it is sent.

use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::process::{Child, Command};

use crate::process::Family;
use crate::world::World;

pub const ERP_TOKEN: &str = "tok-3f9a61c07be2";

pub struct Server {
    pub binary: PathBuf,
    pub world: Arc<World>,
    pub client: reqwest::Client,
    pub url: String,
    pub folder: tempfile::TempDir,
    storage: Vec<String>,
    token: String,
    process: Option<Child>,
}

pub struct Inbox {
    workspace: String,
    id: String,
}

/// All of a message but its id.
pub struct Mail {
    rest: Vec<u8>,
    pub file_size: usize,
}

impl Mail {
    pub fn with_scan(size: usize) -> Self {
        Self::with("application/x-scan", &random_bytes(size))
    }

    pub fn with_text(subject: &str, text: &str) -> Self {
        let head = "From: billing@northwind.example\r\nContent-Type: text/plain; charset=utf-8";
        Self { rest: format!("{head}\r\nSubject: {subject}\r\n\r\n{text}\r\n").into_bytes(), file_size: 0 }
    }

    pub fn with_pdf() -> Self {
        Self::with("application/pdf", include_bytes!("../../tests/files/invoice.pdf"))
    }

    pub fn with_long_statement() -> Self {
        let rows = (0..1000).map(|row| format!("<tr><td>Item {row}</td><td>1</td><td>12.50</td></tr>"));
        Self::with("text/html", format!("<table>{}</table>", rows.collect::<String>()).as_bytes())
    }

    pub fn with(content_type: &str, file: &[u8]) -> Self {
        let lines: String = file.chunks(57).map(|line| BASE64_STANDARD.encode(line) + "\r\n").collect();
        let rest = format!(
            "From: billing@northwind.example\r\nSubject: Invoice\r\nContent-Type: multipart/mixed; boundary=cut\r\n\r\n--cut\r\n\r\n\
            The invoice is attached.\r\n--cut\r\nContent-Type: {content_type}; name=invoice\r\nContent-Transfer-Encoding: base64\r\n\r\n{lines}--cut--\r\n"
        );
        Self { rest: rest.into(), file_size: file.len() }
    }
}

impl Server {
    pub async fn new(storage: Vec<String>) -> Result<Self> {
        let client = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .redirect(reqwest::redirect::Policy::none())
            .build()?;
        let url = format!("http://{}", std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?);
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let binary = std::env::var_os("DESPACHO_BINARY").unwrap_or(env!("CARGO_BIN_EXE_despacho").into()).into();
        Ok(Self {
            binary,
            world: World::start().await?,
            client,
            url,
            folder,
            storage,
            token: String::new(),
            process: None,
        })
    }

    /// Stops it if it runs. Returns how long it then took to answer.
    pub async fn start(&mut self, flags: &[&str]) -> Result<Duration> {
        if let Some(mut process) = self.process.take() {
            process.kill().await?;
        }
        let (began, mut command) =
            (Instant::now(), self.command(&["serve", "--smtp=off", "--allow-private=127.0.0.1/32"]));
        command
            .arg(self.url.replace("http://", "--http="))
            .args(flags)
            .env("OPENAI_BASE_URL", format!("http://{}", self.world.address));
        let log = std::fs::File::create(self.folder.path().join("log"))?;
        let process = self.process.insert(command.stdout(Stdio::null()).stderr(log).spawn()?);
        while self.client.get(format!("{}/healthz", self.url)).send().await.is_err() {
            ensure!(process.try_wait()?.is_none(), std::fs::read_to_string(self.folder.path().join("log"))?);
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        let took = began.elapsed();
        self.token = self.output_of(&["token", "create"]).await?;
        Ok(took)
    }

    pub fn family(&self) -> Family {
        Family(self.process.as_ref().and_then(Child::id).unwrap_or(0))
    }

    pub async fn output_of(&self, arguments: &[&str]) -> Result<String> {
        Ok(String::from_utf8(self.command(arguments).output().await?.stdout)?.trim().to_owned())
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.binary);
        command
            .env_clear()
            .envs(std::env::var_os("PATH").map(|folders| ("PATH", folders)))
            .env("DESPACHO_DATA_DIR", self.folder.path().join("data"))
            .args(arguments)
            .args(&self.storage)
            .kill_on_drop(true);
        command
    }

    pub async fn inbox(&self, workspace: &str, model: &str) -> Result<Inbox> {
        self.create(workspace, "secrets", json!({"key": "ERP", "value": ERP_TOKEN})).await?;
        let agent =
            json!({"label": "Payables", "llm_model": format!("openai/{model}"), "system_message": "Book the invoice."});
        self.inbox_of(workspace, agent).await
    }

    pub async fn inbox_of(&self, workspace: &str, agent: Value) -> Result<Inbox> {
        let label = agent["label"].clone();
        let agent = self.create(workspace, "agents", agent).await?;
        let id = self.create(workspace, "inboxes", json!({"label": label, "agent_id": agent})).await?;
        Ok(Inbox { workspace: workspace.to_owned(), id })
    }

    pub async fn first_workspace(&self) -> Result<String> {
        let list = self.get("workspaces?slug=default");
        Ok(list.send().await?.json::<Value>().await?["data"][0]["id"].as_str().context("no workspace")?.to_owned())
    }

    /// The sum of the series whose lines begin with `name`.
    pub async fn metric(&self, name: &str) -> Result<usize> {
        let text =
            self.client.get(format!("{}/metrics", self.url)).bearer_auth(&self.token).send().await?.text().await?;
        let values = Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix(name)?.rsplit(' ').next()));
        ensure!(!values.is_empty(), "there is no metric {name}");
        values.into_iter().map(|value| Ok(value.parse::<usize>()?)).sum()
    }

    pub async fn create(&self, workspace: &str, kind: &str, body: Value) -> Result<String> {
        let answer: Value = self.post(workspace, kind).json(&body).send().await?.json().await?;
        Ok(answer["data"]["id"].as_str().with_context(|| answer.to_string())?.to_owned())
    }

    pub fn get(&self, path: &str) -> reqwest::RequestBuilder {
        self.client.get(format!("{}/v1/{path}", self.url)).bearer_auth(&self.token)
    }

    pub fn post(&self, workspace: &str, path: &str) -> reqwest::RequestBuilder {
        self.client.post(format!("{}/v1/{path}", self.url)).bearer_auth(&self.token).header("x-workspace-id", workspace)
    }

    /// From the upload until the last step arrives.
    pub async fn chain(&self, inbox: &Inbox, mail: &Mail) -> Result<Duration> {
        let (message_id, began) = (new_message_id(), Instant::now());
        let end = self.world.end_of(&message_id);
        self.upload(inbox, mail, &message_id).await?;
        tokio::time::timeout(Duration::from_secs(120), end).await.context("a chain did not end")??;
        Ok(began.elapsed())
    }

    /// Returns once they are stored.
    pub async fn pour(&self, inbox: &Inbox, mail: &Mail, count: usize) -> Result<()> {
        stream::iter(0..count)
            .map(|_| async { self.upload(inbox, mail, &new_message_id()).await })
            .buffer_unordered(64)
            .try_collect()
            .await
    }

    async fn upload(&self, inbox: &Inbox, mail: &Mail, message_id: &str) -> Result<()> {
        let raw = [format!("Message-ID: <{message_id}>\r\n").as_bytes(), &mail.rest].concat();
        let request = self
            .post(&inbox.workspace, &format!("emails?inbox_id={}", inbox.id))
            .header("content-type", "message/rfc822");
        request.body(raw).send().await?.error_for_status()?.bytes().await?;
        Ok(())
    }
}

pub fn random_bytes(size: usize) -> Vec<u8> {
    let mut dice = fastrand::Rng::with_seed(1);
    std::iter::repeat_with(|| dice.u8(..)).take(size).collect()
}

pub fn new_message_id() -> String {
    format!("{}@northwind.example", uuid::Uuid::new_v4())
}
