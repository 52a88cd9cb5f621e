//! JSON that keeps numbers as they were written.
//!
//! `serde_json::Value` would turn `1250.50` into `1250.5` and round a 47-digit barcode, and the feature that prevents
//! it changes every other use of serde in the program.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexMap;
use rust_decimal::Decimal;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

const MAX_DEPTH: usize = 64;

/// A JSON value that keeps its numbers as written and its keys in order.
#[derive(Debug, Clone, Default)]
pub enum Json {
    #[default]
    Null,
    Bool(bool),
    Number(Box<RawValue>),
    String(String),
    Array(Vec<Json>),
    Object(IndexMap<String, Json>),
}

/// Why a text could not be parsed as [`Json`].
#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    #[error(transparent)]
    Syntax(#[from] serde_json::Error),
    #[error("the key `{0}` appears twice in one object")]
    DuplicateKey(String),
    #[error("it is nested more than {MAX_DEPTH} levels deep")]
    TooDeep,
}

/// What the parser does when an object has the same key twice.
#[derive(Clone, Copy, PartialEq)]
enum DuplicateKeys {
    Refuse,
    KeepLast,
}

impl Json {
    /// Reads JSON as most programs do: of two equal keys, the last counts.
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        Self::from_raw(serde_json::from_str(text)?, DuplicateKeys::KeepLast, 0)
    }

    pub(crate) fn parse_unambiguous(raw: &RawValue) -> Result<Self, JsonError> {
        Self::from_raw(raw, DuplicateKeys::Refuse, 0)
    }

    fn from_raw(raw: &RawValue, duplicates: DuplicateKeys, depth: usize) -> Result<Self, JsonError> {
        if depth > MAX_DEPTH {
            return Err(JsonError::TooDeep);
        }
        let text = raw.get();
        let child = |raw| Self::from_raw(raw, duplicates, depth + 1);
        Ok(match text.as_bytes().first() {
            Some(b'n') => Self::Null,
            Some(b't' | b'f') => Self::Bool(text == "true"),
            Some(b'"') => Self::String(serde_json::Deserializer::from_str(text).deserialize_bytes(LossyStringVisitor)?),
            Some(b'[') => {
                let items: Vec<&RawValue> = serde_json::from_str(text)?;
                Self::Array(items.into_iter().map(child).collect::<Result<_, _>>()?)
            }
            Some(b'{') => {
                let mut object = IndexMap::new();
                for (key, value) in serde_json::Deserializer::from_str(text).deserialize_map(MembersVisitor)? {
                    if duplicates == DuplicateKeys::Refuse && object.contains_key(&key) {
                        return Err(JsonError::DuplicateKey(key));
                    }
                    object.insert(key, child(value)?);
                }
                Self::Object(object)
            }
            _ => Self::Number(raw.to_owned()),
        })
    }

    /// Converts any serialisable value. The result is null if JSON cannot hold it, as with a map keyed by structs.
    pub fn of(value: &impl Serialize) -> Self {
        serde_json::to_string(value).ok().and_then(|text| Self::parse(&text).ok()).unwrap_or_default()
    }

    /// An object's members. Empty for any other value.
    pub fn into_members(self) -> IndexMap<String, Self> {
        if let Self::Object(members) = self { members } else { IndexMap::new() }
    }

    pub fn empty_object() -> Self {
        Self::Object(IndexMap::new())
    }

    /// An object's member, or an array's item when `key` is a plain number.
    pub fn get(&self, key: &str) -> Option<&Self> {
        match self {
            Self::Object(members) => members.get(key),
            Self::Array(items) => items.get(plain_number(key)?),
            _ => None,
        }
    }

    /// The value at keys with dots between them.
    pub fn at(&self, path: &str) -> Option<&Self> {
        path.split('.').try_fold(self, Self::get)
    }

    /// Puts a value at the path. Any value on the way that cannot hold the next key is replaced by an object.
    pub fn set(&mut self, path: &[impl AsRef<str>], value: Self) {
        let Some((key, rest)) = path.split_first() else { return *self = value };
        match (&mut *self, plain_number(key.as_ref())) {
            (Self::Array(items), Some(index)) if index < items.len() => items[index].set(rest, value),
            (Self::Object(members), _) => members.entry(key.as_ref().to_owned()).or_default().set(rest, value),
            _ => {
                *self = Self::empty_object();
                self.set(path, value);
            }
        }
    }

    /// Takes out the member at keys with dots between them, if there is one.
    pub fn remove(&mut self, path: &str) {
        let Self::Object(members) = self else { return };
        match path.split_once('.') {
            None => drop(members.shift_remove(path)),
            Some((key, rest)) => members.get_mut(key).into_iter().for_each(|member| member.remove(rest)),
        }
    }

    /// `None` unless it is a number of at most 28 digits.
    pub fn as_decimal(&self) -> Option<Decimal> {
        let Self::Number(number) = self else { return None };
        let text = number.get();
        if text.contains(['e', 'E']) { Decimal::from_scientific(text).ok() } else { Decimal::from_str_exact(text).ok() }
    }

    /// A text that is the same for all equal values: keys are sorted, and numbers have one spelling.
    pub fn canonical(&self) -> String {
        match self {
            Self::Array(items) => format!("[{}]", items.iter().map(Self::canonical).collect::<Vec<_>>().join(",")),
            Self::Object(members) => {
                let mut members: Vec<_> = members
                    .iter()
                    .map(|(key, value)| format!("{}:{}", Self::String(key.clone()), value.canonical()))
                    .collect();
                members.sort();
                format!("{{{}}}", members.join(","))
            }
            scalar => scalar.as_decimal().map_or_else(|| scalar.to_string(), |number| number.normalize().to_string()),
        }
    }

    /// The SHA-256 of its canonical text, in hex.
    pub fn digest(&self) -> String {
        hex::encode(Sha256::digest(self.canonical()))
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    /// A string as it is, anything else encoded.
    pub fn to_text(&self) -> Cow<'_, str> {
        self.as_str().map_or_else(|| self.to_string().into(), Cow::from)
    }

    /// How many objects and arrays lie inside one another, this one included.
    pub fn depth(&self) -> usize {
        match self {
            Self::Object(members) => 1 + members.values().map(Self::depth).max().unwrap_or(0),
            Self::Array(items) => 1 + items.iter().map(Self::depth).max().unwrap_or(0),
            _ => 0,
        }
    }

    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool(_) => "a boolean",
            Self::Number(_) => "a number",
            Self::String(_) => "a string",
            Self::Array(_) => "an array",
            Self::Object(_) => "an object",
        }
    }
}

/// Parses digits only, because Rust's own parser would also accept `+1`.
pub(crate) fn plain_number(text: &str) -> Option<usize> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

/// A serde visitor that reads a string even if its writer cut an emoji in half.
/// The broken half is replaced, and is not an error.
struct LossyStringVisitor;

impl Visitor<'_> for LossyStringVisitor {
    type Value = String;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }
}

/// A serde visitor that reads an object's members in written order, repeated keys included.
struct MembersVisitor;

impl<'de> Visitor<'de> for MembersVisitor {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

impl fmt::Display for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl From<u64> for Json {
    fn from(number: u64) -> Self {
        Self::Number(serde_json::value::to_raw_value(&number).expect("a number is JSON"))
    }
}

impl From<Decimal> for Json {
    fn from(number: Decimal) -> Self {
        Self::Number(RawValue::from_string(number.to_string()).expect("a decimal is JSON"))
    }
}

impl From<String> for Json {
    fn from(text: String) -> Self {
        Self::String(text)
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(value) => value.serialize(serializer),
            Self::Number(value) => value.serialize(serializer),
            Self::String(value) => value.serialize(serializer),
            Self::Array(value) => value.serialize(serializer),
            Self::Object(value) => value.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = Box::<RawValue>::deserialize(deserializer)?;
        Self::from_raw(&raw, DuplicateKeys::KeepLast, 0).map_err(de::Error::custom)
    }
}

impl JsonSchema for Json {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Json".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({})
    }
}
