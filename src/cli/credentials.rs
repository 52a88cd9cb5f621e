//! `despacho token`, `cert` and `login-link`, which all work while a server is running.

use std::time::Duration;

use uuid::Uuid;

use super::output::{OutputFormat, print, print_json, print_table};
use super::storage::StorageOptions;
use super::workspace::workspace_named;
use crate::actions::access::credentials::{self, TokenSpec, issue_certificate, issue_token};
use crate::actions::access::{session, sign_in};
use crate::auth::{Principal, Scopes};
use crate::model::{Certificate, Timestamp, Token};
use crate::store::credentials::Credential;

/// The subcommands of `despacho token`.
#[derive(clap::Subcommand)]
pub enum TokenCommand {
    /// Create a token and print it
    Create {
        /// A resource (inbox/emails), a verb (write) or both (inbox/emails:write). Repeatable
        #[arg(long, value_delimiter = ',', default_value = "inbox/all all")]
        scope: Vec<String>,
        /// Limit the token to this workspace, by slug or id. Without this flag, it is a system token
        #[arg(long, value_name = "ID")]
        workspace: Option<String>,
        #[command(flatten)]
        terms: IssueOptions,
    },
    /// List the tokens that were issued
    List(ListOptions),
    /// Revoke a token
    Revoke(RevokeOptions),
}

/// The subcommands of `despacho cert`.
#[derive(clap::Subcommand)]
pub enum CertCommand {
    /// Print a new client certificate, the authority's certificate and the private key, as one PEM file
    Issue(IssueOptions),
    /// List the client certificates that were issued
    List(ListOptions),
    /// Revoke a client certificate
    Revoke(RevokeOptions),
    /// Print the authority's certificate
    Ca(StorageOptions),
}

/// The flags that set the name and lifetime of a new token or certificate.
#[derive(clap::Args)]
pub struct IssueOptions {
    /// The name to show in the list
    #[arg(long, default_value = "unnamed")]
    name: String,
    /// The number of days until it expires, up to 3,650
    #[arg(long, default_value_t = 365, value_parser = clap::value_parser!(u64).range(0..=3650))]
    days: u64,
    #[command(flatten)]
    storage: StorageOptions,
}

impl IssueOptions {
    fn lifetime(&self) -> Duration {
        Duration::from_secs(self.days * 24 * 3600)
    }
}

/// The flags of `token list` and `cert list`.
#[derive(clap::Args)]
pub struct ListOptions {
    #[command(flatten)]
    style: OutputFormat,
    #[command(flatten)]
    storage: StorageOptions,
}

/// The arguments of `token revoke` and `cert revoke`.
#[derive(clap::Args)]
pub struct RevokeOptions {
    /// The id that `list` shows
    id: Uuid,
    #[command(flatten)]
    storage: StorageOptions,
}

/// The flags of `despacho login-link`.
#[derive(clap::Args)]
pub struct LoginLink {
    /// First end all of the owner's sign-ins and unused links
    #[arg(long)]
    revoke: bool,
    #[command(flatten)]
    storage: StorageOptions,
}

pub async fn login_link(LoginLink { revoke, storage }: LoginLink) -> anyhow::Result<()> {
    let store = storage.open_existing().await?.store;
    if revoke {
        session::sign_out_owner(&Principal::owner(), &store).await?;
    }
    Ok(print(
        sign_in::owner_link(&Principal::owner(), &store, format!("http://{}", super::server_options::DEFAULT_HTTP))
            .await?,
    )?)
}

pub async fn token(command: TokenCommand) -> anyhow::Result<()> {
    match command {
        TokenCommand::Create { scope, workspace, terms } => {
            create_token(Scopes::new(&scope.join(" ")), workspace, terms).await
        }
        TokenCommand::Revoke(revocation) => revoke::<Token>(revocation).await,
        TokenCommand::List(listing) => {
            let row = |token: Token| {
                let workspace = token.workspace_id.map_or("(system)".to_owned(), |id| id.to_string());
                vec![
                    token.id.to_string(),
                    token.name,
                    validity_text(token.expires_at, token.revoked_at),
                    workspace,
                    token.scope,
                ]
            };
            list(listing, &["ID", "NAME", "STATUS", "WORKSPACE", "SCOPE"], row).await
        }
    }
}

pub async fn cert(command: CertCommand) -> anyhow::Result<()> {
    match command {
        CertCommand::Issue(terms) => {
            let storage = terms.storage.open().await?;
            let lifetime = terms.lifetime();
            Ok(print(
                issue_certificate(&Principal::owner(), &storage.store, &storage.authority, terms.name, lifetime)
                    .await?
                    .trim_end(),
            )?)
        }
        CertCommand::Revoke(revocation) => revoke::<Certificate>(revocation).await,
        CertCommand::Ca(storage) => Ok(print(storage.open().await?.authority.certificate.trim_end())?),
        CertCommand::List(listing) => {
            let row = |each: Certificate| {
                vec![each.id.to_string(), each.name, validity_text(each.expires_at, each.revoked_at), each.fingerprint]
            };
            list(listing, &["ID", "NAME", "STATUS", "SHA-256"], row).await
        }
    }
}

async fn create_token(scopes: Scopes, workspace: Option<String>, terms: IssueOptions) -> anyhow::Result<()> {
    scopes.check().map_err(anyhow::Error::msg)?;
    let storage = terms.storage.open().await?;
    let workspace = match workspace {
        None => None,
        Some(key) => Some(storage.store.read(move |db| async move { workspace_named(&db, &key).await }).await?.id),
    };
    let granted = TokenSpec { lifetime: terms.lifetime(), name: terms.name, scopes, workspace };
    Ok(print(issue_token(&Principal::owner(), &storage.store, &storage.signing_key, granted).await?)?)
}

async fn revoke<T: Credential>(RevokeOptions { id, storage }: RevokeOptions) -> anyhow::Result<()> {
    credentials::revoke::<T>(&Principal::owner(), &storage.open_existing().await?.store, id).await
}

async fn list<T: Credential + serde::Serialize>(
    ListOptions { style, storage }: ListOptions,
    header: &[&str],
    row: impl Fn(T) -> Vec<String>,
) -> anyhow::Result<()> {
    let all = credentials::list::<T>(&Principal::owner(), &storage.open_existing().await?.store).await?;
    Ok(if style.json { print_json(&all) } else { print_table(header, all.into_iter().map(row)) }?)
}

fn validity_text(expires_at: Timestamp, revoked_at: Option<Timestamp>) -> String {
    match revoked_at {
        Some(time) => format!("revoked {}", time.date()),
        None if expires_at <= Timestamp::now() => format!("expired {}", expires_at.date()),
        None => format!("valid until {}", expires_at.date()),
    }
}
