//! Reads messages that are saved on disk: single files, folders of them, Maildir and mbox.

mod mbox;

use std::io;
use std::path::{Path, PathBuf};

use tokio::fs::File;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use walkdir::{DirEntry, WalkDir};

use crate::pipeline::ingest::spool::{MessageSpool, SpoolError};
use crate::raw_mail::memory::LoadedMessage;
use crate::services::Services;

const PIECE_BYTES: usize = 64 << 10;

/// The files at or below a path, sorted by name. Hidden files are skipped, and so is all of a Maildir but its mail.
pub fn walk(path: &Path) -> impl Iterator<Item = walkdir::Result<PathBuf>> {
    let is_maildir = |folder: &Path| ["cur", "new"].iter().all(|name| folder.join(name).is_dir());
    let is_wanted = move |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_bookkeeping = !matches!(&*name, "cur" | "new") && entry.path().parent().is_some_and(is_maildir);
        entry.depth() == 0 || is_maildir(entry.path()) || !(name.starts_with('.') || is_bookkeeping)
    };
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_wanted);
    entries
        .filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()))
        .map(|entry| entry.map(DirEntry::into_path))
}

/// A reader of the messages in one file, which holds one of them in memory at a time.
pub struct Messages {
    file: BufReader<File>,
    /// `None` for a file that is one message.
    splitter: Option<mbox::Splitter>,
    piece: Vec<u8>,
    has_ended: bool,
}

impl Messages {
    pub async fn open(path: &Path) -> io::Result<Self> {
        let file = BufReader::with_capacity(PIECE_BYTES, File::open(path).await?);
        let mut messages = Self { file, splitter: None, piece: Vec::new(), has_ended: false };
        messages.advance().await?;
        if mbox::is_postmark(&messages.piece) {
            messages.splitter = Some(mbox::Splitter::default());
            messages.advance().await?;
        }
        Ok(messages)
    }

    pub fn is_mbox(&self) -> bool {
        self.splitter.is_some()
    }

    /// The next message, or `None` at the end. A message that is too large is an inner error, and reading can go on.
    pub async fn next(&mut self, services: &Services) -> io::Result<Option<Result<LoadedMessage, SpoolError>>> {
        if self.has_ended {
            return Ok(None);
        }
        let mut message = Ok(MessageSpool::new(services));
        while !self.piece.is_empty() && (message.is_ok() || self.is_mbox()) {
            let whole = Some([b"".as_slice(), &self.piece]);
            let Some(content) = self.splitter.as_mut().map_or(whole, |splitter| splitter.content(&self.piece)) else {
                self.advance().await?;
                return Ok(Some(async { message?.load().await }.await));
            };
            for bytes in content {
                if let Ok(spool) = &mut message
                    && let Err(refusal) = spool.push(bytes).await
                {
                    message = Err(refusal);
                }
            }
            self.advance().await?;
        }
        self.has_ended = true;
        Ok(Some(async { message?.load().await }.await))
    }

    async fn advance(&mut self) -> io::Result<()> {
        self.piece.clear();
        (&mut self.file).take(PIECE_BYTES as u64).read_until(b'\n', &mut self.piece).await.map(drop)
    }
}
