//! Moves an installation to another database and mail store. At no moment can a server start on both.

use anyhow::{Context, Result};
use tokio_util::sync::CancellationToken;

use super::copy::{self, CopyTotals, MailCopy};
use super::{StorageConfig, open, peek, with_servers_stopped};
use crate::blobs::Blobs;
use crate::model::StartBlocker;
use crate::store::{Location, Store, Tx, installation, transfer};

/// One run of `migrate-store`, which moves an installation to another database and mail store.
pub struct StoreMigration<'a> {
    pub source: &'a StorageConfig,
    pub destination: Location,
    /// The source and destination mail stores. With `None`, the mail stays where it is.
    pub mail: Option<(Blobs, Blobs)>,
    pub skips_missing: bool,
    pub stop: CancellationToken,
}

impl StoreMigration<'_> {
    pub async fn run(self) -> Result<CopyTotals> {
        let location = self.source.location();
        // A move that was killed has left the source blocked, which `open` would refuse. That move can be run again.
        if peek(&location).await?.1 != Some(StartBlocker::Leaving) {
            open(self.source).await?;
        }
        let source = Store::open(&location).await?;
        let destination = copy::open_destination(&self.destination).await?;
        with_servers_stopped(&source, |tx: Tx| async move {
            installation::set_start_blocker(&tx, Some(StartBlocker::Leaving)).await
        })
        .await?;
        let outcome = self
            .stop
            .run_until_cancelled(self.copy_into(&destination))
            .await
            .unwrap_or_else(|| Err(anyhow::anyhow!("interrupted")));
        match outcome {
            Ok(_) => {
                copy::set_start_blocker(&source, Some(StartBlocker::Moved)).await?;
                copy::set_start_blocker(&destination, None).await?;
            }
            Err(_) => copy::set_start_blocker(&source, None).await?,
        }
        outcome.context("nothing was moved, and the source is in use as before")
    }

    async fn copy_into(&self, store: &Store) -> Result<CopyTotals> {
        let live = self.source.location();
        let rows = Store::snapshot(&live).await?;
        let mut copied = CopyTotals { rows: transfer::copy_rows(&rows, store).await?, ..CopyTotals::default() };
        if let Some((source, destination)) = &self.mail {
            copy::assign_mail_store(store, destination).await?;
            let mail = MailCopy { source, destination, live: &live, skips_missing: self.skips_missing };
            mail.run(&rows, &mut copied, |_, _| Ok(())).await?;
        }
        Ok(copied)
    }
}
