//! What a run has decided and sent stands, whatever a resume's look-ups or corrections say.

use crate::support::*;

fn found_bills(count: usize) -> Reply {
    reply(200, json!({"count": count, "id": 7}))
}

fn search(server: &Server) -> Value {
    step(server.erp.url("/find?s=${{email.result.supplier}}"), json!({"name": "find", "read_only": true}))
}

fn write(server: &Server, path: &str, condition: &str) -> Value {
    step(server.erp.url(path), json!({"if": condition}))
}

async fn first_run(server: &Server, steps: Value) -> Value {
    let result = found(json!({"supplier": "a", "kind": "invoice"}));
    server.api.next_run(&server.inbox([result], json!({"workflow": steps})).await).await
}

fn writes(server: &Server) -> Vec<String> {
    server.erp.paths().into_iter().filter(|path| !path.starts_with("/find")).collect()
}

const IS_NEW: &str = "steps.find.response.body.count == 0";

#[tokio::test]
async fn a_run_s_own_bill_changes_no_branch_of_its_resumes() {
    let server = Server::start(&[]).await;
    server.erp.on("/find", [found_bills(0), found_bills(1)]);
    server.erp.on("/lines", [reply(422, json!({})), reply(422, json!({})), reply(201, json!({}))]);
    let exists = format!("not ({IS_NEW})");
    let steps =
        [("/bill", IS_NEW), ("/update", &exists), ("/lines", IS_NEW)].map(|(path, when)| write(&server, path, when));
    let mut run = first_run(&server, json!([&[search(&server)], &steps[..]].concat())).await;
    for status in ["failed", "success"] {
        run = server.api.let_go(&run, "resume", Value::Null).await;
        assert_eq!(run["status"], status);
    }
    assert_eq!(
        (writes(&server), server.erp.seen().len()),
        (["/bill", "/lines", "/lines", "/lines"].map(String::from).into(), 7)
    );
}

#[tokio::test]
async fn a_bill_that_a_resume_finds_is_not_sent_again_and_does_not_read_as_booked() {
    let server = Server::start(&[]).await;
    server.erp.on("/find", [found_bills(0), found_bills(1)]);
    server.erp.on("/bill", [Reply::HangUp]);
    let run = first_run(&server, json!([search(&server), write(&server, "/bill", IS_NEW)])).await;
    let resumed = server.api.let_go(&run, "resume", json!({"resend_unknown": true})).await;
    assert_eq!(
        json!([resumed["status"], resumed["nothing_to_book"], writes(&server)]),
        json!(["success", true, ["/bill"]])
    );
    assert_has(&Browser::of_owner(&server).await.get("/emails").await.text(), "Nothing to book");
}

#[tokio::test]
async fn a_correction_cannot_undo_the_condition_of_a_write_that_is_done() {
    let server = Server::start(&[]).await;
    server.erp.on("/post", [reply(422, json!({}))]);
    let steps =
        [("/bill", "email.result.kind == 'invoice'"), ("/credit", "email.result.kind == 'credit'"), ("/post", "true")];
    let run = first_run(&server, json!(steps.map(|(path, when)| write(&server, path, when)))).await;
    let credit = json!({"result": {"supplier": "a", "kind": "credit"}});
    assert_eq!(server.api.act(&run, "resume", credit).await.refusal(), "409 CONFLICT");
}

#[tokio::test]
async fn the_value_that_found_a_write_s_supplier_stays_fixed_after_a_failed_look_up() {
    let server = Server::start(&[]).await;
    server.erp.on("/find", [found_bills(0), reply(500, json!({}))]);
    server.erp.on("/post", [reply(422, json!({}))]);
    let steps = [
        search(&server),
        write(&server, "/bill/${{steps.find.response.body.id}}", "true"),
        write(&server, "/post", "true"),
    ];
    let mut run = first_run(&server, json!(steps)).await;
    for _ in 0..2 {
        let other = json!({"result": {"supplier": "b", "kind": "invoice"}});
        assert_eq!(server.api.act(&run, "resume", other).await.refusal(), "409 CONFLICT");
        run = server.api.let_go(&run, "resume", Value::Null).await;
    }
    server.api.act(&run, "resume", json!({"result": {"supplier": "a", "kind": "bill"}})).await.data();
}

#[tokio::test]
async fn a_confirmed_step_needs_the_answer_that_later_expressions_read() {
    let server = Server::start(&[]).await;
    server.erp.on("/bill", [Reply::HangUp]);
    let steps = [write(&server, "/bill", "true"), write(&server, "/post", "steps[0].response.body.id != null")];
    let run = first_run(&server, json!(steps)).await;
    let word = |body: Value| json!({"completed": {"0": {"status": 201, "body": body}}});
    assert_eq!(server.api.act(&run, "resume", word(Value::Null)).await.status, 400);
    server.api.let_go(&run, "resume", word(json!({"id": 7}))).await;
    assert_eq!(writes(&server), ["/bill", "/post"]);
}
