use crate::support::*;

fn file(server: &Server) -> String {
    let (erp, port) = (server.erp.url(""), server.erp.address.port());
    format!(
        r#"# A comment, with an accent: é
secrets:
  ERP:
    value: {{env: CLIENT_SECRET}}
    oauth2: {{token_url: "{erp}/token", client_id: c, refresh_token: {{env: REFRESH}}}}
agents:
  payables:
    llm_model: openai/scripted
    system_message: |
      Read the invoice.
      Não invente.
    approval: never
    workflow:
      - type: request
        url: {erp}/payables
        headers:
          Authorization: Bearer ${{{{secrets.ERP}}}}
        body: {{fee: 1250.50, code: 007, barcode: 34191790010104351004791020150008291070026000, country: no}}
inboxes:
  invoices:
    agent: payables
    attachments_max_file_number: 5
mailboxes:
  ap: {{inbox: invoices, host: 127.0.0.1, port: {port}, username: ap, password: {{env: IMAP}}, status: inactive}}
webhooks:
  chat: {{format: chat, url: {{env: CHAT}}, subscribed_events: [email.failed]}}
"#
    )
}

fn shell_for(server: &Server) -> Shell {
    let mut shell = Shell::beside(server);
    for name in ["CLIENT_SECRET", "REFRESH", "IMAP"] {
        shell.set(name, &format!("{name}-c0ffee"));
    }
    shell.set("CHAT", &server.model.url("/chat-c0ffee"));
    shell.write("despacho.yaml", file(server));
    shell
}

async fn everything(server: &Server) -> Vec<Value> {
    futures_util::future::join_all(
        ["secrets", "agents", "inboxes", "mailboxes", "webhooks"].map(|kind| server.api.get(kind)),
    )
    .await
}

#[tokio::test]
async fn a_file_is_applied_once_however_it_was_saved() {
    let server = Server::start(&[]).await;
    let shell = shell_for(&server);
    let plan = shell.out("apply --dry-run").await;
    assert_says(
        &plan,
        &["create agents.payables", "+ llm_model: openai/scripted", "+ value: (not shown)", "5 change(s)"],
    );
    assert!(!plan.contains("c0ffee") && everything(&server).await.iter().all(|list| list.items().is_empty()));
    assert_says(&shell.out("apply").await, &["default.invoices@mail.test", "5 change(s) made"]);

    let issued = |name: &str| {
        reply(
            200,
            json!({"access_token": format!("access-{name}"), "refresh_token": format!("refresh-{name}"), "expires_in": 3600}),
        )
    };
    server.erp.on("/token", [issued("first"), issued("second")]);
    server.model.on(MODEL_PATH, [done()]);
    let inbox = server.api.get("inboxes/invoices").await;
    assert_eq!(server.api.next_run(&inbox).await["status"], "success");
    assert_eq!(
        server.erp.seen()[1].body,
        r#"{"fee":1250.50,"code":"007","barcode":34191790010104351004791020150008291070026000,"country":"no"}"#
    );

    let before = everything(&server).await;
    for saved in as_saved(&file(&server)) {
        shell.write("despacho.yaml", saved);
        assert_says(&shell.out("apply").await, &["Nothing to change"]);
    }
    assert_eq!(everything(&server).await, before);

    shell.write("despacho.yaml", file(&server).replace("client_id: c", "client_id: d"));
    assert_says(&shell.out("apply").await, &["change secrets.ERP", "1 change(s)"]);
    server.api.next_run(&inbox).await;
    assert_says(&String::from_utf8_lossy(&server.erp.seen()[2].body), &["refresh_token=refresh-first"]);
    shell.write("despacho.yaml", file(&server).replace("/token", "/elsewhere"));
    assert_says(&shell.err("apply").await, &["that one is spent"]);
    server.assert_nowhere_stored("c0ffee");
}

#[tokio::test]
async fn drift_is_shown_and_undone_and_only_prune_deletes() {
    let server = Server::start(&[]).await;
    let mut shell = shell_for(&server);
    shell.out("apply").await;
    server.api.call("PATCH", "agents/payables", json!({"approval": "always", "unique_by": ["number"]})).await.data();
    server.api.post("inboxes", json!({"label": "By hand"})).await;
    shell.write("despacho.yaml", file(&server).replace("    attachments_max_file_number: 5\n", ""));
    shell.set("IMAP", "another-c0ffee");
    let expected = [
        "- approval: always",
        "+ approval: never",
        "+ unique_by: []",
        "+ attachments_max_file_number: 100",
        "+ password: (not shown)",
        "leave ",
        "3 change(s)",
    ];
    assert_says(&shell.out("apply --dry-run").await, &expected);
    assert_says(&shell.out("apply").await, &expected);
    assert_eq!(server.api.get("inboxes").await.items().len(), 2);
    assert_says(&shell.out("apply --prune").await, &["delete inboxes.", "1 change(s)"]);
    assert_eq!(server.api.get("inboxes").await.each("external_id"), json!(["invoices"]));

    shell.write("despacho.yaml", "inboxes:\n  renamed: {email: Default.Invoices@mail.test}\nwebhooks:\n");
    assert_says(&shell.out("apply --prune").await, &["change inboxes.renamed", "delete webhooks.chat", "2 change(s)"]);
    shell.write("despacho.yaml", "inboxes: {}");
    assert_says(&shell.err("apply --prune").await, &["since the mailbox ap names it"]);
}

#[tokio::test]
async fn a_fault_names_its_line_and_changes_nothing() {
    let server = Server::start(&[]).await;
    let shell = shell_for(&server);
    for (right, wrong, said) in [
        ("approval: never", "aproval: always", "line 12: agents.payables.aproval: is not a field"),
        ("approval: never", "approval: never\n    approval: always", "line 13"),
        ("approval: never", "approval: sometimes", "line 12: agents.payables.approval"),
        ("approval: never", "approval: !x never", "line 12: YAML tags"),
        ("type: request", "type: mail", "line 13: agents.payables.workflow: invalid workflow at `0.type`"),
        ("agent: payables", "agent: other", "line 21: inboxes.invoices.agent: there is no agent"),
        ("{env: IMAP}", "literal-c0ffee", "line 24: mailboxes.ap.password: is a credential"),
        ("{env: CHAT}", "https://chat.test/c0ffee", "line 26: webhooks.chat.url: is a credential"),
        ("{env: CHAT}", "{env: UNSET}", "the variable UNSET is not set"),
        ("host: 127.0.0.1", "host: 127.0.0.2", "mailboxes.ap.host: url not allowed: private_ip"),
        ("[email.failed]", "[email.faild]", "there is no event `email.faild`"),
        ("format: chat,", "format: chat, auth_bearer_token: {env: IMAP},", "is not used while `auth` is none"),
        ("{env: IMAP}", "{env: value-c0ffee}", "is a credential"),
        ("webhooks:", "hooks:", "line 25: hooks: is not a section"),
        ("  invoices:", "\tinvoices:", "not valid YAML"),
    ] {
        shell.write("despacho.yaml", file(&server).replace(right, wrong));
        let error = shell.err("apply").await;
        assert!(error.contains(said) && !error.contains("c0ffee"), "{wrong}: {error}");
    }
    assert!(everything(&server).await.iter().all(|list| list.items().is_empty()));
}

#[tokio::test]
async fn each_recipe_comes_through_init_and_apply_unchanged() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")).unwrap() {
        let path = entry.unwrap().path();
        let Some(name) = path.file_name().unwrap().to_str().unwrap().strip_suffix(".json") else { continue };
        let server = Server::start(&["--role=intake"]).await;
        let mut shell = Shell::beside(&server);
        shell.out(&format!("workflow check --pinned {}", path.display())).await;
        let said = shell.out(&format!("init --recipe {name}")).await;
        let variables: Vec<_> =
            said.split("variables ").nth(1).unwrap().split('.').next().unwrap().split(", ").collect();
        assert_eq!(variables.iter().filter(|name| name.ends_with("_WEBHOOK_URL")).count(), 1, "{said}");
        for variable in variables {
            shell.set(variable, &server.erp.url("/a-value-for-the-test"));
        }
        assert_says(&shell.err("init").await, &["exists"]);
        let comments =
            ["# The only hosts", "# the page and", "# Your companies' tax", "# The checks to", "# Scans and"];
        assert_says(&shell.read("despacho.yaml"), &comments);
        shell.out("apply").await;
        let chat = server.api.get("webhooks/team").await;
        assert_eq!(chat["format"], "chat");
        assert!(chat["subscribed_events"].items().contains(&json!("email.needs_review")));

        let mut recipe: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        assert_eq!(
            server.api.get("secrets").await.items().len(),
            recipe.as_object_mut().unwrap().remove("secrets").unwrap().items().len()
        );
        let agent = server.api.get(&format!("agents/{name}")).await;
        assert_eq!(json!([agent["reads"], agent["send_scans"]]), json!(["invoices", true]));
        assert_eq!(agent.clone().with(recipe), agent);
    }
}

#[tokio::test]
async fn a_dry_run_does_not_spell_out_a_prompt_that_the_file_lacks() {
    let shell = Shell::new();
    shell.write("despacho.yaml", "agents: {payables: {llm_model: openai/any}}");
    assert_says(&shell.out("apply --dry-run").await, &["+ system_message: (the default)\n"]);
}

#[tokio::test]
async fn commands_know_the_built_in_shutdown_dates() {
    let shell = Shell::new();
    shell.write("despacho.yaml", "agents: {payables: {llm_model: openai/gpt-5-mini}}");
    assert_says(&shell.out("apply").await, &["`openai/gpt-5-mini` was shut down"]);
}

#[tokio::test]
async fn a_dry_run_makes_no_installation() {
    let mut shell = Shell::new();
    shell.set("A", "value");
    shell.write("despacho.yaml", r#"{"secrets": {"A": {"value": {"env": "A"}}}}"#);
    assert_says(&shell.out("apply --dry-run").await, &["create secrets.A"]);
    shell.write("despacho.yaml", "secrets: 5");
    shell.err("apply").await;
    assert_says(&shell.err("emails list").await, &["there is no installation"]);
    assert_eq!(std::fs::read_dir(&shell.folder).unwrap().count(), 1);
}
