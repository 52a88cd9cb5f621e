use std::fs;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output};

use sqlx::Connection;
use tempfile::TempDir;

use super::{Api, Fields, Mock, Reply, Smtp, Value, answer, eventually, invoice, json};

pub const MODEL_PATH: &str = "/v1/chat/completions";
pub const MODEL_KEY: &str = "key-for-the-scripted-model";
pub const MASTER_KEY: &str = "MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY=";

const LEASE_VARIABLE: &str = "DESPACHO_TEST_LEASE_MS";

pub fn despacho() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_despacho"));
    command.env_clear();
    command
}

/// The flags for an empty database of the kind under test.
pub async fn new_database() -> Vec<String> {
    let Ok(url) = std::env::var("DESPACHO_TEST_POSTGRES") else { return Vec::new() };
    let name = format!("test_{}", uuid::Uuid::new_v4().simple());
    let mut admin = sqlx::PgConnection::connect(&format!("{url}/postgres")).await.unwrap();
    sqlx::raw_sql(sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut admin).await.unwrap();
    vec![format!("--database-url={url}/{name}"), format!("--master-key={MASTER_KEY}")]
}

pub struct Server {
    pub folder: TempDir,
    pub model: Mock,
    pub erp: Mock,
    pub http: SocketAddr,
    pub smtp: SocketAddr,
    /// The API, with a system token.
    pub api: Api,
    /// Set for the next start.
    pub variables: Vec<(String, String)>,
    pub storage: Vec<String>,
    pub flags: Vec<String>,
    process: Option<Child>,
}

impl Server {
    pub async fn start(flags: &[&str]) -> Self {
        Self::start_with(new_database().await, flags, &[]).await
    }

    /// For a test that waits for a lease to run out.
    pub async fn start_with_short_lease() -> Self {
        Self::start_with(new_database().await, &[], &[(LEASE_VARIABLE, "5000")]).await
    }

    /// For what only concerns the data directory.
    pub async fn start_on_sqlite(flags: &[&str]) -> Self {
        Self::start_with(Vec::new(), flags, &[]).await
    }

    async fn start_with(mut storage: Vec<String>, flags: &[&str], variables: &[(&str, &str)]) -> Self {
        let (folder, model, erp) = (TempDir::new().unwrap(), Mock::start().await, Mock::start().await);
        storage.push(format!("--data-dir={}/data", folder.path().display()));
        let usual = ["--http=127.0.0.1:0", "--smtp=127.0.0.1:0", "--domain=mail.test", "--allow-private=127.0.0.1/32"];
        let model_url = model.url("/v1");
        let variables = [&[("OPENAI_BASE_URL", model_url.as_str()), ("OPENAI_API_KEY", MODEL_KEY)], variables].concat();
        let mut server = Self {
            http: erp.address,
            smtp: erp.address,
            api: Api::new(String::new()),
            variables: variables.into_iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            flags: usual.iter().chain(flags).map(|&flag| flag.to_owned()).collect(),
            process: None,
            folder,
            model,
            erp,
            storage,
        };
        server.restart().await;
        server.api = server.api_with(&[]);
        server
    }

    /// A second process on the same storage.
    pub async fn another_node(&self) -> Self {
        let mut node = Self {
            folder: TempDir::new().unwrap(),
            model: self.model.clone(),
            erp: self.erp.clone(),
            api: self.api.clone(),
            variables: self.variables.clone(),
            storage: self.storage.clone(),
            flags: self.flags.clone(),
            process: None,
            ..*self
        };
        node.restart().await;
        node
    }

    /// Kills it if it runs, and starts it on new ports.
    pub async fn restart(&mut self) {
        self.kill();
        let logged_before = self.log().len();
        let log = fs::File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        self.process = Some(self.serve_command().stdout(std::process::Stdio::null()).stderr(log).spawn().unwrap());
        [self.http, self.smtp] = eventually("the server to listen", async || {
            assert!(self.is_running(), "{}", self.log());
            let log = self.log().split_off(logged_before);
            let lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
            let addresses = lines.filter_map(|line| line.split_once("listening address=")?.1.trim().parse().ok());
            addresses.collect::<Vec<_>>().try_into().ok()
        })
        .await;
        self.api.base = format!("http://{}", self.http);
    }

    pub fn serve_command(&self) -> Command {
        let mut command = despacho();
        command.arg("serve").args(&self.storage).args(&self.flags).envs(self.variables.clone());
        command
    }

    /// Another command, on this server's storage.
    pub fn run(&self, arguments: &[&str]) -> Output {
        let lease = self.variables.iter().filter(|(name, _)| name == LEASE_VARIABLE).cloned();
        despacho().args(arguments).args(&self.storage).envs(lease).output().unwrap()
    }

    /// The number of rows in a table.
    pub async fn count(&self, table: &str) -> i64 {
        let sql = format!("SELECT COUNT(*) FROM {table}");
        if let Some(url) = self.storage[0].strip_prefix("--database-url=") {
            let mut connection = sqlx::PgConnection::connect(url).await.unwrap();
            return sqlx::query_scalar(sqlx::AssertSqlSafe(sql)).fetch_one(&mut connection).await.unwrap();
        }
        let connection = rusqlite::Connection::open(self.data_dir().join("despacho.db")).unwrap();
        connection.query_row(&sql, [], |row| row.get(0)).unwrap()
    }

    /// Changes the database behind the server's back.
    pub async fn sql(&self, script: &str) {
        if let Some(url) = self.storage[0].strip_prefix("--database-url=") {
            let mut connection = sqlx::PgConnection::connect(url).await.unwrap();
            sqlx::raw_sql(sqlx::AssertSqlSafe(script.to_owned())).execute(&mut connection).await.unwrap();
        } else {
            rusqlite::Connection::open(self.data_dir().join("despacho.db")).unwrap().execute_batch(script).unwrap();
        }
    }

    /// Keeps every write transaction waiting for that long.
    pub async fn block_database(&self, time: std::time::Duration) {
        if self.storage[0].starts_with("--database-url=") {
            return self.sql(&format!("BEGIN; LOCK installation; SELECT pg_sleep({}); END", time.as_secs())).await;
        }
        let connection = rusqlite::Connection::open(self.data_dir().join("despacho.db")).unwrap();
        connection.execute_batch("BEGIN IMMEDIATE").unwrap();
        tokio::time::sleep(time).await;
    }

    pub fn output_of(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The API, with a new token made with these flags.
    pub fn api_with(&self, flags: &[&str]) -> Api {
        self.api.clone().with_token(self.output_of(&[&["token", "create"], flags].concat()).trim())
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().unwrap().id()
    }

    pub fn signal(&self, name: &str) {
        assert!(Command::new("sh").arg("-c").arg(format!("kill -{name} {}", self.pid())).status().unwrap().success());
    }

    /// Stops the process at a moment when it does not hold SQLite's write lock, for which other nodes would wait.
    pub fn pause(&self) {
        let file = self.data_dir().join("despacho.db");
        let connection = file.exists().then(|| rusqlite::Connection::open(file).unwrap());
        connection.iter().for_each(|connection| connection.execute_batch("BEGIN IMMEDIATE").unwrap());
        self.signal("STOP");
    }

    pub fn is_running(&mut self) -> bool {
        self.process.as_mut().unwrap().try_wait().unwrap().is_none()
    }

    /// The lines written so far. Tests do not read them, because the server writes a line some time after its answer.
    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// Waits until at least `count` lines of the log hold this text, and returns all that do.
    pub async fn log_lines(&self, text: &str, count: usize) -> Vec<String> {
        eventually(&format!("{count} lines with `{text}`"), async || {
            let log = self.log();
            let whole_lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
            let found: Vec<_> = whole_lines.filter(|line| line.contains(text)).map(str::to_owned).collect();
            (found.len() >= count).then_some(found)
        })
        .await
    }

    /// Waits for a line of the log that holds this text, and returns the first.
    pub async fn log_line(&self, text: &str) -> String {
        self.log_lines(text, 1).await.remove(0)
    }

    /// Stops the server if it runs, so that no line is still to be written, and returns its log.
    pub async fn whole_log(&mut self) -> String {
        if self.is_running() {
            self.stop().await;
        }
        self.log()
    }

    pub fn data_dir(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// Every file that the server has written, its log included.
    pub fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        fn walk(path: &Path) -> Vec<(PathBuf, Vec<u8>)> {
            match fs::read_dir(path) {
                Ok(entries) => entries.flatten().flat_map(|entry| walk(&entry.path())).collect(),
                Err(_) => Vec::from_iter(fs::read(path).map(|bytes| (path.to_owned(), bytes))),
            }
        }
        let mut files = walk(self.folder.path());
        files.sort();
        files
    }

    #[track_caller]
    pub fn assert_nowhere_stored(&self, text: &str) {
        for (path, bytes) in self.files() {
            assert!(!String::from_utf8_lossy(&bytes).contains(text), "{text} is in {}", path.display());
        }
    }

    /// Stores a secret and returns its placeholder.
    pub async fn secret(&self, key: &str, value: &str) -> String {
        self.api.post("secrets", json!({"key": key, "value": value})).await;
        format!("${{{{secrets.{key}}}}}")
    }

    /// What a command that must fail said.
    pub fn refusal_of(&self, arguments: &[&str]) -> Value {
        let output = self.run(arguments);
        assert!(!output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
        String::from_utf8(output.stderr).unwrap().into()
    }

    pub async fn stop(&mut self) {
        self.signal("TERM");
        eventually("the exit", async || (!self.is_running()).then_some(())).await;
    }

    /// Stops it, and points it at empty storage for which the master key is at hand.
    pub async fn lose_everything_but_the_key(&mut self) {
        self.kill();
        let (old, new) = (self.folder.path().join("lost"), self.data_dir());
        fs::rename(&new, &old).unwrap();
        fs::create_dir(&new).unwrap();
        if old.join("master.key").exists() {
            fs::copy(old.join("master.key"), new.join("master.key")).unwrap();
        }
        self.storage = new_database().await;
        self.storage.push(format!("--data-dir={}", new.display()));
    }

    /// A new inbox with a new agent. From now on the model gives these replies.
    pub async fn inbox(&self, replies: impl IntoIterator<Item = Reply>, agent: Value) -> Value {
        self.model.on(MODEL_PATH, replies);
        self.api.inbox(agent).await
    }

    /// What the model was last told of an e-mail.
    pub fn prompt(&self) -> Value {
        self.model.seen().last().unwrap().json()["messages"][1]["content"].take()
    }

    pub async fn send(&self, inbox: &Value, raw: &[u8]) -> String {
        Smtp::connect(self.smtp).await.send("billing@acme.test", &[inbox["email"].text()], raw).await
    }

    /// A chat that is told of these events.
    pub async fn chat(&self, events: &[&str]) -> Mock {
        let chat = Mock::start().await;
        let webhook = json!({"label": "Chat", "format": "chat", "url": chat.url("/"), "subscribed_events": events});
        self.api.post("webhooks", webhook).await;
        chat
    }

    /// Mails an invoice to an agent that answers with these steps, and returns the finished run.
    pub async fn execute(&self, steps: Value, agent: Value) -> Value {
        let inbox = self.inbox([answer(steps)], agent).await;
        assert!(self.send(&inbox, &invoice()).await.starts_with("250"));
        self.api.finished_run(&inbox, 1).await
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        }
    }
}
