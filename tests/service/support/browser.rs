use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::{Answer, Fields, Server, Value};

#[derive(Clone)]
pub struct Browser {
    pub base: String,
    pub cookie: String,
    pub client: reqwest::Client,
}

impl Browser {
    pub fn at(server: &Server) -> Self {
        let client =
            reqwest::Client::builder().no_proxy().tls_certs_only([]).redirect(reqwest::redirect::Policy::none());
        Self { base: server.api.base.clone(), cookie: String::new(), client: client.build().unwrap() }
    }

    pub async fn of_owner(server: &Server) -> Self {
        let mut browser = Self::at(server);
        assert_eq!(browser.get(server.output_of(&["login-link"]).trim()).await.status, 303);
        browser
    }

    pub async fn send(&mut self, request: reqwest::RequestBuilder) -> Answer {
        let answer = Answer::to(request.header("cookie", &self.cookie)).await;
        let mut cookies =
            answer.headers.get_all("set-cookie").iter().filter_map(|line| line.to_str().unwrap().split(';').next());
        self.cookie = cookies.find(|pair| pair.contains("session")).unwrap_or(&self.cookie).to_owned();
        answer
    }

    pub fn url(&self, path: &str) -> String {
        url::Url::parse(&self.base).unwrap().join(path).unwrap().into()
    }

    pub async fn get(&mut self, path: &str) -> Answer {
        self.send(self.client.get(self.url(path))).await
    }

    pub async fn is_signed_in(&mut self) -> bool {
        self.get("/emails").await.status == 200
    }

    pub async fn post_as_is(&mut self, path: &str, fields: &[(&str, &str)]) -> Answer {
        let body = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.send(
            self.client.post(self.url(path)).header("content-type", "application/x-www-form-urlencoded").body(body),
        )
        .await
    }

    pub async fn post(&mut self, path: &str, fields: &[(&str, &str)]) -> Answer {
        let key = between(&self.get("/sign-in").await, r#"name="form_key" value=""#, '"');
        self.post_as_is(path, &[fields, &[("form_key", &key)]].concat()).await
    }

    pub async fn invite(&mut self, server: &Server, role: &str) -> Self {
        let email = format!("{role}@buyer.test");
        let link = between(
            &self.post("/settings/users", &[("name", role), ("email", &email), ("role", role)]).await,
            "<code>",
            '<',
        );
        let mut invited = Self::at(server);
        for (password, status) in [("short", 400), (PASSWORD, 303), (PASSWORD, 403)] {
            assert_eq!(invited.post(&link, &[("password", password)]).await.status, status);
        }
        invited
    }
}

pub const PASSWORD: &str = "a long enough password";

pub fn between(page: &Answer, opening: &str, end: char) -> String {
    String::from_utf8_lossy(&page.bytes).split_once(opening).unwrap().1.split(end).next().unwrap().to_owned()
}

/// The parameters of a query or a form.
pub fn parameters(encoded: &[u8]) -> Value {
    url::form_urlencoded::parse(encoded).into_owned().collect()
}

/// Whether a token request has the verifier of the PKCE challenge that the browser took to the provider.
pub fn has_verifier_of(asked: &Value, token_request: &[u8]) -> bool {
    let digest = aws_lc_rs::digest::digest(
        &aws_lc_rs::digest::SHA256,
        parameters(token_request)["code_verifier"].text().as_bytes(),
    );
    asked["code_challenge_method"] == "S256" && asked["code_challenge"] == BASE64_URL_SAFE_NO_PAD.encode(digest)
}
