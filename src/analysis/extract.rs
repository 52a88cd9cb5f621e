//! The second stage: asks the model, and parses its answer.

use despacho_workflow::{Answer, Redactor, Secrets};

use super::scans::{self, Scans};
use super::{AnalysisError, Documents, Prompt, prompt};
use crate::llm::{Completion, Conversation, LlmError, LlmErrorKind, MessageRole, Model, StopReason, Turn};
use crate::model::{AgentFailure, EmailRecords};
use crate::scheduler::budget::Share;
use crate::services::Services;

/// The state of the model calls for one e-mail.
pub struct Extraction<'a> {
    pub services: &'a Services,
    pub secrets: &'a Secrets,
    pub redactor: &'a Redactor,
    pub documents: Documents,
    /// The agent run gets the tokens that were used and the last text that came back, whatever the outcome.
    pub records: &'a mut EmailRecords,
    pub last_prompt: Option<Prompt>,
}

/// A conversation that is ready to be sent, with the memory that its scans take.
struct ModelRequest<'a> {
    conversation: Conversation,
    _scan_memory: Option<Share<'a>>,
}

impl<'a> Extraction<'a> {
    #[tracing::instrument(name = "extract", level = "debug", skip_all)]
    pub async fn answer(&mut self) -> Result<Answer, AnalysisError> {
        let mut request = self.request(None).await?;
        let mut first = self.complete(&request).await;
        // Providers have no common way to say that they refuse a file, so any bad request is retried without the scans.
        if let Err(LlmError { cause: LlmErrorKind::BadRequest(_), message }) = &first
            && request.conversation.has_scans()
        {
            drop(request);
            request = self.request(Some(message)).await?;
            first = self.complete(&request).await;
        }
        self.parse_answer(&mut request, first?).await
    }

    /// The prompt that the model would get.
    pub async fn prompt(&mut self) -> Result<Prompt, AnalysisError> {
        Ok(self.compose(None).await?.0)
    }

    /// Builds the prompt and loads the scans. `refusal` is the provider's error for an earlier request with the scans,
    /// which are then left out.
    async fn compose(&mut self, refusal: Option<&str>) -> Result<(Prompt, Scans<'a>), AnalysisError> {
        let provider = Model::named(&self.records.agent.llm_model)?.provider;
        let passwords = self.records.agent.rules.pdf_passwords(self.secrets);
        let scans = scans::load(self.services, self.records, &self.documents, (provider, &passwords), refusal).await?;
        let prompt = prompt::compose(self.records, &self.documents, &scans, self.secrets, self.redactor);
        Ok((prompt, scans))
    }

    async fn request(&mut self, refusal: Option<&str>) -> Result<ModelRequest<'a>, AnalysisError> {
        let (prompt, scans) = self.compose(refusal).await?;
        let has_own_workflow = self.records.agent.rules.workflow.is_none();
        let conversation = Conversation {
            system: prompt.system.clone(),
            turns: vec![Turn { speaker: MessageRole::User, text: prompt.email.clone(), scans: scans.files }],
            schema: prompt.schema.as_ref().map(|schema| schema.of_whole_answer(has_own_workflow)),
        };
        self.last_prompt = Some(prompt);
        Ok(ModelRequest { conversation, _scan_memory: scans.memory })
    }

    async fn complete(&mut self, request: &ModelRequest<'_>) -> Result<Completion, LlmError> {
        let llm = &self.services.llm;
        let EmailRecords { agent, agent_run, .. } = &mut *self.records;
        let completion = llm.complete(Model::named(&agent.llm_model)?, &request.conversation).await?;
        agent_run.count(completion.tokens, llm.prices.get(&agent.llm_model));
        if let Some((prompt, tokens)) = self.last_prompt.as_mut().zip(completion.tokens) {
            prompt.counted_tokens =
                Some(tokens.input.saturating_add(tokens.cache_read).saturating_add(tokens.cache_write));
        }
        agent_run.answer = Some(self.redactor.redact(&completion.text));
        Ok(completion)
    }

    /// An answer whose only fault is broken JSON is asked for once more.
    async fn parse_answer(
        &mut self,
        request: &mut ModelRequest<'_>,
        first: Completion,
    ) -> Result<Answer, AnalysisError> {
        let mut answer = Answer::read(whole_text(&first)?);
        if let Err(error) = &answer
            && error.is_syntax()
        {
            let again = format!("That could not be used: {error}. Answer again, with one valid JSON object only.");
            let shown = self.redactor.redact(&first.text);
            // Some providers refuse an empty turn.
            let said = if shown.trim().is_empty() { "(nothing)" } else { &shown };
            request
                .conversation
                .turns
                .extend([Turn::of(MessageRole::Assistant, said), Turn::of(MessageRole::User, &again)]);
            answer = Answer::read(whole_text(&self.complete(request).await?)?);
        }
        answer.map_err(|error| AnalysisError::permanent(AgentFailure::UnusableAnswer, error))
    }
}

fn whole_text(completion: &Completion) -> Result<&str, AnalysisError> {
    let why = match &completion.stop {
        StopReason::Finished => return Ok(&completion.text),
        StopReason::Length => "the answer was cut off at the model's length limit".to_owned(),
        StopReason::Other(why) => format!("the model did not finish its answer: {why}"),
    };
    Err(AnalysisError::permanent(AgentFailure::UnusableAnswer, why))
}
