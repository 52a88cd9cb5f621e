//! Decodes the text and finds the addresses in a header's value.
//!
//! `mailparse` has both, but takes quadratic time over a line of unclosed encoded words, and gives up on a whole list
//! for one sloppy entry.

use std::sync::LazyLock;

use regex::Regex;

use crate::TransferEncoding;
use despacho_documents::decode_as_is;

const ENCODED_WORD: &str = r"=\?([^?\s*]+)(?:\*[A-Za-z-]+)?\?([bBqQ])\?([^?]*)\?=";

/// Decodes RFC 2047 words. Neighbours are joined as bytes first, since mailers cut them in the middle of a character.
pub(crate) fn decode_words(value: &str) -> String {
    static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(ENCODED_WORD).expect("the pattern is valid"));
    let mut text = String::new();
    let mut done = 0;
    let mut charset = "";
    let mut bytes = Vec::new();
    for word in WORD.captures_iter(value) {
        let (_, [own_charset, encoding, payload]) = word.extract();
        let between = &value[done..word.get_match().start()];
        let follows_a_word = done > 0 && between.trim().is_empty();
        // Each word in a charset with shift states must start from the initial one.
        if !follows_a_word || !own_charset.eq_ignore_ascii_case(charset) || charset.contains("2022") {
            text.push_str(&decode_as_is(&std::mem::take(&mut bytes), Some(charset)));
        }
        if !follows_a_word {
            text.push_str(between);
        }
        bytes.extend(match encoding {
            "b" | "B" => TransferEncoding::Base64.decode(payload.as_bytes()),
            _ => TransferEncoding::QuotedPrintable.decode(payload.replace(['_', ' '], "=20").as_bytes()),
        });
        charset = own_charset;
        done = word.get_match().end();
    }
    text + &decode_as_is(&bytes, Some(charset)) + &value[done..]
}

/// Finds the addresses in a list. Each entry gives what stands in angle brackets or, failing that, what has an `@`
/// outside names and comments.
pub(crate) fn addresses(value: &str) -> Vec<&str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = format!(r#"{ENCODED_WORD}|"(?:[^"\\]|\\.)*"?|\([^()]*\)|<[^<>]*>|[,;]|[^\s"<>(),;:]+"#);
        Regex::new(&pattern).expect("the pattern is valid")
    });
    let tokens: Vec<&str> = TOKEN.find_iter(value).map(|token| token.as_str()).collect();
    let mut found = Vec::new();
    for entry in tokens.split(|&token| token == "," || token == ";") {
        let before = found.len();
        found.extend(entry.iter().filter_map(|token| Some(token.strip_prefix('<')?.strip_suffix('>')?.trim())));
        if found.len() == before {
            found.extend(entry.iter().filter(|token| !token.starts_with(['"', '(']) && !token.starts_with("=?")));
        }
    }
    found.retain(|address| address.contains('@'));
    found
}
