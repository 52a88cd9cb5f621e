//! From what a file says of one record to the body that the API would get.

use despacho_workflow::Json;

use super::kinds::Declared;
use super::{ApplyError, Variables};
use crate::actions::Actor;
use crate::actions::crud::input::{self, Mode};
use crate::store::Tx;

/// The fields that a file may give, in the API's order.
pub fn field_names<T: Declared>() -> Vec<String> {
    let schema = input::schema::<T::Input>(Mode::Declare);
    let names = schema["properties"].as_object().into_iter().flat_map(|properties| properties.keys());
    let in_a_file = |name: &String| name.strip_suffix("_id").filter(|_| T::LINK.is_some()).unwrap_or(name).to_owned();
    names.filter(|name| ![T::KEY, "skills_repo"].contains(&name.as_str())).map(in_a_file).collect()
}

pub async fn input<T: Declared>(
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
        let (field, found) = (<&str>::from(link), link.find(tx, actor, &key.to_text()).await?);
        let (id, _) = found.ok_or_else(|| fault(field, format!("there is no {field} named {key}")))?;
        body.insert(format!("{field}_id"), id.into());
    }
    let mut body = Json::Object(body);
    for &field in T::credential_fields(given) {
        if let Some(reference) = body.at(field).filter(|reference| **reference != Json::Null) {
            let value = value_of(reference, variables).map_err(|why| fault(field, why))?;
            body.set(&field.split('.').collect::<Vec<_>>(), value.into());
        }
    }
    input::input_of(&body, Mode::Declare).map_err(|invalid| ApplyError::of_record::<T>(name, invalid.into()))
}

fn value_of(reference: &Json, variables: &Variables) -> Result<String, String> {
    let name = match reference {
        Json::Object(members) if members.len() == 1 => reference.get("env").and_then(Json::as_str),
        _ => None,
    };
    // A shell may have put the value itself where its name belongs.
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
