//! Reads spreadsheets and Word documents. A row becomes a line, with tabs between its cells.

use std::error::Error;
use std::fmt::Write;
use std::io::{Cursor, Read};

use calamine::{Data, Reader, Sheets};
use memchr::memmem;
use roxmltree::{Document, Node};
use zip::ZipArchive;

use super::{Format, Reading};
use crate::NoteKind;
use crate::text::decode_text;

/// How the old Office formats begin, and the new ones once they have a password.
pub const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const ENCRYPTED: &str = "EncryptedPackage";
const FIRST_NAME_OFFSET: usize = 30;
const PACKAGE_ENTRIES: [&str; 7] =
    ["[Content_Types].xml", "_rels/", "docProps/", "word/", "xl/", "customXml/", "mimetype"];
/// More empty cells than this in a row say nothing about which column follows.
const MAX_TABS: usize = 50;

/// Whether a ZIP is an office document, and not an archive of files.
pub fn is_package(head: &[u8]) -> bool {
    let first_name = head.get(FIRST_NAME_OFFSET..).unwrap_or_default();
    PACKAGE_ENTRIES.iter().any(|name| first_name.starts_with(name.as_bytes()))
}

pub fn format(bytes: &[u8], content_type: &str) -> Option<Format> {
    let holds = |name: &str| memmem::find(bytes, name.as_bytes()).is_some();
    if holds("word/document") || content_type.ends_with("wordprocessingml.document") && !holds("xl/workbook") {
        Some(Format::Word)
    } else {
        let is_declared = content_type.contains("spreadsheet") || content_type.contains("excel");
        let is_old = has_stream(bytes, "Workbook");
        (is_declared || is_old || holds("xl/workbook") || has_stream(bytes, ENCRYPTED)).then_some(Format::Spreadsheet)
    }
}

fn has_stream(bytes: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().chain([0]).flat_map(u16::to_le_bytes).collect();
    bytes.starts_with(COMPOUND_FILE) && memmem::find(bytes, &name).is_some()
}

fn locked(bytes: &[u8]) -> Option<Reading> {
    has_stream(bytes, ENCRYPTED).then(|| NoteKind::Locked.because("it needs a password").into())
}

pub fn read_spreadsheet(bytes: &[u8]) -> Reading {
    locked(bytes).unwrap_or_else(|| spreadsheet_text(bytes).map_or_else(Reading::unreadable, Reading::from))
}

pub fn read_word(bytes: &[u8]) -> Reading {
    locked(bytes).unwrap_or_else(|| word_text(bytes).map_or_else(Reading::unreadable, Reading::from))
}

fn spreadsheet_text(bytes: &[u8]) -> Result<String, Box<dyn Error>> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let mut text = String::new();
    for sheet in workbook.sheets_metadata().to_vec().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet)
    {
        write!(text, "\n[sheet {}]", sheet.name)?;
        let mut last = (usize::MAX, 0);
        let mut add = |row: usize, column: usize, value: &Data| {
            if *value != Data::Empty {
                text.extend((row != last.0).then_some('\n'));
                let skipped = if row == last.0 { column.saturating_sub(last.1).max(1) } else { column };
                text.extend(std::iter::repeat_n('\t', skipped.min(MAX_TABS)));
                text.push_str(&cell_text(value));
                last = (row, column);
            }
        };
        if let Sheets::Xlsx(workbook) = &mut workbook {
            // The sheet is read cell by cell, because as a range one stray cell in a far corner would take gigabytes.
            let mut cells = workbook.worksheet_cells_reader(&sheet.name)?;
            while let Some(cell) = cells.next_cell()? {
                let (row, column) = cell.get_position();
                add(row as usize, column as usize, &cell.get_value().clone().into());
            }
        } else {
            workbook
                .worksheet_range(&sheet.name)?
                .used_cells()
                .for_each(|(row, column, value)| add(row, column, value));
        }
    }
    Ok(text)
}

fn cell_text(value: &Data) -> String {
    match value {
        // A number is rounded to the 15 digits that a spreadsheet shows, as a sum is often stored as
        // 1250.4999999999998.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::DateTime(time) if time.is_datetime() => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"),
        },
        other => other.to_string().replace(['\t', '\r', '\n'], " "),
    }
}

/// Reads a Word document with its headers and footers, where the supplier's name and bank account often stand.
fn word_text(bytes: &[u8]) -> Result<String, Box<dyn Error>> {
    let mut package = ZipArchive::new(Cursor::new(bytes))?;
    let mut text = String::new();
    for prefix in ["word/header", "word/document", "word/footnotes", "word/footer"] {
        for index in 0..package.len() {
            let mut entry = package.by_index(index)?;
            if entry.name()?.starts_with(prefix) {
                let mut xml = Vec::new();
                entry.read_to_end(&mut xml)?;
                collect_text(Document::parse(&decode_text(&xml, None))?.root(), false, &mut text);
            }
        }
    }
    Ok(text)
}

fn collect_text(node: Node, is_in_cell: bool, text: &mut String) {
    let name = node.tag_name().name();
    // These elements are skipped: deleted or moved text, a second form of the same drawing, and a paragraph's tab
    // stops.
    if matches!(name, "del" | "moveFrom" | "Fallback" | "pPr") {
        return;
    }
    node.children().for_each(|child| collect_text(child, is_in_cell || name == "tc", text));
    text.push_str(match name {
        "t" => node.text().unwrap_or_default(),
        "noBreakHyphen" => "-",
        "tab" | "tc" => "\t",
        "p" | "br" | "cr" if is_in_cell => " ",
        "p" | "br" | "cr" | "tr" => "\n",
        _ => "",
    });
}
