//! The flags of `serve` that decide who gets into the API.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::ensure;
use tokio::net::TcpListener;
use url::Url;

use super::mcp::McpAllowances;
use crate::api;
use crate::auth::{Authority, CertificateSource, ExternalIssuer, ServerCertificate};
use crate::config::{Environment, Settings};

/// The flags for the API's TLS, outside token issuer and rate limit.
#[derive(clap::Args)]
#[command(next_help_heading = "Access to the API")]
pub struct ApiAccess {
    /// Serve plain HTTP in any --env, behind a proxy that handles TLS
    #[arg(long)]
    no_mtls: bool,
    /// The PEM chain for HTTPS and STARTTLS, reloaded when renewed [default: from our own authority]
    #[arg(long, value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The PEM private key of --tls-cert
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// Also accept RS256 tokens signed with an outside issuer's keys at this URL
    #[arg(long, value_name = "URL", requires_all = ["jwt_issuer", "jwt_audience"])]
    jwks_url: Option<Url>,
    /// The `iss` that outside tokens must have
    #[arg(long, value_name = "ISS", requires = "jwks_url")]
    jwt_issuer: Option<String>,
    /// The `aud` that outside tokens must include
    #[arg(long, value_name = "AUD", requires = "jwks_url")]
    jwt_audience: Option<String>,
    /// The most requests that one token may make to this node in a second
    #[arg(long, value_name = "N", default_value_t = api::DEFAULT_REQUESTS_PER_SECOND)]
    rate_limit: u32,
    #[command(flatten)]
    mcp: McpAllowances,
}

impl ApiAccess {
    pub fn uses_tls(&self, environment: Environment) -> bool {
        environment != Environment::Development && !self.no_mtls
    }

    pub fn check(&self, environment: Environment) -> anyhow::Result<()> {
        ensure!(
            self.jwks_url.as_ref().is_none_or(|url| is_safe_for_keys(url, environment)),
            "--jwks-url must be https://, or anyone on the way could sign tokens"
        );
        Ok(())
    }

    /// The server's TLS certificate: the given files, or else a certificate from the installation's own authority.
    pub fn certificate(
        &self,
        settings: &Settings,
        authority: &Arc<Authority>,
        addresses: impl Iterator<Item = SocketAddr>,
    ) -> anyhow::Result<Arc<ServerCertificate>> {
        ServerCertificate::follow(match self.tls_cert.clone().zip(self.tls_key.clone()) {
            Some((certificate, key)) => CertificateSource::Files { certificate, key },
            None => CertificateSource::OwnAuthority {
                authority: authority.clone(),
                hosts: certificate_hosts(settings, addresses),
            },
        })
    }

    pub fn listener(
        self,
        socket: TcpListener,
        settings: &Settings,
        certificate: Arc<ServerCertificate>,
        authority: &Authority,
        client: reqwest::Client,
    ) -> anyhow::Result<api::Listener> {
        let tls = self.uses_tls(settings.environment).then(|| certificate.mtls_config(authority)).transpose()?;
        let outside = self.jwks_url.zip(self.jwt_issuer).zip(self.jwt_audience);
        let external_issuer =
            outside.map(|((url, issuer), audience)| ExternalIssuer::new(client, url, issuer, &audience));
        Ok(api::Listener {
            socket,
            tls,
            external_issuer,
            requests_per_second: self.rate_limit,
            mcp_allowed: self.mcp.mcp_allow,
        })
    }
}

/// Whether signing keys may be fetched from there: by HTTPS, or by HTTP on loopback or in development.
pub fn is_safe_for_keys(url: &Url, environment: Environment) -> bool {
    let is_loopback = matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
    url.scheme() == "https" || (url.scheme() == "http" && (is_loopback || environment == Environment::Development))
}

fn certificate_hosts(settings: &Settings, addresses: impl Iterator<Item = SocketAddr>) -> Vec<String> {
    let public =
        Url::parse(&settings.app_url).ok().and_then(|url| Some(url.host_str()?.trim_matches(['[', ']']).to_owned()));
    let mut names = ["localhost", "127.0.0.1", "::1"].map(str::to_owned).to_vec();
    names.extend(addresses.map(|address| address.ip().to_string()));
    names.extend(public.into_iter().chain(settings.domains.clone()));
    names.sort();
    names.dedup();
    names
}
