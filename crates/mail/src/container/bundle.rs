//! The containers that a crafted file can make crash or hang: 7z archives, and PDFs and XML invoices with files inside.

use despacho_documents::{EmbeddedFile, Format};
use memchr::memmem;
use serde::{Deserialize, Serialize};

use super::{UnpackBudget, UnpackError, seven_zip};
use crate::{Attachment, Placement, Role};

/// No sign of an embedded file is longer than this.
const LONGEST_SIGN: usize = 32;

/// A kind of container that has to be opened in a process that may die.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Bundle {
    SevenZip,
    Document(Format),
}

impl Bundle {
    /// `source` is what the placement points into.
    pub(super) fn of(file: &Attachment, placement: &Placement, source: &[u8]) -> Option<Self> {
        let head = placement.first_bytes(source);
        if file.role != Role::Document {
            return (file.role == Role::Container && head.starts_with(seven_zip::SIGNATURE)).then_some(Self::SevenZip);
        }
        let format = Format::of(&head, &file.content_type)?;
        let signs = Some(format.signs_of_embedded_files()).filter(|signs| !signs.is_empty())?;
        let (mut window, mut has_sign) = (Vec::new(), false);
        placement.encoding.decode_in_pieces(placement.encoded(source)?, |piece| {
            window.drain(..window.len().saturating_sub(LONGEST_SIGN));
            window.extend_from_slice(piece);
            has_sign = has_sign || signs.iter().any(|sign| memmem::find(&window, sign.as_bytes()).is_some());
        });
        has_sign.then_some(Self::Document(format))
    }

    pub fn open(self, bytes: Vec<u8>, budget: &mut UnpackBudget) -> Result<Vec<EmbeddedFile>, UnpackError> {
        let Self::Document(format) = self else { return seven_zip::files(&bytes, budget) };
        let mut files = Vec::new();
        let outcome = format.embedded_files(bytes, |file| {
            let file = file.map_err(UnpackError::Damaged)?;
            budget.take(file.bytes.len()).map(|()| files.push(file))
        });
        outcome.map(|()| files)
    }
}
