use super::*;

#[tokio::test]
async fn a_right_reading_is_booked_with_every_value_present_and_its_file_unchanged() {
    let desk = Desk::start(json!({"system_message": "Freight is account 4730."})).await;
    let run = desk.book("RE-1", json!({"payment": {"iban": "de89 3704 0044 0532 0130 00"}})).await;
    assert_eq!(run["status"], "success");
    let booked = &desk.server.erp.bodies("/bills")[0];
    assert_eq!(json!([booked["payment"]["iban"], booked["lines"], booked["extra"]]), json!([IBAN, [], {}]));
    assert!(booked["buyer"].get("tax_id").is_some_and(Value::is_null));
    assert_eq!(desk.server.erp.seen()[1].part("file").await.2, pdf(&[&page("RE-1", IBAN)]));

    let total = run["evidence"].items().iter().find(|each| each["path"] == "total").unwrap();
    let expected =
        json!({"path": "total", "attachment": 0, "page": 1, "box": [0.29, 0.2575, 0.37, 0.27], "text": "1.380,50"});
    assert_eq!(*total, expected);
    let system = &desk.server.model.seen()[0].json()["messages"][0]["content"];
    assert!(system.text().contains("set_aside") && system.text().ends_with("Freight is account 4730."));
}

#[tokio::test]
async fn a_failed_check_makes_the_run_wait_whatever_approval_says_unless_it_is_skipped() {
    let desk = Desk::start(json!({"approval": "never", "buyers": ["DE 999 999 999"]})).await;
    let run = desk.book("RE-1", json!({"total": 138.05, "buyer": {"tax_id": "DE811907980"}})).await;
    assert_eq!(reasons(&run), ["not_printed total", "not_ours buyer.tax_id"]);
    let reason = &run["approval"]["reasons"][0];
    assert_eq!(json!([reason["kind"], reason["instead"]["text"]]), json!(["check", "1.380,50"]));
    assert_has(&desk.server.output_of(&["runs", "show", run["id"].text()]).into(), "not_printed: total");
    assert!(desk.server.erp.seen().is_empty());

    let lenient =
        Desk::start(json!({"skip_checks": ["not_printed", "new_supplier", "new_account", "new_sender"]})).await;
    assert_eq!(lenient.book("RE-1", json!({"total": 138.05})).await["status"], "success");
}

#[tokio::test]
async fn a_failed_check_outlasts_the_look_ups_and_is_not_asked_again_after_approval() {
    let desk = Desk::start(json!({})).await;
    let erp = &desk.server.erp;
    let workflow = [step(erp.url("/suppliers"), json!({"read_only": true})), step(erp.url("/bills"), json!({}))];
    let agent = json!({"id": desk.inbox["agent_id"]});
    let checks = [json!({"label": "small", "that": "email.result.total < 100"})];
    desk.server.api.patch("agents", &agent, json!({"workflow": workflow, "checks": checks})).await;
    let run = desk.book("RE-1", json!({"total": 138.05})).await;
    assert_eq!(
        (reasons(&run), erp.paths()),
        (vec!["not_printed total".into(), "custom".into()], vec!["/suppliers".into()])
    );
    assert_eq!(desk.server.api.let_go(&run, "approve", json!({})).await["status"], "success");
}

#[tokio::test]
async fn neither_hidden_text_nor_another_attachment_nor_the_mail_is_evidence() {
    let desk = Desk::start(json!({})).await;
    let claim = "Gesamtbetrag 13.805,00 EUR";
    let with_white_text = pdf(&[&format!("{}\n~{claim}", page("RE-1", IBAN))]);
    let read = reading("RE-1").with(json!({"total": 13805}));
    desk.answer(json!({"invoices": [read], "set_aside": [{"attachment": 1, "kind": "part"}]}), 9000);
    let (_, runs) =
        desk.send(&format!("Subject: {claim}"), &[("a.pdf", &with_white_text), ("b.pdf", &pdf(&[claim]))]).await;
    assert_eq!(reasons(&runs[0]), ["not_printed total"]);
    assert_has(&desk.server.model.seen()[0].json()["messages"][1]["content"], &format!("[hidden: {claim}]"));
}

#[tokio::test]
async fn an_invoice_in_the_mails_own_text_is_checked_against_that() {
    let desk = Desk::start(json!({})).await;
    desk.answer(json!({"invoices": [reading("RE-1").with(json!({"attachment": null}))]}), 9000);
    let email = desk.server.api.outcome_of(&desk.inbox, &message("Subject: s", &page("RE-1", IBAN), &[])).await;
    let run = desk.runs_of(&email).await.remove(0);
    let total = run["evidence"].items().iter().find(|each| each["path"] == "total").unwrap();
    assert_eq!(json!([run["status"], total["attachment"], total["box"]]), json!(["success", null, null]));
}

#[tokio::test]
async fn a_warning_a_cut_prompt_and_an_unread_page_each_hold_the_run() {
    let desk = Desk::start(json!({})).await;
    let send = async |number| desk.send("Subject: s", &[("a.pdf", &pdf(&[&page(number, IBAN)]))]).await.1.remove(0);
    desk.answer(json!({"invoices": [reading("RE-1")], "warning": "New bank details."}), 9000);
    assert_eq!(send("RE-1").await["approval"]["reasons"].each("detail"), json!(["New bank details."]));
    desk.answer(json!({"invoices": [reading("RE-2")]}), 64);
    assert_eq!(reasons(&send("RE-2").await), ["unread"]);
    desk.answer(json!({"invoices": [reading("RE-3")]}), 9000);
    let (_, runs) = desk.send("Subject: s", &[("scan.pdf", &document("scan.pdf"))]).await;
    assert!(reasons(&runs[0]).contains(&"unread".to_owned()), "{}", runs[0]);
}

#[tokio::test]
async fn an_answer_without_a_list_fails_the_email_and_an_empty_list_sends_nothing() {
    let desk = Desk::start(json!({})).await;
    desk.answer(reading("RE-1"), 9000);
    let (email, _) = desk.send("Subject: s", &[("a.pdf", &pdf(&["Hello"]))]).await;
    assert_has(&email["error"], "`result.invoices` is missing");
    desk.answer(json!({"invoices": []}), 9000);
    let (email, runs) = desk.send("Subject: s", &[("a.pdf", &pdf(&["Hello"]))]).await;
    assert_eq!((email["needs_review"].each("code"), runs), (json!(["unaccounted"]), vec![]));
}

#[tokio::test]
async fn an_agents_schema_describes_extra_and_a_miss_holds_only_its_invoice() {
    let schema = json!({"type": "object", "required": ["account"], "properties": {"account": {"type": "integer"}}});
    let desk = Desk::start(json!({"result_schema": schema})).await;
    assert_eq!(desk.book("RE-1", json!({"extra": {"account": 4730}})).await["status"], "success");
    assert_eq!(reasons(&desk.book("RE-2", json!({})).await), ["incomplete extra.account"]);
    let sent = &desk.server.model.seen()[0].json()["response_format"]["json_schema"]["schema"]["properties"]["result"];
    assert_eq!(sent["properties"]["invoices"]["items"]["properties"]["extra"]["required"], json!(["account"]));
}

#[tokio::test]
async fn rules_that_do_not_fit_reads_are_refused_by_name() {
    let server = Server::start(&[]).await;
    let steps = |fields| json!([step(server.erp.url("/bills"), fields)]);
    for (rules, field) in [
        (json!({"reads": "invoices"}), "reads"),
        (json!({"reads": "orders", "workflow": steps(json!({}))}), "reads"),
        (json!({"skip_checks": ["sums"], "workflow": steps(json!({}))}), "skip_checks"),
        (json!({"reads": "invoices", "skip_checks": ["sum"], "workflow": steps(json!({}))}), "skip_checks"),
        (json!({"reads": "invoices", "workflow_for_each": "bills", "workflow": steps(json!({}))}), "workflow_for_each"),
        (json!({"reads": "invoices", "workflow": steps(json!({"if": "email.result.totl > 1"}))}), "workflow"),
    ] {
        let answer =
            server.api.call("POST", "agents", json!({"label": "a", "llm_model": "openai/x"}).with(rules)).await;
        assert_eq!(answer.status, 400);
        assert_has(&answer.text(), &format!("\"{field}\":"));
    }
}

#[tokio::test]
async fn an_invoice_that_a_condition_leaves_out_on_a_doubted_value_needs_a_look() {
    let desk = Desk::start(json!({"workflow_when": [{"path": "total", "operator": "gt", "value": 2000}]})).await;
    for (total, codes) in [
        (json!(1380.5), json!([])),
        (json!(138.05), json!(["missing_value"])),
        (json!("1.380,50"), json!(["missing_value"])),
        (json!(null), json!(["missing_value"])),
    ] {
        desk.answer(json!({"invoices": [reading("RE-1").with(json!({"total": total}))]}), 9000);
        let (email, runs) = desk.send("Subject: s", &[("a.pdf", &pdf(&[&page("RE-1", IBAN)]))]).await;
        assert_eq!((email["needs_review"].each("code"), runs), (codes, vec![]), "{total}");
    }
}
