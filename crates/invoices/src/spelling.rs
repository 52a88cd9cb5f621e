//! Reduces names and numbers to what stays the same however they are spelt.

/// Legal forms, without their dots and spaces.
const LEGAL_FORMS: &str = "ab ag aps as asbl bhd bv bvba cia co company corp corporation cv cvba eg ei eireli ek epp \
    eu eurl ev gbr gesmbh ggmbh gmbh inc incorporated kft kg kgaa lda limitada limited llc llp lp ltd ltda ltee mbb mbh me mei nv \
    og ohg oy partg plc pllc pte pty pvt sa sab sadecv sagl sapi sarl sas sasu sau sc sca scarl scs sdederl sderldecv se \
    selarl sl slp slu snc spa sprl spzoo srl srls sro ug haftungsbeschrankt unipessoal vof vzw";
/// Words that join two legal forms, as in "GmbH & Co. KG" or "S.A. de C.V.".
const JOINING_WORDS: [&str; 4] = ["and", "und", "de", "e"];
/// No legal form is written in more words than this.
const MAX_FORM_WORDS: usize = 7;

/// The words of a text in lower-case ASCII, with one space between them.
pub fn plain_words(text: &str) -> String {
    let words = text.split(|character: char| !is_in_word(character)).map(plain);
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The letters and digits of a text, in lower-case ASCII.
pub fn plain(text: &str) -> String {
    let ascii = text.chars().filter(|character| character.is_alphanumeric()).filter_map(deunicode::deunicode_char);
    ascii.flat_map(str::chars).filter(char::is_ascii_alphanumeric).map(|each| each.to_ascii_lowercase()).collect()
}

/// An accent that is stored apart from its letter belongs to the word too.
pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || ('\u{300}'..='\u{36f}').contains(&character)
}

/// A company's name without case, accents, punctuation and legal form.
pub fn name_key(name: &str) -> String {
    let words = plain_words(name);
    let words: Vec<&str> = words.split(' ').collect();
    without_legal_form(&words).concat()
}

/// The words of a name before its legal form, or after it where that comes first.
pub fn without_legal_form<'a>(mut words: &'a [&'a str]) -> &'a [&'a str] {
    while let Some(start) = (words.len().saturating_sub(MAX_FORM_WORDS).max(1)..words.len())
        .find(|&start| is_legal_form(&words[start..].concat()))
    {
        words = &words[..start];
        if let [rest @ .., last] = words
            && !rest.is_empty()
            && JOINING_WORDS.contains(last)
        {
            words = rest;
        }
    }
    match words {
        ["sarl" | "sas" | "sasu" | "eurl" | "bv" | "nv", rest @ ..] if !rest.is_empty() => rest,
        _ => words,
    }
}

pub fn is_legal_form(word: &str) -> bool {
    LEGAL_FORMS.split_ascii_whitespace().any(|form| form == word)
}

/// An invoice's number without case, spaces, punctuation and leading zeros, also where those follow its letters.
pub fn number_key(number: &str) -> String {
    let mut key = String::new();
    for character in plain(number).chars() {
        if character != '0' || key.ends_with(|last: char| last.is_ascii_digit()) {
            key.push(character);
        }
    }
    key
}

/// A tax id without the country before it, which invoices print or leave out as they please.
pub fn tax_id_key(tax_id: &str) -> String {
    let plain = plain(tax_id);
    let has_country = plain.len() >= 10 && country_of(&plain).is_some();
    if has_country { plain[2..].to_owned() } else { plain }
}

/// The country with which a VAT number or an IBAN begins, in capitals.
pub fn country_of(id: &str) -> Option<String> {
    const COUNTRIES: &str = "AD AE AT BE BG BR CH CY CZ DE DK EE EL ES FI FR GB GR HR HU IE IL IS IT LI LT LU LV MC MT \
        NL NO PL PT RO SA SE SI SK SM TR XI";
    let country = id.get(..2)?.to_ascii_uppercase();
    // A Mexican RFC begins with three or four letters of a name.
    let letters = id.chars().take_while(char::is_ascii_alphabetic).count();
    let is_prefix = letters == 2 || ["AT", "CH", "ES", "FR"].contains(&country.as_str());
    (is_prefix && COUNTRIES.split_ascii_whitespace().any(|each| each == country)).then_some(country)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_have_one_key() {
        for (a, b) in [
            ("Nordwind GmbH & Co. KG", "NORDWIND"),
            ("Açúcar Ltda. - ME", "Acu\u{301}car"),
            ("Papelera del Sur, S.A. de C.V.", "PAPELERA DEL SUR SA DE CV"),
            ("SARL Au bon moulin", "Au Bon Moulin S.à r.l."),
        ] {
            assert_eq!(name_key(a), name_key(b));
        }
        assert_ne!(name_key("Nordwind Papier GmbH"), name_key("Nordwind GmbH"));
        assert_eq!(name_key("SAS"), "sas");
    }

    #[test]
    fn only_leading_zeros_are_dropped_from_a_number() {
        assert_eq!(number_key("000.001.687"), number_key("1687"));
        assert_eq!(number_key("RE-0042"), number_key("re 42"));
        assert_ne!(number_key("1002"), number_key("12"));
    }
}
