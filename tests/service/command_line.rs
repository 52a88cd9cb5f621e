//! Daily work at a terminal.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};

use crate::support::*;

#[tokio::test]
async fn a_run_is_corrected_approved_resumed_reprocessed_and_declined() {
    let server = Server::start(&[]).await;
    let shell = Shell::beside(&server);
    server.erp.on("/b", [Reply::HangUp]);
    let steps = ["/a", "/b", "/c/${{steps.1.response.body.id}}"]
        .map(|path| step(server.erp.url(path), json!({"body": {"total": "${{email.result.amount | json}}"}})));
    let inbox = server.inbox([done()], json!({"workflow": steps, "approval": "always"})).await;
    let run = server.api.next_run(&inbox).await;
    let (id, email) = (run["id"].text(), run["email_id"].text());
    assert_says(&shell.out("runs list --status awaiting_approval").await, &["STATUS", id, "0/3", "1250.50"]);
    assert_says(&shell.out(&format!("runs show {id}")).await, &["always", r#"> {"total":1250.50}"#, "not sent"]);
    assert_eq!(shell.json(&format!("runs show {id}")).await, run);
    assert_eq!(shell.json("emails list").await, server.api.get("emails").await);
    assert_eq!(shell.json("runs list --status failed").await, json!([]));

    shell.write("result.json", &as_saved("{\n\"amount\": 99.90}")[2]);
    shell.out(&format!("runs approve {id} --result result.json --note checked")).await;
    assert_eq!(server.api.finished_run(&inbox, 1).await["approval"]["note"], "checked");
    assert_eq!(server.erp.seen()[0].body, r#"{"total":99.90}"#);
    assert_says(&shell.err(&format!("runs approve {id}")).await, &["is not waiting"]);
    assert_says(&shell.err(&format!("runs resume {id}")).await, &["may have had its effect"]);
    shell.write("done.json", r#"{"1": {"status": 201, "body": {"id": 9}}}"#);
    assert_eq!(shell.json(&format!("runs resume {id} --completed done.json")).await["resumed_from"], id);
    assert_eq!(server.api.finished_run(&inbox, 2).await["status"], "success");
    assert_eq!(server.erp.paths(), ["/a", "/b", "/c/9"]);

    shell.out(&format!("emails reprocess {email}")).await;
    let again = server.api.finished_run(&inbox, 3).await;
    assert_eq!(shell.json(&format!("runs decline {}", again["id"].text())).await["status"], "declined");
    assert_says(
        &shell.out(&format!("emails show {email}")).await,
        &["Invoice 1001", "declined", "nota.pdf", "| Please pay."],
    );
    assert_eq!(shell.json(&format!("runs list --limit 2 --inbox {}", inbox["email"].text())).await.items().len(), 2);

    server.api.post("workspaces", json!({"label": "Other"})).await;
    assert_says(&shell.err("runs list").await, &["--workspace"]);
    assert_says(&shell.err(&format!("runs show {id} --workspace other")).await, &["no such workflow run"]);
}

#[tokio::test]
async fn nothing_from_mail_a_model_or_a_destination_is_obeyed_by_the_terminal() {
    const ATTACK: &str = "a\u{1b}]0;b\u{7}\u{9b}2J\u{202e}\u{7f}\rz";
    let mut server = Server::start(&[]).await;
    let shell = Shell::beside(&server);
    let mut follow = shell.command("follow").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(follow.stderr.take().unwrap()).lines().next_line().await.unwrap();
    server.erp.on("/", [Reply::Whole { status: 500, headers: Vec::new(), body: ATTACK.into() }]);
    let said = json!({"result": {ATTACK: ATTACK}, "workflow": [step(server.erp.url("/"), json!({"label": ATTACK, "body": ATTACK}))]});
    let inbox = server.inbox([completion(&said.to_string(), "stop")], json!({})).await;
    let raw = message(
        &format!("Subject: {}", ATTACK.replace('\r', "")),
        ATTACK,
        &[("a.txt", "text/plain", ATTACK.as_bytes())],
    );
    let email = server.api.outcome_of(&inbox, &raw).await;
    let run = server.api.finished_run(&inbox, 1).await;
    shell.write("a.eml", raw);
    shell.write("a.json", json!([step("https://a.test", json!({ATTACK: 1}))]).to_string());

    let mut all = shell.err("workflow check a.json").await;
    for line in [
        "emails list",
        "runs list",
        "inspect a.eml",
        &format!("emails show {}", email["id"].text()),
        &format!("runs show {}", run["id"].text()),
    ] {
        all += &(shell.out(line).await + &shell.out(&format!("{line} --json")).await);
    }
    assert_eq!(shell.json(&format!("runs show {}", run["id"].text())).await["result"][ATTACK], ATTACK);
    let mut events = BufReader::new(follow.stdout.take().unwrap()).lines();
    for event in server.api.events(&inbox).await.items() {
        let line = events.next_line().await.unwrap().unwrap();
        assert_says(&line, &[event.text()]);
        all += &line;
    }

    drop(events);
    server.api.upload(&inbox, &invoice()).await;
    assert!(follow.wait().await.unwrap().success(), "it ends when its reader has gone");
    all += &server.whole_log().await;
    assert!(!all.contains(|each: char| each == '\u{202e}' || (each.is_control() && each != '\n')));
}

#[tokio::test]
async fn commands_that_only_look_leave_the_choice_of_a_mail_store_open() {
    let shell = Shell::new();
    shell.write("despacho.yaml", "inboxes: {invoices: {}}");
    shell.write("a.eml", invoice());
    shell.out("apply").await;
    shell.out("emails list").await;
    shell.run("doctor --http off --smtp off").await;
    let elsewhere = tempfile::tempdir().unwrap();
    shell.out(&format!("import --inbox invoices a.eml --blob-url file://{}", elsewhere.path().display())).await;
    assert_says(&shell.err("emails list").await, &["this is not the installation's mail store"]);
}

#[tokio::test]
async fn tokens_and_certificates_are_listed_for_scripts() {
    let shell = Shell::new();
    for (issue, list) in [("token create", "token list"), ("cert issue", "cert list")] {
        shell.out(&format!("{issue} --name billing")).await;
        let listed = shell.json(list).await;
        assert_eq!([listed.each("name"), listed.each("revoked_at")], [json!(["billing"]), json!([null])]);
    }
}
