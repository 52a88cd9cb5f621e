//! Reads the XML of a Word document.

use roxmltree::{Document, Node};

use super::{Failure, attribute, columns, xml_parts};
use crate::hidden;

/// The headers and footers are read too, since the supplier's name and bank account often stand there.
const PARTS: [&str; 4] = ["word/header", "word/document", "word/footnotes", "word/footer"];
const MIN_HALF_POINTS: u32 = 6;
/// A run, a link around it, its paragraph, and what holds that.
const MAX_ANCESTORS: usize = 4;

pub fn text(bytes: &[u8]) -> Result<String, Failure> {
    let mut text = String::new();
    for prefix in PARTS {
        for xml in xml_parts(bytes, prefix)? {
            collect_text(Document::parse(&xml)?.root(), false, &mut text);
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
    let is_raised = property(node, "rPr", "vertAlign").is_some_and(|align| attribute(align, "val") != Some("baseline"));
    if is_raised && text.ends_with(char::is_numeric) {
        text.push(' ');
    }
    let count = |properties, name| property(node, properties, name).and_then(|found| columns(found, "val"));
    text.push_str(&"\t".repeat(count("trPr", "gridBefore").unwrap_or(0)));
    node.children().for_each(|child| collect_text(child, is_in_cell || name == "tc", text));
    match name {
        "t" if node.parent().is_some_and(is_hidden) => text.push_str(&hidden::marked(node.text().unwrap_or_default())),
        "t" => text.push_str(node.text().unwrap_or_default()),
        "noBreakHyphen" => text.push('-'),
        "tab" => text.push('\t'),
        "tc" => text.push_str(&"\t".repeat(count("tcPr", "gridSpan").unwrap_or(1).max(1))),
        "p" | "br" | "cr" if is_in_cell => text.push(' '),
        "p" | "br" | "cr" | "tr" => text.push('\n'),
        _ => {}
    }
}

/// Whether a run's own properties hide it, make it tiny, or make it white outside any table, shape or shading.
fn is_hidden(run: Node) -> bool {
    let value = |name| property(run, "rPr", name).map(|found| attribute(found, "val").unwrap_or("true"));
    let may_have_background = |outer: Node| {
        matches!(outer.tag_name().name(), "tc" | "txbxContent" | "hdr" | "ftr")
            || ["rPr", "pPr"].iter().any(|properties| property(outer, properties, "shd").is_some())
    };
    value("vanish").is_some_and(|is_on| !["false", "0"].contains(&is_on))
        || value("sz").and_then(|size| size.parse().ok()).is_some_and(|size: u32| size < MIN_HALF_POINTS)
        || (value("color").is_some_and(|colour| colour.eq_ignore_ascii_case("ffffff"))
            && !run.ancestors().take(MAX_ANCESTORS).any(may_have_background))
}

fn property<'a, 'input>(node: Node<'a, 'input>, properties: &str, name: &str) -> Option<Node<'a, 'input>> {
    // Properties come first, so the other children are not searched.
    let properties = node.children().filter(Node::is_element).take(2).find(|child| child.has_tag_name(properties))?;
    properties.children().find(|child| child.has_tag_name(name))
}
