//! Unpacks the files inside forwarded messages, ZIP archives, `winmail.dat` and `smime.p7m`.

mod archive;
mod signed;
mod tnef;

use std::borrow::Cow;

use crate::attachment::{Attachment, Placement, Role};
use crate::part::Leaf;
use crate::{MAX_PARTS, Message, NoteKind, Unreadable};

const MAX_DEPTH: usize = 5;
const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// Above [`ALWAYS_UNPACKED_BYTES`], a message may unpack to this many times its own size.
const MAX_RATIO: usize = 100;
const ALWAYS_UNPACKED_BYTES: usize = 8 << 20;

/// A message's attachments, with the files out of its containers numbered after its own parts.
#[derive(Default)]
pub struct Inventory {
    pub attachments: Vec<Attachment>,
    /// One for each attachment.
    pub placements: Vec<Placement>,
    /// What the [unpacked](Placement::is_unpacked) placements point into.
    pub unpacked: Vec<u8>,
}

/// Why a container could not be unpacked.
#[derive(Debug, thiserror::Error)]
enum UnpackError {
    #[error("it is locked")]
    Locked,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error(transparent)]
    Message(#[from] Unreadable),
    #[error("it would pass the limit of {MAX_PARTS} attachments")]
    TooManyFiles,
    #[error("it would pass the limit on unpacked size: {} MiB, or {MAX_RATIO} times the message", MAX_UNPACKED_BYTES >> 20)]
    TooLarge,
    #[error("it lies deeper than the limit of {MAX_DEPTH} containers")]
    TooDeep,
}

/// How many more files and bytes may be unpacked from one message.
/// What a failed container used is not given back, so that many containers cannot each use the whole budget.
struct UnpackBudget {
    files: usize,
    bytes: usize,
}

impl UnpackBudget {
    fn take(&mut self, bytes: usize) -> Result<(), UnpackError> {
        let left = self.bytes.checked_sub(bytes);
        self.bytes = left.unwrap_or(0);
        self.files = self.files.checked_sub(1).ok_or(UnpackError::TooManyFiles)?;
        left.map(drop).ok_or(UnpackError::TooLarge)
    }
}

/// A file out of a container, which has a name and bytes but no MIME headers.
struct ExtractedFile {
    name: Option<String>,
    bytes: Vec<u8>,
}

impl Inventory {
    pub fn has_containers(&self) -> bool {
        self.attachments.iter().any(|file| file.role == Role::Container)
    }

    /// A container that cannot be opened gives none of its files and gets a note. It can still be uploaded.
    pub fn unpack(&mut self, raw: &[u8]) {
        let bytes = raw.len().saturating_mul(MAX_RATIO).clamp(ALWAYS_UNPACKED_BYTES, MAX_UNPACKED_BYTES);
        let mut budget = UnpackBudget { files: MAX_PARTS.saturating_sub(self.attachments.len()), bytes };
        let mut index = 0;
        while index < self.attachments.len() {
            let before = (self.attachments.len(), self.unpacked.len());
            if self.attachments[index].role == Role::Container
                && let Err(why) = self.open(index, raw, &mut budget)
            {
                self.attachments.truncate(before.0);
                self.placements.truncate(before.0);
                self.unpacked.truncate(before.1);
                self.attachments[index].notes.push(NoteKind::NotUnpacked.because(why));
            }
            index += 1;
        }
    }

    fn open(&mut self, parent: usize, raw: &[u8], budget: &mut UnpackBudget) -> Result<(), UnpackError> {
        if std::iter::successors(Some(parent), |&index| self.attachments[index].parent).count() > MAX_DEPTH {
            return Err(UnpackError::TooDeep);
        }
        let placement = &self.placements[parent];
        let bytes = placement.extract(if placement.is_unpacked { &self.unpacked } else { raw }).unwrap_or_default();
        let container = &self.attachments[parent];
        let extracted = if bytes.starts_with(archive::SIGNATURE) {
            archive::files(&bytes, budget)?
        } else if is_tnef(&bytes) {
            tnef::files(&bytes, budget)?
        } else if let Some(inner) = enclosed_message(&bytes, &container.content_type) {
            let message = Message::parse(&inner);
            for leaf in message.content()?.files() {
                budget.take(leaf.encoded.len())?;
                self.add(parent, leaf);
            }
            Vec::new()
        } else {
            // What remains is a signed file and not a signed message, as in `invoice.xml.p7m`.
            let name = container.filename.rsplit_once('.').map(|(stem, _)| stem.to_owned());
            let bytes = signed::content(&bytes)?;
            budget.take(bytes.len())?;
            vec![ExtractedFile { name, bytes }]
        };
        for ExtractedFile { name, bytes } in extracted {
            self.add(parent, &Leaf::without_headers(name, &bytes));
        }
        Ok(())
    }

    fn add(&mut self, parent: usize, leaf: &Leaf) {
        let (attachment, placement) = Attachment::describe(self.attachments.len(), leaf);
        let start = self.unpacked.len() as u64;
        self.unpacked.extend_from_slice(leaf.encoded);
        self.attachments.push(Attachment { parent: Some(parent), ..attachment });
        self.placements.push(Placement { range: start..self.unpacked.len() as u64, is_unpacked: true, ..placement });
    }
}

/// The message that a container is or holds, if any.
pub fn enclosed_message<'a>(bytes: &'a [u8], content_type: &str) -> Option<Cow<'a, [u8]>> {
    if content_type.starts_with("message/") {
        return Some(bytes.into());
    }
    signed::content(bytes).ok().filter(|content| Message::parse(content).headers.has("content-type")).map(Cow::from)
}

pub(crate) fn is_tnef(bytes: &[u8]) -> bool {
    bytes.starts_with(tnef::SIGNATURE)
}
