use super::*;

async fn desk() -> Desk {
    Desk::start(json!({"skip_checks": []})).await
}

async fn book_from(desk: &Desk, sender: &str, number: &str, iban: &str) -> Value {
    desk.answer(json!({"invoices": [reading(number).with(json!({"payment": {"iban": iban}}))]}), 9000);
    desk.send(&format!("From: {sender}"), &[("a.pdf", &pdf(&[&page(number, iban)]))]).await.1.remove(0)
}

#[tokio::test]
async fn only_an_approval_makes_a_supplier_an_account_and_a_sender_known() {
    let desk = desk().await;
    let api = &desk.server.api;
    let all_new = ["new_supplier supplier.name", "new_account payment.iban", "new_sender"];
    let declined = book_from(&desk, "a@nordwind.test", "RE-1", IBAN).await;
    api.act(&declined, "decline", json!({})).await.data();
    let first = book_from(&desk, "a@nordwind.test", "RE-2", IBAN).await;
    assert_eq!([reasons(&declined), reasons(&first)], [all_new, all_new]);
    api.let_go(&first, "approve", json!({})).await;

    assert_eq!(book_from(&desk, "b@nordwind.test", "RE-3", IBAN).await["status"], "success");
    for number in ["RE-4", "RE-5"] {
        let forged = book_from(&desk, "a@n0rdwind.test", number, OTHER_IBAN).await;
        assert_eq!(reasons(&forged), all_new[1..]);
    }
}

#[tokio::test]
async fn a_run_that_goes_by_itself_teaches_nothing() {
    let desk = Desk::start(json!({})).await;
    assert_eq!(desk.book("RE-1", json!({})).await["status"], "success");
    desk.server.api.patch("agents", &json!({"id": desk.inbox["agent_id"]}), json!({"skip_checks": null})).await;
    assert_eq!(reasons(&desk.book("RE-2", json!({})).await).len(), HISTORY.len());
}

#[tokio::test]
async fn an_approval_teaches_the_corrected_values_and_their_labels() {
    let desk = desk().await;
    let send = async |number: &str, changes| {
        let odd = page(number, IBAN).replace("Rechnungsnummer", "Vorgang        ");
        desk.answer(json!({"invoices": [reading(number).with(changes)]}), 9000);
        desk.send("Subject: s", &[("a.pdf", &pdf(&[&odd]))]).await.1.remove(0)
    };
    let first = send("RE-1", json!({"payment": {"iban": OTHER_IBAN}})).await;
    assert!(reasons(&first).contains(&"mislabelled number".to_owned()));
    let corrected = first["result"].clone().with(json!({"payment": {"iban": IBAN}}));
    desk.server.api.let_go(&first, "approve", json!({"result": corrected})).await;
    assert_eq!(send("RE-2", json!({})).await["status"], "success");
    assert!(
        reasons(&book_from(&desk, "billing@acme.test", "RE-3", OTHER_IBAN).await)
            .contains(&"new_account payment.iban".to_owned())
    );
}

#[tokio::test]
async fn an_uploaded_file_needs_no_sender_but_mail_without_one_is_never_known() {
    let desk = desk().await;
    let api = &desk.server.api;
    api.let_go(&desk.book("RE-1", json!({})).await, "approve", json!({})).await;
    desk.answer(json!({"invoices": [reading("RE-2")]}), 9000);
    let uploaded = api.outcome_of(&desk.inbox, &pdf(&[&page("RE-2", IBAN)])).await;
    assert_eq!(desk.runs_of(&uploaded).await[0]["status"], "success");

    for (count, envelope_sender) in [(3, ""), (4, "billing@acme.test")] {
        let number = format!("RE-{count}");
        desk.answer(json!({"invoices": [reading(&number)]}), 9000);
        let raw = message("X-Not-From: a", "", &[("a.pdf", "application/pdf", &pdf(&[&page(&number, IBAN)]))]);
        Smtp::connect(desk.server.smtp).await.send(envelope_sender, &[desk.inbox["email"].text()], &raw).await;
        let run = api.finished_run(&desk.inbox, count).await;
        assert_eq!(run["approval"]["reasons"].each("cause"), json!(["unverified_sender"]));
    }
}

#[tokio::test]
async fn another_workspace_shares_nothing_of_the_history() {
    let desk = desk().await;
    desk.server.api.let_go(&desk.book("RE-1", json!({})).await, "approve", json!({})).await;
    let workspace = desk.server.api.post("workspaces", json!({"label": "Other"})).await;
    let api = desk.server.api.with_header("x-workspace-id", workspace["id"].text());
    let inbox =
        api.inbox(json!({"reads": "invoices", "workflow": [step(desk.server.erp.url("/bills"), json!({}))]})).await;
    api.outcome_of(&inbox, &message("Subject: s", "", &[("a.pdf", "application/pdf", &pdf(&[&page("RE-1", IBAN)]))]))
        .await;
    assert_eq!(api.finished_run(&inbox, 1).await["approval"]["reasons"].each("code"), json!(HISTORY));
}
