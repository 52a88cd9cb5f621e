//! Tracks when a request has been written in full. hyper does not report that, and a server may answer earlier.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use http_body_util::BodyExt;
use tokio::io::AsyncWrite;
use tokio_util::sync::CancellationToken;

/// The streamed body of an outgoing request.
pub type Body = http_body_util::combinators::UnsyncBoxBody<Bytes, io::Error>;

/// A shared tracker of whether a request's body has been written in full.
#[derive(Clone)]
pub struct UploadProgress {
    /// The bytes of the body that hyper has yet to take.
    left: Arc<AtomicU64>,
    written: CancellationToken,
}

/// A writer that marks its [`UploadProgress`] complete once the whole body has been flushed.
pub struct WatchedWriter<W> {
    writer: W,
    upload: UploadProgress,
}

impl UploadProgress {
    pub fn of(length: u64) -> Self {
        Self { left: Arc::new(length.into()), written: CancellationToken::new() }
    }

    pub fn watch_body(&self, body: Body) -> Body {
        let left = self.left.clone();
        let count = move |frame: &hyper::body::Frame<bytes::Bytes>| {
            left.fetch_sub(frame.data_ref().map_or(0, |data| data.len() as u64), Ordering::Relaxed);
        };
        body.inspect_frame(count).boxed_unsync()
    }

    pub fn watch_writer<W>(&self, writer: W) -> WatchedWriter<W> {
        WatchedWriter { writer, upload: self.clone() }
    }

    pub fn is_complete(&self) -> bool {
        self.written.is_cancelled()
    }

    pub async fn completion(&self) {
        self.written.cancelled().await;
    }
}

impl<W: AsyncWrite + Unpin> AsyncWrite for WatchedWriter<W> {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.writer).poll_write(context, bytes)
    }

    /// hyper flushes only after it has written all that it took from the body.
    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        ready!(Pin::new(&mut self.writer).poll_flush(context))?;
        if self.upload.left.load(Ordering::Relaxed) == 0 {
            self.upload.written.cancel();
        }
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.writer).poll_shutdown(context)
    }
}
