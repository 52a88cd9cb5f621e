//! Undoes one kind of escaping at a time, remembering where each byte came from.
//!
//! Escapes are undone instead of predicted, because no two libraries escape the same characters.

use std::ops::Range;
use std::sync::LazyLock;

use percent_encoding::percent_decode;
use regex::bytes::Regex;

/// A function that turns one escape sequence into the bytes that it stands for.
type Decode = fn(&[u8]) -> Option<Vec<u8>>;

static KINDS: LazyLock<[(Regex, Decode); 5]> = LazyLock::new(|| {
    let kinds: [(&str, Decode); 5] = [
        ("%[[:xdigit:]]{2}", percent),
        (r#"\\(?:u[dD][89abAB][[:xdigit:]]{2}\\u[[:xdigit:]]{4}|u[[:xdigit:]]{4}|["\\/bfnrt])"#, json),
        (r"\\x[[:xdigit:]]{2}", hex_byte),
        ("&(?:[A-Za-z]{2,8}|#[0-9]{1,7}|#[xX][[:xdigit:]]{1,6});", xml),
        (r"[A-Za-z0-9+/]{60}\r?\n", base64_line_end),
    ];
    kinds.map(|(pattern, decode)| (Regex::new(pattern).expect("the pattern is valid"), decode))
});

/// A text with one kind of escape undone, which can map its positions back to the source.
pub(super) struct Unescaped {
    pub text: Vec<u8>,
    edits: Vec<Edit>,
}

/// One decoded escape sequence, as its range in the source and its range in the result.
struct Edit {
    source: Range<usize>,
    result: Range<usize>,
}

/// Yields one unescaped text for each kind of escape that occurs in the source.
pub(super) fn undo_each(source: &[u8]) -> impl Iterator<Item = Unescaped> {
    // Most texts are short and plain, and starting five searches costs more than looking at each byte.
    let may_have_escapes = source.iter().any(|byte| b"%\\&\n".contains(byte));
    may_have_escapes.then(|| KINDS.iter()).into_iter().flatten().filter_map(move |(pattern, decode)| {
        let mut text = Vec::new();
        let mut edits = Vec::new();
        let mut done = 0;
        for escape in pattern.find_iter(source) {
            let Some(decoded) = decode(escape.as_bytes()) else { continue };
            text.extend_from_slice(&source[done..escape.start()]);
            edits.push(Edit { source: escape.range(), result: text.len()..text.len() + decoded.len() });
            text.extend(decoded);
            done = escape.end();
        }
        (!edits.is_empty()).then(|| {
            text.extend_from_slice(&source[done..]);
            Unescaped { text, edits }
        })
    })
}

impl Unescaped {
    pub fn source_of(&self, span: Range<usize>) -> Range<usize> {
        self.source_of_byte(span.start).start..self.source_of_byte(span.end - 1).end
    }

    fn source_of_byte(&self, at: usize) -> Range<usize> {
        let earlier = &self.edits[..self.edits.partition_point(|edit| edit.result.start <= at)];
        let start = match earlier.last() {
            Some(edit) if at < edit.result.end => return edit.source.clone(),
            Some(edit) => edit.source.end + (at - edit.result.end),
            None => at,
        };
        start..start + 1
    }
}

fn percent(escape: &[u8]) -> Option<Vec<u8>> {
    Some(percent_decode(escape).collect())
}

fn json(escape: &[u8]) -> Option<Vec<u8>> {
    serde_json::from_slice(&[b"\"", escape, b"\""].concat()).ok().map(String::into_bytes)
}

fn hex_byte(escape: &[u8]) -> Option<Vec<u8>> {
    hex::decode(&escape[2..]).ok()
}

fn xml(escape: &[u8]) -> Option<Vec<u8>> {
    let character = match str::from_utf8(&escape[1..escape.len() - 1]).ok()? {
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "apos" => '\'',
        // HTML's other names are nearly all of characters outside ASCII, which a secret's fragments do not tell apart.
        name if !name.starts_with('#') => char::REPLACEMENT_CHARACTER,
        number => char::from_u32(match number[1..].strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => number[1..].parse().ok()?,
        })?,
    };
    Some(character.to_string().into_bytes())
}

fn base64_line_end(line: &[u8]) -> Option<Vec<u8>> {
    Some(line.trim_ascii_end().to_vec())
}
