//! Streams attachments out of the stored message, decoding and checking them on the way.

use std::io;
use std::sync::Arc;

use aws_lc_rs::digest::{Context, SHA256};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use bytes::Bytes;
use despacho_mail::{Decoder, Placement};
use despacho_workflow::{Chunk, Excerpt};
use futures_util::stream::{self, BoxStream};
use futures_util::{Stream, StreamExt, TryStreamExt, future};
use http_body_util::{BodyExt, StreamBody};
use hyper::body::Frame;

use crate::blobs::{BlobError, Blobs};
use crate::egress::Body;
use crate::model::Email;

/// The error for an attachment that could not be read from the mail store.
#[derive(Debug, thiserror::Error)]
#[error("attachment {index} cannot be read: {cause}")]
pub struct UnreadableAttachment {
    pub index: usize,
    pub cause: BlobError,
}

/// The decoded bytes of an attachment or of a request's body, in pieces.
pub type ByteStream = BoxStream<'static, Result<Bytes, UnreadableAttachment>>;

/// Up to this many bytes of a request's attachments are kept between their check and their sending. Larger ones are
/// read twice.
const MAX_KEPT_BYTES: u64 = 512 << 10;

/// Reads one e-mail's attachments from the mail store, and checks them against their hashes.
#[derive(Clone)]
pub struct AttachmentReader {
    blobs: Blobs,
    files: Arc<[StoredAttachment]>,
    excerpt: Option<Bytes>,
}

/// Where an attachment lies in the mail store, with the size and hash that it must have.
struct StoredAttachment {
    key: String,
    placement: Placement,
    size: u64,
    sha256: String,
}

impl AttachmentReader {
    pub fn new(blobs: &Blobs, email: &Email) -> Self {
        let files = email.attachments.iter().zip(&email.placements).map(|(file, placement)| StoredAttachment {
            key: email.key_of(placement),
            placement: placement.clone(),
            size: file.size,
            sha256: file.sha256.clone(),
        });
        Self { blobs: blobs.clone(), files: files.collect(), excerpt: None }
    }

    /// Has the reader give these bytes for [`Excerpt::KEY`].
    pub fn with_excerpt(self, excerpt: Option<Vec<u8>>) -> Self {
        Self { excerpt: excerpt.map(Bytes::from), ..self }
    }

    pub async fn whole(&self, index: usize) -> Result<Vec<u8>, UnreadableAttachment> {
        self.stream(index).map_ok(Vec::from).try_concat().await
    }

    /// Builds a request's streamed body. Each attachment is read through first, so that one that is gone or damaged
    /// fails the step before it is sent.
    pub async fn body(&self, chunks: Vec<Chunk>) -> Result<Body, UnreadableAttachment> {
        let mut parts = Vec::new();
        let mut bytes_left_to_keep = MAX_KEPT_BYTES;
        for chunk in chunks {
            parts.push(match chunk {
                Chunk::Text(text) => stream::once(future::ok(text.into())).boxed(),
                Chunk::Attachment(index) => self.checked(index, &mut bytes_left_to_keep).await?,
                Chunk::AttachmentAsBase64(index) => as_base64(self.checked(index, &mut bytes_left_to_keep).await?),
            });
        }
        let frames = stream::iter(parts).flatten().map_ok(Frame::data).map_err(io::Error::other);
        Ok(StreamBody::new(frames).boxed_unsync())
    }

    async fn checked(&self, index: usize, bytes_left_to_keep: &mut u64) -> Result<ByteStream, UnreadableAttachment> {
        let size = self.files.get(index).map_or(0, |file| file.size);
        if size <= *bytes_left_to_keep {
            *bytes_left_to_keep -= size;
            return Ok(stream::once(future::ok(self.whole(index).await?.into())).boxed());
        }
        self.stream(index).try_for_each(|_| future::ok(())).await?;
        Ok(self.stream(index))
    }

    /// An attachment's bytes. If they do not have the recorded hash, an error comes in place of the last piece.
    pub fn stream(&self, index: usize) -> ByteStream {
        if let Some(excerpt) = self.excerpt.clone().filter(|_| index == Excerpt::KEY) {
            return stream::once(future::ok(excerpt)).boxed();
        }
        let Some(file) = self.files.get(index) else {
            return stream::once(future::err(UnreadableAttachment { index, cause: BlobError::Gone })).boxed();
        };
        let mut decoder = Decoder::new(file.placement.encoding);
        let mut hash = Context::new(&SHA256);
        let recorded = file.sha256.clone();
        let mut left = file.placement.range.end - file.placement.range.start;
        let decode = move |window: Bytes| {
            left -= window.len() as u64;
            let mut piece = decoder.push(&window);
            if left == 0 {
                piece.extend(decoder.finish());
            }
            hash.update(&piece);
            let is_damaged = left == 0 && hex::encode(hash.clone().finish()) != recorded;
            future::ready(if is_damaged { Err(BlobError::Damaged) } else { Ok(piece.into()) })
        };
        let windows = self.blobs.stream(&file.key, file.placement.range.clone());
        windows.and_then(decode).map_err(move |cause| UnreadableAttachment { index, cause }).boxed()
    }
}

/// Yields each piece as `Some`, and then one `None` to mark the end.
fn with_end<E>(pieces: impl Stream<Item = Result<Bytes, E>>) -> impl Stream<Item = Result<Option<Bytes>, E>> {
    pieces.map_ok(Some).chain(stream::once(future::ok(None)))
}

/// Encodes a stream as base64. Bytes that do not fill a group of three wait for the next piece.
fn as_base64(pieces: ByteStream) -> ByteStream {
    let mut carried = Vec::new();
    let encode = move |piece: Option<Bytes>| {
        carried.extend_from_slice(piece.as_deref().unwrap_or_default());
        let whole_groups = if piece.is_some() { carried.len() / 3 * 3 } else { carried.len() };
        let encoded = BASE64_STANDARD.encode(&carried[..whole_groups]);
        carried.drain(..whole_groups);
        Bytes::from(encoded)
    };
    with_end(pieces).map_ok(encode).boxed()
}
