//! Reads and answers the commands of one SMTP connection.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use smtp_proto::Request;
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;

use super::data::DataDecoder;
use super::reply::Reply;
use super::transaction::Transaction;
use crate::egress::Peer;
use crate::pipeline::ingest::spool::{MessageSpool, SpoolError};
use crate::services::Services;

const MAX_COMMAND_BYTES: u64 = 2048;
const MAX_ADDRESS_BYTES: usize = 320;
const MAX_COMMANDS: usize = 2000;
const MAX_UNKNOWN_RECIPIENTS: usize = 20;
/// This limit is above `MAX_UNKNOWN_RECIPIENTS`, so that the known recipients in a list still get their mail.
const MAX_REFUSALS: usize = 40;
const READ_BUFFER_BYTES: usize = 32 << 10;
const IDLE_TIMEOUT: Duration = Duration::from_secs(300);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(30);
const MESSAGE_TIMEOUT: Duration = Duration::from_secs(1800);

/// The state of one client's SMTP connection.
pub struct Session {
    services: Arc<Services>,
    address: IpAddr,
    stop: CancellationToken,
    is_encrypted: bool,
    /// The name that the client gave itself, and whether it said `EHLO`.
    greeting: Option<(String, bool)>,
    transaction: Option<Transaction>,
    counters: Counters,
}

/// What a client has done since its last accepted message, counted to enforce the session's limits.
#[derive(Default)]
struct Counters {
    commands: usize,
    refusals: usize,
    unknown_recipients: usize,
}

/// The reason why the command loop ended: the connection was closed, or is to switch to TLS.
enum LoopExit {
    Closed,
    StartTls,
}

impl Session {
    pub fn new(services: Arc<Services>, address: IpAddr, stop: CancellationToken) -> Self {
        Self {
            services,
            address,
            stop,
            is_encrypted: false,
            greeting: None,
            transaction: None,
            counters: Counters::default(),
        }
    }

    pub async fn run(mut self, mut stream: TcpStream, tls: TlsAcceptor) -> io::Result<()> {
        let banner = Reply::lines(220, vec![format!("{} ESMTP Despacho", self.services.settings.primary_domain())]);
        send(&mut stream, &banner).await?;
        if let LoopExit::StartTls = self.command_loop(&mut stream).await? {
            // The plaintext state is discarded, since anyone on the network path could have written it.
            // Commands that were pipelined behind STARTTLS were already dropped with the read buffer.
            self.is_encrypted = true;
            self.greeting = None;
            self.transaction = None;
            self.command_loop(timeout(HANDSHAKE_TIMEOUT, tls.accept(stream)).await??).await?;
        }
        Ok(())
    }

    async fn command_loop(&mut self, stream: impl AsyncRead + AsyncWrite + Unpin) -> io::Result<LoopExit> {
        let mut stream = BufReader::with_capacity(READ_BUFFER_BYTES, stream);
        let mut line = Vec::new();
        loop {
            let reply = self.next_reply(&mut stream, &mut line).await?;
            send(&mut stream, &reply).await?;
            match reply.code {
                220 => return Ok(LoopExit::StartTls),
                221 | 421 => return stream.shutdown().await.map(|()| LoopExit::Closed),
                code => self.counters.refusals += usize::from(code >= 500),
            }
            self.counters.commands += 1;
        }
    }

    async fn next_reply(
        &mut self,
        stream: &mut (impl AsyncBufRead + AsyncWrite + Unpin),
        line: &mut Vec<u8>,
    ) -> io::Result<Reply> {
        if self.counters.refusals >= MAX_REFUSALS {
            return Ok(Reply::new(421, "4.7.0", "too many refused commands"));
        } else if self.counters.commands >= MAX_COMMANDS {
            return Ok(Reply::new(421, "4.7.0", "too many commands without a message"));
        }
        let command = timeout(IDLE_TIMEOUT, read_piece(stream, line, MAX_COMMAND_BYTES));
        Ok(match self.stop.run_until_cancelled(command).await {
            None => Reply::new(421, "4.3.2", "shutting down; try again shortly"),
            Some(Err(_)) => Reply::new(421, "4.4.2", "idle for too long"),
            Some(Ok(Err(error))) => return Err(error),
            Some(Ok(Ok(()))) if !line.ends_with(b"\n") => Reply::new(421, "4.5.2", "the command is too long"),
            Some(Ok(Ok(()))) => self.handle_command(line, stream).await?,
        })
    }

    async fn handle_command(
        &mut self,
        line: &[u8],
        stream: &mut (impl AsyncBufRead + AsyncWrite + Unpin),
    ) -> io::Result<Reply> {
        Ok(match Request::parse(&mut line.iter()) {
            Ok(Request::Ehlo { host }) => self.handle_hello(&host, true),
            Ok(Request::Helo { host }) => self.handle_hello(&host, false),
            Ok(Request::Mail { from }) => self.begin_mail(&from.address, from.size as u64),
            Ok(Request::Rcpt { to }) => self.add_recipient(to.address.to_lowercase()).await,
            Ok(Request::Data) => self.take_message(stream).await?,
            Ok(Request::Rset) => {
                self.transaction = None;
                Reply::ok()
            }
            Ok(Request::StartTls) if self.is_encrypted => Reply::new(503, "5.5.1", "TLS is already on"),
            Ok(Request::StartTls) => Reply::new(220, "2.0.0", "go ahead"),
            Ok(Request::Noop { .. }) => Reply::ok(),
            Ok(Request::Vrfy { .. }) => Reply::new(252, "2.5.2", "send the mail and see"),
            Ok(Request::Quit) => Reply::new(221, "2.0.0", "bye"),
            Ok(_) => Reply::new(502, "5.5.1", "that command is not offered"),
            Err(smtp_proto::Error::UnknownCommand) => Reply::new(500, "5.5.2", "unknown command"),
            Err(error) => Reply::new(501, "5.5.4", error),
        })
    }

    fn handle_hello(&mut self, name: &str, is_extended: bool) -> Reply {
        self.greeting = Some((name.to_owned(), is_extended));
        self.transaction = None;
        let settings = &self.services.settings;
        let mut lines = vec![settings.primary_domain().to_owned()];
        if is_extended {
            lines.push(format!("SIZE {}", settings.max_message_size));
            lines.extend((!self.is_encrypted).then(|| "STARTTLS".to_owned()));
            lines.extend(["8BITMIME", "SMTPUTF8", "PIPELINING", "ENHANCEDSTATUSCODES"].map(str::to_owned));
        }
        Reply::lines(250, lines)
    }

    fn begin_mail(&mut self, sender: &str, announced_size: u64) -> Reply {
        let limit = self.services.settings.max_message_size;
        match &self.greeting {
            None => Reply::new(503, "5.5.1", "say EHLO first"),
            Some(_) if self.transaction.is_some() => Reply::new(503, "5.5.1", "a message is already begun"),
            Some(_) if sender.len() > MAX_ADDRESS_BYTES => Reply::new(501, "5.1.7", "the address is too long"),
            Some(_) if announced_size > limit => SpoolError::TooLarge(limit).into(),
            Some((greeting, is_extended)) => {
                let peer = Peer { address: self.address, helo_name: greeting.clone(), mail_from: sender.to_owned() };
                let protocol = if self.is_encrypted {
                    "ESMTPS"
                } else if *is_extended {
                    "ESMTP"
                } else {
                    "SMTP"
                };
                self.transaction = Some(Transaction::new(peer, self.services.settings.primary_domain(), protocol));
                Reply::ok()
            }
        }
    }

    async fn add_recipient(&mut self, recipient: String) -> Reply {
        let Some(transaction) = &mut self.transaction else { return Reply::new(503, "5.5.1", "say MAIL first") };
        if self.counters.unknown_recipients >= MAX_UNKNOWN_RECIPIENTS {
            return Reply::new(452, "4.5.3", "too many unknown recipients; try the rest later");
        }
        let reply = transaction.add_recipient(&self.services, recipient).await;
        self.counters.unknown_recipients += usize::from(reply.code == 550);
        reply
    }

    async fn take_message(&mut self, stream: &mut (impl AsyncBufRead + AsyncWrite + Unpin)) -> io::Result<Reply> {
        let Some(transaction) = self.transaction.take_if(|transaction| transaction.has_recipient()) else {
            return Ok(Reply::new(503, "5.5.1", "no recipient has been accepted"));
        };
        send(stream, &Reply::lines(354, vec!["end the message with a line that holds only a dot".to_owned()])).await?;
        let spool = MessageSpool::after_trace(&self.services, transaction.trace.clone());
        let loaded = match timeout(MESSAGE_TIMEOUT, read_message(stream, spool)).await?? {
            Ok(message) => message.load().await,
            Err(refusal) => Err(refusal),
        };
        let raw = match loaded {
            Ok(raw) => raw,
            Err(refusal) => return Ok(refusal.into()),
        };
        let accepted = transaction.commit(&self.services, raw).await;
        Ok(accepted.inspect(|_| self.counters = Counters::default()).unwrap_or_else(Reply::try_later))
    }
}

impl From<SpoolError> for Reply {
    fn from(error: SpoolError) -> Self {
        match error {
            SpoolError::TooLarge(_) => Self::new(552, "5.3.4", error),
            SpoolError::Disk(_) => Self::try_later(error),
        }
    }
}

/// Reads to the end of the message even if it cannot be kept, because the client reads the refusal only after that.
async fn read_message<'a>(
    stream: &mut (impl AsyncBufRead + Unpin),
    spool: MessageSpool<'a>,
) -> io::Result<Result<MessageSpool<'a>, SpoolError>> {
    let mut message = Ok(spool);
    let mut decoder = DataDecoder::default();
    let mut piece = Vec::new();
    let mut has_begun = false;
    loop {
        timeout(IDLE_TIMEOUT, read_piece(stream, &mut piece, READ_BUFFER_BYTES as u64)).await??;
        let Some(mut content) = decoder.content(&piece) else { return Ok(message) };
        if !has_begun {
            // A leading byte-order mark or white space is dropped, because it would come between our `Received`
            // header and the message's own headers.
            content = content.strip_prefix("\u{feff}".as_bytes()).unwrap_or(content).trim_ascii_start();
            has_begun = !content.is_empty();
        }
        if let Ok(spool) = &mut message
            && let Err(refusal) = spool.push(content).await
        {
            message = Err(refusal);
        }
    }
}

/// Reads a line, or its first `limit` bytes.
async fn read_piece(stream: &mut (impl AsyncBufRead + Unpin), piece: &mut Vec<u8>, limit: u64) -> io::Result<()> {
    piece.clear();
    match stream.take(limit).read_until(b'\n', piece).await? {
        0 => Err(io::ErrorKind::UnexpectedEof.into()),
        _ => Ok(()),
    }
}

async fn send(stream: &mut (impl AsyncWrite + Unpin), reply: &Reply) -> io::Result<()> {
    timeout(IDLE_TIMEOUT, stream.write_all(reply.to_string().as_bytes())).await??;
    stream.flush().await
}
