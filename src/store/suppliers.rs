//! What approvals have taught about each supplier.

use despacho_invoices::{SupplierHistory, SupplierKeys};
use despacho_workflow::Redacted;

use super::db::{Db, Result, Tx, args};
use super::records::{insert, update};
use super::select::Select;
use super::table::{record, table};
use crate::model::{Id, Supplier, SupplierId, WorkspaceId};

table!(Supplier, "suppliers", [id, workspace_id, name, name_key, tax_id_key, history, created_at, updated_at]);
record!(Supplier, SupplierId);

/// The records of the supplier with these keys. A name without a tax id may match several.
pub async fn matching(db: &Db, workspace: WorkspaceId, keys: &SupplierKeys) -> Result<Vec<Supplier>> {
    let mut found = Select::<Supplier>::live(workspace).matching("name_key", &keys.name).all(db).await?;
    if let Some(tax_id) = &keys.tax_id {
        let renamed = Select::live(workspace).matching("tax_id_key", tax_id).and("name_key <> ?", args![keys.name]);
        found.extend(renamed.all(db).await?);
    }
    found.retain(|supplier| supplier.keys().is_same_supplier(keys));
    found.sort_by_key(|supplier| (supplier.updated_at, supplier.id));
    Ok(found)
}

/// Adds a lesson to the supplier's record, or makes one. The workspace's lock keeps two approvals from making two.
pub async fn teach(
    tx: &Tx,
    workspace: WorkspaceId,
    (name, keys): (Redacted, SupplierKeys),
    lesson: SupplierHistory,
) -> Result<()> {
    tx.lock_name(&format!("suppliers {workspace}")).await?;
    let known = matching(tx, workspace, &keys).await?;
    let Some(mut supplier) = known.into_iter().max_by_key(|supplier| supplier.tax_id_key == keys.tax_id) else {
        let id = SupplierId::new();
        let SupplierKeys { name: name_key, tax_id: tax_id_key } = keys;
        let (created_at, updated_at) = (id.created_at(), id.created_at());
        let new = Supplier {
            id,
            workspace_id: workspace,
            name,
            name_key,
            tax_id_key,
            history: lesson,
            created_at,
            updated_at,
        };
        return insert(tx, &new).await;
    };
    supplier.history.add(lesson);
    let tax_id_key = keys.tax_id.or(supplier.tax_id_key.take());
    update(tx, &Supplier { name, name_key: keys.name, tax_id_key, updated_at: tx.now(), ..supplier }).await
}

pub async fn delete_all(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    tx.execute("DELETE FROM suppliers WHERE workspace_id = $1", args![workspace]).await.map(drop)
}
