//! Reads the text files that commands take as arguments.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};

const MAX_BYTES: usize = 4 << 20;

/// Reads a UTF-8 file of limited size, or standard input for `-`.
pub fn read(path: &Path) -> anyhow::Result<String> {
    let read = || {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(std::io::stdin()) } else { Box::new(std::fs::File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MAX_BYTES, "it is larger than the limit of {} MiB", MAX_BYTES >> 20);
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!is_malformed && !text.contains('\0'), "it is not UTF-8; save it in that encoding");
        Ok(text.into_owned())
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
