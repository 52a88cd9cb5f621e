//! `--log-level`, the span of each stage, and a log that is not read.

use tokio::io::AsyncBufReadExt;

use crate::support::*;

#[tokio::test]
async fn only_the_debug_level_shows_the_stages_and_it_shows_no_secret() {
    for level in ["info", "debug"] {
        let mut server = Server::start(&["--log-level", level]).await;
        let token = server.secret("TOKEN", "tok-not-for-logs").await;
        server.api.post("webhooks", json!({"label": "w", "url": server.model.url("/hook")})).await;
        let run = server.execute(json!([step(server.erp.url("/"), json!({"body": token}))]), json!({})).await;
        if level == "info" {
            assert!(!server.whole_log().await.contains("DEBUG"));
            continue;
        }
        server.log_line("deliver{").await;
        server.assert_nowhere_stored("tok-not-for-logs");
        let log = server.whole_log().await;
        let stages =
            ["ingest", "filter", "analyse", "read", "extract", "check", "decide", "execute", "step", "deliver"];
        for stage in stages {
            let end = regex::Regex::new(&format!(r"\b{stage}(\{{[^}}]*\}})?: close time\.busy")).unwrap();
            assert!(end.is_match(&log), "{stage}");
        }
        assert!(log.contains(&format!("execute{{run={}", run["id"].text())));
        assert!(!log.contains("tok-not-for-logs"));
    }
}

#[test]
fn the_error_level_leaves_out_ordinary_lines() {
    let log_at = |level| {
        let output = despacho().args(["demo", "--once"]).env("DESPACHO_LOG_LEVEL", level).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(log_at("info").contains("INFO"));
    assert!(!log_at("error").contains("INFO"));
}

#[tokio::test]
async fn a_log_that_nobody_reads_holds_nothing_up() {
    let mut server = Server::start(&[]).await;
    let inbox = server.api.post("inboxes", json!({"label": "l", "attachments_allow": false})).await;
    server.kill();
    let mut command = tokio::process::Command::from(server.serve_command());
    let mut process = command.stderr(std::process::Stdio::piped()).kill_on_drop(true).spawn().unwrap();
    let mut log = tokio::io::BufReader::new(process.stderr.take().unwrap()).lines();
    server.api.base = loop {
        if let Some((_, address)) = log.next_line().await.unwrap().unwrap().split_once("API is listening address=") {
            break format!("http://{address}");
        }
    };
    // Their lines are twice what a pipe holds.
    let uploads = async {
        for _ in 0..350 {
            server.api.upload(&inbox, &invoice()).await.data();
        }
    };
    tokio::time::timeout(std::time::Duration::from_secs(180), uploads).await.expect("the server hangs");
    let mut rejections = 0;
    while rejections < 350 {
        rejections += usize::from(log.next_line().await.unwrap().unwrap().contains("email.rejected"));
    }
}
