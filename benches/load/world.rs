//! A scripted model and an ERP, on one loopback port.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use crate::invoice_files;

/// The model whose name this is takes [`SLOW_MODEL_TAKES`]. Any other answers at once.
pub const SLOW_MODEL: &str = "takes-its-time";
const SLOW_MODEL_TAKES: Duration = Duration::from_secs(5);

/// The model whose name this is answers with what the mail has between two marks.
pub const ECHO_MODEL: &str = "echoes-the-mail";
pub const ECHO_MARK: &str = "~~";

const USUAL_TOKENS: usize = 900;

pub struct World {
    pub address: SocketAddr,
    pub finished: AtomicUsize,
    pub uploaded_bytes: AtomicUsize,
    pub most_slow_calls: AtomicUsize,
    slow_calls: AtomicUsize,
    completion: Bytes,
    waiting: Mutex<HashMap<String, oneshot::Sender<()>>>,
}

impl World {
    pub async fn start() -> Result<Arc<Self>> {
        let socket = tokio::net::TcpSocket::new_v4()?;
        socket.bind(([127, 0, 0, 1], 0).into())?;
        let listener = socket.listen(4096)?;
        let address = listener.local_addr()?;
        let [finished, uploaded_bytes, most_slow_calls, slow_calls] = Default::default();
        let completion = completion(address);
        let world = Arc::new(Self {
            address,
            finished,
            uploaded_bytes,
            most_slow_calls,
            slow_calls,
            completion,
            waiting: Mutex::default(),
        });
        let shared = world.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let world = shared.clone();
                let service = hyper::service::service_fn(move |request| world.clone().respond(request));
                tokio::spawn(
                    hyper::server::conn::http1::Builder::new()
                        .serve_connection(hyper_util::rt::TokioIo::new(stream), service),
                );
            }
        });
        Ok(world)
    }

    /// Ready once the last step for that message has come.
    pub fn end_of(&self, message_id: &str) -> oneshot::Receiver<()> {
        let (sender, end) = oneshot::channel();
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).insert(message_id.to_owned(), sender);
        end
    }

    pub async fn until_finished(&self, count: usize) {
        while self.finished.load(Relaxed) < count {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    async fn respond(self: Arc<Self>, request: http::Request<Incoming>) -> Result<http::Response<Full<Bytes>>> {
        let (head, mut incoming) = request.into_parts();
        let (is_upload, mut body) = (head.uri.path().ends_with("/attachments"), Vec::new());
        while let Some(frame) = incoming.frame().await {
            let piece = frame?.into_data().unwrap_or_default();
            if is_upload {
                self.uploaded_bytes.fetch_add(piece.len(), Relaxed);
            } else {
                body.extend_from_slice(&piece);
            }
        }
        let (body, mut reply) = (String::from_utf8(body)?, Bytes::from_static(br#"{"data":{"id":7}}"#));
        match head.uri.path() {
            "/chat/completions" => {
                if body.contains(SLOW_MODEL) {
                    self.most_slow_calls.fetch_max(self.slow_calls.fetch_add(1, Relaxed) + 1, Relaxed);
                    tokio::time::sleep(SLOW_MODEL_TAKES).await;
                    self.slow_calls.fetch_sub(1, Relaxed);
                }
                reply = if body.contains(ECHO_MODEL) {
                    answering(prompt_of(&body)?.split(ECHO_MARK).nth(1).unwrap_or_default(), USUAL_TOKENS)
                } else if body.contains(invoice_files::MODEL) {
                    // With too few tokens, the prompt would count as cut short.
                    answering(&invoice_files::answer_to(&prompt_of(&body)?).to_string(), body.len() / 3)
                } else {
                    self.completion.clone()
                };
            }
            "/notify" => {
                self.finished.fetch_add(1, Relaxed);
                let notice: Value = serde_json::from_str(&body).unwrap_or_default();
                let message_id = notice["mail"].as_str().unwrap_or_default();
                self.waiting
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .remove(message_id)
                    .map(|waiter| waiter.send(()));
            }
            _ => {}
        }
        Ok(http::Response::builder().status(201).header("content-type", "application/json").body(reply.into())?)
    }
}

fn completion(erp: SocketAddr) -> Bytes {
    let (headers, id) = (json!({"Authorization": "Bearer ${{secrets.ERP}}"}), "${{steps.0.response.body.data.id}}");
    let result = json!({"supplier": "Northwind", "amount": 1380.5});
    let answer = json!({"result": result, "workflow": [
        {"type": "request", "url": format!("http://{erp}/payables"), "headers": headers, "body": result},
        {"type": "request", "url": format!("http://{erp}/payables/{id}/attachments"), "headers": headers, "form": {"file": "${{email.attachments.0}}"}},
        {"type": "request", "url": format!("http://{erp}/notify"), "body": {"text": format!("Booked {id}"), "mail": "${{kobana.email_message_id}}"}},
    ]});
    answering(&answer.to_string(), USUAL_TOKENS)
}

fn prompt_of(request: &str) -> Result<String> {
    let request: Value = serde_json::from_str(request)?;
    Ok(request["messages"][1]["content"].as_str().unwrap_or_default().to_owned())
}

fn answering(text: &str, prompt_tokens: usize) -> Bytes {
    let usage = json!({"prompt_tokens": prompt_tokens, "completion_tokens": 200});
    json!({"choices": [{"message": {"content": text}, "finish_reason": "stop"}], "usage": usage}).to_string().into()
}
