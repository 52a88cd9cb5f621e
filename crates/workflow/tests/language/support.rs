use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_workflow::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub const PDF: &[u8] = b"%PDF-1.4 \xff\x00\r\n tiny";
pub const TOKEN: &str = "tok-4f9a1c77e2";
pub const RESULT: &str =
    r#"{"amount":1250.50,"name":"A & \"B\" <c>","file":0,"empty":"","none":null,"path":"a/b","lines":[{"n":1}]}"#;
pub const URL: &str = "https://erp.example.com/payables";

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn parse(steps: &Value) -> Result<Workflow, InvalidWorkflow> {
    Workflow::parse(&Json::of(steps), Author::Model)
}

pub fn pinned(steps: &Value) -> Result<Workflow, InvalidWorkflow> {
    Workflow::parse_pinned(&Json::of(steps))
}

/// A request step to [`URL`], with these fields added or replaced.
pub fn step(fields: Value) -> Value {
    let mut step = json!({"type": "request", "url": URL});
    step.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    step
}

pub fn context() -> RunInputs {
    let file = |index, filename: &str, state| File {
        index,
        filename: filename.to_owned(),
        content_type: "application/pdf".to_owned(),
        size: PDF.len() as u64,
        sha256: "ab12".to_owned(),
        state,
    };
    let secrets = [("TOKEN", TOKEN), ("BASE", "https://hidden.example.com/api"), ("ODD", "a/b c&\"d")];
    RunInputs {
        secrets: secrets.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect(),
        values: [(RunValue::EmailId, "e-1".to_owned()), (RunValue::Env, "sandbox".to_owned())].into(),
        from: "billing@acme.test".to_owned(),
        excerpt: None,
        subject: Some("Invoice 7".to_owned()),
        result: Json::parse(RESULT).unwrap(),
        idempotency_seed: IdempotencySeed::default(),
        answers_before_write: Default::default(),
        attachments: vec![
            file(0, "nota.pdf", FileState::Available),
            file(1, "dropped.pdf", FileState::Dropped),
            file(2, "gone.pdf", FileState::Gone),
        ],
    }
}

pub fn reply(status: u16, content_type: &str, body: &str) -> Response {
    let headers = vec![("content-type".to_owned(), content_type.to_owned())];
    Response { status, headers, body: body.to_owned(), ..Response::default() }
}

pub fn json_reply(body: Value) -> Response {
    reply(200, "application/json", &body.to_string())
}

pub struct Turn {
    pub request: Option<Request>,
    pub report: StepReport,
}

impl Turn {
    pub fn sent(&self) -> &Request {
        self.request.as_ref().unwrap_or_else(|| panic!("not sent: {:?}", self.report.error))
    }

    pub fn error(&self) -> &str {
        self.report.error.as_deref().unwrap_or_default()
    }

    pub fn header(&self, name: &str) -> &str {
        str::from_utf8(self.sent().headers[name].as_bytes()).unwrap()
    }

    /// The body as it would go on the wire, after checking the length that was announced.
    pub fn body(&self) -> Vec<u8> {
        let bytes = |chunk: &Chunk| match chunk {
            Chunk::Text(text) => text.clone().into_bytes(),
            Chunk::Attachment(_) => PDF.to_vec(),
            Chunk::AttachmentAsBase64(_) => BASE64_STANDARD.encode(PDF).into_bytes(),
        };
        let body: Vec<u8> = self.sent().body.iter().flat_map(bytes).collect();
        assert_eq!(body.len() as u64, self.sent().content_length);
        body
    }

    pub fn text(&self) -> String {
        String::from_utf8(self.body()).unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body()).unwrap()
    }

    pub fn stored(&self) -> Value {
        let request = self.request.as_ref().map(|request| &request.record);
        json!({"request": request, "response": self.report.response, "error": self.report.error})
    }
}

/// Runs the steps. Those that are sent get the replies in turn, and then an empty 200.
pub fn play(steps: Value, replies: impl IntoIterator<Item = Response>) -> Vec<Turn> {
    play_workflow(parse(&steps).unwrap(), replies)
}

pub fn play_pinned(steps: Value, replies: impl IntoIterator<Item = Response>) -> Vec<Turn> {
    play_workflow(pinned(&steps).unwrap(), replies)
}

pub fn play_workflow(workflow: Workflow, replies: impl IntoIterator<Item = Response>) -> Vec<Turn> {
    play_run(&mut Run::new(workflow, context()), replies)
}

/// A turn for each call, and for each step that makes none.
pub fn play_run(run: &mut Run, replies: impl IntoIterator<Item = Response>) -> Vec<Turn> {
    let mut replies = replies.into_iter();
    let mut turns = Vec::new();
    loop {
        match run.next() {
            Next::Decide => run.go_on(),
            Next::Begin(position) => {
                turns.extend(run.begin(now_at(position), None).map(|report| Turn { request: None, report }));
            }
            Next::Call(call) => turns.push(make_call(run, call, &mut replies)),
            Next::Finish(_) => return turns,
        }
    }
}

pub fn make_call(run: &mut Run, call: Call, replies: &mut impl Iterator<Item = Response>) -> Turn {
    let loaded = run.attachments_to_load().into_iter().map(|index| (index, PDF.to_vec())).collect();
    let step_inputs = StepInputs { now: now_at(call.position), boundary: "B".to_owned(), loaded, is_dry_run: false };
    let (request, outcome) = match run.prepare(&step_inputs) {
        Ok(request) => (Some(request), StepOutcome::Answered(replies.next().unwrap_or_else(|| json_reply(json!({}))))),
        Err(why) => (None, StepOutcome::Unsent(why)),
    };
    Turn { request, report: run.conclude(outcome) }
}

pub fn now_at(position: usize) -> String {
    format!("2026-09-01T12:00:{position:02}Z")
}

/// Takes the run to its next call.
pub fn next_call(run: &mut Run) -> Call {
    loop {
        match run.next() {
            Next::Decide => run.go_on(),
            Next::Begin(position) => assert!(run.begin(now_at(position), None).is_none()),
            Next::Call(call) => return call,
            Next::Finish(_) => panic!("the run has no call left"),
        }
    }
}

pub fn verdict_of(run: &Run) -> RunVerdict {
    let Next::Finish(verdict) = run.next() else { panic!("the run has steps left") };
    verdict
}

pub fn alone(fields: Value) -> Turn {
    play(json!([step(fields)]), []).remove(0)
}

/// The second of two steps, after the first got this reply.
pub fn after(reply: Response, fields: Value) -> Turn {
    play(json!([step(json!({})), step(fields)]), [reply]).remove(1)
}
