//! Finds the installed Tesseract and its languages.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use despacho_documents::ocr::Tesseract;
use tokio::process::Command;

use super::protocol::TIME_LIMIT;

/// The value of `--ocr-languages` that turns OCR off.
const OFF: &str = "off";
/// Each language adds time and memory. If more than this are installed, only the usual ones are used by default.
const MAX_DEFAULT_LANGUAGES: usize = 8;
/// English comes first, since each page gets a first reading in the first language.
const USUAL_LANGUAGES: [&str; 7] = ["eng", "deu", "fra", "por", "spa", "ita", "nld"];
/// Tesseract lists these beside its languages.
const NOT_LANGUAGES: [&str; 3] = ["osd", "equ", "snum"];

/// Why there is no OCR.
#[derive(Debug, thiserror::Error)]
pub enum NoOcr {
    #[error("OCR is turned off (--ocr-languages off)")]
    TurnedOff,
    #[error("OCR needs Tesseract, which is not installed (`apt install tesseract-ocr`, or `brew install tesseract`)")]
    NotInstalled,
    #[error("Tesseract does not have the language `{0}` (`apt install tesseract-ocr-{0}`)")]
    LanguageMissing(String),
    #[error("Tesseract does not work: {0}")]
    Broken(String),
}

/// `wanted` are the operator's languages, or empty for those that are installed. Nothing is remembered, so a Tesseract
/// or a language that is installed later is used without a restart.
pub async fn find(wanted: &[String]) -> Result<Tesseract, NoOcr> {
    if wanted == [OFF] {
        return Err(NoOcr::TurnedOff);
    }
    let is_program =
        |path: &PathBuf| path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0 && file.is_file());
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let mut programs =
        std::env::split_paths(&folders).filter(|folder| folder.is_absolute()).map(|folder| folder.join("tesseract"));
    let program = programs.find(is_program).ok_or(NoOcr::NotInstalled)?;
    let (data, installed) = list_languages(&program).await?;
    let languages = if wanted.is_empty() { default_languages(installed.clone()) } else { wanted.to_vec() };
    match languages.iter().find(|language| !installed.contains(language)) {
        Some(missing) => Err(NoOcr::LanguageMissing(missing.clone())),
        None => Ok(Tesseract { program, data, languages }),
    }
}

/// The folder of the languages, and their names.
async fn list_languages(program: &Path) -> Result<(Option<PathBuf>, Vec<String>), NoOcr> {
    let chosen_folder = std::env::var_os("TESSDATA_PREFIX");
    let mut command = Command::new(program);
    command.arg("--list-langs").env_clear().envs(chosen_folder.iter().map(|folder| ("TESSDATA_PREFIX", folder)));
    let output = tokio::time::timeout(TIME_LIMIT, command.stdin(Stdio::null()).kill_on_drop(true).output()).await;
    let output =
        output.map_err(|_| NoOcr::Broken("it hangs".to_owned()))?.map_err(|error| NoOcr::Broken(error.to_string()))?;
    if !output.status.success() {
        return Err(NoOcr::Broken(format!("it lists no languages ({})", output.status)));
    }
    let list = String::from_utf8_lossy(&output.stdout);
    let (heading, names) = list.split_once('\n').unwrap_or_default();
    // Since version 5 the heading names the folder, in quotes.
    let folder = heading.split('"').nth(1).map(PathBuf::from).or(chosen_folder.map(PathBuf::from));
    Ok((folder, names.lines().map(str::to_owned).collect()))
}

/// Never empty: without any language it is English, which is then reported as missing.
fn default_languages(mut installed: Vec<String>) -> Vec<String> {
    let rank = |language: &String| USUAL_LANGUAGES.iter().position(|usual| usual == language);
    // Models for whole scripts have a capital or a folder in their names.
    installed.retain(|name| !NOT_LANGUAGES.contains(&name.as_str()) && !name.contains(char::is_uppercase));
    if installed.len() > MAX_DEFAULT_LANGUAGES {
        installed.retain(|language| rank(language).is_some());
    }
    installed.sort_by_key(|language| rank(language).unwrap_or(usize::MAX));
    if installed.is_empty() { vec![USUAL_LANGUAGES[0].to_owned()] } else { installed }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_is_what_is_installed_with_english_first_unless_that_is_very_many() {
        let default = |installed: &str| default_languages(installed.split(' ').map(str::to_owned).collect()).join(" ");
        assert_eq!(default("ces deu eng osd script/Latin"), "eng deu ces");
        assert_eq!(default("afr amh ara asm aze bel deu eng heb osd"), "eng deu");
        assert_eq!(default("osd"), "eng");
    }
}
