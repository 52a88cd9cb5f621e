//! The parts of a request, with our own errors in place of axum's.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use bytes::Bytes;
use futures_util::{Stream, StreamExt};
use http::request::Parts;

use super::error::{ApiError, Code};
use crate::actions::crud::input::{self, Input, Mode};
use crate::actions::{ActionError, Actor, Invalid};

const MAX_JSON_BYTES: usize = 1 << 20;
/// How long a body may go without a new byte.
const BODY_PATIENCE: Duration = Duration::from_secs(30);

impl<S: Sync> FromRequestParts<S> for Actor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        parts.extensions.remove().ok_or_else(|| ApiError::unauthenticated("this route has no gate"))
    }
}

/// The path's parameters.
pub struct Key<T = String>(pub T);

impl<S: Send + Sync, T: serde::de::DeserializeOwned + Send> FromRequestParts<S> for Key<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let Path(key) = Path::from_request_parts(parts, state).await.map_err(|_| ActionError::NotFound("record"))?;
        Ok(Self(key))
    }
}

/// The query string's pairs, in order.
pub struct Parameters(pub Vec<(String, String)>);

impl Parameters {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(each, _)| each == name).map(|(_, value)| value.as_str())
    }
}

impl<S: Sync> FromRequestParts<S> for Parameters {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(url::form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes()).into_owned().collect()))
    }
}

/// A body that is meant to be JSON, not yet parsed.
pub struct Payload(pub Vec<u8>);

impl Payload {
    /// For a body that may be left out.
    pub fn optional<T: Input + Default>(self, mode: Mode) -> Result<T, Invalid> {
        if self.0.trim_ascii().is_empty() { Ok(T::default()) } else { input::parse(&self.0, mode) }
    }

    pub async fn read(body: Body) -> Result<Self, ApiError> {
        let (mut pieces, mut whole) = (body.into_data_stream(), Vec::new());
        while let Some(piece) = next_piece(&mut pieces).await? {
            whole.extend_from_slice(&piece);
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

impl<S: Sync> FromRequest<S> for Payload {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        Self::read(request.into_body()).await
    }
}

pub async fn next_piece<E: Into<BrokenBody>>(
    pieces: &mut (impl Stream<Item = Result<Bytes, E>> + Unpin),
) -> Result<Option<Bytes>, ApiError> {
    patiently(async { pieces.next().await.transpose() }).await
}

pub async fn patiently<T, E: Into<BrokenBody>>(reading: impl Future<Output = Result<T, E>>) -> Result<T, ApiError> {
    match tokio::time::timeout(BODY_PATIENCE, reading).await {
        Ok(outcome) => outcome.map_err(|error| error.into().0),
        Err(_) => {
            Err(ApiError::new(Code::RequestTimeout, format!("the body stalled for {} s", BODY_PATIENCE.as_secs())))
        }
    }
}

pub struct BrokenBody(ApiError);

impl From<axum::Error> for BrokenBody {
    fn from(error: axum::Error) -> Self {
        Self(Invalid::whole(format!("the body could not be read: {error}")).into())
    }
}

impl From<multer::Error> for BrokenBody {
    fn from(error: multer::Error) -> Self {
        Self(match error {
            multer::Error::StreamSizeExceeded { .. } => {
                ApiError::new(Code::PayloadTooLarge, "the form is larger than --max-message-size")
            }
            error => Invalid::whole(format!("the form could not be read: {error}")).into(),
        })
    }
}
