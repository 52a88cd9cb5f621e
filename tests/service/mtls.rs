use std::fs;

use crate::support::*;

const PRODUCTION: [&str; 2] = ["--env=production", "--no-verify-senders"];

/// Over TLS, trusting `authority`, and showing `identity` unless that is empty.
fn over_tls(server: &Server, authority: &str, identity: &str) -> Api {
    let mut builder = reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([reqwest::Certificate::from_pem(authority.as_bytes()).unwrap()]);
    if !identity.is_empty() {
        builder = builder.identity(reqwest::Identity::from_pem(identity.as_bytes()).unwrap());
    }
    let mut api = server.api.clone();
    (api.client, api.base) = (builder.build().unwrap(), format!("https://{}", server.http));
    api
}

/// `None` if there is no connection.
async fn status(api: &Api) -> Option<u16> {
    api.request("GET", "me").send().await.ok().map(|response| response.status().as_u16())
}

#[tokio::test]
async fn outside_development_a_call_needs_a_good_certificate_and_a_token() {
    let (server, stranger) = (Server::start(&PRODUCTION).await, Server::start(&[]).await);
    let authority = server.output_of(&["cert", "ca"]);
    let good = over_tls(&server, &authority, &server.output_of(&["cert", "issue", "--name=erp"]));
    let bare = over_tls(&server, &authority, "");
    assert_eq!(
        (status(&good).await, status(&good.clone().with_token("")).await, status(&bare).await),
        (Some(200), Some(401), Some(401))
    );
    assert_eq!(Answer::to(bare.client.get(format!("{}/healthz", bare.base))).await.status, 200);
    assert_eq!(status(&server.api).await, None, "plain HTTP");
    for bad in [stranger.output_of(&["cert", "issue"]), server.output_of(&["cert", "issue", "--days=0"])] {
        assert!(matches!(status(&over_tls(&server, &authority, &bad)).await, None | Some(401)));
    }

    let list = server.output_of(&["cert", "list"]);
    let id = list.lines().find(|line| line.contains("erp")).unwrap().split_whitespace().next().unwrap();
    server.output_of(&["cert", "revoke", id]);
    assert_eq!(status(&good).await, Some(401), "on the connection that is already open");
    assert!(server.output_of(&["cert", "list"]).contains("revoked"));
    server.assert_nowhere_stored("PRIVATE KEY");
}

#[tokio::test]
async fn a_renewed_server_certificate_is_picked_up_and_a_half_written_one_is_not() {
    let folder = tempfile::TempDir::new().unwrap();
    let (certificate, key) = (folder.path().join("cert.pem"), folder.path().join("key.pem"));
    let [old, new] = [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap());
    fs::write(&certificate, old.cert.pem()).unwrap();
    fs::write(&key, old.signing_key.serialize_pem()).unwrap();
    let files = ["--tls-cert", certificate.to_str().unwrap(), "--tls-key", key.to_str().unwrap()];
    let server = Server::start(&[&PRODUCTION[..], &files].concat()).await;
    let identity = server.output_of(&["cert", "issue"]);

    fs::write(&certificate, format!("\u{feff}{}", new.cert.pem().replace('\n', "\r\n"))).unwrap();
    server.log_line("keeping the previous certificate").await;
    assert_eq!(status(&over_tls(&server, &old.cert.pem(), &identity)).await, Some(200));
    fs::write(&key, new.signing_key.serialize_pem()).unwrap();
    let trusting_the_new = over_tls(&server, &new.cert.pem(), &identity);
    assert_eq!(eventually("the renewal", async || status(&trusting_the_new).await).await, 200);
}
