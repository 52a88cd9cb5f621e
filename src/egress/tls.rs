//! Sets up the root certificates for outbound TLS, and describes failed handshakes.

use std::io;
use std::path::Path;

use anyhow::{Context, ensure};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{CertificateError, ClientConfig, RootCertStore};

/// Trusts Mozilla's roots, the system's, and those in `ca_file`.
pub fn client_config(ca_file: Option<&Path>) -> anyhow::Result<ClientConfig> {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    if let Some(path) = ca_file {
        add_roots(&mut roots, path).with_context(|| format!("cannot use --ca-file {}", path.display()))?;
    }
    let builder = ClientConfig::builder_with_provider(rustls::crypto::aws_lc_rs::default_provider().into());
    Ok(builder.with_safe_default_protocol_versions()?.with_root_certificates(roots).with_no_client_auth())
}

fn add_roots(roots: &mut RootCertStore, path: &Path) -> anyhow::Result<()> {
    let file = std::fs::read(path)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&file);
    let certificates = CertificateDer::pem_slice_iter(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
    ensure!(!certificates.is_empty(), "it holds no PEM certificate");
    Ok(certificates.into_iter().try_for_each(|certificate| roots.add(certificate))?)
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
