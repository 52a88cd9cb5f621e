//! Name resolution, by the system or by the server that `--dns` names.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::Context;
use hickory_resolver::TokioResolver;
use hickory_resolver::config::{NameServerConfig, ResolveHosts, ResolverConfig};
use hickory_resolver::net::runtime::TokioRuntimeProvider;

/// The source of DNS answers: the operating system or one configured server.
#[derive(Clone)]
pub enum Resolver {
    System,
    Server(Box<TokioResolver>),
}

impl Resolver {
    pub fn new(server: Option<SocketAddr>) -> anyhow::Result<Self> {
        let Some(server) = server else { return Ok(Self::System) };
        let mut name_server = NameServerConfig::udp_and_tcp(server.ip());
        name_server.connections.iter_mut().for_each(|connection| connection.port = server.port());
        let config = ResolverConfig::from_name_servers(vec![name_server]);
        let mut builder = TokioResolver::builder_with_config(config, TokioRuntimeProvider::default());
        builder.options_mut().use_hosts_file = ResolveHosts::Never;
        Ok(Self::Server(Box::new(builder.build()?)))
    }

    /// Resolves a name. Errors never hold the name, because it may come from a secret.
    pub async fn addresses(&self, name: &str) -> io::Result<Vec<IpAddr>> {
        if name == "localhost" {
            return Ok(vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]);
        }
        match self {
            Self::System => Ok(tokio::net::lookup_host((name, 0)).await?.map(|address| address.ip()).collect()),
            Self::Server(resolver) => match resolver.lookup_ip(name).await {
                Ok(found) => Ok(found.iter().collect()),
                Err(error) if error.is_no_records_found() => Err(io::Error::other("the name does not exist")),
                Err(_) => Err(io::Error::other("the DNS server gave no usable answer")),
            },
        }
    }

    /// A resolver for records other than addresses, which the system's own interface cannot look up.
    pub fn for_records(&self) -> anyhow::Result<TokioResolver> {
        match self {
            Self::Server(resolver) => Ok(TokioResolver::clone(resolver)),
            Self::System => {
                let resolver = TokioResolver::builder_tokio().and_then(|builder| builder.build());
                resolver.context("sender checks need a DNS server: give --dns, or --no-verify-senders")
            }
        }
    }
}

impl reqwest::dns::Resolve for Resolver {
    fn resolve(&self, name: reqwest::dns::Name) -> reqwest::dns::Resolving {
        let resolver = self.clone();
        Box::pin(async move {
            let found = resolver.addresses(name.as_str()).await?;
            Ok(Box::new(found.into_iter().map(|address| SocketAddr::new(address, 0))) as reqwest::dns::Addrs)
        })
    }
}
