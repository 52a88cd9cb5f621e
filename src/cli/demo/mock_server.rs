//! The demo's mock server, which stands in for the ERP, the chat service and the model.

use std::convert::Infallible;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, ensure};
use bytes::Bytes;
use despacho_workflow::Json;
use http::header::{AUTHORIZATION, CONTENT_TYPE};
use http::{Request, Response, StatusCode};
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use rust_decimal::Decimal;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::invoice::{CURRENCY, SUPPLIER};
use super::sample::{Sample, Samples};
use crate::vault::random_bytes;

/// A local HTTP server that mocks the ERP, the chat service and the model for the demo.
pub struct MockServer {
    pub address: SocketAddr,
    samples: Arc<Samples>,
    token: String,
    channel: String,
    payables: Mutex<Vec<Payable>>,
    has_failed_once: AtomicBool,
}

/// An invoice as the mock ERP stores it.
struct Payable {
    supplier: String,
    number: String,
    total: Decimal,
    currency: String,
    file: Option<Bytes>,
}

impl MockServer {
    pub async fn start(samples: Arc<Samples>) -> anyhow::Result<Arc<Self>> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let random = || hex::encode(random_bytes::<16>());
        let mock_server = Arc::new(Self {
            address: listener.local_addr()?,
            samples,
            token: random(),
            channel: random(),
            payables: Mutex::default(),
            has_failed_once: AtomicBool::new(false),
        });
        let shared = mock_server.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let shared = shared.clone();
                let service = hyper::service::service_fn(move |request| shared.clone().respond(request));
                tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
            }
        });
        Ok(mock_server)
    }

    pub fn secrets(&self) -> [(&str, String); 2] {
        [("ERP_TOKEN", self.token.clone()), ("CHAT_URL", format!("http://{}/chat/{}", self.address, self.channel))]
    }

    /// Checks that the ERP holds these invoices and no other, each with its exact PDF.
    pub fn check_books(&self, booked: &[&Sample]) -> anyhow::Result<()> {
        let payables = self.payables();
        for Sample { invoice, pdf, .. } in booked {
            let number = invoice.number;
            let payable = payables.iter().find(|payable| payable.number == number);
            let payable = payable.with_context(|| format!("The ERP holds no payable for invoice {number}."))?;
            ensure!(
                payable.supplier == SUPPLIER.name && payable.total == invoice.total() && payable.currency == CURRENCY,
                "The ERP holds invoice {number}, but not with the values that it shows."
            );
            ensure!(payable.file.as_deref() == Some(pdf), "The ERP holds invoice {number}, but not its PDF.");
        }
        ensure!(payables.len() == booked.len(), "The ERP holds a payable that should have waited.");
        Ok(())
    }

    fn payables(&self) -> MutexGuard<'_, Vec<Payable>> {
        self.payables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn respond(self: Arc<Self>, request: Request<Incoming>) -> Result<Response<Full<Bytes>>, Infallible> {
        let refusal = |error: anyhow::Error| (StatusCode::UNPROCESSABLE_ENTITY, json!({"error": error.to_string()}));
        let (status, body) = self.route(request).await.unwrap_or_else(refusal);
        let mut response = Response::new(Full::from(body.to_string()));
        *response.status_mut() = status;
        response.headers_mut().insert(CONTENT_TYPE, http::HeaderValue::from_static("application/json"));
        Ok(response)
    }

    async fn route(&self, request: Request<Incoming>) -> anyhow::Result<(StatusCode, Value)> {
        let (head, body) = request.into_parts();
        let body = body.collect().await?.to_bytes();
        let header = |name| head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let is_authorised = header(AUTHORIZATION) == format!("Bearer {}", self.token);
        Ok(match head.uri.path().split('/').skip(1).collect::<Vec<_>>()[..] {
            ["v1", "chat", "completions"] => {
                let message = json!({"content": self.samples.scripted_answer(&String::from_utf8_lossy(&body))});
                (StatusCode::OK, json!({"choices": [{"message": message, "finish_reason": "stop"}]}))
            }
            ["chat", channel] if channel == self.channel => (StatusCode::OK, json!({"ok": true})),
            ["payables", ..] if !is_authorised => (StatusCode::UNAUTHORIZED, json!({"error": "wrong token"})),
            ["payables"] => (StatusCode::CREATED, self.add_payable(&body)?),
            ["payables", id, "attachments"] if self.refuses_file_of(id) => {
                (StatusCode::SERVICE_UNAVAILABLE, json!({"error": "the document store is down for maintenance"}))
            }
            ["payables", id, "attachments"] => {
                (StatusCode::CREATED, self.attach(id, header(CONTENT_TYPE), body).await?)
            }
            _ => (StatusCode::NOT_FOUND, json!({"error": "no such route"})),
        })
    }

    fn add_payable(&self, body: &[u8]) -> anyhow::Result<Value> {
        let fields: Json = serde_json::from_slice(body)?;
        let field = |name| fields.get(name).with_context(|| format!("`{name}` is missing"));
        let payable = Payable {
            supplier: field("supplier")?.to_text().into(),
            number: field("number")?.to_text().into(),
            total: field("total")?.as_decimal().context("`total` is not a number")?,
            currency: field("currency")?.to_text().into(),
            file: None,
        };
        let mut payables = self.payables();
        payables.push(payable);
        Ok(json!({"data": {"id": payables.len()}}))
    }

    /// The PDF of one sample is refused the first time, so that there is a run to resume.
    fn refuses_file_of(&self, id: &str) -> bool {
        let payables = self.payables();
        let payable = id.parse::<usize>().ok().and_then(|id| payables.get(id.wrapping_sub(1)));
        payable.is_some_and(|payable| payable.number == self.samples.refused_once.invoice.number)
            && !self.has_failed_once.swap(true, Ordering::Relaxed)
    }

    async fn attach(&self, id: &str, content_type: &str, body: Bytes) -> anyhow::Result<Value> {
        let mut form =
            multer::Multipart::new(Full::new(body).into_data_stream(), multer::parse_boundary(content_type)?);
        while let Some(field) = form.next_field().await? {
            if field.name() == Some("file") {
                let file = field.bytes().await?;
                let index = id.parse::<usize>()?.wrapping_sub(1);
                let size = file.len();
                self.payables().get_mut(index).context("no such payable")?.file = Some(file);
                return Ok(json!({"data": {"size": size}}));
            }
        }
        anyhow::bail!("`file` is missing")
    }
}
