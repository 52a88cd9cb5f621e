//! Writes MIME for what did not arrive as Internet mail. The same input always gives the same bytes, so that a second
//! copy is known as a duplicate.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// This many bytes make a line of 76 characters.
const BYTES_PER_LINE: usize = 57;
/// This many bytes make an encoded word within its limit of 75 characters.
const BYTES_PER_WORD: usize = 45;

/// A header line whose value has a syntax of its own.
pub fn header(name: &str, value: &str) -> String {
    format!("{name}: {}\r\n", value.replace(char::is_control, " ").trim())
}

/// Any text, in a form that a subject or a display name can have.
pub fn encoded_words(mut text: &str) -> String {
    let mut words = Vec::new();
    while !text.is_empty() {
        let word;
        (word, text) = text.split_at(text.floor_char_boundary(BYTES_PER_WORD));
        words.push(format!("=?utf-8?B?{}?=", BASE64_STANDARD.encode(word)));
    }
    words.join(" ")
}

pub fn disposition(kind: &str, filename: Option<&str>) -> String {
    let name = filename.map(|name| format!("; filename*=utf-8''{}", utf8_percent_encode(name, NON_ALPHANUMERIC)));
    header("Content-Disposition", &[kind, &name.unwrap_or_default()].concat())
}

/// A part that holds the bytes as base64. `headers` are whole lines.
pub fn part(headers: &str, content_type: &str, bytes: &[u8]) -> String {
    let mut part =
        [headers, &header("Content-Type", content_type), "Content-Transfer-Encoding: base64\r\n\r\n"].concat();
    for line in bytes.chunks(BYTES_PER_LINE) {
        BASE64_STANDARD.encode_string(line, &mut part);
        part.push_str("\r\n");
    }
    part
}

/// `depth` has to differ from that of each multipart within the parts.
pub fn multipart(subtype: &str, depth: usize, parts: &[String]) -> String {
    let boundary = format!("=_{subtype}_{depth}");
    let mut whole = format!("Content-Type: multipart/{subtype}; boundary=\"{boundary}\"\r\n\r\n");
    parts.iter().for_each(|part| whole.extend(["--", &boundary, "\r\n", part, "\r\n"]));
    whole + "--" + &boundary + "--\r\n"
}
