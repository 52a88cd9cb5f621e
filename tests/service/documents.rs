use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::support::*;

fn note_kinds(email: &Value) -> Value {
    email["attachments"].items().iter().map(|file| file["notes"].each("kind")).collect()
}

#[tokio::test]
async fn the_amount_reaches_the_prompt_out_of_every_format() {
    let server = Server::start(&[]).await;
    server.secret("PDF", "s3same").await;
    let inbox = server.inbox([done()], json!({"pdf_password_secrets": ["UNDEFINED", "PDF"]})).await;
    let documents = |amount, names: &str| names.split(' ').map(|name| (with_documents(&[name]), amount)).collect();
    let text = |name| (message("Subject: s", "", &[(name, "text/plain", b"Pre\xe7o;1.250,50\r\n")]), "Preço;1.250,50");
    let cases: [Vec<_>; 4] = [
        documents("1.250,50", "table.pdf form.pdf locked-6.pdf invoice.docx"),
        documents("1250.50", "factur-x.pdf nfe.xml cfdi.xml ubl.xml"),
        documents("1250.5", "invoice.xlsx invoice.xls"),
        vec![text("a.csv"), text("a.txt")],
    ];
    for (raw, amount) in cases.concat() {
        assert_eq!(note_kinds(&server.api.outcome_of(&inbox, &raw).await)[0], json!([]));
        assert_has(&server.prompt(), amount);
    }
    server.assert_nowhere_stored("s3same");
}

#[tokio::test]
async fn what_the_model_misses_is_said_and_shown_and_harms_no_other_document() {
    let server = Server::start(&[]).await;
    let inbox = server.inbox([done()], json!({})).await;
    let long = format!("Supplier ACME\n{}Total 77.10", "1234567890\n".repeat(200_000));
    let files: [(&str, &str, &[u8]); 5] = [
        ("cut.pdf", "application/pdf", &PDF[..60]),
        ("locked.pdf", "application/pdf", &document("locked-4.pdf")),
        ("long.csv", "text/csv", long.as_bytes()),
        ("scan.pdf", "application/pdf", &document("scan.pdf")),
        ("good.pdf", "application/pdf", PDF),
    ];
    let email = server.api.outcome_of(&inbox, &message("Subject: s", "", &files)).await;
    assert_eq!(note_kinds(&email), json!([["unreadable"], ["locked"], ["cut_short"], ["no_text_layer"], []]));
    for phrase in
        ["[unreadable", "[locked", "[cut short", "[no text layer", "Supplier ACME", "Total 77.10", "Fatura nº"]
    {
        assert_has(&server.prompt(), phrase);
    }
    assert!(server.prompt().text().len() < 125_000);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn after_a_burst_one_reader_is_kept() {
    let server = Server::start(&[]).await;
    let inbox = server.inbox([done()], json!({})).await;
    let burst: Vec<_> =
        (0..9).map(|number| message(&format!("Subject: {number}"), "", &[("a.pdf", "application/pdf", PDF)])).collect();
    futures_util::future::join_all(burst.iter().map(|raw| server.api.outcome_of(&inbox, raw))).await;
    let children = || {
        let stats = std::fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path().join("stat"));
        let alive = |stat: &String| stat.contains(&format!(") S {} ", server.pid()));
        stats.flat_map(std::fs::read_to_string).filter(alive).count()
    };
    eventually("the spare readers to end", async || (children() == 1).then_some(())).await;
}

#[tokio::test]
async fn a_document_past_the_readers_time_limit_fails_alone_and_can_be_uploaded() {
    let server = Server::start(&[]).await;
    let upload = step(server.erp.url("/"), json!({"form": {"file": "${{email.attachments.0}}"}}));
    let inbox = server.inbox([answer(json!([upload]))], json!({})).await;
    let endless = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n\
         3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Contents 4 0 R/Resources<</XObject<</X 4 0 R>>>>>>endobj\n\
         4 0 obj<</Subtype/Form/BBox[0 0 9 9]/Length 54>>stream\n{}\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF",
        "/X Do ".repeat(9)
    );
    let files = [("endless.pdf", "application/pdf", endless.as_bytes()), ("good.pdf", "application/pdf", PDF)];
    let email = server.api.outcome_of(&inbox, &message("Subject: s", "", &files)).await;
    assert_eq!(note_kinds(&email), json!([["unreadable"], []]));
    assert_has(&server.prompt(), "limit of 20 s");
    assert_eq!(server.erp.wait_for(1).await[0].part("file").await.2, endless.as_bytes());
}

#[tokio::test]
async fn scans_go_to_the_model_as_files_only_when_the_agent_says_so() {
    let server = Server::start(&[]).await;
    let (scan, png) = (document("cover-and-scans.pdf"), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01");
    let files: [(&str, &str, &[u8]); 4] = [
        ("typed.pdf", "application/pdf", PDF),
        ("scan.pdf", "application/pdf", &scan),
        ("photo.jpg", "image/jpeg", png),
        ("fax.tif", "image/tiff", b"II*\0\x08\0\0\0\0\0\0\0"),
    ];
    let inbox = server.inbox([done()], json!({})).await;
    server.api.outcome_of(&inbox, &message("Subject: s", "", &files)).await;
    assert!(server.prompt().is_string());

    let inbox = server.inbox([done()], json!({"send_scans": true})).await;
    let email = server.api.outcome_of(&inbox, &message("Subject: s", "", &files)).await;
    let parts = server.prompt();
    assert_eq!(parts.each("type"), json!(["file", "image_url", "text"]));
    assert_eq!(parts[0]["file"]["file_data"], format!("data:application/pdf;base64,{}", BASE64_STANDARD.encode(scan)));
    assert_has(&parts[1]["image_url"]["url"], "data:image/png;base64,");
    assert_eq!(note_kinds(&email)[3], json!(["no_text_layer", "not_shown"]));
}

#[tokio::test]
async fn what_a_model_would_not_take_goes_as_a_picture_of_each_page_and_the_approver_sees_the_same() {
    let server = Server::start(&[]).await;
    server.secret("PDF", "s3same").await;
    let inbox = server.inbox([done()], json!({"send_scans": "all", "pdf_password_secrets": ["PDF"]})).await;
    let email =
        server.api.outcome_of(&inbox, &with_documents(&["table.pdf", "locked-6.pdf", "fax-group-3.tiff"])).await;
    let parts = server.prompt();
    assert_eq!(parts.each("type"), json!(["image_url", "image_url", "file", "image_url", "text"]));
    assert_has(&parts[4]["text"], "[its page 2 is file 2 of those sent with this message]");
    assert_eq!(email["needs_review"], json!([]));

    let path = format!("/emails/{}/attachments/2/pages/1", email["id"].text());
    let page = Browser::of_owner(&server).await.get(&path).await;
    assert_eq!(parts[1]["image_url"]["url"], format!("data:image/png;base64,{}", BASE64_STANDARD.encode(page.bytes)));
}

#[tokio::test]
async fn without_tesseract_a_scan_needs_a_look_and_its_note_says_how_to_get_it() {
    let server = Server::start(&[]).await;
    let inbox = server.inbox([done()], json!({})).await;
    let email = server.api.outcome_of(&inbox, &with_documents(&["cover-and-scans.pdf", "pasted.png"])).await;
    assert_eq!(email["needs_review"].each("attachment"), json!([0, 1]));
    assert_has(&email["needs_review"][0]["message"], "on page 2, 4, it is probably a scan");
    assert_has(&email["needs_review"][1]["message"], "apt install tesseract-ocr");
    assert_says(&Shell::new().err("serve --ocr-languages deu").await, &["--ocr-languages", "not installed"]);
}

#[tokio::test]
async fn a_slow_model_with_many_scans_holds_up_no_other_workspaces_scan() {
    let server = Server::start(&[]).await;
    let gate = tokio_util::sync::CancellationToken::new();
    let slow = server.inbox([done().after(&gate)], json!({"send_scans": true})).await;
    let padded = [document("scan.pdf"), vec![b' '; 13_000_000]].concat();
    for number in 0..4 {
        let raw = message(&format!("Subject: {number}"), "", &[("scan.pdf", "application/pdf", &padded)]);
        server.api.upload(&slow, &raw).await.data();
    }
    server.model.wait_for(2).await;
    server.model.on(MODEL_PATH, [done()]);
    let workspace = server.api.post("workspaces", json!({"label": "Other"})).await;
    let other = server.api.with_header("x-workspace-id", workspace["id"].text());
    let inbox = other.inbox(json!({"send_scans": true})).await;
    let raw = message("Subject: s", "", &[("scan.pdf", "application/pdf", &padded)]);
    assert_eq!(other.outcome_of(&inbox, &raw).await["status"], "processed");
    assert_eq!(server.model.seen().len(), 3);
}

#[tokio::test]
async fn the_invoice_inside_each_newer_container_reaches_the_prompt_and_can_be_downloaded() {
    let server = Server::start(&[]).await;
    let inbox = server.inbox([done()], json!({})).await;
    for (name, counted) in [("portfolio.pdf", 1), ("invoice.7z", 2), ("forwarded.msg", 2), ("xml-with-pdf.xml", 1)] {
        server.api.patch("inboxes", &inbox, json!({"attachments_max_file_number": counted})).await;
        let email = server.api.outcome_of(&inbox, &with_documents(&[name])).await;
        assert_eq!((note_kinds(&email), &email["attachments"][1]["parent"]), (json!([[], []]), &json!(0)), "{name}");
        assert_has(&server.prompt(), "2,208.60");
        let download = server.api.request("GET", &format!("emails/{}/attachments/1", email["id"].text()));
        assert_eq!(Answer::to(download).await.bytes, document("plain.pdf"));
    }
}

#[tokio::test]
async fn a_bare_file_becomes_an_email_once_and_what_is_no_document_is_refused_by_name() {
    let server = Server::start(&[]).await;
    let inbox = server.inbox([done()], json!({})).await;
    let upload = async |name: &str, content_type: &str, bytes: &[u8]| {
        let request = server.api.request("POST", &format!("emails?inbox_id={}&filename={name}", inbox["id"].text()));
        Answer::to(request.header("content-type", content_type).body(bytes.to_vec())).await
    };
    let email = server.api.settled(&upload("bill.pdf", "application/pdf", PDF).await.data()).await;
    assert_eq!((&email["subject"], email["attachments"].each("filename")), (&json!("bill.pdf"), json!(["bill.pdf"])));
    assert_has(&server.prompt(), "Fatura nº");
    assert_eq!(
        upload("bill.pdf", "application/x-www-form-urlencoded", PDF).await.refusal(),
        "409 DUPLICATE_MESSAGE_ID"
    );

    for content_type in ["application/pdf", "message/rfc822"] {
        let refused = upload("setup.exe", content_type, b"MZ\x90\0\x03\0\0\0").await;
        assert_eq!(refused.refusal(), "415 UNSUPPORTED_MEDIA_TYPE");
        assert_has(&refused.text(), "setup.exe is refused: it is not an e-mail, nor a PDF");
    }
    let head = b"--b\r\nContent-Disposition: form-data; name=file; filename=nota.xml\r\n\r\n";
    let form = [head.as_slice(), &document("nfe.xml"), b"\r\n--b--\r\n"].concat();
    let request = server.api.request("POST", &format!("emails?inbox_id={}", inbox["id"].text()));
    let from_form =
        Answer::to(request.header("content-type", "multipart/form-data; boundary=b").body(form)).await.data();
    assert_eq!(from_form["attachments"].each("filename"), json!(["nota.xml"]));
    assert_eq!(server.api.of_inbox("emails", &inbox).await.items().len(), 2);
}

#[tokio::test]
async fn what_was_read_is_kept_sealed_through_a_restart_and_a_reprocess_until_the_email_is_purged() {
    let mut server = Server::start(&["--log-level=debug"]).await;
    let inbox = server.inbox([done()], json!({})).await;
    let email = server.api.outcome_of(&inbox, &with_documents(&["table.pdf"])).await;
    server.log_line(":read_file{attachment=0}: close").await;
    server.assert_nowhere_stored("1.250,50");
    server.restart().await;
    server.api.reprocess(&email).await.data();
    server.model.wait_for(2).await;
    server.api.settled(&email).await;
    assert_has(&server.prompt(), "1.250,50");

    assert_eq!(server.count("readings").await, 1);
    server.api.delete("emails", &email).await;
    assert_eq!(server.whole_log().await.matches(":read_file{attachment=0}: close").count(), 1);
    server.restart().await;
    eventually("the purge", async || (server.count("readings").await == 0).then_some(())).await;
}

#[tokio::test]
async fn nul_in_any_text_is_stored() {
    let server = Server::start(&[]).await;
    let inbox = server.inbox([completion("{\"a\": \"\\u0000\"} \0", "stop")], json!({})).await;
    let raw = message("From: a\0@acme.test\r\nSubject: a\0=?utf-8?q?=00?=", "\0", &[("a\0.txt", "text/plain", b"a\0")]);
    assert_eq!(server.api.outcome_of(&inbox, &raw).await["status"], "processed");
}

#[tokio::test]
async fn a_retry_reads_the_documents_again_only_when_a_password_has_been_added() {
    let mut server = Server::start(&["--log-level=debug"]).await;
    let busy = || reply(503, json!({}));
    let inbox = server.inbox([busy(), busy(), done()], json!({"pdf_password_secrets": ["PDF"]})).await;
    assert_eq!(server.api.outcome_of(&inbox, &invoice()).await["status"], "processed");
    let random_marker = regex::Regex::new(r"\[[0-9a-f]{12}\]").unwrap();
    let prompt_of = |call: &Seen| random_marker.replace_all(&call.json()["messages"].to_string(), "").into_owned();
    let prompts: Vec<_> = server.model.seen().iter().map(prompt_of).collect();
    assert_eq!((prompts.len(), server.log_lines(":read: close", 1).await.len()), (3, 1));
    assert!(prompts.iter().all(|prompt| prompt == &prompts[0]));

    let gate = tokio_util::sync::CancellationToken::new();
    server.model.on(MODEL_PATH, [busy().after(&gate), busy(), done()]);
    let locked = server.api.upload(&inbox, &with_documents(&["locked-6.pdf"])).await.data();
    server.model.wait_for(4).await;
    assert_has(&server.prompt(), "[locked");
    server.secret("PDF", "s3same").await;
    gate.cancel();
    assert_eq!(note_kinds(&server.api.settled(&locked).await), json!([[]]));
    assert_has(&server.prompt(), "1.250,50");
    server.assert_nowhere_stored("1.250,50");
    assert_eq!(server.whole_log().await.matches(":read: close").count(), 3);
}
