//! `despacho import`: stores saved mail and documents in an inbox, where a running server's workers pick it up.

use std::collections::HashSet;
use std::fmt::{self, Display};
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use despacho_mail::{Filter, Message};

use super::output::{print, printable};
use super::server_options::ServerOptions;
use super::storage::StorageOptions;
use crate::installation::mail_store::MailStoreAccess;
use crate::installation::upgrade;
use crate::intake::files::{self, Messages};
use crate::model::{ActiveStatus, Inbox};
use crate::pipeline::ingest::envelope::{Envelope, Origin};
use crate::pipeline::ingest::file::{FileLabel, to_message};
use crate::pipeline::ingest::spool::SpoolError;
use crate::pipeline::ingest::{IngestResult, ingest};
use crate::raw_mail::memory::LoadedMessage;
use crate::services::Services;
use crate::store::{Db, StoreError, emails, inboxes};

/// The arguments of `despacho import`.
#[derive(clap::Args)]
pub struct Options {
    /// The inbox's name, address or id
    #[arg(long)]
    inbox: String,
    /// Count the messages, and store nothing
    #[arg(long)]
    dry_run: bool,
    /// Make every workflow run of this mail wait for approval
    #[arg(long)]
    ask: bool,
    /// .eml, .msg and mbox files, documents such as PDFs, Maildirs, or folders of any of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    server: ServerOptions,
    #[command(flatten)]
    storage: StorageOptions,
}

/// The state of an import in progress: its target inbox and its counts so far.
struct Import {
    services: Arc<Services>,
    inbox: Inbox,
    needs_approval: bool,
    /// In a dry run, the fingerprints of what would have been stored.
    dry_run_fingerprints: Option<HashSet<String>>,
    counts: ImportCounts,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    for path in &options.paths {
        path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
    }
    let storage_config = options.storage.storage_config()?;
    storage_config.require_installed().await?;
    if options.dry_run {
        upgrade::refuse_dry_run_if_needed(&storage_config.location()).await?;
    }
    let services = options.server.open(&options.storage, MailStoreAccess::Stores).await?;
    let key = options.inbox;
    let mut found = services.store.read(move |db| async move { inboxes::named(&db, &key).await }).await?;
    ensure!(found.len() <= 1, "several workspaces have an inbox of that name: give its address");
    let inbox = found.pop().context("--inbox names no inbox")?;
    ensure!(inbox.status == ActiveStatus::Active, "that inbox is inactive");
    ensure!(
        services.checks_senders() || !inbox.filters.iter().any(Filter::reads_sender_checks),
        "that inbox filters by SPF, DKIM or DMARC, which are not being checked: give --verify-senders"
    );
    let mut import = Import {
        services,
        inbox,
        needs_approval: options.ask,
        dry_run_fingerprints: options.dry_run.then(HashSet::new),
        counts: ImportCounts::default(),
    };
    for found in options.paths.iter().flat_map(|path| files::walk(path)) {
        match found {
            Ok(path) => import.file(&path).await.with_context(|| format!("stopped after {}", import.counts))?,
            Err(error) => import.counts.refuse(error),
        }
    }
    import.counts.write_status("");
    print(format_args!("{}{}", import.counts, if options.dry_run { " (dry run: nothing was stored)" } else { "" }))?;
    ensure!(import.counts.refused == 0, "some messages were refused");
    Ok(())
}

impl Import {
    async fn file(&mut self, path: &Path) -> anyhow::Result<()> {
        let mut messages = match Messages::open(path).await {
            Ok(messages) => messages,
            Err(error) => {
                self.counts.refuse(format_args!("{}: {error}", path.display()));
                return Ok(());
            }
        };
        for number in 1.. {
            let refusal =
                match messages.next(&self.services).await.with_context(|| format!("cannot read {}", path.display()))? {
                    None => break,
                    Some(Err(error @ SpoolError::Disk(_))) => return Err(error.into()),
                    Some(Err(too_large)) => too_large.to_string(),
                    Some(Ok(file)) => match to_message(file, &FileLabel::of_path(path), Some(&self.inbox)) {
                        Err(refusal) => refusal.to_string(),
                        Ok(raw) => {
                            let is_new = self.store(raw).await?;
                            self.counts.count(is_new);
                            continue;
                        }
                    },
                };
            let position = if messages.is_mbox() { format!(", message {number}") } else { String::new() };
            self.counts.refuse(format_args!("{}{position}: {refusal}", path.display()));
        }
        Ok(())
    }

    /// Stores the message, unless this is a dry run, and returns whether it is new.
    async fn store(&mut self, raw: LoadedMessage) -> anyhow::Result<bool> {
        let inbox = self.inbox.clone();
        let origin = Origin::Import { needs_approval: self.needs_approval };
        let fingerprint = Message::parse(&raw).fingerprint();
        let key = origin.delivery_key(&raw);
        let seen_in_dry_run = self.dry_run_fingerprints.as_mut().map(|seen| !seen.insert(fingerprint.clone()));
        // The store is checked before `ingest`, so that importing an archive again does not raise an event per message.
        let is_stored = move |db: Db| async move {
            let copy = emails::with_fingerprint(&db, inbox.workspace_id, inbox.id, &fingerprint).await?;
            Ok::<_, StoreError>((
                emails::delivered_as(&db, inbox.workspace_id, inbox.id, key.as_deref()).await?.is_some(),
                copy.is_some(),
            ))
        };
        Ok(match (self.services.store.read(is_stored).await?, seen_in_dry_run) {
            ((true, _), _) => false,
            ((_, has_copy), Some(seen_in_dry_run)) => !has_copy && !seen_in_dry_run,
            (_, None) => {
                let receipts = ingest(&self.services, raw, Envelope::to(self.inbox.clone(), origin)).await?;
                matches!(receipts[..], [IngestResult::Stored(_)])
            }
        })
    }
}

/// The numbers of new, duplicate and refused messages, which are also shown as progress.
#[derive(Default)]
struct ImportCounts {
    new: u64,
    duplicate: u64,
    refused: u64,
    shown_at: Option<Instant>,
}

impl ImportCounts {
    fn count(&mut self, is_new: bool) {
        *(if is_new { &mut self.new } else { &mut self.duplicate }) += 1;
        let (pause, end) = if std::io::stderr().is_terminal() { (100, "") } else { (2000, "\n") };
        if self.shown_at.is_none_or(|time| time.elapsed() > Duration::from_millis(pause)) {
            self.shown_at = Some(Instant::now());
            self.write_status(&format!("importing: {} read{end}", self.new + self.duplicate + self.refused));
        }
    }

    fn refuse(&mut self, why: impl Display) {
        self.refused += 1;
        self.write_status(&format!("refused {}\n", printable(&why.to_string())));
    }

    /// Writes to standard error. On a terminal, the text replaces the progress line.
    fn write_status(&self, text: &str) {
        let erase = if std::io::stderr().is_terminal() { "\r\x1b[K" } else { "" };
        let _ = write!(std::io::stderr(), "{erase}{text}");
    }
}

impl Display for ImportCounts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} new, {} duplicate, {} refused", self.new, self.duplicate, self.refused)
    }
}
