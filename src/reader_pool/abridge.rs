//! A text that is too long loses its middle, since an invoice has its parties at the start and its total at the end.

use std::borrow::Cow;

const GAP: &str = "\n[cut short: text is left out here]\n";

/// Keeps at most `room` of its bytes, a quarter of them from the end.
pub fn abridge(text: &str, room: usize) -> Cow<'_, str> {
    if text.len() <= room {
        return text.into();
    }
    let (head, tail) = (text.floor_char_boundary(room - room / 4), text.ceil_char_boundary(text.len() - room / 4));
    [&text[..head], GAP, &text[tail..]].concat().into()
}
