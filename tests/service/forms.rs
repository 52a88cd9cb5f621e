//! What the server does about forms that come twice, late or incomplete. `scripts/test-browser` sends them by clicks.

use crate::support::*;

async fn form_key(browser: &mut Browser, path: &str) -> String {
    between(&browser.get(path).await, r#"name="form_key" value=""#, '"')
}

#[tokio::test]
async fn a_form_that_reaches_two_nodes_at_once_acts_once_and_answers_both() {
    let server = Server::start(&[]).await;
    let (mut owner, other) = (Browser::of_owner(&server).await, server.another_node().await);
    let mut twin = Browser { base: other.api.base.clone(), ..owner.clone() };
    let key = form_key(&mut owner, "/settings/tokens").await;
    let fields = [("form_key", key.as_str()), ("name", "For the ERP"), ("scope", "inbox/all"), ("days", "1,000")];
    let (first, second) =
        tokio::join!(owner.post_as_is("/settings/tokens", &fields), twin.post_as_is("/settings/tokens", &fields));
    let token = between(&first, "<code>", '<');
    assert_eq!(between(&second, "<code>", '<'), token);
    assert_eq!(server.output_of(&["token", "list"]).matches("For the ERP").count(), 1);
    server.assert_nowhere_stored(&token);
    owner.post("/settings/tokens", &fields[1..]).await;
    assert_eq!(
        server.output_of(&["token", "list"]).matches("For the ERP").count(),
        2,
        "another page's form is another"
    );
}

#[tokio::test]
async fn a_form_that_comes_again_after_its_answer_has_expired_does_nothing() {
    let server = Server::start_on_sqlite(&[]).await;
    let mut owner = Browser::of_owner(&server).await;
    let key = form_key(&mut owner, "/settings/tokens").await;
    let fields = [("form_key", key.as_str()), ("name", "For the ERP"), ("scope", "inbox/all"), ("days", "1")];
    assert_eq!(owner.post_as_is("/settings/tokens", &fields).await.status, 200);
    let database = rusqlite::Connection::open(server.data_dir().join("despacho.db")).unwrap();
    database.execute("UPDATE idempotency_keys SET expires_at = expires_at - 3 * 24 * 3600 * 1000", []).unwrap();
    assert_has(&owner.post_as_is("/settings/tokens", &fields).await.text(), "That form was sent before");
    assert_eq!(server.output_of(&["token", "list"]).matches("For the ERP").count(), 1);
}

#[tokio::test]
async fn a_new_token_is_not_shown_again_after_a_sign_out() {
    let server = Server::start(&[]).await;
    let mut owner = Browser::of_owner(&server).await;
    let key = form_key(&mut owner, "/settings/tokens").await;
    let fields = [("form_key", key.as_str()), ("name", "For the ERP"), ("scope", "inbox/all"), ("days", "1")];
    assert_eq!(owner.post_as_is("/settings/tokens", &fields).await.status, 200);
    owner.post_as_is("/sign-out", &fields[..1]).await;
    assert_has(&owner.post_as_is("/settings/tokens", &fields).await.text(), "That form was sent before");
}

#[tokio::test]
async fn an_amount_that_is_text_is_read_and_confirmed_like_a_number() {
    let server = Server::start(&[]).await;
    let steps = [step(server.erp.url("/"), json!({"body": "${{email.result | json}}"}))];
    let inbox =
        server.inbox([found(json!({"total": "90.50"}))], json!({"workflow": steps, "approval": "always"})).await;
    let run = server.api.next_run(&inbox).await;
    let (mut owner, path) = (Browser::of_owner(&server).await, format!("/approvals/{}", run["id"].text()));
    assert_has(&owner.post(&path, &[("decision", "approve"), ("value/total", "2.500")]).await.text(), "in two ways");
    let fields = [("decision", "approve"), ("value/total", "1.234,56")];
    let confirmed = between(&owner.post(&path, &fields).await, r#"name="confirmed" value=""#, '"');
    assert_eq!(owner.post(&path, &[fields[0], fields[1], ("confirmed", &confirmed)]).await.status, 303);
    assert_eq!(server.erp.wait_for(1).await[0].json(), json!({"total": "1234.56"}));
}

#[tokio::test]
async fn a_password_change_that_is_sent_twice_leaves_the_person_signed_in() {
    let server = Server::start(&[]).await;
    let mut user = Browser::of_owner(&server).await.invite(&server, "viewer").await;
    let key = form_key(&mut user, "/account").await;
    let fields = [("form_key", key.as_str()), ("current", PASSWORD), ("password", "another long password")];
    // The browser has hung up on the first answer, and so still has the old cookie.
    assert_eq!(user.clone().post_as_is("/account/password", &fields).await.status, 303);
    assert_eq!(user.post_as_is("/account/password", &fields).await.status, 303);
    assert_eq!(user.get("/account").await.status, 200);
}

#[tokio::test]
async fn a_sign_in_that_comes_again_with_its_new_cookie_is_answered_again_for_that_browser_alone() {
    let server = Server::start(&[]).await;
    let mut owner = Browser::of_owner(&server).await;
    owner.invite(&server, "viewer").await;
    let mut user = Browser::at(&server);
    for (page, path, fields) in [
        ("/sign-in", "/sign-in", [("email", "viewer@buyer.test"), ("password", PASSWORD)]),
        ("/account", "/account/password", [("current", PASSWORD), ("password", "another long password")]),
    ] {
        let key = form_key(&mut user, page).await;
        let fields = [&fields[..], &[("form_key", &key)]].concat();
        assert_eq!(user.post_as_is(path, &fields).await.status, 303);
        let cookie = user.cookie.clone();
        assert_eq!((user.post_as_is(path, &fields).await.status, &user.cookie), (303, &cookie));
        assert_eq!(owner.post_as_is(path, &fields).await.status, 403);
        assert_eq!(Browser::at(&server).post_as_is(path, &fields).await.status, 403);
    }
    assert_eq!(user.get("/account").await.status, 200);
}

#[tokio::test]
async fn the_back_office_resumes_no_step_of_unknown_effect_without_a_word() {
    let server = Server::start(&[]).await;
    server.erp.on("/a", [reply(504, json!({})), reply(201, json!({}))]);
    let run = server.execute(json!([step(server.erp.url("/a"), json!({}))]), json!({})).await;
    let (mut owner, path) = (Browser::of_owner(&server).await, format!("/runs/{}/resume", run["id"].text()));
    assert_eq!(owner.post(&path, &[]).await.status, 400);
    assert_eq!(owner.post(&path, &[("word.0", "again")]).await.status, 303);
}

#[tokio::test]
async fn a_ticked_box_covers_only_the_bookings_that_the_page_showed() {
    let server = Server::start(&[]).await;
    let agent = json!({"workflow": [step(server.erp.url("/"), json!({}))], "unique_by": ["amount"]});
    let inbox = server.inbox([done()], agent).await;
    let [first, second, third] =
        [server.api.next_run(&inbox).await, server.api.next_run(&inbox).await, server.api.next_run(&inbox).await];
    let (mut owner, path) = (Browser::of_owner(&server).await, format!("/approvals/{}", third["id"].text()));
    let mut fields = vec![("decision", "approve"), ("shown_repeat", first["id"].text())];
    assert_eq!(owner.post(&path, &fields).await.status, 409);
    fields.push(("allow_repeat", "on"));
    server.api.let_go(&second, "approve", Value::Null).await;
    assert_has(&owner.post(&path, &fields).await.text(), second["id"].text());
    assert_eq!(server.erp.seen().len(), 2);
    fields.push(("shown_repeat", second["id"].text()));
    assert_eq!(owner.post(&path, &fields).await.status, 303);
}

#[tokio::test]
async fn a_booking_that_was_resumed_is_shown_once_beside_its_copy() {
    let server = Server::start(&[]).await;
    server.erp.on("/", [reply(422, json!({})), reply(201, json!({}))]);
    let agent = json!({"workflow": [step(server.erp.url("/"), json!({}))], "unique_by": ["amount"]});
    let inbox = server.inbox([done()], agent).await;
    let failed = server.api.next_run(&inbox).await;
    let resumed = server.api.let_go(&failed, "resume", json!({})).await;
    let path = format!("/approvals/{}", server.api.next_run(&inbox).await["id"].text());
    let mut owner = Browser::of_owner(&server).await;
    assert_eq!(owner.get(&path).await.text().text().matches(r#"class="other""#).count(), 1);
    let shown = [&failed, &resumed].map(|run| ("shown_repeat", run["id"].text()));
    let approval = [&shown[..], &[("decision", "approve"), ("allow_repeat", "on")]].concat();
    assert_eq!(owner.post(&path, &approval).await.status, 303);
}

#[tokio::test]
async fn the_page_of_a_chat_delivery_is_redacted_like_the_line_that_was_sent() {
    let (server, chat) = (Server::start(&[]).await, Mock::start().await);
    server.secret("PASSWORD", "hunter2hunter2").await;
    let fields =
        json!({"label": "l", "format": "chat", "url": chat.url("/"), "subscribed_events": ["email.processed"]});
    let webhook = path_of("webhooks", &server.api.post("webhooks", fields).await);
    server.api.upload(&server.inbox([done()], json!({})).await, &message("Subject: hunter2hunter2", "", &[])).await;
    let sent = chat.wait_for(1).await[0].json();
    let is_noted = |deliveries: &Value| deliveries[0]["status"] == "success";
    let deliveries = eventually("the delivery", async || {
        Some(server.api.get(&format!("{webhook}/deliveries")).await).filter(is_noted)
    })
    .await;
    assert_eq!(deliveries[0]["request_body"], sent);
    assert!(!sent.to_string().contains("hunter2"));
}
