//! The handlers that upload, download, preview, reprocess and review e-mails.

use axum::body::Body;
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::{Stream, TryStreamExt};
use http::header::{
    CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS,
};
use http::{HeaderMap, StatusCode};
use schemars::JsonSchema;
use serde::Serialize;

use super::error::{ApiError, Code};
use super::extract::{BodyReadError, PathKey, QueryParameters, RawBody, next_chunk, with_idle_timeout};
use super::records::{ApiResult, Data};
use crate::actions::crud::input::{self, Mode};
use crate::actions::crud::misspelling;
use crate::actions::mail::preview::{self, Preview};
use crate::actions::mail::{emails, reprocess, review};
use crate::actions::{ActionError, Actor, ValidationErrors};
use crate::model::{Email, EmailId};
use crate::pipeline::ingest::file::FileLabel;
use crate::pipeline::ingest::spool::{MessageSpool, SpoolError};
use crate::raw_mail::attachments::AttachmentReader;

/// How many bytes an upload form may have on top of the message size limit.
const FORM_OVERHEAD_BYTES: u64 = 64 << 10;

/// The response to an upload: the e-mail that was stored.
#[derive(Serialize, JsonSchema)]
pub struct EmailCreated {
    #[serde(flatten)]
    email: Email,
    queued: bool,
}

/// The response that confirms that an e-mail will be processed again.
#[derive(Serialize, JsonSchema)]
pub struct ReprocessAccepted {
    email_id: EmailId,
    queued: bool,
}

pub async fn upload(
    actor: Actor,
    parameters: QueryParameters,
    headers: HeaderMap,
    body: Body,
) -> ApiResult<(StatusCode, Data<EmailCreated>)> {
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let limit = actor.services.settings.max_message_size;
    let length = header(CONTENT_LENGTH).parse().unwrap_or(0);
    if length > limit + FORM_OVERHEAD_BYTES {
        return Err(ActionError::from(SpoolError::TooLarge(limit)).into());
    }
    let mut message = MessageSpool::new(&actor.services);
    message.expect(length);
    let mut inbox = parameters.get("inbox_id").map(str::to_owned);
    let content_type = header(CONTENT_TYPE);
    let mut label =
        FileLabel { name: parameters.get("filename").map(str::to_owned), content_type: content_type.parse().ok() };
    match label.content_type.as_ref().map(mime::Mime::essence_str) {
        Some("multipart/form-data") => {
            inbox = read_form(&mut message, &mut label, body, content_type, limit).await?.or(inbox)
        }
        None | Some("application/json" | "text/plain") if label.name.is_none() => {
            let advice = "send message/rfc822, a document with its own content type, or a form with a `file` field";
            return Err(ApiError::new(Code::UnsupportedMediaType, advice));
        }
        _ => spool_body(&mut message, body.into_data_stream()).await?,
    }
    let inbox = inbox
        .map(|id| id.trim().parse())
        .transpose()
        .map_err(|_| ValidationErrors::unreadable("inbox_id", "expected a UUID"))?;
    let email = emails::upload(&actor, message, label, inbox).await?;
    Ok((StatusCode::CREATED, Data { data: EmailCreated { email, queued: true } }))
}

/// Fills in the message and its label, and returns the form's `inbox_id`, if it has one.
async fn read_form(
    message: &mut MessageSpool<'_>,
    label: &mut FileLabel,
    body: Body,
    content_type: &str,
    limit: u64,
) -> ApiResult<Option<String>> {
    let boundary =
        multer::parse_boundary(content_type).map_err(|error| ValidationErrors::unreadable("", error.to_string()))?;
    let sizes = multer::SizeLimit::new().whole_stream(limit + FORM_OVERHEAD_BYTES).for_field("inbox_id", 256);
    let mut form = multer::Multipart::with_constraints(
        body.into_data_stream(),
        boundary,
        multer::Constraints::new().size_limit(sizes),
    );
    let mut inbox = None;
    let mut has_file = false;
    while let Some(field) = with_idle_timeout(form.next_field()).await? {
        match field.name() {
            Some("file") if has_file => {
                return Err(ValidationErrors::unreadable("file", "appears twice; upload one at a time").into());
            }
            Some("file") => {
                has_file = true;
                label.name = label.name.take().or(field.file_name().map(str::to_owned));
                label.content_type = field.content_type().cloned();
                spool_body(message, field).await?;
            }
            Some("inbox_id") => inbox = Some(with_idle_timeout(field.text()).await?).filter(|id| !id.is_empty()),
            Some(unknown) => {
                if let Some(meant) = misspelling::near_miss(unknown, ["inbox_id"]) {
                    return Err(ValidationErrors::field(unknown, misspelling::refusal(unknown, meant)).into());
                }
            }
            None => {}
        }
    }
    Ok(inbox)
}

/// Streams a request body into the spool.
pub async fn spool_body<E: Into<BodyReadError>>(
    message: &mut MessageSpool<'_>,
    mut chunks: impl Stream<Item = Result<Bytes, E>> + Unpin,
) -> ApiResult<()> {
    while let Some(chunk) = next_chunk(&mut chunks).await? {
        message.push(&chunk).await.map_err(ActionError::from)?;
    }
    Ok(())
}

/// Downloads an e-mail's original message.
pub async fn raw(actor: Actor, PathKey(key): PathKey) -> ApiResult<Response> {
    let email = emails::unpurged(&actor, &key).await?;
    let chunks = actor.services.blobs.stream(&email.raw_key, 0..email.raw_size);
    download(chunks, "message/rfc822", &format!("{}.eml", email.id), email.raw_size).await
}

pub async fn undeliverable_raw(actor: Actor, PathKey(key): PathKey) -> ApiResult<Response> {
    let record = emails::readable_undeliverable(&actor, &key).await?;
    let size = record.stored_size.ok_or(ActionError::NotFound("stored message"))?;
    download(actor.services.blobs.stream(&record.raw_key(), 0..size), "message/rfc822", &format!("{key}.eml"), size)
        .await
}

pub async fn attachment(actor: Actor, PathKey((key, index)): PathKey<(String, usize)>) -> ApiResult<Response> {
    let email = emails::unpurged(&actor, &key).await?;
    let file = email.attachments.get(index).ok_or(ActionError::NotFound("attachment"))?;
    let chunks = AttachmentReader::new(&actor.services.blobs, &email).stream(index).map_err(|unread| unread.cause);
    download(chunks, &file.content_type, &file.filename, file.size).await
}

/// The first chunk is read before the status is sent, so that a missing file gives an error and not a truncated body.
async fn download(
    mut chunks: impl Stream<Item = Result<Bytes, crate::blobs::BlobError>> + Send + Unpin + 'static,
    content_type: &str,
    filename: &str,
    size: u64,
) -> ApiResult<Response> {
    let first = chunks.try_next().await.map_err(ActionError::from)?;
    let name: String = url::form_urlencoded::byte_serialize(filename.as_bytes()).collect();
    let headers = [
        (CONTENT_TYPE, content_type.to_owned()),
        (CONTENT_LENGTH, size.to_string()),
        (CONTENT_DISPOSITION, format!("attachment; filename*=UTF-8''{}", name.replace('+', "%20").replace('*', "%2A"))),
        (X_CONTENT_TYPE_OPTIONS, "nosniff".to_owned()),
        (CONTENT_SECURITY_POLICY, "sandbox; default-src 'none'".to_owned()),
    ];
    let body = futures_util::StreamExt::chain(futures_util::stream::iter(first.map(Ok)), chunks);
    Ok((headers, Body::from_stream(body)).into_response())
}

pub async fn reprocess(actor: Actor, PathKey(key): PathKey) -> ApiResult<(StatusCode, Data<ReprocessAccepted>)> {
    let email_id = reprocess::reprocess(&actor, &key).await?;
    Ok((StatusCode::ACCEPTED, Data { data: ReprocessAccepted { email_id, queued: true } }))
}

pub async fn preview(actor: Actor, PathKey(key): PathKey, body: RawBody) -> ApiResult<Data<Preview>> {
    Ok(Data { data: preview::preview(&actor, &key, body.optional(Mode::Update)?).await? })
}

pub async fn dismiss(actor: Actor, PathKey(key): PathKey) -> ApiResult<Data<Email>> {
    Ok(Data { data: review::dismiss(&actor, key).await? })
}

/// Stores a result that a person entered in place of the model's.
pub async fn enter(
    actor: Actor,
    PathKey(key): PathKey,
    RawBody(body): RawBody,
) -> ApiResult<(StatusCode, Data<Email>)> {
    let email = review::enter(&actor, key, input::parse(&body, Mode::Create)?).await?;
    Ok((StatusCode::ACCEPTED, Data { data: email }))
}
