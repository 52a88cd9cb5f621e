//! The server's TLS certificate, which is reloaded without a restart.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use anyhow::Context;
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::{ClientHello, ResolvesServerCert, WebPkiClientVerifier};
use rustls::sign::CertifiedKey;
use rustls::{RootCertStore, ServerConfig};

use super::Authority;

const DAY: Duration = Duration::from_secs(24 * 3600);

/// Where the server's TLS certificate and key come from: the operator's files or the built-in authority.
pub enum CertificateSource {
    Files { certificate: PathBuf, key: PathBuf },
    OwnAuthority { authority: Arc<Authority>, hosts: Vec<String> },
}

impl CertificateSource {
    fn load(&self) -> anyhow::Result<CertifiedKey> {
        let (certificates, key) = match self {
            Self::Files { certificate, key } => (read(certificate)?, read(key)?),
            Self::OwnAuthority { authority, hosts } => {
                let issued = authority.issue_to_server(hosts, 90 * DAY)?;
                (issued.certificate.pem(), issued.key.serialize_pem())
            }
        };
        let chain = CertificateDer::pem_slice_iter(certificates.as_bytes()).collect::<Result<Vec<_>, _>>();
        let chain = chain.ok().filter(|chain| !chain.is_empty()).context("--tls-cert holds no PEM certificate")?;
        let key = PrivateKeyDer::from_pem_slice(key.as_bytes()).ok().context("--tls-key holds no PEM private key")?;
        CertifiedKey::from_der(chain, key, &default_provider()).context("--tls-key is not the key of --tls-cert")
    }

    fn reload_every(&self) -> Duration {
        match self {
            Self::Files { .. } => Duration::from_secs(2),
            Self::OwnAuthority { .. } => DAY,
        }
    }
}

fn read(path: &Path) -> anyhow::Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The server's current TLS certificate and key, which rustls asks for on each handshake.
pub struct ServerCertificate {
    source: CertificateSource,
    current: RwLock<Arc<CertifiedKey>>,
}

impl fmt::Debug for ServerCertificate {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("ServerCertificate").finish_non_exhaustive()
    }
}

impl ServerCertificate {
    /// Loads the certificate, and keeps reloading it for as long as it is in use.
    pub fn follow(source: CertificateSource) -> anyhow::Result<Arc<Self>> {
        let reload_every = source.reload_every();
        let certificate = Arc::new(Self { current: RwLock::new(Arc::new(source.load()?)), source });
        let weak = Arc::downgrade(&certificate);
        tokio::spawn(async move {
            let mut was_usable = true;
            loop {
                tokio::time::sleep(reload_every).await;
                let Some(certificate) = weak.upgrade() else { return };
                let outcome = tokio::task::block_in_place(|| certificate.reload());
                if was_usable && let Err(error) = &outcome {
                    tracing::warn!(error = format!("{error:#}"), "keeping the previous certificate");
                }
                was_usable = outcome.is_ok();
            }
        });
        Ok(certificate)
    }

    /// If this fails, as when a renewal is half written, the previous certificate stays.
    pub fn reload(&self) -> anyhow::Result<()> {
        let loaded = Arc::new(self.source.load()?);
        *self.current.write().unwrap_or_else(PoisonError::into_inner) = loaded;
        Ok(())
    }

    /// A TLS configuration that does not ask for client certificates.
    pub fn tls_config(self: Arc<Self>) -> anyhow::Result<ServerConfig> {
        let builder =
            ServerConfig::builder_with_provider(default_provider().into()).with_safe_default_protocol_versions()?;
        Ok(builder.with_no_client_auth().with_cert_resolver(self))
    }

    /// A TLS configuration that asks for a client certificate and refuses a bad one. A client without a certificate may
    /// connect, because some routes need none.
    pub fn mtls_config(self: Arc<Self>, authority: &Authority) -> anyhow::Result<ServerConfig> {
        let provider = Arc::new(default_provider());
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_slice(authority.certificate.as_bytes())?)?;
        let verifier = WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone())
            .allow_unauthenticated()
            .build()?;
        let builder = ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
        Ok(builder.with_client_cert_verifier(verifier).with_cert_resolver(self))
    }
}

impl ResolvesServerCert for ServerCertificate {
    fn resolve(&self, _: ClientHello) -> Option<Arc<CertifiedKey>> {
        Some(self.current.read().unwrap_or_else(PoisonError::into_inner).clone())
    }
}
