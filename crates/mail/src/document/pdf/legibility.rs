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
        if strange * 3 > all || accented * 2 > all || has_no_words { Self::Doubtful } else { Self::Good }
    }
}

fn is_jumble(word: &str) -> bool {
    let longest_consonants = word.split(|letter| "aeiouyAEIOUY".contains(letter)).map(str::len).max().unwrap_or(0);
    let case_changes =
        word.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
    longest_consonants >= word.len().min(5) || case_changes.count() * 6 > word.len()
}
