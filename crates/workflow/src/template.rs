//! Text with `${{…}}` placeholders in it.

use crate::Unsent;
use crate::expression::Visible;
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
    pub fn parse(text: &str, visible: Visible) -> Self {
        let mut parts = Vec::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once(OPEN) {
            if !before.is_empty() {
                parts.push(Part::Text(before.to_owned()));
            }
            let (end, close) = if visible.is_pinned && after.trim_start().starts_with('=') {
                (after.len(), outside_braces_and_quotes(after).find(|&at| after[at..].starts_with(CLOSE)))
            } else {
                // A second opening ends this placeholder too, so that it cannot swallow the next one.
                let end = after.find(OPEN).unwrap_or(after.len());
                (end, after[..end].find(CLOSE))
            };
            let (part, length) = match close {
                Some(close) => {
                    let placeholder = Placeholder::parse(after[..close].trim(), visible);
                    (placeholder.map_or_else(Part::Malformed, Part::Placeholder), close + CLOSE.len())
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

    /// A URL as it is written, up to its path.
    pub fn written_origin(&self) -> String {
        let written = self.0.iter().map(|part| match part {
            Part::Text(text) => text.as_str(),
            Part::Placeholder(placeholder) => &placeholder.text,
            Part::Malformed(_) => "",
        });
        let written = written.collect::<String>().replacen("://", ":", 1);
        written.split(['/', '?']).next().unwrap_or_default().to_ascii_lowercase()
    }
}

/// The byte offsets of an expression's characters that stand outside its own braces and quotes.
pub(crate) fn outside_braces_and_quotes(text: &str) -> impl Iterator<Item = usize> {
    let mut depth = 0_usize;
    let mut quote = None;
    text.char_indices().filter_map(move |(at, character)| {
        let is_outside = depth == 0 && quote.is_none();
        match (quote, character) {
            (Some(opening), _) if opening == character => quote = None,
            (None, '\'' | '"' | '`') => quote = Some(character),
            (None, '{') => depth += 1,
            (None, '}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_outside.then_some(at)
    })
}
