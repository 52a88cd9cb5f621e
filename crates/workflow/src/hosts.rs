//! Which hosts a request may go to, given what it carries.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use url::{Host, Url};

const ANY_HOST: &str = "*";

/// The sensitive data that a request holds, directly or from an earlier response, which limits where it may go.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Taint {
    /// The keys of the secrets.
    pub secrets: BTreeSet<String>,
    pub attachment: bool,
    /// The request holds something that was read from a private address.
    pub private: bool,
}

impl Taint {
    pub fn is_sensitive(&self) -> bool {
        self.attachment || self.private || !self.secrets.is_empty()
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.secrets.extend(other.secrets.iter().cloned());
        self.attachment |= other.attachment;
        self.private |= other.private;
    }
}

/// A list of allowed hosts, each an exact name or `*` for any.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<String>")]
#[schemars(inline, extend("maxItems" = 50))]
pub struct HostList(Vec<String>);

/// The error for an entry of a [`HostList`] that is not a host name.
#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` is not a host: write an exact name such as erp.example.com, without scheme, port or path, or `*` for any"
)]
pub struct HostListError(String);

impl HostList {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Turns an empty list into `*`, for settings in which an empty list admits any host.
    pub fn or_any(&self) -> Self {
        if self.is_empty() { Self(vec![ANY_HOST.to_owned()]) } else { self.clone() }
    }

    /// Whether this list admits every host that the other does.
    pub fn covers(&self, other: &Self) -> bool {
        self.0.iter().any(|host| host == ANY_HOST) || other.0.iter().all(|host| self.0.contains(host))
    }

    pub fn admits(&self, url: &Url) -> bool {
        let host = url.host_str().map(without_root_dot);
        self.0.iter().any(|listed| listed == ANY_HOST || Some(listed.as_str()) == host)
    }
}

impl TryFrom<Vec<String>> for HostList {
    type Error = HostListError;

    /// Spells each host as the URL parser will, so that comparing them is plain equality.
    fn try_from(written: Vec<String>) -> Result<Self, HostListError> {
        let canonical = |host: String| match Host::parse(without_root_dot(host.trim())).map(|host| host.to_string()) {
            Ok(name) if name == ANY_HOST || !name.contains('*') => Ok(name),
            _ => Err(HostListError(host)),
        };
        written.into_iter().map(canonical).collect::<Result<_, _>>().map(Self)
    }
}

fn without_root_dot(host: &str) -> &str {
    host.strip_suffix('.').unwrap_or(host)
}

impl std::fmt::Display for HostList {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0.join(", "))
    }
}
