//! Calls to language models. Each wire format has a file that writes its request and reads its reply.
//!
//! The formats are written here because each is one call without streaming, and the caller needs its exact stop reason,
//! error body and `Retry-After`, which libraries for many providers hide.

mod anthropic;
mod conversation;
mod failure;
mod gemini;
mod ollama;
mod openai;
mod prices;
mod provider;
mod schema;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use despacho_workflow::Redactor;
use serde_json::{Value, json};
use strum::IntoEnumIterator;
use url::Url;

pub use self::conversation::{Completion, Conversation, MessageRole, Scan, StopReason, Turn};
use self::failure::RequestField;
pub use self::failure::{LlmError, LlmErrorKind};
pub use self::prices::Prices;
use self::provider::Endpoint;
pub use self::provider::{Model, Provider};
use crate::metrics::{METRICS, TimedWork};
use crate::model::{Tokens, WorkspaceId};
use crate::scheduler::semaphore::{FairSemaphore, Permit};

pub const DEFAULT_CALLS_IN_FLIGHT: u16 = 256;
const DEADLINE: Duration = Duration::from_secs(600);
/// The deadline for Anthropic is long enough for all the tokens that Claude is allowed, because a call that times out
/// is paid for and made again.
const ANTHROPIC_DEADLINE: Duration = Duration::from_secs(1800);
const MAX_REPLY_BYTES: usize = 4 << 20;

/// The client for all model providers, with their endpoints, prices and limits on concurrent calls.
pub struct Llm {
    pub prices: Prices,
    pub calls_in_flight: usize,
    client: reqwest::Client,
    endpoints: HashMap<Provider, Result<Endpoint, String>>,
    semaphores: HashMap<Provider, Arc<FairSemaphore>>,
    /// Redacts the providers' keys from errors, because some gateways repeat the key that they refuse.
    keys: Redactor,
    /// Set once the server at `OPENAI_BASE_URL` has refused the field `store`, as some that are not OpenAI's do.
    refuses_store: AtomicBool,
}

impl Llm {
    pub fn new(
        client: reqwest::Client,
        prices: Prices,
        calls_in_flight: u16,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Self {
        let variable =
            |name: &str| variable(name).map(|value| value.trim().to_owned()).filter(|value| !value.is_empty());
        let mut keys = Redactor::default();
        let credentials = Provider::iter().flat_map(Provider::credentials).filter_map(|(name, _)| variable(name));
        keys.add_secrets(credentials.filter(|key| key.len() >= 8));
        Self {
            prices,
            calls_in_flight: calls_in_flight.into(),
            client,
            endpoints: Provider::iter().map(|provider| (provider, provider.endpoint(&variable))).collect(),
            semaphores: Provider::iter()
                .map(|provider| (provider, FairSemaphore::new(calls_in_flight.into())))
                .collect(),
            keys,
            refuses_store: AtomicBool::new(false),
        }
    }

    /// Waits for a slot among the provider's concurrent calls. The slot is held until the permit is dropped.
    pub async fn acquire_permit(&self, provider: Provider, workspace: WorkspaceId) -> Permit {
        self.semaphores[&provider].acquire(workspace).await
    }

    /// Asks the model for one completion. A call that was paid for is never retried here.
    pub async fn complete(&self, model: Model<'_>, conversation: &Conversation) -> Result<Completion, LlmError> {
        let outcome = METRICS.time(TimedWork::ModelCall, self.call(model, conversation)).await;
        if let Ok(Completion { tokens: Some(Tokens { input, output, cache_read, cache_write }), .. }) = outcome {
            for (kind, count) in
                [("input", input), ("output", output), ("cache_read", cache_read), ("cache_write", cache_write)]
            {
                METRICS.tokens.with_label_values(&[kind]).inc_by(count.into());
            }
        }
        outcome.map_err(|error| LlmError { message: self.keys.record(&error.message).to_string(), ..error })
    }

    /// Why that model cannot be called, if it is known without trying.
    pub fn why_unavailable(&self, model: &str) -> Option<String> {
        Model::named(model).and_then(|model| self.endpoint(model.provider)).err().map(|error| error.message)
    }

    fn endpoint(&self, provider: Provider) -> Result<&Endpoint, LlmError> {
        self.endpoints[&provider].as_ref().map_err(LlmError::permanent)
    }

    async fn call(&self, model: Model<'_>, conversation: &Conversation) -> Result<Completion, LlmError> {
        let endpoint = self.endpoint(model.provider)?;
        let post = |body| self.post(model.provider, endpoint.url(model), body);
        match model.provider {
            Provider::OpenAi if !self.refuses_store.load(Ordering::Relaxed) => {
                match post(openai::request(model, conversation, true)).await {
                    Err(LlmError { cause: LlmErrorKind::BadRequest(Some(RequestField::Store)), .. }) => {
                        let reply = post(openai::request(model, conversation, false)).await?;
                        self.refuses_store.store(true, Ordering::Relaxed);
                        openai::read(&reply)
                    }
                    reply => openai::read(&reply?),
                }
            }
            Provider::OpenAi | Provider::Azure | Provider::OpenRouter => {
                openai::read(&post(openai::request(model, conversation, false)).await?)
            }
            Provider::Anthropic => {
                let mut options = anthropic::RequestOptions::default();
                loop {
                    match post(anthropic::request(model.name, conversation, options)).await {
                        Err(refusal) => options = options.relaxed_after(&refusal).ok_or(refusal)?,
                        Ok(reply) => return anthropic::read(&reply),
                    }
                }
            }
            Provider::Gemini => gemini::read(&post(gemini::request(conversation)).await?),
            Provider::Ollama => {
                if conversation.has_scans() {
                    self.check_ollama_has_vision(endpoint, model).await?;
                }
                ollama::read(&post(ollama::request(model.name, conversation)).await?, conversation)
            }
        }
    }

    async fn check_ollama_has_vision(&self, endpoint: &Endpoint, model: Model<'_>) -> Result<(), LlmError> {
        match self.post(model.provider, endpoint.ollama_show_url(), json!({"model": model.name})).await {
            Ok(description) if ollama::is_text_only(&description) => Err(LlmError {
                message: format!("{} cannot see pictures", model.name),
                cause: LlmErrorKind::BadRequest(None),
            }),
            Err(error @ LlmError { cause: LlmErrorKind::Transient(_), .. }) => Err(error),
            // A proxy may serve only the chat route, and that call reports any other fault.
            _ => Ok(()),
        }
    }

    /// Posts a request to the provider, and returns the body of a successful reply.
    async fn post(&self, provider: Provider, url: Url, body: Value) -> Result<Vec<u8>, LlmError> {
        let request = self.client.post(url).headers(self.endpoint(provider)?.headers.clone()).json(&body);
        drop(body);
        let deadline = if provider == Provider::Anthropic { ANTHROPIC_DEADLINE } else { DEADLINE };
        let mut response = request.timeout(deadline).send().await?;
        let mut reply = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            reply.extend_from_slice(&chunk);
            if reply.len() > MAX_REPLY_BYTES {
                return Err(LlmError::permanent(format!(
                    "the model's reply is larger than {} MiB",
                    MAX_REPLY_BYTES >> 20
                )));
            }
        }
        LlmError::in_reply(response.status(), response.headers(), &reply).map_or(Ok(reply), Err)
    }
}
