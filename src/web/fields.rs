//! Parses and builds the URL-encoded fields of a form or a query string.

use std::convert::Infallible;
use std::str::FromStr;

use axum::extract::FromRequestParts;
use http::request::Parts;
use indexmap::IndexMap;
use url::form_urlencoded;

use crate::auth::code_flow::CodeAnswer;

/// The values of a posted form or a query string by name, where one name may have several values.
#[derive(Clone, Default)]
pub struct Fields(IndexMap<String, Vec<String>>);

impl Fields {
    /// Parses URL-encoded fields. CRLF becomes LF, because browsers send every line end as CRLF.
    pub fn parse(encoded: &[u8]) -> Self {
        form_urlencoded::parse(encoded).fold(Self::default(), |mut fields, (name, value)| {
            fields.add(&name, value.replace("\r\n", "\n"));
            fields
        })
    }

    pub fn add(&mut self, name: &str, value: impl ToString) {
        self.0.entry(name.to_owned()).or_default().push(value.to_string());
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.insert(name.to_owned(), vec![value.to_string()]);
        self
    }

    /// Replaces the values of `name` with those in `from`, which may have none.
    pub fn copy(&mut self, name: &str, from: &Self) {
        self.0.insert(name.to_owned(), from.all(name).to_vec());
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.shift_remove(name);
        self
    }

    pub fn all(&self, name: &str) -> &[String] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    /// The first value of `name`, or an empty string.
    pub fn text(&self, name: &str) -> &str {
        self.all(name).first().map_or("", String::as_str)
    }

    /// The first value of `name`, trimmed. `None` if it is absent or blank.
    pub fn given(&self, name: &str) -> Option<&str> {
        Some(self.text(name).trim()).filter(|text| !text.is_empty())
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.given(name)?.parse().ok()
    }

    /// Reads the query with which an OAuth2 provider has sent the browser back.
    pub fn code_answer(&self) -> CodeAnswer {
        let [state, code, error, error_description, issuer] =
            ["state", "code", "error", "error_description", "iss"].map(|name| self.text(name).to_owned());
        CodeAnswer { state, code, error, error_description, issuer }
    }

    /// `path` with these fields added to its query string.
    pub fn url(&self, path: &str) -> String {
        let pairs = self.0.iter().flat_map(|(name, values)| values.iter().map(move |value| (name, value)));
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        let separator = if path.contains('?') { '&' } else { '?' };
        if query.is_empty() { path.to_owned() } else { format!("{path}{separator}{query}") }
    }
}

/// Extracts the posted form's fields, or the query's if nothing was posted.
impl<S: Sync> FromRequestParts<S> for Fields {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(parts.extensions.remove().unwrap_or_else(|| Self::parse(parts.uri.query().unwrap_or_default().as_bytes())))
    }
}
