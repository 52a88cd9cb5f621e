//! `despacho serve`: checks the flags, opens everything, and runs until told to stop.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::net::TcpListener;
use tokio::signal::unix::{Signal, SignalKind, signal};
use url::Url;

use super::api_access::ApiAccess;
use super::mail_relay::MailRelayOptions;
use super::output::print;
use super::server_options::{DEFAULT_HTTP, ServerOptions};
use super::ses::SesOptions;
use super::signals::stop_on_signal;
use super::single_sign_on::SingleSignOnOptions;
use super::storage::StorageOptions;
use crate::actions::access::sign_in;
use crate::auth::{Principal, ServerCertificate};
use crate::installation::mail_store::MailStoreAccess;
use crate::intake::smtp;
use crate::llm::{self, Prices};
use crate::model::Role;
use crate::node::{self, Listeners};
use crate::services::Services;
use crate::store::{Store, Tx, inboxes, installation};

pub const DEFAULT_SMTP: &str = "127.0.0.1:2525";

/// The flags of `despacho serve`.
#[derive(clap::Args)]
pub struct Options {
    /// Where the API and the back office listen, or `off` [default: 127.0.0.1:8025, and off for a worker]
    #[arg(long, value_name = "IP:PORT")]
    http: Option<ListenAddress>,
    /// Where mail is received, or `off`. A worker ignores this
    #[arg(long, default_value = DEFAULT_SMTP, value_name = "IP:PORT")]
    smtp: ListenAddress,
    /// An intake node receives mail and serves the API. A worker runs agents, workflows and webhooks
    #[arg(long, default_value = "all")]
    role: Role,
    /// The server's address for links, redirects, its certificate and ${{kobana.app_url}} [default: from --http]
    #[arg(long, value_name = "URL")]
    app_url: Option<Url>,
    /// Purge raw mail after this many days, unless a run still needs it [default: never]
    #[arg(long, value_name = "DAYS")]
    retention_days: Option<u16>,
    /// The most calls that this node makes to one model provider at a time
    #[arg(long, default_value_t = llm::DEFAULT_CALLS_IN_FLIGHT, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    max_model_calls: u16,
    /// A JSON file that adds to or replaces the built-in model prices
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
    #[command(flatten)]
    server: ServerOptions,
    #[command(flatten)]
    storage: StorageOptions,
    #[command(flatten)]
    access: ApiAccess,
    #[command(flatten)]
    single_sign_on: SingleSignOnOptions,
    #[command(flatten)]
    ses: SesOptions,
    #[command(flatten)]
    mail: MailRelayOptions,
}

/// The value of `--http` or `--smtp`: an address to listen on, or `None` for `off`.
#[derive(Clone, Copy)]
pub struct ListenAddress(pub Option<SocketAddr>);

impl FromStr for ListenAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "off" => Ok(Self(None)),
            _ => text
                .parse()
                .map(|address| Self(Some(address)))
                .map_err(|_| "expected an address such as 127.0.0.1:8025, or `off`"),
        }
    }
}

impl ListenAddress {
    async fn bind(self, flag: &str) -> anyhow::Result<Option<TcpListener>> {
        let Some(address) = self.0 else { return Ok(None) };
        TcpListener::bind(address).await.map(Some).with_context(|| format!("cannot listen on {address} ({flag})"))
    }
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let mut server = options.server;
    let access = options.access;
    let role = options.role;
    let (http, smtp) = match role {
        Role::Worker => (options.http.unwrap_or(ListenAddress(None)), ListenAddress(None)),
        Role::All | Role::Intake => (options.http.unwrap_or(ListenAddress(Some(DEFAULT_HTTP.parse()?))), options.smtp),
    };
    let is_exposed = [http, smtp].iter().filter_map(|listen| listen.0).any(|address| !address.ip().is_loopback());
    ensure!(
        server.env.is_some() || !is_exposed,
        "a listener is not on loopback, so --env must be given: development, sandbox or production"
    );
    if role == Role::Worker && server.env.is_none() {
        // A worker may have no public listener to make `--env` required, so it takes the stored environment.
        // Without that, it would apply the rules of development in production.
        server.env = ServerOptions::of_server(&options.storage.open().await?.store).await?.env;
    }
    access.check(server.environment())?;
    server.ocr.check().await?;
    let stop = stop_on_signal()?;
    let hangups = signal(SignalKind::hangup())?;
    let builder = server
        .builder(&options.storage)?
        .role(role)
        .mail_relay(options.mail.relay(server.primary_domain())?)
        .single_sign_on(options.single_sign_on.settings(server.environment())?)
        .retention(options.retention_days.map(|days| Duration::from_secs(u64::from(days) * 24 * 3600)))
        .prices(Prices::load(options.prices.as_deref())?)
        .max_model_calls(options.max_model_calls);
    // An upgrade can take minutes, and whoever stops it may have forgotten the backup.
    let Some(opened) = stop.run_until_cancelled(options.storage.open()).await.transpose()? else { return Ok(()) };

    let http = http.bind("--http").await?;
    let smtp = smtp.bind("--smtp").await?;
    let back_office = match &http {
        Some(socket) if role.takes_mail() => Some(socket.local_addr()?),
        _ => None,
    };
    let scheme = if access.uses_tls(server.environment()) { "https" } else { "http" };
    let app_url = match options.app_url {
        Some(url) => url.as_str().trim_end_matches('/').to_owned(),
        None => default_app_url(&opened.store, scheme, back_office).await?,
    };
    let services = builder.app_url(app_url).build(opened, MailStoreAccess::Stores).await?;

    let Services { settings, authority, egress, .. } = &*services;
    let addresses = http.iter().chain(&smtp).filter_map(|socket| socket.local_addr().ok());
    let certificate = access.certificate(settings, authority, addresses)?;
    tokio::spawn(reload_on_hangup(hangups, services.clone(), certificate.clone()));
    let client = egress.operator_client()?;
    let smtp = smtp.map(|socket| smtp::Listener::new(socket, certificate.clone())).transpose()?;
    let http = http.map(|socket| access.listener(socket, settings, certificate, authority, client)).transpose()?;
    let (ses, queue) = if role.takes_mail() {
        options.ses.open(&services, options.storage.aws_ambient_credentials)?
    } else {
        (None, None)
    };
    if role.takes_mail() {
        let flags = serde_json::to_string(&server)?;
        let max_size = settings.max_message_size;
        let publish = move |tx: Tx| async move {
            installation::set_server_options(&tx, &flags).await?;
            inboxes::set_default_size_limit(&tx, max_size).await
        };
        services.store.write(publish).await?;
    }
    if back_office.is_some() {
        publish_app_url(&services).await?;
    }
    node::run(services, Listeners { http, smtp, ses, queue }, stop).await
}

/// Reads the server's certificate and the trusted roots again at each SIGHUP. What cannot be read stays as it was.
async fn reload_on_hangup(mut hangups: Signal, services: Arc<Services>, certificate: Arc<ServerCertificate>) {
    while hangups.recv().await.is_some() {
        let outcomes = tokio::task::block_in_place(|| [certificate.reload(), services.egress.reload_roots()]);
        for (subject, outcome) in ["the server's certificate", "the trusted roots"].into_iter().zip(outcomes) {
            match outcome {
                Ok(()) => tracing::info!("reloaded {subject}"),
                Err(error) => tracing::warn!(error = format!("{error:#}"), "cannot reload {subject}"),
            }
        }
    }
}

/// The default for `--app-url`. `back_office` is the address where this node serves the back office.
/// A node that does not serve it takes the URL that another node stored.
async fn default_app_url(store: &Store, scheme: &str, back_office: Option<SocketAddr>) -> anyhow::Result<String> {
    Ok(match back_office {
        Some(address) if address.ip().is_unspecified() => format!("{scheme}://localhost:{}", address.port()),
        Some(address) => format!("{scheme}://{address}"),
        None => {
            let of_another_node = store.read(|db| async move { installation::app_url(&db).await }).await?;
            of_another_node.unwrap_or_else(|| format!("{scheme}://{DEFAULT_HTTP}"))
        }
    })
}

/// Stores the app URL for `login-link`. The first start also prints a sign-in link.
async fn publish_app_url(services: &Services) -> anyhow::Result<()> {
    let url = services.settings.app_url.clone();
    let replace_url = move |tx: Tx| async move {
        let former = installation::app_url(&tx).await?;
        installation::set_app_url(&tx, &url).await.map(|()| former)
    };
    if services.store.write(replace_url).await?.is_none() {
        let link = sign_in::owner_link(&Principal::owner(), &services.store, String::new()).await?;
        print(format_args!("Sign in within 15 minutes, or get another link from `despacho login-link`:\n{link}"))?;
    }
    Ok(())
}
