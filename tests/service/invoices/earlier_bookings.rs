//! What an agent of the first release's recipes has booked is a repeat for one that reads invoices.

use super::*;

/// The fields of those recipes, with `unique_by` in the place of `reads`.
async fn earlier_inbox(desk: &Desk, rules: Value) -> Value {
    let workflow = [step(desk.server.erp.url("/earlier"), json!({"body": "${{email.result | json}}"}))];
    let agent = json!({"workflow": workflow, "workflow_for_each": "invoices", "unique_by": ["supplier", "number"]});
    desk.server.api.inbox(agent.with(rules)).await
}

async fn book_earlier(desk: &Desk, inbox: &Value, item: Value, file: &[u8]) -> Value {
    desk.answer(json!({"invoices": [item]}), 9000);
    let raw = message("Subject: s", "Attached.", &[("a.pdf", "application/pdf", file)]);
    desk.runs_of(&desk.server.api.outcome_of(inbox, &raw).await).await.remove(0)
}

#[track_caller]
fn assert_repeats(copy: &Value, original: &Value) {
    assert_eq!(reasons(copy), ["repeat"]);
    assert_eq!(copy["approval"]["reasons"][0]["workflow_run_id"], original["id"]);
}

#[tokio::test]
async fn an_earlier_booking_is_found_by_name_by_tax_id_or_by_file_however_it_was_spelt() {
    let desk = Desk::start(json!({})).await;
    let inbox = earlier_inbox(&desk, json!({})).await;
    let third = pdf(&[&page("RE-3", IBAN)]);
    for (number, item, file) in [
        ("RE-1", json!({"supplier": "NORDWIND Papier", "number": "re 001"}), PDF),
        ("2", json!({"supplier": "Another name", "tax_id": "136695976", "number": 2}), PDF),
        ("RE-3", json!({"supplier": "Misread", "number": "misread", "attachment": 0}), &third),
    ] {
        let original = book_earlier(&desk, &inbox, item, file).await;
        assert_eq!(original["status"], "success");
        let supplier = json!({"name": "Nordwind Papier GmbH", "tax_id": "DE136695976"});
        let copy = desk.book(number, json!({"supplier": supplier})).await;
        assert_repeats(&copy, &original);
        let page = Browser::of_owner(&desk.server).await.get(&format!("/approvals/{}", copy["id"].text())).await;
        assert_has(&page.text(), original["result"]["supplier"].text());
    }
    assert_eq!(desk.book("RE-4", json!({})).await["status"], "success");
}

#[tokio::test]
async fn the_earlier_agent_finds_later_bookings_and_keeps_its_own_meaning_of_a_repeat() {
    let desk = Desk::start(json!({})).await;
    let inbox = earlier_inbox(&desk, json!({"unique_by": ["supplier", "number", "installment"]})).await;
    let item =
        |number, part| json!({"supplier": "Nordwind Papier", "number": number, "installment": part, "attachment": 0});
    for part in [1, 2] {
        assert_eq!(book_earlier(&desk, &inbox, item("RE-1", part), PDF).await["status"], "success");
    }
    let original = desk.book("RE-2", json!({})).await;
    assert_repeats(&book_earlier(&desk, &inbox, item("RE-2", 1), PDF).await, &original);
}

#[tokio::test]
async fn an_earlier_run_that_still_waits_cannot_book_what_has_been_booked_since() {
    let desk = Desk::start(json!({})).await;
    let (api, inbox) = (&desk.server.api, earlier_inbox(&desk, json!({"approval": "always"})).await);
    let item = |number| json!({"supplier": "Nordwind Papier", "number": number});
    let waiting = book_earlier(&desk, &inbox, item("RE-1"), PDF).await;
    let copy = desk.book("RE-1", json!({})).await;
    assert_repeats(&copy, &waiting);
    api.let_go(&copy, "approve", json!({})).await;
    assert_eq!(api.act(&waiting, "approve", json!({})).await.status, 409);

    let corrected = book_earlier(&desk, &inbox, item("misread"), PDF).await;
    api.let_go(&corrected, "approve", json!({"result": item("RE-2")})).await;
    assert_repeats(&desk.book("RE-2", json!({})).await, &corrected);
}

#[tokio::test]
async fn a_booking_of_which_only_its_unique_by_key_is_left_is_still_found() {
    let desk = Desk::start(json!({})).await;
    let supplier = json!({"name": "Nordwind Papier GmbH", "tax_id": "DE136695976"});
    for (number, unique_by) in
        [("RE-1", json!(["supplier", "number"])), ("RE-2", json!(["tax_id", "number", "installment"]))]
    {
        let inbox = earlier_inbox(&desk, json!({"unique_by": unique_by})).await;
        let item =
            json!({"supplier": supplier["name"], "tax_id": supplier["tax_id"], "number": number, "installment": 1});
        let original = book_earlier(&desk, &inbox, item, PDF).await;
        desk.server.sql("DELETE FROM repeat_keys WHERE is_implied = 1").await;
        assert_repeats(&desk.book(number, json!({"supplier": supplier})).await, &original);
    }
}

#[tokio::test]
async fn a_correction_finds_an_earlier_booking_by_a_key_that_its_run_had_inherited() {
    let desk = Desk::start(json!({})).await;
    let (api, inbox) = (&desk.server.api, earlier_inbox(&desk, json!({"approval": "always"})).await);
    let item = |supplier| json!({"supplier": supplier, "number": "RE-1"});
    let declined = book_earlier(&desk, &inbox, item("Nordwind Papier"), &pdf(&[&page("RE-1", IBAN)])).await;
    api.act(&declined, "decline", json!({})).await.data();
    api.patch("inboxes", &inbox, json!({"agent_id": desk.inbox["agent_id"]})).await;
    desk.answer(json!({"invoices": [reading("misread")]}), 9000);
    let email = json!({"id": declined["email_id"]});
    api.reprocess(&email).await.data();
    api.settled(&email).await;
    let misread = desk.runs_of(&email).await.remove(0);

    let other_inbox = earlier_inbox(&desk, json!({})).await;
    assert_eq!(book_earlier(&desk, &other_inbox, item("Nordwind-Papier"), PDF).await["status"], "success");
    assert_eq!(api.act(&misread, "approve", json!({"result": reading("RE-1")})).await.status, 409);
}
