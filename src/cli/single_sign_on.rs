//! The flags of `serve` for single sign-on to the back office.

use anyhow::ensure;
use secrecy::SecretString;
use url::Url;

use super::api_access::is_safe_for_keys;
use crate::auth::openid::{GroupRule, OpenIdSettings};
use crate::config::Environment;

/// The flags that name an OpenID Connect provider, and say whom it lets in.
#[derive(clap::Args)]
#[command(next_help_heading = "Single sign-on")]
pub struct SingleSignOnOptions {
    /// The OpenID Connect provider that signs users in. The redirect address is /sso/callback under --app-url
    #[arg(long, value_name = "URL", requires = "oidc_client_id")]
    oidc_issuer: Option<Url>,
    /// Despacho's client id at the provider
    #[arg(long, value_name = "ID", requires = "oidc_issuer")]
    oidc_client_id: Option<String>,
    /// The client secret, unless Despacho is a public client
    #[arg(long, value_name = "SECRET", requires = "oidc_issuer")]
    oidc_client_secret: Option<SecretString>,
    /// Give a group's members a role without an invitation, such as finance=default:approver. Repeatable
    #[arg(long, value_name = "GROUP=WORKSPACE:ROLE", value_delimiter = ',', requires = "oidc_issuer")]
    oidc_group: Vec<GroupRule>,
    /// The claim that lists a person's groups
    #[arg(long, value_name = "CLAIM", default_value = "groups")]
    oidc_groups_claim: String,
    /// Let users in only by single sign-on. `despacho login-link` still signs the owner in
    #[arg(long)]
    no_passwords: bool,
}

impl SingleSignOnOptions {
    pub fn settings(self, environment: Environment) -> anyhow::Result<Option<OpenIdSettings>> {
        let Some((issuer, client_id)) = self.oidc_issuer.zip(self.oidc_client_id) else {
            ensure!(!self.no_passwords, "--no-passwords needs --oidc-issuer, or no user could sign in");
            return Ok(None);
        };
        ensure!(
            is_safe_for_keys(&issuer, environment),
            "--oidc-issuer must be https://, or anyone on the way could sign in"
        );
        Ok(Some(OpenIdSettings {
            issuer,
            client_id,
            client_secret: self.oidc_client_secret.unwrap_or_default(),
            groups: self.oidc_group,
            groups_claim: self.oidc_groups_claim,
            allows_passwords: !self.no_passwords,
        }))
    }
}
