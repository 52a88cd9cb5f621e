//! Brings the data of an earlier release to this release's storage format, and shows how far that has come.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::retry_while_servers_run;
use crate::store::schema::{self, Progress};
use crate::store::{Db, Location, Store, StoreError, Tx, nodes};

/// Every command logs this module's lines, since an upgrade cannot be undone and may take minutes.
pub const LOG_TARGET: &str = module_path!();

const LOG_EVERY: Duration = Duration::from_secs(5);

/// Whether the database holds an installation in an earlier storage format.
pub async fn is_needed(location: &Location) -> Result<bool> {
    let format = Store::peek(location, |db: Db| async move { schema::check(&db).await }).await?;
    Ok(format.is_some_and(|format| (1..schema::FORMAT).contains(&format)))
}

/// A dry run promises to change nothing, and opening the data of an earlier release would upgrade it for good.
pub async fn refuse_dry_run_if_needed(location: &Location) -> Result<()> {
    ensure!(
        !is_needed(location).await?,
        "an earlier release wrote this data, and a dry run does not upgrade it. Take a backup with that release, and \
        then start `despacho serve`"
    );
    Ok(())
}

/// The migration is one transaction, so an upgrade that is interrupted has changed no data.
pub(super) async fn run_if_needed(location: &Location) -> Result<()> {
    if !is_needed(location).await? {
        return Ok(());
    }
    tracing::info!("an earlier release wrote this data; it will be upgraded once no server is running on it");
    let store = Store::open_for_migration(location).await?;
    // A frozen server counts as stopped. If it woke during the migration, its write would wait and then go through, and
    // it could send a step without the new format's record of that. So a new generation is committed first.
    unless_upgraded(&store, |tx| async move { schema::begin_generation(&tx).await }).await?;
    unless_upgraded(&store, migrate).await
}

/// Runs a transaction while no server is running, unless another process has done the upgrade meanwhile.
async fn unless_upgraded<Fut>(store: &Store, work: impl FnOnce(Tx) -> Fut + Clone + Send + 'static) -> Result<()>
where
    Fut: Future<Output = Result<(), StoreError>> + Send + 'static,
{
    let attempt = move |tx: Tx| async move {
        schema::wait_for_turn(&tx).await?;
        if schema::check(&tx).await? == schema::FORMAT {
            return Ok(Some(()));
        }
        nodes::lock(&tx).await?;
        if nodes::running(&tx, tx.now()).await?.is_empty() { work(tx).await.map(Some) } else { Ok(None) }
    };
    let remedy = "stop every node, and take a backup with that release, since an upgrade cannot be undone";
    retry_while_servers_run(store, attempt, remedy).await.context("cannot upgrade the data of an earlier release")
}

async fn migrate(tx: Tx) -> Result<(), StoreError> {
    let from = schema::format(&tx).await?;
    tracing::info!(from, to = schema::FORMAT, "upgrading the storage format");
    let (display, started) = (ProgressDisplay::start(), Instant::now());
    schema::migrate_with_progress(&tx, &|progress| display.show(progress)).await?;
    tx.after_commit(move || {
        drop(display);
        tracing::info!(seconds = started.elapsed().as_secs(), "the storage format is upgraded");
    });
    Ok(())
}

/// A bar on a terminal, and otherwise a line in the log every few seconds.
struct ProgressDisplay {
    bar: ProgressBar,
    logged_at: Mutex<Instant>,
}

impl ProgressDisplay {
    fn start() -> Self {
        let style = ProgressStyle::with_template("{msg:24} [{wide_bar}] {percent:>3}% {elapsed}");
        let style = style.expect("the template is valid").progress_chars("=> ");
        let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        // One statement can take many seconds, in which the elapsed time goes on.
        bar.enable_steady_tick(Duration::from_millis(200));
        Self { bar, logged_at: Mutex::new(Instant::now()) }
    }

    fn show(&self, Progress { part, done, total }: Progress) {
        self.bar.set_message(part);
        self.bar.set_length(total as u64);
        self.bar.set_position(done as u64);
        if self.bar.is_hidden()
            && let Ok(mut logged_at) = self.logged_at.lock()
            && logged_at.elapsed() >= LOG_EVERY
        {
            *logged_at = Instant::now();
            tracing::info!("upgrading: {part}, {}%", done * 100 / total);
        }
    }
}
