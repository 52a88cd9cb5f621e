use std::net::SocketAddr;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub const PDF: &[u8] = include_bytes!("../../../crates/mail/tests/corpus/invoice.pdf");

pub fn corpus(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/crates/mail/tests/corpus/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn document(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/crates/documents/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A new message with these files out of the test documents, none of them with a useful type.
pub fn with_documents(names: &[&str]) -> Vec<u8> {
    let files: Vec<_> = names.iter().map(|name| document(name)).collect();
    let parts = names.iter().zip(&files).map(|(name, bytes)| (*name, "application/octet-stream", bytes.as_slice()));
    message("Subject: s", "", &parts.collect::<Vec<_>>())
}

/// A new message each time, with one PDF.
pub fn invoice() -> Vec<u8> {
    message("Subject: Invoice 1001", "Please pay.", &[("nota.pdf", "application/pdf", PDF)])
}

pub fn message(headers: &str, text: &str, files: &[(&str, &str, &[u8])]) -> Vec<u8> {
    let from = if headers.contains("From:") { "" } else { "From: billing@acme.test\r\n" };
    let mut raw = format!(
        "{from}{headers}\r\nMessage-ID: <{}@acme.test>\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\n{text}\r\n",
        uuid::Uuid::new_v4()
    );
    for (name, content_type, bytes) in files {
        raw += &format!(
            "--b\r\nContent-Type: {content_type}; name=\"{name}\"\r\nContent-Transfer-Encoding: base64\r\n\r\n"
        );
        raw.extend(bytes.chunks(57).map(|line| BASE64_STANDARD.encode(line) + "\r\n"));
    }
    (raw + "--b--\r\n").into_bytes()
}

pub struct Smtp(BufReader<TcpStream>);

impl Smtp {
    pub async fn open(address: SocketAddr) -> Self {
        Self(BufReader::new(TcpStream::connect(address).await.unwrap()))
    }

    /// Connected and greeted.
    pub async fn connect(address: SocketAddr) -> Self {
        let mut client = Self::open(address).await;
        assert!(client.reply().await.starts_with("220"));
        assert!(client.say("EHLO sender.test").await.starts_with("250"));
        client
    }

    pub async fn write(&mut self, bytes: &[u8]) {
        self.0.write_all(bytes).await.unwrap();
    }

    /// All of its lines; empty once the server has hung up.
    pub async fn reply(&mut self) -> String {
        let mut reply = String::new();
        loop {
            let start = reply.len();
            if self.0.read_line(&mut reply).await.unwrap_or(0) == 0 || reply.as_bytes()[start + 3] == b' ' {
                return reply;
            }
        }
    }

    pub async fn say(&mut self, command: &str) -> String {
        self.write(format!("{command}\r\n").as_bytes()).await;
        self.reply().await
    }

    /// The first refusal, or the reply to the message.
    pub async fn send(&mut self, from: &str, recipients: &[&str], raw: &[u8]) -> String {
        let recipients = recipients.iter().map(|address| format!("RCPT TO:<{address}>"));
        for command in
            ["RSET".into(), format!("MAIL FROM:<{from}>")].into_iter().chain(recipients).chain(["DATA".into()])
        {
            let reply = self.say(&command).await;
            if !reply.starts_with(['2', '3']) {
                return reply;
            }
        }
        let lines = raw.split_inclusive(|&byte| byte == b'\n');
        let stuffed: Vec<&[u8]> = lines.flat_map(|line| [&line[..usize::from(line[0] == b'.')], line]).collect();
        self.write(&stuffed.concat()).await;
        self.say(if raw.ends_with(b"\r\n") { "." } else { "\r\n." }).await
    }
}
