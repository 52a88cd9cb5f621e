//! Walks every operation of the OpenAPI document, which is made from the same list as the router.

use crate::support::*;

struct Operation {
    method: String,
    /// Below `/v1/`.
    path: String,
    scopes: Vec<String>,
}

async fn operations(server: &Server) -> Vec<Operation> {
    let document = Answer::to(server.api.client.get(format!("{}/openapi.json", server.api.base))).await.json();
    let all = document["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        methods.as_object().unwrap().iter().map(|(method, operation)| Operation {
            method: method.to_uppercase(),
            path: path["/v1/".len()..].to_owned(),
            scopes: serde_json::from_value(operation["security"][0]["token"].clone()).unwrap(),
        })
    });
    let all: Vec<_> = all.collect();
    assert!(all.len() >= 55);
    all
}

impl Operation {
    async fn call(&self, api: &Api, path: &str) -> Answer {
        let body = json!({"email": "a@a.test", "result": {}});
        api.call(&self.method, path, if matches!(&*self.method, "GET" | "DELETE") { Value::Null } else { body }).await
    }

    /// The path with the ids of the first records that this API lists.
    async fn filled(&self, api: &Api) -> String {
        let mut path = self.path.replace("{index}", "0").replace("{version}", "1");
        while let Some((list, rest)) = path.split_once("/{") {
            path = format!("{list}/{}{}", api.get(list).await[0]["id"].text(), rest.split_once('}').unwrap().1);
        }
        path
    }
}

#[tokio::test]
async fn every_operation_needs_a_token_and_its_own_scope() {
    let server = Server::start(&[]).await;
    let operations = operations(&server).await;
    let resource_of =
        |operation: &Operation| operation.scopes.first().map(|scope| scope.split(':').next().unwrap().to_owned());
    let resources: std::collections::BTreeSet<String> = operations.iter().filter_map(resource_of).collect();
    let with_scope = |scope: &str| server.api_with(&["--scope", scope]);
    let others = resources.iter().map(|own| {
        let rest: Vec<&str> = resources.iter().filter(|each| *each != own).map(String::as_str).collect();
        (own.clone(), with_scope(&format!("{} all", rest.join(" "))))
    });
    let others: std::collections::HashMap<_, _> = others.collect();
    let (writer, deleter) = (with_scope("inbox/all write"), with_scope("inbox/all delete"));

    for operation in &operations {
        let (path, name) = (operation.path.replace(['{', '}'], ""), format!("{} {}", operation.method, operation.path));
        assert_eq!(operation.call(&server.api.clone().with_token(""), &path).await.status, 401, "{name}");
        let Some(resource) = resource_of(operation) else {
            assert_eq!(name, "GET me", "only that needs no scope");
            continue;
        };
        let lacking_the_verb = match &*operation.method {
            "GET" => None,
            "DELETE" => Some(&writer),
            _ => Some(&deleter),
        };
        for api in [&others[&resource]].into_iter().chain(lacking_the_verb) {
            assert_eq!(operation.call(api, &path).await.refusal(), "403 INSUFFICIENT_SCOPE", "{name}");
        }
    }
}

#[tokio::test]
async fn no_operation_reaches_into_another_workspace() {
    let server = crate::invoices::with_invoices(Server::start(&[]).await).await;
    server.api.post("webhooks", json!({"label": "l", "url": server.erp.url("/")})).await;
    server.secret("TOKEN", "some-value").await;
    server.api.post("mailboxes", crate::mailboxes::mailbox_fields(&server).await).await;
    Smtp::connect(server.smtp).await.send("", &["postmaster"], &invoice()).await;
    let run = server.execute(json!([step(server.erp.url("/"), json!({}))]), json!({})).await;
    let ours = server.api_with(&["--workspace", run["workspace_id"].text()]);
    let theirs =
        server.api_with(&["--workspace", server.api.post("workspaces", json!({"label": "Other"})).await["id"].text()]);

    for operation in operations(&server).await {
        let (path, name) = (operation.filled(&ours).await, format!("{} {}", operation.method, operation.path));
        let answer = operation.call(&theirs, &path).await;
        if operation.path.contains('{') {
            assert_eq!(answer.refusal(), "404 NOT_FOUND", "{name}");
        }
        assert!(!answer.json().to_string().contains(run["workspace_id"].text()), "{name}");
        if operation.method == "GET" {
            assert_eq!(operation.call(&ours, &path).await.status, 200, "{name}");
        }
        let naming_ours = theirs.with_header("x-workspace-id", run["workspace_id"].text());
        assert_eq!(operation.call(&naming_ours, &path).await.refusal(), "403 UNKNOWN_WORKSPACE", "{name}");
    }
    assert_eq!(theirs.get("usage/summary").await["totals"]["emails"], 0);
}

#[tokio::test]
async fn past_a_limit_a_request_is_refused() {
    let server = Server::start(&[]).await;
    let post = async |body: String| Answer::to(server.api.request("POST", "agents").body(body)).await.status;
    assert_eq!(post(format!("\"{}\"", "x".repeat(1 << 20))).await, 413);
    for depth in [70, 100_000] {
        assert_eq!(
            post(format!(
                r#"{{"label":"a","llm_model":"a/b","custom_metadata":{{"a":{}{}}}}}"#,
                "[".repeat(depth),
                "]".repeat(depth)
            ))
            .await,
            400
        );
    }
    assert_eq!(server.api.with_header("x-pad", &"x".repeat(200_000)).call("GET", "me", Value::Null).await.status, 431);

    let strict = Server::start(&["--rate-limit=0"]).await;
    let refusal = strict.api.call("GET", "me", Value::Null).await;
    assert_eq!(
        (refusal.refusal().as_str(), refusal.headers["retry-after"].to_str().unwrap()),
        ("429 RATE_LIMITED", "1")
    );
}

#[tokio::test]
async fn the_api_also_answers_under_the_prefix_of_kobanas_command_line() {
    let server = Server::start(&[]).await;
    let direct = server.api.with_header("x-idempotency-key", "only-once");
    let mut aliased = direct.clone();
    aliased.base += "/api";
    let inbox = aliased.post("inboxes", json!({"label": "One"})).await;
    assert_eq!(direct.post("inboxes", json!({"label": "One"})).await, inbox);
    assert_eq!(aliased.get("inboxes?slug=one").await, json!([inbox]));
    assert_eq!(aliased.with_token("wrong").call("GET", "inboxes", Value::Null).await.status, 401);
}
