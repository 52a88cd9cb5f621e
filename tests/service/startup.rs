use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::*;

#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && message.contains(cause), "{message}");
}

#[tokio::test]
async fn a_wrong_or_missing_master_key_stops_the_start_and_changes_nothing() {
    let mut server = Server::start_on_sqlite(&[]).await;
    let secret = server.secret("TOKEN", "tok-survives").await;
    server.kill();
    let key_file = server.data_dir().join("master.key");
    assert_eq!(fs::metadata(&key_file).unwrap().permissions().mode() & 0o777, 0o600);
    let key = fs::read_to_string(&key_file).unwrap();
    fs::remove_file(&key_file).unwrap();
    // The `-shm` file is SQLite's scratch space for locks.
    let stored = |server: &Server| {
        Vec::from_iter(server.files().into_iter().filter(|(path, _)| !path.ends_with("despacho.db-shm")))
    };
    let before = stored(&server);

    assert_refused(&mut server.serve_command(), "the master key is missing");
    assert_refused(server.serve_command().env("DESPACHO_MASTER_KEY", "A".repeat(43) + "="), "the master key is wrong");
    assert_refused(server.serve_command().arg("--master-key=short"), "base64 of 32 bytes");
    assert!(stored(&server) == before);

    fs::write(&key_file, format!("\u{feff}{}\r\n", key.trim())).unwrap();
    server.restart().await;
    server.execute(json!([step(server.erp.url("/"), json!({"body": secret}))]), json!({})).await;
    assert_eq!(server.erp.seen()[0].body, "tok-survives");
}

#[test]
fn flags_that_cannot_work_are_refused_before_anything_is_made() {
    let folder = tempfile::TempDir::new().unwrap();
    for (flags, cause) in [
        ("--jwks-url=https://id.test", "--jwt-issuer"),
        ("--tls-cert=a.pem", "--tls-key"),
        ("--prices=/dev/null", "cannot use --prices"),
        ("--smtp=0.0.0.0:0", "--env must be given"),
        ("--ca-file=/dev/null", "no PEM certificate"),
        ("--database-url=mysql://localhost/x", "postgres://"),
        ("--database-url=postgres://localhost/x", "--master-key"),
        ("--allow-private=10.0.0.1", "expected a range"),
    ] {
        assert_refused(despacho().current_dir(&folder).args(["serve", flags]), cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn the_demo_books_two_invoices_holds_two_and_says_that_its_model_is_scripted() {
    let folder = tempfile::TempDir::new().unwrap();
    let output =
        despacho().current_dir(&folder).env("TMPDIR", folder.path()).args(["demo", "--once"]).output().unwrap();
    let story = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{story}");
    let [opening, first, e_invoice, misread, other_account, books] = story.split("\n\n").collect::<Vec<_>>()[..] else {
        panic!("{story}")
    };
    assert_says(opening, &["SCRIPTED"]);
    assert_says(first, &["by the model", "has been approved yet", "approves it for you", "3 of 3 steps succeeded"]);
    assert_says(e_invoice, &["with no model call", "3 of 3 steps succeeded"]);
    assert_says(misread, &["1918.33", "total: the value is not in the document; the document has 1,198.33"]);
    assert_says(other_account, &["payment.iban: no invoice of this supplier with this account"]);
    assert_eq!([e_invoice, other_account].map(|part| part.matches("  waiting ").count()), [0, 1], "{story}");
    assert!(!misread.contains("  step ") && !other_account.contains("  step "), "{story}");
    assert_says(books, &["byte for byte"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

/// Runs `demo --once` with a model that reads this total from the first invoice.
async fn demo_with_model(first_total: f64) -> (std::process::Output, Mock) {
    let model = Mock::start().await;
    let reading = |number, total, iban| {
        let invoice = json!({
            "kind": "invoice", "number": number, "issue_date": "2020-01-01", "currency": "EUR", "total": total,
            "supplier": {"name": "Northwind Paper Ltd"}, "payment": {"iban": iban}, "attachment": 0,
        });
        found(json!({"invoices": [invoice], "set_aside": [], "warning": null}))
    };
    model.on(
        MODEL_PATH,
        [reading("2041", first_total, "DE89370400440532013000"), reading("2044", 2396.66, "DE02120300000000202051")],
    );
    let mut demo = despacho();
    demo.env("OPENAI_BASE_URL", model.url("/v1")).args(["demo", "--once", "--model=openai/other"]);
    (demo.output().unwrap(), model)
}

#[tokio::test(flavor = "multi_thread")]
async fn the_demo_asks_a_real_model_about_its_pdfs_and_not_about_its_e_invoice() {
    let (output, model) = demo_with_model(1642.80).await;
    assert!(output.status.success(), "{output:?}");
    let prompts: Vec<_> = model.seen().iter().map(|request| request.json().to_string()).collect();
    assert_eq!(prompts.len(), 2);
    assert!(prompts[0].contains("1,642.80") && prompts[1].contains("2,396.66"), "the samples have a text layer");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_demo_fails_when_its_model_books_a_wrong_total() {
    let (output, _) = demo_with_model(1380.50).await;
    assert!(!output.status.success());
    assert_says(&String::from_utf8(output.stdout).unwrap(), &["invoice 2041, but not with the values that it shows"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_demo_fails_when_its_model_books_nothing() {
    let model = Mock::start().await;
    model.on(MODEL_PATH, [answer(json!([])), answer(json!([]))]);
    let mut demo = despacho();
    assert_refused(
        demo.env("OPENAI_BASE_URL", model.url("/v1")).args(["demo", "--once", "--model=openai/lazy"]),
        "not booked",
    );
}
