//! Sets up outbound TLS, and describes failed handshakes.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use anyhow::{Context, ensure};
use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};

use super::client_certificate::ClientCertificate;

/// A configuration that trusts whatever the verifier does at the time of each handshake.
pub fn client_config(verifier: Arc<Verifier>) -> anyhow::Result<ClientConfig> {
    let builder =
        ClientConfig::builder_with_provider(default_provider().into()).with_safe_default_protocol_versions()?;
    let builder = builder.dangerous().with_custom_certificate_verifier(verifier);
    Ok(builder.with_client_cert_resolver(Arc::new(ClientCertificate::NONE)))
}

/// Checks a server's certificate. It also accepts a server that presents one of the very certificates in `--ca-file`:
/// a self-signed one usually calls itself a CA, and the library refuses those as a server's own.
#[derive(Debug)]
pub struct Verifier {
    ca_file: Option<PathBuf>,
    roots: RwLock<Arc<Roots>>,
}

/// Mozilla's roots, the system's, and the certificates in `--ca-file`.
#[derive(Debug)]
struct Roots {
    named: Vec<CertificateDer<'static>>,
    /// Made at the first handshake, since reading the system's roots takes as long as the rest of a start.
    by_chain: OnceLock<Arc<WebPkiServerVerifier>>,
}

impl Verifier {
    pub fn new(ca_file: Option<&Path>) -> anyhow::Result<Self> {
        Ok(Self { ca_file: ca_file.map(Path::to_owned), roots: RwLock::new(Roots::read(ca_file)?.into()) })
    }

    /// If this fails, the previous roots stay.
    pub fn reload(&self) -> anyhow::Result<()> {
        let roots = Roots::read(self.ca_file.as_deref())?.into();
        *self.roots.write().unwrap_or_else(PoisonError::into_inner) = roots;
        Ok(())
    }

    fn roots(&self) -> Arc<Roots> {
        self.roots.read().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Roots {
    fn read(ca_file: Option<&Path>) -> anyhow::Result<Self> {
        let read =
            |path: &Path| certificates_in(path).with_context(|| format!("cannot use --ca-file {}", path.display()));
        Ok(Self { named: ca_file.map(read).transpose()?.unwrap_or_default(), by_chain: OnceLock::new() })
    }

    fn by_chain(&self) -> &WebPkiServerVerifier {
        self.by_chain.get_or_init(|| {
            let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
            roots.add_parsable_certificates(self.named.iter().cloned());
            let builder = WebPkiServerVerifier::builder_with_provider(roots.into(), default_provider().into());
            builder.build().expect("there are roots, and no lists of revocations")
        })
    }
}

fn certificates_in(path: &Path) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let file = std::fs::read(path)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&file);
    let certificates = CertificateDer::pem_slice_iter(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
    ensure!(!certificates.is_empty(), "it holds no PEM certificate");
    certificates.iter().try_for_each(|certificate| RootCertStore::empty().add(certificate.clone()))?;
    Ok(certificates)
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        own: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let roots = self.roots();
        if !roots.named.iter().any(|named| named.as_ref() == own.as_ref()) {
            return roots.by_chain().verify_server_cert(own, chain, name, ocsp, now);
        }
        let (_, parsed) = x509_parser::parse_x509_certificate(own).map_err(|_| CertificateError::BadEncoding)?;
        let now = i64::try_from(now.as_secs()).unwrap_or(i64::MAX);
        if now < parsed.validity().not_before.timestamp() {
            return Err(CertificateError::NotValidYet.into());
        }
        if now > parsed.validity().not_after.timestamp() {
            return Err(CertificateError::Expired.into());
        }
        rustls::client::verify_server_name(&ParsedCertificate::try_from(own)?, name)?;
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.roots().by_chain().verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.roots().by_chain().verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.roots().by_chain().supported_verify_schemes()
    }
}

/// Describes a failed handshake in our own words, because the library's messages repeat host names, which may come from
/// a secret.
pub fn describe_failure(error: &io::Error) -> String {
    use CertificateError::*;
    match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(problem)) => match problem {
            Expired | ExpiredContext { .. } => "the certificate has expired".to_owned(),
            NotValidYet | NotValidYetContext { .. } => "the certificate is not valid yet".to_owned(),
            NotValidForName | NotValidForNameContext { .. } => {
                "the certificate is not valid for this host name".to_owned()
            }
            UnknownIssuer | BadSignature => {
                "the certificate is untrusted: unknown issuer (--ca-file adds one)".to_owned()
            }
            other => format!("the certificate is untrusted: {other}"),
        },
        _ => format!("the handshake failed: {error}"),
    }
}
