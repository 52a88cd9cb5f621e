//! Text with `${{…}}` placeholders in it.

use crate::Unsent;
use crate::reference::Placeholder;

const OPEN: &str = "${{";
const CLOSE: &str = "}}";

/// A text that has been split into literal parts and `${{…}}` placeholders.
#[derive(Debug, Clone)]
pub(crate) struct Template(Vec<Part>);

/// One piece of a [`Template`]: literal text or a placeholder.
#[derive(Debug, Clone)]
pub(crate) enum Part {
    Text(String),
    Placeholder(Placeholder),
    /// A placeholder that does not parse. It fails only its own step, when that is reached, and not the workflow.
    Malformed(Unsent),
}

impl Template {
    pub fn parse(text: &str) -> Self {
        let mut parts = Vec::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once(OPEN) {
            if !before.is_empty() {
                parts.push(Part::Text(before.to_owned()));
            }
            // A second opening ends this placeholder too, so that it cannot swallow the next one.
            let end = after.find(OPEN).unwrap_or(after.len());
            let (part, length) = match after[..end].split_once(CLOSE) {
                Some((inside, _)) => {
                    let part = Placeholder::parse(inside.trim()).map_or_else(Part::Malformed, Part::Placeholder);
                    (part, inside.len() + CLOSE.len())
                }
                None => (Part::Malformed(Unsent::Unclosed), end),
            };
            parts.push(part);
            rest = &after[length..];
        }
        if !rest.is_empty() {
            parts.push(Part::Text(rest.to_owned()));
        }
        Self(parts)
    }

    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    pub fn placeholders(&self) -> impl Iterator<Item = &Placeholder> {
        self.0.iter().filter_map(|part| match part {
            Part::Placeholder(placeholder) => Some(placeholder),
            _ => None,
        })
    }

    /// The placeholder, if the template consists of nothing else.
    pub fn whole(&self) -> Option<&Placeholder> {
        match self.parts() {
            [Part::Placeholder(placeholder)] => Some(placeholder),
            _ => None,
        }
    }
}
