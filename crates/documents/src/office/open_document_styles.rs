//! The styles of an OpenDocument file, as far as they tell whether its text can be seen.

use std::collections::HashMap;

use roxmltree::Node;

use super::appearance::Appearance;
use super::attribute;
use crate::colour::Colour;

/// Parent styles may form a circle.
const MAX_PARENTS: usize = 16;

/// The `style` elements, by family and name.
pub struct Styles<'a>(HashMap<(&'a str, &'a str), Style<'a>>);

struct Style<'a> {
    parent: Option<&'a str>,
    appearance: Appearance,
}

impl<'a> Styles<'a> {
    /// The named styles of `styles.xml` serve every part, and a part's automatic styles only that part.
    pub fn of(part: Node<'a, '_>, shared: Option<Node<'a, '_>>) -> Self {
        let named = shared.into_iter().flat_map(|shared| listed_in(shared, "styles"));
        Self(named.chain(listed_in(part, "automatic-styles")).collect())
    }

    pub fn appearance(&self, family: &'a str, name: Option<&'a str>) -> Appearance {
        let style = |name: Option<&'a str>| self.0.get(&(family, name?));
        let lineage = std::iter::successors(style(name), |own| style(own.parent)).take(MAX_PARENTS);
        lineage.fold(Appearance::default(), |own, parent| own.or(parent.appearance))
    }
}

fn listed_in<'a>(part: Node<'a, '_>, list: &str) -> Vec<((&'a str, &'a str), Style<'a>)> {
    let entry = |node| {
        let style = Style { parent: attribute(node, "parent-style-name"), appearance: stated(node) };
        Some(((attribute(node, "family")?, attribute(node, "name")?), style))
    };
    part.children()
        .filter(|child| child.has_tag_name(list))
        .flat_map(|list| list.children())
        .filter_map(entry)
        .collect()
}

fn stated(style: Node) -> Appearance {
    let property = |name| style.children().find_map(|properties| attribute(properties, name));
    // The window's colour is black or white, whichever can be read on the background.
    let is_automatic = property("use-window-font-color") == Some("true");
    Appearance {
        is_hidden: property("display").map(|display| display != "true"),
        points: property("font-size").and_then(|size| size.strip_suffix("pt")?.parse().ok()),
        colour: if is_automatic { Some(Colour::Unknown) } else { property("color").map(Colour::parse) },
        background: background(style),
    }
}

/// The colour of the pages, if a layout gives them one.
pub fn page_background(shared: Node) -> Option<Colour> {
    shared.descendants().filter(|node| node.has_tag_name("page-layout")).find_map(background)
}

/// A style lists its properties from the cell or the paragraph inwards, so the last fill lies on top.
fn background(style: Node) -> Option<Colour> {
    let fill = |properties| match attribute(properties, "fill") {
        None | Some("none" | "solid") => attribute(properties, "background-color").map(Colour::parse),
        Some(_) => Some(Colour::Unknown),
    };
    style.children().filter_map(fill).rfind(|fill| *fill != Colour::Transparent)
}
