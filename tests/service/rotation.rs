use std::fs;

use crate::support::*;

const NEW_KEY: &str = "ZmVkY2JhOTg3NjU0MzIxMGZlZGNiYTk4NzY1NDMyMTA=";

#[tokio::test]
async fn what_was_sealed_under_the_old_key_works_under_the_new() {
    let mut server = Server::start_with_short_lease().await;
    server.erp.on("/token", [reply(200, json!({"access_token": "access-77aa", "expires_in": 3600}))]);
    let client = json!({"key": "ERP", "value": "client-77aa", "oauth2": {"token_url": server.erp.url("/token"), "client_id": "c"}});
    let once = server.api.with_header("x-idempotency-key", "the-only-one");
    let secret = once.post("secrets", client.clone()).await;
    let webhook = server.api.post("webhooks", json!({"label": "w", "url": server.model.url("/hook")})).await;
    server.api.post("mailboxes", crate::mailboxes::mailbox_fields(&server).await).await;
    server.erp.on("/b/p1", [reply(500, json!({})), reply(200, json!({}))]);
    let bearer = json!({"headers": {"Authorization": "${{secrets.ERP}}"}});
    let steps = ["/a", "/b/${{steps.0.response.body.data.id}}"].map(|path| step(server.erp.url(path), bearer.clone()));
    let run = server.execute(json!(steps), json!({})).await;

    let rotate = ["key", "rotate", "--new-master-key", NEW_KEY];
    assert_has(&server.refusal_of(&rotate), "a server is running");
    server.stop().await;
    server.output_of(&rotate);
    if let Some(flag) = server.storage.iter().position(|flag| flag.starts_with("--master-key")) {
        assert_has(&server.refusal_of(&["token", "list"]), "master key is wrong");
        server.storage[flag] = format!("--master-key={NEW_KEY}");
    }
    server.restart().await;

    let resumed = server.api.act(&run, "resume", Value::Null).await.data();
    server.api.when("workflow-runs", &resumed, |run| run["status"] == "success").await;
    assert_eq!(server.erp.paths(), ["/token", "/a", "/b/p1", "/b/p1"]);
    assert_eq!(server.api.with_header("x-idempotency-key", "the-only-one").post("secrets", client).await, secret);
    server.api.post(&format!("{}/regenerate-secret", path_of("webhooks", &webhook)), Value::Null).await;
}

#[tokio::test]
async fn a_rotation_cut_off_at_either_side_of_its_commit_loses_nothing() {
    let mut server = Server::start_on_sqlite(&[]).await;
    server.stop().await;
    let [current, next] = ["master.key", "master.key.new"].map(|name| server.data_dir().join(name));
    let old = fs::read(&current).unwrap();
    fs::write(&next, NEW_KEY).unwrap();
    server.output_of(&["key", "rotate"]);
    let new = fs::read(&current).unwrap();
    assert!(new != old && !next.exists());

    fs::rename(&current, &next).unwrap();
    fs::write(&current, old).unwrap();
    server.restart().await;
    assert_eq!((fs::read(&current).unwrap(), next.exists()), (new, false));
}

#[tokio::test]
async fn a_node_that_slept_through_a_rotation_stops() {
    let mut server = Server::start_with_short_lease().await;
    // Frozen in the middle of a write, it would keep SQLite locked.
    eventually("a rotation", async || {
        server.signal("CONT");
        server.signal("STOP");
        server.run(&["key", "rotate", "--new-master-key", NEW_KEY]).status.success().then_some(())
    })
    .await;
    server.signal("CONT");
    eventually("the exit", async || (!server.is_running()).then_some(())).await;
    assert!(server.whole_log().await.contains("master key has been rotated"));
}
