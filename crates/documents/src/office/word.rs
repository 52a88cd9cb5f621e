//! Reads the XML of a Word document.

use roxmltree::Node;

use super::{attribute, columns};

/// The headers and footers are read too, since the supplier's name and bank account often stand there.
pub const PARTS: [&str; 4] = ["word/header", "word/document", "word/footnotes", "word/footer"];

pub fn collect_text(node: Node, is_in_cell: bool, text: &mut String) {
    let name = node.tag_name().name();
    // These elements are skipped: deleted or moved text, a second form of the same drawing, and a paragraph's tab
    // stops.
    if matches!(name, "del" | "moveFrom" | "Fallback" | "pPr") {
        return;
    }
    let is_raised = property(node, "rPr", "vertAlign").is_some_and(|align| attribute(align, "val") != Some("baseline"));
    if is_raised && text.ends_with(char::is_numeric) {
        text.push(' ');
    }
    let count = |properties, name| property(node, properties, name).and_then(|found| columns(found, "val"));
    text.push_str(&"\t".repeat(count("trPr", "gridBefore").unwrap_or(0)));
    node.children().for_each(|child| collect_text(child, is_in_cell || name == "tc", text));
    match name {
        "t" => text.push_str(node.text().unwrap_or_default()),
        "noBreakHyphen" => text.push('-'),
        "tab" => text.push('\t'),
        "tc" => text.push_str(&"\t".repeat(count("tcPr", "gridSpan").unwrap_or(1).max(1))),
        "p" | "br" | "cr" if is_in_cell => text.push(' '),
        "p" | "br" | "cr" | "tr" => text.push('\n'),
        _ => {}
    }
}

fn property<'a, 'input>(node: Node<'a, 'input>, properties: &str, name: &str) -> Option<Node<'a, 'input>> {
    let properties = node.children().find(|child| child.has_tag_name(properties))?;
    properties.children().find(|child| child.has_tag_name(name))
}
