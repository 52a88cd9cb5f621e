//! Loads what approvals have taught about the suppliers of an e-mail's invoices.

use despacho_invoices::{Item, SupplierHistory, SupplierKeys};

use crate::model::{Email, Supplier};
use crate::services::Services;
use crate::store::{StoreError, suppliers};

/// One entry for each item, which is `None` if its supplier is new.
pub async fn of_suppliers(
    services: &Services,
    email: &Email,
    items: &[Item],
) -> Result<Vec<Option<SupplierHistory>>, StoreError> {
    let workspace = email.workspace_id;
    let all_keys: Vec<_> = items.iter().map(|item| SupplierKeys::of(&item.invoice.supplier)).collect();
    let load = move |db| async move {
        let mut histories = Vec::new();
        for keys in all_keys {
            histories.push(match keys {
                Some(keys) => Supplier::joint_history(suppliers::matching(&db, workspace, &keys).await?),
                None => None,
            });
        }
        Ok(histories)
    };
    services.store.read(load).await
}
