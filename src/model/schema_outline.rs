//! What a result schema says about one place in a result, for forms and for warnings.

use despacho_workflow::Json;

/// Longer chains of `$ref` are taken for a loop.
const MAX_REFERENCES: usize = 8;
/// Under any of these, a property that is not listed beside them may still be allowed.
const WIDENING: [&str; 5] = ["patternProperties", "anyOf", "oneOf", "allOf", "if"];

/// A place in a schema. Where the schema says nothing, neither does this.
#[derive(Clone, Copy)]
pub struct SchemaOutline<'a> {
    root: &'a Json,
    own: &'a Json,
    /// The schema said "`own` or null".
    is_or_null: bool,
}

impl<'a> SchemaOutline<'a> {
    pub const UNKNOWN: SchemaOutline<'static> =
        SchemaOutline { root: &Json::Null, own: &Json::Null, is_or_null: false };

    pub(super) fn of(root: &'a Json) -> Self {
        Self { root, own: root, is_or_null: false }.step_to(root)
    }

    /// Follows references, and takes "this or null" for this.
    fn step_to(self, mut own: &'a Json) -> Self {
        let mut is_or_null = false;
        for _ in 0..MAX_REFERENCES {
            let pointer = own.get("$ref").and_then(Json::as_str).and_then(|reference| reference.strip_prefix("#/"));
            let target = pointer.and_then(|pointer| pointer.split('/').try_fold(self.root, Json::get));
            match (target, beside_null(own)) {
                (Some(next), _) => own = next,
                (None, Some(next)) => (own, is_or_null) = (next, true),
                (None, None) => break,
            }
        }
        Self { own, is_or_null, ..self }
    }

    /// A property, or an array's item.
    pub fn child(self, key: &str) -> Self {
        let property = self.own.get("properties").and_then(|members| members.get(key));
        self.step_to(property.or(self.own.get("items")).unwrap_or(&Json::Null))
    }

    /// An item of the array at keys with dots between them.
    pub fn item_of(self, path: &str) -> Self {
        path.split('.').chain(["0"]).fold(self, Self::child)
    }

    pub fn keyword(self, name: &str) -> Option<&'a Json> {
        self.own.get(name)
    }

    pub fn has_type(self, name: &str) -> bool {
        match self.keyword("type") {
            Some(Json::Array(types)) => types.iter().any(|each| each.as_str() == Some(name)),
            one => one.and_then(Json::as_str) == Some(name),
        }
    }

    pub fn is_nullable(self) -> bool {
        let is_listed = match self.keyword("enum") {
            Some(Json::Array(choices)) => choices.contains(&Json::Null),
            _ => self.has_type("null") || self.keyword("type").is_none(),
        };
        self.is_or_null || is_listed
    }

    pub fn properties(self) -> impl Iterator<Item = &'a str> {
        let members = if let Some(Json::Object(members)) = self.keyword("properties") { Some(members) } else { None };
        members.into_iter().flat_map(|members| members.keys()).map(String::as_str)
    }

    pub fn requires(self, key: &str) -> bool {
        matches!(self.keyword("required"), Some(Json::Array(keys)) if keys.iter().any(|each| each.as_str() == Some(key)))
    }

    /// False only if no result that meets the schema has a value at that path.
    pub fn can_hold(self, path: &str) -> bool {
        let mut place = self;
        for key in path.split('.').filter(|key| !key.is_empty()) {
            if !place.admits_key(key) {
                return false;
            }
            place = place.child(key);
        }
        true
    }

    fn admits_key(self, key: &str) -> bool {
        let is_index = key.bytes().all(|byte| byte.is_ascii_digit());
        if self.has_type("array") && is_index {
            return true;
        }
        if self.keyword("type").is_some() && !self.has_type("object") {
            return false;
        }
        let is_closed = ["additionalProperties", "unevaluatedProperties"]
            .iter()
            .any(|keyword| matches!(self.keyword(keyword), Some(Json::Bool(false))));
        !is_closed
            || self.properties().any(|name| name == key)
            || WIDENING.iter().any(|each| self.keyword(each).is_some())
    }
}

fn beside_null(schema: &Json) -> Option<&Json> {
    let Json::Array(branches) = schema.get("anyOf").or(schema.get("oneOf"))? else { return None };
    let is_null = |branch: &Json| branch.get("type").and_then(Json::as_str) == Some("null");
    match branches.as_slice() {
        [other, null] | [null, other] if is_null(null) => Some(other),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_closed_schema_rules_a_path_out() {
        let schema = Json::parse(
            r##"{"additionalProperties": false, "$defs": {"line": {"type": "object", "additionalProperties": false,
                "properties": {"net": {"type": "number"}}}}, "properties": {"free": {"type": "object"},
                "lines": {"anyOf": [{"type": "array", "items": {"$ref": "#/$defs/line"}}, {"type": "null"}]}}}"##,
        );
        let schema = schema.unwrap();
        for path in ["", "free.any.thing", "lines", "lines.0.net"] {
            assert!(SchemaOutline::of(&schema).can_hold(path), "{path}");
        }
        for path in ["line", "lines.net", "lines.0.nett", "lines.0.net.value"] {
            assert!(!SchemaOutline::of(&schema).can_hold(path), "{path}");
        }
        assert!(SchemaOutline::UNKNOWN.can_hold("any"));
    }
}
