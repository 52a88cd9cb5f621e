//! Single sign-on against a provider that says what each test wants. `scripts/test-browser` has a real one.

use crate::support::*;

const CLIENT_SECRET: &str = "client-secret-77ab01";

struct Company {
    server: Server,
    provider: Mock,
    key: IssuerKey,
}

impl Company {
    async fn start(flags: &[&str]) -> Self {
        let (provider, key) = (Mock::start().await, IssuerKey::new("one"));
        let [issuer, authorize, token, keys, user] =
            ["", "/authorize", "/token", "/keys", "/user"].map(|path| provider.url(path));
        let document = json!({"issuer": issuer, "authorization_endpoint": authorize, "token_endpoint": token, "jwks_uri": keys, "userinfo_endpoint": user});
        provider.on("/.well-known/openid-configuration", [reply(200, document)]);
        provider.on("/keys", [key.published()]);
        provider.on("/user", [reply(200, json!({"sub": "s-1"}))]);
        let own = ["--oidc-issuer", &issuer, "--oidc-client-id=despacho", "--oidc-client-secret", CLIENT_SECRET];
        Self { server: Server::start(&[&own, flags].concat()).await, provider, key }
    }

    /// Takes the browser to the provider, and returns what it asked there.
    async fn begin(&self, browser: &mut Browser, claims: Value) -> Value {
        let location = browser.get("/sso?next=//elsewhere.test").await.headers["location"].to_str().unwrap().to_owned();
        let asked = parameters(location.strip_prefix(&self.provider.url("/authorize?")).unwrap().as_bytes());
        let usual = json!({
            "iss": self.provider.url(""), "aud": "despacho", "sub": "s-1", "exp": 4e9, "nonce": asked["nonce"],
            "email": "viewer@buyer.test", "email_verified": true,
        });
        let tokens = json!({"access_token": "access-77ab01", "id_token": self.key.sign(usual.with(claims))});
        self.provider.on("/token", [reply(200, tokens)]);
        asked
    }

    async fn sign_on(&self, claims: Value) -> Option<Browser> {
        let mut browser = Browser::at(&self.server);
        let asked = self.begin(&mut browser, claims).await;
        let status = browser.get(&callback(&asked)).await.status;
        assert_eq!(browser.is_signed_in().await, status == 303);
        (status == 303).then_some(browser)
    }

    /// Waits for the log line of that refusal, counted from 1.
    async fn refusal(&self, number: usize) -> String {
        self.server.log_lines("a single sign-on was refused", number).await.remove(number - 1)
    }
}

fn callback(asked: &Value) -> String {
    format!("{}?code=code-77ab01&state={}", asked["redirect_uri"].text(), asked["state"].text())
}

#[tokio::test]
async fn a_wrong_token_is_refused_and_logged() {
    let company = Company::start(&[]).await;
    Browser::of_owner(&company.server).await.invite(&company.server, "viewer").await;
    let cases = [
        (json!({"iss": "https://other.test"}), "wrong issuer"),
        (json!({"aud": "another"}), "wrong audience"),
        (json!({"aud": ["despacho", "another"], "azp": "another"}), "wrong audience"),
        (json!({"nonce": "another"}), "wrong nonce"),
        (json!({"nonce": null}), "wrong nonce"),
        (json!({"exp": 1e9}), "has expired"),
        (json!({"sub": null}), "subject"),
        (json!({"email_verified": false}), "has not verified the address"),
        (json!({"email_verified": null}), "has not verified the address"),
        (json!({"email": null, "sub": "s-2"}), "about someone else"),
        (json!({"email": "other@buyer.test"}), "neither invited nor in a group"),
    ];
    for (number, (claims, logged)) in (1..).zip(cases) {
        assert!(company.sign_on(claims.clone()).await.is_none(), "{claims}");
        assert_says(&company.refusal(number).await, &[logged]);
    }
    company.provider.on("/keys", [IssuerKey::new("one").published()]);
    assert!(company.sign_on(json!({})).await.is_none());
    company.provider.on("/keys", [company.key.published()]);

    assert!(company.sign_on(json!({"email_verified": null, "xms_edov": true})).await.is_some());
    company
        .provider
        .on("/user", [reply(200, json!({"sub": "s-1", "email": "viewer@buyer.test", "email_verified": true}))]);
    assert!(company.sign_on(json!({"email": null, "email_verified": null})).await.is_some());
    assert!(company.sign_on(json!({"sub": "the next holder of the address"})).await.is_none());
    company.server.assert_nowhere_stored("77ab01");
}

#[tokio::test]
async fn an_answer_counts_once_and_only_in_the_browser_that_asked_for_it() {
    let company = Company::start(&[]).await;
    Browser::of_owner(&company.server).await.invite(&company.server, "viewer").await;
    let mut browser = Browser::at(&company.server);
    let asked = company.begin(&mut browser, json!({})).await;
    let mut with_old_cookie = browser.clone();
    assert_eq!(Browser::at(&company.server).get(&callback(&asked)).await.status, 403);
    assert_eq!(browser.get(&callback(&asked.clone().with(json!({"state": "another"})))).await.status, 403);
    assert!(!company.provider.paths().contains(&"/token".to_owned()));

    assert_eq!(browser.get(&callback(&asked)).await.headers["location"], "/");
    let exchange = company.provider.seen().into_iter().find(|seen| seen.path == "/token").unwrap();
    assert!(has_verifier_of(&asked, &exchange.body));
    assert_eq!(with_old_cookie.get(&callback(&asked)).await.status, 403);
    assert_says(&company.refusal(3).await, &["the state is unknown"]);
    assert!(browser.is_signed_in().await && !with_old_cookie.is_signed_in().await);

    let asked = company.begin(&mut with_old_cookie, json!({})).await;
    let echo =
        json!({"error": "invalid_grant", "error_description": format!("code-77ab01 of {CLIENT_SECRET} is used")});
    company.provider.on("/token", [reply(400, echo)]);
    assert_eq!(with_old_cookie.get(&callback(&asked)).await.status, 403);
    assert_says(&company.refusal(4).await, &["invalid_grant: [REDACTED] of [REDACTED] is used"]);

    let asked = company.begin(&mut with_old_cookie, json!({})).await;
    assert_eq!(with_old_cookie.get(&format!("{}&iss=https://other.test", callback(&asked))).await.status, 403);
    assert_says(&company.refusal(5).await, &["wrong issuer"]);
}

#[tokio::test]
async fn groups_give_change_and_take_a_role_in_their_workspace() {
    let company = Company::start(&["--oidc-group=staff=default:viewer,chiefs=default:admin,south=south:viewer"]).await;
    let server = &company.server;
    server.api.post("workspaces", json!({"label": "South"})).await;
    let in_groups = async |groups: Value| company.sign_on(json!({"groups": groups})).await;

    let mut first = in_groups(json!(["chiefs", "staff", "other"])).await.unwrap();
    let page = first.get("/settings/users").await;
    assert!(page.status == 200 && !page.text().text().contains("South"));
    let user = between(&page, r#"action="/settings/users/"#, '?');
    assert_eq!(first.post(&format!("/settings/users/{user}?do=link"), &[]).await.status, 409);

    assert_has(&in_groups(json!(["staff", "/south"])).await.unwrap().get("/account").await.text(), "South");
    assert_eq!(first.get("/settings/users").await.status, 403);
    assert!(company.sign_on(json!({"_claim_names": {"groups": "src1"}})).await.is_none());
    assert!(first.is_signed_in().await, "groups that are not known take nothing away");
    assert!(company.sign_on(json!({"groups": ["staff"], "email": "renamed@buyer.test"})).await.is_none());

    let default = &server.api.get("workspaces?slug=default").await[0];
    server.api.patch("workspaces", default, json!({"slug": "north"})).await;
    server.api.call("PUT", "workspaces", json!({"label": "Thief", "external_id": "default"})).await.data();
    assert!(in_groups(json!(["staff"])).await.is_none(), "an external id is no slug");
    assert!(first.is_signed_in().await && server.count("users").await == 2, "a rule that names nothing removes nobody");
    assert!(in_groups(json!([])).await.is_none());
    assert!(!first.is_signed_in().await && server.count("users").await == 0);
}

#[tokio::test]
async fn without_passwords_none_of_their_pages_lets_anyone_in() {
    let mut company = Company::start(&[]).await;
    let mut owner = Browser::of_owner(&company.server).await;
    let mut viewer = owner.invite(&company.server, "viewer").await;
    let invitation =
        owner.post("/settings/users", &[("name", "A"), ("email", "a@buyer.test"), ("role", "admin")]).await;
    let link = between(&invitation, "/join/", '<');
    company.server.flags.push("--no-passwords".to_owned());
    company.server.restart().await;

    viewer.base.clone_from(&company.server.api.base);
    let credentials = [("email", "viewer@buyer.test"), ("password", PASSWORD)];
    let key = between(&viewer.get("/second-factor").await, r#"name="form_key" value=""#, '"');
    for path in ["/sign-in", "/second-factor", &format!("/join/{link}")] {
        assert_eq!(
            viewer.post_as_is(path, &[&credentials[..], &[("form_key", &key)]].concat()).await.status,
            403,
            "{path}"
        );
    }
    assert!(!viewer.is_signed_in().await);
    assert!(
        company.sign_on(json!({})).await.is_some() && Browser::of_owner(&company.server).await.is_signed_in().await
    );
    assert_says(&Shell::new().err("serve --no-passwords").await, &["needs --oidc-issuer"]);
}
