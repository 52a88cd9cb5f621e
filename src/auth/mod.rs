//! Authentication and authorisation: who is calling, and what they may do.

mod authority;
mod claims;
mod identity;
mod issuer;
pub mod password;
mod principal;
mod scope;
mod token;

pub use self::authority::{Authority, fingerprint};
pub use self::claims::{Claims, Person, TokenError};
pub use self::identity::{Identity, IdentitySource};
pub use self::issuer::OutsideIssuer;
pub use self::principal::{Permission, Principal, PrincipalKind};
pub use self::scope::{Resource, Scopes, Verb};
pub use self::token::SigningKey;
