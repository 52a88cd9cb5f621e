//! Parses a whole message, and computes its fingerprint.

use std::io::{BufWriter, Write};

use crate::headers::Headers;
use crate::part::{self, Leaf, Part};
use crate::role::ShownWidths;
use crate::{Attachment, Body, Inventory, Summary, Unreadable};

/// A parsed e-mail, which borrows its raw bytes.
pub struct Message<'a> {
    raw: &'a [u8],
    pub(crate) headers: Headers<'a>,
    root: Result<Part<'a>, Unreadable>,
}

/// A message's text and attachments, still undecoded.
pub struct Content<'a> {
    root: &'a Part<'a>,
}

impl<'a> Message<'a> {
    /// Never fails: a message whose content cannot be read may still have a sender and a subject to show.
    pub fn parse(raw: &'a [u8]) -> Self {
        let start = raw.len() - without_file_prefix(raw).len();
        match Headers::parse(&raw[start..]) {
            Ok(headers) if headers.look_like_mail() => {
                let root = part::read_tree(raw, start + headers.length..raw.len(), &headers);
                Self { raw: &raw[start..], headers, root }
            }
            Ok(_) => Self { raw, headers: Headers::default(), root: Err(Unreadable::NoHeaders) },
            Err(why) => Self { raw, headers: Headers::default(), root: Err(why) },
        }
    }

    /// The message's bytes, without any prefix that a program added when it saved the file.
    pub fn bytes(&self) -> &'a [u8] {
        self.raw
    }

    pub fn summary(&self) -> Summary {
        self.headers.summary()
    }

    pub fn content(&self) -> Result<Content<'_>, Unreadable> {
        self.root.as_ref().map(|root| Content { root }).map_err(Clone::clone)
    }

    /// A hash that is the same for every delivery of one message, whatever headers relays added and however lines end.
    pub fn fingerprint(&self) -> String {
        let mut hash = blake3::Hasher::new();
        // The input is buffered, because hashing long pieces is several times as fast.
        self.write_identity(&mut BufWriter::with_capacity(64 << 10, &mut hash)).expect("a hash takes any bytes");
        hash.finalize().to_string()
    }

    fn write_identity(&self, out: &mut impl Write) -> std::io::Result<()> {
        for name in ["message-id", "from", "subject", "date"] {
            let value = self.headers.first(name).unwrap_or_default();
            let unfolded = value.split_whitespace().collect::<Vec<_>>().join(" ");
            out.write_all(&(unfolded.len() as u64).to_be_bytes())?;
            out.write_all(unfolded.as_bytes())?;
        }
        let mut body = &self.raw[self.headers.length..];
        while let [rest @ .., b'\r' | b'\n'] = body {
            body = rest;
        }
        let mut done = 0;
        for carriage_return in memchr::memchr_iter(b'\r', body).filter(|at| body.get(at + 1) == Some(&b'\n')) {
            out.write_all(&body[done..carriage_return])?;
            done = carriage_return + 1;
        }
        out.write_all(&body[done..])?;
        out.flush()
    }
}

impl Summary {
    /// Reads no further than the headers.
    pub fn of(raw: &[u8]) -> Self {
        Headers::parse(without_file_prefix(raw)).unwrap_or_default().summary()
    }
}

impl Content<'_> {
    pub fn body(&self) -> Body {
        Body::of(self.root)
    }

    /// Every part that is not message text, in message order. Containers are not yet [unpacked](Inventory::unpack).
    pub fn attachments(&self) -> Inventory {
        let widths = self.shown_widths();
        let (attachments, placements) =
            self.files().enumerate().map(|(index, leaf)| Attachment::describe(index, leaf, &widths)).unzip();
        Inventory { attachments, placements, unpacked: Vec::new() }
    }

    pub(crate) fn shown_widths(&self) -> ShownWidths {
        let html = self.files().any(|leaf| leaf.is_embedded).then(|| self.body().html());
        html.flatten().map(|html| ShownWidths::of(&html)).unwrap_or_default()
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &Leaf<'_>> {
        self.root.leaves().into_iter().filter(|leaf| !leaf.is_message_text())
    }
}

/// Skips what editors and mail clients put before a saved message: a byte-order mark, blank lines, an mbox line.
fn without_file_prefix(raw: &[u8]) -> &[u8] {
    let raw = raw.strip_prefix(b"\xef\xbb\xbf").unwrap_or(raw).trim_ascii_start();
    match raw.strip_prefix(b"From ") {
        Some(rest) if !rest.trim_ascii_start().starts_with(b":") => {
            memchr::memchr(b'\n', rest).map_or(raw, |end| &rest[end + 1..])
        }
        _ => raw,
    }
}
