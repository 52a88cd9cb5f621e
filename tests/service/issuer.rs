use crate::support::*;

fn api(server: &Server, key: &IssuerKey, changes: Value) -> Api {
    let claims = json!({"iss": "https://id.test", "aud": ["other", "despacho.test"], "sub": "s-1", "exp": 4e9, "scope": "openid inbox/all write"});
    server.api.clone().with_token(&key.sign(claims.with(changes)))
}

async fn start(issuer: &Mock) -> Server {
    Server::start(&["--jwks-url", &issuer.url("/keys"), "--jwt-issuer=https://id.test", "--jwt-audience=despacho.test"])
        .await
}

async fn status(api: Api) -> u16 {
    api.call("GET", "inboxes", Value::Null).await.status
}

#[tokio::test]
async fn an_outside_token_is_held_to_its_claims() {
    let (issuer, key) = (Mock::start().await, IssuerKey::new("one"));
    issuer.on("/keys", [key.published()]);
    let server = start(&issuer).await;
    for (changes, expected) in [
        (json!({}), 200),
        (json!({"iss": "https://other.test"}), 401),
        (json!({"iss": "despacho", "aud": "despacho"}), 401),
        (json!({"aud": "other"}), 401),
        (json!({"exp": 1}), 401),
        (json!({"exp": null}), 401),
        (json!({"nbf": 4e9}), 401),
        (json!({"scope": "openid all"}), 403),
        (json!({"workspace": "nobody"}), 403),
    ] {
        assert_eq!(status(api(&server, &key, changes.clone())).await, expected, "{changes}");
    }
    assert_eq!(issuer.seen().len(), 1, "the keys are cached");
    let me = api(&server, &key, json!({"email": "ap@buyer.test"})).get("me").await;
    assert_eq!(
        json!([me["user"]["email"], me["token"]["type"], me["token"]["access_level"]]),
        json!(["ap@buyer.test", "oauth", "write"])
    );

    let workspace = server.api.get("workspaces").await[0]["id"].take();
    for (changes, expected) in
        [(json!({}), 403), (json!({"src": "system", "workspace": workspace}), 403), (json!({"src": "system"}), 201)]
    {
        assert_eq!(
            api(&server, &key, changes).call("POST", "workspaces", json!({"label": "x"})).await.status,
            expected
        );
    }
}

#[tokio::test]
async fn a_rotated_key_is_followed_and_an_issuer_that_is_down_locks_out_only_unknown_keys() {
    let (issuer, old, new) = (Mock::start().await, IssuerKey::new("old"), IssuerKey::new("new"));
    issuer.on("/keys", [old.published()]);
    let server = start(&issuer).await;
    assert_eq!((status(api(&server, &old, json!({}))).await, status(api(&server, &new, json!({}))).await), (200, 401));
    issuer.on("/keys", [new.published()]);
    assert_eq!((status(api(&server, &new, json!({}))).await, status(api(&server, &old, json!({}))).await), (200, 401));
    issuer.on("/keys", [reply(500, json!({}))]);
    assert_eq!((status(api(&server, &old, json!({}))).await, status(api(&server, &new, json!({}))).await), (503, 200));
    assert_eq!(status(server.api.clone()).await, 200);
}
