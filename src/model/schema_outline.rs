//! What a result schema says about one value in a result, for forms and for warnings.

use std::sync::LazyLock;

use despacho_workflow::Json;

/// A longer chain of `$ref` is treated as a loop.
const MAX_REFERENCES: usize = 8;
/// If a schema has any of these keywords, it may allow a property that its `properties` does not list.
const WIDENING_KEYWORDS: [&str; 5] = ["patternProperties", "anyOf", "oneOf", "allOf", "if"];

static INVOICES: LazyLock<Json> = LazyLock::new(|| despacho_invoices::schema(None));

/// A read-only view of the part of a result schema that describes one value.
/// Where the schema says nothing about the value, the view has no keywords.
#[derive(Clone, Copy)]
pub struct SchemaOutline<'a> {
    root: &'a Json,
    node: &'a Json,
    /// Whether `node` was one of two alternatives, of which the other was null.
    has_null_alternative: bool,
    /// Within the schema of invoices, the agent's own schema, which describes each one's `extra`.
    extra: Option<&'a Json>,
}

impl<'a> SchemaOutline<'a> {
    pub const UNKNOWN: SchemaOutline<'static> =
        SchemaOutline { root: &Json::Null, node: &Json::Null, has_null_alternative: false, extra: None };

    pub(super) fn of(root: &'a Json) -> Self {
        Self { root, node: root, has_null_alternative: false, extra: None }.resolve(root)
    }

    pub(super) fn of_invoices(extra: Option<Self>) -> Self {
        Self { extra: extra.map(|extra| extra.root), ..Self::of(&INVOICES) }
    }

    /// Moves to `node`, following its references and reducing "X or null" to X.
    fn resolve(self, mut node: &'a Json) -> Self {
        let mut has_null_alternative = false;
        for _ in 0..MAX_REFERENCES {
            let pointer = node.get("$ref").and_then(Json::as_str).and_then(|reference| reference.strip_prefix("#/"));
            let target = pointer.and_then(|pointer| pointer.split('/').try_fold(self.root, Json::get));
            match (target, non_null_alternative(node)) {
                (Some(next), _) => node = next,
                (None, Some(next)) => {
                    node = next;
                    has_null_alternative = true;
                }
                (None, None) => break,
            }
        }
        Self { node, has_null_alternative, ..self }
    }

    /// The outline of a property, or of an array's item.
    pub fn child(self, key: &str) -> Self {
        if let Some(extra) = self.extra.filter(|_| key == "extra") {
            return Self::of(extra);
        }
        let property = self.node.get("properties").and_then(|members| members.get(key));
        self.resolve(property.or(self.node.get("items")).unwrap_or(&Json::Null))
    }

    /// The outline of an item of the array at that dotted path.
    pub fn item_of(self, path: &str) -> Self {
        path.split('.').chain(["0"]).fold(self, Self::child)
    }

    /// Whether it describes one invoice of an agent that reads invoices.
    pub fn is_invoice(self) -> bool {
        std::ptr::eq(self.root, &*INVOICES) && self.properties().any(|name| name == "supplier")
    }

    pub fn keyword(self, name: &str) -> Option<&'a Json> {
        self.node.get(name)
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
        self.has_null_alternative || is_listed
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
        let mut outline = self;
        for key in path.split('.').filter(|key| !key.is_empty()) {
            if !outline.admits_key(key) {
                return false;
            }
            outline = outline.child(key);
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
            || WIDENING_KEYWORDS.iter().any(|each| self.keyword(each).is_some())
    }
}

fn non_null_alternative(schema: &Json) -> Option<&Json> {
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
