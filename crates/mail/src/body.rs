//! Extracts a message's own text, as opposed to its attachments.

use std::collections::HashSet;

use despacho_documents::{decode_html, decode_text};

use crate::part::{Leaf, Part};

/// A message's own text, as a list of passages.
#[derive(Debug, Default)]
pub struct Body {
    pub passages: Vec<Passage>,
}

/// One stretch of a message's text, as plain text, as HTML or as both.
#[derive(Debug, Default)]
pub struct Passage {
    pub plain: Option<String>,
    pub html: Option<String>,
}

impl Body {
    pub(crate) fn of(root: &Part) -> Self {
        let mut body = Self::default();
        body.collect(root);
        body
    }

    pub fn plain(&self) -> Option<String> {
        joined(self.passages.iter().filter_map(|passage| passage.plain.clone()))
    }

    pub fn html(&self) -> Option<String> {
        joined(self.passages.iter().filter_map(|passage| passage.html.clone()))
    }

    fn collect(&mut self, part: &Part) {
        if let Part::Multipart { are_alternatives: false, children } = part {
            return children.iter().for_each(|child| self.collect(child));
        }
        let leaves = part.leaves();
        let text_of = |media_type: &str| {
            let matching = leaves.iter().filter(|leaf| leaf.media_type == media_type && leaf.is_message_text());
            joined(matching.map(|leaf| text(leaf)))
        };
        let passage = Passage { plain: text_of("text/plain"), html: text_of("text/html") };
        if passage.plain.is_some() || passage.html.is_some() {
            self.passages.push(passage);
        }
    }
}

impl Passage {
    /// What a reader should get, given the HTML form as text: the plain form, and the other if it says more.
    pub fn readable(&self, html_as_text: Option<&str>) -> String {
        let plain = self.plain.as_deref().unwrap_or_default().trim();
        match html_as_text.map(str::trim) {
            Some(rendered) if plain.is_empty() => rendered.to_owned(),
            Some(rendered) if says_more(rendered, plain) => format!("{plain}\n\n[HTML version]\n{rendered}"),
            _ => plain.to_owned(),
        }
    }
}

/// Whether the HTML form has a figure or a link that the plain form lacks, or many words: over a fifth, or over 200.
fn says_more(rendered: &str, plain: &str) -> bool {
    let known: HashSet<&str> = words(plain).collect();
    let new: Vec<&str> = words(rendered).filter(|word| !known.contains(word)).collect();
    let is_footnote_number = |word: &str| rendered.contains(&format!("\n[{word}]: "));
    let is_figure_or_link =
        |word: &str| word.contains("://") || word.contains(|character: char| character.is_ascii_digit());
    new.len() * 5 > words(rendered).count()
        || new.len() > 200
        || new.iter().any(|word| is_figure_or_link(word) && !is_footnote_number(word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|character: char| character.is_whitespace() || "[]<>".contains(character));
    pieces.map(|word| word.trim_matches(|character: char| !character.is_alphanumeric())).filter(|word| !word.is_empty())
}

fn text(leaf: &Leaf) -> String {
    let decode = if leaf.media_type == "text/html" { decode_html } else { decode_text };
    decode(&leaf.encoding.decode(leaf.encoded), leaf.charset.as_deref())
}

fn joined(texts: impl Iterator<Item = String>) -> Option<String> {
    texts.reduce(|all, next| all + "\n" + &next)
}
