//! Reads the XML of an OpenDocument text or spreadsheet, whose cells hold their values as they are displayed.

use roxmltree::Node;

use super::{attribute, columns};

/// The headers and footers are in `styles.xml`.
pub const PARTS: [&str; 2] = ["content.xml", "styles.xml"];
/// These are not shown, or are filled in only when the document is printed.
const SKIPPED: [&str; 7] =
    ["tracked-changes", "annotation", "styles", "automatic-styles", "binary-data", "sheet-name", "page-number"];
/// A longer value is written once, however many columns repeat it.
const MAX_REPEATED_BYTES: usize = 100;

pub fn collect_text(node: Node, is_in_cell: bool, text: &mut String) {
    let name = node.tag_name().name();
    let is_hidden = attribute(node, "display") == Some("false");
    if is_hidden || SKIPPED.contains(&name) {
        return;
    }
    let start = text.len();
    let is_cell = name.ends_with("table-cell");
    match attribute(node, "date-value").filter(|_| is_cell) {
        Some(date) => text.push_str(date.trim_end_matches("T00:00:00")),
        None => node.children().for_each(|child| collect_text(child, is_in_cell || is_cell, text)),
    }
    match name {
        _ if node.is_text() => text.push_str(node.text().unwrap_or_default()),
        _ if is_cell => {
            if text.len() == start {
                let formula = attribute(node, "formula").map(|formula| formula.trim_start_matches("of:"));
                text.extend(attribute(node, "value").or(formula));
            }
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
