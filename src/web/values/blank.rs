//! The empty result that a person fills in by hand, and what becomes of the values that they leave blank.

use despacho_workflow::Json;

use crate::model::{AgentRules, SchemaOutline};
use crate::web::invoices::names;

/// Nesting is limited because a schema may refer to itself.
const MAX_DEPTH: usize = 5;
const MAX_ROWS: usize = 50;
/// The total number of values is limited because nested lists multiply.
const MAX_VALUES: usize = 2000;

/// Builds a result with null wherever the schema or the agent's rules name a value. A list has one item, and one more
/// each time that its path is in `added`.
pub fn result(rules: &AgentRules, added: &[String]) -> Json {
    let mut builder = BlankResultBuilder { added, remaining_values: MAX_VALUES };
    let mut whole = Json::Object(builder.blank(rules.outline(), &[]).into_members());
    let Some(list) = &rules.workflow_for_each else {
        add_paths_read(&mut whole, rules);
        return whole;
    };
    let keys: Vec<String> = list.split('.').map(str::to_owned).collect();
    let items = (0..builder.rows(list)).map(|index| {
        let path = [keys.as_slice(), &[index.to_string()]].concat();
        let mut item = builder.blank(rules.outline_of_run(), &path);
        add_paths_read(&mut item, rules);
        if rules.reads_invoices() {
            item.set(&["pages"], Json::Null);
        }
        item
    });
    let items = Json::Array(items.collect());
    if rules.reads_invoices() {
        // A person who enters an invoice has nothing to set aside or to warn of.
        whole = Json::empty_object();
    }
    whole.set(&keys, items);
    whole
}

/// Builds an empty result from a schema, within limits on its depth and size.
struct BlankResultBuilder<'a> {
    added: &'a [String],
    remaining_values: usize,
}

impl BlankResultBuilder<'_> {
    fn rows(&self, path: &str) -> usize {
        (1 + self.added.iter().filter(|each| *each == path).count()).min(MAX_ROWS)
    }

    fn blank(&mut self, outline: SchemaOutline, path: &[String]) -> Json {
        self.remaining_values = self.remaining_values.saturating_sub(1);
        if path.len() > MAX_DEPTH || self.remaining_values == 0 {
            return Json::Null;
        }
        let rows = self.rows(&path.join("."));
        let mut child = |key: &str| self.blank(outline.child(key), &[path, &[key.to_owned()]].concat());
        if outline.properties().next().is_some() {
            Json::Object(outline.properties().map(|key| (key.to_owned(), child(key))).collect())
        } else if outline.has_type("array") {
            Json::Array((0..rows).map(|index| child(&index.to_string())).collect())
        } else {
            Json::Null
        }
    }
}

fn add_paths_read(result: &mut Json, rules: &AgentRules) {
    for (_, used) in rules.paths_read() {
        if !used.path.is_empty() && result.at(&used.path).is_none() && rules.outline_of_run().can_hold(&used.path) {
            result.set(&used.path.split('.').collect::<Vec<_>>(), Json::Null);
        }
    }
}

/// The path and the title of each list in a result.
pub fn lists(value: &Json, outline: SchemaOutline, path: &str) -> Vec<(String, String)> {
    let below = |key: &str| if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") };
    match value {
        Json::Object(members) => {
            members.iter().flat_map(|(key, member)| lists(member, outline.child(key), &below(key))).collect()
        }
        Json::Array(items) => {
            let own_title = outline.keyword("title").and_then(Json::as_str);
            let title = own_title.or(names::of_list(outline)).unwrap_or(path);
            let inner =
                (0..items.len()).flat_map(|index| lists(&items[index], outline.child("0"), &below(&index.to_string())));
            inner.chain([(path.to_owned(), title.to_owned())]).collect()
        }
        _ => Vec::new(),
    }
}

pub fn is_blank(value: &Json) -> bool {
    match value {
        Json::Null => true,
        Json::Array(items) => items.iter().all(is_blank),
        Json::Object(members) => members.values().all(is_blank),
        _ => false,
    }
}

/// Replaces each blank with the schema's form of "no value", such as null or an empty string. A blank that has no such
/// form is removed, so that schema validation reports it if it is required.
pub fn resolve_blanks(value: &mut Json, outline: SchemaOutline) {
    match value {
        Json::Array(items) => {
            items.retain(|item| !is_blank(item));
            items.iter_mut().for_each(|item| resolve_blanks(item, outline.child("0")));
        }
        Json::Object(members) => members.retain(|key, member| {
            let own = outline.child(key);
            let is_required = outline.requires(key);
            if !is_blank(member) || matches!(member, Json::Array(_)) {
                resolve_blanks(member, own);
            } else if own.is_nullable() {
                *member = Json::Null;
            } else if is_required && own.has_type("string") {
                *member = String::new().into();
            } else if is_required && matches!(member, Json::Object(_)) {
                resolve_blanks(member, own);
            } else {
                return false;
            }
            true
        }),
        _ => {}
    }
}
