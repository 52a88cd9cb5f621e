//! Runs Tesseract on a picture, and parses the words that it finds.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use hayro::kurbo::Rect;
use image::GrayImage;
use serde::{Deserialize, Serialize};
use whatlang::{Detector, Lang, Script};

use super::OcrError;

/// The mode in which it reads rows across the whole picture. Its own search for columns drops cells of tables.
const ROWS: &str = "6";
/// The level of a word in Tesseract's table of results.
const WORD_LEVEL: &str = "5";

/// An installed Tesseract, and the languages that it is to read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tesseract {
    pub program: PathBuf,
    /// The folder of its language files, unless that is its default.
    pub data: Option<PathBuf>,
    /// Never empty. A page is read in the first, and then in the one that it turns out to be in.
    pub languages: Vec<String>,
}

/// A word that was recognised.
#[derive(Debug, Clone)]
pub struct Word {
    pub text: String,
    /// In pixels.
    pub place: Rect,
    /// From 0 to 100.
    pub confidence: f64,
    /// The numbers of its block, its paragraph and its line.
    pub line: [u32; 3],
}

impl Tesseract {
    /// The same with only its first language. Each further one adds a fifth to the time.
    pub(super) fn with_first_language(&self) -> Self {
        Self { languages: self.languages.iter().take(1).cloned().collect(), ..self.clone() }
    }

    /// The same with only the language that the text seems to be in.
    pub(super) fn with_language_of(&self, text: &str) -> Self {
        let known = self.languages.iter().filter_map(Lang::from_code).collect();
        let language = Detector::with_allowlist(known).detect_lang(text).map(|language| language.code().to_owned());
        // The detector passes over the list for a script that only one language has.
        match language.filter(|language| self.languages.contains(language)) {
            Some(language) => Self { languages: vec![language], ..self.clone() },
            None => self.with_first_language(),
        }
    }

    /// The same with its first language, and the one of the others that the text is most like.
    pub(super) fn with_second_language_for(&self, text: &str) -> Self {
        let mut chosen = self.with_first_language();
        let others = Self { languages: self.languages.iter().skip(1).cloned().collect(), ..self.clone() };
        chosen.languages.extend(others.with_language_of(text).languages);
        chosen
    }

    /// Whether its languages may be written in different scripts.
    pub(super) fn has_several_scripts(&self) -> bool {
        let is_latin = |name: &String| Lang::from_code(name).is_some_and(|each| Script::Latin.langs().contains(&each));
        self.languages.len() > 1 && !self.languages.iter().all(is_latin)
    }

    /// Tesseract gets only pixels that were decoded here, and never a sender's bytes.
    pub(super) fn read(&self, picture: &GrayImage) -> Result<Vec<Word>, OcrError> {
        let failed = |error: io::Error| OcrError::Tesseract(error.to_string());
        let mut command = Command::new(&self.program);
        command.args(["stdin", "stdout", "--dpi", "300", "--psm", ROWS, "-l", &self.languages.join("+")]);
        // Light text has been made dark already, so Tesseract need not try each doubtful line both ways.
        command.args(["-c", "tessedit_create_tsv=1", "-c", "tessedit_do_invert=0"]);
        // Its threads cost more than they gain.
        command.env("OMP_THREAD_LIMIT", "1").envs(self.data.iter().map(|folder| ("TESSDATA_PREFIX", folder)));
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().map_err(failed)?;
        let mut input = child.stdin.take().expect("the input is piped");
        let output = std::thread::scope(|scope| {
            // If the write fails, the exit status says why.
            scope.spawn(move || {
                writeln!(input, "P5 {} {} 255", picture.width(), picture.height())?;
                input.write_all(picture)
            });
            child.wait_with_output().map_err(failed)
        })?;
        let table = String::from_utf8_lossy(&output.stdout);
        if !output.status.success() || !table.starts_with("level\t") {
            let said = String::from_utf8_lossy(&output.stderr);
            let last_words = said.lines().last().map(|line| format!(": {line}")).unwrap_or_default();
            return Err(OcrError::Tesseract(format!("it ended without a result ({}){last_words}", output.status)));
        }
        Ok(table.lines().filter_map(parse_word).collect())
    }
}

/// Tesseract's mean confidence in the words' characters.
pub fn confidence<'a>(words: impl IntoIterator<Item = &'a Word>) -> f64 {
    let (mut sum, mut characters) = (0.0, 0.0);
    for word in words {
        let length = word.text.chars().count() as f64;
        sum += word.confidence * length;
        characters += length;
    }
    sum / f64::max(characters, 1.0)
}

fn parse_word(row: &str) -> Option<Word> {
    let fields: Vec<&str> = row.splitn(12, '\t').collect();
    let [WORD_LEVEL, _, block, paragraph, line, _, left, top, width, height, confidence, text] = fields[..] else {
        return None;
    };
    let pixels = |field: &str| field.parse::<u32>().ok().map(f64::from);
    let word = Word {
        text: text.trim().to_owned(),
        place: Rect::from_origin_size((pixels(left)?, pixels(top)?), (pixels(width)?, pixels(height)?)),
        confidence: confidence.parse().ok()?,
        line: [block.parse().ok()?, paragraph.parse().ok()?, line.parse().ok()?],
    };
    (!word.text.is_empty()).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reading(languages: &str) -> Tesseract {
        Tesseract { program: PathBuf::new(), data: None, languages: languages.split('+').map(str::to_owned).collect() }
    }

    #[test]
    fn a_second_language_is_the_one_most_like_the_text() {
        let german = "Bitte zahlen Sie den Betrag der Rechnung innerhalb von zwei Wochen";
        assert_eq!(reading("eng+fra+deu+spa").with_second_language_for(german), reading("eng+deu"));
        assert_eq!(reading("eng+fra").with_second_language_for(""), reading("eng+fra"));
        assert_eq!(reading("eng").with_second_language_for(german), reading("eng"));
    }

    #[test]
    fn only_a_language_that_is_not_known_as_latin_makes_several_scripts() {
        for (languages, expected) in
            [("eng+deu+fra+por+spa+ita+nld", false), ("ell", false), ("eng+ell", true), ("eng+chi_sim", true)]
        {
            assert_eq!(reading(languages).has_several_scripts(), expected, "{languages}");
        }
    }
}
