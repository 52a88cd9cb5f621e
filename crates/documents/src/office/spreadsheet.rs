//! Reads the cells of an Excel workbook as they are displayed.
//! A file does not say which separators its author saw, so numbers get a decimal point, and commas between thousands.

use std::collections::{BTreeMap, HashMap};
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets, Xlsx};
use ssfmt::{FormatOptions, NumberFormat};

use super::appearance::Appearance;
use super::xlsx_visibility::{self, Visibility};
use super::{Failure, MAX_TABS, xls_styles};
use crate::colour::Colour;
use crate::{NoteKind, Reading, hidden};

/// What stands for a slash while a number is formatted.
const SLASH: &str = "\u{2215}";

/// The cells of a sheet, by row and column.
type Cells = BTreeMap<(u32, u32), Cell>;

#[derive(Default)]
struct Cell {
    value: Data,
    /// The value as its number format shows it.
    text: String,
    formula: Option<String>,
    is_hidden: bool,
}

/// The number formats that have been parsed, by their codes.
#[derive(Default)]
struct Formats(HashMap<String, Option<NumberFormat>>);

pub fn read(bytes: &[u8]) -> Result<Reading, Failure> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let xls_styles = xls_styles::Workbook::open(bytes);
    let mut visibility =
        if matches!(workbook, Sheets::Xlsx(_)) { xlsx_visibility::read(bytes)? } else { Visibility::default() };
    let mut formats = Formats::default();
    let mut sheets = Vec::new();
    for (index, sheet) in workbook.sheets_metadata().to_vec().into_iter().enumerate() {
        let (mut cells, hidden) = match &mut workbook {
            _ if sheet.typ != SheetType::WorkSheet => continue,
            Sheets::Xlsx(workbook) => {
                let hidden = visibility.sheets.get_mut(index).map(std::mem::take).unwrap_or_default();
                (xlsx_cells(workbook, &sheet.name, &visibility, &mut formats)?, hidden)
            }
            other => {
                let styled = xls_styles.as_ref().map(|workbook| workbook.sheet(index)).unwrap_or_default();
                (cells_in_range(other, &sheet.name, &styled, &mut formats)?, styled.hidden)
            }
        };
        for (position, cell) in &mut cells {
            cell.is_hidden |= sheet.visible != SheetVisible::Visible || hidden.contains(*position);
        }
        sheets.push((sheet.name, cells));
    }

    // Programs that write formulas without working them out store nothing as their values, or 0 for all of them.
    let is_blank = |value: &Data| matches!(value.to_string().as_str(), "" | "0");
    let mut formulas: Vec<&mut Cell> =
        sheets.iter_mut().flat_map(|(_, cells)| cells.values_mut()).filter(|cell| cell.formula.is_some()).collect();
    let is_calculated = formulas.iter().any(|cell| !is_blank(&cell.value));
    formulas.retain(|cell| !is_calculated || cell.value == Data::Empty);
    formulas.iter_mut().for_each(|cell| cell.text = format!("={}", cell.formula.take().unwrap_or_default()));
    let why = format!("the file stores no value for {} formula(s), which are given as written", formulas.len());
    let notes = (!formulas.is_empty()).then(|| NoteKind::Unreadable.because(why)).into_iter().collect();

    Ok(Reading { notes, ..sheets.iter().map(|(name, cells)| sheet_text(name, cells)).collect::<String>().into() })
}

/// The sheet is read cell by cell, because as a range one stray cell in a far corner would take gigabytes.
fn xlsx_cells(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    visibility: &Visibility,
    formats: &mut Formats,
) -> Result<Cells, Failure> {
    let mut cells = Cells::new();
    let mut values = workbook.worksheet_cells_reader(sheet)?;
    while let Some((cell, style_number)) = values.next_cell_with_style_id()? {
        let style = values.styles().get(style_number);
        let code = style.and_then(|style| style.number_format.as_ref()).map(|format| format.format_code.as_str());
        let value: Data = cell.get_value().clone().into();
        if value != Data::Empty {
            let appearance = style.map(|style| visibility.appearance(style_number, style)).unwrap_or_default();
            cells.insert(cell.get_position(), formats.cell(value, code, appearance));
        }
    }
    drop(values);
    let mut formulas = workbook.worksheet_cells_reader(sheet)?;
    while let Some(cell) = formulas.next_cell_with_formula()? {
        if cell.formula.is_some() {
            cells.entry(cell.pos).or_default().formula = cell.formula;
        }
    }
    Ok(cells)
}

fn cells_in_range(
    workbook: &mut Sheets<Cursor<&[u8]>>,
    sheet: &str,
    styled: &xls_styles::Sheet,
    formats: &mut Formats,
) -> Result<Cells, Failure> {
    let position = |start: Option<(u32, u32)>, row: usize, column: usize| {
        let (first_row, first_column) = start.unwrap_or_default();
        (first_row + row as u32, first_column + column as u32)
    };
    let mut cells = Cells::new();
    let values = workbook.worksheet_range(sheet)?;
    for (row, column, value) in values.used_cells() {
        let position = position(values.start(), row, column);
        let (code, appearance) = styled.styles.get(&position).copied().unwrap_or_default();
        cells.insert(position, formats.cell(value.clone(), code, appearance));
    }
    // The values are still of use if the library cannot spell out the formulas.
    let formulas = workbook.worksheet_formula(sheet).unwrap_or_default();
    for (row, column, formula) in formulas.used_cells() {
        cells.entry(position(formulas.start(), row, column)).or_default().formula = Some(formula.clone());
    }
    Ok(cells)
}

impl Formats {
    fn cell(&mut self, value: Data, code: Option<&str>, appearance: Appearance) -> Cell {
        let section = code.and_then(|code| section_for(&value, code));
        let is_blanked = section.is_some_and(|section| section.trim_matches('"').is_empty());
        let is_white = section.is_some_and(|section| section.to_ascii_lowercase().contains("[white]"));
        let appearance = Appearance { colour: is_white.then_some(Colour::WHITE).or(appearance.colour), ..appearance };
        let code = code.filter(|_| !is_blanked);
        let text = match &value {
            Data::Float(number) => self.number_text(*number, code),
            Data::Int(number) => self.number_text(*number as f64, code),
            // A date is always written year first, since its format may leave open which number is the day.
            Data::DateTime(time) if time.is_datetime() => match time.to_ymd_hms_milli() {
                (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
                (year, month, day, hour, minute, ..) => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"),
            },
            other => other.to_string(),
        };
        Cell { value, text, formula: None, is_hidden: is_blanked || appearance.is_invisible() }
    }

    fn number_text(&mut self, number: f64, code: Option<&str>) -> String {
        // A number is rounded to the 15 digits that a spreadsheet shows, as a sum is often stored as
        // 1250.4999999999998.
        let number = format!("{number:.14e}").parse().unwrap_or(number);
        let code = code.filter(|code| !code.eq_ignore_ascii_case("general") && *code != "@");
        // The library takes any slash for a fraction, also the one in a tax id.
        let parse = |code: &str| {
            NumberFormat::parse(&if code.contains('?') { code.into() } else { code.replace('/', SLASH) }).ok()
        };
        let format = code.and_then(|code| self.0.entry(code.to_owned()).or_insert_with(|| parse(code)).as_ref());
        let shown = format.map(|format| {
            // Half a cent is stored as a little less, and a spreadsheet still rounds it up.
            let nudged = if number.fract() == 0.0 { number } else { number * (1.0 + 4.0 * f64::EPSILON) };
            let shown = format.format(nudged, &FormatOptions::default()).trim().replace(SLASH, "/");
            // Some formats show a negative number only by its colour.
            if number < 0.0 && !shown.contains(['-', '−', '(']) { format!("-{shown}") } else { shown }
        });
        // A whole number may be an id, so a form that loses any of its digits is not used.
        let has_all_digits =
            |shown: &String| shown.replace(|each: char| !each.is_ascii_digit(), "").contains(&number.abs().to_string());
        shown.filter(|shown| number.fract() != 0.0 || has_all_digits(shown)).unwrap_or_else(|| number.to_string())
    }
}

/// The part of a format that applies to a value. The parts are for positive numbers, negative ones, zero and text,
/// unless the format has conditions of its own, which are not evaluated.
fn section_for<'a>(value: &Data, code: &'a str) -> Option<&'a str> {
    if code.is_empty() || ["[=", "[<", "[>"].iter().any(|condition| code.contains(condition)) {
        return None;
    }
    let section = |index| code.split(';').nth(index);
    let number = match value {
        Data::Float(number) => *number,
        Data::Int(number) => *number as f64,
        Data::DateTime(time) => time.as_f64(),
        _ => return section(3),
    };
    let own = if number < 0.0 { section(1) } else { section(2).filter(|_| number == 0.0) };
    own.or(section(0))
}

fn sheet_text(name: &str, cells: &Cells) -> String {
    let mut text = format!("\n[sheet {name}]");
    let filled: Vec<_> = cells.iter().filter(|(_, cell)| !cell.text.is_empty()).collect();
    for row in filled.chunk_by(|((own_row, _), _), ((next_row, _), _)| own_row == next_row) {
        // One mark serves a whole row, so that a hidden sheet does not fill the prompt with them.
        let is_all_hidden = row.iter().all(|(_, cell)| cell.is_hidden);
        let (mut line, mut last_column) = (String::new(), 0);
        for &(&(_, column), cell) in row {
            line.extend(std::iter::repeat_n('\t', ((column - last_column) as usize).min(MAX_TABS)));
            let shown = cell.text.replace(['\t', '\r', '\n'], " ");
            line.push_str(&if cell.is_hidden && !is_all_hidden { hidden::marked(&shown) } else { shown });
            last_column = column;
        }
        text.push('\n');
        text.push_str(&if is_all_hidden { hidden::marked(&line) } else { line });
    }
    text
}
