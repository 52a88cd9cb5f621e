//! What a model is told about invoices: the instructions, and the schema of its answer.

use std::sync::LazyLock;

use despacho_workflow::Json;

pub const INSTRUCTIONS: &str = include_str!("instructions.txt");
/// The key under which a result lists its invoices.
pub const LIST: &str = "invoices";
const EXTRA: [&str; 5] = ["properties", LIST, "items", "properties", "extra"];
const DEFINITIONS: [&str; 2] = ["$defs", "definitions"];

/// The JSON Schema of a result, in which `extra` is the agent's own schema.
pub fn schema(extra: Option<&Json>) -> Json {
    static WITHOUT_EXTRA: LazyLock<Json> =
        LazyLock::new(|| Json::parse(include_str!("schema.json")).expect("the schema is tested"));
    let mut schema = WITHOUT_EXTRA.clone();
    let Some(mut extra) = extra.cloned() else { return schema };
    rebase_references(&mut extra);
    let mut keywords = extra.into_members();
    keywords.retain(|keyword, _| !["$schema", "$id"].contains(&keyword.as_str()));
    for (keyword, definitions) in DEFINITIONS.iter().filter_map(|keyword| keywords.shift_remove_entry(*keyword)) {
        schema.set(&[keyword], definitions);
    }
    schema.set(&EXTRA, Json::Object(keywords));
    schema
}

/// Rewrites each local `$ref` for the schema's new place. Definitions move to the root, so theirs stay as they are.
fn rebase_references(schema: &mut Json) {
    match schema {
        Json::Object(members) => {
            if let Some(Json::String(reference)) = members.get_mut("$ref")
                && let Some(pointer) =
                    reference.strip_prefix('#').filter(|rest| rest.is_empty() || rest.starts_with('/'))
                && !pointer.split('/').nth(1).is_some_and(|first| DEFINITIONS.contains(&first))
            {
                *reference = format!("#/{}{pointer}", EXTRA.join("/"));
            }
            members.values_mut().for_each(rebase_references);
        }
        Json::Array(items) => items.iter_mut().for_each(rebase_references),
        _ => {}
    }
}
