//! Splits an mbox file into its messages.

use std::sync::LazyLock;

use regex::bytes::Regex;

/// Matches a postmark, the `From ` line that begins a message in an mbox. A weekday and a time, or nothing, must
/// follow the `From`, because not every program escapes the body lines that begin with that word.
static POSTMARK: LazyLock<Regex> = LazyLock::new(|| {
    let date = r".*\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +(?:\w{3} +\d|\d+ \w{3}).*\d:\d\d";
    Regex::new(&format!(r"(?-u)^(?:\xef\xbb\xbf)?From (?:{date}|[- ]*\r?\n)")).expect("the pattern is valid")
});

pub fn is_postmark(line: &[u8]) -> bool {
    POSTMARK.is_match(line)
}

/// A parser that finds the boundaries between an mbox's messages and unescapes `>From ` lines.
///
/// It takes the file in pieces that each end at a line feed, unless the line is too long for one piece.
#[derive(Default)]
pub struct Splitter {
    is_within_line: bool,
    /// A blank line belongs to the message only if no postmark follows it.
    held_back: &'static [u8],
}

impl Splitter {
    /// Returns the bytes that the piece adds to the current message, or `None` if the piece begins the next message.
    pub fn content<'a>(&mut self, piece: &'a [u8]) -> Option<[&'a [u8]; 2]> {
        let before = std::mem::take(&mut self.held_back);
        if std::mem::replace(&mut self.is_within_line, !piece.ends_with(b"\n")) {
            return Some([before, piece]);
        }
        if let Some(blank) = [b"\n".as_slice(), b"\r\n"].into_iter().find(|&blank| piece == blank) {
            self.held_back = blank;
            return Some([before, b""]);
        }
        let quotes = piece.iter().take_while(|&&byte| byte == b'>').count();
        let is_escaped = quotes > 0 && piece[quotes..].starts_with(b"From ");
        (!is_postmark(piece)).then_some([before, &piece[usize::from(is_escaped)..]])
    }
}
