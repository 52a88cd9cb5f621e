//! Asks the model, and reads its answer.

use despacho_workflow::{Answer, Redactor, Secrets};
use tokio::sync::SemaphorePermit;

use super::prompt::{self, Briefing};
use super::{AnalysisError, read, scans};
use crate::cpu::{REDACTION_COST, run_cpu_bound};
use crate::llm::{Cause, Completion, Conversation, LlmError, Model, Speaker, Stop, Turn};
use crate::model::{AgentFailure, EmailRecords};
use crate::pipeline::review;
use crate::services::Services;

/// One e-mail's calls to its agent's model.
pub struct Consultation<'a> {
    pub services: &'a Services,
    pub secrets: &'a Secrets,
    pub redactor: &'a Redactor,
}

/// All that the model is told.
pub struct Brief<'a> {
    conversation: Conversation,
    _memory_of_scans: Option<SemaphorePermit<'a>>,
}

impl<'a> Consultation<'a> {
    /// Gives the answer, and the brief that led to it. Whatever the outcome, the case's agent run gets the tokens that
    /// were used and the last text that came back.
    pub async fn ask(&self, records: &mut EmailRecords) -> Result<(Answer, Brief<'a>), AnalysisError> {
        // Before the documents are read, so that mail which waits for its turn holds no text.
        let provider = Model::named(&records.agent.llm_model)?.provider;
        let _permit = self.services.llm.acquire_permit(provider, records.email.workspace_id).await;
        let mut brief = self.brief(records).await?;
        let mut first = self.complete(records, &brief).await;
        // Providers do not say in one way that a file is what they refuse, so any bad request may be about one.
        if let Err(LlmError { cause: Cause::BadRequest(_), message }) = &first
            && brief.conversation.has_scans()
        {
            drop(brief);
            brief = self.compose(records, Some(message)).await?;
            first = self.complete(records, &brief).await;
        }
        let answer = self.read_answer(records, &mut brief, first?).await?;
        Ok((answer, brief))
    }

    /// The e-mail gets its attachments' notes, and its reasons for a look in `deferred_review`.
    pub async fn brief(&self, records: &mut EmailRecords) -> Result<Brief<'a>, AnalysisError> {
        self.compose(records, None).await
    }

    /// `refusal` is what the provider said to the same brief with its scans.
    async fn compose(&self, records: &mut EmailRecords, refusal: Option<&str>) -> Result<Brief<'a>, AnalysisError> {
        let Self { services, secrets, redactor } = *self;
        let (model, rules) = (Model::named(&records.agent.llm_model)?, &records.agent.rules);
        let passwords = rules.pdf_password_secrets.iter().filter_map(|key| secrets.get(key).map(str::to_owned));
        let mut texts = read::read(services, &records.email, &passwords.collect::<Vec<_>>()).await?;
        let (scans, memory) = match rules.send_scans {
            true => Some(scans::load(services, &records.email, &mut texts, model.provider, refusal).await?).unzip(),
            false => (None, None),
        };
        let (scans, schema) =
            (scans.unwrap_or_default(), rules.result_schema.as_ref().map(|schema| schema.redacted(redactor)));
        let briefing =
            Briefing { secrets, is_pinned: rules.workflow.is_some(), scans: &scans, schema: schema.as_ref() };
        let size = texts.lengths().iter().sum::<usize>();
        let text =
            run_cpu_bound(size * REDACTION_COST, || prompt::compose(&mut records.email, texts, briefing, redactor));
        records.email.deferred_review = review::unread(&records.email.attachments, &scans, redactor);
        let conversation = Conversation {
            system: redactor.redact(&secrets.to_placeholders(&records.agent.system_message)).to_string(),
            turns: vec![Turn { speaker: Speaker::User, text, scans }],
            schema: schema.map(|schema| schema.of_whole_answer(rules.workflow.is_none())),
        };
        Ok(Brief { conversation, _memory_of_scans: memory })
    }

    async fn complete(&self, records: &mut EmailRecords, brief: &Brief<'_>) -> Result<Completion, LlmError> {
        let llm = &self.services.llm;
        let completion = llm.complete(Model::named(&records.agent.llm_model)?, &brief.conversation).await?;
        records.agent_run.count(completion.tokens, llm.prices.get(&records.agent.llm_model));
        records.agent_run.answer = Some(self.redactor.redact(&completion.text));
        Ok(completion)
    }

    /// Broken JSON is asked for once more.
    async fn read_answer(
        &self,
        records: &mut EmailRecords,
        brief: &mut Brief<'_>,
        first: Completion,
    ) -> Result<Answer, AnalysisError> {
        let mut answer = Answer::read(whole_text(&first)?);
        if let Err(error) = &answer
            && error.is_syntax()
        {
            let request = format!("That could not be used: {error}. Answer again, with one valid JSON object only.");
            let shown = self.redactor.redact(&first.text);
            // Some providers refuse an empty turn.
            let said = if shown.trim().is_empty() { "(nothing)" } else { &shown };
            brief.conversation.turns.extend([Turn::of(Speaker::Assistant, said), Turn::of(Speaker::User, &request)]);
            answer = Answer::read(whole_text(&self.complete(records, brief).await?)?);
        }
        let answer = answer.map_err(|error| AnalysisError::permanent(AgentFailure::UnusableAnswer, error))?;
        if let Some(schema) = &records.agent.rules.result_schema {
            schema.check(&answer.result).map_err(|miss| AnalysisError::permanent(AgentFailure::SchemaMissed, miss))?;
        }
        Ok(answer)
    }
}

fn whole_text(completion: &Completion) -> Result<&str, AnalysisError> {
    let why = match &completion.stop {
        Stop::Finished => return Ok(&completion.text),
        Stop::Length => "the answer was cut off at the model's length limit".to_owned(),
        Stop::Other(why) => format!("the model did not finish its answer: {why}"),
    };
    Err(AnalysisError::permanent(AgentFailure::UnusableAnswer, why))
}

impl Brief<'_> {
    /// The system message, and then the e-mail.
    pub fn text(&self) -> String {
        format!("{}\n\n{}", self.conversation.system.trim_end(), self.about_the_email())
    }

    pub fn about_the_email(&self) -> &str {
        &self.conversation.turns[0].text
    }
}
