//! From a mailbox's settings to a signed-in session.

use async_imap::{Authenticator, Client, Session};
use tokio::io::{AsyncReadExt, Join, ReadHalf, Take, WriteHalf};
use tokio::time::timeout;

use super::error::{DEADLINE, ImapError, Result};
use crate::egress::{Egress, SendError, Stream};
use crate::model::{Mailbox, MailboxTls};

/// The library would buffer 512 MiB.
pub const MAX_ANSWER_BYTES: u64 = 16 << 20;

pub type Capped = Join<Take<ReadHalf<Stream>>, WriteHalf<Stream>>;

pub enum Credential<'a> {
    Password(&'a str),
    AccessToken(&'a str),
}

pub async fn sign_in(egress: &Egress, mailbox: &Mailbox, credential: Credential<'_>) -> Result<Session<Capped>> {
    let (reader, writer) = tokio::io::split(timeout(DEADLINE, connect(egress, mailbox)).await??);
    let mut client = Client::new(tokio::io::join(reader.take(MAX_ANSWER_BYTES), writer));
    if mailbox.tls != MailboxTls::Starttls {
        timeout(DEADLINE, client.read_response()).await??;
    }
    timeout(DEADLINE, log_in(client, &mailbox.username, credential)).await?
}

async fn connect(egress: &Egress, mailbox: &Mailbox) -> Result<Stream> {
    let target = egress
        .guard
        .inspect_server(&mailbox.host, mailbox.port, mailbox.tls != MailboxTls::None)
        .map_err(SendError::from)?;
    let (mut tcp, _) = egress.dial(&target).await?;
    match mailbox.tls {
        MailboxTls::None => return Ok(Stream::Left(tcp)),
        MailboxTls::Tls => {}
        MailboxTls::Starttls => {
            // A client of its own, so that whatever it has read ahead in the clear is thrown away with it.
            let (reader, writer) = tcp.split();
            let mut plain = Client::new(tokio::io::join(reader.take(MAX_ANSWER_BYTES), writer));
            plain.read_response().await?;
            plain.run_command_and_check_ok("STARTTLS", None).await.map_err(|error| match error.into() {
                ImapError::Refused { why, .. } => ImapError::Refused { command: "STARTTLS", why },
                other => other,
            })?;
        }
    }
    Ok(egress.secure(tcp, &target).await?)
}

async fn log_in(client: Client<Capped>, user: &str, credential: Credential<'_>) -> Result<Session<Capped>> {
    let outcome = match credential {
        Credential::AccessToken(token) => {
            client.authenticate("XOAUTH2", Once(format!("user={user}\x01auth=Bearer {token}\x01\x01"))).await
        }
        // LOGIN's quoted strings hold only ASCII.
        Credential::Password(password) if user.is_ascii() && password.is_ascii() => client.login(user, password).await,
        Credential::Password(password) => client.authenticate("PLAIN", Once(format!("\0{user}\0{password}"))).await,
    };
    outcome.map_err(|(error, _)| error.into())
}

/// A second challenge is the reason for a refusal, and wants an empty answer.
struct Once(String);

impl Authenticator for Once {
    type Response = String;

    fn process(&mut self, _: &[u8]) -> String {
        std::mem::take(&mut self.0)
    }
}
