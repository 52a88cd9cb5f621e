//! Authentication and authorisation: who is calling, and what they may do.

mod authority;
mod claims;
pub mod code_flow;
mod issuer;
pub mod openid;
pub mod password;
mod principal;
mod scope;
mod server_certificate;
mod token;
pub mod totp;

pub use self::authority::{Authority, fingerprint};
pub use self::claims::{Claims, Person, TokenError};
pub use self::issuer::ExternalIssuer;
pub use self::principal::{Permission, Principal, PrincipalKind};
pub use self::scope::{Resource, Scopes, Verb};
pub use self::server_certificate::{CertificateSource, ServerCertificate};
pub use self::token::SigningKey;
