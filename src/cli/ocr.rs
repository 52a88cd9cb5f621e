//! The flag that chooses the languages of OCR.

use anyhow::Context;

use crate::reader_pool::tesseract::{self, NoOcr};

/// The flags for OCR. They depend on what a machine has installed, so a server does not store them.
#[derive(Default, clap::Args)]
pub struct OcrOptions {
    /// The languages of scans, by Tesseract's names, such as eng,deu, or `off` [default: those installed]
    #[arg(long, value_name = "LANGUAGES", value_delimiter = ',')]
    ocr_languages: Vec<String>,
}

impl OcrOptions {
    /// Tesseract's own way to list them, `eng+deu`, is taken too.
    pub fn languages(&self) -> Vec<String> {
        let names = self.ocr_languages.iter().flat_map(|names| names.split('+')).map(str::trim);
        names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }

    /// Fails if languages are named and cannot be recognised, so that the first scan is not what shows it.
    pub async fn check(&self) -> anyhow::Result<()> {
        let languages = self.languages();
        if languages.is_empty() {
            return Ok(());
        }
        match tesseract::find(&languages).await {
            Ok(_) | Err(NoOcr::TurnedOff) => Ok(()),
            Err(why) => Err(why).context("--ocr-languages"),
        }
    }
}
