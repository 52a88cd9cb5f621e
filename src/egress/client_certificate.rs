//! Presents a step's client certificate, and notices when a destination refuses it or its lack.
//!
//! In TLS 1.3 the client's handshake is over before the server has judged the certificate. Without the care taken
//! here, the refusal would look like a connection that broke after the request had left.

use std::cell::Cell;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use aws_lc_rs::digest::{SHA256, digest};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use rustls::client::{ResolvesClientCert, Resumption};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use rustls::sign::CertifiedKey;
use rustls::{AlertDescription, ClientConfig, ProtocolVersion, SignatureScheme};
use serde_json::json;
use tokio::io::AsyncBufReadExt;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

use super::{SendError, tls};
use crate::model::Timestamp;

/// The bounds on the wait for a refusal, which is otherwise twice as long as the handshake took.
const MIN_WAIT: Duration = Duration::from_millis(100);
const MAX_WAIT: Duration = Duration::from_secs(2);
const LOOK_EVERY: Duration = Duration::from_millis(2);
const ASSERTION_LIFETIME_SECONDS: i64 = 300;

tokio::task_local! {
    /// Whether the server of the handshake under way has asked for a certificate. The library does not say, and a
    /// resolver for each connection would end the resumption of sessions.
    static IS_ASKED: Cell<bool>;
}

/// The key and chain that a connection presents when it is asked, if any.
#[derive(Debug, Clone)]
pub struct ClientCertificate(Option<Arc<CertifiedKey>>);

impl ClientCertificate {
    pub const NONE: Self = Self(None);

    /// The error is a clause that says what is wrong, and quotes nothing.
    pub fn from_pem(pem: &str) -> Result<Self, &'static str> {
        // A form's one-line field, or a variable, may have lost the line ends.
        let pem = pem.replace("\\n", "\n").replace("-----BEGIN", "\n-----BEGIN").replace("-----END", "\n-----END");
        let pem = pem.replace("KEY-----", "KEY-----\n").replace("CERTIFICATE-----", "CERTIFICATE-----\n");
        let key =
            PrivateKeyDer::from_pem_slice(pem.as_bytes()).map_err(|_| "holds no unencrypted private key as PEM")?;
        let chain = CertificateDer::pem_slice_iter(pem.as_bytes()).collect::<Result<Vec<_>, _>>().ok();
        let chain = chain.filter(|chain| !chain.is_empty()).ok_or("holds no certificate as PEM")?;
        let key =
            rustls::crypto::aws_lc_rs::sign::any_supported_type(&key).map_err(|_| "holds a key of an unusable kind")?;
        let certified = CertifiedKey::new(chain, key);
        // The library cannot parse a version 1 certificate to compare the keys, but servers take one.
        if let Err(rustls::Error::InconsistentKeys(rustls::InconsistentKeys::KeyMismatch)) = certified.keys_match() {
            return Err("holds a key that is not the one of its first certificate");
        }
        Ok(Self(Some(Arc::new(certified))))
    }

    /// A JWT that proves an OAuth2 client to that token URL (RFC 7523), signed in the way that Microsoft asks for.
    pub fn assertion(&self, client_id: &str, token_url: &str) -> Result<String, &'static str> {
        let certified = self.0.as_ref().ok_or("holds no certificate as PEM")?;
        let signer = certified.key.choose_scheme(&[SignatureScheme::RSA_PSS_SHA256]).ok_or("holds no RSA key")?;
        let thumbprint = BASE64_URL_SAFE_NO_PAD.encode(digest(&SHA256, &certified.cert[0]));
        let now = Timestamp::now().seconds();
        let header = json!({"alg": "PS256", "typ": "JWT", "x5t#S256": thumbprint});
        let claims = json!({
            "aud": token_url, "iss": client_id, "sub": client_id, "jti": uuid::Uuid::new_v4(),
            "iat": now, "nbf": now, "exp": now + ASSERTION_LIFETIME_SECONDS,
        });
        let signed = [header, claims].map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let signature = signer.sign(signed.as_bytes()).map_err(|_| "holds a key that cannot sign")?;
        Ok(format!("{signed}.{}", BASE64_URL_SAFE_NO_PAD.encode(signature)))
    }

    /// Performs the handshake, and waits a moment for a refusal if the server asked for a certificate.
    pub(super) async fn handshake(
        &self,
        shared: &Arc<ClientConfig>,
        name: ServerName<'static>,
        tcp: TcpStream,
    ) -> Result<TlsStream<TcpStream>, SendError> {
        let started = Instant::now();
        let connect =
            async { (TlsConnector::from(self.config(shared)).connect(name, tcp).await, IS_ASKED.with(Cell::get)) };
        match IS_ASKED.scope(Cell::new(false), connect).await {
            (Ok(mut stream), true) => {
                let wait = (started.elapsed() * 2).clamp(MIN_WAIT, MAX_WAIT);
                let is_refused = timeout(wait, is_refused(&mut stream)).await.unwrap_or(false);
                if is_refused { Err(self.refusal()) } else { Ok(stream) }
            }
            (Ok(stream), false) => Ok(stream),
            (Err(error), true) if !matches!(tls_error(&error), Some(rustls::Error::InvalidCertificate(_))) => {
                Err(self.refusal())
            }
            (Err(error), _) => Err(SendError::Tls(tls::describe_failure(&error))),
        }
    }

    pub(super) fn refusal(&self) -> SendError {
        SendError::Tls(match self.0 {
            None => "the destination wants a client certificate (a step's `client_certificate` gives one), so the request was not sent",
            Some(_) => "the destination refused the client certificate, so the request was not sent",
        }.to_owned())
    }

    fn config(&self, shared: &Arc<ClientConfig>) -> Arc<ClientConfig> {
        if self.0.is_none() {
            return shared.clone();
        }
        let mut own = ClientConfig::clone(shared);
        own.client_auth_cert_resolver = Arc::new(self.clone());
        // A resumed session would lend this identity to another workspace's request.
        own.resumption = Resumption::disabled();
        Arc::new(own)
    }
}

impl ResolvesClientCert for ClientCertificate {
    fn resolve(&self, _: &[&[u8]], _: &[SignatureScheme]) -> Option<Arc<CertifiedKey>> {
        // The model's client shares the configuration, and has no such variable.
        let _ = IS_ASKED.try_with(|is_asked| is_asked.set(true));
        self.0.clone()
    }

    fn has_certs(&self) -> bool {
        self.0.is_some()
    }
}

/// Waits for the server to end the connection, or to show by a session ticket or a greeting that it accepts it.
async fn is_refused(stream: &mut TlsStream<TcpStream>) -> bool {
    let is_undecided = |stream: &TlsStream<TcpStream>| {
        let connection = stream.get_ref().1;
        connection.protocol_version() == Some(ProtocolVersion::TLSv1_3) && connection.tls13_tickets_received() == 0
    };
    while is_undecided(stream) {
        if let Ok(read) = timeout(LOOK_EVERY, stream.fill_buf()).await {
            return !read.is_ok_and(|bytes| !bytes.is_empty());
        }
    }
    false
}

/// Whether an exchange ended with an alert about the certificate. Only a handshake sends one, so the server has read no
/// request.
pub(super) fn is_late_refusal(error: &hyper::Error) -> bool {
    use AlertDescription::*;
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref());
    matches!(
        cause.and_then(tls_error),
        Some(rustls::Error::AlertReceived(
            CertificateRequired
                | BadCertificate
                | UnsupportedCertificate
                | CertificateRevoked
                | CertificateExpired
                | CertificateUnknown
                | UnknownCA
        ))
    )
}

fn tls_error(error: &io::Error) -> Option<&rustls::Error> {
    error.get_ref()?.downcast_ref()
}
