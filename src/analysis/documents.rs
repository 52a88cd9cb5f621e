//! An e-mail's text as the model is shown it.

use despacho_documents::{Format, Note, Picture};
use despacho_workflow::Redactor;

use super::excerpt::{BUDGET_BYTES, excerpt, fair_share};
use super::readings::{FileReading, Readings};
use crate::cpu::{REDACTION_COST, run_cpu_bound};

/// The text of an e-mail, redacted and cut to fit the prompt. The cut bounds what an e-mail holds in memory while it
/// waits for a model.
pub struct Documents {
    pub body: String,
    /// One for each attachment.
    pub attachments: Vec<Document>,
}

/// The text that could be read from one attachment, with notes on what is missing.
#[derive(Default)]
pub struct Document {
    pub text: String,
    /// Why the text is missing or incomplete.
    pub notes: Vec<Note>,
    /// The attachment's share of the prompt in bytes, if its text was longer than that.
    pub cut_to: Option<usize>,
    /// Only for a PDF or a picture that opens.
    pub pages: Option<Pages>,
}

/// What there is to show a model of a PDF or a picture.
pub struct Pages {
    pub format: Format,
    pub count: usize,
    /// The indices of those on which a model could see more than the file holds as text.
    pub scanned: Vec<usize>,
    pub needs_password: bool,
}

impl Documents {
    pub fn new(readings: Readings, redactor: &Redactor) -> Self {
        let mut attachments: Vec<Document> =
            readings.attachments.into_iter().map(|file| file.map(Document::from).unwrap_or_default()).collect();
        let texts = attachments.iter().map(|document| &document.text).chain([&readings.body]);
        let lengths: Vec<usize> = texts.map(|text| text.trim().len()).collect();
        let total: usize = lengths.iter().sum();
        let share = fair_share(lengths, BUDGET_BYTES);
        run_cpu_bound(total * REDACTION_COST, || {
            for document in &mut attachments {
                document.cut_to = (document.text.trim().len() > share).then_some(share);
                // The spaces or tabs before the first word say in which column it stands.
                let text = document.text.trim_end().trim_start_matches('\n');
                document.text = excerpt(text, if document.cut_to.is_some() { share } else { text.len() }, redactor);
            }
            Self { body: excerpt(readings.body.trim(), share, redactor), attachments }
        })
    }
}

impl From<FileReading> for Document {
    fn from(FileReading { format, reading }: FileReading) -> Self {
        let count = reading.pages.len();
        let is_empty = reading.pages.iter().all(|page| page.layer.text().is_empty());
        let scanned =
            (0..count).filter(|&index| is_empty || reading.pages[index].picture == Some(Picture::Scan)).collect();
        let pages = format.filter(|_| count > 0).map(|format| Pages {
            format,
            count,
            scanned,
            needs_password: reading.was_unlocked,
        });
        Self { text: reading.text(), notes: reading.notes, cut_to: None, pages }
    }
}
