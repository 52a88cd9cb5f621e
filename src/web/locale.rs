//! Translates texts and formats numbers and dates. Pages are written in English, and `locales/` has the translations.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::LazyLock;

use crate::model::Timestamp;

/// The translations of one language, keyed by the English text.
type Catalogue = HashMap<String, String>;

/// A language in which the back office can be shown.
#[derive(Clone, Copy, Default, PartialEq, strum::EnumString, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Language {
    #[default]
    En,
    Pt,
    Es,
}

impl Language {
    /// The user's chosen language, or else the first supported one in `Accept-Language`, which browsers sort by
    /// preference.
    pub fn choose(chosen: Option<&str>, accepted: &str) -> Self {
        let accepted = accepted.split(',').filter_map(|range| range.trim().split(['-', ';']).next());
        chosen.into_iter().chain(accepted).find_map(|code| code.parse().ok()).unwrap_or_default()
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Pt => "Português",
            Self::Es => "Español",
        }
    }

    pub fn group_separator(self) -> char {
        if self == Self::En { ',' } else { '.' }
    }

    fn decimal_mark(self) -> char {
        if self == Self::En { '.' } else { ',' }
    }

    fn catalogue(self) -> Option<&'static Catalogue> {
        fn read(text: &str) -> Catalogue {
            serde_json::from_str(text).expect("the catalogues are tested")
        }
        static PT: LazyLock<Catalogue> = LazyLock::new(|| read(include_str!("locales/pt.json")));
        static ES: LazyLock<Catalogue> = LazyLock::new(|| read(include_str!("locales/es.json")));
        match self {
            Self::En => None,
            Self::Pt => Some(&PT),
            Self::Es => Some(&ES),
        }
    }
}

tokio::task_local! {
    static LANGUAGE: Language;
}

/// Runs the future with its texts, numbers and dates in that language.
pub async fn in_language<T>(language: Language, future: impl Future<Output = T>) -> T {
    LANGUAGE.scope(language, future).await
}

fn language() -> Language {
    LANGUAGE.try_with(|language| *language).unwrap_or_default()
}

/// The text in the user's language.
pub fn t(english: &'static str) -> &'static str {
    language().catalogue().and_then(|catalogue| catalogue.get(english)).map_or(english, String::as_str)
}

/// Like [`t`], with a value for each `{}`.
pub fn tf(english: &'static str, values: &[&dyn Display]) -> String {
    let values = values.iter().map(ToString::to_string).chain([String::new()]);
    t(english).split("{}").zip(values).map(|(text, value)| format!("{text}{value}")).collect()
}

/// Formats a plain decimal number with the user's separators. Any other text is returned unchanged.
pub fn number(plain: impl Display) -> String {
    let plain = plain.to_string();
    if let Some(magnitude) = plain.strip_prefix('-') {
        return format!("-{}", number(magnitude.to_owned()));
    }
    let (whole, fraction) = plain.split_once('.').map_or((&*plain, None), |(whole, fraction)| (whole, Some(fraction)));
    if !whole.bytes().all(|byte| byte.is_ascii_digit()) {
        return plain;
    }
    let group = language().group_separator().to_string();
    let point = language().decimal_mark();
    let groups: Vec<_> = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(&group) + &fraction.map(|digits| format!("{point}{digits}")).unwrap_or_default()
}

/// Formats a cost. Amounts under a dollar get four decimals, because one e-mail costs a fraction of a cent.
pub fn dollars(value: f64) -> String {
    let digits = if value > 0.0 && value < 1.0 { 4 } else { 2 };
    tf("${}", &[&number(format!("{value:.digits$}"))])
}

pub fn size(bytes: u64) -> String {
    match bytes {
        ..1000 => format!("{bytes} B"),
        1000..1_000_000 => format!("{} kB", bytes / 1000),
        _ => format!("{} MB", number(format!("{:.1}", bytes as f64 / 1e6))),
    }
}

pub fn duration(millis: i64) -> String {
    if millis < 1000 { format!("{millis} ms") } else { format!("{} s", number(format!("{:.1}", millis as f64 / 1e3))) }
}

pub fn day(date: jiff::civil::Date) -> String {
    date.strftime(if language() == Language::En { "%-d %b" } else { "%d/%m" }).to_string()
}

pub fn date(date: jiff::civil::Date) -> String {
    date.strftime(if language() == Language::En { "%-d %b %Y" } else { "%d/%m/%Y" }).to_string()
}

/// Formats a time in UTC. The page's script rewrites the text in the user's own time zone.
pub fn in_utc(time: Timestamp) -> String {
    let format = if language() == Language::En { "%-d %b %Y, %H:%M UTC" } else { "%d/%m/%Y, %H:%M UTC" };
    time.in_utc(format)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_catalogue_has_exactly_the_texts_of_the_pages() {
        let call = regex::Regex::new(r#"\btf?\(\s*("(?:[^"\\]|\\.)*")"#).unwrap();
        let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/web")).into_iter().flatten();
        let sources = files.filter(|file| file.path().extension().is_some_and(|kind| kind == "rs"));
        let source: String = sources.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect();
        let used: BTreeSet<String> =
            call.captures_iter(&source).map(|found| serde_json::from_str(&found[1]).unwrap()).collect();
        for catalogue in [Language::Pt, Language::Es].map(|language| language.catalogue().unwrap()) {
            let known: BTreeSet<String> = catalogue.keys().cloned().collect();
            assert_eq!(used.symmetric_difference(&known).collect::<Vec<_>>(), [""; 0]);
            for (english, translated) in catalogue {
                assert_eq!(english.matches("{}").count(), translated.matches("{}").count(), "{english}");
            }
        }
    }
}
