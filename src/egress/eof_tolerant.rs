//! Tolerates servers that close a TLS connection without a `close_notify`, as many do.
//! This is safe because HTTP's own framing tells whether a body is complete.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, ReadBuf};

/// A reader that treats an unexpected end of the stream as an ordinary one.
pub struct EofTolerantReader<R>(pub R);

impl<R: AsyncRead + Unpin> AsyncRead for EofTolerantReader<R> {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(context, buffer).map(|outcome| match outcome {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(()),
            other => other,
        })
    }
}
