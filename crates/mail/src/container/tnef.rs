//! The attachments in Outlook's `winmail.dat` (MS-OXTNEF). No maintained crate reads their long names.

use despacho_documents::{EmbeddedFile, decode_text};
use encoding_rs::UTF_16LE;

use super::{UnpackBudget, UnpackError};

pub const SIGNATURE: &[u8] = b"\x78\x9f\x3e\x22";

const ATTACHMENT_BEGINS: u32 = 0x0006_9002;
const SHORT_NAME: u32 = 0x0001_8010;
const DATA: u32 = 0x0006_800f;
const PROPERTIES: u32 = 0x0006_9005;

const LONG_NAME: u32 = 0x3707;
const FIRST_NAMED_PROPERTY: u32 = 0x8000;
const MULTIPLE: u32 = 0x1000;
const UNICODE: u32 = 0x001f;
/// Object, 8-bit string, Unicode string and binary.
const VARIABLE_LENGTH: [u32; 4] = [0x000d, 0x001e, UNICODE, 0x0102];

pub fn files(bytes: &[u8], budget: &mut UnpackBudget) -> Result<Vec<EmbeddedFile>, UnpackError> {
    let mut stream = Reader(bytes.get(SIGNATURE.len() + 2..).unwrap_or_default());
    let mut files: Vec<EmbeddedFile> = Vec::new();
    // Some relays add a line end.
    while !stream.0.trim_ascii().is_empty() {
        let (attribute, value) =
            stream.attribute().ok_or_else(|| UnpackError::Damaged("it is cut short".to_owned()))?;
        match (attribute, files.last_mut()) {
            (ATTACHMENT_BEGINS, _) => {
                budget.take(0)?;
                files.push(EmbeddedFile { name: None, bytes: Vec::new() });
            }
            (SHORT_NAME, Some(file)) => drop(file.name.get_or_insert_with(|| decode_text(value, None))),
            (PROPERTIES, Some(file)) => file.name = Reader(value).long_name().or(file.name.take()),
            (DATA, Some(file)) => {
                budget.bytes = budget.bytes.checked_sub(value.len()).ok_or(UnpackError::TooLarge)?;
                file.bytes = value.to_vec();
            }
            _ => {}
        }
    }
    Ok(files)
}

/// A cursor over the unread bytes of a TNEF stream.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, length: u32) -> Option<&'a [u8]> {
        self.0.split_off(..usize::try_from(length).ok()?)
    }

    fn number(&mut self) -> Option<u32> {
        Some(u32::from_le_bytes(self.bytes(4)?.try_into().ok()?))
    }

    /// Reads a length, that many bytes, and padding to a multiple of four.
    fn padded(&mut self) -> Option<&'a [u8]> {
        let length = self.number()?;
        let value = self.bytes(length)?;
        self.bytes(length.wrapping_neg() % 4).and(Some(value))
    }

    /// Reads a level, an id, the value with its length, and a checksum. Returns the id and the value.
    fn attribute(&mut self) -> Option<(u32, &'a [u8])> {
        self.bytes(1)?;
        let (id, length) = (self.number()?, self.number()?);
        let value = self.bytes(length)?;
        self.bytes(2).and(Some((id, value)))
    }

    fn long_name(mut self) -> Option<String> {
        for _ in 0..self.number()? {
            let tag = self.number()?;
            let (id, kind) = (tag >> 16, tag & 0xffff & !MULTIPLE);
            if id >= FIRST_NAMED_PROPERTY {
                self.bytes(16)?;
                let has_text_name = self.number()? == 1;
                if has_text_name {
                    self.padded()?
                } else {
                    self.bytes(4)?
                };
            }
            let is_variable = VARIABLE_LENGTH.contains(&kind);
            for _ in 0..if is_variable || tag & MULTIPLE != 0 { self.number()? } else { 1 } {
                let value = if is_variable { self.padded()? } else { self.bytes(fixed_length(kind))? };
                match (id, kind) {
                    (LONG_NAME, UNICODE) => return Some(UTF_16LE.decode(value).0.into_owned()),
                    (LONG_NAME, _) => return Some(decode_text(value, None)),
                    _ => {}
                }
            }
        }
        None
    }
}

fn fixed_length(kind: u32) -> u32 {
    match kind {
        // A GUID.
        0x0048 => 16,
        // Double, currency, the two kinds of time, and a 64-bit integer.
        0x0005..=0x0007 | 0x0014 | 0x0040 => 8,
        _ => 4,
    }
}
