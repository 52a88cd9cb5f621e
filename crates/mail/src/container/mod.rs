//! Unpacks the files inside forwarded messages, archives, `winmail.dat`, `smime.p7m`, PDFs and XML invoices.
//! The files of `.msg`, 7z, PDF and XML are numbered after those of all other containers.

mod budget;
mod bundle;
mod seven_zip;
mod signed;
mod tnef;
mod zip;

use std::borrow::Cow;

use despacho_documents::{COMPOUND_FILE, EmbeddedFile, NoteKind};

use self::budget::MAX_DEPTH;
pub use self::budget::{UnpackBudget, UnpackError};
pub use self::bundle::Bundle;
use crate::attachment::{Attachment, Placement};
use crate::part::Leaf;
use crate::role::ShownWidths;
use crate::{Message, Role, outlook};

/// A message's attachments, with the files out of its containers numbered after its own parts.
#[derive(Default)]
pub struct Inventory {
    pub attachments: Vec<Attachment>,
    /// One for each attachment.
    pub placements: Vec<Placement>,
    /// What the [unpacked](Placement::is_unpacked) placements point into.
    pub unpacked: Vec<u8>,
}

/// A function that calls [`Bundle::open`], in a process that may die.
pub type OpenBundle<'a> =
    &'a mut dyn FnMut(Bundle, Vec<u8>, &mut UnpackBudget) -> Result<Vec<EmbeddedFile>, UnpackError>;

/// The state of unpacking one message.
struct Unpacker<'a> {
    inventory: &'a mut Inventory,
    raw: &'a [u8],
    budget: UnpackBudget,
    open_bundle: OpenBundle<'a>,
}

impl Inventory {
    pub fn has_containers(&self, raw: &[u8]) -> bool {
        let mut files = self.attachments.iter().zip(&self.placements);
        files.any(|(file, placement)| file.role == Role::Container || Bundle::of(file, placement, raw).is_some())
    }

    /// A container that cannot be opened gives none of its files and gets a note. It can still be uploaded.
    pub fn unpack(&mut self, raw: &[u8], open_bundle: OpenBundle) {
        let budget = UnpackBudget::new(raw.len(), self.attachments.len());
        let mut unpacker = Unpacker { inventory: self, raw, budget, open_bundle };
        // Workflows name files by number. So the kinds of container that the first release did not open come last, and
        // every file that it listed keeps its number.
        let (mut next, mut postponed) = (0, Vec::new());
        while next < unpacker.inventory.attachments.len() {
            let bundle = unpacker.bundle(next);
            if bundle.is_some() || unpacker.first_bytes(next).starts_with(COMPOUND_FILE) {
                postponed.push((next, bundle));
            } else {
                unpacker.open_or_note(next, None);
            }
            next += 1;
        }
        postponed.into_iter().for_each(|(index, bundle)| unpacker.open_or_note(index, bundle));
        while next < unpacker.inventory.attachments.len() {
            unpacker.open_or_note(next, unpacker.bundle(next));
            next += 1;
        }
    }

    fn add(&mut self, parent: usize, leaf: &Leaf, widths: &ShownWidths) {
        let (attachment, placement) = Attachment::describe(self.attachments.len(), leaf, widths);
        let start = self.unpacked.len() as u64;
        self.unpacked.extend_from_slice(leaf.encoded);
        self.attachments.push(Attachment { parent: Some(parent), ..attachment });
        self.placements.push(Placement { range: start..self.unpacked.len() as u64, is_unpacked: true, ..placement });
    }
}

impl Unpacker<'_> {
    fn source(&self, index: usize) -> &[u8] {
        if self.inventory.placements[index].is_unpacked { &self.inventory.unpacked } else { self.raw }
    }

    fn first_bytes(&self, index: usize) -> Vec<u8> {
        self.inventory.placements[index].first_bytes(self.source(index))
    }

    fn bundle(&self, index: usize) -> Option<Bundle> {
        Bundle::of(&self.inventory.attachments[index], &self.inventory.placements[index], self.source(index))
    }

    fn open_or_note(&mut self, index: usize, bundle: Option<Bundle>) {
        let before = (self.inventory.attachments.len(), self.inventory.unpacked.len());
        if (bundle.is_some() || self.inventory.attachments[index].role == Role::Container)
            && let Err(why) = self.open(index, bundle)
        {
            let Inventory { attachments, placements, unpacked } = self.inventory;
            attachments.truncate(before.0);
            placements.truncate(before.0);
            unpacked.truncate(before.1);
            attachments[index].notes.push(NoteKind::NotUnpacked.because(why));
        }
    }

    fn open(&mut self, parent: usize, bundle: Option<Bundle>) -> Result<(), UnpackError> {
        let attachments = &self.inventory.attachments;
        if std::iter::successors(Some(parent), |&index| attachments[index].parent).count() > MAX_DEPTH {
            return Err(UnpackError::TooDeep);
        }
        let bytes = self.inventory.placements[parent].extract(self.source(parent)).unwrap_or_default();
        let container = &attachments[parent];
        let extracted = if let Some(bundle) = bundle {
            (self.open_bundle)(bundle, bytes, &mut self.budget)?
        } else if bytes.starts_with(zip::SIGNATURE) {
            zip::files(&bytes, &mut self.budget)?
        } else if is_tnef(&bytes) {
            tnef::files(&bytes, &mut self.budget)?
        } else if let Some(converted) = outlook::to_mime(&bytes) {
            return self.add_files_of_message(parent, &converted?);
        } else if let Some(inner) = enclosed_message(&bytes, &container.content_type) {
            return self.add_files_of_message(parent, &inner);
        } else {
            // What remains is a signed file and not a signed message, as in `invoice.xml.p7m`.
            let name = container.filename.rsplit_once('.').map(|(stem, _)| stem.to_owned());
            let bytes = signed::content(&bytes)?;
            self.budget.take(bytes.len())?;
            vec![EmbeddedFile { name, bytes }]
        };
        for EmbeddedFile { name, bytes } in extracted {
            self.inventory.add(parent, &Leaf::without_headers(name, &bytes), &ShownWidths::default());
        }
        Ok(())
    }

    fn add_files_of_message(&mut self, parent: usize, raw: &[u8]) -> Result<(), UnpackError> {
        let message = Message::parse(raw);
        let content = message.content()?;
        let widths = content.shown_widths();
        for leaf in content.files() {
            self.budget.take(leaf.encoded.len())?;
            self.inventory.add(parent, leaf, &widths);
        }
        Ok(())
    }
}

/// The message that a container is or holds, if any.
pub fn enclosed_message<'a>(bytes: &'a [u8], content_type: &str) -> Option<Cow<'a, [u8]>> {
    if let Some(converted) = outlook::to_mime(bytes) {
        return converted.ok().map(Cow::from);
    }
    if content_type.starts_with("message/") {
        return Some(bytes.into());
    }
    signed::content(bytes).ok().filter(|content| Message::parse(content).headers.has("content-type")).map(Cow::from)
}

pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(seven_zip::SIGNATURE)
}

pub(crate) fn is_tnef(bytes: &[u8]) -> bool {
    bytes.starts_with(tnef::SIGNATURE)
}

/// The name of the file at that path in an archive. `None` for what macOS adds by itself.
fn name_in_archive(path: &str) -> Option<String> {
    let name = path.rsplit('/').next().unwrap_or_default();
    (!path.starts_with("__MACOSX/") && name != ".DS_Store").then(|| name.to_owned())
}
