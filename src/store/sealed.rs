//! Reseals every sealed value in the database under a new master key. Sealed values are its only columns of bytes.

use std::str::FromStr;

use super::db::{Result, StoreError, Tx, Value, ValueKind};
use super::layout::{self, TableLayout};
use crate::model::Sealed;
use crate::vault::{SealPurpose, Vault};

/// Returns how many values were resealed.
pub async fn reseal_all(tx: &Tx, old: &Vault, new: &Vault) -> Result<u64> {
    let mut count = 0;
    for table in
        layout::tables().await?.iter().filter(|table| table.columns.iter().any(|(_, kind)| *kind == ValueKind::Bytes))
    {
        let mut scan = table.scan();
        while let Some(rows) = scan.next(tx).await? {
            for row in &rows {
                count += reseal_row(tx, table, row, old, new).await?;
            }
        }
    }
    Ok(count)
}

async fn reseal_row(tx: &Tx, table: &TableLayout, row: &[Value], old: &Vault, new: &Vault) -> Result<u64> {
    let mut count = 0;
    for (index, value) in row.iter().enumerate() {
        // An empty value has been wiped, so there is nothing to reseal.
        if let Value::Bytes(bytes) = value
            && !bytes.is_empty()
        {
            let column = &table.columns[index].0;
            let unknown = || StoreError::Defect(format!("{}.{column} is sealed for no known purpose", table.name));
            let purpose = purpose_of(table, column, row).ok_or_else(unknown)?;
            let sealed = old.reseal(purpose, &Sealed(bytes.clone()), new);
            table.set(tx, row, index, sealed.map_err(|error| StoreError::Defect(error.to_string()))?).await?;
            count += 1;
        }
    }
    Ok(count)
}

fn purpose_of<'a>(table: &TableLayout, column: &str, row: &'a [Value]) -> Option<SealPurpose<'a>> {
    fn id<T: FromStr>(text: Option<&str>) -> Option<T> {
        text?.parse().ok()
    }
    let text = |name: &str| match &row[table.columns.iter().position(|(each, _)| each == name)?] {
        Value::Text(text) => Some(text.as_str()),
        _ => None,
    };
    Some(match (table.name.as_str(), column) {
        ("installation", "signing_key") => SealPurpose::SigningKey,
        ("installation", "authority") => SealPurpose::Authority,
        ("idempotency_keys", "request" | "answer") => SealPurpose::Idempotency(text("id")?),
        ("secrets", "value") => SealPurpose::Secret(id(text("workspace_id"))?, text("key")?),
        ("mailboxes", "credential") => SealPurpose::Mailbox(id(text("id"))?),
        ("grants", "tokens") => SealPurpose::Grant(id(text("id"))?),
        ("workflow_runs", "plan") => SealPurpose::RunPlan(id(text("id"))?),
        ("workflow_steps", "output") => SealPurpose::StepOutput(id(text("id"))?),
        ("workflow_calls", "output") => SealPurpose::CallOutput(id(text("id"))?),
        ("readings", "readings") => SealPurpose::Readings(id(text("id"))?),
        ("outgoing_mail", "letter") => SealPurpose::Letter(id(text("id"))?),
        ("pending_flows", "content") => SealPurpose::PendingFlow(text("id")?),
        ("second_factors", "secret") => SealPurpose::SecondFactor(id(text("id"))?),
        ("webhooks", "keys") => SealPurpose::WebhookKeys(id(text("id"))?),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn every_table_has_a_key_and_every_column_of_bytes_a_purpose() {
        for table in layout::tables().await.unwrap() {
            assert!(!table.key.is_empty(), "{}", table.name);
            let row = vec![Value::Text(uuid::Uuid::nil().to_string()); table.columns.len()];
            for (column, _) in table.columns.iter().filter(|(_, kind)| *kind == ValueKind::Bytes) {
                assert!(purpose_of(&table, column, &row).is_some(), "{}.{column}", table.name);
            }
        }
    }
}
