//! `despacho mcp`: serves an assistant on this machine, over standard input and output.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::anyhow;
use rmcp::ServiceExt;
use secrecy::{ExposeSecret, SecretString};

use super::workspace::{WorkspaceOptions, require_one};
use crate::api::actor_of_token;
use crate::llm::Prices;
use crate::mcp::{Allowance, Identify, Server};

/// The flag that turns on the tools which are off by default.
#[derive(clap::Args)]
pub struct McpAllowances {
    /// Let assistants do this too, although mail that they read could steer them. Repeatable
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
    /// Model prices, as for serve
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
    #[command(flatten)]
    workspace: WorkspaceOptions,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let allowed = options.allowances.mcp_allow.into();
    let (services, choice) = options.workspace.open_services(Prices::load(options.prices.as_deref())?).await?;
    let server = match options.token {
        None => Server::for_actor(choice.actor(services).await?, allowed),
        Some(token) => {
            let workspace = choice.id(&services).await?;
            let identify: Identify = Arc::new(move || {
                let (services, token, workspace) = (services.clone(), token.clone(), workspace.clone());
                Box::pin(async move {
                    actor_of_token(services, token.expose_secret(), workspace).await.map_err(|error| error.message)
                })
            });
            let actor = identify().await.map_err(|why| anyhow!("cannot use --token: {why}"))?;
            require_one(&actor)?;
            Server { identify, allowed }
        }
    };
    server.serve(rmcp::transport::stdio()).await?.waiting().await?;
    Ok(())
}
