//! Keeps a snapshot from losing what programs rely on.
//!
//! Each snapshot is reduced to facts, such as "this flag exists" or "this field may be a string". Every fact that a
//! snapshot has ever had is in `tests/snapshots/published`, to which `UPDATE_SNAPSHOTS` only adds.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::Regex;

use crate::support::*;

/// What holds of each command, flag, field or route.
#[derive(Default, PartialEq)]
pub struct Facts(BTreeMap<String, BTreeSet<String>>);

impl Facts {
    fn add(&mut self, place: &str, fact: impl Into<String>) {
        self.0.entry(place.to_owned()).or_default().insert(fact.into());
    }

    fn parse(text: &str) -> Self {
        let lines = text.lines().map(|line| line.split_once(": ").unwrap());
        Self(lines.map(|(place, facts)| (place.to_owned(), facts.split(" | ").map(str::to_owned).collect())).collect())
    }

    fn text(&self) -> String {
        self.0
            .iter()
            .map(|(place, facts)| format!("{place}: {}\n", Vec::from_iter(facts.clone()).join(" | ")))
            .collect()
    }

    fn lost_in(&self, later: &Self) -> String {
        let mut lost = Self::default();
        for (place, facts) in &self.0 {
            for fact in facts.iter().filter(|&fact| !later.0.get(place).is_some_and(|kept| kept.contains(fact))) {
                lost.add(place, fact);
            }
        }
        lost.text()
    }
}

/// Compares the output with its snapshot, or rewrites the snapshot under `UPDATE_SNAPSHOTS`. A loss fails either way.
pub fn assert_snapshot(path: &str, actual: &str, facts_of: fn(&str) -> Facts) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let snapshot = root.join(path);
    let published = root.join("tests/snapshots/published").join(snapshot.file_stem().unwrap()).with_extension("txt");
    let is_update = std::env::var_os("UPDATE_SNAPSHOTS").is_some();
    if let Err(problem) = check(&snapshot, &published, actual, &facts_of(actual), is_update) {
        panic!("{path} {problem}");
    }
}

fn check(snapshot: &Path, published: &Path, actual: &str, facts: &Facts, is_update: bool) -> Result<(), String> {
    let lost = Facts::parse(&fs::read_to_string(published).unwrap()).lost_in(facts);
    if !lost.is_empty() {
        return Err(format!("would lose what programs rely on:\n{lost}"));
    }
    for (path, text) in [(snapshot, actual), (published, &facts.text())] {
        if is_update {
            fs::write(path, text).unwrap();
        }
        let expected = fs::read_to_string(path).unwrap();
        let difference = similar::TextDiff::from_lines(expected.as_str(), text).unified_diff().to_string();
        if !difference.is_empty() {
            return Err(format!("changed; if that is meant, run this with UPDATE_SNAPSHOTS=1\n{difference}"));
        }
    }
    Ok(())
}

/// Commands and arguments, and each flag with its short form, its variable, its default and its values.
pub fn help_facts(help: &str) -> Facts {
    let entry_start = Regex::new(r"\n {2,6}([-<\[])").unwrap();
    let flag = Regex::new(r"^(?:(-\w), )?(--[\w-]+)( <)?").unwrap();
    let detail = Regex::new(r"\[(env|default|possible values): ([^\]]*)\]").unwrap();
    let mut facts = Facts::default();
    for page in format!("\n{help}").split("\n$ ").skip(1) {
        let (command, page) = page.split_once(" --help\n").unwrap();
        facts.add(command, "command");
        let mut arguments = 0;
        for entry in entry_start.replace_all(page, "\0$1").split('\0').skip(1) {
            let entry = Vec::from_iter(entry.split_whitespace()).join(" ");
            let place;
            if let Some(found) = flag.captures(&entry) {
                place = format!("{command} {}", &found[2]);
                facts.add(&place, if found.get(3).is_some() { "takes a value" } else { "switch" });
                found.get(1).inspect(|short| facts.add(&place, short.as_str()));
            } else {
                arguments += 1;
                place = format!("{command} argument {arguments}");
                facts.add(&place, "takes a value");
                if entry.starts_with('[') {
                    facts.add(&place, "optional");
                }
            }
            for found in detail.captures_iter(&entry) {
                let kind = found[1].replace("possible values", "accepts");
                found[2].split(", ").for_each(|value| facts.add(&place, format!("{kind} {value}")));
            }
        }
    }
    facts
}

/// Each event's parts, each header, and each field with its type. A field that was only seen as null may get any type.
pub fn event_facts(events: &str) -> Facts {
    let mut facts = Facts::default();
    for line in events.lines().filter(|line| !line.is_empty()) {
        let (place, words) = line.split_once(": ").unwrap_or((line, "null"));
        facts.add(place, "present");
        words.split(", ").filter(|&word| word != "null").for_each(|word| facts.add(place, word));
    }
    facts
}

/// Routes, parameters and fields with their types and values, and which of them a caller may omit or can count on.
pub fn openapi_facts(document: &str) -> Facts {
    let document: Value = serde_json::from_str(document).unwrap();
    let mut facts = Facts::default();
    for (path, operations) in members(&document["paths"]) {
        for (method, operation) in members(operations) {
            let route = format!("{} {path}", method.to_uppercase());
            facts.add(&route, format!("{} needs {}", operation["operationId"].text(), operation["security"]));
            for parameter in operation["parameters"].as_array().into_iter().flatten() {
                add_parameter(&mut facts, &route, parameter);
            }
            if operation["requestBody"]["required"] != true {
                facts.add(&route, "needs no body");
            }
            for (media_type, content) in members(&operation["requestBody"]["content"]) {
                facts.add(&route, format!("takes {media_type}"));
                add_schema(&mut facts, &format!("{route} body"), &content["schema"], true);
            }
            for (status, response) in members(&operation["responses"]) {
                facts.add(&route, format!("answers {status}"));
                for (media_type, content) in members(&response["content"]) {
                    facts.add(&format!("{route} {status}"), media_type);
                    add_schema(&mut facts, &format!("{route} {status}"), &content["schema"], false);
                }
            }
        }
    }
    members(&document["components"]["parameters"]).for_each(|(name, each)| add_parameter(&mut facts, name, each));
    members(&document["components"]["schemas"]).for_each(|(name, each)| add_schema(&mut facts, name, each, false));
    facts
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn add_parameter(facts: &mut Facts, owner: &str, parameter: &Value) {
    if let Some(reference) = parameter["$ref"].as_str() {
        return facts.add(owner, reference.rsplit('/').next().unwrap());
    }
    let place = format!("{owner} {} {}", parameter["in"].text(), parameter["name"].text());
    if parameter["required"] != true {
        facts.add(&place, "optional");
    }
    add_schema(facts, &place, &parameter["schema"], true);
}

fn add_schema(facts: &mut Facts, place: &str, schema: &Value, is_request: bool) {
    let one_or_many = |keyword| match schema.get(keyword) {
        Some(Value::Array(values)) => values.clone(),
        value => Vec::from_iter(value.cloned()),
    };
    for name in ["type", "format", "$ref"].into_iter().flat_map(one_or_many) {
        facts.add(place, name.text().rsplit('/').next().unwrap());
    }
    ["enum", "const"].into_iter().flat_map(one_or_many).for_each(|value| facts.add(place, value.to_string()));
    schema.get("default").inspect(|value| facts.add(place, format!("default {value}")));
    for choice in ["anyOf", "oneOf"].into_iter().flat_map(one_or_many) {
        add_schema(facts, place, &choice, is_request);
    }
    let patterns = members(&schema["patternProperties"]).map(|(_, each)| each);
    for item in schema.get("items").into_iter().chain(schema.get("additionalProperties")).chain(patterns) {
        add_schema(facts, &format!("{place}[]"), item, is_request);
    }
    for (name, field) in members(&schema["properties"]) {
        let place = format!("{place}.{name}");
        facts.add(&place, "field");
        match (is_request, one_or_many("required").contains(&json!(name))) {
            (true, false) => facts.add(&place, "optional"),
            (false, true) => facts.add(&place, "always present"),
            _ => {}
        }
        add_schema(facts, &place, field, is_request);
    }
}

#[test]
fn an_update_records_what_is_new_and_refuses_what_is_lost() {
    let folder = tempfile::TempDir::new().unwrap();
    let [snapshot, published] = ["snapshot", "published"].map(|name| folder.path().join(name));
    [&snapshot, &published].into_iter().for_each(|path| fs::write(path, "").unwrap());
    let outcome = |text, is_update| check(&snapshot, &published, text, &event_facts(text), is_update);
    let (more, fewer) = ("data.a: string\ndata.b: null\n", "data.a: string\n");

    assert!(outcome(more, false).unwrap_err().starts_with("changed"));
    assert_eq!([outcome(more, true), outcome(more, false)], [Ok(()), Ok(())]);
    assert!(outcome(fewer, true).unwrap_err().ends_with("rely on:\ndata.b: present\n"));
    assert_eq!(fs::read_to_string(&snapshot).unwrap(), more);
    fs::write(&snapshot, fewer).unwrap();
    assert!(outcome(fewer, false).unwrap_err().starts_with("would lose"), "editing the snapshot does not help");
}

#[test]
fn each_kind_of_loss_is_noticed_and_new_wording_is_none() {
    let help = (include_str!("../../snapshots/help.txt"), help_facts as fn(&str) -> Facts);
    let events = (include_str!("../../snapshots/events.txt"), event_facts as fn(&str) -> Facts);
    let api = (include_str!("../../../docs/openapi.json"), openapi_facts as fn(&str) -> Facts);
    for ((text, facts_of), old, new, lost) in [
        (help, "$ despacho follow", "$ despacho watch", "despacho follow: command"),
        (help, "  --prune  ", "  --purge  ", "despacho apply --prune: "),
        (help, "DESPACHO_ONCE", "DESPACHO_ONE", "despacho demo --once: env DESPACHO_ONCE"),
        (help, "xero, quickbooks,", "xero,", "despacho init --recipe: accepts quickbooks"),
        (help, "[default: despacho.yaml]", "", "despacho init argument 1: default despacho.yaml"),
        (help, "Print help", "Show this text", ""),
        (events, "organization, webhook_id", "organization", "webhook.ping: webhook_id"),
        (events, "header webhook-id\n", "", "header webhook-id: present"),
        (events, "data.agent.id: string", "data.agent.id: number", "data.agent.id: string"),
        (events, "data.agent.metadata: null", "data.agent.metadata: object", ""),
        (api, "{id}/decline\"", "{id}/refuse\"", "POST /v1/workflow-runs/{id}/decline: "),
        (api, "\"resend_unknown\":", "\"resend\":", "resume body.resend_unknown: "),
        (api, "\"resumed_by\",", "", "WorkflowRun.resumed_by: always present"),
        (api, "\"awaiting_approval\",", "", "WorkflowRun.status: \"awaiting_approval\""),
        (api, "\"name\": \"cursor\"", "\"name\": \"after\"", "GET /v1/emails query cursor: "),
        (api, "\"required\": false", "\"required\": true", "resume: needs no body"),
        (api, "\"description\": \"", "\"description\": \"Reworded. ", ""),
    ] {
        assert!(text.contains(old), "{old}");
        let found = facts_of(text).lost_in(&facts_of(&text.replace(old, new)));
        assert!(found.contains(lost) && found.is_empty() == lost.is_empty(), "{old}: {found}");
    }
}
