//! Sends one HTTP request on one new connection, to an address that the guard has admitted.
//!
//! This is hyper's bare connection and not a client library. It has no pool, retry or redirect to turn off, and
//! it lets the caller tell a request that never left from one that may have arrived.

use bytes::Bytes;
use despacho_workflow::Response;
use futures_util::FutureExt;
use futures_util::future::FusedFuture;
use http::header::{ACCEPT, CONTENT_LENGTH, HOST, USER_AGENT};
use http::{HeaderMap, HeaderValue, Method};
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper::client::conn::http1;
use hyper_util::rt::TokioIo;
use tokio_util::task::AbortOnDropHandle;
use url::Position;

use super::address::AddressClass;
use super::client_certificate::is_late_refusal;
use super::eof_tolerant::EofTolerantReader;
use super::send_error::SendError;
use super::upload::{Body, UploadProgress};
use super::{CheckedUrl, ClientCertificate, Egress, Stream, decode};

const MAX_RESPONSE_HEADERS: usize = 1000;

/// The method, headers and body of an HTTP request, without its URL.
pub struct OutgoingRequest {
    pub method: Method,
    pub headers: HeaderMap,
    pub body: Body,
    pub content_length: u64,
}

/// An open connection on which nothing has been sent.
pub struct Connection {
    stream: Stream,
    target: CheckedUrl,
    certificate: ClientCertificate,
    is_private: bool,
}

/// A response whose body is read piece by piece, and may have any size. Dropping it closes the connection.
pub struct StreamedResponse {
    pub status: u16,
    pub headers: HeaderMap,
    body: Incoming,
    _connection: AbortOnDropHandle<hyper::Result<()>>,
}

impl StreamedResponse {
    /// `None` at the end. A body that breaks off is an error.
    pub async fn next_piece(&mut self) -> Result<Option<Bytes>, SendError> {
        let frame = self.body.frame().await.transpose().map_err(lost)?;
        Ok(frame.map(|frame| frame.into_data().unwrap_or_default()))
    }
}

fn lost(error: hyper::Error) -> SendError {
    SendError::Lost(error.into())
}

impl OutgoingRequest {
    pub fn post(headers: HeaderMap, body: String) -> Self {
        let content_length = body.len() as u64;
        let body = Full::from(body).map_err(|never| match never {}).boxed_unsync();
        Self { method: Method::POST, headers, body, content_length }
    }
}

impl Egress {
    pub async fn connect(&self, target: CheckedUrl, certificate: ClientCertificate) -> Result<Connection, SendError> {
        let (tcp, class) = match self.proxy.as_ref().filter(|proxy| proxy.serves(&target.url)) {
            Some(proxy) => self.dial_through(proxy, &target).await?,
            None => self.dial(&target).await?,
        };
        let is_encrypted = target.url.scheme() == "https";
        let stream = if is_encrypted { self.start_tls(tcp, &target, &certificate).await? } else { Stream::Left(tcp) };
        Ok(Connection { stream, target, certificate, is_private: class != AddressClass::Public })
    }

    /// Checks the URL, connects and sends in one call, for a caller that need not know how far a failed request got.
    pub async fn send_buffered(&self, url: &str, outgoing: OutgoingRequest) -> Result<Response, SendError> {
        self.connect(self.guard.inspect(url)?, ClientCertificate::NONE).await?.send(outgoing, &mut None).await
    }
}

impl Connection {
    /// Sends the request and reads the response. Dropping the future closes the connection.
    /// `status` is set as soon as it is known. A 2xx response counts only once the whole request has been written, even
    /// if it came before that.
    pub async fn send(self, outgoing: OutgoingRequest, status: &mut Option<u16>) -> Result<Response, SendError> {
        let upload = UploadProgress::of(outgoing.content_length);
        let outgoing = OutgoingRequest { body: upload.watch_body(outgoing.body), ..outgoing };
        let request = self.request(outgoing).map_err(SendError::Malformed)?;
        let exchange = async {
            let (reader, writer) = tokio::io::split(self.stream);
            let stream = TokioIo::new(tokio::io::join(EofTolerantReader(reader), upload.watch_writer(writer)));
            let (mut sender, connection) = lenient_parser().handshake(stream).await?;
            let mut connection = std::pin::pin!(connection.fuse());
            let mut answer = std::pin::pin!(async {
                let response = sender.send_request(request).await?;
                *status = Some(response.status().as_u16());
                decode::read(response, self.is_private).await
            });
            let response = tokio::select! {
                biased;
                response = &mut answer => response?,
                // The connection may end while the end of the answer is still waiting to be read.
                _ = &mut connection => answer.await?,
            };
            if is_success(&response) && !connection.is_terminated() {
                tokio::select! {
                    biased;
                    () = upload.completion() => {}
                    _ = connection => {}
                }
            }
            Ok::<_, hyper::Error>(response)
        };
        let response = match exchange.await {
            Ok(response) => response,
            Err(error) if status.is_none() && is_late_refusal(&error) => return Err(self.certificate.refusal()),
            Err(error) => return Err(lost(error)),
        };
        if is_success(&response) && !upload.is_complete() {
            return Err(SendError::UploadCut(response.status));
        }
        Ok(response)
    }

    /// Sends the request, and returns as soon as the response's head has come.
    pub async fn send_streamed(self, outgoing: OutgoingRequest) -> Result<StreamedResponse, SendError> {
        let request = self.request(outgoing).map_err(SendError::Malformed)?;
        let (mut sender, connection) = http1::handshake(TokioIo::new(self.stream)).await.map_err(lost)?;
        let _connection = AbortOnDropHandle::new(tokio::spawn(connection));
        let (head, body) = sender.send_request(request).await.map_err(lost)?.into_parts();
        Ok(StreamedResponse { status: head.status.as_u16(), headers: head.headers, body, _connection })
    }

    fn request(&self, outgoing: OutgoingRequest) -> http::Result<http::Request<Body>> {
        let OutgoingRequest { method, headers, body, content_length } = outgoing;
        let url = &self.target.url;
        let mut all = HeaderMap::from_iter([
            (HOST, HeaderValue::try_from(&url[Position::BeforeHost..Position::AfterPort])?),
            (USER_AGENT, HeaderValue::from_static(super::USER_AGENT)),
            (ACCEPT, HeaderValue::from_static("*/*")),
        ]);
        all.extend(headers);
        if content_length > 0 || !matches!(method, Method::GET | Method::DELETE) {
            all.insert(CONTENT_LENGTH, content_length.into());
        }
        let mut request =
            http::Request::builder().method(method).uri(&url[Position::BeforePath..Position::AfterQuery]).body(body)?;
        *request.headers_mut() = all;
        Ok(request)
    }
}

/// Old servers write headers that the standard forbids. Refusing their answer would leave a booking in doubt.
fn lenient_parser() -> http1::Builder {
    let mut builder = http1::Builder::new();
    builder
        .title_case_headers(true)
        .allow_obsolete_multiline_headers_in_responses(true)
        .allow_spaces_after_header_name_in_responses(true)
        .ignore_invalid_headers_in_responses(true)
        .max_headers(MAX_RESPONSE_HEADERS);
    builder
}

fn is_success(response: &Response) -> bool {
    (200..300).contains(&response.status)
}
