//! `--log-level`, and the span of each stage.

use crate::support::*;

#[tokio::test]
async fn only_the_debug_level_shows_the_stages_and_it_shows_no_secret() {
    for level in ["info", "debug"] {
        let server = Server::start(&["--log-level", level]).await;
        let token = server.secret("TOKEN", "tok-not-for-logs").await;
        server.api.post("webhooks", json!({"label": "w", "url": server.model.url("/hook")})).await;
        let run = server.execute(json!([step(server.erp.url("/"), json!({"body": token}))]), json!({})).await;
        if level == "info" {
            assert!(!server.log().contains("DEBUG"), "{}", server.log());
            continue;
        }
        let stages =
            ["ingest", "filter", "analyse", "read", "extract", "check", "decide", "execute", "step", "deliver"];
        for stage in stages {
            let end = regex::Regex::new(&format!(r"\b{stage}(\{{[^}}]*\}})?: close time\.busy")).unwrap();
            eventually(stage, async || end.is_match(&server.log()).then_some(())).await;
        }
        assert!(server.log().contains(&format!("execute{{run={}", run["id"].text())));
        server.assert_nowhere_stored("tok-not-for-logs");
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
