//! Looks up what the words of a label mean.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;

use super::currencies;
use crate::spelling::plain_words;

/// What a word in a label stands for. `vocabulary.txt` has the words for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Term {
    Invoice,
    CreditNote,
    Correction,
    NoInvoice,
    Document,
    Number,
    Reference,
    Your,
    Earlier,
    Order,
    Delivery,
    Period,
    Customer,
    Addressee,
    Seller,
    Bank,
    OtherRecord,
    Date,
    Dated,
    Issue,
    Due,
    Total,
    Amount,
    Gross,
    Net,
    Tax,
    Including,
    Excluding,
    Contained,
    Paid,
    Discount,
    Conditional,
    Withheld,
    Surcharge,
    Rounding,
    OtherFigure,
    LineHeading,
    Filler,
}

/// A few words that may say what a value is.
#[derive(Debug, Clone, Default)]
pub struct Label {
    /// The words without accents, capitals, figures and currencies.
    pub text: String,
    /// One bit for each term.
    terms: u64,
    /// How many of its words of two letters or more are in no term.
    pub unknown_words: usize,
}

/// The words of `vocabulary.txt`, ready to be searched for.
struct Vocabulary {
    words: AhoCorasick,
    /// The term of each of the words.
    terms: Vec<Term>,
}

/// Fewer single letters in a row may be words or initials.
const MIN_SPACED_LETTERS: usize = 5;

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let (mut words, mut terms) = (Vec::new(), Vec::new());
    let mut term = Term::Filler;
    for line in include_str!("vocabulary.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(name) = line.strip_prefix('[') {
            term = name.trim_end_matches(']').parse().expect("the vocabulary is tested");
            continue;
        }
        for word in line.split(", ") {
            words.push(format!(" {word} ").replace(" *", "").replace("* ", ""));
            terms.push(term);
        }
    }
    Vocabulary { words: AhoCorasick::new(words).expect("the vocabulary is small"), terms }
});

impl Label {
    pub fn of(text: &str) -> Self {
        let words = without_letter_spacing(plain_words(&without_dots(&text.replace(['#', '№'], " no "))));
        let is_word = |word: &&str| !word.contains(|each: char| each.is_ascii_digit()) && !currencies::is_name(word);
        let text = words.split(' ').filter(is_word).collect::<Vec<_>>().join(" ");
        let padded = format!(" {text} ");
        let found: Vec<(Range<usize>, Term)> = VOCABULARY
            .words
            .find_overlapping_iter(&padded)
            .map(|word| (without_spaces(&padded, word.range()), VOCABULARY.terms[word.pattern()]))
            .collect();
        let is_overruled = |own: &Range<usize>| {
            found.iter().any(|(other, _)| other != own && other.start <= own.start && own.end <= other.end)
        };
        let terms = found.iter().filter(|(range, _)| !is_overruled(range)).fold(0, |all, (_, term)| all | term.bit());
        let spaces: Vec<usize> = padded.match_indices(' ').map(|(at, _)| at).collect();
        let is_unknown = |word: &&[usize]| {
            word[1] > word[0] + 2 && !found.iter().any(|(range, _)| range.start < word[1] && range.end > word[0])
        };
        Self { unknown_words: spaces.windows(2).filter(is_unknown).count(), text, terms }
    }

    pub fn has(&self, term: Term) -> bool {
        self.terms & term.bit() != 0
    }

    pub fn has_any(&self, terms: &[Term]) -> bool {
        terms.iter().any(|&term| self.has(term))
    }

    /// Whether all of its words are of these terms, or add nothing.
    pub fn has_only(&self, terms: &[Term]) -> bool {
        let allowed = terms.iter().fold(Term::Filler.bit() | Term::Dated.bit(), |all, term| all | term.bit());
        self.unknown_words == 0 && self.terms & !allowed == 0
    }

    pub fn says_nothing(&self) -> bool {
        self.has_only(&[])
    }
}

impl Term {
    fn bit(self) -> u64 {
        1 << self as u8
    }
}

/// Writes an abbreviation such as "V.A.T." as one word.
fn without_dots(text: &str) -> String {
    let pieces: Vec<&str> = text.split('.').collect();
    let is_one_letter =
        |edge: &mut dyn Iterator<Item = char>| edge.take(2).take_while(|each| each.is_alphabetic()).count() == 1;
    let mut joined = pieces[0].to_owned();
    for [before, after] in pieces.array_windows() {
        joined.extend((!is_one_letter(&mut before.chars().rev()) || !is_one_letter(&mut after.chars())).then_some('.'));
        joined.push_str(after);
    }
    joined
}

/// Writes a heading such as "I N V O I C E" as one word.
fn without_letter_spacing(words: String) -> String {
    let letters = words.split(' ').take_while(|word| word.len() == 1 && word.starts_with(char::is_alphabetic)).count();
    if letters < MIN_SPACED_LETTERS { words } else { words.replacen(' ', "", letters - 1) }
}

fn without_spaces(text: &str, range: Range<usize>) -> Range<usize> {
    let found = &text[range.clone()];
    range.start + usize::from(found.starts_with(' '))..range.end - usize::from(found.ends_with(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compound_has_the_terms_of_its_parts_and_a_phrase_overrules_its_words() {
        let compound = Label::of("Rechnungsnummer:");
        assert!(compound.has(Term::Invoice) && compound.has_only(&[Term::Invoice, Term::Number]));
        assert!(Label::of("Tax Invoice #").has_only(&[Term::Invoice, Term::Number]));
        assert!(Label::of("Zwischensumme (EUR)").has_only(&[Term::Net]));
        assert_eq!(Label::of("Total of 3 blue widgets").unknown_words, 2);
    }
}
