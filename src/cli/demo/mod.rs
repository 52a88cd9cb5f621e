//! `despacho demo`: runs the real service in a temporary folder, beside a mock ERP and a scripted model.

mod invoice;
mod mock_server;
mod page;
mod progress;
mod sample;
mod story;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use anyhow::ensure;
use serde_json::json;
use tokio::net::TcpListener;

use self::mock_server::MockServer;
use self::progress::ProgressPrinter;
use self::sample::Samples;
use self::story::Story;
use super::output::print;
use super::server_options::{self, ServerOptions};
use super::temp_installation::TempInstallation;
use super::{serve, signals};
use crate::actions::access::sign_in;
use crate::api;
use crate::auth::{CertificateSource, Principal, ServerCertificate};
use crate::intake::smtp;
use crate::model::{Agent, Inbox, Secret, Timestamp};
use crate::node::{self, Listeners};

const SCRIPTED_MODEL: &str = "openai/scripted";

/// The flags of `despacho demo`.
#[derive(clap::Args)]
pub struct Options {
    /// Use a real model instead of the scripted one. Set its provider's variables first
    #[arg(long, value_name = "PROVIDER/MODEL")]
    model: Option<String>,
    /// Exit after the sample invoices, with status 0 only if the right ones were booked
    #[arg(long)]
    once: bool,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let stop = signals::stop_on_signal()?;

    let samples = Arc::new(Samples::issued_on(Timestamp::now().date()));
    let mock_server = MockServer::start(samples.clone()).await?;
    let http = listen(server_options::DEFAULT_HTTP, options.once).await?;
    let smtp = listen(serve::DEFAULT_SMTP, options.once).await?;
    let api = http.local_addr()?;
    let smtp_address = smtp.local_addr()?;
    let temporary = open(api, &mock_server, options.model.is_none()).await?;
    let services = temporary.actor.services.clone();
    let certificate = ServerCertificate::follow(CertificateSource::OwnAuthority {
        authority: services.authority.clone(),
        hosts: services.settings.domains.clone(),
    })?;
    let http = api::Listener {
        socket: http,
        tls: None,
        external_issuer: None,
        mcp_allowed: Vec::new(),
        requests_per_second: api::DEFAULT_REQUESTS_PER_SECOND,
    };
    let inbox = configure(&temporary, &mock_server, options.model.as_deref().unwrap_or(SCRIPTED_MODEL)).await?;
    let listeners =
        Listeners { http: Some(http), smtp: Some(smtp::Listener::new(smtp, certificate)?), ..Listeners::default() };
    let service = tokio::spawn(node::run(services.clone(), listeners, stop.clone()));

    print("Despacho is running in a temporary folder, beside a small stand-in for an ERP.")?;
    print(match &options.model {
        Some(model) => format!("The model is {model}."),
        None => {
            "The model is SCRIPTED: it gives fixed answers and reads nothing. --model provider/model uses a real one."
                .to_owned()
        }
    })?;
    let mut story = Story {
        actor: &temporary.actor,
        samples: &samples,
        smtp_address,
        recipient: &inbox.email,
        progress: ProgressPrinter::new(temporary.actor.clone(), options.once),
    };
    let scenario = async {
        print(format_args!("It mails invoices of one supplier to {} by SMTP.", inbox.email))?;
        story.book_two().await?;
        story.hold_doubtful_ones(options.model.is_none()).await?;
        let books = mock_server.check_books(&[&samples.first, &samples.e_invoice]);
        match &books {
            Ok(()) => print("\nThe ERP holds the first two invoices and no other, each with its PDF, byte for byte.")?,
            Err(why) => print(format_args!("\n{why}"))?,
        }
        if options.once {
            ensure!(books.is_ok(), "the sample invoice was not booked");
            return Ok(());
        }
        story.reject_one_and_fail_one().await?;
        let link = sign_in::owner_link(&Principal::owner(), &services.store, services.settings.app_url.clone()).await?;
        print(format_args!(
            "\nOpen the back office to decide on what waits and to resume what failed. The link works once:\n\n  {link}\n\n\
             Or send mail of your own. An e-invoice needs no model, and any other needs --model.\n\
             Ctrl-C stops the demo and deletes its folder.\n\n  \
             swaks --server {smtp_address} --to {} --attach @invoice.pdf\n",
            inbox.email
        ))?;
        loop {
            story.progress.follow_next_email().await?;
        }
    };
    let outcome = stop.run_until_cancelled(scenario).await;
    stop.cancel();
    service.await??;
    ensure!(outcome.is_some() || !options.once, "stopped before the sample invoice was booked");
    outcome.unwrap_or(Ok(()))
}

/// Binds the default address, or any free port if that is taken or if the demo exits after its samples.
async fn listen(default_address: &str, runs_once: bool) -> std::io::Result<TcpListener> {
    if !runs_once && let Ok(listener) = TcpListener::bind(default_address).await {
        return Ok(listener);
    }
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await
}

async fn open(api: SocketAddr, mock_server: &MockServer, is_scripted: bool) -> anyhow::Result<TempInstallation> {
    let only_the_erp = format!("127.0.0.1/32:{}", mock_server.address.port()).parse().map_err(anyhow::Error::msg)?;
    let server = ServerOptions { allow_private: vec![only_the_erp], ..ServerOptions::default() };
    let scripted_url = format!("http://{}/v1", mock_server.address);
    let variable = move |name: &str| match is_scripted {
        true => (name == "OPENAI_BASE_URL").then(|| scripted_url.clone()),
        false => std::env::var(name).ok(),
    };
    TempInstallation::open(&server, |builder| builder.app_url(format!("http://{api}")).model_variables(variable)).await
}

async fn configure(temporary: &TempInstallation, mock_server: &MockServer, model: &str) -> anyhow::Result<Inbox> {
    for (key, value) in mock_server.secrets() {
        temporary.create::<Secret>(json!({"key": key, "value": value})).await?;
    }
    let agent: Agent = temporary.create(sample::agent(mock_server.address, model)?).await?;
    let filter =
        json!({"action": "reject", "field": "from_domain", "operator": "equals", "value": sample::LOOK_ALIKE_DOMAIN});
    temporary.create(json!({"label": "Invoices", "agent_id": agent.id, "filters": [filter]})).await
}
