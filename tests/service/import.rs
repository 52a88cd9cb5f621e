use std::fs;
use std::path::Path;

use crate::support::*;

/// Its standard output, its standard error, and whether it succeeded.
fn import(server: &Server, inbox: &Value, path: &Path, flags: &[&str]) -> (String, String, bool) {
    let output = server.run(&[&["import", "--inbox", inbox["id"].text(), path.to_str().unwrap()], flags].concat());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr), output.status.success())
}

fn mail(subject: &str) -> Vec<u8> {
    message(&format!("Subject: {subject}"), "", &[])
}

#[tokio::test]
async fn files_maildirs_and_mboxes_are_imported_once_and_the_running_server_reads_them() {
    let (server, folder) = (Server::start(&[]).await, tempfile::tempdir().unwrap());
    let inbox = server.inbox([done()], json!({})).await;
    let postmark = "From a@acme.test Sat Jan  3 01:05:34 2026";
    let mbox = format!("{postmark}\nSubject: d\n\n>From here\nFrom there\n\n{postmark}\nSubject: e\n\nend\n");
    let single = mail("a");
    for (name, bytes) in [
        ("a.eml", single.clone()),
        ("saved again/a.eml", [&b"\xef\xbb\xbf"[..], &single].concat()),
        ("Maildir/cur/1:2,S", mail("b")),
        ("Maildir/new/.keep", Vec::new()),
        ("Maildir/.Paid/cur/.keep", Vec::new()),
        ("Maildir/.Paid/new/2", mail("c")),
        ("Maildir/tmp/3", mail("half written")),
        ("Maildir/dovecot-uidlist", b"3 V1".to_vec()),
        (".DS_Store", vec![0; 9]),
        ("archive", mbox.into()),
    ] {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }

    assert!(import(&server, &inbox, folder.path(), &["--dry-run"]).0.starts_with("5 new, 1 duplicate, 0 refused (dry"));
    assert_eq!(server.api.get("emails").await, json!([]));
    assert_eq!(import(&server, &inbox, folder.path(), &[]).0, "5 new, 1 duplicate, 0 refused\n");
    assert_eq!(import(&server, &inbox, folder.path(), &[]).0, "0 new, 6 duplicate, 0 refused\n");

    let emails = server.api.get("emails").await;
    assert_eq!(emails.each("subject"), json!(["e", "d", "a", "b", "c"]));
    let email = server.api.settled(&emails[1]).await;
    assert_eq!((&email["status"], email["body"]["text"].text().trim()), (&json!("processed"), "From here\nFrom there"));
}

#[tokio::test]
async fn what_cannot_be_imported_is_named_and_stops_nothing() {
    let (server, folder) = (Server::start(&[]).await, tempfile::tempdir().unwrap());
    let inbox = server.api.post("inboxes", json!({"label": "ap"})).await;
    let large = message("Subject: large", &"x".repeat(9000), &[]);
    for (name, bytes) in [
        ("a.msg", &b"\xd0\xcf\x11\xe0\xa1"[..]),
        ("b.pdf", PDF),
        ("b.txt", b"Notes"),
        ("c.msg", &document("forwarded.msg")),
        ("c.eml", &large),
        ("d.eml", &mail("d")),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let (counts, log, succeeded) = import(&server, &inbox, folder.path(), &["--max-message-size=8KB"]);
    assert_eq!((counts.as_str(), succeeded), ("3 new, 0 duplicate, 3 refused\n", false));
    for phrase in ["a.msg: the Outlook file is damaged", "b.txt: it is not an e-mail", "c.eml: the message is larger"] {
        assert!(log.contains(phrase), "{log}");
    }
    assert_eq!(server.api.of_inbox("emails", &inbox).await.each("subject"), json!(["d", "Invoice 3301", "b.pdf"]));
    assert_eq!(
        import(&server, &inbox, folder.path(), &["--max-message-size=8KB"]).0,
        "0 new, 3 duplicate, 3 refused\n"
    );
    assert!(import(&server, &json!({"id": "other"}), folder.path(), &[]).1.contains("names no inbox"));
    let filter = json!({"field": "dmarc", "operator": "equals", "value": "pass", "action": "require"});
    server.api.patch("inboxes", &inbox, json!({"filters": [filter]})).await;
    assert!(import(&server, &inbox, folder.path(), &[]).1.contains("--verify-senders"));
}
