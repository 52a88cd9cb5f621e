//! What an XLSX workbook hides. The library that reads its values leaves out the settings of rows and columns.

use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader, Cursor, Read};

use calamine::{Color, FillPattern, Style};
use quick_xml::events::Event;
use zip::ZipArchive;

use super::Failure;
use super::appearance::{Appearance, HiddenRanges, MIN_POINTS};
use crate::colour::Colour;

type Attributes = HashMap<String, String>;

#[derive(Default)]
pub struct Visibility {
    /// The hidden rows and columns of each sheet, in the order of the workbook.
    pub sheets: Vec<HiddenRanges>,
    /// The numbers of the styles that have a gradient, which the library reports as having no fill.
    gradient_styles: HashSet<usize>,
}

impl Visibility {
    pub fn appearance(&self, number: usize, style: &Style) -> Appearance {
        let plain = |colour: Color| Colour::Plain([colour.red, colour.green, colour.blue]);
        let background = style.fill.as_ref().and_then(|fill| match fill.pattern {
            FillPattern::None => None,
            FillPattern::Solid => Some(fill.foreground_color.map_or(Colour::Unknown, plain)),
            _ => Some(Colour::Unknown),
        });
        Appearance {
            is_hidden: None,
            points: style.font.as_ref().and_then(|font| font.size),
            colour: Some(style.font.as_ref().and_then(|font| font.color).map_or(Colour::BLACK, plain)),
            background: if self.gradient_styles.contains(&number) { Some(Colour::Unknown) } else { background },
        }
    }
}

pub fn read(bytes: &[u8]) -> Result<Visibility, Failure> {
    let mut package = Package::open(bytes)?;
    let workbook = package.links("", "")?.into_values().find(|link| link.kind.ends_with("/officeDocument"));
    let workbook = workbook.map_or_else(|| "xl/workbook.xml".to_owned(), |link| link.path);
    let (folder, name) = workbook.split_at(workbook.rfind('/').map_or(0, |slash| slash + 1));
    let links = package.links(folder, name)?;
    let mut sheets = Vec::new();
    each_element(package.part(&workbook)?, &["sheet"], |_, sheet| {
        sheets.push(sheet.get("id").and_then(|id| links.get(id)));
    })?;
    let of_sheet = |link: Option<&Link>| match link.filter(|link| link.kind.ends_with("/worksheet")) {
        Some(link) => in_sheet(package.part(&link.path)?),
        None => Ok(HiddenRanges::default()),
    };
    let sheets = sheets.into_iter().map(of_sheet).collect::<Result<_, _>>()?;
    Ok(Visibility { sheets, gradient_styles: gradient_styles(package.part(&format!("{folder}styles.xml"))?)? })
}

fn gradient_styles(styles: impl BufRead) -> Result<HashSet<usize>, Failure> {
    let (mut fills, mut gradients, mut fill_of_style) = (0_usize, HashSet::new(), Vec::new());
    each_element(styles, &["fill", "gradientFill", "cellXfs", "xf"], |name, attributes| match name {
        "fill" => fills += 1,
        "gradientFill" => gradients.extend(fills.checked_sub(1)),
        // The `xf` elements before this list are named styles, which cells do not refer to.
        "cellXfs" => fill_of_style.clear(),
        _ => fill_of_style.push(attributes.get("fillId").and_then(|id| id.parse().ok()).unwrap_or(0)),
    })?;
    Ok((0..fill_of_style.len()).filter(|&style| gradients.contains(&fill_of_style[style])).collect())
}

fn in_sheet(sheet: impl BufRead) -> Result<HiddenRanges, Failure> {
    let mut hidden = HiddenRanges::default();
    let mut row = 0_u32;
    each_element(sheet, &["row", "col", "mergeCell"], |name, attributes| {
        let position = |key| attributes.get(key)?.parse().ok().map(|from_one: u32| from_one.saturating_sub(1));
        let size = |key| attributes.get(key).and_then(|size| size.parse::<f64>().ok());
        let is_hidden = attributes.get("hidden").is_some_and(|value| value == "1" || value == "true");
        if name == "row" {
            row = position("r").unwrap_or(row);
            if is_hidden || size("ht").is_some_and(|points| points < MIN_POINTS) {
                hidden.rows.insert(row);
            }
            row = row.saturating_add(1);
        } else if name == "mergeCell" {
            let corners = attributes.get("ref").and_then(|range| range.split_once(':'));
            hidden.merged.extend(corners.and_then(|(first, last)| cell_position(first).zip(cell_position(last))));
        } else if is_hidden || size("width") == Some(0.0) {
            hidden.columns.extend(position("min").zip(position("max")).map(|(first, last)| first..=last));
        }
    })?;
    hidden.columns.sort_by_key(|range| *range.end());
    Ok(hidden)
}

/// The row and the column of a name such as `AB12`, counted from 0.
fn cell_position(name: &str) -> Option<(u32, u32)> {
    let (letters, digits) = name.split_at(name.find(|each: char| !each.is_ascii_uppercase())?);
    let add_letter = |column: u32, letter: u8| column.checked_mul(26)?.checked_add(u32::from(letter - b'A') + 1);
    let column = letters.bytes().try_fold(0, add_letter)?;
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}

/// A sheet is too large to be held as a tree.
fn each_element(xml: impl BufRead, names: &[&str], mut visit: impl FnMut(&str, Attributes)) -> Result<(), Failure> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    reader.config_mut().check_end_names = false;
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer)? {
            Event::Start(element) | Event::Empty(element) if names.contains(&element.local_name().as_ref()) => {
                let attributes = element.attributes().flatten();
                let attributes = attributes.map(|each| (each.key.local_name().as_ref().into(), each.value.into()));
                visit(element.local_name().as_ref(), attributes.collect());
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's place in the archive, by its `part_key`.
    parts: HashMap<String, usize>,
}

/// A relationship of one part to another.
struct Link {
    kind: String,
    path: String,
}

impl<'a> Package<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self, Failure> {
        let mut archive = ZipArchive::new(Cursor::new(bytes))?;
        let count = archive.len();
        let key = |index| Ok((part_key(&archive.by_index_raw(index)?.name()?), index));
        let parts = (0..count).map(key).collect::<Result<_, Failure>>()?;
        Ok(Self { archive, parts })
    }

    /// A part that is missing reads as empty.
    fn part(&mut self, path: &str) -> Result<impl BufRead, Failure> {
        let content: Box<dyn Read> = match self.parts.get(&part_key(path)) {
            Some(&index) => Box::new(self.archive.by_index(index)?),
            None => Box::new(std::io::empty()),
        };
        Ok(BufReader::new(content))
    }

    /// The relationships of the part `name` in `folder`, by their ids.
    fn links(&mut self, folder: &str, name: &str) -> Result<HashMap<String, Link>, Failure> {
        let mut links = HashMap::new();
        each_element(self.part(&format!("{folder}_rels/{name}.rels"))?, &["Relationship"], |_, mut link| {
            let [id, kind, target] = ["Id", "Type", "Target"].map(|key| link.remove(key).unwrap_or_default());
            let path = target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned);
            links.insert(id, Link { kind, path });
        })?;
        Ok(links)
    }
}

/// Programs differ in the case and the slashes of a part's name.
fn part_key(path: &str) -> String {
    path.replace('\\', "/").to_ascii_lowercase()
}
