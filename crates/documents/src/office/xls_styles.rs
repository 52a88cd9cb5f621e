//! The styles and the hidden cells of an XLS workbook (MS-XLS), which the library that reads its values leaves out.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use encoding_rs::UTF_16LE;

use super::appearance::{Appearance, HiddenRanges, MIN_POINTS};
use crate::colour::Colour;

const END_OF_SUBSTREAM: u16 = 0x000a;
const BEGINNING_OF_SUBSTREAM: u16 = 0x0809;
const SHEET: u16 = 0x0085;
const FORMAT: u16 = 0x041e;
const CELL_STYLE: u16 = 0x00e0;
const FONT: u16 = 0x0031;
const PALETTE: u16 = 0x0092;
const ROW: u16 = 0x0208;
const COLUMNS: u16 = 0x007d;
const MERGED_CELLS: u16 = 0x00e5;
/// A formula, a number, a short number, a shared text and a text. Each begins with its row, its column and its style.
const CELLS: [u16; 5] = [0x0006, 0x0203, 0x027e, 0x00fd, 0x0204];
/// Short numbers in neighbouring cells: the row, the first column, and six bytes for each that begin with its style.
const ROW_OF_NUMBERS: u16 = 0x00bd;

const TWIPS_PER_POINT: f64 = 20.0;
const ROW_IS_HIDDEN: u16 = 0x20;
const ROW_HAS_OWN_HEIGHT: u16 = 0x40;
/// No font has this number, so the later ones are numbered one higher than their place.
const SKIPPED_FONT: usize = 4;
/// The colours before it are fixed.
const FIRST_IN_PALETTE: u16 = 8;

/// A workbook's stream of records, with what its first part says of styles.
#[derive(Default)]
pub struct Workbook {
    stream: Vec<u8>,
    /// Where each sheet's records begin in the stream.
    sheets: Vec<usize>,
    styles: Vec<Style>,
    fonts: Vec<Font>,
    palette: Vec<Colour>,
    codes: HashMap<u16, String>,
}

/// A cell style, which refers to each of its parts by number.
struct Style {
    font: usize,
    format: u16,
    /// 0 is no fill and 1 a solid one.
    pattern: u16,
    fill_colour: u16,
}

struct Font {
    twips: u16,
    colour: u16,
}

#[derive(Default)]
pub struct Sheet<'a> {
    /// The format code and the appearance of each cell, by row and column.
    pub styles: HashMap<(u32, u32), (Option<&'a str>, Appearance)>,
    pub hidden: HiddenRanges,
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
                CELL_STYLE => workbook.styles.push(Style {
                    font: number(record, 0)?.into(),
                    format: number(record, 2)?,
                    pattern: number(record, 16)? >> 10,
                    fill_colour: number(record, 18)? & 0x7f,
                }),
                FONT => workbook.fonts.push(Font { twips: number(record, 0)?, colour: number(record, 4)? }),
                PALETTE => {
                    let (colours, _) = record.get(2..)?.as_chunks();
                    workbook
                        .palette
                        .extend(colours.iter().map(|&[red, green, blue, _]| Colour::Plain([red, green, blue])));
                }
                FORMAT => drop(workbook.codes.insert(number(record, 0)?, format_code(record)?)),
                _ => {}
            }
        }
        Some(Self { stream, ..workbook })
    }

    pub fn sheet(&self, index: usize) -> Sheet<'_> {
        let mut sheet = Sheet::default();
        let stream = self.sheets.get(index).and_then(|&start| self.stream.get(start..)).unwrap_or_default();
        for (kind, record) in records(stream) {
            let Some((first, second)) = number(record, 0).zip(number(record, 2)) else { continue };
            let (first, second) = (u32::from(first), u32::from(second));
            match kind {
                ROW if is_hidden_row(record) == Some(true) => drop(sheet.hidden.rows.insert(first)),
                COLUMNS if are_hidden_columns(record) == Some(true) => sheet.hidden.columns.push(first..=second),
                MERGED_CELLS => sheet.hidden.merged.extend(record[2..].chunks_exact(8).filter_map(corners)),
                _ => {}
            }
            let count = if kind == ROW_OF_NUMBERS { usize::MAX } else { CELLS.contains(&kind).into() };
            for (cell, column) in record[4..].chunks_exact(6).take(count).zip(second..) {
                let style = number(cell, 0).and_then(|style| self.styles.get(usize::from(style)));
                sheet.styles.extend(style.map(|style| ((first, column), (self.code(style), self.appearance(style)))));
            }
        }
        sheet.hidden.columns.sort_by_key(|range| *range.end());
        sheet
    }

    fn code(&self, style: &Style) -> Option<&str> {
        self.codes.get(&style.format).map(String::as_str).or_else(|| ssfmt::format_code_from_id(style.format.into()))
    }

    fn appearance(&self, style: &Style) -> Appearance {
        let font = self.fonts.get(style.font - usize::from(style.font > SKIPPED_FONT));
        Appearance {
            is_hidden: font.map(|font| style.pattern == 1 && font.colour == style.fill_colour),
            points: font.map(|font| f64::from(font.twips) / TWIPS_PER_POINT),
            colour: font.map(|font| self.colour(font.colour)),
            background: match style.pattern {
                0 => None,
                1 => Some(self.colour(style.fill_colour)),
                _ => Some(Colour::Unknown),
            },
        }
    }

    /// Of the default palette, only black and white are known.
    fn colour(&self, number: u16) -> Colour {
        let own = number.checked_sub(FIRST_IN_PALETTE).and_then(|place| self.palette.get(usize::from(place)));
        own.copied().unwrap_or(match number {
            0 | 8 | 0x40 | 0x7fff => Colour::BLACK,
            1 | 9 | 0x41 => Colour::WHITE,
            _ => Colour::Unknown,
        })
    }
}

fn is_hidden_row(record: &[u8]) -> Option<bool> {
    let (points, flags) = (f64::from(number(record, 6)?) / TWIPS_PER_POINT, number(record, 12)?);
    Some(flags & ROW_IS_HIDDEN != 0 || (flags & ROW_HAS_OWN_HEIGHT != 0 && points < MIN_POINTS))
}

fn are_hidden_columns(record: &[u8]) -> Option<bool> {
    let (width, flags) = (number(record, 4)?, number(record, 8)?);
    Some(flags & 1 != 0 || width == 0)
}

/// The first and the last cell of a range, which gives both rows before both columns.
fn corners(range: &[u8]) -> Option<((u32, u32), (u32, u32))> {
    let at = |offset| number(range, offset).map(u32::from);
    Some(((at(0)?, at(4)?), (at(2)?, at(6)?)))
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
