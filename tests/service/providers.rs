//! Each provider's documented replies, from a loopback server.

use crate::support::*;

const ANSWER: &str = r#"{"result":{"amount":1250.50}}"#;
const KEY: &str = "a-providers-key";

struct Provider {
    server: Server,
    inbox: Value,
    path: &'static str,
}

impl Provider {
    async fn start(model: &str, [address, key]: [&str; 2], path: &'static str) -> Self {
        let mut server = Server::start(&[]).await;
        server.variables = vec![(address.into(), server.model.url("")), (key.into(), KEY.into())];
        server.variables.push(("ANTHROPIC_WORKSPACE_ID".into(), "wrkspc_1".into()));
        server.restart().await;
        let agent = json!({"llm_model": model, "result_schema": {"required": ["amount"]}, "send_scans": true});
        Self { inbox: server.api.inbox(agent).await, server, path }
    }

    async fn run(&self, replies: impl IntoIterator<Item = Reply>) -> Value {
        self.server.model.on(self.path, replies);
        self.server.api.outcome_of(&self.inbox, &with_documents(&["scan.pdf"])).await;
        self.server.api.of_inbox("agent-runs", &self.inbox).await[0].take()
    }

    /// The last reply has to count 100 tokens in, 20 from the cache and 30 out. Returns the request that got it.
    async fn succeeds(&self, replies: impl IntoIterator<Item = Reply>) -> Seen {
        let run = self.run(replies).await;
        assert_eq!(
            json!([run["error"], run["answer"], run["input_tokens"], run["cache_read"], run["output_tokens"]]),
            json!([null, ANSWER, 100, 20, 30])
        );
        self.server.model.seen().pop().unwrap()
    }

    async fn fails(&self, cases: &[(u16, Value, &str)]) {
        for (status, body, cause) in cases {
            assert_has(&self.run([reply(*status, body.clone())]).await["error"], cause);
        }
        self.server.assert_nowhere_stored(KEY);
    }
}

#[tokio::test]
async fn anthropic() {
    let provider = Provider::start("anthropic/m", ["ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY"], "/v1/messages").await;
    let usage = json!({"input_tokens": 100, "output_tokens": 30, "cache_read_input_tokens": 20, "cache_creation_input_tokens": null});
    let message = |content: Value, stop: &str| json!({"content": content, "stop_reason": stop, "usage": usage});
    let error = |kind: &str, text: &str| json!({"type": "error", "error": {"type": kind, "message": text}});
    let called =
        message(json!([{"type": "text", "text": "Here."}, {"type": "tool_use", "input": "ANSWER"}]), "tool_use");
    let called =
        Reply::Whole { status: 200, headers: vec![], body: called.to_string().replace("\"ANSWER\"", ANSWER).into() };
    let seen = provider.succeeds([reply(529, error("overloaded_error", "Overloaded")), called]).await;
    assert_eq!((seen.header("x-api-key"), seen.header("anthropic-version")), (KEY, "2023-06-01"));
    assert_eq!((seen.header("anthropic-workspace-id"), &seen.json()["max_tokens"]), ("wrkspc_1", &json!(64_000)));
    assert_eq!(seen.json()["tools"][0]["input_schema"]["properties"]["result"], json!({"required": ["amount"]}));
    assert_eq!(seen.json()["messages"][0]["content"].each("type"), json!(["document", "text"]));

    let written =
        message(json!([{"type": "thinking", "thinking": "{}"}, {"type": "text", "text": ANSWER}]), "end_turn");
    let unforced = reply(400, error("invalid_request_error", "tool_choice: not supported for this model"));
    assert_eq!(provider.succeeds([unforced, reply(200, written.clone())]).await.json()["tool_choice"], Value::Null);
    let too_many = reply(400, error("invalid_request_error", "max_tokens: 64000 > 32000"));
    assert_eq!(provider.succeeds([too_many, reply(200, written)]).await.json()["max_tokens"], 32_000);
    provider
        .fails(&[
            (200, message(json!([{"type": "tool_use", "input": {"amount": 1}}]), "max_tokens"), "cut off"),
            (200, message(json!([]), "model_context_window_exceeded"), "cut off"),
            (200, message(json!([]), "refusal"), "it refused"),
            (200, message(json!([]), "pause_turn"), "pause_turn"),
            (200, message(json!([]), "end_turn"), "no JSON object"),
            (400, error("invalid_request_error", "max_tokens and tool_choice"), "400: max_tokens"),
            (401, error("authentication_error", &format!("invalid {KEY}")), "401: invalid [REDACTED]"),
        ])
        .await;
}

#[tokio::test]
async fn gemini() {
    let variables = ["GOOGLE_GEMINI_BASE_URL", "GEMINI_API_KEY"];
    let provider = Provider::start("gemini/m", variables, "/v1beta/models/m:generateContent").await;
    let usage = json!({"promptTokenCount": 120, "cachedContentTokenCount": 20, "candidatesTokenCount": 10, "thoughtsTokenCount": 20});
    let candidate = |content: Value, stop: &str| json!({"candidates": [{"content": content, "finishReason": stop}], "usageMetadata": usage});
    let parts = json!({"parts": [{"text": "{}", "thought": true}, {"text": &ANSWER[..9]}, {"text": &ANSWER[9..]}]});
    let busy = reply(429, json!({"error": {"code": 429, "details": [{"retryDelay": "0.1s"}]}}));
    let seen = provider.succeeds([busy, reply(200, candidate(parts.clone(), "STOP"))]).await;
    assert_eq!(seen.header("x-goog-api-key"), KEY);
    assert_eq!(seen.json()["generationConfig"]["responseJsonSchema"]["required"], json!(["result"]));
    assert_eq!(seen.json()["contents"][0]["parts"][0]["inlineData"]["mimeType"], "application/pdf");
    provider
        .fails(&[
            (200, candidate(parts, "MAX_TOKENS"), "cut off"),
            (200, candidate(Value::Null, "SAFETY"), "SAFETY"),
            (200, candidate(json!({"role": "model"}), "STOP"), "no JSON object"),
            (200, json!({"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}}), "blocked: PROHIBITED_CONTENT"),
            (200, json!({}), "no candidates"),
            (400, json!({"error": {"code": 400, "message": "API key not valid"}}), "400: API key not valid"),
        ])
        .await;
}

#[tokio::test]
async fn azure() {
    let variables = ["AZURE_OPENAI_ENDPOINT", "AZURE_OPENAI_API_KEY"];
    let provider = Provider::start("azure/deployment", variables, "/openai/v1/chat/completions").await;
    let busy = reply(429, json!({})).header("retry-after-ms", "10");
    let seen = provider.succeeds([busy, completion(ANSWER, "stop")]).await;
    assert_eq!((seen.header("api-key"), &seen.json()["model"]), (KEY, &json!("deployment")));
    assert_has(&seen.json()["messages"][1]["content"][0]["image_url"]["url"], "data:image/png;base64,");
    provider
        .fails(&[
            (400, json!({"error": {"code": "content_filter", "message": "It was filtered"}}), "400: It was filtered"),
            (200, json!({"choices": [{"finish_reason": "content_filter"}]}), "content_filter"),
            (
                200,
                json!({"choices": [{"message": {"content": null, "refusal": "No"}, "finish_reason": "stop"}]}),
                "refused: No",
            ),
            (200, json!({"choices": []}), "no choices"),
        ])
        .await;
}

#[tokio::test]
async fn openrouter() {
    let variables = ["OPENROUTER_BASE_URL", "OPENROUTER_API_KEY"];
    let provider = Provider::start("openrouter/maker/m", variables, "/chat/completions").await;
    let raw = json!({"type": "error", "error": {"message": "No good"}}).to_string();
    let upstream = reply(200, json!({"error": {"code": 502, "message": "upstream"}}));
    let seen = provider.succeeds([upstream, completion("{", "error"), completion(ANSWER, "stop")]).await;
    assert_eq!((&seen.json()["model"], &seen.json()["plugins"][0]["enabled"]), (&json!("maker/m"), &json!(false)));
    provider
        .fails(&[
            (
                400,
                json!({"error": {"code": 400, "message": "Provider returned error", "metadata": {"raw": raw}}}),
                "error: No good",
            ),
            (
                200,
                json!({"choices": [{"error": {"code": 403, "message": "Flagged"}, "finish_reason": "error"}]}),
                "Flagged",
            ),
        ])
        .await;
}

#[tokio::test]
async fn ollama() {
    let provider = Provider::start("ollama/m:8b", ["OLLAMA_HOST", "OLLAMA_API_KEY"], "/api/chat").await;
    let finished = json!({
        "message": {"content": ANSWER, "thinking": "{}"}, "done": true, "done_reason": "stop",
        "prompt_eval_count": 120, "prompt_eval_cached_count": 20, "eval_count": 30,
    });
    let request = provider.succeeds([reply(503, json!({"error": "busy"})), reply(200, finished.clone())]).await.json();
    assert_eq!(
        json!([request["stream"], request["truncate"], request["format"]["required"]]),
        json!([false, false, ["result"]])
    );
    assert!(request["messages"][1]["images"][0].text().starts_with("iVBOR"), "the scanned PDF goes as a PNG");
    provider
        .fails(&[
            (200, finished.clone().with(json!({"done_reason": "length"})), "cut off"),
            (
                200,
                finished.with(json!({"prompt_eval_count": request["options"]["num_ctx"]})),
                "filled Ollama's context",
            ),
            (200, json!({"error": "the runner stopped"}), "the runner stopped"),
            (400, json!({"error": "the input length exceeds the context length"}), "exceeds the context"),
        ])
        .await;
}

#[tokio::test]
async fn mail_is_held_while_the_credit_is_spent_and_that_is_announced_once_each_time() {
    let server = Server::start(&[]).await;
    let inbox = server.api.inbox(json!({})).await;
    for (round, (status, error)) in [
        (400, json!({"type": "invalid_request_error", "message": "Your credit balance is too low to access the API."})),
        (402, json!({"code": 402, "message": "Insufficient credits"})),
        (429, json!({"type": "insufficient_quota", "message": "You exceeded your current quota"})),
    ]
    .into_iter()
    .enumerate()
    {
        server.model.on(MODEL_PATH, [reply(status, json!({"error": error}))]);
        let (calls, email) = (server.model.seen().len(), server.api.upload(&inbox, &invoice()).await.data());
        server.model.wait_for(calls + 2).await;
        let held = server.api.when("emails", &email, |email| email["status"] == "approved").await;
        assert_eq!(held["metadata"], json!({"held": "no_model_credit"}));
        server.model.on(MODEL_PATH, [done()]);
        assert_eq!(server.api.settled(&email).await["status"], "processed");
        assert_eq!(server.api.get("system-events?slug=workspace.limit_reached").await.items().len(), round + 1);
    }
}

#[tokio::test]
async fn a_refused_file_is_left_out_with_a_note() {
    let server = Server::start(&[]).await;
    for (status, message) in [(400, "The file is corrupted"), (500, "image input is not supported")] {
        let refusal = reply(status, json!({"error": {"message": message}}));
        let inbox = server.inbox([refusal, done()], json!({"send_scans": true})).await;
        let email = server.api.outcome_of(&inbox, &with_documents(&["scan.pdf"])).await;
        assert_eq!(email["attachments"][0]["notes"].each("kind"), json!(["no_text_layer", "not_shown"]));
        assert_has(&email["needs_review"][0]["message"], message);
        assert_has(&server.prompt(), "not shown");
    }
}

#[tokio::test]
async fn ollama_is_sent_pictures_only_for_a_model_that_sees() {
    let Provider { server, inbox, .. } = Provider::start("ollama/m", ["OLLAMA_HOST", "OLLAMA_API_KEY"], "").await;
    server.model.on("/api/chat", [reply(200, json!({"message": {"content": ANSWER}}))]);
    for (capabilities, pictures, notes) in [
        (json!(["completion"]), 0, json!(["no_text_layer", "not_shown"])),
        (json!(["completion", "vision"]), 1, json!(["no_text_layer"])),
    ] {
        server.model.on("/api/show", [reply(200, json!({"capabilities": capabilities}))]);
        let picture = message("Subject: s", "", &[("a.png", "image/png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01")]);
        assert_eq!(server.api.outcome_of(&inbox, &picture).await["attachments"][0]["notes"].each("kind"), notes);
        assert_eq!(server.model.seen().pop().unwrap().json()["messages"][1]["images"].items().len(), pictures);
    }
}

#[tokio::test]
async fn openai_is_told_not_to_store_and_a_server_that_refuses_that_is_not_told_again() {
    let server = Server::start(&[]).await;
    let refusal = reply(400, json!({"error": {"message": "Unknown name \"store\": Cannot find field."}}));
    let inbox = server.inbox([done(), refusal, done()], json!({})).await;
    for _ in 0..3 {
        assert_eq!(server.api.outcome_of(&inbox, &invoice()).await["status"], "processed");
    }
    let stores: Value = server.model.seen().iter().map(|request| request.json()["store"].take()).collect();
    assert_eq!(stores, json!([false, false, null, null]));
}

#[tokio::test]
async fn a_provider_gets_a_recipes_structure_and_the_answer_is_held_to_all_of_its_schema() {
    let variables = ["OPENROUTER_BASE_URL", "OPENROUTER_API_KEY"];
    let Provider { server, .. } = Provider::start("openrouter/m", variables, "").await;
    let recipe: Value = serde_json::from_str(include_str!("../../examples/boleto-nfe.json")).unwrap();
    let inbox = server.api.inbox(recipe.with(json!({"llm_model": "openrouter/anthropic/m"}))).await;
    let extra = json!({"payee_tax_id": null, "boleto_attachment": -1, "nfe_attachment": null});
    let result = json!({"invoices": [{"extra": extra}], "set_aside": [], "warning": null});
    server.model.on("/chat/completions", [found(result)]);
    server.api.outcome_of(&inbox, &invoice()).await;
    let runs = server.api.get("workflow-runs").await;
    assert_says(&runs[0]["approval"]["reasons"].to_string(), &["extra.boleto_attachment"]);
    let sent = server.model.seen()[0].json()["response_format"]["json_schema"]["schema"].take();
    assert_eq!(
        json!([sent["additionalProperties"], sent["properties"]["result"]["required"]]),
        json!([false, ["invoices", "set_aside", "warning"]])
    );
    assert!(
        !["pattern", "inimum", "maxItems", "maxLength"].iter().any(|keyword| sent.to_string().contains(keyword)),
        "{sent}"
    );
}
