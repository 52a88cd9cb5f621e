//! Destinations as they really are: their certificates, packed answers, charsets and sloppy headers.

use std::io::Write;

use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder, ZlibEncoder};
use rustls::version::{TLS12, TLS13};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;

use crate::support::*;

fn bytes(headers: &[(&'static str, &str)], body: impl Into<bytes::Bytes>) -> Reply {
    let headers = headers.iter().map(|&(name, value)| (name, value.to_owned())).collect();
    Reply::Whole { status: 200, headers, body: body.into() }
}

fn gzip(text: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
}

/// Runs a step to `url`, and a second that sends on the `name` of its answer.
async fn pass_on(server: &Server, url: String) -> Value {
    let second = step(server.erp.url("/next"), json!({"body": {"name": "${{steps.0.response.body.name}}"}}));
    server.execute(json!([step(url, json!({"method": "GET"})), second]), json!({})).await
}

#[tokio::test]
async fn a_packed_answer_is_unpacked_within_the_limit() {
    let (server, text) = (Server::start(&[]).await, br#"{"name":"ACME"}"#);
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    let mut bare = DeflateEncoder::new(Vec::new(), Compression::fast());
    zlib.write_all(text).and_then(|()| bare.write_all(text)).unwrap();
    for (coding, body) in
        [("gzip", gzip(text)), ("deflate", zlib.finish().unwrap()), ("deflate", bare.finish().unwrap())]
    {
        server.erp.on("/", [bytes(&[("content-type", "application/json"), ("content-encoding", coding)], body)]);
        pass_on(&server, server.erp.url("/")).await;
    }
    assert_eq!(server.erp.bodies("/next").each("name"), json!(["ACME", "ACME", "ACME"]));

    let bomb = gzip(&[b' '; 1 << 20]).repeat(100);
    server.erp.on("/", [bytes(&[("content-type", "application/json"), ("content-encoding", "gzip")], bomb)]);
    assert_has(&pass_on(&server, server.erp.url("/")).await["error"], "1 MiB");
}

#[tokio::test]
async fn text_is_read_in_its_charset_or_not_sent_on() {
    let (server, latin1) = (Server::start(&[]).await, &b"{\"name\":\"A\xe7\xfacar\"}"[..]);
    server.erp.on("/", [bytes(&[("content-type", "application/json; charset=ISO-8859-1")], latin1)]);
    pass_on(&server, server.erp.url("/")).await;
    server.erp.on("/", [bytes(&[("content-type", "application/json")], latin1)]);
    assert_eq!(pass_on(&server, server.erp.url("/")).await["status"], "failed");
    assert_eq!(server.erp.bodies("/next").each("name"), json!(["Açúcar"]));
}

#[tokio::test]
async fn an_answer_with_sloppy_headers_is_read() {
    let (server, listener) = (Server::start(&[]).await, TcpListener::bind("127.0.0.1:0").await.unwrap());
    let url = format!("http://{}/", listener.local_addr().unwrap());
    let head =
        "HTTP/1.1 200 OK\r\nContent-Type : application/json\r\nX-Long: a\r\n b\r\nno colon\r\nContent-Length: 15";
    let answer = async {
        let mut lines = BufReader::new(listener.accept().await.unwrap().0).lines();
        while lines.next_line().await.unwrap().is_some_and(|line| !line.is_empty()) {}
        lines.get_mut().write_all(format!("{head}\r\n\r\n{{\"name\":\"ACME\"}}").as_bytes()).await.unwrap();
    };
    tokio::join!(answer, pass_on(&server, url));
    assert_eq!(server.erp.bodies("/next").each("name"), json!(["ACME"]));
}

#[tokio::test]
async fn a_self_signed_certificate_is_trusted_if_it_is_in_the_ca_file() {
    let [trusted, other] = ["erp", "erp"].map(Authority::new);
    let server = Server::start(&["--ca-file", trusted.path()]).await;
    for (authority, status) in [(trusted, "success"), (other, "failed")] {
        let erp = Mock::start_on("127.0.0.1", authority.self_signed_server()).await;
        assert_eq!(server.execute(json!([step(erp.url("/"), json!({}))]), json!({})).await["status"], status);
    }
}

#[tokio::test]
async fn sighup_reloads_the_ca_file_keeps_the_old_one_if_that_fails_and_ends_no_run() {
    let [first, second] = ["first", "second"].map(Authority::new);
    let (server, gate) =
        (Server::start(&["--ca-file", first.path()]).await, tokio_util::sync::CancellationToken::new());
    let erp = Mock::start_on("127.0.0.1", second.self_signed_server()).await;
    server.erp.on("/slow", [reply(200, json!({})).after(&gate)]);
    let steps = [erp.url("/"), server.erp.url("/slow"), erp.url("/")].map(|url| step(url, json!({})));
    let inbox = server.inbox([answer(json!(steps))], json!({})).await;
    server.api.upload(&inbox, &invoice()).await.data();
    server.erp.wait_for(1).await;

    for (content, line) in [(std::fs::read(second.path()).unwrap(), "reloaded the trusted"), (vec![], "holds no PEM")] {
        std::fs::write(first.path(), content).unwrap();
        server.signal("HUP");
        server.log_line(line).await;
    }
    gate.cancel();
    let run = server.api.finished_run(&inbox, 1).await;
    assert_eq!(run["steps"].each("status"), json!(["failed", "success", "success"]));
    server.log_line("reloaded the server's certificate").await;
}

#[tokio::test]
async fn a_client_certificate_is_presented_and_a_refused_handshake_has_sent_nothing() {
    let authority = Authority::new("erp");
    let server = Server::start(&["--ca-file", authority.path()]).await;
    let key = authority.client();
    let own = server.secret("OWN", &key).await;
    let foreign = server.secret("FOREIGN", &Authority::new("other").client()).await;
    for version in [&TLS12, &TLS13] {
        let erp = Mock::start_on("127.0.0.1", authority.strict_server(version)).await;
        let steps = [json!(own), Value::Null, json!(foreign)]
            .map(|each| step(erp.url("/"), json!({"client_certificate": each})));
        let run = server.api.next_run(&server.inbox([done()], json!({"workflow": steps})).await).await;
        assert_eq!((run["steps"].each("effect"), erp.seen().len()), (json!(["done", "none", "none"]), 1));
        assert_has(&run["steps"][1]["error"], "wants a client certificate");
        assert_has(&run["steps"][2]["error"], "refused the client certificate");
    }
    server.assert_nowhere_stored(key.lines().nth(1).unwrap());
}

#[tokio::test]
async fn runs_that_wait_for_one_token_call_share_its_failure() {
    let (server, gate) = (Server::start(&[]).await, tokio_util::sync::CancellationToken::new());
    server.erp.on("/token", [reply(500, json!({})).after(&gate), silence()]);
    let client = json!({"token_url": server.erp.url("/token"), "client_id": "c"});
    server.api.post("secrets", json!({"key": "CLIENT", "value": "cs-77aa11", "oauth2": client})).await;
    let steps = [
        step(server.model.url("/arrived"), json!({})),
        step(server.erp.url("/bills"), json!({"headers": {"Authorization": "${{secrets.CLIENT}}"}})),
    ];
    let inbox = server.inbox([done()], json!({"workflow": steps})).await;
    for _ in 0..5 {
        server.api.upload(&inbox, &invoice()).await.data();
    }
    server.model.wait_for(10).await;
    gate.cancel();
    server.api.finished_run(&inbox, 5).await;
    assert!(server.erp.seen().len() <= 2, "{:?}", server.erp.paths());
}
