//! Makes an e-mail of a file that a person uploads or imports: a saved message, one of Outlook's, or a bare document.

use std::borrow::Cow;

use despacho_documents::{COMPOUND_FILE, Format};

use crate::attachment::{extension, is_media_type, safe_filename};
use crate::container::is_archive;
use crate::{Message, Unreadable, compose, outlook};

/// Any other plain text is refused, or an import would book a folder's notes and indexes.
const DOCUMENT_EXTENSIONS: [&str; 4] = ["csv", "tsv", "rtf", "p7m"];

/// A file, with what its sender says of it.
#[derive(Clone, Copy, Default)]
pub struct SavedFile<'a> {
    pub bytes: &'a [u8],
    pub name: Option<&'a str>,
    /// Without parameters.
    pub media_type: Option<&'a str>,
    pub charset: Option<&'a str>,
}

/// Why a file cannot become an e-mail.
#[derive(Debug, thiserror::Error)]
pub enum FileRefusal {
    #[error("it is empty")]
    Empty,
    #[error("it is not an e-mail, nor a PDF, XML, picture, office file or archive")]
    UnknownKind,
    #[error(transparent)]
    Outlook(#[from] Unreadable),
}

impl<'a> SavedFile<'a> {
    /// The file as Internet mail, which is borrowed if it is that already. A document becomes the one attachment of a
    /// message to `recipient`, with its name as the subject.
    pub fn to_message(self, recipient: Option<&str>) -> Result<Cow<'a, [u8]>, FileRefusal> {
        if self.bytes.is_empty() {
            return Err(FileRefusal::Empty);
        }
        if let Some(converted) = outlook::to_mime(self.bytes) {
            return Ok(converted?.into());
        }
        if self.extension() == "msg" && self.bytes.starts_with(COMPOUND_FILE) {
            return Err(Unreadable::BrokenOutlookFile("it does not open".to_owned()).into());
        }
        let message = Message::parse(self.bytes);
        // A document can have a line such as `Date: …` too, but does not begin with one.
        let first_name = message.bytes().split(|&byte| byte == b':').next().unwrap_or_default();
        let begins_like_mail = first_name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'-');
        match message.content() {
            Err(Unreadable::NoHeaders) => {}
            _ if begins_like_mail => return Ok(self.bytes.into()),
            _ if message.headers.look_like_mail() && !self.is_document() => return Ok(self.bytes.into()),
            _ => {}
        }
        if self.is_document() { Ok(self.as_attachment(recipient).into()) } else { Err(FileRefusal::UnknownKind) }
    }

    fn extension(self) -> String {
        self.name.and_then(extension).map(str::to_lowercase).unwrap_or_default()
    }

    fn is_document(self) -> bool {
        Format::of(self.bytes, "").is_some_and(|format| format != Format::Text)
            || is_archive(self.bytes)
            || self.bytes.starts_with(COMPOUND_FILE)
            || DOCUMENT_EXTENSIONS.contains(&self.extension().as_str())
            || self.media_type == Some("text/csv")
    }

    fn as_attachment(self, recipient: Option<&str>) -> Vec<u8> {
        let name = self.name.and_then(safe_filename);
        let subject = name.as_deref().map(|name| compose::header("Subject", &compose::encoded_words(name)));
        let headers: String = (recipient.map(|address| compose::header("To", address)).into_iter().chain(subject))
            .chain([compose::header("MIME-Version", "1.0"), compose::disposition("attachment", name.as_deref())])
            .collect();
        // These are the types of the request and not of the file. `curl` declares the last unless it is told another.
        let is_of_request = |kind: &str| {
            ["message/", "multipart/", "application/x-www-form"].iter().any(|start| kind.starts_with(start))
        };
        let media_type = self.media_type.filter(|kind| is_media_type(kind) && !is_of_request(kind));
        let charset = self.charset.map(|charset| format!("; charset={charset}")).unwrap_or_default();
        let content_type = [media_type.unwrap_or("application/octet-stream"), &charset].concat();
        compose::part(&headers, &content_type, self.bytes).into_bytes()
    }
}
