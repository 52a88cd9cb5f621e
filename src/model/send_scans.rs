//! Which attachments an agent's model gets as files.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const ALL: &str = "all";

/// The value of `send_scans`, which is written as `false`, `true` or `"all"`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Value", try_from = "Value")]
pub enum SendScans {
    #[default]
    Off,
    /// Pictures, and PDFs with scanned pages.
    Scans,
    /// Those, and every other PDF.
    All,
}

impl From<SendScans> for Value {
    fn from(choice: SendScans) -> Self {
        if choice == SendScans::All { ALL.into() } else { (choice == SendScans::Scans).into() }
    }
}

impl TryFrom<Value> for SendScans {
    type Error = &'static str;

    fn try_from(written: Value) -> Result<Self, Self::Error> {
        let mut choices = [Self::Off, Self::Scans, Self::All].into_iter();
        choices.find(|&choice| Value::from(choice) == written).ok_or("expected false, true or \"all\"")
    }
}

impl JsonSchema for SendScans {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "SendScans".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": ["boolean", "string"], "enum": [false, true, ALL]})
    }
}
