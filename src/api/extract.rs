//! Request extractors that fail with the API's own errors in place of axum's.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use bytes::Bytes;
use futures_util::{Stream, StreamExt};
use http::request::Parts;

use super::error::{ApiError, Code};
use crate::actions::crud::input::{self, Input, Mode};
use crate::actions::{ActionError, Actor, ValidationErrors};

const MAX_JSON_BYTES: usize = 1 << 20;
/// How long a body other than an upload may take in all. Callers without credentials can send one.
const SMALL_BODY_TIMEOUT: Duration = Duration::from_secs(60);
/// How long a body may go without a new byte.
const BODY_IDLE_TIMEOUT: Duration = Duration::from_secs(30);

impl<S: Sync> FromRequestParts<S> for Actor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        parts.extensions.remove().ok_or_else(|| ApiError::unauthenticated("this route has no authentication"))
    }
}

/// An extractor for the parameters in the URL's path, usually one record's id.
pub struct PathKey<T = String>(pub T);

impl<S: Send + Sync, T: serde::de::DeserializeOwned + Send> FromRequestParts<S> for PathKey<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let Path(key) = Path::from_request_parts(parts, state).await.map_err(|_| ActionError::NotFound("record"))?;
        Ok(Self(key))
    }
}

/// An extractor for the query string's names and values, in their order.
pub struct QueryParameters(pub Vec<(String, String)>);

impl QueryParameters {
    /// The last value with that name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(each, _)| each == name).map(|(_, value)| value.as_str())
    }

    /// Like [`get`](Self::get), and removes all values with that name.
    pub fn take(&mut self, name: &str) -> Option<String> {
        self.0.extract_if(.., |(each, _)| each == name).last().map(|(_, value)| value)
    }
}

impl<S: Sync> FromRequestParts<S> for QueryParameters {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(url::form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes()).into_owned().collect()))
    }
}

/// A request body of limited size that has been read whole but not yet parsed.
pub struct RawBody(pub Vec<u8>);

impl RawBody {
    /// Parses the body as JSON, or returns the default if the body is empty.
    pub fn optional<T: Input + Default>(self, mode: Mode) -> Result<T, ValidationErrors> {
        if self.0.trim_ascii().is_empty() { Ok(T::default()) } else { input::parse(&self.0, mode) }
    }

    pub async fn read(body: Body) -> Result<Self, ApiError> {
        Self::read_within(body, SMALL_BODY_TIMEOUT).await
    }

    async fn read_within(body: Body, limit: Duration) -> Result<Self, ApiError> {
        tokio::time::timeout(limit, Self::collect(body)).await.unwrap_or_else(|_| {
            let why = format!("the body did not arrive within {} s", limit.as_secs());
            Err(ApiError::new(Code::RequestTimeout, why))
        })
    }

    async fn collect(body: Body) -> Result<Self, ApiError> {
        let mut chunks = body.into_data_stream();
        let mut whole = Vec::new();
        while let Some(chunk) = next_chunk(&mut chunks).await? {
            whole.extend_from_slice(&chunk);
            if whole.len() > MAX_JSON_BYTES {
                return Err(ApiError::new(
                    Code::PayloadTooLarge,
                    format!("the body is larger than {} MiB", MAX_JSON_BYTES >> 20),
                ));
            }
        }
        Ok(Self(whole))
    }
}

impl<S: Sync> FromRequest<S> for RawBody {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        Self::read(request.into_body()).await
    }
}

pub async fn next_chunk<E: Into<BodyReadError>>(
    chunks: &mut (impl Stream<Item = Result<Bytes, E>> + Unpin),
) -> Result<Option<Bytes>, ApiError> {
    with_idle_timeout(async { chunks.next().await.transpose() }).await
}

/// Awaits one read from a request body, and fails with 408 if the client stalls.
pub async fn with_idle_timeout<T, E: Into<BodyReadError>>(
    reading: impl Future<Output = Result<T, E>>,
) -> Result<T, ApiError> {
    match tokio::time::timeout(BODY_IDLE_TIMEOUT, reading).await {
        Ok(outcome) => outcome.map_err(|error| error.into().0),
        Err(_) => {
            Err(ApiError::new(Code::RequestTimeout, format!("the body stalled for {} s", BODY_IDLE_TIMEOUT.as_secs())))
        }
    }
}

/// A failure to read a request body or a form, already converted to the API's error.
pub struct BodyReadError(ApiError);

impl From<axum::Error> for BodyReadError {
    fn from(error: axum::Error) -> Self {
        Self(ValidationErrors::unreadable("", format!("the body could not be read: {error}")).into())
    }
}

impl From<multer::Error> for BodyReadError {
    fn from(error: multer::Error) -> Self {
        Self(match error {
            multer::Error::StreamSizeExceeded { .. } => {
                ApiError::new(Code::PayloadTooLarge, "the form is larger than --max-message-size")
            }
            error => ValidationErrors::unreadable("", format!("the form could not be read: {error}")).into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use axum::response::IntoResponse;

    use super::*;

    #[tokio::test]
    async fn a_body_that_comes_a_byte_at_a_time_is_given_up() {
        let bytes = futures_util::stream::repeat(()).then(async |()| {
            tokio::time::sleep(Duration::from_millis(5)).await;
            Ok::<_, Infallible>("a")
        });
        let refusal = RawBody::read_within(Body::from_stream(bytes), Duration::from_millis(50)).await.err().unwrap();
        assert_eq!(refusal.into_response().status(), 408);
    }
}
