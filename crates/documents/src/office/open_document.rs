//! Reads the XML of an OpenDocument text or spreadsheet, whose cells hold their values as they are displayed.

use roxmltree::{Document, Node};

use super::appearance::Appearance;
use super::open_document_styles::{Styles, page_background};
use super::{Failure, attribute, columns, xml_parts};
use crate::colour::Colour;
use crate::hidden;

/// These are not shown, or are filled in only when the document is printed.
const SKIPPED: [&str; 7] =
    ["tracked-changes", "annotation", "styles", "automatic-styles", "binary-data", "sheet-name", "page-number"];
const DRAWINGS: [&str; 10] =
    ["frame", "custom-shape", "rect", "ellipse", "circle", "polygon", "path", "caption", "header", "footer"];
/// Text in a drawing may stand on a picture or on a fill, and does not take the size of the paragraph that anchors it.
const IN_DRAWING: Appearance =
    Appearance { is_hidden: None, points: Some(12.0), colour: None, background: Some(Colour::Unknown) };
/// A longer value is written once, however many columns repeat it.
const MAX_REPEATED_BYTES: usize = 100;

/// What an element takes from those around it.
#[derive(Default, Clone, Copy)]
struct Context<'a> {
    is_in_cell: bool,
    /// An element around it is hidden, and is marked as a whole.
    is_marked: bool,
    appearance: Appearance,
    columns: &'a [Columns],
    /// What the row or the column says of a cell that has no style.
    cell_default: Appearance,
    is_in_hidden_column: bool,
}

/// Neighbouring columns of a table that have the same settings.
struct Columns {
    /// The position after the last of them.
    end: usize,
    is_hidden: bool,
    cell_default: Appearance,
}

struct Renderer<'a> {
    styles: Styles<'a>,
    text: &'a mut String,
}

pub fn text(bytes: &[u8]) -> Result<String, Failure> {
    // The headers and footers are in `styles.xml`.
    let (content, shared) = (xml_parts(bytes, "content.xml")?, xml_parts(bytes, "styles.xml")?);
    let content = content.first().map(|xml| Document::parse(xml)).transpose()?;
    let shared = shared.first().map(|xml| Document::parse(xml)).transpose()?;
    let page = Appearance {
        background: shared.as_ref().and_then(|shared| page_background(shared.root_element())),
        ..Appearance::default()
    };
    let mut text = String::new();
    for part in content.iter().chain(&shared).map(Document::root_element) {
        let styles = Styles::of(part, shared.as_ref().map(Document::root_element));
        Renderer { styles, text: &mut text }.element(part, Context { appearance: page, ..Context::default() });
    }
    Ok(text)
}

impl Renderer<'_> {
    fn element(&mut self, node: Node, outer: Context) {
        let name = node.tag_name().name();
        if attribute(node, "display") == Some("false") || SKIPPED.contains(&name) {
            return;
        }
        let is_cell = name.ends_with("table-cell");
        let own = self.appearance(node, outer);
        let is_hidden = is_hidden(node)
            || (is_cell && outer.is_in_hidden_column)
            || (name == "table" && own.is_hidden == Some(true));
        let context = Context {
            is_in_cell: outer.is_in_cell || is_cell,
            is_marked: outer.is_marked || is_hidden,
            appearance: own.or(outer.appearance),
            ..outer
        };

        let start = self.text.len();
        match name {
            _ if node.is_text() => self.write(node.text().unwrap_or_default(), context),
            _ if is_cell => self.cell(node, context),
            "table" => self.table(node, context),
            "table-row" => self.row(node, context),
            _ => node.children().for_each(|child| self.element(child, context)),
        }
        if is_hidden && !outer.is_marked {
            let lines = self.text.split_off(start);
            self.text.push_str(&lines.split('\n').map(hidden::marked).collect::<Vec<_>>().join("\n"));
        }
        self.end(node, start, outer.is_in_cell);
    }

    /// Writes what separates an element, which began at `start`, from the next.
    fn end(&mut self, node: Node, start: usize, is_in_cell: bool) {
        let text = &mut *self.text;
        match node.tag_name().name() {
            "table-cell" | "covered-table-cell" => {
                text.push('\t');
                if text.len() - start <= MAX_REPEATED_BYTES {
                    let copies = columns(node, "number-columns-repeated").unwrap_or(1).saturating_sub(1);
                    text.push_str(&text[start..].repeat(copies));
                }
            }
            "tab" => text.push('\t'),
            "s" => text.push(' '),
            "p" | "h" | "line-break" if is_in_cell => text.push(' '),
            "p" | "h" | "line-break" => text.push('\n'),
            "table-row" => {
                text.truncate(start + text[start..].trim_end().len());
                text.extend((text.len() > start).then_some('\n'));
            }
            _ => {}
        }
    }

    fn table(&mut self, table: Node, context: Context) {
        let mut columns = Vec::new();
        self.add_columns(table, &mut columns);
        table.children().for_each(|child| self.element(child, Context { columns: &columns, ..context }));
    }

    fn add_columns(&self, group: Node, columns: &mut Vec<Columns>) {
        for child in group.children() {
            match child.tag_name().name() {
                "table-column" => columns.push(Columns {
                    end: columns.last().map_or(0, |last| last.end).saturating_add(repeats(child)),
                    is_hidden: is_hidden(child),
                    cell_default: self.styles.appearance("table-cell", attribute(child, "default-cell-style-name")),
                }),
                "table-columns" | "table-header-columns" | "table-column-group" => self.add_columns(child, columns),
                _ => {}
            }
        }
    }

    fn row(&mut self, row: Node, context: Context) {
        let of_row = attribute(row, "default-cell-style-name");
        let of_row = of_row.map(|name| self.styles.appearance("table-cell", Some(name)));
        let column_at = |position| context.columns.get(context.columns.partition_point(|each| each.end <= position));
        let mut position = 0_usize;
        for cell in row.children().filter(Node::is_element) {
            let cell_default = of_row.or(column_at(position).map(|column| column.cell_default)).unwrap_or_default();
            // A repeated or merged cell that begins in a hidden column still shows in its other ones.
            let width = repeats(cell).max(columns(cell, "number-columns-spanned").unwrap_or(1)).max(1);
            let is_in_hidden_column = [position, position.saturating_add(width - 1)]
                .into_iter()
                .all(|end| column_at(end).is_some_and(|column| column.is_hidden));
            self.element(cell, Context { cell_default, is_in_hidden_column, ..context });
            position = position.saturating_add(repeats(cell));
        }
    }

    fn cell(&mut self, cell: Node, context: Context) {
        let start = self.text.len();
        match attribute(cell, "date-value") {
            Some(date) => self.write(date.trim_end_matches("T00:00:00"), context),
            None => cell.children().for_each(|child| self.element(child, context)),
        }
        if self.text.len() == start {
            let formula = attribute(cell, "formula").map(|formula| formula.trim_start_matches("of:"));
            self.write(attribute(cell, "value").or(formula).unwrap_or_default(), context);
        }
    }

    fn write(&mut self, text: &str, context: Context) {
        if context.appearance.is_invisible() && !context.is_marked {
            self.text.push_str(&hidden::marked(text));
        } else {
            self.text.push_str(text);
        }
    }

    /// What an element's own style says.
    fn appearance(&self, node: Node, outer: Context) -> Appearance {
        let style = attribute(node, "style-name");
        match node.tag_name().name() {
            "table-cell" if style.is_none() => outer.cell_default,
            "p" | "h" => self.styles.appearance("paragraph", style),
            "span" | "a" => self.styles.appearance("text", style),
            family @ ("table" | "table-row" | "table-cell" | "section") => self.styles.appearance(family, style),
            name if DRAWINGS.contains(&name) => IN_DRAWING,
            _ => Appearance::default(),
        }
    }
}

/// Whether an element is hidden whatever its style is. A cell that a merged one covers keeps its value.
fn is_hidden(node: Node) -> bool {
    let is_switched_off = |node: Node| attribute(node, "is-hidden") == Some("true");
    match node.tag_name().name() {
        "covered-table-cell" => true,
        "table-row" | "table-column" => attribute(node, "visibility").is_some_and(|shown| shown != "visible"),
        "p" | "h" => node.children().any(|child| child.has_tag_name("hidden-paragraph") && is_switched_off(child)),
        _ => is_switched_off(node) || attribute(node, "display") == Some("none"),
    }
}

fn repeats(node: Node) -> usize {
    attribute(node, "number-columns-repeated").and_then(|count| count.parse().ok()).unwrap_or(1)
}
