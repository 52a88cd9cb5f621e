//! The installation's own certificate authority.
//! It issues client certificates, and the server's certificate unless the operator supplies one.

use std::time::{Duration, SystemTime};

use rcgen::{
    BasicConstraints, CertificateParams, DistinguishedName, DnType, ExtendedKeyUsagePurpose, IsCa, Issuer, KeyPair,
    KeyUsagePurpose,
};
use rustls::pki_types::CertificateDer;
use serde::{Deserialize, Serialize};

use crate::model::InstallationId;

const LIFETIME: Duration = Duration::from_secs(30 * 365 * 24 * 3600);
/// A certificate is valid from this long before it is issued, for peers whose clocks are behind.
const CLOCK_SKEW: Duration = Duration::from_secs(3600);

/// The installation's certificate authority: its name, root certificate and private key.
/// The whole struct is serialised and stored sealed.
#[derive(Serialize, Deserialize)]
pub struct Authority {
    name: String,
    /// PEM.
    pub certificate: String,
    key: String,
}

/// A newly signed certificate with its private key.
pub struct IssuedCertificate {
    pub certificate: rcgen::Certificate,
    pub key: KeyPair,
}

impl Authority {
    pub fn generate(installation: InstallationId) -> Result<Self, rcgen::Error> {
        let name = format!("Despacho {installation}");
        let key = KeyPair::generate()?;
        Ok(Self { certificate: authority_params(&name).self_signed(&key)?.pem(), key: key.serialize_pem(), name })
    }

    pub fn issue_to_client(&self, name: &str, lifetime: Duration) -> Result<IssuedCertificate, rcgen::Error> {
        self.issue(params(name, lifetime), ExtendedKeyUsagePurpose::ClientAuth)
    }

    pub fn issue_to_server(&self, hosts: &[String], lifetime: Duration) -> Result<IssuedCertificate, rcgen::Error> {
        let mut params = params("Despacho server", lifetime);
        params.subject_alt_names = CertificateParams::new(hosts)?.subject_alt_names;
        self.issue(params, ExtendedKeyUsagePurpose::ServerAuth)
    }

    fn issue(
        &self,
        mut params: CertificateParams,
        purpose: ExtendedKeyUsagePurpose,
    ) -> Result<IssuedCertificate, rcgen::Error> {
        params.is_ca = IsCa::ExplicitNoCa;
        params.key_usages = vec![KeyUsagePurpose::DigitalSignature];
        params.extended_key_usages = vec![purpose];
        params.use_authority_key_identifier_extension = true;
        let key = KeyPair::generate()?;
        let issuer = Issuer::new(authority_params(&self.name), KeyPair::from_pem(&self.key)?);
        Ok(IssuedCertificate { certificate: params.signed_by(&key, &issuer)?, key })
    }
}

/// The SHA-256 of a client certificate, by which it is looked up on each request.
pub fn fingerprint(certificate: &CertificateDer) -> String {
    crate::vault::sha256_hex(certificate)
}

fn authority_params(name: &str) -> CertificateParams {
    let mut params = params(name, LIFETIME);
    params.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
    params.key_usages = vec![KeyUsagePurpose::KeyCertSign, KeyUsagePurpose::CrlSign];
    params
}

fn params(name: &str, lifetime: Duration) -> CertificateParams {
    let mut params = CertificateParams::default();
    let now = SystemTime::now();
    params.distinguished_name = DistinguishedName::new();
    params.distinguished_name.push(DnType::CommonName, name);
    params.not_before = (now - CLOCK_SKEW).into();
    params.not_after = (now + lifetime).into();
    params
}
