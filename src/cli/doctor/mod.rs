//! `despacho doctor`: checks an installation and suggests fixes, without changing any record.

mod agents;
mod listeners;
mod ocr;
mod storage;

use std::fmt::Display;
use std::os::unix::fs::PermissionsExt;

use anyhow::ensure;

use super::mail_relay::MailRelayOptions;
use super::output::{OutputFormat, print, print_json, printable};
use super::serve::{DEFAULT_SMTP, ListenAddress};
use super::server_options::{DEFAULT_HTTP, ServerOptions};
use super::storage::StorageOptions;
use crate::installation::key_file::KeyFile;
use crate::installation::mail_store::MailStoreAccess;
use crate::installation::upgrade;
use crate::model::Role;
use crate::services::Services;
use crate::store::nodes;

/// The flags of `despacho doctor`.
#[derive(clap::Args)]
pub struct Options {
    /// Where the server's API and back office listen, or `off`
    #[arg(long, default_value = DEFAULT_HTTP, value_name = "IP:PORT")]
    http: ListenAddress,
    /// Where the server receives mail, or `off`
    #[arg(long, default_value = DEFAULT_SMTP, value_name = "IP:PORT")]
    smtp: ListenAddress,
    #[command(flatten)]
    style: OutputFormat,
    #[command(flatten)]
    server: ServerOptions,
    #[command(flatten)]
    mail: MailRelayOptions,
    #[command(flatten)]
    storage: StorageOptions,
}

/// How serious a finding is; only a `Problem` makes the command fail.
#[derive(Clone, Copy, PartialEq, serde::Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Verdict {
    Ok,
    Warning,
    Problem,
}

/// The outcome of one check, with a remedy if something is wrong.
#[derive(serde::Serialize)]
struct Finding {
    verdict: Verdict,
    subject: String,
    detail: String,
    remedy: Option<String>,
}

/// The findings so far, in the order in which they are printed.
#[derive(Default)]
struct Report(Vec<Finding>);

impl Report {
    fn ok(&mut self, subject: impl Display, detail: impl Display) {
        self.0.push(Finding {
            verdict: Verdict::Ok,
            subject: subject.to_string(),
            detail: detail.to_string(),
            remedy: None,
        });
    }

    fn note(&mut self, verdict: Verdict, subject: impl Display, detail: impl Display, remedy: impl Display) {
        self.0.push(Finding {
            verdict,
            subject: subject.to_string(),
            detail: format!("{detail:#}"),
            remedy: Some(remedy.to_string()),
        });
    }

    /// Records a check's outcome. Returns `None` on failure, so that the caller can skip the checks that depend on it.
    fn require<T>(&mut self, subject: &str, outcome: anyhow::Result<T>, if_ok: &str, remedy: &str) -> Option<T> {
        match &outcome {
            Ok(_) => self.ok(subject, if_ok),
            Err(error) => self.note(Verdict::Problem, subject, error, remedy),
        }
        outcome.ok()
    }
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let mut report = Report::default();
    ocr::check(&mut report, &options.server.ocr.languages()).await;
    let relay = options.mail.relay(options.server.primary_domain())?;
    let services = open(&mut report, options.server, &options.storage).await;
    let roles = match &services {
        Some(services) => check_servers(&mut report, services).await?,
        None => Vec::new(),
    };
    // What listens beside an earlier release's data is probably that release, and not another program.
    if !is_of_earlier_release(&options.storage).await {
        for (flag, listen) in [("--http", options.http), ("--smtp", options.smtp)] {
            listeners::check(&mut report, flag, listen, roles.iter().any(|role| role.takes_mail())).await;
        }
    }
    if let Some(services) = services {
        storage::check(&mut report, &services).await?;
        if let Some(relay) = relay {
            let greeting = services.egress.send_mail(&relay, None).await.map_err(anyhow::Error::new);
            report.require(
                "mail relay",
                greeting,
                "it lets us sign in",
                "Fix the address or the password in --mail-relay.",
            );
        }
        agents::check(&mut report, services).await?;
    }

    if options.style.json {
        print_json(&report.0)?;
    } else {
        for Finding { verdict, subject, detail, remedy } in &report.0 {
            print(printable(&format!("{verdict:<8} {subject}: {detail}")))?;
            remedy.iter().try_for_each(|remedy| print(printable(&format!("         {remedy}"))))?;
        }
    }
    let problems = report.0.iter().filter(|finding| finding.verdict == Verdict::Problem).count();
    ensure!(problems == 0, "{problems} problem(s) to fix");
    Ok(())
}

/// False if the database cannot be read, which is reported by itself.
async fn is_of_earlier_release(storage: &StorageOptions) -> bool {
    let Ok(config) = storage.storage_config() else { return false };
    upgrade::is_needed(&config.location()).await.unwrap_or(false)
}

async fn open(
    report: &mut Report,
    server: ServerOptions,
    storage: &StorageOptions,
) -> Option<std::sync::Arc<Services>> {
    let connect = async { storage.storage_config()?.require_usable().await };
    report.require(
        "database",
        connect.await,
        "it answers",
        "Give the server's --data-dir or --database-url, and see that the database is up.",
    )?;
    // Opening would upgrade the data, perhaps before anyone has taken a backup.
    if is_of_earlier_release(storage).await {
        let remedy =
            "Stop that release and take a backup with it. Then start `despacho serve`, which upgrades the data.";
        report.note(Verdict::Problem, "database", "an earlier release of Despacho wrote it", remedy);
        return None;
    }
    report.require(
        "master key",
        storage.open().await,
        "it opens the installation",
        "Put master.key back into the data directory, or give the server's --master-key.",
    )?;
    let key_file = KeyFile::of(&storage.data_dir).path;
    if key_file.metadata().is_ok_and(|file| file.permissions().mode() & 0o077 != 0) {
        report.note(
            Verdict::Warning,
            "master key",
            "other users can read its file",
            format_args!("Run: chmod 600 {}", key_file.display()),
        );
    }
    if let Err(error) = server.egress() {
        report.note(Verdict::Problem, "network", error, "Fix that flag, or leave it out.");
        return None;
    }
    let key = format!("probe-{}", uuid::Uuid::new_v4());
    let probe = async {
        let services = server.open(storage, MailStoreAccess::Reads).await?;
        services.blobs.put(&key, "probe".into()).await?;
        Ok(services)
    };
    let services = report.require(
        "mail store",
        probe.await,
        "it can be written",
        "Give the server's --blob-url and AWS variables, and see that there is room.",
    )?;
    if let Err(error) = services.blobs.delete(&key).await {
        let detail = format_args!("nothing can be deleted from it: {error}");
        report.note(Verdict::Problem, "mail store", detail, "Let the server delete there, as with s3:DeleteObject.");
    }
    Some(services)
}

async fn check_servers(report: &mut Report, services: &Services) -> anyhow::Result<Vec<Role>> {
    let roles = services.store.write(|tx| async move { nodes::running(&tx, tx.now()).await }).await?;
    if roles.is_empty() {
        report.note(Verdict::Warning, "server", "none is running", "Run: despacho serve");
    } else if !roles.iter().any(|role| role.runs_jobs()) {
        report.note(Verdict::Problem, "server", "no node works on the mail", "Start one with --role worker.");
    } else {
        report.ok("server", format_args!("{} running", roles.len()));
    }
    Ok(roles)
}
