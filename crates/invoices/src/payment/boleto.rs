//! A boleto's line: 47 digits from a bank, or 48 from a utility or a tax office.

use std::cell::LazyCell;
use std::sync::LazyLock;

use jiff::civil::{Date, date};
use regex::Regex;
use rust_decimal::Decimal;

use super::check_digits::{modulo_10, modulo_11};
use crate::text::Text;

/// The due date is a count of days from this one. After 9999 the count starts again at 1000.
const FIRST_DAY: Date = date(1997, 10, 7);
const DAYS_IN_CYCLE: i32 = 9000;

/// What a valid line encodes.
pub struct Boleto {
    /// `None` if the payer chooses it.
    pub amount: Option<Decimal>,
    due_day: Option<i32>,
}

impl Boleto {
    /// `None` unless all of its check digits are right.
    pub fn read(line: &str) -> Option<Self> {
        let digits = Some(line.as_bytes()).filter(|digits| digits.iter().all(u8::is_ascii_digit))?;
        let ends_in_check_digit =
            |field: &[u8], rule: fn(&[u8]) -> u8| rule(&field[..field.len() - 1]) == field[field.len() - 1] - b'0';
        let cents = |digits: &str| digits.parse().ok().filter(|&cents| cents > 0).map(|cents| Decimal::new(cents, 2));
        match digits {
            [b'8', _, kind @ b'6'..=b'9', ..] if digits.len() == 48 => {
                let rule: fn(&[u8]) -> u8 = if *kind <= b'7' { modulo_10 } else { |digits| modulo_11(digits, 2..=9) };
                let barcode: String = (0..4).map(|block| &line[12 * block..12 * block + 11]).collect();
                let checked = [&barcode[..3], &barcode[4..], &barcode[3..4]].concat();
                let is_valid =
                    digits.chunks(12).chain([checked.as_bytes()]).all(|field| ends_in_check_digit(field, rule));
                is_valid
                    .then(|| Self { amount: cents(&barcode[4..15]).filter(|_| b"68".contains(kind)), due_day: None })
            }
            _ if digits.len() == 47 => {
                let barcode = [&line[..4], &line[33..], &line[4..9], &line[10..20], &line[21..31]].concat();
                let is_valid =
                    [0..10, 10..21, 21..32].into_iter().all(|field| ends_in_check_digit(&digits[field], modulo_10))
                        && modulo_11(barcode.as_bytes(), 2..=9).max(1) == digits[32] - b'0';
                is_valid.then(|| Self {
                    amount: cents(&line[37..]),
                    due_day: line[33..37].parse().ok().filter(|&day| day >= 1000),
                })
            }
            _ => None,
        }
    }

    pub fn is_due_on(&self, date: Date) -> bool {
        self.due_day.is_none_or(|day| ((date - FIRST_DAY).get_days() - day) % DAYS_IN_CYCLE == 0)
    }
}

/// The digits that name the bank or the utility.
pub fn issuer(line: &str) -> String {
    if line.len() == 48 {
        line.chars().take(2).chain(line.chars().skip(16).take(4)).collect()
    } else {
        line.chars().take(3).collect()
    }
}

/// The digits of each line in a text. One that is not grouped like a line counts only if it is valid.
pub fn find(text: &Text) -> Vec<String> {
    static LINE: LazyLock<Regex> = LazyLock::new(|| {
        let bank = r"[0-9]{5}\.?[0-9]{5} ?[0-9]{5}\.?[0-9]{6} ?[0-9]{5}\.?[0-9]{6} ?[0-9] ?[0-9]{14}";
        let utility = r"8[0-9]{10}[- ]?[0-9](?: ?[0-9]{11}[- ]?[0-9]){3}";
        Regex::new(&format!(r"(?-u:\b)(?:{utility}|{bank})(?-u:\b)")).expect("the pattern is valid")
    });
    let is_named = LazyCell::new(|| text.words().any(|word| ["boleto", "digitavel"].contains(&word)));
    let mut lines = Vec::new();
    for row in text.rows() {
        for printed in LINE.find_iter(&row).map(|found| found.as_str()) {
            let digits: String = printed.chars().filter(char::is_ascii_digit).collect();
            if printed.contains(['.', '-']) || Boleto::read(&digits).is_some() || *is_named {
                lines.push(digits);
            }
        }
    }
    lines
}
