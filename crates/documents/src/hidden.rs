//! Marks the text of a document that a person does not see. A model is shown it as such, and it proves nothing.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

/// Brackets in the text are replaced, so that it cannot end its own mark.
pub(crate) fn marked(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    if words.is_empty() {
        return text.to_owned();
    }
    format!(" [hidden: {}] ", words.join(" ").replace('[', "(").replace(']', ")"))
}

/// Leaves out what is marked as hidden.
pub fn without_hidden_text(text: &str) -> Cow<'_, str> {
    static MARKED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\[hidden: [^\]]*\]?").expect("the pattern is valid"));
    MARKED.replace_all(text, "")
}
