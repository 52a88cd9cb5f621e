//! What a person's entry, correction and approval mean for a run that books an invoice.

use despacho_invoices::{Item, LIST, SupplierKeys};
use despacho_workflow::{Json, Redactor};

use crate::actions::{ActionError, Result, ValidationErrors};
use crate::analysis::invoices::{self, CheckedInvoice, InvoiceChecker};
use crate::analysis::readings::Readings;
use crate::model::{AgentRules, Email, InvoicePlan, SchemaOutline, Supplier, WorkflowRun};
use crate::store::{Tx, suppliers};
use crate::vault::Vault;

/// Reads a corrected result as an invoice. Unlike a model's, it must be complete.
pub fn read_correction(result: &Json, rules: &AgentRules, redactor: &Redactor) -> Result<Item> {
    read_complete(result, "result", rules, redactor)
}

/// Refuses a result that was entered by hand, unless each of its invoices is complete.
pub fn check_entered(result: &Json, rules: &AgentRules, redactor: &Redactor) -> Result<()> {
    let Some(Json::Array(items)) = result.get(LIST).filter(|_| rules.reads_invoices()) else { return Ok(()) };
    for (index, item) in items.iter().enumerate() {
        read_complete(item, &format!("result.{LIST}.{index}"), rules, redactor)?;
    }
    Ok(())
}

/// `place` is the invoice's path in the request.
fn read_complete(result: &Json, place: &str, rules: &AgentRules, redactor: &Redactor) -> Result<Item> {
    let item = Item::read(result);
    let mut faults: Vec<(String, &str)> =
        item.mistyped.iter().map(|field| (field.to_string(), "is not of its type")).collect();
    let missing = item.invoice.missing_fields().filter(|field| !item.mistyped.contains(field));
    faults.extend(missing.map(|field| (field.to_string(), "is missing")));
    faults.extend(unknown_path(result, rules.outline_of_run(), "").map(|path| (path, "is no value of an invoice")));
    if !faults.is_empty() {
        let messages: Vec<String> = faults.iter().map(|(path, why)| format!("`{place}.{path}` {why}")).collect();
        let invalid = ValidationErrors::field("result", redactor.record(&messages.join("; ")).to_string());
        return Err(ValidationErrors {
            paths: faults.iter().map(|(path, _)| format!("{place}.{path}")).collect(),
            ..invalid
        }
        .into());
    }
    match rules.result_schema.as_ref().map(|schema| schema.check_extra(&item.extra)) {
        Some(Err(miss)) => Err(ActionError::schema_missed(miss, redactor)),
        _ => Ok(item),
    }
}

/// The first key that reading the result would drop, since a misspelt one would lose the correction.
fn unknown_path(value: &Json, outline: SchemaOutline, path: &str) -> Option<String> {
    match value {
        Json::Object(members) => {
            members.iter().filter(|(key, _)| !(path.is_empty() && *key == "extra")).find_map(|(key, member)| {
                let own = format!("{path}{key}");
                let is_known = outline.properties().any(|known| known == key);
                if is_known { unknown_path(member, outline.child(key), &format!("{own}.")) } else { Some(own) }
            })
        }
        Json::Array(items) => (0..)
            .zip(items)
            .find_map(|(index, item)| unknown_path(item, outline.child("0"), &format!("{path}{index}."))),
        _ => None,
    }
}

/// Checks a corrected invoice as its first reading was checked.
pub async fn check_again(
    tx: &Tx,
    vault: &Vault,
    email: &Email,
    (rules, redactor): (&AgentRules, &Redactor),
    item: Item,
    plan: InvoicePlan,
) -> Result<CheckedInvoice> {
    let readings = Readings::find(tx, vault, email).await?;
    let history = match SupplierKeys::of(&item.invoice.supplier) {
        Some(keys) => Supplier::joint_history(suppliers::matching(tx, email.workspace_id, &keys).await?),
        None => None,
    };
    let mut checker = InvoiceChecker::new(email, readings.as_ref(), rules, redactor);
    let mut checked = checker.check(&Item { sources: plan.sources, ..item }, history.as_ref());
    // Once the documents are purged, nothing can be said of their pages.
    checked.plan.own_pages = checked.plan.own_pages.or(plan.own_pages.filter(|_| readings.is_none()));
    Ok(checked)
}

/// Adds what an approved run shows of its supplier to the history. It reads the redacted result, so no secret is kept.
pub async fn learn(tx: &Tx, vault: &Vault, email: &Email, run: &WorkflowRun) -> Result<()> {
    if vault.open_plan(run)?.invoice.is_none() {
        return Ok(());
    }
    let item = Item::read(&run.result);
    let Some((name, keys)) = item.invoice.supplier.name.as_deref().zip(SupplierKeys::of(&item.invoice.supplier)) else {
        return Ok(());
    };
    let readings = Readings::find(tx, vault, email).await?;
    let lesson = invoices::mail(email, readings.as_ref()).lesson(&item, &invoices::sender_of(email));
    Ok(suppliers::teach(tx, run.workspace_id, (Redactor::default().record(name), keys), lesson).await?)
}
