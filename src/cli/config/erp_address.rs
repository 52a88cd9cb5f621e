//! The address of the ERP that `despacho init` writes into a recipe.

use std::str::FromStr;

use url::{Host, Url};

use crate::config::Environment;
use crate::egress::AddressGuard;
use crate::model::UrlRefusal;

/// Endings of names that only a company's own network resolves.
const LOCAL_ENDINGS: [&str; 7] = [".local", ".localhost", ".lan", ".internal", ".intranet", ".corp", ".home.arpa"];

/// The URL under which an ERP's API lies.
#[derive(Clone)]
pub struct ErpAddress(Url);

impl FromStr for ErpAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = if text.contains("://") { text.to_owned() } else { format!("https://{text}") };
        match guard().inspect(&text) {
            Ok(_) | Err(UrlRefusal::PrivateAddress) => {}
            Err(refusal) => return Err(refusal.to_string()),
        }
        let url = Url::parse(&text).map_err(|error| error.to_string())?;
        if url.query().or(url.fragment()).is_some() {
            return Err("expected an address without a query, such as https://erp.example.com/api".to_owned());
        }
        Ok(Self(url))
    }
}

fn guard() -> AddressGuard {
    AddressGuard::new(Environment::Development, Vec::new())
}

impl ErpAddress {
    /// Without a final slash.
    pub fn base(&self) -> &str {
        self.0.as_str().trim_end_matches('/')
    }

    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default()
    }

    /// What the server will need in order to reach it. No name is looked up, since this may be another machine.
    pub fn advice(&self) -> Vec<String> {
        let port = self.0.port_or_known_default().unwrap_or_default();
        let is_private = matches!(guard().inspect(self.0.as_str()), Err(UrlRefusal::PrivateAddress));
        let range = match self.0.host() {
            Some(Host::Ipv4(address)) if is_private => Some(format!("{address}/32")),
            Some(Host::Ipv6(address)) if is_private => Some(format!("{address}/128")),
            Some(Host::Domain("localhost")) => Some("127.0.0.1/32".to_owned()),
            Some(Host::Domain(name)) if !name.contains('.') || LOCAL_ENDINGS.iter().any(|end| name.ends_with(end)) => {
                Some("ITS_IP_ADDRESS/32".to_owned())
            }
            _ => None,
        };
        let private = range.map(|range| {
            format!(
                "{} is on a private network, so give `despacho serve` the flag --allow-private {range}:{port}",
                self.host()
            )
        });
        let plain =
            (self.0.scheme() == "http").then(|| "An http:// address works only with --env development.".to_owned());
        private.into_iter().chain(plain).collect()
    }
}
