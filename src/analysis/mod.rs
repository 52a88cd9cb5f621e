//! Analyses an e-mail in four stages: [`read`] its documents, [`extract`] a result, [`check`] that result, and
//! [`decide`] which runs follow.
//!
//! An analysis stores nothing but what it has read, and sends nothing but its calls to the model. The worker, a preview,
//! an entered result and the commands without a server all use it. Each handles the [`Decision`] in its own way.

pub mod check;
pub mod decide;
mod documents;
mod error;
mod excerpt;
mod extract;
pub mod invoices;
mod prompt;
mod read;
pub mod readings;
mod recognise;
pub mod repeat_keys;
mod scans;

use despacho_invoices::EInvoices;
use despacho_workflow::{Answer, RedactedJson, Redactor, Secrets};

use self::decide::Proposal;
use self::documents::Documents;
pub use self::error::AnalysisError;
use self::extract::Extraction;
pub use self::prompt::Prompt;
pub use self::read::Arrival;
use self::readings::Readings;
use crate::llm::Model;
use crate::model::{EmailRecords, ReviewReason, Sealed, Secret};
use crate::services::Services;
use crate::vault::UnsealError;

/// The state of one e-mail's pass through read, extract, check and decide.
/// What each stage finds stays here, even when a later stage fails.
pub struct Analysis<'a> {
    services: &'a Services,
    secrets: Secrets,
    /// Removes the workspace's secrets from what the model is shown, and from results and errors.
    pub redactor: Redactor,
    /// The analysis adds attachment notes and `deferred_review` to the e-mail, and the token counts and the model's
    /// text to the agent run.
    pub records: EmailRecords,
    /// What this analysis reads replaces what is stored. That is for the worker, and not for a preview with other rules.
    pub replaces_readings: bool,
    /// Set until an e-mail that has just arrived is read.
    pub arrival: Option<Arrival>,
    /// The e-mail is read as on the day that it came, and without what people have since taught with it.
    pub is_backtest: bool,
    /// What was read, if it took little time and room. The caller may store it with its own outcome.
    pub unstored_readings: Option<Sealed>,
    /// The last prompt that was sent to the model.
    pub prompt: Option<Prompt>,
}

/// Where an analysis gets its answer.
pub enum AnswerSource {
    Model,
    /// A person or a file gives the answer. Documents are then read only to check an invoice, and otherwise the
    /// analysis awaits nothing.
    Given(Box<Answer>),
}

/// The result of an analysis, and what the agent's rules make of it.
#[derive(Clone)]
pub struct Decision {
    pub result: RedactedJson,
    pub proposals: Vec<Proposal>,
    /// The documents that are in no invoice.
    pub review: Vec<ReviewReason>,
}

impl<'a> Analysis<'a> {
    /// `secrets` are all of the workspace's.
    pub fn new(services: &'a Services, records: EmailRecords, secrets: &[Secret]) -> Result<Self, UnsealError> {
        let secrets = services.vault.open_secrets(secrets)?;
        let redactor = secrets.redactor().for_mail();
        Ok(Self {
            services,
            secrets,
            redactor,
            records,
            replaces_readings: false,
            arrival: None,
            is_backtest: false,
            unstored_readings: None,
            prompt: None,
        })
    }

    /// Goes through all the stages.
    pub async fn run(&mut self, source: AnswerSource) -> Result<Decision, AnalysisError> {
        if self.records.agent.rules.reads_invoices() {
            return self.run_for_invoices(source).await;
        }
        let answer = match source {
            AnswerSource::Model => self.ask_model(None, &EInvoices::default()).await?,
            AnswerSource::Given(answer) => *answer,
        };
        check::result(&self.records.agent.rules, &answer.result)?;
        let result = self.redactor.json(&answer.result);
        let proposals = decide::decide(&self.services.vault, &self.records, answer, Vec::new(), &self.redactor)?;
        Ok(Decision { result, proposals, review: Vec::new() })
    }

    /// Goes only as far as the prompt, and calls no model.
    pub async fn run_until_prompt(&mut self) -> Result<Prompt, AnalysisError> {
        let readings = self.read().await?;
        let documents = self.documents(&readings, &self.e_invoices(&readings));
        self.extraction(documents).await?.prompt().await
    }

    /// Without `readings`, the documents are read once the model is free, so that mail which waits for it holds no text
    /// in memory.
    async fn ask_model(
        &mut self,
        readings: Option<&Readings>,
        e_invoices: &EInvoices,
    ) -> Result<Answer, AnalysisError> {
        let provider = Model::named(&self.records.agent.llm_model)?.provider;
        let _permit = self.services.llm.acquire_permit(provider, self.records.email.workspace_id).await;
        let documents = match readings {
            Some(readings) => self.documents(readings, e_invoices),
            None => {
                let readings = self.read().await?;
                self.documents(&readings, e_invoices)
            }
        };
        let mut extraction = self.extraction(documents).await?;
        let answer = extraction.answer().await;
        self.prompt = extraction.last_prompt;

        // Documents that the model did not see need a review even if it gave no usable answer.
        if let Some(prompt) = &self.prompt {
            let email = &mut self.records.email;
            email.deferred_review = check::unread_documents(&email.attachments, &prompt.scanned, &self.redactor);
        }
        answer
    }

    async fn read(&mut self) -> Result<Readings, AnalysisError> {
        let passwords = self.records.agent.rules.pdf_passwords(&self.secrets);
        let (readings, unstored) =
            read::read(self.services, &self.records, &passwords, self.arrival.take(), self.replaces_readings).await?;
        self.unstored_readings = unstored;
        Ok(readings)
    }

    fn documents(&self, readings: &Readings, e_invoices: &EInvoices) -> Documents {
        Documents::new(readings, &self.records.agent.rules, e_invoices, &self.redactor)
    }

    async fn extraction(&mut self, mut documents: Documents) -> Result<Extraction<'_>, AnalysisError> {
        if self.records.agent.rules.reads_invoices() {
            documents.suppliers = self.advised_suppliers(&documents).await?;
        }
        let Self { services, secrets, redactor, records, .. } = self;
        Ok(Extraction { services, secrets, redactor, documents, records, last_prompt: None })
    }
}
