//! The repeat keys that a result's values give. An invoice gets more from its checks.

use despacho_workflow::Json;

use crate::model::{AgentRules, Email, RepeatKey};

/// The key of the result's `unique_by` values, unless one is missing, and the keys that the result implies.
pub fn of_result(rules: &AgentRules, result: &Json, email: &Email) -> Vec<RepeatKey> {
    let values = rules.unique_by.iter().map(|path| (path.as_str(), normalised_value(result, path)));
    let own = digest(values).filter(|_| !rules.unique_by.is_empty()).map(RepeatKey::new);
    let implied = match own {
        _ if rules.reads_invoices() => under_first_recipes(result),
        Some(_) => RepeatKey::implied_by(result, &email.attachments),
        None => Vec::new(),
    };
    own.into_iter().chain(implied).collect()
}

/// The keys that the first release's recipes would have given an invoice. Of a run whose mail that release purged, such
/// a key is all that is left.
fn under_first_recipes(invoice: &Json) -> Vec<RepeatKey> {
    let value = |path| normalised_value(invoice, path);
    if value("kind").as_deref() != Some("invoice") {
        return Vec::new();
    }
    let first = Some("1".to_owned());
    let by_name = digest([("supplier", value("supplier.name")), ("number", value("number"))]);
    let by_tax_id = digest([("tax_id", value("supplier.tax_id")), ("number", value("number")), ("installment", first)]);
    by_name.into_iter().chain(by_tax_id).map(RepeatKey::implied).collect()
}

/// Digests paths with their values. `None` if a value is missing.
fn digest<'a>(values: impl IntoIterator<Item = (&'a str, Option<String>)>) -> Option<String> {
    let members = values.into_iter().map(|(path, value)| Some((path.to_owned(), value?.into())));
    Some(Json::Object(members.collect::<Option<_>>()?).digest())
}

/// Normalises the value at `path`. The number 77 equals the text "77", because a model may write either.
pub(super) fn normalised_value(result: &Json, path: &str) -> Option<String> {
    let value = result.at(path).filter(|value| !matches!(value, Json::Null))?;
    let text = value.as_str().map_or_else(|| value.canonical(), str::to_owned);
    Some(text.trim().to_lowercase()).filter(|text| !text.is_empty())
}
