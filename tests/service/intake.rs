use crate::support::*;

#[tokio::test]
async fn an_upload_is_raw_or_a_form_and_finds_its_inbox_by_id_or_by_to() {
    let server = Server::start(&[]).await;
    let (api, inbox) = (&server.api, server.api.post("inboxes", json!({"label": "ap"})).await);
    let part =
        |name: &str| format!("\r\n--form\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n").into_bytes();
    let form =
        [part("file"), invoice(), part("inbox_id"), inbox["id"].text().into(), "\r\n--form--\r\n".into()].concat();
    let request = api.request("POST", &format!("emails?inbox_id={}", uuid::Uuid::nil()));
    let created = Answer::to(request.header("content-type", "multipart/form-data; boundary=form").body(form)).await;
    assert_eq!(
        json!([created.status, created.data()["status"], created.data()["queued"]]),
        json!([201, "received", true])
    );
    assert_eq!(created.data()["attachments"].each("filename"), json!(["nota.pdf"]));

    let raw = async |content_type: &str, body: &str| {
        Answer::to(api.request("POST", "emails").header("content-type", content_type).body(body.to_owned())).await
    };
    let by_header = raw("message/rfc822", "To: a@a.test, AP <default.ap@mail.test>\n\nhello").await.data();
    assert_eq!(api.reload("emails", &by_header).await["body"], json!({"text": "hello", "html": null}));
    for (content_type, body, refusal) in [
        ("message/rfc822", "", "400 VALIDATION_ERROR"),
        ("multipart/form-data; boundary=b", "--b\r\nbroken", "400 VALIDATION_ERROR"),
        ("application/json", "{}", "415 UNSUPPORTED_MEDIA_TYPE"),
        ("message/rfc822", "Subject: s\n\n", "422 MISSING_RECIPIENT"),
        ("message/rfc822", "To: a@a.test\n\n", "422 NO_INBOX_MATCHES_TO_HEADER"),
        ("message/rfc822", "Message-ID: <a\x01b>\n\n", "422 INVALID_MESSAGE_ID"),
    ] {
        assert_eq!(raw(content_type, body).await.refusal(), refusal);
    }
    assert_eq!(api.upload(&json!({"id": uuid::Uuid::nil()}), &invoice()).await.refusal(), "404 INBOX_NOT_FOUND");
}

#[tokio::test]
async fn copies_that_arrive_together_are_processed_once() {
    let server = Server::start(&[]).await;
    let inbox = server.inbox([answer(json!([]))], json!({})).await;
    let raw = corpus("gmail-nfe-and-boleto.eml");
    let answers = futures_util::future::join_all((0..8).map(|_| server.api.upload(&inbox, &raw))).await;
    let (stored, refused): (Vec<_>, Vec<_>) = answers.into_iter().partition(|answer| answer.status == 201);
    assert_eq!(stored.len(), 1);
    for answer in refused {
        assert_eq!(answer.refusal(), "409 DUPLICATE_MESSAGE_ID");
        assert_eq!(answer.json()["error"]["details"]["email_id"], stored[0].data()["id"]);
    }
    assert!(server.send(&inbox, &corpus("redelivery.eml")).await.starts_with("250"));
    server.api.settled(&stored[0].data()).await;
    assert_eq!(server.api.events(&inbox).await.items().iter().filter(|slug| *slug == "email.duplicate").count(), 8);
    assert_eq!(server.model.seen().len(), 1);
    assert_eq!(server.files().iter().filter(|(path, _)| path.extension() == Some("eml".as_ref())).count(), 1);

    server.api.delete("emails", &stored[0].data()).await;
    assert_eq!(server.api.upload(&inbox, &raw).await.status, 201);
}

#[tokio::test]
async fn a_rejected_copy_costs_no_call_and_suppresses_nothing() {
    let server = Server::start(&[]).await;
    let inbox = server.inbox([answer(json!([]))], json!({})).await;
    let filter = json!({"field": "body", "operator": "contains", "value": "LICENÇA ANUAL", "action": "reject"});
    server.api.patch("inboxes", &inbox, json!({"filters": [filter]})).await;
    let rejected = server.api.outcome_of(&inbox, &corpus("html-only.eml")).await;
    assert_has(&rejected["rejection_reason"], "filter 1, which rejects if `body`");
    assert_eq!(server.api.events(&inbox).await, json!(["email.received", "email.rejected"]));
    assert!(server.model.seen().is_empty());

    server.api.patch("inboxes", &inbox, json!({"filters": []})).await;
    let accepted = server.api.outcome_of(&inbox, &corpus("html-only.eml")).await;
    assert_eq!(accepted["status"], "processed");
    assert_eq!(server.api.reprocess(&rejected).await.refusal(), "409 CONFLICT", "it would be booked twice");

    server.api.patch("inboxes", &inbox, json!({"filters": [filter]})).await;
    server.api.reprocess(&accepted).await;
    assert_eq!(server.api.upload(&inbox, &corpus("html-only.eml")).await.status, 201);
}

#[tokio::test]
async fn reprocessing_applies_the_present_rules() {
    let server = Server::start(&[]).await;
    let upload =
        |index: usize| step(server.erp.url("/"), json!({"form": {"f": format!("${{{{email.attachments.{index}}}}}")}}));
    let inbox = server.inbox([answer(json!([upload(0), upload(1)]))], json!({})).await;
    server.api.patch("inboxes", &inbox, json!({"attachments_max_file_number": 1})).await;
    let files: [(&str, &str, &[u8]); 2] =
        [("payroll.csv", "text/csv", b"salaries"), ("nota.pdf", "application/pdf", PDF)];
    let email = server.api.outcome_of(&inbox, &message("Subject: s", "", &files)).await;
    assert_has(&email["rejection_reason"], "attachments_max_file_number");

    server.api.patch("inboxes", &inbox, json!({"attachments_allow_rules": [{"extensions": ["pdf"]}]})).await;
    assert_eq!(server.api.reprocess(&email).await.data(), json!({"email_id": email["id"], "queued": true}));
    assert_eq!(server.api.finished_run(&inbox, 1).await["steps"].each("status"), json!(["failed", "success"]));
    let email = server.api.reload("emails", &email).await;
    assert_eq!(
        (email["attachments"].each("dropped"), &email["rejection_reason"]),
        (json!([true, false]), &Value::Null)
    );
    let prompt = server.model.seen()[0].json().to_string();
    assert!(!prompt.contains("payroll") && !prompt.contains("salaries"));
}

#[tokio::test]
async fn broken_mime_is_kept_and_fails_with_its_cause() {
    let server = Server::start(&[]).await;
    let inbox = server.inbox([answer(json!([]))], json!({})).await;
    let raw = b"Subject: Broken\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\nno parts\r\n";
    let email = server.api.outcome_of(&inbox, raw).await;
    assert_has(&email["error"], "boundary never appears");
    assert_eq!(server.api.events(&inbox).await, json!(["email.received", "email.failed"]));
    assert_eq!(server.api.call("GET", &format!("{}/eml", path_of("emails", &email)), Value::Null).await.bytes, raw);
}

#[tokio::test]
async fn a_file_in_a_container_reaches_the_model_and_the_erp_and_goes_with_its_mail() {
    let mut server = Server::start(&[]).await;
    for (name, index, phrases) in [
        ("forwarded-as-attachment.eml", 1, ["cadeiras entregues", "Fatura nº 1015"]),
        ("smime-opaque-signed.eml", 1, ["envelope assinado", "Fatura nº 1017"]),
        ("zip-with-cfdi.eml", 2, ["out of attachment 0", "Fatura nº 1030"]),
        ("winmail-dat.eml", 1, ["Boleto de locação 1031.pdf", "Fatura nº 1031"]),
    ] {
        let upload = step(server.erp.url("/"), json!({"form": {"f": format!("${{{{email.attachments.{index}}}}}")}}));
        let inbox = server.inbox([answer(json!([upload]))], json!({})).await;
        let email = server.api.upload(&inbox, &corpus(name)).await.data();
        assert_eq!(server.api.finished_run(&inbox, 1).await["status"], "success");
        let prompt = server.model.seen().pop().unwrap().json()["messages"][1]["content"].take();
        phrases.iter().for_each(|phrase| assert_has(&prompt, phrase));
        let bytes = server.erp.seen().pop().unwrap().part("f").await.2;
        let digest = hex::encode(aws_lc_rs::digest::digest(&aws_lc_rs::digest::SHA256, &bytes));
        assert_eq!(email["attachments"][index]["sha256"], digest);
        assert_eq!(server.api.upload(&inbox, &corpus(name)).await.status, 409);
        server.api.delete("emails", &email).await;
    }
    server.restart().await;
    let mail = server.data_dir().join("mail");
    eventually("the purge", async || {
        server.files().iter().all(|(path, _)| !path.starts_with(&mail) || path.parent() == Some(&mail)).then_some(())
    })
    .await;
}

#[tokio::test]
async fn an_inbox_follows_a_raised_size_limit_unless_it_has_its_own() {
    let mut server = Server::start(&[]).await;
    server.flags.push("--max-message-size=100000".to_owned());
    server.restart().await;
    let usual = server.api.post("inboxes", json!({"label": "usual"})).await;
    let own = server.api.post("inboxes", json!({"label": "own", "attachments_max_file_size": 100_000})).await;
    server.api.patch("inboxes", &usual, json!({"attachments_max_file_size": usual["attachments_max_file_size"]})).await;
    *server.flags.last_mut().unwrap() = "--max-message-size=900000".to_owned();
    server.restart().await;

    let status_in = async |inbox: &Value| {
        let large = message("Subject: large", "", &[("a.bin", "image/x-scan", &[0; 200_000])]);
        server.api.reload("emails", &server.api.upload(inbox, &large).await.data()).await["status"].take()
    };
    assert_eq!([status_in(&usual).await, status_in(&own).await], ["approved", "rejected"]);
    assert_eq!(server.api.get("inboxes").await.each("attachments_max_file_size"), json!([100_000, 900_000]));
    server.api.patch("inboxes", &own, json!({"attachments_max_file_size": null})).await;
    assert_eq!(status_in(&own).await, "approved");
}
