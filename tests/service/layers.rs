//! Imports point one way.

use std::fs;

use regex::Regex;

/// A module may import only from those after it.
const ORDER: [&str; 30] = [
    "cli",
    "node",
    "web",
    "worker",
    "api",
    "mcp",
    "intake",
    "actions",
    "pipeline",
    "analysis",
    "oauth2",
    "services",
    "installation",
    "raw_mail",
    "reader_pool",
    "llm",
    "scheduler",
    "store",
    "blobs",
    "egress",
    "auth",
    "vault",
    "cpu",
    "listen",
    "locale",
    "recipes",
    "metrics",
    "timeouts",
    "config",
    "model",
];

/// What only some modules may name.
const CONFINED: [(&str, &[&str]); 3] = [
    (r"\b(rusqlite|sqlx)::", &["store"]),
    (r"\baxum::", &["api", "web"]),
    (r"reqwest::Client(::|Builder)|hyper::client|hickory_resolver::", &["egress"]),
];

fn sources(folder: &str) -> Vec<(String, String)> {
    let root = format!("{}/{folder}/", env!("CARGO_MANIFEST_DIR"));
    let files = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().path().display().to_string());
    files
        .filter(|path| path.ends_with(".rs"))
        .map(|path| (path[root.len()..].to_owned(), fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
fn a_module_imports_only_from_those_below_it() {
    let (imports, word) = (Regex::new(r"crate::(\{[^}]*|\w+)").unwrap(), Regex::new(r"\w+").unwrap());
    let confined = CONFINED.map(|(pattern, modules)| (Regex::new(pattern).unwrap(), modules));
    for (path, text) in sources("src").into_iter().filter(|(path, _)| !["main.rs", "lib.rs"].contains(&path.as_str())) {
        let module = path.split(['/', '.']).next().unwrap();
        let above =
            &ORDER[..ORDER.iter().position(|&each| each == module).unwrap_or_else(|| panic!("{module} has no place"))];
        for import in imports.captures_iter(&text) {
            assert!(
                !word.find_iter(&import[1]).any(|name| above.contains(&name.as_str())),
                "{path} has {}",
                &import[0]
            );
        }
        for (pattern, modules) in &confined {
            assert!(modules.contains(&module) || !pattern.is_match(&text), "{path} has {pattern}");
        }
    }
}

#[test]
fn the_crates_reach_nothing_outside_but_tesseract() {
    let outside = Regex::new(r"std::(fs|net|env|process)|SystemTime|Instant|\basync\b +fn").unwrap();
    for (path, text) in
        ["workflow", "mail", "documents", "invoices"].map(|name| sources(&format!("crates/{name}/src"))).concat()
    {
        assert!(!outside.is_match(&text) || path == "ocr/tesseract.rs", "{path}");
    }
}

/// Each pattern stands for a rule of the design. It may not appear under the first paths, except under the second.
#[test]
fn each_rule_has_its_one_place() {
    let rules: [(&str, &[&str], &[&str]); 7] = [
        // Only the state machine changes a run's status.
        (
            r"status(:| =) RunStatus::[A-Z]|\.stalled = (true|false)|UPDATE workflow_runs\s+SET[^;]*\b(status|stalled) =",
            &[""],
            &["model/run_status.rs"],
        ),
        // Only the driver moves a run on.
        (r"run\.(next|conclude)\(", &[""], &["pipeline/execute/driver.rs"]),
        (r"\bServices \{\n\s+settings", &[""], &["services/builder.rs"]),
        // An analysis has no side effects, other than keeping what it has read.
        (
            r"\bstore\b|\.egress|blobs\.(put|delete)",
            &["analysis/"],
            &["analysis/readings.rs", "analysis/invoices/history.rs"],
        ),
        (r"store\.write|\bTx\b", &["analysis/"], &["analysis/readings.rs"]),
        // An action reaches the store through its actor, who is checked. The others run before there is a principal.
        (
            r"services\s*\.store\s*\.(read|write)",
            &["actions/", "api/", "mcp/", "web/"],
            &[
                "actions/actor.rs",
                "actions/access/password_reset.rs",
                "actions/access/second_factor.rs",
                "actions/access/session.rs",
                "actions/access/sign_in.rs",
                "actions/access/single_sign_on.rs",
                "actions/idempotency.rs",
                "actions/tests.rs",
                "api/access.rs",
                "api/monitoring.rs",
            ],
        ),
        (r"Principal::owner\(", &[""], &["cli/", "actions/access/session.rs", "actions/tests.rs"]),
    ];
    for (pattern, within, except) in rules {
        let pattern = Regex::new(pattern).unwrap();
        for (path, text) in sources("src") {
            let is_under = |starts: &[&str]| starts.iter().any(|start| path.starts_with(start));
            let code: String = text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect();
            assert!(!is_under(within) || is_under(except) || !pattern.is_match(&code), "{path} has {pattern}");
        }
    }
}

#[test]
fn every_file_and_every_type_says_what_it_is() {
    let definition = Regex::new(r"^(pub(\([^)]*\))? )?(struct|enum|trait|type) \w+").unwrap();
    let mut bare = Vec::new();
    for (path, text) in sources("src").into_iter().filter(|(path, _)| !path.ends_with("tests.rs")) {
        assert!(text.starts_with("//! ") || path == "main.rs", "{path} does not begin with a comment");
        let lines: Vec<&str> = text.lines().collect();
        for (at, line) in lines.iter().enumerate().filter(|(_, line)| definition.is_match(line)) {
            let mut attributes = lines[..at].iter().rev().take_while(|line| line.starts_with(['/', '#', ' ', ')']));
            if !attributes.any(|line| line.starts_with("//")) {
                bare.push(format!("{path}: {line}"));
            }
        }
    }
    assert!(bare.is_empty(), "these types have no comment: {bare:#?}");
}
