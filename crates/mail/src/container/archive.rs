//! Extracts the files in a ZIP archive.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{ExtractedFile, UnpackBudget, UnpackError};

pub const SIGNATURE: &[u8] = b"PK";
const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";

pub fn files(bytes: &[u8], budget: &mut UnpackBudget) -> Result<Vec<ExtractedFile>, UnpackError> {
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
        let path = entry.name().map_err(damaged)?.into_owned();
        let name = path.rsplit('/').next().unwrap_or_default();
        if entry.is_dir() || path.starts_with("__MACOSX/") || name == ".DS_Store" {
            continue;
        }
        // The read is capped, because the size that an entry declares may be false.
        let mut bytes = Vec::new();
        let outcome = entry.take(budget.bytes as u64 + 1).read_to_end(&mut bytes);
        budget.take(bytes.len())?;
        outcome.map_err(damaged)?;
        files.push(ExtractedFile { name: Some(name.to_owned()), bytes });
    }
    Ok(files)
}

fn damaged(error: impl ToString) -> UnpackError {
    UnpackError::Damaged(error.to_string())
}
