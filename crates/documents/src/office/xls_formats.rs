//! The number formats of the cells in an XLS workbook (MS-XLS), which the library that reads its values leaves out.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use encoding_rs::UTF_16LE;

const END_OF_SUBSTREAM: u16 = 0x000a;
const BEGINNING_OF_SUBSTREAM: u16 = 0x0809;
const SHEET: u16 = 0x0085;
const FORMAT: u16 = 0x041e;
const CELL_STYLE: u16 = 0x00e0;
/// A formula, a number and a short number. Each begins with its row, its column and its style.
const NUMBER_CELLS: [u16; 3] = [0x0006, 0x0203, 0x027e];
/// Short numbers in neighbouring cells: the row, the first column, and six bytes for each that begin with its style.
const ROW_OF_NUMBERS: u16 = 0x00bd;

/// A workbook's stream of records, with what its first part says of formats.
#[derive(Default)]
pub struct Workbook {
    stream: Vec<u8>,
    /// Where each sheet's records begin in the stream.
    sheets: Vec<usize>,
    /// The id of each cell style's number format.
    styles: Vec<u16>,
    codes: HashMap<u16, String>,
}

impl Workbook {
    /// `None` for any other format.
    pub fn open(bytes: &[u8]) -> Option<Self> {
        let mut workbook = Self::default();
        let mut stream = Vec::new();
        cfb::CompoundFile::open(Cursor::new(bytes))
            .ok()?
            .open_stream("Workbook")
            .ok()?
            .read_to_end(&mut stream)
            .ok()?;
        for (kind, record) in records(&stream) {
            match kind {
                SHEET => workbook.sheets.push(u32::from_le_bytes(*record.first_chunk()?) as usize),
                CELL_STYLE => workbook.styles.push(number(record, 2)?),
                FORMAT => drop(workbook.codes.insert(number(record, 0)?, format_code(record)?)),
                _ => {}
            }
        }
        Some(Self { stream, ..workbook })
    }

    /// The format code of each number in a sheet, by row and column.
    pub fn codes(&self, sheet: usize) -> HashMap<(u32, u32), &str> {
        let mut codes = HashMap::new();
        let stream = self.sheets.get(sheet).and_then(|&start| self.stream.get(start..)).unwrap_or_default();
        for (kind, record) in records(stream) {
            let Some((row, first_column)) = number(record, 0).zip(number(record, 2)) else { continue };
            let count = if kind == ROW_OF_NUMBERS { usize::MAX } else { NUMBER_CELLS.contains(&kind).into() };
            for (cell, column) in record[4..].chunks_exact(6).take(count).zip(u32::from(first_column)..) {
                let code = number(cell, 0).and_then(|style| self.code_of(style));
                codes.extend(code.map(|code| ((row.into(), column), code)));
            }
        }
        codes
    }

    fn code_of(&self, style: u16) -> Option<&str> {
        let id = *self.styles.get(usize::from(style))?;
        self.codes.get(&id).map(String::as_str).or_else(|| ssfmt::format_code_from_id(id.into()))
    }
}

/// The kind and the data of each record, up to the end of the part that begins here. A chart is a part within a sheet.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        let (kind, length) = (number(stream, 0)?, number(stream, 2)?);
        let record = stream.split_off(..4 + usize::from(length))?;
        depth += i64::from(kind == BEGINNING_OF_SUBSTREAM) - i64::from(kind == END_OF_SUBSTREAM);
        (depth > 0).then(|| (kind, &record[4..]))
    })
}

/// After its id and its length, a code has a flag for whether its characters take two bytes or one.
fn format_code(record: &[u8]) -> Option<String> {
    let (flags, text) = record.get(4..)?.split_first()?;
    Some(match flags & 1 {
        0 => encoding_rs::mem::decode_latin1(text).into(),
        _ => UTF_16LE.decode_without_bom_handling(text).0.into(),
    })
}

fn number(bytes: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}
