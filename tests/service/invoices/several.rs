use despacho_documents::{Format, Hints};

use super::*;

fn on_pages(number: &str, pages: &[u64]) -> Value {
    reading(number).with(json!({"pages": pages}))
}

#[tokio::test]
async fn each_invoice_of_a_pdf_sends_its_own_pages_and_an_incomplete_one_holds_up_no_other() {
    let desk = Desk::start(json!({"max_concurrent_runs": 1})).await;
    let whole = pdf(&[&page("RE-1", IBAN), &page("RE-2", IBAN), "Annex of the second", &page("RE-3", IBAN)]);
    let incomplete = on_pages("RE-3", &[4]).with(json!({"total": null}));
    desk.answer(json!({"invoices": [on_pages("RE-1", &[1]), on_pages("RE-2", &[2, 3]), incomplete]}), 9000);
    let (email, runs) = desk.send("Subject: s", &[("batch.pdf", &whole)]).await;
    assert_eq!((reasons(&runs[2]), &email["needs_review"]), (vec!["incomplete total".to_owned()], &json!([])));

    let mut uploads = Vec::new();
    for request in desk.server.erp.seen().iter().filter(|request| request.path == "/files") {
        let (name, _, bytes) = request.part("file").await;
        let reading = Format::Pdf.read(bytes, &Hints::default());
        uploads.push((
            name,
            reading.pages.len(),
            ["RE-1", "RE-2", "RE-3"].map(|number| reading.text().contains(number)),
        ));
    }
    uploads.sort();
    assert_eq!(
        uploads,
        [("batch-p1.pdf".to_owned(), 1, [true, false, false]), ("batch-p2-3.pdf".to_owned(), 2, [false, true, false])]
    );
    assert_eq!(runs[2]["steps"][1]["request"]["form"]["file"]["filename"], "batch-p4.pdf");
}

#[tokio::test]
async fn the_attachments_own_placeholder_still_gives_the_whole_file() {
    let desk = Desk::start(json!({})).await;
    let workflow = [step(desk.server.erp.url("/files"), json!({"file": "${{email.attachments.0}}"}))];
    desk.server.api.patch("agents", &json!({"id": desk.inbox["agent_id"]}), json!({"workflow": workflow})).await;
    let whole = pdf(&[&page("RE-1", IBAN), &page("RE-2", IBAN)]);
    desk.answer(json!({"invoices": [on_pages("RE-1", &[1])]}), 9000);
    let (email, _) = desk.send("Subject: s", &[("batch.pdf", &whole)]).await;
    assert_eq!(desk.server.erp.seen()[0].body, whole);
    assert_has(&email["needs_review"][0]["message"], "were not set aside: 2");
}

#[tokio::test]
async fn pages_that_a_step_has_sent_cannot_be_corrected() {
    let desk = Desk::start(json!({})).await;
    let erp = &desk.server.erp;
    erp.on("/bills", [reply(422, json!({}))]);
    let workflow = [
        step(erp.url("/files"), json!({"file": "${{email.result.attachment | attachment}}"})),
        step(erp.url("/bills"), json!({})),
    ];
    desk.server.api.patch("agents", &json!({"id": desk.inbox["agent_id"]}), json!({"workflow": workflow})).await;
    desk.answer(json!({"invoices": [on_pages("RE-1", &[1])]}), 9000);
    let (_, runs) = desk.send("Subject: s", &[("batch.pdf", &pdf(&[&page("RE-1", IBAN), "Annex", "More"]))]).await;
    let corrected = runs[0]["result"].clone().with(json!({"pages": [1, 2]}));
    assert_eq!(desk.server.api.act(&runs[0], "resume", json!({"result": corrected})).await.status, 409);
}

#[tokio::test]
async fn the_events_of_items_give_the_result_as_it_was_although_it_is_stored_once() {
    let desk = Desk::start(json!({})).await;
    let api = &desk.server.api;
    let misread = on_pages("RE-2", &[2]).with(json!({"total": 1}));
    desk.answer(json!({"invoices": [on_pages("RE-1", &[1]), misread]}), 9000);
    let (email, runs) =
        desk.send("Subject: s", &[("batch.pdf", &pdf(&[&page("RE-1", IBAN), &page("RE-2", IBAN)]))]).await;
    api.act(&runs[1], "decline", json!({})).await.data();
    desk.answer(json!({"invoices": []}), 9000);
    api.reprocess(&email).await.data();
    api.when("emails", &email, |email| email["agent_metadata"]["invoices"] == json!([])).await;

    for slug in ["succeeded", "awaiting_approval", "declined"] {
        let payload = api.get(&format!("system-events?slug=workflow.run.{slug}")).await[0]["payload"].take();
        for field in ["agent_metadata", "attachments"] {
            assert_eq!(payload["email"][field], email[field], "{slug}");
        }
        assert_has(&payload["agent_run"]["answer"], "RE-2");
    }
}

#[tokio::test]
async fn entering_one_invoice_of_a_file_leaves_its_other_pages_in_need_of_a_look() {
    let desk = Desk::start(json!({})).await;
    let batch = pdf(&[&page("RE-1", IBAN), &page("RE-2", IBAN)]);
    for (file, entered, codes) in [
        (batch.clone(), on_pages("RE-1", &[1]), json!(["unaccounted"])),
        (batch, reading("RE-1"), json!(["unaccounted"])),
        (pdf(&[&page("RE-3", IBAN)]), reading("RE-3"), json!([])),
    ] {
        desk.answer(json!({"invoices": []}), 9000);
        let (email, _) = desk.send("Subject: s", &[("a.pdf", &file)]).await;
        let path = format!("emails/{}/enter", email["id"].text());
        let email = desk.server.api.post(&path, json!({"result": {"invoices": [entered]}})).await;
        assert_eq!(email["needs_review"].each("code"), codes);
    }
}
