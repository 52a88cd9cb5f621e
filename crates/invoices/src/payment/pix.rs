//! A Pix code: numbered fields with their lengths, which end in a checksum.

use crc::{CRC_16_IBM_3740, Crc};
use rust_decimal::Decimal;

use crate::spelling::plain;
use crate::text::Text;

const START: &str = "000201";
const DOMAIN: &str = "br.gov.bcb.pix";
/// A code is printed on at most this many lines.
const MAX_LINES: usize = 8;

/// Each code in a text whose checksum is right.
pub fn find(text: &Text) -> Vec<String> {
    let starts = text.cells().iter().enumerate().filter_map(|(index, cell)| Some((index, cell.text.find(START)?)));
    let code_from = |(first, at): (usize, usize)| {
        let cells = std::iter::successors(Some(first), |&cell| text.grid.below(cell, 1.5)).take(MAX_LINES);
        // A line may end at a space of the code, which is then not printed.
        let mut spellings = vec![String::new()];
        for cell in cells {
            let line = &text.cells()[cell].text[if cell == first { at } else { 0 }..];
            let joints: &[&str] = if cell == first { &[""] } else { &["", " "] };
            spellings = spellings
                .iter()
                .flat_map(|before| joints.iter().map(move |joint| [before, *joint, line].concat()))
                .collect();
            if let Some(code) = spellings.iter().find_map(|spelling| whole_code(spelling)) {
                return Some(code.to_owned());
            }
        }
        None
    };
    starts.filter_map(code_from).collect()
}

/// The code with which a text begins.
fn whole_code(text: &str) -> Option<&str> {
    let end = fields(text).find(|field| field.number == "63")?.end;
    let (content, checksum) = text[..end].split_at_checked(end.checked_sub(4)?)?;
    let is_intact =
        u16::from_str_radix(checksum, 16).ok()? == Crc::<u16>::new(&CRC_16_IBM_3740).checksum(content.as_bytes());
    (is_intact && content.to_ascii_lowercase().contains(DOMAIN)).then(|| &text[..end])
}

pub fn is_damaged_code(pix: &str) -> bool {
    pix.starts_with(START) && pix.to_ascii_lowercase().contains(DOMAIN) && whole_code(pix).is_none()
}

pub fn amount(code: &str) -> Option<Decimal> {
    value(whole_code(code)?, "54")?.parse().ok().filter(|amount: &Decimal| !amount.is_zero())
}

/// Who a key or a code pays: the key, or for a code that only links to its charge, the bank's host and the payee's name.
pub fn payee(pix: &str) -> String {
    let of_code = |code| {
        let account =
            fields(code).map(|field| field.value).find(|value| value.to_ascii_lowercase().contains(DOMAIN))?;
        let linked = || Some(format!("{} {}", value(account, "25")?.split('/').next()?, value(code, "59")?));
        value(account, "01").map(str::to_owned).or_else(linked)
    };
    let payee = whole_code(pix).and_then(of_code).unwrap_or_else(|| pix.to_owned());
    if payee.contains(char::is_alphabetic) { payee.to_lowercase() } else { plain(&payee) }
}

/// One field of a code.
struct Field<'a> {
    number: &'a str,
    value: &'a str,
    /// Where it ends in the code.
    end: usize,
}

fn fields(code: &str) -> impl Iterator<Item = Field<'_>> {
    let field_at = move |start: usize| {
        let length: usize = code.get(start + 2..start + 4)?.parse().ok()?;
        let rest = &code[start + 4..];
        let bytes = rest.char_indices().map(|(at, _)| at).chain([rest.len()]).nth(length)?;
        Some(Field { number: code.get(start..start + 2)?, value: &rest[..bytes], end: start + 4 + bytes })
    };
    std::iter::successors(field_at(0), move |last| field_at(last.end))
}

fn value<'a>(code: &'a str, number: &str) -> Option<&'a str> {
    fields(code).find(|field| field.number == number).map(|field| field.value)
}
