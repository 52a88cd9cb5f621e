//! Converts one record's entry in a configuration file to the request body that the API would get.

use despacho_workflow::Json;

use super::kinds::ConfigRecord;
use super::{ApplyError, Variables};
use crate::actions::Actor;
use crate::actions::crud::input::{self, Mode};
use crate::store::Tx;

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
    for &field in T::credential_fields(given) {
        if let Some(reference) = body.at(field).filter(|reference| **reference != Json::Null) {
            let value = resolve_variable(reference, variables).map_err(|why| fault(field, why))?;
            body.set(&field.split('.').collect::<Vec<_>>(), value.into());
        }
    }
    input::input_of(&body, Mode::Declare).map_err(|invalid| ApplyError::of_record::<T>(name, invalid.into()))
}

/// Reads the value of the variable that an `{env: NAME}` reference names.
fn resolve_variable(reference: &Json, variables: &Variables) -> Result<String, String> {
    let name = match reference {
        Json::Object(members) if members.len() == 1 => reference.get("env").and_then(Json::as_str),
        _ => None,
    };
    // Only a name in capitals is accepted, because a shell may have put the secret itself where its name belongs.
    let is_a_name =
        |name: &&str| name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit() || byte == b'_');
    let name = name
        .filter(is_a_name)
        .ok_or("is a credential, so it names a variable and is not written here: {env: NAME_IN_CAPITALS}")?;
    variables
        .get(name)
        .filter(|value| !value.is_empty())
        .cloned()
        .ok_or_else(|| format!("the variable {name} is not set"))
}
