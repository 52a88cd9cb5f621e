//! Sends one HTTP request on one new connection, to an address that the guard has admitted.
//!
//! This is hyper's bare connection and not a client library. It has no pool, retry, redirect or proxy to turn off, and
//! it lets the caller tell a request that never left from one that may have arrived.

use despacho_workflow::{MAX_RESPONSE_BYTES, Response};
use futures_util::FutureExt;
use futures_util::future::FusedFuture;
use http::header::{ACCEPT, CONTENT_LENGTH, CONTENT_TYPE, HOST, USER_AGENT};
use http::{HeaderMap, HeaderValue, Method};
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper::client::conn::http1;
use hyper_util::rt::TokioIo;
use url::Position;

use super::address::AddressClass;
use super::eof_tolerant::EofTolerantReader;
use super::send_error::SendError;
use super::upload::{Body, UploadProgress};
use super::{CheckedUrl, Egress, Stream};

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
    is_private: bool,
}

impl OutgoingRequest {
    pub fn post(headers: HeaderMap, body: String) -> Self {
        let content_length = body.len() as u64;
        let body = Full::from(body).map_err(|never| match never {}).boxed_unsync();
        Self { method: Method::POST, headers, body, content_length }
    }
}

impl Egress {
    pub async fn connect(&self, target: CheckedUrl) -> Result<Connection, SendError> {
        let (tcp, class) = self.dial(&target).await?;
        let stream =
            if target.url.scheme() == "https" { self.start_tls(tcp, &target).await? } else { Stream::Left(tcp) };
        Ok(Connection { stream, target, is_private: class != AddressClass::Public })
    }

    /// Checks the URL, connects and sends in one call, for a caller that need not know how far a failed request got.
    pub async fn post_buffered(&self, url: &str, outgoing: OutgoingRequest) -> Result<Response, SendError> {
        self.connect(self.guard.inspect(url)?).await?.send(outgoing, &mut None).await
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
            let (mut sender, connection) = http1::Builder::new().title_case_headers(true).handshake(stream).await?;
            let mut connection = std::pin::pin!(connection.fuse());
            let mut answer = std::pin::pin!(async {
                let response = sender.send_request(request).await?;
                *status = Some(response.status().as_u16());
                read(response, self.is_private).await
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
        let response = exchange.await.map_err(|error| SendError::Lost(error.into()))?;
        if is_success(&response) && !upload.is_complete() {
            return Err(SendError::UploadCut(response.status));
        }
        Ok(response)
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

fn is_success(response: &Response) -> bool {
    (200..300).contains(&response.status)
}

async fn read(response: http::Response<Incoming>, from_private_address: bool) -> hyper::Result<Response> {
    let (head, mut incoming) = response.into_parts();
    let mut body = Vec::new();
    while body.len() <= MAX_RESPONSE_BYTES
        && let Some(frame) = incoming.frame().await
    {
        body.extend_from_slice(&frame?.into_data().unwrap_or_default());
    }
    let truncated = body.len() > MAX_RESPONSE_BYTES;
    body.truncate(MAX_RESPONSE_BYTES);
    let content_type = head.headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok()?.parse::<mime::Mime>().ok());
    let charset = content_type
        .and_then(|kind| encoding_rs::Encoding::for_label(kind.get_param(mime::CHARSET)?.as_str().as_bytes()));
    let headers =
        head.headers.iter().map(|(name, value)| (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into()));
    Ok(Response {
        status: head.status.as_u16(),
        headers: headers.collect(),
        body: charset.unwrap_or(encoding_rs::UTF_8).decode(&body).0.into_owned(),
        truncated,
        from_private_address,
        secrets: Vec::new(),
    })
}
