use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
use futures_util::{StreamExt, stream};
use http_body_util::{BodyExt, Full, StreamBody};
use hyper::body::{Frame, Incoming};
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpSocket};
use tokio_rustls::TlsAcceptor;
use tokio_util::either::Either;
use tokio_util::sync::CancellationToken;

use super::{Value, eventually, json};

type Body = http_body_util::combinators::BoxBody<Bytes, Infallible>;

#[derive(Clone)]
pub enum Reply {
    Whole {
        status: u16,
        headers: Vec<(&'static str, String)>,
        body: Bytes,
    },
    /// Held back until the gate opens.
    After(CancellationToken, Box<Reply>),
    /// A 200 whose body comes a byte a second, for ever.
    Trickle,
    HangUp,
}

pub fn reply(status: u16, body: Value) -> Reply {
    Reply::Whole { status, headers: vec![("content-type", "application/json".into())], body: body.to_string().into() }
}

pub fn silence() -> Reply {
    Reply::After(CancellationToken::new(), Box::new(Reply::HangUp))
}

pub fn completion(text: &str, finish_reason: &str) -> Reply {
    let usage = json!({"prompt_tokens": 120, "completion_tokens": 30, "prompt_tokens_details": {"cached_tokens": 20}});
    reply(200, json!({"choices": [{"message": {"content": text}, "finish_reason": finish_reason}], "usage": usage}))
}

pub fn done() -> Reply {
    completion(r#"{"result":{"amount":1250.50}}"#, "stop")
}

pub fn found(result: Value) -> Reply {
    completion(&json!({"result": result}).to_string(), "stop")
}

pub fn answer(workflow: Value) -> Reply {
    completion(&json!({"result": {"supplier": "ACME"}, "workflow": workflow}).to_string(), "stop")
}

impl Reply {
    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        if let Self::Whole { headers, .. } = &mut self {
            headers.push((name, value.to_owned()));
        }
        self
    }

    pub fn after(self, gate: &CancellationToken) -> Self {
        Self::After(gate.clone(), Box::new(self))
    }
}

/// A port of the test's own that refuses connections, for as long as this value lives.
pub struct ClosedPort(TcpSocket);

impl ClosedPort {
    pub fn new() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        Self(socket)
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.0.local_addr().unwrap())
    }

    pub fn open(self) -> Mock {
        Mock::serve(self.0.listen(128).unwrap(), None)
    }
}

#[derive(Clone)]
pub struct Seen {
    pub method: String,
    /// With its query.
    pub path: String,
    pub headers: http::HeaderMap,
    pub body: Bytes,
}

impl Seen {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    /// A form field's filename, content type and bytes.
    pub async fn part(&self, name: &str) -> (String, String, Vec<u8>) {
        let boundary = multer::parse_boundary(self.header("content-type")).unwrap();
        let mut form = multer::Multipart::new(Full::new(self.body.clone()).into_data_stream(), boundary);
        loop {
            let field = form.next_field().await.unwrap().unwrap();
            if field.name() == Some(name) {
                let content_type = field.content_type().map(ToString::to_string).unwrap_or_default();
                return (
                    field.file_name().unwrap_or_default().to_owned(),
                    content_type,
                    field.bytes().await.unwrap().into(),
                );
            }
        }
    }
}

/// An HTTP server that records what it gets. A path without a script answers 201 with `{"data":{"id":"p1"}}`.
#[derive(Clone)]
pub struct Mock {
    pub address: SocketAddr,
    scheme: &'static str,
    scripts: Arc<Mutex<HashMap<String, VecDeque<Reply>>>>,
    seen: Arc<Mutex<Vec<Seen>>>,
}

impl Mock {
    pub async fn start() -> Self {
        Self::start_on("127.0.0.1", None).await
    }

    pub async fn start_on(host: &str, tls: Option<TlsAcceptor>) -> Self {
        Self::serve(TcpListener::bind((host, 0)).await.unwrap(), tls)
    }

    fn serve(listener: TcpListener, tls: Option<TlsAcceptor>) -> Self {
        let scheme = if tls.is_some() { "https" } else { "http" };
        let mock =
            Self { address: listener.local_addr().unwrap(), scheme, scripts: Arc::default(), seen: Arc::default() };
        let shared = mock.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let (mock, tls) = (shared.clone(), tls.clone());
                tokio::spawn(async move {
                    let stream = match tls {
                        Some(tls) => Either::Left(tls.accept(stream).await.ok()?),
                        None => Either::Right(stream),
                    };
                    let service = hyper::service::service_fn(|request| mock.clone().respond(request));
                    hyper::server::conn::http1::Builder::new()
                        .serve_connection(TokioIo::new(stream), service)
                        .await
                        .ok()
                });
            }
        });
        mock
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}://{}{path}", self.scheme, self.address)
    }

    /// The replies are given in turn, and the last again and again.
    pub fn on(&self, path: &str, replies: impl IntoIterator<Item = Reply>) {
        self.scripts.lock().unwrap().insert(path.to_owned(), replies.into_iter().collect());
    }

    pub fn seen(&self) -> Vec<Seen> {
        self.seen.lock().unwrap().clone()
    }

    pub fn paths(&self) -> Vec<String> {
        self.seen().into_iter().map(|request| request.path).collect()
    }

    /// The JSON bodies that were sent to that path.
    pub fn bodies(&self, path: &str) -> Value {
        self.seen().iter().filter(|request| request.path == path).map(Seen::json).collect()
    }

    pub async fn wait_for(&self, count: usize) -> Vec<Seen> {
        eventually(&format!("{count} request(s)"), async || Some(self.seen()).filter(|seen| seen.len() >= count)).await
    }

    async fn respond(self, request: http::Request<Incoming>) -> io::Result<http::Response<Body>> {
        let (head, body) = request.into_parts();
        let body = body.collect().await.map_err(io::Error::other)?.to_bytes();
        let mut next = self.scripts.lock().unwrap().get_mut(head.uri.path()).map_or_else(
            || reply(201, json!({"data": {"id": "p1"}})),
            |replies| if replies.len() > 1 { replies.pop_front().unwrap() } else { replies[0].clone() },
        );
        self.seen.lock().unwrap().push(Seen {
            method: head.method.to_string(),
            path: head.uri.to_string(),
            headers: head.headers,
            body,
        });
        loop {
            match next {
                Reply::After(gate, inner) => {
                    gate.cancelled().await;
                    next = *inner;
                }
                Reply::Whole { status, headers, body } => {
                    let head = headers
                        .into_iter()
                        .fold(http::Response::builder(), |head, (name, value)| head.header(name, value));
                    return Ok(head.status(status).body(Full::new(body).boxed()).unwrap());
                }
                Reply::Trickle => {
                    let drops = stream::repeat(()).then(|()| tokio::time::sleep(Duration::from_secs(1)));
                    return Ok(http::Response::new(BodyExt::boxed(StreamBody::new(
                        drops.map(|()| Ok(Frame::data("x".into()))),
                    ))));
                }
                Reply::HangUp => return Err(io::ErrorKind::ConnectionAborted.into()),
            }
        }
    }
}
