//! Checks that the payment details are printed, in the invoice or in a part of it.

use std::sync::{Arc, LazyLock};

use regex::Regex;

use super::Checker;
use crate::invoice::without_punctuation;
use crate::payment::check_digits::is_valid_iban;
use crate::text::{Match, Place, Text};
use crate::{Cause, Field, Finding};

/// An account may be printed as a bank's code, a branch and a number, each of at least this many characters.
const MIN_PART_LENGTH: usize = 3;
const MAX_PARTS: usize = 3;
const MAX_ACCOUNT_LENGTH: usize = 40;

impl Checker<'_> {
    pub(super) fn payment(&mut self, texts: &[Arc<Text>]) {
        let payment = &self.invoice.payment;
        let values = [
            (Field::Iban, &payment.iban),
            (Field::Boleto, &payment.boleto),
            (Field::Pix, &payment.pix),
            (Field::Account, &payment.account),
        ];
        for (field, value) in values {
            let Some(value) = value else { continue };
            let find = |text: &Arc<Text>| Some(text.evidence(field, &find_payment_detail(text, field, value)?));
            if let Some(evidence) = texts.iter().find_map(find) {
                self.report.evidence.push(evidence);
                continue;
            }
            let other_iban =
                |text: &Arc<Text>| Some(text.evidence(field, &[printed_ibans(text).into_iter().next()?.1]));
            let instead = texts.iter().filter(|_| field == Field::Iban).find_map(other_iban);
            self.report.findings.push(Finding { instead, ..Cause::NotPrinted.at(field) });
        }
    }
}

pub fn find_payment_detail(text: &Text, field: Field, value: &str) -> Option<Match> {
    match field {
        Field::Iban if is_valid_iban(value) => text.find_checked_id(value).into_iter().next(),
        Field::Account => find_in_parts(text, value, MAX_PARTS),
        _ => text.find_id(value).into_iter().next(),
    }
}

/// The place of the account, or of its last part if it is printed in several.
fn find_in_parts(text: &Text, account: &str, max_parts: usize) -> Option<Match> {
    let whole = text.find_id(account).into_iter().next();
    if whole.is_some() || max_parts == 1 || account.len() > MAX_ACCOUNT_LENGTH {
        return whole;
    }
    let mut splits =
        (MIN_PART_LENGTH..=account.len().saturating_sub(MIN_PART_LENGTH)).filter_map(|at| account.split_at_checked(at));
    splits.find_map(|(first, rest)| text.find_id(first).first().and_then(|_| find_in_parts(text, rest, max_parts - 1)))
}

/// The IBANs of a text that are valid or that follow the word, without their spaces.
pub fn printed_ibans(text: &Text) -> Vec<(String, Place)> {
    static IBAN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u:\b)[A-Z]{2} ?[0-9]{2}(?:[ -]?[A-Z0-9]){11,30}(?-u:\b)").expect("the pattern is valid")
    });
    let mut ibans = Vec::new();
    for (cell, own) in text.cells().iter().enumerate() {
        for found in IBAN.find_iter(&own.text) {
            // What follows an IBAN may look like a part of it, as "BIC" does.
            let ends = found.as_str().rmatch_indices(' ').map(|(at, _)| at);
            let valid = [found.len()]
                .into_iter()
                .chain(ends)
                .find(|&end| is_valid_iban(&without_punctuation(&found.as_str()[..end])));
            let before = text
                .grid
                .left_of(cell)
                .filter(|_| found.start() == 0)
                .map_or(&own.text[..found.start()], |left| &text.cells()[left].text);
            let is_named = before.trim_end_matches([' ', ':']).ends_with("IBAN");
            if let Some(length) = valid.or(is_named.then_some(found.len())) {
                let place = Place { cell, range: found.start()..found.start() + length };
                ibans.push((without_punctuation(text.at(&place)), place));
            }
        }
    }
    ibans
}
