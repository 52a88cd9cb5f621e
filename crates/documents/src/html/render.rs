//! Walks a page, and writes its visible text with the targets of its links as footnotes.

use std::fmt::Write;

use ego_tree::iter::Edge;
use scraper::{ElementRef, Html, Node};

use super::style::{Flow, Style, StyleSheet};
use super::table::Table;
use crate::hidden;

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
    /// The next text does not continue the last, so two words that meet here get a space.
    is_at_edge: bool,
}

pub fn text(page: &Html) -> String {
    let sheet = StyleSheet::of(page);
    let mut renderer = Renderer::default();
    // The element that hides what is being walked, and the style of each element that is open.
    let (mut hiding, mut styles) = (None, Vec::<Style>::new());
    for edge in page.tree.root().traverse() {
        match edge {
            Edge::Close(node) if hiding == Some(node.id()) => hiding = None,
            _ if hiding.is_some() => {}
            Edge::Open(node) => match (node.value(), ElementRef::wrap(node)) {
                (Node::Text(text), _) if styles.last().is_some_and(Style::hides_text) => {
                    renderer.write(&hidden::marked(&text.replace(is_padding, "")));
                }
                (Node::Text(text), _) => renderer.write(text),
                (_, Some(element)) => {
                    let style = full_style(element, sheet.style_of(element), styles.last());
                    if style.is_hidden == Some(true) {
                        hiding = Some(node.id());
                    } else {
                        renderer.open(element, style);
                        styles.push(style);
                    }
                }
                _ => {}
            },
            Edge::Close(node) => {
                if let Some(element) = ElementRef::wrap(node) {
                    renderer.close(element, styles.pop().unwrap_or_default());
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

/// Adds to what the page's styles say of an element what its name and its parent do.
fn full_style(element: ElementRef, style: Style, parent: Option<&Style>) -> Style {
    let name = element.value().name();
    let flow = match name {
        "table" | "tr" => Flow::OwnLine,
        "td" | "th" | "img" => Flow::Continues,
        _ if parent.is_some_and(|parent| parent.is_flexible == Some(true)) => Flow::Apart,
        _ if PARAGRAPHS.contains(&name) || BLOCKS.contains(&name) => Flow::OwnLine,
        _ if SET_APART.contains(&name) => Flow::Apart,
        _ => style.flow.unwrap_or(Flow::Continues),
    };
    Style {
        is_hidden: if NEVER_SHOWN.contains(&name) { Some(true) } else { style.is_hidden },
        flow: Some(flow),
        is_struck_out: style.is_struck_out.or(Some(STRUCK_OUT.contains(&name))),
        ..style.inheriting(parent.copied().unwrap_or_default())
    }
}

impl Renderer {
    fn open(&mut self, element: ElementRef, style: Style) {
        let name = element.value().name();
        self.separate(name, style);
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
            _ => {}
        }
        self.mark_if_struck_out(style);
    }

    fn close(&mut self, element: ElementRef, style: Style) {
        self.mark_if_struck_out(style);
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
                if let Some((inner, outer)) = self.tables.pop().zip(self.tables.last_mut()) {
                    outer.note_inner(&inner);
                }
            }
            "a" => {
                if let Some(target) = link_target(element) {
                    self.links.push(target.to_owned());
                    let _ = write!(self.text, "][{}]", self.links.len());
                }
            }
            _ => {}
        }
        self.separate(name, style);
    }

    /// Ends the line at a block's edge, and leaves an empty one at a paragraph's.
    fn separate(&mut self, name: &str, style: Style) {
        self.is_at_edge |= style.flow == Some(Flow::Apart);
        let line_ends = match style.flow {
            Some(Flow::OwnLine) => 1 + usize::from(PARAGRAPHS.contains(&name)),
            _ => return,
        };
        self.text.truncate(self.text.trim_end_matches(' ').len());
        let present = self.text.bytes().rev().take(line_ends).take_while(|&byte| byte == b'\n').count();
        self.text.extend(std::iter::repeat_n('\n', line_ends - present));
    }

    fn mark_if_struck_out(&mut self, style: Style) {
        if style.is_struck_out == Some(true) {
            self.text.push_str("~~");
        }
    }

    fn write(&mut self, text: &str) {
        for character in text.chars().filter(|&character| !is_padding(character)) {
            let is_at_edge = std::mem::take(&mut self.is_at_edge);
            if !character.is_whitespace() || self.open_preformatted > 0 {
                let would_join = self.text.ends_with(char::is_alphanumeric) && !".,:;%)".contains(character);
                self.text.extend((is_at_edge && would_join).then_some(' '));
                self.text.push(character);
            } else if self.text.ends_with(|last: char| !last.is_whitespace()) {
                self.text.push(' ');
            }
        }
    }
}

/// Soft hyphens and characters without width pad the preview line of many mails.
fn is_padding(character: char) -> bool {
    "\u{ad}\u{34f}\u{200b}\u{feff}".contains(character)
}

fn link_target<'a>(element: ElementRef<'a>) -> Option<&'a str> {
    element.attr("href").map(str::trim).filter(|target| !target.is_empty() && !target.starts_with('#'))
}
