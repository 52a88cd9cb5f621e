//! Parses the headers of a message or of one of its parts.

use mailparse::MailHeader;

use crate::header_text::{addresses, decode_words};
use crate::{MAX_HEADER_BYTES, Unreadable};
use despacho_documents::decode_as_is;

const MAX_MESSAGE_ID_BYTES: usize = 998;
const MAX_ADDRESS_BYTES: usize = 320;
const USUAL_HEADERS: [&str; 7] = ["from", "to", "subject", "date", "message-id", "content-type", "mime-version"];
const FORWARDING_HEADERS: [&str; 4] = ["delivered-to", "x-forwarded-to", "x-original-to", "resent-to"];

/// The main header fields of a message, such as its sender, recipients and subject.
/// Addresses are bare and in lower case.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Summary {
    pub message_id: MessageId,
    pub subject: Option<String>,
    pub from: Option<String>,
    pub to: Vec<String>,
    pub cc: Vec<String>,
    pub bcc: Vec<String>,
    /// Seconds since the Unix epoch.
    pub sent_at: Option<i64>,
    pub has_forwarding_header: bool,
}

/// The value of a message's `Message-ID` header, if it has a usable one.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum MessageId {
    #[default]
    Absent,
    /// The id holds control characters or is too long.
    Invalid,
    /// Without angle brackets.
    Valid(String),
}

/// The header fields of a message or of a MIME part, still undecoded.
#[derive(Default)]
pub(crate) struct Headers<'a> {
    fields: Vec<MailHeader<'a>>,
    /// In bytes, with the blank line that ends them.
    pub length: usize,
}

impl<'a> Headers<'a> {
    pub fn parse(raw: &'a [u8]) -> Result<Self, Unreadable> {
        Self::read(raw)?.within_limit()
    }

    /// Parses a part's headers. Some mailers leave out the blank line after them, so they also end where text begins.
    pub fn parse_part(raw: &'a [u8]) -> Result<Self, Unreadable> {
        let mut headers = Self::read(raw)?;
        let start_of = |field: &MailHeader| field.get_key_raw().as_ptr().addr() - raw.as_ptr().addr();
        let is_text = |field: &MailHeader| {
            let name = field.get_key_raw().trim_ascii_end();
            let is_parameter =
                ["name=", "filename=", "charset="].iter().any(|start| name.starts_with(start.as_bytes()));
            !is_parameter
                && (name.contains(&b' ') || raw.get(start_of(field) + field.get_key_raw().len()) != Some(&b':'))
        };
        let last_of_mime =
            headers.fields.iter().rposition(|field| field.get_key_ref().to_ascii_lowercase().starts_with("content-"));
        let after_mime = last_of_mime.map_or(0, |index| index + 1);
        if let Some(index) = (after_mime..headers.fields.len()).find(|&index| is_text(&headers.fields[index])) {
            headers.length = start_of(&headers.fields[index]);
            headers.fields.truncate(index);
        }
        headers.within_limit()
    }

    fn read(raw: &'a [u8]) -> Result<Self, Unreadable> {
        let parsed = mailparse::parse_headers(&raw[..raw.len().min(MAX_HEADER_BYTES + 1)]);
        parsed
            .map(|(fields, length)| Self { fields, length })
            .map_err(|error| Unreadable::BrokenHeaders(error.to_string()))
    }

    fn within_limit(self) -> Result<Self, Unreadable> {
        if self.length > MAX_HEADER_BYTES { Err(Unreadable::HeadersTooLarge) } else { Ok(self) }
    }

    pub fn look_like_mail(&self) -> bool {
        USUAL_HEADERS.iter().any(|name| self.has(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.named(name).next().is_some()
    }

    /// The first value as it is written, for a header that has a syntax of its own.
    pub fn first(&self, name: &str) -> Option<String> {
        self.named(name).next().map(unfolded)
    }

    /// The name and the value of each header, as they are written.
    pub fn all(&self) -> impl Iterator<Item = (String, String)> {
        self.fields.iter().map(|field| (field.get_key(), unfolded(field)))
    }

    /// Every value of the header, decoded as a person would read it.
    pub fn texts(&self, name: &str) -> impl Iterator<Item = String> {
        self.named(name).map(|field| decode_words(&unfolded(field)))
    }

    /// Whether there are several `From` addresses. Mail clients, filters and DMARC could each believe a different one.
    pub fn has_several_senders(&self) -> bool {
        self.named("from").count() > 1 || self.addresses("from").len() > 1
    }

    pub fn summary(&self) -> Summary {
        Summary {
            message_id: self.first("message-id").map_or(MessageId::Absent, |value| message_id(&value)),
            subject: self.texts("subject").next(),
            from: self.addresses("from").into_iter().next(),
            to: self.addresses("to"),
            cc: self.addresses("cc"),
            bcc: self.addresses("bcc"),
            sent_at: self
                .first("date")
                .and_then(|date| mailparse::dateparse(&date).ok())
                .filter(|&seconds| seconds > 0),
            has_forwarding_header: FORWARDING_HEADERS.iter().any(|name| self.has(name)),
        }
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &MailHeader<'a>> {
        self.fields.iter().filter(move |field| field.get_key_raw().trim_ascii().eq_ignore_ascii_case(name.as_bytes()))
    }

    fn addresses(&self, name: &str) -> Vec<String> {
        let values: Vec<String> = self.named(name).map(unfolded).collect();
        let written = values.iter().flat_map(|value| addresses(value));
        written.filter(|address| address.len() <= MAX_ADDRESS_BYTES).map(str::to_lowercase).collect()
    }
}

fn unfolded(field: &MailHeader) -> String {
    let text = decode_as_is(field.get_value_raw(), None);
    text.lines().map(str::trim_start).collect::<Vec<_>>().join(" ").trim().to_owned()
}

fn message_id(value: &str) -> MessageId {
    let bracketed = value.split_once('<').map(|(_, rest)| rest.split('>').next().unwrap_or(rest));
    match bracketed.unwrap_or(value).trim() {
        "" => MessageId::Absent,
        id if id.len() > MAX_MESSAGE_ID_BYTES || id.contains(char::is_control) => MessageId::Invalid,
        id => MessageId::Valid(id.to_owned()),
    }
}

/// An address as inboxes are looked up by it: in lower case and without a `+tag`.
pub fn without_tag(address: &str) -> String {
    let (local, domain) = address.rsplit_once('@').unwrap_or((address, ""));
    format!("{}@{domain}", local.split('+').next().unwrap_or(local)).to_lowercase()
}
