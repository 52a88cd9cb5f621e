//! Walks a page, and writes its visible text with the targets of its links as footnotes.

use std::fmt::Write;

use ego_tree::iter::Edge;
use scraper::{ElementRef, Html, Node};

use super::style::StyleSheet;
use super::table::Table;

const NEVER_SHOWN: [&str; 5] = ["head", "script", "style", "template", "title"];
const PARAGRAPHS: [&str; 10] = ["p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr"];
const BLOCKS: [&str; 24] = [
    "div",
    "li",
    "ul",
    "ol",
    "dl",
    "dt",
    "dd",
    "caption",
    "center",
    "address",
    "article",
    "aside",
    "section",
    "header",
    "footer",
    "main",
    "nav",
    "form",
    "fieldset",
    "legend",
    "figure",
    "figcaption",
    "details",
    "summary",
];
const SET_APART: [&str; 5] = ["sup", "sub", "button", "option", "label"];
const STRUCK_OUT: [&str; 3] = ["s", "del", "strike"];

/// The state of one walk through a page.
#[derive(Default)]
struct Renderer {
    text: String,
    /// The text around each table cell that is open, while `text` is that of the innermost.
    around_cells: Vec<String>,
    tables: Vec<Table>,
    links: Vec<String>,
    open_preformatted: usize,
    /// The next text does not continue the last, so two figures that meet here get a space.
    is_at_edge: bool,
}

pub fn text(page: &Html) -> String {
    let sheet = StyleSheet::of(page);
    let mut renderer = Renderer::default();
    // The element that hides what is being walked, and for each open element whether it is set apart.
    let (mut hiding, mut are_apart) = (None, Vec::new());
    for edge in page.tree.root().traverse() {
        match edge {
            Edge::Close(node) if hiding == Some(node.id()) => hiding = None,
            _ if hiding.is_some() => {}
            Edge::Open(node) => match (node.value(), ElementRef::wrap(node)) {
                (Node::Text(text), _) => renderer.write(text),
                (_, Some(element)) => {
                    let (name, style) = (element.value().name(), sheet.style_of(element));
                    if NEVER_SHOWN.contains(&name) || style.is_hidden == Some(true) {
                        hiding = Some(node.id());
                        continue;
                    }
                    let is_apart = style.is_apart.unwrap_or(SET_APART.contains(&name));
                    renderer.is_at_edge |= is_apart;
                    are_apart.push(is_apart);
                    renderer.open(element);
                }
                _ => {}
            },
            Edge::Close(node) => {
                if let Some(element) = ElementRef::wrap(node) {
                    renderer.close(element);
                    renderer.is_at_edge |= are_apart.pop() == Some(true);
                }
            }
        }
    }
    let mut text = renderer.text.trim().to_owned() + "\n";
    for (link, number) in renderer.links.iter().zip(1..) {
        let _ = write!(text, "\n[{number}]: {link}");
    }
    text
}

impl Renderer {
    fn open(&mut self, element: ElementRef) {
        let name = element.value().name();
        self.separate_block(name);
        match name {
            "br" => self.text.push('\n'),
            "li" => self.text.push_str("* "),
            "pre" => self.open_preformatted += 1,
            "table" => self.tables.push(Table::default()),
            "td" | "th" => self.around_cells.push(std::mem::take(&mut self.text)),
            "a" if link_target(element).is_some() => self.text.push('['),
            "img" => {
                if let Some(description) = element.attr("alt").filter(|alt| !alt.trim().is_empty()) {
                    self.write(&format!("[{description}]"));
                }
            }
            "input" if element.attr("type") != Some("hidden") => {
                self.write(&format!(" {} ", element.attr("value").unwrap_or_default()));
            }
            _ if STRUCK_OUT.contains(&name) => self.text.push_str("~~"),
            _ => {}
        }
    }

    fn close(&mut self, element: ElementRef) {
        let name = element.value().name();
        let span = |attribute| element.attr(attribute).and_then(|value| value.trim().parse().ok()).unwrap_or(1);
        match name {
            "pre" => self.open_preformatted -= 1,
            "td" | "th" => {
                let cell = std::mem::replace(&mut self.text, self.around_cells.pop().unwrap_or_default());
                match self.tables.last_mut() {
                    Some(table) => table.add_cell(&cell, span("colspan"), span("rowspan")),
                    None => self.text.push_str(&cell),
                }
            }
            "tr" => self.text.extend(self.tables.last_mut().map(Table::end_row)),
            "table" => {
                let has_columns = self.tables.pop().is_some_and(|table| table.has_columns);
                if let Some(outer) = self.tables.last_mut().filter(|_| has_columns) {
                    (outer.holds_columns, outer.has_columns) = (true, true);
                }
            }
            "a" => {
                if let Some(target) = link_target(element) {
                    self.links.push(target.to_owned());
                    let _ = write!(self.text, "][{}]", self.links.len());
                }
            }
            _ if STRUCK_OUT.contains(&name) => self.text.push_str("~~"),
            _ => {}
        }
        self.separate_block(name);
    }

    /// Ends the line at a block's edge, and leaves an empty one at a paragraph's.
    fn separate_block(&mut self, name: &str) {
        let line_ends = match name {
            _ if PARAGRAPHS.contains(&name) => 2,
            _ if BLOCKS.contains(&name) || name == "table" || name == "tr" => 1,
            _ => return,
        };
        self.text.truncate(self.text.trim_end_matches(' ').len());
        let present = self.text.bytes().rev().take(line_ends).take_while(|&byte| byte == b'\n').count();
        self.text.extend(std::iter::repeat_n('\n', line_ends - present));
    }

    fn write(&mut self, text: &str) {
        // Soft hyphens and characters without width pad the preview line of many mails.
        for character in text.chars().filter(|character| !"\u{ad}\u{34f}\u{200b}\u{feff}".contains(*character)) {
            let is_at_edge = std::mem::take(&mut self.is_at_edge);
            if !character.is_whitespace() || self.open_preformatted > 0 {
                let joins_figures = character.is_numeric() && self.text.ends_with(char::is_numeric);
                self.text.extend((is_at_edge && joins_figures).then_some(' '));
                self.text.push(character);
            } else if self.text.ends_with(|last: char| !last.is_whitespace()) {
                self.text.push(' ');
            }
        }
    }
}

fn link_target<'a>(element: ElementRef<'a>) -> Option<&'a str> {
    element.attr("href").map(str::trim).filter(|target| !target.is_empty() && !target.starts_with('#'))
}
