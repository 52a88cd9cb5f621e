//! `despacho inspect`: shows the attachments of a saved message or a document, and the text that a model would get.

use std::path::PathBuf;

use despacho_documents::Bounds;
use serde::Serialize;

use super::describe::print_attachments;
use super::ocr::OcrOptions;
use super::output::{OutputFormat, print, print_json};
use super::server_options::ServerOptions;
use super::temp_installation::TempInstallation;
use crate::actions::mail::standalone::{self, Inspection};
use crate::analysis::readings::Readings;
use crate::model::JsonObject;

/// The arguments of `despacho inspect`.
#[derive(clap::Args)]
pub struct Options {
    /// A saved message, or a document such as a PDF
    file: PathBuf,
    #[command(flatten)]
    style: OutputFormat,
    #[command(flatten)]
    ocr: OcrOptions,
}

/// A word of a PDF or a picture, and where it stands.
#[derive(Serialize)]
struct Word<'a> {
    attachment: usize,
    /// Counted from 1.
    page: usize,
    /// Left, top, right and bottom, in fractions of the page.
    r#box: [f64; 4],
    text: &'a str,
    recognised: bool,
}

pub async fn run(Options { file, style, ocr }: Options) -> anyhow::Result<()> {
    ocr.check().await?;
    let temporary =
        TempInstallation::open(&ServerOptions { ocr, ..ServerOptions::default() }, |builder| builder).await?;
    let Inspection { email, prompt, readings } =
        standalone::inspect(&temporary.actor, temporary.ingest_file(&file, JsonObject::new()).await?).await?;
    if style.json {
        let words = readings.as_ref().map(words).unwrap_or_default();
        return Ok(print_json(
            &serde_json::json!({"attachments": email.attachments, "prompt": prompt, "words": words}),
        )?);
    }
    print_attachments(&email.attachments)?;
    Ok(print(format_args!("\nAfter the agent's instructions, a model would see:\n\n{prompt}"))?)
}

fn words(readings: &Readings) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for (attachment, file) in readings.attachments.iter().enumerate() {
        for (content, page) in file.iter().flat_map(|file| &file.reading.pages).zip(1..) {
            let texts = [(&content.layer, false)].into_iter().chain(content.recognised.iter().map(|text| (text, true)));
            for (placed, recognised) in texts {
                let word = |(text, bounds): (_, Bounds)| Word {
                    attachment,
                    page,
                    r#box: bounds.fractions(),
                    text,
                    recognised,
                };
                words.extend(placed.words().map(word));
            }
        }
    }
    words
}
