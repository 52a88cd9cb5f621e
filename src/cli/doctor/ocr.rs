//! Checks that Tesseract is installed, and that it reads a picture while it is confined.

use despacho_documents::ocr::Tesseract;
use despacho_documents::{Format, Hints, Page, Picture};

use super::{Report, Verdict};
use crate::reader_pool::ReaderPool;
use crate::reader_pool::tesseract::{self, NoOcr};

const SUBJECT: &str = "OCR";
/// One line of text. A whole page could pass the time limit on a busy machine, and so look like a broken Tesseract.
const SAMPLE: &[u8] = include_bytes!("ocr-sample.png");

pub async fn check(report: &mut Report, languages: &[String]) {
    match tesseract::find(languages).await {
        Ok(found) => {
            let if_ok = format!("Tesseract reads {}", found.languages.join(", "));
            let remedy = "Install Tesseract from the system's packages, since it may read no files but its own.";
            report.require(SUBJECT, read_sample(found).await, &if_ok, remedy);
        }
        Err(NoOcr::TurnedOff) => report.ok(SUBJECT, "it is turned off"),
        Err(NoOcr::NotInstalled) if languages.is_empty() => report.note(
            Verdict::Warning,
            SUBJECT,
            "Tesseract is not installed, so scans and pictures give no text",
            "Run: apt install tesseract-ocr, or brew install tesseract. Add your languages, such as tesseract-ocr-deu.",
        ),
        Err(why) => report.note(Verdict::Problem, SUBJECT, why, "Install what is missing, or change --ocr-languages."),
    }
}

async fn read_sample(tesseract: Tesseract) -> anyhow::Result<()> {
    let scan = Page { picture: Some(Picture::Scan), ..Page::default() };
    ReaderPool::new(1).session().recognise(tesseract, Format::Picture, SAMPLE, Hints::default(), (0, scan)).await??;
    Ok(())
}
