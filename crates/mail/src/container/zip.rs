//! Extracts the files in a ZIP archive.

use std::io::Cursor;

use despacho_documents::EmbeddedFile;
use zip::ZipArchive;

use super::{UnpackBudget, UnpackError, name_in_archive};

pub const SIGNATURE: &[u8] = b"PK";
const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";

pub fn files(bytes: &[u8], budget: &mut UnpackBudget) -> Result<Vec<EmbeddedFile>, UnpackError> {
    // The entries are counted first, because the library reads the whole directory at once. The limit is generous,
    // since folders and system files have entries too.
    if memchr::memmem::find_iter(bytes, DIRECTORY_ENTRY).count() > 4 * crate::MAX_PARTS {
        return Err(UnpackError::TooManyFiles);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        if archive.by_index_raw(index).map_err(damaged)?.encrypted() {
            return Err(UnpackError::Locked);
        }
        let entry = archive.by_index(index).map_err(damaged)?;
        if let Some(name) = name_in_archive(&entry.name().map_err(damaged)?).filter(|_| !entry.is_dir()) {
            files.push(EmbeddedFile { name: Some(name), bytes: budget.read(entry)? });
        }
    }
    Ok(files)
}

fn damaged(error: impl ToString) -> UnpackError {
    UnpackError::Damaged(error.to_string())
}
