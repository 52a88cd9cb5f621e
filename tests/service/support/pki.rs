use std::sync::Arc;

use rcgen::{BasicConstraints, Certificate, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::PrivateKeyDer;
use rustls::server::WebPkiClientVerifier;
use rustls::server::danger::ClientCertVerifier;
use rustls::{RootCertStore, ServerConfig, SupportedProtocolVersion};
use tokio_rustls::TlsAcceptor;

pub struct Authority {
    issuer: CertifiedIssuer<'static, KeyPair>,
    file: tempfile::NamedTempFile,
}

impl Authority {
    pub fn new(name: &str) -> Self {
        let mut params = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, name);
        let issuer = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
        let file = tempfile::NamedTempFile::new().unwrap();
        // As a Windows editor would save it.
        std::fs::write(&file, format!("\u{feff}{}", issuer.pem().replace('\n', "\r\n"))).unwrap();
        Self { issuer, file }
    }

    pub fn path(&self) -> &str {
        self.file.path().to_str().unwrap()
    }

    pub fn server(&self, name: &str, last_year: i32) -> Option<TlsAcceptor> {
        let (key, certificate) = self.issue(name, last_year);
        Some(acceptor(&key, &certificate, WebPkiClientVerifier::no_client_auth(), rustls::DEFAULT_VERSIONS))
    }

    /// A server that speaks one version of TLS, and only to clients with a certificate from this authority.
    pub fn strict_server(&self, version: &'static SupportedProtocolVersion) -> Option<TlsAcceptor> {
        let (key, certificate) = self.issue("127.0.0.1", 2999);
        let mut roots = RootCertStore::empty();
        roots.add(self.issuer.der().clone()).unwrap();
        let clients = WebPkiClientVerifier::builder_with_provider(roots.into(), default_provider().into());
        Some(acceptor(&key, &certificate, clients.build().unwrap(), &[version]))
    }

    /// A client's key and certificate as PEM.
    pub fn client(&self) -> String {
        let (key, certificate) = self.issue("client.test", 2999);
        key.serialize_pem() + &certificate.pem()
    }

    /// A server whose certificate is the authority's own, as `openssl req -x509` makes it.
    pub fn self_signed_server(&self) -> Option<TlsAcceptor> {
        let no_clients = WebPkiClientVerifier::no_client_auth();
        Some(acceptor(self.issuer.key(), self.issuer.as_ref(), no_clients, rustls::DEFAULT_VERSIONS))
    }

    fn issue(&self, name: &str, last_year: i32) -> (KeyPair, Certificate) {
        let (key, mut params) = (KeyPair::generate().unwrap(), CertificateParams::new([name.to_owned()]).unwrap());
        params.not_after = rcgen::date_time_ymd(last_year, 1, 1);
        let certificate = params.signed_by(&key, &self.issuer).unwrap();
        (key, certificate)
    }
}

fn acceptor(
    key: &KeyPair,
    certificate: &Certificate,
    clients: Arc<dyn ClientCertVerifier>,
    versions: &[&'static SupportedProtocolVersion],
) -> TlsAcceptor {
    let builder = ServerConfig::builder_with_provider(default_provider().into());
    let builder = builder.with_protocol_versions(versions).unwrap().with_client_cert_verifier(clients);
    let key = PrivateKeyDer::Pkcs8(key.serialize_der().into());
    Arc::new(builder.with_single_cert(vec![certificate.der().clone()], key).unwrap()).into()
}
