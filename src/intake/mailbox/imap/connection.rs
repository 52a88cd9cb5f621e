//! The IMAP commands that are needed to read a folder, each with a timeout.
//!
//! Commands use the library's raw interface, because its own `FETCH` and `SEARCH` report a refusal as an empty result.

use std::time::Duration;

use async_imap::Session;
use async_imap::imap_proto::{AttributeValue, Capability, MailboxDatum, Response, ResponseCode, Status};
use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use tokio::time::timeout;

use super::error::{refusal, throttling};
use super::sign_in::{CappedStream, Credential, MAX_RESPONSE_BYTES, sign_in};
use crate::intake::mailbox::error::{COMMAND_TIMEOUT, MailboxError, Result};
use crate::model::{Mailbox, Timestamp};
use crate::services::Services;

/// The UID, size and arrival time that the server reports for a message before it is downloaded.
#[derive(Clone, Copy)]
pub struct MessageInfo {
    pub uid: u32,
    pub size: u64,
    pub arrived_at: Option<Timestamp>,
}

/// A signed-in IMAP session with the mailbox's folder selected.
pub struct Connection {
    session: Session<CappedStream>,
    capabilities: Vec<String>,
    pub uid_validity: u32,
    /// Whether the server has announced new mail since the last search.
    has_new_mail: bool,
    /// The most that the responses to one command may hold.
    response_limit: u64,
}

impl Connection {
    pub async fn open(services: &Services, mailbox: &Mailbox, credential: Credential<'_>) -> Result<Self> {
        let session = sign_in(&services.egress, mailbox, credential).await?;
        // Exchange may answer a partial fetch with the whole message.
        let response_limit = MAX_RESPONSE_BYTES + services.settings.max_message_size;
        let mut connection =
            Self { session, capabilities: Vec::new(), uid_validity: 0, has_new_mail: false, response_limit };
        connection.run("CAPABILITY", "", |_| {}).await?;
        connection.run("SELECT", &quoted_folder(&mailbox.folder), |_| {}).await?;
        Ok(connection)
    }

    /// The UIDs above `after`, in order. The search starts a day before `since`, as the server has its own time zone.
    pub async fn search(&mut self, after: u32, since: Timestamp) -> Result<Vec<u32>> {
        let day = (since - Duration::from_secs(24 * 3600)).date().strftime("%d-%b-%Y").to_string();
        self.has_new_mail = false;
        let mut uids = self.search_by(&format!("UID {}:* SINCE {day}", after.saturating_add(1))).await?;
        // `*` is the last message, even when that lies before the range's start.
        uids.retain(|&uid| uid > after);
        uids.sort_unstable();
        Ok(uids)
    }

    async fn search_by(&mut self, criteria: &str) -> Result<Vec<u32>> {
        let mut uids = Vec::new();
        let collect = |response: &Response| {
            if let Response::MailboxData(MailboxDatum::Search(found)) = response {
                uids.extend(found);
            }
        };
        self.run("UID SEARCH", criteria, collect).await.map(|()| uids)
    }

    /// `None` if the message is gone.
    pub async fn describe(&mut self, uid: u32) -> Result<Option<MessageInfo>> {
        let mut size = None;
        let mut arrived_at = None;
        let read = |attribute: &AttributeValue| match attribute {
            AttributeValue::Rfc822Size(bytes) => size = Some(u64::from(*bytes)),
            AttributeValue::InternalDate(date) => {
                let time = jiff::Timestamp::strptime("%d-%b-%Y %H:%M:%S %z", date.trim());
                arrived_at = time.ok().and_then(|time| Timestamp::from_seconds(time.as_second()));
            }
            _ => {}
        };
        self.fetch(uid, "RFC822.SIZE INTERNALDATE", read).await?;
        if size.is_none() && self.search_by(&format!("UID {uid}")).await?.contains(&uid) {
            return Err(MailboxError::Refused { command: "UID FETCH", why: "it gave no size".to_owned() });
        }
        Ok(size.map(|size| MessageInfo { uid, size, arrived_at }))
    }

    /// Fetches a section of a message with `BODY.PEEK`, which leaves the message unread.
    pub async fn read(&mut self, uid: u32, section: &str) -> Result<Vec<u8>> {
        let mut bytes = None;
        let keep = |attribute: &AttributeValue| {
            if let AttributeValue::BodySection { data: Some(data), .. } = attribute {
                bytes = Some(data.to_vec());
            }
        };
        self.fetch(uid, &format!("BODY.PEEK{section}"), keep).await?;
        bytes.ok_or(MailboxError::Refused { command: "UID FETCH", why: "it gave no content".to_owned() })
    }

    pub async fn mark_read(&mut self, uid: u32) -> Result<()> {
        self.run("UID STORE", &format!("{uid} +FLAGS.SILENT (\\Seen)"), |_| {}).await
    }

    pub async fn move_to(&mut self, uid: u32, folder: &str) -> Result<()> {
        self.run("UID MOVE", &format!("{uid} {}", quoted_folder(folder)), |_| {}).await
    }

    /// Returns when there may be new mail, or after `longest`. Either way the server has just responded.
    pub async fn wait_for_mail(&mut self, longest: Duration) -> Result<()> {
        if self.has_new_mail {
            return Ok(());
        }
        if self.capabilities.iter().any(|name| name == "IDLE") {
            match self.idle(longest).await {
                Err(MailboxError::Refused { .. }) => self.capabilities.retain(|name| name != "IDLE"),
                outcome => return outcome,
            }
        }
        tokio::time::sleep(longest / 2).await;
        self.run("NOOP", "", |_| {}).await
    }

    async fn idle(&mut self, longest: Duration) -> Result<()> {
        self.send("IDLE").await?;
        let mut has_begun = false;
        while !has_begun {
            let next = self.next("IDLE", |response| has_begun = matches!(response, Response::Continue(_)));
            if timeout(COMMAND_TIMEOUT, next).await?? {
                return Ok(());
            }
        }
        let new_mail = async {
            while !self.has_new_mail {
                if self.next("IDLE", |_| {}).await? {
                    return Err(MailboxError::Lost("the server ended IDLE".to_owned()));
                }
            }
            Ok(())
        };
        timeout(longest, new_mail).await.unwrap_or(Ok(()))?;
        timeout(COMMAND_TIMEOUT, self.session.run_command_untagged("DONE")).await??;
        self.finish("IDLE", |_| {}).await
    }

    async fn fetch(&mut self, uid: u32, items: &str, mut on_item: impl FnMut(&AttributeValue)) -> Result<()> {
        let of_this_message = |response: &Response| {
            if let Response::Fetch(_, attributes) = response
                && attributes.contains(&AttributeValue::Uid(uid))
            {
                attributes.iter().for_each(&mut on_item);
            }
        };
        self.run("UID FETCH", &format!("{uid} (UID {items})"), of_this_message).await
    }

    async fn run(&mut self, command: &'static str, arguments: &str, on_item: impl FnMut(&Response)) -> Result<()> {
        self.send(format!("{command} {arguments}").trim_end()).await?;
        self.finish(command, on_item).await
    }

    async fn send(&mut self, line: &str) -> Result<()> {
        self.session.get_mut().reader_mut().set_limit(self.response_limit);
        Ok(timeout(COMMAND_TIMEOUT, self.session.run_command(line)).await?.map(drop)?)
    }

    async fn finish(&mut self, command: &'static str, mut on_item: impl FnMut(&Response)) -> Result<()> {
        let all = async {
            while !self.next(command, &mut on_item).await? {}
            Ok(())
        };
        timeout(COMMAND_TIMEOUT, all).await?
    }

    /// Reads one response, and returns whether it ends the command.
    async fn next(&mut self, command: &'static str, on_item: impl FnOnce(&Response)) -> Result<bool> {
        let response =
            self.session.read_response().await?.ok_or(MailboxError::Lost("the server closed it".to_owned()))?;
        match response.parsed() {
            Response::Done { status: Status::Ok, .. } => return Ok(true),
            Response::Done { outcome, .. } => {
                return Err(refusal(command, outcome.information.as_deref().unwrap_or_default().to_owned()));
            }
            Response::Data { status: Status::Bye, outcome } => {
                let why = outcome.information.as_deref().unwrap_or_default();
                return Err(throttling(why).unwrap_or_else(|| MailboxError::Lost(why.to_owned())));
            }
            Response::Data { outcome, .. } => {
                if let Some(ResponseCode::UidValidity(validity)) = outcome.code
                    && ![0, validity].contains(&std::mem::replace(&mut self.uid_validity, validity))
                {
                    return Err(MailboxError::Lost("the folder was numbered anew".to_owned()));
                }
            }
            Response::Capabilities(all) => {
                let names = all.iter().filter_map(|each| {
                    if let Capability::Atom(name) = each { Some(name.to_uppercase()) } else { None }
                });
                self.capabilities = names.collect();
            }
            Response::MailboxData(MailboxDatum::Exists(_)) => self.has_new_mail = true,
            other => on_item(other),
        }
        Ok(false)
    }
}

/// Quotes a folder's name in the modified UTF-7 of RFC 3501, which also encodes any line break in the name.
fn quoted_folder(name: &str) -> String {
    const BASE64: GeneralPurpose = GeneralPurpose::new(&base64::alphabet::IMAP_MUTF7, NO_PAD);
    let is_plain = |unit: &u16| (0x20..0x7f).contains(unit);
    let units: Vec<u16> = name.encode_utf16().collect();
    let runs = units.chunk_by(|a, b| is_plain(a) == is_plain(b)).map(|run| match run.iter().all(is_plain) {
        true => String::from_utf16_lossy(run).replace('&', "&-").replace('\\', "\\\\").replace('"', "\\\""),
        false => format!("&{}-", BASE64.encode(run.iter().flat_map(|unit| unit.to_be_bytes()).collect::<Vec<_>>())),
    });
    format!("\"{}\"", runs.collect::<String>())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_folders_name_stays_one_argument() {
        assert_eq!(super::quoted_folder("台北/P&\"ç\r\n"), r#""&U,BTFw-/P&-\"&AOcADQAK-""#);
    }
}
