//! The model providers: their URLs, their credentials, and the files that each accepts.

use http::{HeaderMap, HeaderValue};
use strum::VariantNames;
use url::Url;

use super::LlmError;

const OLLAMA_PORT: u16 = 11434;

/// A service that runs language models, as named before the slash in `provider/model`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::EnumIter, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Provider {
    Anthropic,
    Azure,
    Gemini,
    Ollama,
    OpenAi,
    OpenRouter,
}

/// A language model, identified by its provider and its name there.
#[derive(Debug, Clone, Copy)]
pub struct Model<'a> {
    pub provider: Provider,
    pub name: &'a str,
}

impl<'a> Model<'a> {
    /// Parses `provider/model`.
    pub fn named(written: &'a str) -> Result<Self, LlmError> {
        let known =
            written.split_once('/').and_then(|(provider, name)| Some(Self { provider: provider.parse().ok()?, name }));
        known.ok_or_else(|| {
            LlmError::permanent(format!("`{written}` names no known provider: {}", Provider::VARIANTS.join(", ")))
        })
    }
}

/// The way a provider's key is sent: as a bearer token or in a header of its own.
#[derive(Clone, Copy)]
pub(super) enum AuthScheme {
    Bearer,
    Header(&'static str),
}

/// A provider's base URL, with the headers that authenticate requests to it.
pub(super) struct Endpoint {
    base: Url,
    /// Set for Azure's dated API, which has the deployment in its path.
    api_version: Option<String>,
    pub headers: HeaderMap,
}

impl Provider {
    /// The environment variables that may hold the provider's key. The first that is set counts.
    pub(super) fn credentials(self) -> &'static [(&'static str, AuthScheme)] {
        use AuthScheme::{Bearer, Header};
        match self {
            Self::Anthropic => &[("ANTHROPIC_API_KEY", Header("x-api-key")), ("ANTHROPIC_AUTH_TOKEN", Bearer)],
            Self::Azure => &[
                ("AZURE_OPENAI_API_KEY", Header("api-key")),
                ("AZURE_API_KEY", Header("api-key")),
                ("AZURE_OPENAI_AD_TOKEN", Bearer),
            ],
            Self::Gemini => {
                &[("GEMINI_API_KEY", Header("x-goog-api-key")), ("GOOGLE_API_KEY", Header("x-goog-api-key"))]
            }
            Self::Ollama => &[("OLLAMA_API_KEY", Bearer)],
            Self::OpenAi => &[("OPENAI_API_KEY", Bearer)],
            Self::OpenRouter => &[("OPENROUTER_API_KEY", Bearer)],
        }
    }

    /// The environment variables that may hold the provider's base URL, and its default URL.
    fn addresses(self) -> (&'static [&'static str], Option<&'static str>) {
        match self {
            Self::Anthropic => (&["ANTHROPIC_BASE_URL"], Some("https://api.anthropic.com")),
            Self::Azure => (&["AZURE_OPENAI_ENDPOINT", "AZURE_API_BASE"], None),
            Self::Gemini => {
                (&["GOOGLE_GEMINI_BASE_URL", "GEMINI_BASE_URL"], Some("https://generativelanguage.googleapis.com"))
            }
            Self::Ollama => (&["OLLAMA_HOST"], Some("127.0.0.1")),
            Self::OpenAi => (&["OPENAI_BASE_URL"], Some("https://api.openai.com/v1")),
            Self::OpenRouter => (&["OPENROUTER_BASE_URL"], Some("https://openrouter.ai/api/v1")),
        }
    }

    /// Builds the endpoint from the environment, or says why it cannot be called. An operator's own server needs no
    /// key.
    pub(super) fn endpoint(self, variable: &impl Fn(&str) -> Option<String>) -> Result<Endpoint, String> {
        let (address_names, usual) = self.addresses();
        let own = address_names.iter().find_map(|name| variable(name));
        let credential = self.credentials().iter().find_map(|&(name, scheme)| Some((name, scheme, variable(name)?)));
        let address = own.as_deref().or(usual).ok_or(format!("{} is not set on the server", address_names[0]))?;
        if credential.is_none() && own.is_none() && self != Self::Ollama {
            return Err(format!("neither {} nor {} is set on the server", self.credentials()[0].0, address_names[0]));
        }
        let mut headers = HeaderMap::new();
        if let Some((name, scheme, key)) = credential {
            let (header, value) = match scheme {
                AuthScheme::Bearer => ("authorization", format!("Bearer {key}")),
                AuthScheme::Header(header) => (header, key),
            };
            let mut value =
                HeaderValue::try_from(value).map_err(|_| format!("{name} holds a character that no key has"))?;
            value.set_sensitive(true);
            headers.insert(header, value);
        }
        if self == Self::Anthropic {
            headers.insert("anthropic-version", HeaderValue::from_static("2023-06-01"));
            // A key that is not tied to one of the account's workspaces works only with this header.
            if let Some(workspace) = variable("ANTHROPIC_WORKSPACE_ID") {
                let value = HeaderValue::try_from(workspace);
                let value = value.map_err(|_| "ANTHROPIC_WORKSPACE_ID holds a character that no id has")?;
                headers.insert("anthropic-workspace-id", value);
            }
        }
        let base =
            if self == Self::Ollama && !address.contains("://") { ollama_url(address) } else { address.parse().ok() };
        let base = base.filter(|url| matches!(url.scheme(), "http" | "https"));
        let api_version =
            if self == Self::Azure { variable("OPENAI_API_VERSION").or(variable("AZURE_API_VERSION")) } else { None };
        Ok(Endpoint { base: base.ok_or(format!("{} is not an http(s) URL", address_names[0]))?, api_version, headers })
    }

    /// Whether the provider accepts files of that type. All accept PNG and JPEG.
    pub fn takes(self, media_type: &str) -> bool {
        match media_type {
            // Azure's Chat Completions takes no PDF.
            "application/pdf" => !matches!(self, Self::Ollama | Self::Azure),
            "image/gif" => !matches!(self, Self::Ollama | Self::Gemini),
            _ => true,
        }
    }
}

/// Makes a URL from an `OLLAMA_HOST` that is just a host, or a host and a port.
fn ollama_url(address: &str) -> Option<Url> {
    let has_port = address.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    let mut url: Url = format!("http://{address}").parse().ok()?;
    if !has_port {
        url.set_port(Some(OLLAMA_PORT)).ok()?;
    }
    Some(url)
}

impl Endpoint {
    pub fn url(&self, model: Model) -> Url {
        let action = format!("{}:generateContent", model.name.trim_start_matches("models/"));
        let (version, operation): (&[&str], &[&str]) = match model.provider {
            Provider::Anthropic => (&["v1"], &["messages"]),
            Provider::Azure if self.api_version.is_some() => {
                (&["openai"], &["deployments", model.name, "chat", "completions"])
            }
            Provider::Azure => (&["openai", "v1"], &["chat", "completions"]),
            Provider::Gemini => (&["v1beta"], &["models", &action]),
            Provider::Ollama => (&["api"], &["chat"]),
            Provider::OpenAi | Provider::OpenRouter => (&[], &["chat", "completions"]),
        };
        self.url_of(version, operation)
    }

    /// Where Ollama describes a model.
    pub fn ollama_show_url(&self) -> Url {
        self.url_of(&["api"], &["show"])
    }

    fn url_of(&self, version: &[&str], operation: &[&str]) -> Url {
        // The version is added only if the base URL lacks it, because guides differ on whether to include it.
        let has_version = self.base.path().trim_end_matches('/').ends_with(&format!("/{}", version.join("/")));
        let mut url = self.base.clone();
        let missing_version: &[&str] = if has_version { &[] } else { version };
        let segments = missing_version.iter().chain(operation);
        url.path_segments_mut().expect("an HTTP URL has a path").pop_if_empty().extend(segments);
        if let Some(api_version) = &self.api_version {
            url.query_pairs_mut().append_pair("api-version", api_version);
        }
        url
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(model: &str, variables: &str) -> Result<String, String> {
        let variable = |name: &str| {
            variables.split(' ').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        };
        let model = Model::named(model).map_err(|error| error.message)?;
        Ok(model.provider.endpoint(&variable)?.url(model).into())
    }

    #[test]
    fn each_provider_is_found_by_its_usual_variables() {
        for (model, variables, expected) in [
            ("anthropic/m", "ANTHROPIC_API_KEY=k", "https://api.anthropic.com/v1/messages"),
            ("anthropic/m", "ANTHROPIC_BASE_URL=http://a.test/v1/", "http://a.test/v1/messages"),
            ("gemini/../m?", "GEMINI_BASE_URL=http://g.test", "http://g.test/v1beta/models/..%2Fm%3F:generateContent"),
            ("azure/d", "AZURE_OPENAI_ENDPOINT=https://z.test/", "https://z.test/openai/v1/chat/completions"),
            (
                "azure/d",
                "AZURE_OPENAI_ENDPOINT=https://z.test OPENAI_API_VERSION=1",
                "https://z.test/openai/deployments/d/chat/completions?api-version=1",
            ),
            ("openrouter/a/m", "OPENROUTER_API_KEY=k", "https://openrouter.ai/api/v1/chat/completions"),
            ("ollama/m", "", "http://127.0.0.1:11434/api/chat"),
            ("ollama/m", "OLLAMA_HOST=o.test:81", "http://o.test:81/api/chat"),
        ] {
            assert_eq!(url(model, variables).unwrap(), expected);
        }
        assert!(url("gemini/m", "OPENAI_API_KEY=k").unwrap_err().contains("GEMINI_API_KEY"));
        assert!(url("claude/m", "").unwrap_err().contains("anthropic"));
    }
}
