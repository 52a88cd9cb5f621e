use serde_json::{Value, json};

use crate::support::*;

/// Each file has a page, a line of dashes, the page's right reading, and then changes that make the reading wrong.
#[test]
fn right_readings_of_many_layouts_pass_and_wrong_ones_do_not() {
    let mut misses = Vec::new();
    let files = Vec::from_iter(std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/checks/pages")).unwrap());
    assert!(!files.is_empty());
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        let content = std::fs::read_to_string(&path).unwrap();
        let (page, readings) = content.split_once("\n---\n").unwrap();
        let mut readings = readings.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let right =
            changed(&json!({"kind": "invoice", "issue_date": "2026-06-03", "attachment": 0}), readings.next().unwrap());
        let wrong: Vec<Value> = readings.collect();
        for document in [text(page), pdf(&[page])] {
            misses.extend(failures_in(document.clone(), &right).iter().map(|failure| format!("{path:?}: {failure}")));
            let passing =
                wrong.iter().filter(|each| failures_in(document.clone(), &changed(&right, (*each).clone())).is_empty());
            misses.extend(passing.map(|each| format!("{path:?}: {each} passes")));
        }
    }
    assert_eq!(misses, NONE);
}
