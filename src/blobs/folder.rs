//! The two operations that every e-mail needs of a mail store in a folder. Each is one task for a blocking thread,
//! where the library takes several, and a new file needs no rename. Whatever is unusual is left to the library.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use bytes::Bytes;
use tokio::task::spawn_blocking;

/// Writes a new file into a folder that exists, and returns once both are on disk, with the marker beside them before
/// and after. If it fails, the file has not been made. A crash can leave a part of it, which no row refers to yet.
pub async fn create(path: PathBuf, marker: PathBuf, bytes: Bytes) -> io::Result<()> {
    spawn_blocking(move || {
        fs::metadata(&marker)?;
        let mut file = File::create_new(&path)?;
        let mut finish = || {
            file.write_all(&bytes)?;
            file.sync_all()?;
            File::open(path.parent().unwrap_or(Path::new("/")))?.sync_all()?;
            fs::metadata(&marker).map(drop)
        };
        finish().inspect_err(|_| drop(fs::remove_file(&path)))
    })
    .await?
}

/// Fails unless the file has all of that range.
pub async fn read(path: PathBuf, range: Range<u64>) -> io::Result<Bytes> {
    spawn_blocking(move || {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(range.start))?;
        let length = range.end - range.start;
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(length).read_to_end(&mut bytes)?;
        if bytes.len() as u64 == length { Ok(bytes.into()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    })
    .await?
}
