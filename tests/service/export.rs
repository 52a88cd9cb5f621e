//! `export`, `check`, `apply --json` and the flags of `init`.

use crate::support::*;

const RECIPE: &str = include_str!("../../examples/xero.json");

/// Records of every kind and with every credential, none of which came from a file.
async fn fill(server: &Server) {
    let (api, url) = (&server.api, server.erp.url("/path"));
    let client = json!({"token_url": url, "client_id": "007"});
    api.post("secrets", json!({"key": "PATH", "value": "plain-c0ffee", "notes": " null\r\n\u{202e}: #"})).await;
    let with_token = client.clone().with(json!({"refresh_token": "refresh-c0ffee"}));
    api.post("secrets", json!({"key": "XERO_TOKEN", "value": "client-c0ffee", "oauth2": with_token})).await;
    let recipe: Value = serde_json::from_str(RECIPE).unwrap();
    let agent = api
        .post("agents", recipe.with(json!({"system_message": "Não:\n\n  - no\n\n", "custom_metadata": {"no": "1.50"}})))
        .await;
    api.post("agents", json!({"label": "true", "llm_model": "openai/scripted", "external_id": "a: b"})).await;
    let filter = json!({"action": "require", "field": "from_domain", "operator": "in", "value": ["acme.test"]});
    let inbox =
        api.post("inboxes", json!({"label": "Contas a pagar", "agent_id": agent["id"], "filters": [filter]})).await;
    let other = api.post("inboxes", json!({"label": "Other", "email": "ap@mail.test"})).await;
    api.patch("inboxes", &other, json!({"status": "inactive"})).await;

    let mailbox = json!({"inbox_id": inbox["id"], "host": "127.0.0.1", "port": server.erp.address.port(), "username": "ap", "status": "inactive"});
    api.post(
        "mailboxes",
        mailbox
            .clone()
            .with(json!({"password": "imap-c0ffee", "tls": "starttls", "after_import": {"move_to": "Done"}})),
    )
    .await;
    let connected = client.with(json!({"client_secret": "graph-c0ffee", "authorization_url": url}));
    api.post("mailboxes", mailbox.with(json!({"protocol": "graph", "provider": null, "oauth2": connected}))).await;
    for fields in [
        json!({"format": "chat", "url": server.erp.url("/chat-c0ffee"), "subscribed_events": ["email.failed"]}),
        json!({"auth": "basic", "auth_basic_user": "ap", "auth_basic_password": "basic-c0ffee", "inbox_id": inbox["id"]}),
        json!({"auth": "header", "auth_header_key": "X-Key", "auth_header_value": "header-c0ffee"}),
    ] {
        api.post("webhooks", json!({"label": "Hook", "url": url}).with(fields)).await;
    }
}

#[tokio::test]
async fn an_export_holds_no_credential_changes_nothing_and_makes_the_same_elsewhere() {
    let server = Server::start(&[]).await;
    fill(&server).await;
    let shell = Shell::beside(&server);
    let file = shell.out("export").await;
    assert!(!file.contains("c0ffee") && !file.contains("whsec_"), "{file}");
    let entries = server.count("changes").await;
    for saved in as_saved(&file) {
        shell.write("despacho.yaml", saved);
        assert_says(&shell.out("apply --prune").await, &["Nothing to change."]);
    }
    assert_eq!(server.count("changes").await, entries);

    let bare = Shell::new();
    bare.write("despacho.yaml", &file);
    assert_says(&bare.out("check").await, &["is valid, with 11 record(s)", "warning: despacho.yaml: line", "YOUR_"]);
    assert_eq!(std::fs::read_dir(&bare.folder).unwrap().count(), 1);

    let mut second = Server::start(&[]).await;
    second.flags.push(format!("--allow-private=127.0.0.1/32:{}", server.erp.address.port()));
    second.restart().await;
    let mut elsewhere = Shell::beside(&second);
    elsewhere.write("despacho.yaml", &file);
    for variable in regex::Regex::new(r"(?m)^ +env: (\w+)").unwrap().captures_iter(&file) {
        let value =
            if variable[1].ends_with("_URL") { server.erp.url("/chat") } else { format!("whsec_{}", "A".repeat(32)) };
        elsewhere.set(&variable[1], &value);
    }
    elsewhere.out("apply").await;
    assert_eq!(elsewhere.out("export").await, file);
}

#[tokio::test]
async fn an_edited_export_changes_only_what_was_edited_and_keeps_each_credential() {
    let server = Server::start(&[]).await;
    fill(&server).await;
    let shell = Shell::beside(&server);
    let file = shell.out("export").await;
    let edited = file
        .replace("label: Hook", "label: Renamed")
        .replace("username: ap", "username: payables")
        .replace("\"007\"", "\"008\"");
    shell.write("despacho.yaml", &edited);
    let report = shell.json("apply").await;
    let changed =
        Value::from_iter(report["changes"].items().iter().filter(|each| each["change"] == "changed").cloned());
    assert_eq!(
        changed.each("section"),
        json!(["secrets", "mailboxes", "mailboxes", "webhooks", "webhooks", "webhooks"])
    );
    assert_eq!(changed[5]["fields"], json!([{"field": "label", "from": "Hook", "to": "Renamed"}]));
    assert!(
        report["dry_run"] == false && changed.items().iter().all(|each| each["credentials"] == json!([])),
        "{report}"
    );
    assert_eq!(shell.out("export").await, edited);

    shell.write("despacho.yaml", edited.replace("host: 127.0.0.1", "host: localhost"));
    assert_says(&shell.err("apply").await, &["is required when the mailbox is new, or its server"]);
}

#[tokio::test]
async fn what_no_file_could_make_is_exported_without_a_secret_and_applied_without_a_change() {
    let server = Server::start(&[]).await;
    server.secret("ERP_TOKEN", "pasted-c0ffee").await;
    server.secret("SHORT", "agent").await;
    let inbox = server
        .api
        .inbox(json!({"system_message": "Send pasted-c0ffee.", "external_id": "agent", "label": "Old"}))
        .await;
    let gone = server.api.post("inboxes", json!({"label": "gone"})).await;
    let webhook =
        json!({"label": "Hook", "url": server.erp.url("/"), "inbox_id": gone["id"], "subscribed_events": ["new.kind"]});
    server.api.post("webhooks", webhook).await;
    server.api.delete("inboxes", &gone).await;

    let shell = Shell::beside(&server);
    let said = shell.run("export").await;
    assert!(!said.out.contains("c0ffee") && said.err.contains("agents.agent has a secret's value"), "{}", said.err);
    shell.write("despacho.yaml", &said.out);
    assert_says(&shell.out("apply").await, &["Nothing to change."]);
    shell.write("despacho.yaml", said.out.replace("label: Old", "label: New"));
    assert_says(&shell.out("apply").await, &["1 change(s) made."]);
    assert_eq!(
        server.api.get(&format!("agents/{}", inbox["agent_id"].text())).await["system_message"],
        "Send pasted-c0ffee."
    );
    shell.write("despacho.yaml", said.out.replace("Send ", "Post "));
    assert_says(&shell.err("apply").await, &["agents.agent.system_message: has [SECRET LEFT OUT]"]);
    shell.write("despacho.yaml", said.out.replace("[SECRET LEFT OUT]", "nothing"));
    assert_says(&shell.out("apply").await, &["- system_message: ", "Send [REDACTED]."]);
}

#[tokio::test]
async fn check_names_a_fault_and_assumes_of_the_site_only_what_it_is_told() {
    let shell = Shell::new();
    let file =
        "mailboxes:\n  ap:\n    inbox: stored\n    host: 127.0.0.1\n    username: ap\n    password: {env: UNSET}\n";
    shell.write("despacho.yaml", file);
    assert_eq!(shell.out("check").await, "despacho.yaml is valid, with 1 record(s).\n");
    assert_says(&shell.err("check --env production").await, &["line 4: mailboxes.ap.host", "--allow-private"]);
    for (wrong, said) in [
        (file.replace("username", "user"), "line 5: mailboxes.ap.user: is not a field"),
        (file.replace("{env: UNSET}", "hunter2"), "line 6: mailboxes.ap.password: is a credential"),
        (format!("{file}inboxes: {{}}"), "line 3: mailboxes.ap.inbox: there is no inbox named"),
    ] {
        shell.write("despacho.yaml", wrong);
        assert_says(&shell.err("check").await, &[said]);
    }
}

#[tokio::test]
async fn init_fills_in_the_address_and_the_currency_and_tells_of_a_private_one() {
    for (flags, written, hint) in [
        ("--erp-url erp.acme.test/api/", "https://erp.acme.test/api/payables/*/attachments", None),
        ("--erp-url http://127.0.0.1:8069 --recipe odoo", "http://127.0.0.1:8069/json/2/", Some("127.0.0.1/32:8069")),
        (
            "--erp-url https://sap.lan:50001 --recipe sap-business-one",
            "sap.lan:50001/b1s/",
            Some("ITS_IP_ADDRESS/32:50001"),
        ),
    ] {
        let shell = Shell::new();
        let said = shell.out(&format!("init --currency chf {flags}")).await;
        assert_eq!(said.split_once("--allow-private ").and_then(|(_, rest)| rest.lines().next()), hint);
        let file = shell.read("despacho.yaml");
        assert_says(&file, &[written, "value: CHF"]);
        let mut settings = file.lines().filter(|line| !line.trim_start().starts_with('#'));
        assert!(settings.all(|line| !line.contains("example.com") && !line.contains("YOUR_CURRENCY")), "{file}");
        assert!(!shell.out("check").await.contains("not allowed"));
    }
    for (flags, said) in [
        ("--currency euro", "three letters"),
        ("--recipe omie --currency EUR", "books only one currency"),
        ("--recipe xero --erp-url erp.acme.test", "leave out --erp-url"),
        ("--erp-url ftp://erp.acme.test", "insecure_scheme"),
    ] {
        let shell = Shell::new();
        assert_says(&shell.run(&format!("init {flags}")).await.err, &[said]);
        assert_eq!(std::fs::read_dir(&shell.folder).unwrap().count(), 0);
    }
}

#[tokio::test]
async fn the_quickbooks_file_takes_a_refresh_token_from_its_variable_and_applies_without_one() {
    let server = Server::start(&[]).await;
    let mut shell = Shell::beside(&server);
    shell.set("QUICKBOOKS_TOKEN", "client-c0ffee");
    shell.set("CHAT_WEBHOOK_URL", &server.erp.url("/chat"));
    shell.out("init --recipe quickbooks").await;
    let connection = async || server.api.get("secrets").await[0]["connection"].clone();

    shell.out("apply").await;
    assert_eq!(connection().await, "needed");

    shell.set("QUICKBOOKS_TOKEN_REFRESH_TOKEN", "refresh-c0ffee");
    assert_says(&shell.out("apply").await, &["oauth2.refresh_token"]);
    assert_eq!(connection().await, "connected");

    shell.set("QUICKBOOKS_TOKEN_REFRESH_TOKEN", "");
    assert_says(&shell.out("apply").await, &["Nothing to change."]);
    shell.write("despacho.yaml", shell.read("despacho.yaml").replace("optional: true", "optional: false"));
    assert_says(&shell.err("apply").await, &["the variable QUICKBOOKS_TOKEN_REFRESH_TOKEN is not set"]);
    assert_eq!(connection().await, "connected");
}

#[tokio::test]
async fn a_credential_that_a_record_needs_cannot_be_optional() {
    let shell = Shell::new();
    shell.write("despacho.yaml", "secrets:\n  ERP:\n    value: {env: ERP_KEY, optional: true}\n");
    assert_says(&shell.err("apply").await, &["secrets.ERP.value", "required"]);
}
