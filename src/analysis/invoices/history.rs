//! Loads what people have taught about the suppliers of an e-mail: for its checks, and for the model.

use despacho_invoices::{Item, SupplierHistory, SupplierKeys, SupplierMentions, plain};

use super::{CHECKING_COST, sender_of};
use crate::analysis::{Analysis, Documents};
use crate::cpu::run_cpu_bound;
use crate::model::{EmailId, Supplier};
use crate::store::{self, StoreError, suppliers};

/// The model is told of at most this many suppliers for one e-mail.
const MAX_ADVISED: usize = 3;

impl Analysis<'_> {
    /// The e-mail whose own approvals and corrections must not help to read it.
    fn left_out(&self) -> Option<EmailId> {
        self.is_backtest.then_some(self.records.email.id)
    }

    /// One entry for each item, which is `None` if its supplier is new.
    pub(super) async fn histories(&self, items: &[Item]) -> Result<Vec<Option<SupplierHistory>>, StoreError> {
        let (workspace, left_out) = (self.records.email.workspace_id, self.left_out());
        let all_keys: Vec<_> = items.iter().map(|item| SupplierKeys::of(&item.invoice.supplier)).collect();
        let load = move |db| async move {
            let mut histories = Vec::new();
            for keys in all_keys {
                histories.push(match keys {
                    Some(keys) => Supplier::joint_history(&suppliers::matching(&db, workspace, &keys).await?, left_out),
                    None => None,
                });
            }
            Ok(histories)
        };
        self.services.store.read_briefly(load).await
    }

    /// The suppliers with notes or corrections that the e-mail may be from: by a tax id in it, then by a name, and then
    /// by its sender.
    pub(in crate::analysis) async fn advised_suppliers(
        &self,
        documents: &Documents,
    ) -> Result<Vec<Supplier>, StoreError> {
        let email = &self.records.email;
        let (workspace, store) = (email.workspace_id, &self.services.store);
        let candidates = store.read(move |db| async move { suppliers::with_advice(&db, workspace).await }).await?;
        if candidates.is_empty() {
            return Ok(Vec::new());
        }
        let texts = || documents.attachments.iter().map(|file| file.text.as_str()).chain([documents.body.as_str()]);
        let sender = sender_of(email).key().map(|key| format!(" {} ", plain(&key)));
        let mut ranked = run_cpu_bound(texts().map(str::len).sum::<usize>() * CHECKING_COST, || {
            let mentions = SupplierMentions::of(texts().chain(email.subject.as_deref()));
            Vec::from_iter(candidates.into_iter().filter_map(|(id, name, tax_id, words)| {
                let keys = SupplierKeys { name, tax_id };
                let is_sender = sender.as_ref().is_some_and(|sender| words.contains(sender));
                let signs = [mentions.has_tax_id(&keys), mentions.has_name(&keys), is_sender];
                signs.contains(&true).then_some((signs, id))
            }))
        });
        ranked.sort_by(|one, other| other.cmp(one));
        let left_out = self.left_out();
        let load = move |db| async move {
            let mut found = Vec::new();
            for (_, id) in ranked.into_iter().take(MAX_ADVISED) {
                found.extend(store::find::<Supplier>(&db, workspace, id).await?);
            }
            found.iter_mut().for_each(|each| each.corrections.retain(|past| Some(past.email_id) != left_out));
            Ok(found)
        };
        store.read(load).await
    }
}
