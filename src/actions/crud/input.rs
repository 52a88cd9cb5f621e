//! Reads a request body against the JSON Schema of its type, so that each rule is written once: on the field.

use std::borrow::Cow;

use despacho_workflow::Json;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::misspelling;
use crate::actions::{Issue, Refusal, ValidationErrors};
use crate::model::{JsonObject, ValueFault};

pub const SLUG_PATTERN: &str = "^[a-z0-9]+(?:-[a-z0-9]+)*$";
/// The largest whole number that every JSON reader keeps exactly.
pub const MAX_INTEGER: u64 = (1 << 53) - 1;
const MAX_METADATA_BYTES: usize = 64 << 10;
const MAX_METADATA_DEPTH: usize = 16;
const MAX_REPORTED_FAULTS: usize = 50;

/// The operation that a request body is for, which decides the fields that it takes and requires.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Mode {
    Create,
    Upsert,
    Update,
    /// An entry in a configuration file, which serves for both a new record and a changed one.
    Declare,
    /// Such an entry for a stored record, whose credentials stay as they are.
    Redeclare,
}

/// A request body that is checked against its own JSON Schema.
/// One struct serves all of a record's bodies. A field that a mode does not take is ignored, like an unknown one.
pub trait Input: DeserializeOwned + JsonSchema + Send + 'static {
    /// The type of the call's response. A client may send its fields back, and they are never taken for misspellings.
    type Answer: JsonSchema;
    /// The fields that must be given for a new record.
    const REQUIRED: &[&str] = &[];
    const NOT_ON_UPDATE: &[&str] = &[];
    const ONLY_ON_UPDATE: &[&str] = &[];
}

/// A request field that may be left out.
/// Null is a value like any other, and allowed only if `T` is an `Option`.
#[derive(Debug, Clone)]
pub struct OptionalField<T>(pub Option<T>);

impl<T> OptionalField<T> {
    pub fn apply_to(self, field: &mut T) {
        if let Some(value) = self.0 {
            *field = value;
        }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> OptionalField<U> {
        OptionalField(self.0.map(convert))
    }

    pub fn required(&self, name: &str) -> Result<&T, ValidationErrors> {
        self.0.as_ref().ok_or_else(|| ValidationErrors::field(name, ValueFault::Required))
    }
}

impl<T> Default for OptionalField<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OptionalField<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(|value| Self(Some(value)))
    }
}

impl<T: JsonSchema> JsonSchema for OptionalField<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

/// An e-mail address. One that is written with a name, as `Accounts <ap@example.com>`, loses the name.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(inline, !try_from, example = &"ap@example.com")]
pub struct Address(#[schemars(email, length(max = 254))] pub String);

impl TryFrom<String> for Address {
    type Error = ValueFault;

    fn try_from(text: String) -> Result<Self, ValueFault> {
        despacho_mail::bare_address(&text).map(|address| Self(address.to_owned())).ok_or(ValueFault::NotAnAddress)
    }
}

/// The name of a secret, in capitals, digits and underscores.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[schemars(inline, example = &"ERP_TOKEN")]
pub struct SecretKey(#[schemars(pattern("^[A-Z][A-Z0-9_]{0,62}$"))] pub String);

/// The body's JSON Schema in that mode, with every subschema inlined.
pub fn schema<T: Input>(mode: Mode) -> Value {
    in_mode::<T>(schema_in_any_mode::<T>(), mode)
}

fn schema_in_any_mode<T: Input>() -> Value {
    let settings = SchemaSettings::draft2020_12()
        .with(|settings| (settings.inline_subschemas, settings.meta_schema) = (true, None));
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

fn is_response_field<T: Input>(field: &str) -> bool {
    let answer = SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<T::Answer>();
    answer.as_value()["properties"].get(field).is_some()
}

fn in_mode<T: Input>(mut schema: Value, mode: Mode) -> Value {
    let left_out: [&[&str]; 2] = match mode {
        Mode::Create => [T::ONLY_ON_UPDATE, &["id", "custom_metadata_mode"]],
        Mode::Upsert => [T::ONLY_ON_UPDATE, &["custom_metadata_mode"]],
        Mode::Declare | Mode::Redeclare => [&[], &["id", "custom_metadata_mode"]],
        Mode::Update => [T::NOT_ON_UPDATE, &["id", "external_id"]],
    };
    if let Some(properties) = schema.get_mut("properties").and_then(Value::as_object_mut) {
        properties.retain(|name, _| !left_out.concat().contains(&name.as_str()));
    }
    if !matches!(mode, Mode::Update | Mode::Redeclare) && !T::REQUIRED.is_empty() {
        schema["required"] = json!(T::REQUIRED);
    }
    schema
}

/// Like [`parse`], for a value that prints as JSON.
pub fn input_of<T: Input>(json: &impl std::fmt::Display, mode: Mode) -> Result<T, ValidationErrors> {
    parse(json.to_string().as_bytes(), mode)
}

pub fn parse<T: Input>(body: &[u8], mode: Mode) -> Result<T, ValidationErrors> {
    let not_json =
        |error: serde_json::Error| ValidationErrors::unreadable("", format!("the body is not valid JSON: {error}"));
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    let all_fields = schema_in_any_mode::<T>();
    let given: Value = serde_json::from_slice(body).map_err(not_json)?;
    misspelling::check(&all_fields, &given, &is_response_field::<T>)?;
    let schema = in_mode::<T>(all_fields, mode);
    check(&schema, &given)?;

    let mut fields: JsonObject = serde_json::from_slice(body).map_err(not_json)?;
    fields.retain(|name, _| schema["properties"].get(name).is_some());
    // To JSON Schema `5.0` is a whole number, and to serde it is not.
    for (name, value) in &mut fields {
        if schema["properties"][name]["type"].to_string().contains("integer")
            && let Ok(number) = value.to_string().parse::<f64>()
        {
            *value = serde_json::from_str(&number.to_string()).map_err(not_json)?;
        }
    }
    let known = Json::Object(fields).to_string();
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&known)).map_err(|error| {
        let path = error.path().to_string().replace('[', ".").replace(']', "");
        let message = error.inner().to_string();
        let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        let example = example_at(&schema, &path);
        ValidationErrors { issues: vec![Issue { path, refusal: Refusal::unreadable(message), example }] }
    })
}

/// Validates the body against the schema. No error message repeats a value, because it could be a secret.
fn check(schema: &Value, body: &Value) -> Result<(), ValidationErrors> {
    let validator = jsonschema::draft202012::options().should_validate_formats(true).build(schema);
    let validator = validator.expect("the schema comes from our own types");
    let issues = validator.iter_errors(body).take(MAX_REPORTED_FAULTS).map(|error| {
        let (path, fault) = ValueFault::of(&error);
        Issue { example: example_at(schema, &path), path, refusal: fault.into() }
    });
    ValidationErrors { issues: issues.collect() }.into_result()
}

/// The schema's example for the value at that path.
fn example_at(schema: &Value, path: &str) -> Option<String> {
    let own = if path.is_empty() {
        schema["examples"][0].as_str().map(str::to_owned)
    } else {
        let (key, rest) = path.split_once('.').unwrap_or((path, ""));
        schema["properties"].get(key).or(schema.get("items")).and_then(|inner| example_at(inner, rest))
    };
    let mut alternatives = ["anyOf", "oneOf"].into_iter().filter_map(|keyword| schema[keyword].as_array()).flatten();
    own.or_else(|| alternatives.find_map(|alternative| example_at(alternative, path)))
}

/// Whether the given `custom_metadata` replaces the stored object or is merged into it.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum MetadataMode {
    Replace,
    Merge,
}

pub fn apply_metadata(
    current: &mut Option<JsonObject>,
    given: OptionalField<Option<JsonObject>>,
    mode: OptionalField<MetadataMode>,
) -> Result<(), ValidationErrors> {
    match (current.as_mut(), given.0) {
        (_, None) => return Ok(()),
        (Some(current), Some(Some(given))) if mode.0 == Some(MetadataMode::Merge) => merge(current, given),
        (_, Some(given)) => *current = given,
    }
    let whole = Json::Object(current.clone().unwrap_or_default());
    let refuse = |why| Err(ValidationErrors::field("custom_metadata", why));
    if whole.to_string().len() > MAX_METADATA_BYTES {
        refuse(Refusal::TooManyKilobytes(MAX_METADATA_BYTES >> 10))
    } else if whole.depth() > MAX_METADATA_DEPTH {
        refuse(Refusal::TooDeep(MAX_METADATA_DEPTH))
    } else {
        Ok(())
    }
}

fn merge(current: &mut JsonObject, given: JsonObject) {
    for (key, value) in given {
        match (current.get_mut(&key), value) {
            (Some(Json::Object(inner)), Json::Object(value)) => merge(inner, value),
            (_, value) => drop(current.insert(key, value)),
        }
    }
}
