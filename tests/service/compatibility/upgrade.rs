//! The migration from storage format 1. `scripts/test-upgrade` has the tests with that release's own binary.

use std::process::{Child, Command, Stdio};

use sqlx::Connection;

use super::stored::{formats, stopped_on};
use crate::support::*;

async fn first_release() -> Server {
    stopped_on(&formats().join("format-1")).await
}

async fn end(mut process: Child, signal: &str) {
    assert!(Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", process.id())).status().unwrap().success());
    eventually("the exit", async || process.try_wait().unwrap()).await;
}

/// Signals a server whose migration has done everything but its last statement.
async fn stop_at_the_end_of_the_migration(server: &Server, signal: &str) {
    let start = || server.serve_command().stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    if let Some(url) = server.storage[0].strip_prefix("--database-url=") {
        let mut blocker = sqlx::PgConnection::connect(url).await.unwrap();
        sqlx::raw_sql("BEGIN; LOCK migrations IN SHARE MODE").execute(&mut blocker).await.unwrap();
        let process = start();
        let waiting = "pg_locks WHERE NOT granted AND relation = 'migrations'::regclass \
                       AND database = (SELECT oid FROM pg_database WHERE datname = current_database())";
        eventually("the last statement", async || (server.count(waiting).await == 1).then_some(())).await;
        return end(process, signal).await;
    }
    // The trigger writes more than SQLite's cache holds, so that unfinished work reaches the disk, and never ends.
    let endless = "CREATE TRIGGER endless BEFORE INSERT ON migrations BEGIN
                   INSERT INTO closure VALUES (zeroblob(20000000));
                   SELECT COUNT(*) FROM (WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT 1 FROM n); END";
    server.sql(&format!("PRAGMA journal_mode = WAL; {endless}")).await;
    let process = start();
    let log = server.data_dir().join("despacho.db-wal");
    eventually("the last statement", async || log.metadata().ok().filter(|log| log.len() > 10_000_000)).await;
    end(process, signal).await;
    server.sql("DROP TRIGGER endless").await;
}

#[tokio::test]
async fn a_migration_that_is_killed_or_interrupted_changes_nothing_and_runs_again() {
    for signal in ["KILL", "INT"] {
        let mut server = first_release().await;
        let keys = server.count("workflow_runs WHERE unique_key IS NOT NULL").await;
        server.sql("UPDATE installation SET generation = 0").await;
        stop_at_the_end_of_the_migration(&server, signal).await;
        assert_eq!(server.count("migrations").await, 1);
        assert_eq!(server.count("workflow_runs WHERE unique_key IS NOT NULL").await, keys);
        let is_fenced = server.count("installation WHERE generation > 0").await == 1;
        assert!(is_fenced, "a frozen server that wakes during the migration can write nothing");

        server.restart().await;
        server.log_line("the storage format is upgraded").await;
        assert_eq!(server.count("repeat_keys").await, keys);
        assert_eq!(server.api_with(&[]).get("emails").await.items().len() as i64, server.count("emails").await);
    }
}

#[tokio::test]
async fn the_runs_of_a_first_release_recipe_get_their_invoice_keys_and_a_damaged_one_stops_nothing() {
    let server = first_release().await;
    let keys = server.count("workflow_runs WHERE unique_key IS NOT NULL").await;
    let script = r#"
        UPDATE workflow_runs SET result = '{"supplier":"Acme","tax_id":"1","number":"7","attachment":0}';
        UPDATE workflow_runs SET result = '{' WHERE id = (SELECT MIN(id) FROM workflow_runs WHERE unique_key <> '')"#;
    server.sql(script).await;
    let output = server.run(&["token", "create"]);
    assert_has(&String::from_utf8(output.stderr).unwrap().into(), "upgrading the storage format from=1 to=2");
    assert_eq!(server.count("repeat_keys WHERE is_implied = 1").await, 3 * (keys - 1));
}

#[tokio::test]
async fn nothing_upgrades_the_data_of_a_running_server_and_doctor_never_upgrades() {
    let mut server = first_release().await;
    let report = String::from_utf8(server.run(&["doctor", "--http=off", "--smtp=off"]).stdout).unwrap();
    assert_has(&report.into(), "database: an earlier release of Despacho wrote it");

    server.variables.push(("DESPACHO_TEST_LEASE_MS".to_owned(), "3000".to_owned()));
    // One report for each second of the next hour stands for a server that keeps reporting.
    let now = jiff::Timestamp::now().as_millisecond();
    let reports = Vec::from_iter((0..3600).map(|second| format!("('{second}', 'all', {})", now + second * 1000)));
    server.sql(&format!("INSERT INTO nodes VALUES {}", reports.join(", "))).await;
    for command in [&["runs", "list"][..], &["serve", "--http=off", "--smtp=off"]] {
        assert_has(&server.refusal_of(command), "stop every node, and take a backup with that release");
    }
    assert_eq!(server.count("migrations").await, 1);
}

#[tokio::test]
async fn a_dry_run_never_upgrades() {
    let server = first_release().await;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("despacho.yaml");
    std::fs::write(&file, "inboxes: {invoices: {}}").unwrap();
    for command in [&["apply"][..], &["import", "--inbox=invoices"]] {
        let arguments = [command, &["--dry-run", file.to_str().unwrap()]].concat();
        assert_has(&server.refusal_of(&arguments), "a dry run does not upgrade it");
    }
    assert_eq!(server.count("migrations").await, 1);
}
