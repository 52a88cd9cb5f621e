//! The Connect button, against a provider that says what each test wants. `scripts/test-browser` has a real one.

use crate::support::*;

async fn secret(server: &Server) -> Value {
    let client = json!({
        "authorization_url": server.erp.url("/authorize?prompt=consent"), "token_url": server.erp.url("/token"),
        "client_id": "despacho", "scope": "books",
    });
    let fields = json!({"key": "ERP", "value": "client-93c0de", "allowed_hosts": ["127.0.0.1"], "oauth2": client});
    server.api.post("secrets", fields).await
}

/// Presses the button, and returns what the browser asks the provider.
async fn press(browser: &mut Browser, secret: &Value) -> Value {
    let answer = browser.post(&format!("/settings/secrets/{}/connect", secret["id"].text()), &[]).await;
    parameters(answer.headers["refresh"].to_str().unwrap().split_once('?').unwrap().1.as_bytes())
}

fn callback(asked: &Value) -> String {
    format!("{}?code=code-93c0de&state={}", asked["redirect_uri"].text(), asked["state"].text())
}

fn tokens(number: u32) -> Reply {
    let [access, refresh] = ["access", "refresh"].map(|kind| format!("{kind}-93c0de-{number}"));
    reply(200, json!({"access_token": access, "refresh_token": refresh, "expires_in": 0}))
}

#[tokio::test]
async fn a_consent_is_taken_once_and_from_the_browser_that_asked_for_it() {
    let server = Server::start(&[]).await;
    let (secret, mut owner) = (secret(&server).await, Browser::of_owner(&server).await);
    let state = async || server.api.reload("secrets", &secret).await["connection"].clone();
    let path = format!("/settings/secrets/{}/connect", secret["id"].text());
    assert_eq!(owner.invite(&server, "approver").await.post(&path, &[]).await.status, 403);
    server.erp.on("/token", [tokens(1), tokens(2), reply(400, json!({"error": "invalid_grant"}))]);

    let asked = press(&mut owner, &secret).await;
    assert_eq!(json!([asked["prompt"], asked["scope"], state().await]), json!(["consent", "books", "needed"]));
    assert_eq!(Browser::of_owner(&server).await.get(&callback(&asked)).await.status, 403);
    assert_has(&owner.get(&format!("{}&realmId=9130354", callback(&asked))).await.text(), "9130354");
    assert_eq!(owner.get(&callback(&asked)).await.status, 403);
    server.log_line("a connection was refused").await;
    let [exchange] = &server.erp.seen()[..] else { panic!("the code is exchanged once") };
    assert!(has_verifier_of(&asked, &exchange.body) && state().await == "connected");

    let steps =
        json!([step(server.erp.url("/bills"), json!({"headers": {"Authorization": "Bearer ${{secrets.ERP}}"}}))]);
    assert_eq!(server.execute(steps.clone(), json!({})).await["status"], "success");
    assert_eq!(
        parameters(&server.erp.seen()[1].body),
        json!({"grant_type": "refresh_token", "refresh_token": "refresh-93c0de-1"})
    );
    assert_eq!(json!([server.execute(steps, json!({})).await["status"], state().await]), json!(["failed", "lost"]));
    server.assert_nowhere_stored("93c0de");
}

#[tokio::test]
async fn tokens_go_to_no_place_that_was_added_after_the_consent() {
    let server = Server::start(&[]).await;
    let (secret, mut owner) = (secret(&server).await, Browser::of_owner(&server).await);
    let widen = async |host| {
        server.api.patch("secrets", &secret, json!({"value": "client-93c0de", "allowed_hosts": [host]})).await
    };

    server.erp.on("/token", [reply(200, json!({"access_token": "access-93c0de"})), tokens(1)]);
    let asked = press(&mut owner, &secret).await;
    assert_has(&owner.get(&callback(&asked)).await.text(), "no refresh token");
    let asked = press(&mut owner, &secret).await;
    widen("a.test").await;
    assert_eq!((owner.get(&callback(&asked)).await.status, server.erp.seen().len()), (409, 1));

    let asked = press(&mut owner, &secret).await;
    assert_eq!(owner.get(&callback(&asked)).await.status, 303);
    assert_eq!(widen("b.test").await["connection"], "needed");
}
