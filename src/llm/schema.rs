//! Reduces a JSON Schema to the part that every provider accepts.
//!
//! Providers turn a schema into a grammar, and refuse or crash on what theirs lacks: llama.cpp and Ollama on `\S` in a
//! `pattern`, Anthropic on `minimum`, Gemini on a large `maxItems`. So they get names, types and nesting only. The
//! prompt has the whole schema, and the answer is checked against the whole schema.

use serde_json::{Map, Value};

const PLAIN_KEYWORDS: [&str; 7] = ["type", "title", "description", "required", "enum", "const", "$ref"];
const FORMATS: [&str; 3] = ["date", "time", "date-time"];
/// The keywords whose value maps names to schemas.
const MAPS: [&str; 3] = ["properties", "$defs", "definitions"];

/// Keeps only the schema's names, types and nesting. The result accepts every value that the schema accepts.
pub fn structure(schema: &Value) -> Value {
    let mut kept = simplify(schema);
    let whole = kept.clone();
    visit(&mut kept, &mut |keywords| {
        let pointer = keywords.get("$ref").and_then(Value::as_str).and_then(|reference| reference.strip_prefix('#'));
        if pointer.is_none_or(|pointer| whole.pointer(pointer).is_none()) {
            keywords.shift_remove("$ref");
        }
    });
    kept
}

fn simplify(schema: &Value) -> Value {
    let Value::Object(keywords) = schema else { return schema.clone() };
    let has = |keyword: &str| keywords.contains_key(keyword);
    let mut kept = Map::new();
    for (keyword, value) in keywords {
        let (keyword, value) = match (keyword.as_str(), value) {
            // Anthropic refuses a list of types beside `enum`, which says as much by itself.
            ("type", Value::Array(_)) if has("enum") => continue,
            (keyword, _) if PLAIN_KEYWORDS.contains(&keyword) => (keyword, value.clone()),
            ("format", Value::String(format)) if FORMATS.contains(&format.as_str()) => ("format", value.clone()),
            (keyword, Value::Object(members)) if MAPS.contains(&keyword) => {
                (keyword, members.iter().map(|(name, member)| (name.clone(), simplify(member))).collect())
            }
            // `prefixItems` and `patternProperties` are dropped, and without them these two keywords would apply to
            // more values than they did.
            ("items", Value::Object(_)) if !has("prefixItems") => ("items", simplify(value)),
            ("additionalProperties", _) if !has("patternProperties") => ("additionalProperties", simplify(value)),
            // Next to a type these keywords only add rules, and a grammar would take them for the whole schema.
            ("anyOf" | "oneOf" | "allOf", Value::Array(branches)) if !has("type") && !has("properties") => {
                (if keyword == "allOf" { "allOf" } else { "anyOf" }, branches.iter().map(simplify).collect())
            }
            _ => continue,
        };
        kept.insert(keyword.to_owned(), value);
    }
    kept.into()
}

/// The structure with each object limited to its listed properties. `None` if an object is meant to hold others.
pub fn closed(mut structure: Value) -> Option<Value> {
    let mut is_closed = true;
    visit(&mut structure, &mut |keywords| {
        if keywords.contains_key("properties") {
            is_closed &= *keywords.entry("additionalProperties").or_insert(false.into()) == false;
        } else {
            let types = keywords.get("type");
            let is_object = types.is_some_and(|types| types.to_string().contains("object"));
            let says_what_it_is = ["type", "enum", "const", "$ref", "anyOf", "allOf"].map(|key| keywords.get(key));
            is_closed &= !is_object && says_what_it_is.iter().any(Option::is_some);
        }
    });
    is_closed.then_some(structure)
}

/// Calls `change` for each schema in a structure.
fn visit(schema: &mut Value, change: &mut impl FnMut(&mut Map<String, Value>)) {
    let Value::Object(keywords) = schema else { return };
    change(keywords);
    for (keyword, value) in keywords {
        match (keyword.as_str(), value) {
            ("items" | "additionalProperties", inner) => visit(inner, change),
            ("anyOf" | "allOf", Value::Array(branches)) => branches.iter_mut().for_each(|each| visit(each, change)),
            (keyword, Value::Object(members)) if MAPS.contains(&keyword) => {
                members.values_mut().for_each(|each| visit(each, change))
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn bounds_and_patterns_go_and_properties_with_their_names_stay() {
        let schema = json!({
            "type": "object", "required": ["pattern"], "maxProperties": 9, "anyOf": [{"required": ["minimum"]}],
            "properties": {
                "pattern": {"type": "string", "pattern": "^\\S+$", "maxLength": 4000, "format": "email"},
                "minimum": {"oneOf": [{"type": "number", "minimum": 0}, {"type": "null"}]},
                "lines": {"type": "array", "maxItems": 50, "items": {"type": "string", "format": "date"}},
                "kind": {"type": ["string", "null"], "enum": ["a", null]},
                "same": {"$ref": "#/properties/kind"},
                "lost": {"$ref": "#/properties/minimum/oneOf/0"},
            },
        });
        let expected = json!({
            "type": "object", "required": ["pattern"],
            "properties": {
                "pattern": {"type": "string"},
                "minimum": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                "lines": {"type": "array", "items": {"type": "string", "format": "date"}},
                "kind": {"enum": ["a", null]},
                "same": {"$ref": "#/properties/kind"},
                "lost": {},
            },
        });
        assert_eq!(structure(&schema), expected);
    }

    #[test]
    fn a_free_object_cannot_be_closed() {
        let listed = json!({"type": "object", "properties": {"a": {"type": "string"}}});
        assert_eq!(closed(listed).unwrap()["additionalProperties"], false);
        assert_eq!(closed(json!({"properties": {"a": {"type": "object"}}})), None);
    }
}
