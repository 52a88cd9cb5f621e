//! Builds a step's request by resolving its placeholders, together with the redacted record of it.

mod body_builder;
mod form;
mod url;

use std::collections::BTreeSet;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use http::header::CONTENT_TYPE;
use http::{HeaderMap, HeaderName, HeaderValue};
use indexmap::IndexMap;

pub use self::body_builder::Chunk;
use self::body_builder::{BodyBuilder, ResolvedText};
use crate::escape::Escape;
use crate::redact::MASK;
use crate::resolve::Resolver;
use crate::step::{Body, Content};
use crate::{Method, RecordedRequest, Redactor, Step, Taint, Unsent};

/// A step's HTTP request with its placeholders resolved.
/// It holds secrets in the clear, and so has no `Debug`.
pub struct Request {
    pub method: Method,
    /// Not yet parsed or checked.
    pub url: String,
    pub headers: HeaderMap,
    pub body: Vec<Chunk>,
    pub content_length: u64,
    /// A private key and its certificates, as PEM.
    pub client_certificate: Option<String>,
    /// The step's own `timeout`.
    pub timeout: Option<Duration>,
    pub taint: Taint,
    /// The keys of the secrets that the step names.
    pub secrets_used: BTreeSet<String>,
    /// The host may not be mentioned in an error.
    pub host_is_secret: bool,
    pub record: RecordedRequest,
}

impl Request {
    pub(crate) fn build<'a>(
        step: &'a Step,
        taint: Taint,
        mut resolver: Resolver<'a>,
        redactor: &Redactor,
    ) -> Result<Self, Unsent> {
        let url = url::resolve(&step.url, &mut resolver, &taint)?;
        let mut record = RecordedRequest {
            method: Some(step.method),
            url: Some(redactor.record(&url.resolved.shown)),
            ..RecordedRequest::default()
        };

        let mut headers = HeaderMap::new();
        let mut shown_headers = IndexMap::new();
        let mut add_header = |name: &str, value: &str, shown: &str| {
            let refused = || Unsent::ControlCharacterInHeader(name.to_owned());
            let wire_name = HeaderName::try_from(name).map_err(|_| refused())?;
            headers.append(wire_name, HeaderValue::from_bytes(value.as_bytes()).map_err(|_| refused())?);
            shown_headers.insert(redactor.record(name), redactor.record(shown));
            Ok(())
        };
        for (name, template) in &step.headers {
            let value = ResolvedText::resolve(template, Escape::None, &mut resolver)?;
            add_header(name, &value.wire, &value.shown)?;
        }
        if let Some([user, password]) = &step.basic_auth {
            let user = ResolvedText::resolve(user, Escape::None, &mut resolver)?;
            let password = ResolvedText::resolve(password, Escape::None, &mut resolver)?;
            if user.wire.contains(':') {
                return Err(Unsent::ColonInUser);
            }
            let encoded = BASE64_STANDARD.encode(format!("{}:{}", user.wire, password.wire));
            add_header("Authorization", &format!("Basic {encoded}"), &format!("Basic {MASK}"))?;
        }

        let mut body = BodyBuilder::default();
        let content_type = write_body(&step.body, &mut body, &mut record, &mut resolver, redactor)?;
        let has_content_type = step.headers.iter().any(|(name, _)| CONTENT_TYPE == name.as_str());
        if !has_content_type && let Some(content_type) = content_type {
            add_header(CONTENT_TYPE.as_str(), &content_type, &content_type)?;
        }
        record.headers = Some(shown_headers);
        let client_certificate =
            step.client_certificate.as_ref().map(|secret| ResolvedText::resolve(secret, Escape::None, &mut resolver));

        Ok(Self {
            method: step.method,
            url: url.resolved.wire,
            headers,
            body: body.chunks,
            content_length: body.length,
            client_certificate: client_certificate.transpose()?.map(|pem| pem.wire),
            timeout: step.timeout,
            taint,
            secrets_used: step.secrets().map(str::to_owned).collect(),
            host_is_secret: url.host_is_secret,
            record,
        })
    }

    /// Whether the URL, the headers or the body's text hold a secret that the redactor knows.
    pub(crate) fn contains_secret_of(&self, redactor: &Redactor) -> bool {
        let headers = self.headers.values().map(|value| String::from_utf8_lossy(value.as_bytes()));
        let body = self.body.iter().filter_map(|chunk| match chunk {
            Chunk::Text(text) => Some(text.into()),
            _ => None,
        });
        headers.chain(body).chain([self.url.as_str().into()]).any(|text| *redactor.redact(&text) != *text)
    }
}

/// Writes the body, and returns the content type that goes with it.
fn write_body<'a>(
    body: &'a Body,
    body_builder: &mut BodyBuilder,
    record: &mut RecordedRequest,
    resolver: &mut Resolver<'a>,
    redactor: &Redactor,
) -> Result<Option<String>, Unsent> {
    let content_type = match body {
        Body::None => return Ok(None),
        Body::Form(parts) => {
            record.form = Some(form::write(parts, body_builder, resolver, redactor)?);
            return Ok(Some(format!("multipart/form-data; boundary={}", resolver.step_inputs.boundary)));
        }
        Body::Content(content) => {
            body_builder.push_content(content, resolver)?;
            matches!(content, Content::Json(_)).then(|| "application/json".to_owned())
        }
        Body::UrlEncoded(pairs) => {
            for (index, (name, value)) in pairs.iter().enumerate() {
                for (separator, template) in [(if index == 0 { "" } else { "&" }, name), ("=", value)] {
                    body_builder.push_text(separator);
                    body_builder.push_resolved(&ResolvedText::resolve(template, Escape::FormComponent, resolver)?);
                }
            }
            Some("application/x-www-form-urlencoded".to_owned())
        }
        Body::File(template) => match template.whole().map(|whole| resolver.file(whole)).transpose()?.flatten() {
            Some((index, file)) => {
                body_builder.push_file(index, file);
                body_builder.shown = body_builder::describe(file);
                Some(file.content_type.clone())
            }
            // The placeholder is malformed, which resolving it reports, or it awaits a response in a dry run.
            None => {
                body_builder.push_resolved(&ResolvedText::resolve(template, Escape::None, resolver)?);
                None
            }
        },
    };
    record.body = Some(redactor.record(&body_builder.shown));
    Ok(content_type)
}
