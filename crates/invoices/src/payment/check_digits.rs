//! The check digits of IBANs and of Brazil's ids.

use std::ops::RangeInclusive;

use iban::{Iban, ParseIbanError};

pub fn is_valid_iban(iban: &str) -> bool {
    // A country may have joined since the library's list was made.
    matches!(iban.parse::<Iban>(), Ok(_) | Err(ParseIbanError::UnknownCountry(_)))
}

/// `None` unless the id has the form of a CNPJ, which may have letters, or of a CPF.
pub fn is_valid_cnpj_or_cpf(id: &str) -> Option<bool> {
    let id = id.as_bytes();
    let weights = match id.len() {
        14 if id.iter().all(u8::is_ascii_alphanumeric) && id[12..].iter().all(u8::is_ascii_digit) => 2..=9,
        11 if id.iter().all(u8::is_ascii_digit) => 2..=11,
        _ => return None,
    };
    let is_right = |position: usize| modulo_11(&id[..position], weights.clone()) == id[position] - b'0';
    Some(is_right(id.len() - 2) && is_right(id.len() - 1) && id.iter().any(|&each| each != id[0]))
}

pub fn is_valid_access_key(key: &str) -> bool {
    let key = key.as_bytes();
    key.len() == 44 && key.iter().all(u8::is_ascii_alphanumeric) && modulo_11(&key[..43], 2..=9) == key[43] - b'0'
}

/// The weights repeat from the right. A letter counts as its ASCII code less that of zero.
pub fn modulo_11(characters: &[u8], weights: RangeInclusive<u32>) -> u8 {
    let sum: u32 =
        characters.iter().rev().zip(weights.cycle()).map(|(each, weight)| u32::from(each - b'0') * weight).sum();
    if sum % 11 < 2 { 0 } else { 11 - (sum % 11) as u8 }
}

pub fn modulo_10(digits: &[u8]) -> u8 {
    let products =
        digits.iter().rev().zip([2, 1].into_iter().cycle()).map(|(digit, weight)| u32::from(digit - b'0') * weight);
    ((10 - products.map(|product| product / 10 + product % 10).sum::<u32>() % 10) % 10) as u8
}
