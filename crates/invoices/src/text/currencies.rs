//! The codes, signs and names by which documents show a currency.

use std::sync::LazyLock;

use regex::Regex;

use super::Text;

/// The codes that are recognised anywhere. Others, such as ALL or TOP, may as well be words.
const CODES: &str = "AED ARS AUD BGN BRL CAD CHF CLP CNY COP CZK DKK EUR GBP HKD HUF IDR ILS INR ISK JPY KRW MXN MYR \
    NOK NZD PLN RON SAR SEK SGD THB TWD UAH USD UYU ZAR";
/// Each sign or name with the currencies that it may stand for, the most usual one first.
const SIGNS: [(&str, &[&str]); 31] = [
    ("€", &["EUR"]),
    ("euro", &["EUR"]),
    ("euros", &["EUR"]),
    ("£", &["GBP"]),
    ("r$", &["BRL"]),
    ("reais", &["BRL"]),
    ("us$", &["USD"]),
    ("u$s", &["USD"]),
    ("ca$", &["CAD"]),
    ("c$", &["CAD"]),
    ("au$", &["AUD"]),
    ("a$", &["AUD"]),
    ("nz$", &["NZD"]),
    ("mx$", &["MXN"]),
    ("hk$", &["HKD"]),
    ("s$", &["SGD"]),
    ("$", &["USD", "CAD", "AUD", "NZD", "MXN", "SGD", "HKD", "ARS", "CLP", "COP", "UYU", "TWD"]),
    ("m.n.", &["MXN"]),
    ("pesos", &["MXN", "ARS", "CLP", "COP", "UYU", "PHP"]),
    ("₹", &["INR"]),
    ("rs", &["INR", "PKR", "LKR"]),
    ("rupees", &["INR", "PKR", "LKR"]),
    ("¥", &["JPY", "CNY"]),
    ("円", &["JPY"]),
    ("fr.", &["CHF"]),
    ("kr", &["SEK", "NOK", "DKK", "ISK"]),
    ("zł", &["PLN"]),
    ("kč", &["CZK"]),
    ("₪", &["ILS"]),
    ("₺", &["TRY"]),
    ("₩", &["KRW"]),
];
/// Signs that are also abbreviations of other things, and count only beside an amount.
const DOUBTFUL_SIGNS: [&str; 5] = ["rs", "fr.", "kr", "pesos", "m.n."];

/// A currency as a document shows it.
#[derive(Debug, Clone, PartialEq)]
pub struct CurrencyMark {
    /// The codes that it may stand for, the most usual one first.
    pub codes: Vec<&'static str>,
    pub is_doubtful: bool,
}

impl CurrencyMark {
    pub fn only_code(&self) -> Option<&'static str> {
        if let [code] = self.codes[..] { Some(code) } else { None }
    }
}

static MARK: LazyLock<Regex> = LazyLock::new(|| {
    let signs = SIGNS.map(|(sign, _)| regex::escape(sign));
    let mut alternatives: Vec<&str> = CODES.split_ascii_whitespace().chain(signs.iter().map(String::as_str)).collect();
    alternatives.sort_by_key(|each| std::cmp::Reverse(each.len()));
    Regex::new(&format!("(?i){}", alternatives.join("|"))).expect("the pattern is valid")
});

/// Each mark in a text, with its place.
pub fn marks(text: &str) -> impl Iterator<Item = (std::ops::Range<usize>, CurrencyMark)> {
    MARK.find_iter(text).filter_map(move |found| {
        let (before, mut own, after) = (&text[..found.start()], found.as_str(), &text[found.end()..]);
        if before.ends_with(char::is_alphabetic) && own.starts_with(char::is_alphabetic) {
            // The letters before a dollar sign belong to another word.
            own = own.ends_with('$').then_some("$")?;
        }
        if after.starts_with(char::is_alphabetic) && own.ends_with(char::is_alphabetic) {
            return None;
        }
        let lower = own.to_lowercase();
        let mark = match SIGNS.iter().find(|(sign, _)| *sign == lower) {
            Some((sign, codes)) => CurrencyMark { codes: codes.to_vec(), is_doubtful: DOUBTFUL_SIGNS.contains(sign) },
            None => {
                let code = CODES.split_ascii_whitespace().find(|code| code.eq_ignore_ascii_case(own))?;
                CurrencyMark { codes: vec![code], is_doubtful: code != own }
            }
        };
        Some((found.end() - own.len()..found.end(), mark))
    })
}

/// Whether a word in lower case is a currency's code or name, or the letters of its sign.
pub fn is_name(word: &str) -> bool {
    ["r", "us", "fr", "zl", "kc"].contains(&word)
        || SIGNS.iter().any(|(sign, _)| *sign == word)
        || (word.len() == 3 && CODES.split_ascii_whitespace().any(|code| code.eq_ignore_ascii_case(word)))
}

/// The currency of the one country whose invoices name such a tax or such an id.
pub fn by_names_of_ids(text: &Text) -> Option<&'static str> {
    const NAMES: [(&str, &[&str]); 9] = [
        ("BRL", &["cnpj"]),
        ("INR", &["gstin", "ifsc"]),
        ("AUD", &["abn", "bsb"]),
        ("NZD", &["nzbn"]),
        ("CAD", &["hst", "qst", "tvq"]),
        ("MXN", &["rfc", "cfdi", "clabe"]),
        ("SGD", &["uen"]),
        ("ARS", &["cuit"]),
        ("EUR", &["siret", "steuernummer", "nif", "kvk", "partita iva"]),
    ];
    // "ABN AMRO" is a Dutch bank.
    let is_named = |name: &&str| text.find(name).len() > text.find(&format!("{name} amro")).len();
    NAMES.into_iter().find(|(_, names)| names.iter().any(is_named)).map(|(code, _)| code)
}

pub fn of_country(country: &str) -> Option<&'static str> {
    const EURO: &str = "AD AT BE BG CY DE EE EL ES FI FR GR HR IE IT LT LU LV MC MT NL PT SI SK SM";
    Some(match country {
        "AE" => "AED",
        "BR" => "BRL",
        "CH" | "LI" => "CHF",
        "CZ" => "CZK",
        "DK" => "DKK",
        "GB" | "XI" => "GBP",
        "HU" => "HUF",
        "IL" => "ILS",
        "IS" => "ISK",
        "NO" => "NOK",
        "PL" => "PLN",
        "RO" => "RON",
        "SA" => "SAR",
        "SE" => "SEK",
        "TR" => "TRY",
        _ => return EURO.split(' ').any(|each| each == country).then_some("EUR"),
    })
}
