use crate::support::*;

#[tokio::test]
async fn mail_is_routed_by_its_envelope_to_each_inbox_once() {
    let server = Server::start(&[]).await;
    let (first, second) = (
        server.api.post("inboxes", json!({"label": "Contas à Pagar"})).await,
        server.api.post("inboxes", json!({"label": "b"})).await,
    );
    assert_eq!(first["email"], "default.contas-a-pagar@mail.test");
    let raw = b"To: payables@buyer.test\r\nSubject: nul \0\r\n\r\n.a dot\r\n.\r\nend\r\n";
    let recipients = ["Default.Contas-A-Pagar+x@MAIL.test", "default.contas-a-pagar@mail.test", "default.b@mail.test"];
    assert!(Smtp::connect(server.smtp).await.send("Sender@acme.test", &recipients, raw).await.starts_with("250"));

    assert_eq!(server.api.of_inbox("emails", &second).await.each("to"), json!([["default.b@mail.test"]]));
    let [email] = &server.api.of_inbox("emails", &first).await.items().to_vec()[..] else { panic!() };
    assert_eq!(
        json!([email["from"], email["forwarded"], email["forwarded_for"]]),
        json!(["sender@acme.test", true, "payables@buyer.test"])
    );
    assert_eq!((email["to"].items().len(), &email["subject"]), (2, &json!("nul \u{fffd}")));
    assert!(email["message_id"].text().ends_with("@mail.test"));
    let stored = server.api.call("GET", &format!("{}/eml", path_of("emails", email)), Value::Null).await.bytes;
    assert!(stored.starts_with(b"Received: from sender.test ([127.0.0.1])\r\n") && stored.ends_with(raw));
}

#[tokio::test]
async fn unknown_inactive_and_deleted_inboxes_are_refused_and_nothing_is_relayed() {
    let server = Server::start(&[]).await;
    server
        .api
        .patch("inboxes", &server.api.post("inboxes", json!({"label": "off"})).await, json!({"status": "inactive"}))
        .await;
    server.api.delete("inboxes", &server.api.post("inboxes", json!({"label": "gone"})).await).await;
    server.api.post("inboxes", json!({"label": "on"})).await;
    let mut client = Smtp::connect(server.smtp).await;
    for address in ["nobody@mail.test", "default.off@mail.test", "default.gone@mail.test", "default.on@elsewhere.test"]
    {
        assert!(client.send("", &[address], b"").await.starts_with("550 5.1.1"), "{address}");
    }
    assert!(client.say("DATA").await.starts_with("503"));
    assert!(client.send("", &["default.on@mail.test"], &corpus("bounce.eml")).await.starts_with("250"));
}

#[tokio::test]
async fn an_oversized_message_is_refused_with_the_limit_and_the_next_is_taken() {
    let server = Server::start(&["--max-message-size=4KiB"]).await;
    let inbox = server.api.post("inboxes", json!({"label": "ap"})).await;
    let sized = |size: usize| format!("Subject: s\r\n\r\n{}\r\n", "x".repeat(size - 16)).into_bytes();
    let mut client = Smtp::connect(server.smtp).await;
    assert!(client.say("EHLO again.test").await.contains("250-SIZE 4096"));
    assert!(client.say("MAIL FROM:<a@acme.test> SIZE=4097").await.starts_with("552"));
    let refusal = client.send("a@acme.test", &[inbox["email"].text()], &sized(4097)).await;
    assert!(refusal.starts_with("552") && refusal.contains("4096 bytes"), "{refusal}");
    assert!(client.send("a@acme.test", &[inbox["email"].text()], &sized(4096)).await.starts_with("250"));
    for size in [4097, 5 << 20] {
        assert_eq!(server.api.upload(&inbox, &sized(size)).await.refusal(), "413 PAYLOAD_TOO_LARGE");
    }
}

#[tokio::test]
async fn commands_may_be_pipelined_and_a_message_cut_short_is_not_kept() {
    let server = Server::start(&[]).await;
    let inbox = server.api.post("inboxes", json!({"label": "ap"})).await;
    let begin = "MAIL FROM:<a@acme.test> BODY=8BITMIME\r\nRCPT TO:<default.ap@mail.test>\r\nDATA\r\n";
    let mut client = Smtp::connect(server.smtp).await;
    client.write(format!("{begin}Subject: whole\r\n\r\n.\r\n{begin}Subject: cut\r\n\r\nhalf").as_bytes()).await;
    for code in ["250", "250", "354", "250", "250", "250", "354"] {
        assert!(client.reply().await.starts_with(code));
    }
    drop(client);
    assert_eq!(server.api.of_inbox("emails", &inbox).await.each("subject"), json!(["whole"]));
}

#[tokio::test]
async fn a_client_that_only_errs_is_sent_away() {
    let server = Server::start(&[]).await;
    let mut client = Smtp::connect(server.smtp).await;
    for _ in 0..40 {
        assert!(client.say("NONSENSE").await.starts_with("500"));
    }
    assert!(client.reply().await.starts_with("421"));
}

#[tokio::test]
async fn many_unknown_recipients_do_not_cost_a_known_one_its_mail() {
    let server = Server::start(&[]).await;
    server.api.post("inboxes", json!({"label": "ap"})).await;
    let mut client = Smtp::connect(server.smtp).await;
    client.say("MAIL FROM:<a@acme.test>").await;
    client.say("RCPT TO:<default.ap@mail.test>").await;
    for number in 0..60 {
        assert!(client.say(&format!("RCPT TO:<n{number}@mail.test>")).await.starts_with(if number < 20 {
            "550"
        } else {
            "452"
        }));
    }
    client.say("DATA").await;
    assert!(client.say("Subject: s\r\n\r\n.").await.starts_with("250"));
}

#[tokio::test]
async fn a_message_may_name_one_inbox_by_as_many_tags_as_the_limit_allows() {
    let server = Server::start(&[]).await;
    server.api.post("inboxes", json!({"label": "ap"})).await;
    let tagged: Vec<String> = (0..100).map(|_| format!("default.ap+{}@mail.test", uuid::Uuid::new_v4())).collect();
    let recipients: Vec<&str> = tagged.iter().map(String::as_str).collect();
    assert!(Smtp::connect(server.smtp).await.send("a@acme.test", &recipients, &invoice()).await.starts_with("250"));
}

#[tokio::test]
async fn mail_for_a_postmaster_without_an_inbox_is_kept_as_undeliverable() {
    let (server, raw) = (Server::start(&[]).await, invoice());
    let mut client = Smtp::connect(server.smtp).await;
    assert!(client.send("", &["postmaster@elsewhere.test"], &raw).await.starts_with("550"));
    assert!(client.send("", &["Postmaster"], &raw).await.starts_with("250"));

    let record = server.api.get("undeliverable-emails").await[0].take();
    let stored =
        server.api.call("GET", &format!("{}/eml", path_of("undeliverable-emails", &record)), Value::Null).await;
    assert!(stored.bytes.ends_with(&raw));
    assert_eq!(server.api.get("system-events").await.each("slug"), json!(["email.undeliverable"]));

    server.api.post("workspaces", json!({"label": "Other"})).await;
    client.send("", &["postmaster@mail.test"], &raw).await;
    let oldest = server.api_with(&["--workspace", record["workspace_id"].text()]);
    let records = oldest.get("undeliverable-emails").await;
    assert_eq!(records.each("subject"), json!([null, "Invoice 1001"]));
    assert_eq!(
        oldest.call("GET", &format!("{}/eml", path_of("undeliverable-emails", &records[0])), Value::Null).await.status,
        403
    );
}

#[tokio::test]
async fn one_address_has_only_so_many_connections() {
    let (server, mut clients) = (Server::start(&[]).await, Vec::new());
    for _ in 0..128 {
        clients.push(Smtp::connect(server.smtp).await);
    }
    assert!(Smtp::open(server.smtp).await.reply().await.starts_with("421 4.7.0"));
    clients.pop();
    eventually("a free connection slot", async || {
        Smtp::open(server.smtp).await.reply().await.starts_with("220").then_some(())
    })
    .await;
}

#[tokio::test]
async fn only_a_dot_between_two_crlf_ends_a_message() {
    let server = Server::start(&[]).await;
    let inbox = server.api.post("inboxes", json!({"label": "ap"})).await;
    let mut client = Smtp::connect(server.smtp).await;
    let envelope = ["MAIL FROM:<jos\u{e9}@acme.test> SMTPUTF8", "RCPT TO:<default.ap@mail.test>", "DATA"];
    for ending in ["\n.\n", "\r\n.\n", "\n.\r\n", "\r.\r", "\r\n.\r\r\n"] {
        for command in envelope {
            client.say(command).await;
        }
        let smuggled = format!("{}\r\nSubject: smuggled\r\n\r\n.", envelope.join("\r\n"));
        assert!(client.say(&format!("Subject: {ending:?}\r\n\r\ntext{ending}{smuggled}")).await.starts_with("250"));
    }
    assert_eq!(server.api.of_inbox("emails", &inbox).await.each("from"), json!(vec!["jos\u{e9}@acme.test"; 5]));
}
