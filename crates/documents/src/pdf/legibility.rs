//! Estimates whether a text layer says what its page shows. It does not if its fonts are not mapped to Unicode.

const PUNCTUATION: &str = ",:;/()[]'\"%&@#+$€£¥°–’“”«»，。：、（）";
/// The characters of ruled lines and dot leaders, which say nothing about legibility.
const FILLERS: &str = ".-_=*|·—…•";
const MIN_WORDS: usize = 8;

/// How likely a page's text layer is to be real text and not garbled glyphs.
pub enum Legibility {
    Good,
    /// The letters form no words, but they may still be codes that matter.
    Doubtful,
    Noise,
}

impl Legibility {
    pub fn of(text: &str) -> Self {
        let is_filler = |character: char| FILLERS.contains(character) || ('\u{2500}'..='\u{259f}').contains(&character);
        let significant = || text.chars().filter(|&character| !character.is_whitespace() && !is_filler(character));
        let count = |holds: fn(char) -> bool| significant().filter(|&character| holds(character)).count();
        let (all, alphanumeric) = (significant().count(), count(char::is_alphanumeric));
        let strange = all - alphanumeric - count(|character| PUNCTUATION.contains(character));
        if alphanumeric * 4 < all {
            return Self::Noise;
        }
        let accented = count(|character| ('\u{a1}'..='\u{24f}').contains(&character));
        let words = || text.split(|character: char| !character.is_ascii_alphabetic()).filter(|word| word.len() >= 4);
        let has_no_words =
            words().count() >= MIN_WORDS && words().filter(|word| is_jumble(word)).count() * 2 > words().count();
        let has_gaps = text.split_whitespace().any(is_garbled_figure);
        if strange * 3 > all || accented * 2 > all || has_no_words || has_gaps { Self::Doubtful } else { Self::Good }
    }
}

/// Whether a glyph without a meaning stands where a digit would: after a digit or a decimal mark, and before another
/// character of a figure. An icon or a currency sign stands at a figure's edge.
fn is_garbled_figure(word: &str) -> bool {
    let is_unmapped = |character| matches!(character, char::REPLACEMENT_CHARACTER | '\u{e000}'..='\u{f8ff}');
    let is_in_figure = |character: char| character.is_ascii_digit() || ".,".contains(character);
    let characters: Vec<char> = word.chars().collect();
    characters.windows(3).any(|three| {
        is_in_figure(three[0]) && is_unmapped(three[1]) && (is_in_figure(three[2]) || is_unmapped(three[2]))
    })
}

fn is_jumble(word: &str) -> bool {
    let longest_consonants = word.split(|letter| "aeiouyAEIOUY".contains(letter)).map(str::len).max().unwrap_or(0);
    let case_changes =
        word.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
    longest_consonants >= word.len().min(5) || case_changes.count() * 6 > word.len()
}
