//! Shortens a text by cutting out its middle, since an invoice has its parties at the start and its total at the end.

use std::borrow::Cow;

const GAP: &str = "\n[cut short: text is left out here]\n";

/// Keeps at most `max_bytes` of the text, a quarter of them from the end.
pub fn abridge(text: &str, max_bytes: usize) -> Cow<'_, str> {
    if text.len() <= max_bytes {
        return text.into();
    }
    let (head, tail) =
        (text.floor_char_boundary(max_bytes - max_bytes / 4), text.ceil_char_boundary(text.len() - max_bytes / 4));
    [&text[..head], GAP, &text[tail..]].concat().into()
}
