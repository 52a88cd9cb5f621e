//! JSON as it is kept in columns and sealed values.
//!
//! Reading is strict. A field that this release does not know may be a rule that forbids a booking, so it is an error
//! and is never skipped.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The member that holds a [`Versioned`] object's version. Storage format 1 wrote none, which means 1.
pub const VERSION_FIELD: &str = "$version";

/// A JSON object that is stored with a version number, because it decides what is sent.
///
/// Raise the version when a field is added or changes its meaning, and keep reading the earlier ones: SQL cannot
/// migrate a sealed value.
pub trait Versioned: Serialize + DeserializeOwned {
    const VERSION: u32;
}

/// The reason why a stored value cannot be decoded.
/// No message quotes the value, which may be a secret.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("it is in version {found}, written by a newer Despacho; this one reads up to {known}")]
    NewerVersion { found: u32, known: u32 },
    #[error("it has the field `{0}`, which this release of Despacho does not know")]
    UnknownField(String),
    #[error("it is damaged, or of a kind that this release of Despacho does not know")]
    Malformed,
}

pub fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values have only string keys")
}

pub fn encode_versioned<T: Versioned>(value: &T) -> String {
    #[derive(Serialize)]
    struct WithVersion<'a, T> {
        #[serde(rename = "$version")]
        version: u32,
        #[serde(flatten)]
        value: &'a T,
    }
    encode(&WithVersion { version: T::VERSION, value })
}

pub fn decode<T: DeserializeOwned>(json: &[u8]) -> Result<T, DecodeError> {
    decode_allowing(json, None)
}

pub fn decode_versioned<T: Versioned>(json: &[u8]) -> Result<T, DecodeError> {
    #[derive(Deserialize)]
    struct OnlyVersion {
        #[serde(rename = "$version")]
        version: Option<u32>,
    }
    let OnlyVersion { version } = serde_json::from_slice(json).map_err(|_| DecodeError::Malformed)?;
    match version {
        Some(found) if found > T::VERSION => Err(DecodeError::NewerVersion { found, known: T::VERSION }),
        _ => decode_allowing(json, Some(VERSION_FIELD)),
    }
}

fn decode_allowing<T: DeserializeOwned>(json: &[u8], allowed_field: Option<&str>) -> Result<T, DecodeError> {
    let mut deserializer = serde_json::Deserializer::from_slice(json);
    let mut unknown_field = None;
    let value = serde_ignored::deserialize(&mut deserializer, |path| {
        let path = path.to_string();
        if allowed_field != Some(&path) {
            unknown_field.get_or_insert(path);
        }
    });
    let value = value.and_then(|value| deserializer.end().map(|()| value)).map_err(|_| DecodeError::Malformed)?;
    match unknown_field {
        Some(field) => Err(DecodeError::UnknownField(field)),
        None => Ok(value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Approval, RunPlan};

    const PLAN: &str = r#""definition":[],"result":{"$version":9,"total":1250.50},"idempotency_seed":"ab"}"#;

    #[test]
    fn a_value_without_a_version_is_of_the_first_and_is_written_back_with_it() {
        let plan: RunPlan = decode_versioned(format!("{{{PLAN}").as_bytes()).unwrap();
        assert_eq!(encode_versioned(&plan), format!(r#"{{"$version":2,{PLAN}"#));
    }

    #[test]
    fn a_newer_version_and_an_unknown_field_at_any_depth_are_refused() {
        let refusal = |start: &str| decode_versioned::<RunPlan>(format!("{start}{PLAN}").as_bytes()).err();
        assert_eq!(refusal(r#"{"$version":1,"#), None);
        assert_eq!(refusal(r#"{"$version":3,"#), Some(DecodeError::NewerVersion { found: 3, known: 2 }));
        assert_eq!(refusal(r#"{"quorum":2,"#), Some(DecodeError::UnknownField("quorum".to_owned())));
        assert_eq!(refusal(r#"{"$version":"1","#), Some(DecodeError::Malformed));

        let approval = br#"{"reasons":[{"kind":"always","weight":2}],"corrections":[]}"#;
        let refusal = decode_versioned::<Approval>(approval).err();
        assert_eq!(refusal, Some(DecodeError::UnknownField("reasons.0.weight".to_owned())));
    }
}
