//! Sets up outbound TLS, and describes failed handshakes.

use std::io;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};

use super::client_certificate::ClientCertificate;

/// Trusts Mozilla's roots, the system's, and the certificates in `ca_file`.
pub fn client_config(ca_file: Option<&Path>) -> anyhow::Result<ClientConfig> {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let named = match ca_file {
        Some(path) => {
            add_roots(&mut roots, path).with_context(|| format!("cannot use --ca-file {}", path.display()))?
        }
        None => Vec::new(),
    };
    let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
    let by_chain = WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone()).build()?;
    let builder = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
    let builder = builder.dangerous().with_custom_certificate_verifier(Arc::new(Verifier { named, by_chain }));
    Ok(builder.with_client_cert_resolver(Arc::new(ClientCertificate::NONE)))
}

fn add_roots(roots: &mut RootCertStore, path: &Path) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let file = std::fs::read(path)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&file);
    let certificates = CertificateDer::pem_slice_iter(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
    ensure!(!certificates.is_empty(), "it holds no PEM certificate");
    certificates.iter().try_for_each(|certificate| roots.add(certificate.clone()))?;
    Ok(certificates)
}

/// Also accepts a server that presents one of the very certificates in `--ca-file`. A self-signed one usually calls
/// itself a CA, and the library refuses those as a server's own.
#[derive(Debug)]
struct Verifier {
    named: Vec<CertificateDer<'static>>,
    by_chain: Arc<WebPkiServerVerifier>,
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
        if !self.named.iter().any(|named| named.as_ref() == own.as_ref()) {
            return self.by_chain.verify_server_cert(own, chain, name, ocsp, now);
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
        self.by_chain.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        self.by_chain.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.by_chain.supported_verify_schemes()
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
