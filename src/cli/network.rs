//! The flags of every command that connects to the outside.

use std::net::SocketAddr;
use std::path::PathBuf;

use crate::config::Environment;
use crate::egress::{AllowedRange, Egress, Proxy, ProxyException};

/// The flags for the DNS server, the extra TLS roots and the proxy of outbound connections.
#[derive(Default, clap::Args, serde::Serialize, serde::Deserialize)]
#[command(next_help_heading = "Network")]
pub struct NetworkOptions {
    /// The DNS server for outbound requests and sender checks [default: the system's]
    #[arg(long, value_name = "IP:PORT")]
    pub dns: Option<SocketAddr>,
    /// More root certificates, or a server's self-signed one, as PEM, for outbound TLS other than PostgreSQL
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    ca_file: Option<PathBuf>,
    /// An HTTP proxy for outbound requests, such as http://user:password@proxy.example.com:3128
    #[arg(long, value_name = "URL")]
    #[serde(skip)]
    proxy: Option<String>,
    /// A domain with its subdomains, an address or a range to reach without the proxy. Repeatable
    #[arg(long, value_name = "HOST", value_delimiter = ',')]
    #[serde(skip)]
    no_proxy: Vec<ProxyException>,
}

impl NetworkOptions {
    pub fn egress(&self, environment: Environment, allowed: Vec<AllowedRange>) -> anyhow::Result<Egress> {
        let proxy =
            self.proxy.as_deref().filter(|url| !url.is_empty()).map(|url| Proxy::new(url, self.no_proxy.clone()));
        Ok(Egress::new(environment, allowed, self.dns, self.ca_file.as_deref())?.with_proxy(proxy.transpose()?))
    }
}
