//! The second factor, where several workspaces, links and guesses meet. `scripts/test-browser` has its pages.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::accounts::{ADDRESS, invite};
use crate::support::*;

const SET_UP: &str = "/account/second-factor";

/// An authenticator app, and the recovery codes that came with it.
struct App {
    key: String,
    recovery_codes: Vec<String>,
}

impl App {
    async fn set_up(browser: &mut Browser) -> Self {
        let page = browser.get(SET_UP).await;
        let mut app = Self { key: between(&page, r#"id="key">"#, '<'), recovery_codes: Vec::new() };
        let codes = browser.post(SET_UP, &[("code", &app.code(0))]).await;
        app.recovery_codes = between(&codes, "<code>", '<').lines().map(str::to_owned).collect();
        app
    }

    fn code(&self, steps_ahead: u64) -> String {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
        let app = totp_rs::Builder::new().with_secret(totp_rs::Secret::try_from_base32(&self.key).unwrap());
        app.build().unwrap().generate(now + 30 * steps_ahead).to_string()
    }
}

async fn join(server: &Server, owner: &mut Browser, workspace: &str, password: &str) -> Browser {
    let mut browser = Browser::at(server);
    browser.post(&invite(server, owner, workspace).await, &[("password", password)]).await;
    browser
}

async fn after_password(server: &Server) -> Browser {
    let mut browser = Browser::at(server);
    browser.post("/sign-in", &[("email", ADDRESS), ("password", PASSWORD)]).await;
    assert!(!browser.is_signed_in().await);
    browser
}

async fn enter(browser: &mut Browser, code: &str) -> u16 {
    browser.post("/second-factor", &[("code", code)]).await.status
}

#[tokio::test]
async fn a_code_counts_once_even_at_the_same_moment_and_guesses_are_slowed() {
    let server = Server::start(&[]).await;
    let mut owner = Browser::of_owner(&server).await;
    let mut earlier = join(&server, &mut owner, "North", PASSWORD).await;
    let mut clerk = Browser::at(&server);
    clerk.post("/sign-in", &[("email", ADDRESS), ("password", PASSWORD)]).await;
    let app = App::set_up(&mut clerk).await;
    assert!(clerk.is_signed_in().await && !earlier.is_signed_in().await);
    assert_eq!(enter(&mut Browser::at(&server), &app.recovery_codes[0]).await, 403, "without the password");

    for code in [&app.code(1), &app.recovery_codes[0]] {
        let (mut one, mut other) = (after_password(&server).await, after_password(&server).await);
        let statuses = <[u16; 2]>::from(tokio::join!(enter(&mut one, code), enter(&mut other, code)));
        assert!(statuses == [303, 403] || statuses == [403, 303], "{statuses:?}");
    }
    assert_says(&server.log_line("why=used_before").await, &["a second factor was refused"]);

    let mut guesses = 0;
    while enter(&mut after_password(&server).await, "000000x").await != 429 {
        guesses += 1;
        assert!(guesses < 8, "a right password must not clear the count");
    }
    assert_eq!(enter(&mut after_password(&server).await, &app.recovery_codes[1]).await, 429);
}

#[tokio::test]
async fn another_workspace_is_no_way_past_it() {
    let server = Server::start(&[]).await;
    let mut owner = Browser::of_owner(&server).await;
    let app = App::set_up(&mut join(&server, &mut owner, "North", PASSWORD).await).await;
    let page = join(&server, &mut owner, "West", PASSWORD).await.get("/account").await;
    assert!(page.status == 200 && !page.text().text().contains("North"), "West has no factor yet, and opens alone");
    assert_eq!(page.text().text().matches("This browser").count(), 1);

    // South's admin has stolen the password, and makes a user with the same address and an app of their own.
    let mut thief = join(&server, &mut owner, "South", "the thief's password").await;
    let thiefs_app = App::set_up(&mut thief).await;
    let mut clerk = Browser::at(&server);
    clerk.post("/sign-in", &[("email", ADDRESS), ("password", PASSWORD)]).await;
    assert_eq!(enter(&mut clerk, &app.recovery_codes[0]).await, 303);
    assert_says(clerk.get("/account").await.text().text(), &["North", "West"]);
    for (current, new) in [("the thief's password", PASSWORD), (PASSWORD, PASSWORD)] {
        assert_eq!(thief.post("/account/password", &[("current", current), ("password", new)]).await.status, 303);
    }
    let mut again = after_password(&server).await;
    assert_eq!(enter(&mut again, &thiefs_app.recovery_codes[0]).await, 303);
    for browser in [&mut thief, &mut again] {
        let page = browser.get("/account").await;
        assert!(page.status == 200 && !["North", "West"].iter().any(|label| page.text().text().contains(label)));
    }
    assert!(clerk.is_signed_in().await);

    // A new link, which any admin can take themselves, must not let them guess at the factor that West shares with
    // North.
    let west = server.api.get("workspaces?slug=west").await[0]["id"].clone();
    let users = owner.get(&format!("/settings/users?workspace={}", west.text())).await;
    let path = format!("/settings/users/{}?do=link", between(&users, r#"action="/settings/users/"#, '?'));
    let link = owner.post_as_is(&path, &[("form_key", &between(&users, r#"name="form_key" value=""#, '"'))]).await;
    let mut admin = Browser::at(&server);
    admin.post(&between(&link, "<code>", '<'), &[("password", "the admin's password")]).await;
    assert!(admin.is_signed_in().await);
}

#[tokio::test]
async fn a_workspace_that_requires_it_shows_and_takes_nothing_until_it_is_set_up() {
    let server = Server::start(&[]).await;
    let mut admin = Browser::of_owner(&server).await.invite(&server, "admin").await;
    let workspace = &server.api.get("workspaces").await[0];
    server.api.patch("workspaces", workspace, json!({"require_second_factor": true})).await;

    for path in ["/", "/emails", "/invoices?format=csv", "/settings/tokens", "/account"] {
        assert_eq!(admin.get(path).await.headers["location"], SET_UP, "{path}");
    }
    assert_eq!(admin.post("/settings/secrets/new", &[("key", "A"), ("value", "a")]).await.headers["location"], SET_UP);
    let app = App::set_up(&mut admin).await;
    assert_eq!(admin.get("/settings/tokens").await.status, 200);
    assert_eq!(admin.post("/account/second-factor/off", &[("code", &app.recovery_codes[0])]).await.status, 303);
    assert!(!admin.is_signed_in().await);
    assert_eq!((server.count("secrets").await, server.count("second_factors").await), (0, 0));
}
