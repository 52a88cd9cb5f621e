//! The settings of a mailbox. `scripts/test-intake` reads real ones.

use crate::support::*;

pub async fn mailbox_fields(server: &Server) -> Value {
    let inbox = server.api.post("inboxes", json!({"label": "read"})).await;
    let (host, port) = (server.erp.address.ip(), server.erp.address.port());
    json!({"inbox_id": inbox["id"], "host": host, "port": port, "username": "ap", "password": "pw-81c2d9", "status": "inactive"})
}

#[tokio::test]
async fn a_stored_credential_is_never_shown_and_goes_to_no_new_place() {
    let server = Server::start(&[]).await;
    let mailbox = server.api.post("mailboxes", mailbox_fields(&server).await).await;
    assert_eq!(
        json!([mailbox["tls"], mailbox["folder"], mailbox["since"]]),
        json!(["tls", "INBOX", mailbox["created_at"]])
    );
    let path = path_of("mailboxes", &mailbox);
    let status = async |body: Value| server.api.call("PATCH", &path, body).await.status;

    for change in [json!({"host": "localhost"}), json!({"port": server.model.address.port()}), json!({"tls": "none"})] {
        assert_eq!(status(change.clone()).await, 400, "{change}");
        assert_eq!(status(change.with(json!({"password": "pw-81c2d9"}))).await, 200);
    }
    assert_eq!(status(json!({"folder": "Faturas", "after_import": {"move_to": "Feitas"}})).await, 200);

    let client = |url: String| json!({"token_url": url, "client_id": "id"});
    let credentials = json!({"client_secret": "cs-81c2d9", "refresh_token": "rt-81c2d9"});
    assert_eq!(status(json!({"oauth2": client(server.erp.url("/a")).with(credentials)})).await, 200);
    assert_eq!(status(json!({"oauth2": client(server.erp.url("/b"))})).await, 400);
    assert_eq!(status(json!({"oauth2": client(server.erp.url("/a")).with(json!({"scope": "mail"}))})).await, 200);
    assert!(!server.api.get(&path).await.to_string().contains("81c2d9"));
    server.assert_nowhere_stored("81c2d9");
}

#[tokio::test]
async fn the_host_passes_the_address_guard() {
    let server = Server::start(&[]).await;
    let elsewhere = mailbox_fields(&server).await.with(json!({"host": "127.0.0.2"}));
    assert_has(&server.api.call("POST", "mailboxes", elsewhere).await.json()["error"]["message"], "private_ip");
}

#[tokio::test]
async fn graph_brings_its_own_defaults_and_takes_neither_a_password_nor_a_stored_credential() {
    let server = Server::start(&[]).await;
    let imap = server.api.post("mailboxes", mailbox_fields(&server).await).await;
    assert_eq!(json!([imap["protocol"], imap["provider"], imap["connection"]]), json!(["imap", null, null]));
    let client = json!({"token_url": server.erp.url("/token"), "client_id": "id"});
    let to_graph = |fields: Value| json!({"protocol": "graph"}).with(fields);
    for fields in [json!({}), json!({"password": "pw"}), json!({"oauth2": client})] {
        assert_eq!(server.api.call("PATCH", &path_of("mailboxes", &imap), to_graph(fields)).await.status, 400);
    }
    server.sql("UPDATE mailboxes SET last_checked_at = 4102444800000").await;
    let with_secret = to_graph(json!({"oauth2": client.with(json!({"client_secret": "secret"}))}));
    let graph = server.api.patch("mailboxes", &imap, with_secret).await;
    assert_eq!(
        json!([graph["host"], graph["port"], graph["provider"]]),
        json!(["graph.microsoft.com", 443, "microsoft"])
    );

    assert_eq!(graph["since"], "2100-01-01T00:00:00.000Z", "what IMAP has read is not read again");

    let without_host = json!({"inbox_id": imap["inbox_id"], "username": "ap", "password": "pw"});
    assert_has(&server.api.call("POST", "mailboxes", without_host).await.json()["error"]["message"], "host");
}
