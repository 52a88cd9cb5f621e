//! Every connection that the service opens to the outside.

mod address;
mod arc;
mod authentication_results;
mod aws;
mod client_certificate;
mod decode;
mod dial;
mod dns;
mod eof_tolerant;
mod guard;
mod hosted;
mod http;
mod proxy;
mod relay;
mod send_error;
mod senders;
mod tls;
pub mod token;
mod upload;

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

pub use self::address::AllowedRange;
pub use self::aws::Aws;
pub use self::client_certificate::ClientCertificate;
pub use self::dial::Stream;
pub use self::guard::{AddressGuard, CheckedUrl};
pub use self::hosted::provider_verdicts;
pub use self::http::{OutgoingRequest, StreamedResponse};
pub use self::proxy::{Proxy, ProxyException};
pub use self::relay::{MailRelay, RelayError};
pub use self::send_error::SendError;
pub use self::senders::{Peer, SenderChecks, stated_arrival};
pub use self::upload::Body;
use crate::config::Environment;

const USER_AGENT: &str = concat!("despacho/", env!("CARGO_PKG_VERSION"));

/// The source of all outbound connections, with their address guard, DNS resolver and TLS settings.
pub struct Egress {
    pub guard: AddressGuard,
    resolver: dns::Resolver,
    tls: Arc<rustls::ClientConfig>,
    verifier: Arc<tls::Verifier>,
    proxy: Option<Proxy>,
}

impl Egress {
    pub fn new(
        environment: Environment,
        allowed: Vec<AllowedRange>,
        dns: Option<SocketAddr>,
        ca_file: Option<&Path>,
    ) -> anyhow::Result<Self> {
        let verifier = Arc::new(tls::Verifier::new(ca_file)?);
        Ok(Self {
            guard: AddressGuard::new(environment, allowed),
            resolver: dns::Resolver::new(dns)?,
            tls: Arc::new(tls::client_config(verifier.clone())?),
            verifier,
            proxy: None,
        })
    }

    /// Reads `--ca-file` and the system's roots again, for all later handshakes of every client.
    pub fn reload_roots(&self) -> anyhow::Result<()> {
        self.verifier.reload()
    }

    pub fn with_proxy(self, proxy: Option<Proxy>) -> Self {
        Self { proxy, ..self }
    }

    /// A client without the address guard, for endpoints that only the operator can set.
    pub fn operator_client(&self) -> reqwest::Result<reqwest::Client> {
        let Some(proxy) = self.proxy.clone() else { return self.unguarded().build() };
        self.unguarded().proxy(reqwest::Proxy::custom(move |url| proxy.serves(url).then(|| proxy.url.clone()))).build()
    }

    pub fn aws(&self, may_use_ambient_credentials: bool) -> anyhow::Result<Aws> {
        Aws::from_variables(
            self.unguarded().read_timeout(Duration::from_secs(30)).build()?,
            may_use_ambient_credentials,
        )
    }

    fn unguarded(&self) -> reqwest::ClientBuilder {
        reqwest::Client::builder()
            .user_agent(USER_AGENT)
            .tls_backend_preconfigured(rustls::ClientConfig::clone(&self.tls))
            .dns_resolver(self.resolver.clone())
            .no_proxy()
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(Duration::from_secs(30))
    }

    pub fn sender_checks(&self, trusted_sealers: Vec<String>) -> anyhow::Result<SenderChecks> {
        Ok(SenderChecks::new(self.resolver.for_records()?, trusted_sealers))
    }
}

/// The wait that a `Retry-After` value asks for, in seconds or as a date. Zero if it is invalid or in the past.
pub fn retry_after(value: &str) -> Duration {
    let in_seconds = value.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let until_date = || httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).ok();
    in_seconds.or_else(until_date).unwrap_or_default()
}
