//! Converts one record's entry in a configuration file to the request body that the API would get.

use despacho_workflow::Json;
use serde::{Deserialize, Serialize};

use super::kinds::ConfigRecord;
use super::{ApplyError, Variables};
use crate::actions::Actor;
use crate::actions::crud::input::{self, Mode};
use crate::pipeline::deliver::signature;
use crate::store::Tx;

const NOT_A_REFERENCE: &str =
    "is a credential, so it names a variable and is not written here: {env: NAME_IN_CAPITALS}";

/// The fields that a file may give, in the API's order.
pub fn field_names<T: ConfigRecord>() -> Vec<String> {
    let schema = input::schema::<T::Input>(Mode::Declare);
    let names = schema["properties"].as_object().into_iter().flat_map(|properties| properties.keys());
    let name_in_file = |name: &String| match name.strip_suffix("_id") {
        Some(stem) if T::LINK.is_some() => stem.to_owned(),
        _ => name.clone(),
    };
    names.filter(|name| ![T::KEY, "skills_repo"].contains(&name.as_str())).map(name_in_file).collect()
}

/// Parses the entry called `name`, after filling in defaults, the linked record's id and the credentials.
pub async fn input<T: ConfigRecord>(
    tx: &Tx,
    actor: &Actor,
    name: &str,
    entry: &Json,
    variables: &Variables,
    is_stored: bool,
) -> Result<T::Input, ApplyError> {
    let fault = |field: &str, why: String| ApplyError::at([T::SECTION, name, field], why);
    let Json::Object(given) = entry else { return Err(fault("", "must be a mapping of fields".to_owned())) };
    let known = field_names::<T>();
    if let Some(unknown) = given.keys().find(|field| !known.contains(field)) {
        return Err(fault(unknown, format!("is not a field here, where there are {}", known.join(", "))));
    }

    let mut body = Json::of(&T::defaults(actor, given)).into_members();
    body.extend(given.clone());
    body.insert(T::KEY.to_owned(), name.to_owned().into());
    body.entry("label".to_owned()).or_insert(name.to_owned().into());
    if let Some(link) = T::LINK
        && let Some(key) = body.swap_remove(<&str>::from(link)).filter(|key| *key != Json::Null)
    {
        let field = <&str>::from(link);
        let found = link.find(tx, actor, &key.to_text()).await?;
        let (id, _) = found.ok_or_else(|| fault(field, format!("there is no {field} named {key}")))?;
        body.insert(format!("{field}_id"), id.into());
    }
    let mut body = Json::Object(body);
    let mut mode = Mode::Declare;
    for &field in T::credential_fields(given) {
        let Some(written) = body.at(field).filter(|written| **written != Json::Null) else { continue };
        let reference = Reference::parse(written).ok_or_else(|| fault(field, NOT_A_REFERENCE.to_owned()))?;
        if reference.only_if_new && is_stored {
            body.remove(field);
            mode = Mode::Redeclare;
        } else if let Some(value) = reference.read(field, variables) {
            body.set(&field.split('.').collect::<Vec<_>>(), value.into());
        } else if reference.optional {
            body.remove(field);
        } else {
            return Err(fault(field, format!("the variable {} is not set", reference.env)));
        }
    }
    input::input_of(&body, mode).map_err(|invalid| ApplyError::of_record::<T>(name, invalid.into()))
}

/// What a file has in the place of a credential.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reference {
    /// The name of the variable that holds it.
    pub env: String,
    /// Whether a stored record keeps its credential, so that the variable is not read.
    #[serde(default)]
    pub only_if_new: bool,
    /// Whether the field counts as not written while the variable is not set.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub optional: bool,
}

impl Reference {
    /// Only a name in capitals is accepted, because a shell may have put the secret itself where its name belongs.
    fn parse(written: &Json) -> Option<Self> {
        let reference: Self =
            serde_json::from_str(&written.to_string()).ok().filter(|_| written.get("env").is_some())?;
        let is_a_name =
            reference.env.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'_');
        is_a_name.then_some(reference)
    }

    fn read(&self, field: &str, variables: &Variables) -> Option<String> {
        match (variables, field) {
            (Variables::Given(values), _) => values.get(&self.env).filter(|value| !value.is_empty()).cloned(),
            (Variables::MadeUp, "url") => Some("https://example.com/made-up".to_owned()),
            (Variables::MadeUp, _) => Some(signature::new_secret()),
        }
    }
}
