//! Reads the properties of a message, a recipient or an attachment out of a `.msg` file (MS-OXMSG).

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use cfb::CompoundFile;
use despacho_documents::{COMPOUND_FILE, decode_text};
use encoding_rs::{Encoding, UTF_16LE};

use crate::{MAX_PARTS, Unreadable};

/// The stream in which each object keeps its properties of a fixed size.
const FIXED_PROPERTIES: &str = "__properties_version1.0";
const FIXED_PROPERTY_BYTES: usize = 16;
const UNICODE: u16 = 0x001f;
const EIGHT_BIT: u16 = 0x001e;
const BINARY: u16 = 0x0102;

/// An open `.msg` file. An object in it is named by the path of its folder.
pub struct File<'a> {
    compound: CompoundFile<Cursor<&'a [u8]>>,
    /// No more than the file holds is read, since the streams of a crafted one can share their bytes.
    unread_bytes: u64,
    objects_left: usize,
}

impl<'a> File<'a> {
    /// `None` for any other file, such as an old Word document, which has the same outer form.
    pub fn open(bytes: &'a [u8]) -> Option<Self> {
        let compound = bytes.starts_with(COMPOUND_FILE).then(|| CompoundFile::open(Cursor::new(bytes)))?.ok()?;
        let file = Self { compound, unread_bytes: bytes.len() as u64, objects_left: 2 * MAX_PARTS };
        file.is_object(Path::new("/")).then_some(file)
    }

    pub fn is_object(&self, path: &Path) -> bool {
        self.compound.is_stream(path.join(FIXED_PROPERTIES))
    }

    /// The objects within `parent` whose names begin with `prefix`, in their order.
    pub fn children(&mut self, parent: &Path, prefix: &str) -> Result<Vec<PathBuf>, Unreadable> {
        let entries = self.compound.read_storage(parent).map_err(damaged)?;
        let wanted = entries.filter(|entry| entry.is_storage() && entry.name().starts_with(prefix));
        let children: Vec<PathBuf> = wanted.map(|entry| entry.path().to_owned()).collect();
        self.objects_left = self.objects_left.checked_sub(children.len()).ok_or(Unreadable::TooManyParts)?;
        Ok(children)
    }

    pub fn stream(&mut self, path: &Path) -> Result<Option<Vec<u8>>, Unreadable> {
        if !self.compound.is_stream(path) {
            return Ok(None);
        }
        let mut stream = self.compound.open_stream(path).map_err(damaged)?;
        self.unread_bytes = self.unread_bytes.checked_sub(stream.len()).ok_or_else(|| damaged("it is cut short"))?;
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).map_err(damaged)?;
        Ok(Some(bytes))
    }

    pub fn binary(&mut self, object: &Path, id: u16) -> Result<Option<Vec<u8>>, Unreadable> {
        self.stream(&property_path(object, id, BINARY))
    }

    /// `None` also for a blank text. `encoding` is that of a file which is not in Unicode.
    pub fn text(
        &mut self,
        object: &Path,
        id: u16,
        encoding: Option<&'static Encoding>,
    ) -> Result<Option<String>, Unreadable> {
        let text = match self.stream(&property_path(object, id, UNICODE))? {
            Some(bytes) => Some(decode_text(&bytes, Some(UTF_16LE.name()))),
            None => {
                let bytes = self.stream(&property_path(object, id, EIGHT_BIT))?;
                bytes.map(|bytes| decode_text(&bytes, encoding.map(Encoding::name)))
            }
        };
        Ok(text.filter(|text| !text.trim().is_empty()))
    }

    /// The object's numbers and times, which follow a header of that length.
    pub fn numbers(&mut self, object: &Path, header_bytes: usize) -> Result<Numbers, Unreadable> {
        let stream = self.stream(&object.join(FIXED_PROPERTIES))?.unwrap_or_default();
        Ok(Numbers(stream.get(header_bytes..).unwrap_or_default().to_vec()))
    }
}

/// The properties of a fixed size. Each has its type, its id, four bytes of flags and eight of value.
pub struct Numbers(Vec<u8>);

impl Numbers {
    pub fn long(&self, id: u16) -> Option<u64> {
        let property = self.0.chunks_exact(FIXED_PROPERTY_BYTES).find(|property| property[2..4] == id.to_le_bytes())?;
        Some(u64::from_le_bytes(*property.last_chunk()?))
    }

    /// What follows a shorter value in its eight bytes is undefined.
    pub fn short(&self, id: u16) -> Option<u16> {
        self.long(id).map(|value| value as u16)
    }
}

pub fn property_path(object: &Path, id: u16, kind: u16) -> PathBuf {
    object.join(format!("__substg1.0_{id:04X}{kind:04X}"))
}

fn damaged(error: impl ToString) -> Unreadable {
    Unreadable::BrokenOutlookFile(error.to_string())
}
