//! Makes a message of a file that was uploaded or imported.

use std::borrow::Cow;
use std::path::Path;

use despacho_mail::{FileRefusal, SavedFile};
use mime::Mime;

use crate::cpu::run_cpu_bound;
use crate::model::Inbox;
use crate::raw_mail::memory::LoadedMessage;

/// What is said of a file besides its bytes.
#[derive(Default)]
pub struct FileLabel {
    pub name: Option<String>,
    pub content_type: Option<Mime>,
}

impl FileLabel {
    pub fn of_path(path: &Path) -> Self {
        Self { name: path.file_name().map(|name| name.to_string_lossy().into_owned()), content_type: None }
    }
}

/// A saved message stays as it is, one of Outlook's is converted, and a document is attached to a new one to `inbox`.
pub fn to_message(file: LoadedMessage, label: &FileLabel, inbox: Option<&Inbox>) -> Result<LoadedMessage, FileRefusal> {
    let content_type = label.content_type.as_ref();
    let saved = SavedFile {
        bytes: &file,
        name: label.name.as_deref(),
        media_type: content_type.map(Mime::essence_str),
        charset: content_type.and_then(|kind| kind.get_param(mime::CHARSET)).map(|charset| charset.as_str()),
    };
    Ok(match run_cpu_bound(file.len(), || saved.to_message(inbox.map(|inbox| inbox.email.as_str())))? {
        Cow::Borrowed(_) => file,
        Cow::Owned(message) => file.replaced_with(message.into()),
    })
}
