//! Connects to a mailbox's IMAP server and signs in.

use async_imap::{Authenticator, Client, Session};
use tokio::io::{AsyncReadExt, Join, ReadHalf, Take, WriteHalf};
use tokio::time::timeout;

use crate::egress::{ClientCertificate, Egress, SendError, Stream};
use crate::intake::mailbox::error::{COMMAND_TIMEOUT, MailboxError, Result};
use crate::model::{Mailbox, MailboxTls};

/// The limit on the responses to one command. Without it, the library would buffer up to 512 MiB.
pub const MAX_RESPONSE_BYTES: u64 = 16 << 20;

/// A connection to the server that limits how many bytes can be read from it.
pub type CappedStream = Join<Take<ReadHalf<Stream>>, WriteHalf<Stream>>;

/// The password or OAuth2 access token that signs in to a mailbox.
pub enum Credential<'a> {
    Password(&'a str),
    AccessToken(&'a str),
}

pub async fn sign_in(egress: &Egress, mailbox: &Mailbox, credential: Credential<'_>) -> Result<Session<CappedStream>> {
    let (reader, writer) = tokio::io::split(timeout(COMMAND_TIMEOUT, connect(egress, mailbox)).await??);
    let mut client = Client::new(tokio::io::join(reader.take(MAX_RESPONSE_BYTES), writer));
    if mailbox.tls != MailboxTls::Starttls {
        timeout(COMMAND_TIMEOUT, client.read_response()).await??;
    }
    timeout(COMMAND_TIMEOUT, log_in(client, &mailbox.username, credential)).await?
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
            // STARTTLS gets its own client, so that any plaintext that was read ahead is discarded with that client.
            let (reader, writer) = tcp.split();
            let mut plain = Client::new(tokio::io::join(reader.take(MAX_RESPONSE_BYTES), writer));
            plain.read_response().await?;
            plain.run_command_and_check_ok("STARTTLS", None).await.map_err(|error| match error.into() {
                MailboxError::Refused { why, .. } => MailboxError::Refused { command: "STARTTLS", why },
                other => other,
            })?;
        }
    }
    Ok(egress.start_tls(tcp, &target, &ClientCertificate::NONE).await?)
}

async fn log_in(client: Client<CappedStream>, user: &str, credential: Credential<'_>) -> Result<Session<CappedStream>> {
    let outcome = match credential {
        Credential::AccessToken(token) => {
            client.authenticate("XOAUTH2", SingleResponse(format!("user={user}\x01auth=Bearer {token}\x01\x01"))).await
        }
        // LOGIN's quoted strings hold only ASCII.
        Credential::Password(password) if user.is_ascii() && password.is_ascii() => client.login(user, password).await,
        Credential::Password(password) => {
            client.authenticate("PLAIN", SingleResponse(format!("\0{user}\0{password}"))).await
        }
    };
    outcome.map_err(|(error, _)| error.into())
}

/// A SASL authenticator that sends its response to the first challenge only.
///
/// A second challenge carries the reason for a refusal, and must get an empty response.
struct SingleResponse(String);

impl Authenticator for SingleResponse {
    type Response = String;

    fn process(&mut self, _: &[u8]) -> String {
        std::mem::take(&mut self.0)
    }
}
