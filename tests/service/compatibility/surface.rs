//! What programs are written against. A snapshot may gain, and never loses.

use std::collections::BTreeSet;

use super::published::{assert_snapshot, event_facts, help_facts, openapi_facts};
use super::specimen::specimen;
use crate::support::*;

#[tokio::test]
async fn the_api_is_as_published() {
    let server = Server::start(&[]).await;
    let document = Answer::to(server.api.client.get(format!("{}/openapi.json", server.api.base))).await.json();
    assert_snapshot("docs/openapi.json", &format!("{document:#}\n"), openapi_facts);
}

fn help(path: &[&str]) -> String {
    let text = String::from_utf8(despacho().args(path).arg("--help").output().unwrap().stdout).unwrap();
    assert!(text.contains("despacho demo") || text.contains("Examples:"), "{path:?} has no example");
    let listed = text.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name));
    commands.fold(format!("$ {} --help\n{text}\n", [&["despacho"], path].concat().join(" ")), |all, name| {
        all + &help(&[path, &[name]].concat())
    })
}

#[test]
fn the_command_line_is_as_published() {
    assert_snapshot("tests/snapshots/help.txt", &help(&[]), help_facts);
}

/// Each field's path and type. Objects that hold what a user wrote are not entered.
fn shape(path: &str, value: &Value, lines: &mut BTreeSet<String>) {
    const FREE: [&str; 7] =
        ["result", "agent_metadata", "custom_metadata", "definition", "workflow", "result_schema", "attention"];
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    };
    lines.insert(format!("{path}: {kind}\n"));
    if !FREE.contains(&path.rsplit('.').next().unwrap()) {
        value.as_object().into_iter().flatten().for_each(|(key, child)| shape(&format!("{path}.{key}"), child, lines));
        value.as_array().into_iter().flatten().for_each(|item| shape(&format!("{path}[]"), item, lines));
    }
}

#[tokio::test]
async fn events_are_as_published() {
    let server = specimen().await;
    let document: Value = serde_json::from_str(include_str!("../../../docs/openapi.json")).unwrap();
    let (mut keys, mut fields) = (String::new(), BTreeSet::new());
    for slug in document["components"]["schemas"]["SystemEvent"]["properties"]["slug"]["enum"].items() {
        let events = server.api.get(&format!("system-events?slug={}", slug.text())).await;
        let payload = events.items().first().unwrap_or_else(|| panic!("the specimen raises no {slug}"))["payload"]
            .as_object()
            .unwrap();
        let present: Vec<&str> =
            payload.iter().filter(|(_, value)| !value.is_null()).map(|(key, _)| key.as_str()).collect();
        keys += &format!("{}: {}\n", slug.text(), present.join(", "));
        events.items().iter().for_each(|event| shape("data", &event["payload"], &mut fields));
    }
    let delivery = server.model.seen().into_iter().find(|request| request.path == "/events").unwrap();
    shape("delivery", &delivery.json().with(json!({"data": {}})), &mut fields);
    let headers: BTreeSet<String> = delivery.headers.keys().map(|name| format!("header {name}\n")).collect();
    // A field that is sometimes null is listed once, by its other type.
    let is_typed_elsewhere = |line: &str| {
        line.strip_suffix("null\n")
            .is_some_and(|path| fields.iter().any(|other| other != line && other.starts_with(path)))
    };
    let fields: String = fields.iter().filter(|line| !is_typed_elsewhere(line)).cloned().collect();
    let events = format!("{keys}\n{}\n{fields}", String::from_iter(headers));
    assert_snapshot("tests/snapshots/events.txt", &events, event_facts);
}
