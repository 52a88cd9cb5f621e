//! Opens what each storage format left behind, in `tests/stored`. Those folders are never changed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sqlx::Connection;

use super::specimen::{TOKEN, specimen};
use crate::support::*;

const KINDS: [&str; 13] = [
    "workspaces",
    "secrets",
    "agents",
    "inboxes",
    "mailboxes",
    "webhooks",
    "emails",
    "undeliverable-emails",
    "agent-runs",
    "workflow-runs",
    "invoices",
    "suppliers",
    "backtests",
];
/// They follow the calendar, or the server that is asked.
const CHANGING: [&str; 5] = ["monthly_cost_used", "monthly_emails_used", "cost_used", "emails_used", "warnings"];

pub fn formats() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored")
}

/// The number in the last migration's name.
fn present_format() -> usize {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap();
    files.map(|file| file.unwrap().file_name().to_str().unwrap()[..3].parse().unwrap()).max().unwrap()
}

fn copy(from: PathBuf, to: PathBuf) {
    assert!(Command::new("cp").arg("-R").args([from, to]).status().unwrap().success());
}

/// What the API gives at each path: JSON, or a file's hash.
async fn answer_at(api: &Api, path: &str) -> Value {
    let answer = api.call("GET", path, Value::Null).await;
    if path.ends_with("/eml") || path.contains("/attachments/") {
        return hex::encode(aws_lc_rs::digest::digest(&aws_lc_rs::digest::SHA256, &answer.bytes)).into();
    }
    answer.data()
}

/// A later release may add fields.
#[track_caller]
fn assert_within(expected: &Value, actual: &Value, place: &str) {
    match expected {
        Value::Object(fields) => {
            for (name, value) in fields.iter().filter(|(name, _)| !CHANGING.contains(&name.as_str())) {
                assert_within(
                    value,
                    actual.get(name).unwrap_or_else(|| panic!("{place}.{name} is gone")),
                    &format!("{place}.{name}"),
                );
            }
        }
        Value::Array(items) => {
            assert_eq!(items.len(), actual.items().len(), "{place}");
            items.iter().zip(actual.items()).for_each(|(item, other)| assert_within(item, other, place));
        }
        _ => assert_eq!(expected, actual, "{place}"),
    }
}

/// A server that is not running, on a copy of that stored installation.
pub async fn stopped_on(folder: &Path) -> Server {
    // As intake alone, it sends nothing to the addresses of the day that it was made.
    let mut server = Server::start(&["--role=intake"]).await;
    server.lose_everything_but_the_key().await;
    for name in ["despacho.db", "mail", "master.key"] {
        copy(folder.join(name), server.data_dir());
    }
    // The links in chat lines follow it.
    let database = rusqlite::Connection::open(server.data_dir().join("despacho.db")).unwrap();
    let app_url: String = database.query_row("SELECT app_url FROM installation", [], |row| row.get(0)).unwrap();
    database.close().unwrap();
    server.flags.insert(0, format!("--app-url={app_url}"));
    if let Some(url) = server.storage[0].strip_prefix("--database-url=") {
        let dump = sqlx::AssertSqlSafe(fs::read_to_string(folder.join("postgres.sql")).unwrap());
        sqlx::raw_sql(dump).execute(&mut sqlx::PgConnection::connect(url).await.unwrap()).await.unwrap();
    }
    server
}

#[tokio::test]
async fn every_stored_installation_opens_whole_and_goes_on() {
    let folders: Vec<PathBuf> = fs::read_dir(formats()).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(folders.len(), present_format());
    for folder in folders {
        let mut server = stopped_on(&folder).await;
        server.sql("UPDATE sessions SET expires_at = 9000000000000").await;
        let digest = hex::encode(aws_lc_rs::digest::digest(&aws_lc_rs::digest::SHA256, b"of-the-owner"));
        let is_the_owners = "user_id IS NULL OR user_id = 'owner'";
        server.sql(&format!("UPDATE sessions SET digest = '{digest}' WHERE {is_the_owners}")).await;
        server.restart().await;
        server.api = server.api_with(&[]);
        let mut owner = Browser { cookie: "despacho_session=of-the-owner".to_owned(), ..Browser::at(&server) };
        assert_eq!(owner.get("/settings/workspaces").await.status, 200, "the owner is still signed in");
        for line in fs::read_to_string(folder.join("answers.jsonl")).unwrap().lines() {
            let (path, expected): (String, Value) = serde_json::from_str(line).unwrap();
            assert_within(&expected, &answer_at(&server.api, &path).await, &path);
            // The API shows only the present month's count, so the stored month's is looked up.
            if let Some(count) = expected.pointer("/monthly/emails_used") {
                let total = format!("(SELECT SUM(emails) FROM usage_months HAVING SUM(emails) = {count}) AS total");
                assert_eq!(server.count(&total).await, 1, "{path}");
            }
        }
        assert_eq!(server.output_of(&["cert", "ca"]), fs::read_to_string(folder.join("ca.pem")).unwrap());
        assert_has(&owner.get("/settings/activity?q=approver@buyer.test").await.text(), "<b>approver@buyer.test</b>");
        let signed_in =
            Browser::at(&server).post("/sign-in", &[("email", "approver@buyer.test"), ("password", PASSWORD)]).await;
        assert_eq!(signed_in.status, 303);
        go_on(&mut server).await;
        let mut owner = Browser { cookie: owner.cookie, ..Browser::at(&server) };
        let is_found =
            async || owner.get("/emails?q=1.205,50").await.text().text().matches(r#"class="row""#).nth(1).map(drop);
        eventually("a stored correction in the search, beside its new copy", is_found).await;
        crate::invoices::go_on_with_invoices(server).await;
    }
}

async fn go_on(server: &mut Server) {
    server.stop().await;
    // That opens every sealed value.
    server.output_of(&["key", "rotate", "--new-master-key", MASTER_KEY]);
    server.restart().await;
    for kind in ["webhooks", "emails?status=approved"] {
        for record in server.api.get(kind).await.items() {
            server.api.delete(kind.split('?').next().unwrap(), record).await;
        }
    }
    server.api.call("PUT", "secrets", json!({"key": "ERP_URL", "value": server.erp.url("/now")})).await.data();
    let orders = Mock::start().await;
    orders.on("/order", [reply(200, json!({"open": 2000}))]);
    server.api.call("PUT", "secrets", json!({"key": "ORDERS_URL", "value": orders.url("")})).await.data();
    let paused = server.api.get("workflow-runs?status=pending").await;
    server.sql("UPDATE workflow_runs SET due_at = 0 WHERE status = 'pending'").await;
    server.flags.pop();
    server.restart().await;
    for (status, action) in [("failed", "resume"), ("awaiting_approval", "approve")] {
        let run = server.api.get(&format!("workflow-runs?status={status}")).await[0].take();
        if action == "resume" {
            let steps = server.api.reload("workflow-runs", &run).await["steps"].take();
            assert_eq!(
                json!([steps.each("effect"), steps.each("error_code")]),
                json!([["done", "none"], [null, "unexpected_status"]])
            );
        }
        let run = server.api.act(&run, action, json!({"allow_repeat": true})).await.data();
        server.api.when("workflow-runs", &run, |run| run["status"] == "success").await;
    }
    let seen = server.erp.seen();
    assert_eq!(server.erp.paths(), ["/now/payables/p1", "/now/payables", "/now/payables/p1"]);
    assert_eq!(
        (&seen[0].body[..], seen[1].header("authorization"), &seen[1].body[..]),
        (PDF, TOKEN, &br#"{"total":1250.50}"#[..])
    );

    for run in paused.items() {
        assert_eq!(server.api.rested(run).await["status"], "success");
        assert_eq!(orders.bodies("/lines"), json!([[2]]), "a half-sent loop goes on from its item");
    }

    let booked = server.api.get("workflow-runs?status=success&limit=1").await[0].take();
    let workspace = server.api.get("workspaces").await[0].take();
    server.api.patch("workspaces", &workspace, json!({"monthly_emails_limit": null})).await;
    server.model.on(MODEL_PATH, [found(json!({"amount": 1205.5}))]);
    let copy = server.api.next_run(&json!({"id": booked["inbox_id"]})).await;
    assert_eq!(copy["approval"]["reasons"].each("kind"), json!(["always", "repeat"]), "a stored key catches a copy");
}

#[tokio::test]
#[ignore = "run it once for each new migration: scripts/test-postgres -- --ignored store_the_present_format"]
async fn store_the_present_format() {
    let folder = formats().join(format!("format-{}", present_format()));
    fs::create_dir(&folder).expect("a stored installation is never made again");
    let mut server = specimen().await;
    server.stop().await;
    server.output_of(&["key", "rotate", "--new-master-key", MASTER_KEY]);
    let database = rusqlite::Connection::open(server.data_dir().join("despacho.db")).unwrap();
    database
        .execute_batch(
            "UPDATE webhook_deliveries SET due_at = 0, owner = NULL, lease_until = NULL WHERE lease_until > 0",
        )
        .unwrap();
    server.flags.push("--role=intake".to_owned());
    server.restart().await;

    let today = server.api.get("workspaces").await[0]["created_at"].text()[..10].to_owned();
    let mut paths = vec![format!("usage/summary?from={today}&to={today}")];
    paths.push("activity?record_kind=invoice".to_owned());
    let events = server.api.get("system-events?limit=100").await;
    let one_of_each: std::collections::BTreeMap<_, _> =
        events.items().iter().map(|event| (event["slug"].text(), path_of("system-events", event))).collect();
    paths.extend(one_of_each.into_values());
    for kind in KINDS {
        let records = server.api.get(&format!("{kind}?limit=100")).await;
        assert!(!records.items().is_empty(), "{kind}");
        for record in records.items() {
            let below: Vec<String> = match kind {
                "agents" => vec!["/versions".to_owned()],
                "webhooks" => vec!["/deliveries?limit=3".to_owned()],
                "undeliverable-emails" => vec!["/eml".to_owned()],
                "emails" => record["attachments"]
                    .each("index")
                    .items()
                    .iter()
                    .map(|index| format!("/attachments/{index}"))
                    .chain(["/eml".to_owned()])
                    .collect(),
                _ => Vec::new(),
            };
            paths.extend([String::new()].into_iter().chain(below).map(|rest| path_of(kind, record) + &rest));
        }
    }
    let mut answers = String::new();
    for path in paths {
        answers += &format!("{}\n", json!([path, answer_at(&server.api, &path).await]));
    }
    fs::write(folder.join("answers.jsonl"), answers).unwrap();
    fs::write(folder.join("ca.pem"), server.output_of(&["cert", "ca"])).unwrap();
    server.stop().await;
    database.execute("VACUUM INTO ?1", [folder.join("despacho.db").to_str()]).unwrap();
    ["mail", "master.key"].into_iter().for_each(|name| copy(server.data_dir().join(name), folder.clone()));

    let url = new_database().await[0].replace("--database-url=", "");
    server.output_of(&["migrate-store", "--to-database-url", &url]);
    let dump =
        String::from_utf8(Command::new("pg_dump").args(["--inserts", "--no-owner", &url]).output().unwrap().stdout)
            .unwrap();
    assert!(dump.contains("INSERT INTO public.emails"));
    // Lines that begin with a backslash are for psql alone.
    fs::write(
        folder.join("postgres.sql"),
        dump.split_inclusive('\n').filter(|line| !line.starts_with('\\')).collect::<String>(),
    )
    .unwrap();
}
