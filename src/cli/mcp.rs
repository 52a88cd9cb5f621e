//! `despacho mcp`: serves an assistant on this machine, over standard input and output.

use std::path::PathBuf;
use std::sync::Arc;

use rmcp::ServiceExt;
use secrecy::{ExposeSecret, SecretString};

use super::workspace::{WorkspaceOptions, as_owner, require_one};
use crate::actions::Actor;
use crate::api::actor_of_token;
use crate::llm::Prices;
use crate::mcp::{Allowance, Identify, Server};
use crate::services::Services;

/// The flag that turns on the tools which are off by default.
#[derive(clap::Args)]
pub struct McpAllowances {
    /// Let assistants decide runs or change agents, although mail that they read could mislead them. Repeatable
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    pub mcp_allow: Vec<Allowance>,
}

/// The arguments of `despacho mcp`.
#[derive(clap::Args)]
pub struct Options {
    /// Act with this token's name, scopes and workspace [default: as the owner]
    #[arg(long)]
    token: Option<SecretString>,
    #[command(flatten)]
    allowances: McpAllowances,
    /// A JSON file that adds to or replaces the built-in model prices
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
    #[command(flatten)]
    workspace: WorkspaceOptions,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let allowed = options.allowances.mcp_allow.into();
    let (services, choice) = options.workspace.open_services(Prices::load(options.prices.as_deref())?).await?;
    let (token, workspace) = (options.token, choice.id(&services).await?);
    let identify: Identify = Arc::new(move || Box::pin(caller(services.clone(), token.clone(), workspace.clone())));
    require_one(&identify().await.map_err(anyhow::Error::msg)?)?;
    Server { identify, allowed }.serve(rmcp::transport::stdio()).await?.waiting().await?;
    Ok(())
}

async fn caller(
    services: Arc<Services>,
    token: Option<SecretString>,
    workspace: Option<String>,
) -> Result<Actor, String> {
    match token {
        Some(token) => {
            let actor = actor_of_token(services, token.expose_secret(), workspace).await;
            actor.map_err(|error| format!("cannot use --token: {}", error.message))
        }
        None => as_owner(services, workspace).await.map_err(|error| error.to_string()),
    }
}
