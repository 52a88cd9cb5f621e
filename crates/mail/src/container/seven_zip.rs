//! Extracts the files in a 7z archive.

use std::io::Cursor;

use despacho_documents::EmbeddedFile;
use sevenz_rust2::{ArchiveReader, Error, Password};

use super::{UnpackBudget, UnpackError, name_in_archive};

pub const SIGNATURE: &[u8] = b"7z\xbc\xaf\x27\x1c";
/// The method that encrypts. The library is built without it, so a locked archive fails with its name.
const AES: &str = "AES";
/// The strongest of 7-Zip's usual settings has a dictionary of 256 MiB.
const MAX_MEMORY_KIB: usize = 300 << 10;

pub fn files(bytes: &[u8], budget: &mut UnpackBudget) -> Result<Vec<EmbeddedFile>, UnpackError> {
    let mut archive =
        ArchiveReader::new_with_memory_limit(Cursor::new(bytes), Password::empty(), MAX_MEMORY_KIB).map_err(cause)?;
    archive.set_thread_count(1);
    let mut files = Vec::new();
    let mut outcome = Ok(());
    let walked = archive.for_each_entries(|entry, content| {
        if outcome.is_ok() && !entry.is_directory {
            // A file that is left out is still read, since the next one's bytes follow its own.
            let name = name_in_archive(&entry.name);
            outcome = budget
                .read(content)
                .map(|bytes| files.extend(name.map(|name| EmbeddedFile { name: Some(name), bytes })));
        }
        Ok(outcome.is_ok())
    });
    outcome.and(walked.map_err(cause)).map(|()| files)
}

fn cause(error: Error) -> UnpackError {
    match error {
        Error::PasswordRequired => UnpackError::Locked,
        Error::UnsupportedCompressionMethod(method) if method.contains(AES) => UnpackError::Locked,
        Error::MaxMemLimited { .. } => UnpackError::TooLarge,
        other => UnpackError::Damaged(other.to_string()),
    }
}
