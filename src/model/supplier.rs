//! Suppliers, as people have vouched for them by approving their invoices.

use despacho_invoices::{SupplierHistory, SupplierKeys};
use despacho_workflow::Redacted;

use super::{SupplierId, Timestamp, WorkspaceId};

/// A supplier of which a person has approved an invoice.
#[derive(Debug, Clone)]
pub struct Supplier {
    pub id: SupplierId,
    pub workspace_id: WorkspaceId,
    /// As on the invoice that was approved last.
    pub name: Redacted,
    pub name_key: String,
    pub tax_id_key: Option<String>,
    pub history: SupplierHistory,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

impl Supplier {
    pub fn keys(&self) -> SupplierKeys {
        SupplierKeys { name: self.name_key.clone(), tax_id: self.tax_id_key.clone() }
    }

    /// What the records of one supplier say together. `None` if there are none.
    pub fn joint_history(records: Vec<Self>) -> Option<SupplierHistory> {
        records.into_iter().map(|record| record.history).reduce(|mut all, next| {
            all.add(next);
            all
        })
    }
}
