//! One person can be a user of several workspaces.

use crate::support::*;

pub const ADDRESS: &str = "clerk@buyer.test";

/// Invites the clerk to a new workspace, and returns their link.
pub async fn invite(server: &Server, owner: &mut Browser, label: &str) -> String {
    let workspace = server.api.post("workspaces", json!({"label": label})).await;
    let path = format!("/settings/users?workspace={}", workspace["id"].text());
    let key = between(&owner.get(&path).await, r#"name="form_key" value=""#, '"');
    let fields =
        [("name", "Clerk"), ("email", "The Clerk <Clerk@buyer.test>"), ("role", "approver"), ("form_key", &key)];
    between(&owner.post_as_is(&path, &fields).await, "<code>", '<')
}

async fn sign_in(server: &Server, password: &str) -> u16 {
    Browser::at(server).post("/sign-in", &[("email", ADDRESS), ("password", password)]).await.status
}

#[tokio::test]
async fn a_second_invitation_keeps_the_first_workspace_and_either_password_is_right() {
    let server = Server::start(&[]).await;
    let (mut owner, mut clerk) = (Browser::of_owner(&server).await, Browser::at(&server));
    let passwords = [PASSWORD, "another long password"];
    for (label, password) in ["North", "South"].into_iter().zip(passwords) {
        assert_eq!(clerk.post(&invite(&server, &mut owner, label).await, &[("password", password)]).await.status, 303);
    }
    let page = clerk.get("/account").await.text();
    ["North", "South"].into_iter().for_each(|label| assert_has(&page, label));
    for password in passwords.into_iter().cycle().take(14) {
        assert_eq!(sign_in(&server, password).await, 303);
    }
}

#[tokio::test]
async fn a_link_opens_no_other_workspace_and_clears_the_count_of_wrong_attempts() {
    let server = Server::start(&[]).await;
    let mut owner = Browser::of_owner(&server).await;
    Browser::at(&server)
        .post(&invite(&server, &mut owner, "North").await, &[("password", "another long password")])
        .await;
    while sign_in(&server, "a wrong password").await != 429 {}
    let mut holder = Browser::at(&server);
    holder.post(&invite(&server, &mut owner, "South").await, &[("password", PASSWORD)]).await;
    assert!(!holder.get("/account").await.text().text().contains("North"));
    assert_eq!(sign_in(&server, PASSWORD).await, 303);
}

#[tokio::test]
async fn without_a_relay_nobody_is_promised_a_link_by_mail() {
    let server = Server::start(&[]).await;
    let mut browser = Browser::at(&server);
    assert_eq!(
        [browser.get("/forgot").await.status, browser.post("/forgot", &[("email", ADDRESS)]).await.status],
        [404, 404]
    );
}
