//! The company's proxy: which hosts go through it, and the tunnel that `CONNECT` opens.

use std::net::IpAddr;
use std::str::FromStr;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ipnet::IpNet;
use percent_encoding::percent_decode_str;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use url::{Host, Url};

use super::{CheckedUrl, SendError};

const MAX_ANSWER_BYTES: usize = 16 << 10;

/// An HTTP proxy, and the hosts that are reached without it. It has no `Debug`, since its URL may hold a password.
#[derive(Clone)]
pub struct Proxy {
    pub(super) url: Url,
    exceptions: Vec<ProxyException>,
}

/// One entry of `--no-proxy`.
#[derive(Debug, Clone)]
pub enum ProxyException {
    /// A name, with all the names under it.
    Domain(String),
    /// It applies to a host that is written as an address.
    Range(IpNet),
}

impl FromStr for ProxyException {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        if let Some(range) = text.parse().ok().or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from)) {
            return Ok(Self::Range(range));
        }
        match Host::parse(text.trim_start_matches("*.").trim_matches('.')) {
            Ok(Host::Domain(name)) if !name.contains('*') => Ok(Self::Domain(name)),
            _ => Err("expected a domain such as example.com, an address, or a range such as 10.0.0.0/8"),
        }
    }
}

impl Proxy {
    /// The error does not quote the URL.
    pub fn new(url: &str, exceptions: Vec<ProxyException>) -> anyhow::Result<Self> {
        let url = Url::parse(url.trim()).ok().filter(|url| url.scheme() == "http" && url.path() == "/");
        let usage =
            "--proxy takes a URL such as http://proxy.example.com:3128, or http://user:password@proxy.example.com:3128";
        Ok(Self { url: url.ok_or_else(|| anyhow::anyhow!(usage))?, exceptions })
    }

    pub(super) fn serves(&self, url: &Url) -> bool {
        !self.exceptions.iter().any(|exception| match (exception, url.host()) {
            (ProxyException::Domain(domain), Some(Host::Domain(name))) => name
                .trim_end_matches('.')
                .strip_suffix(domain.as_str())
                .is_some_and(|rest| rest.is_empty() || rest.ends_with('.')),
            (ProxyException::Range(range), Some(Host::Ipv4(address))) => range.contains(&IpAddr::from(address)),
            (ProxyException::Range(range), Some(Host::Ipv6(address))) => range.contains(&IpAddr::from(address)),
            _ => false,
        })
    }

    /// Asks the proxy, on an open connection to it, for a tunnel to the target.
    pub(super) async fn open_tunnel(&self, tcp: &mut TcpStream, target: &CheckedUrl) -> Result<(), SendError> {
        let authority = format!("{}:{}", target.host, target.port);
        let request = format!("CONNECT {authority} HTTP/1.1\r\nHost: {authority}\r\n{}\r\n", self.authorization());
        let exchange = async {
            tcp.write_all(request.as_bytes()).await?;
            // The answer is read a byte at a time, because all that follows it belongs to the tunnel.
            let mut head = Vec::new();
            while !head.ends_with(b"\r\n\r\n") && !head.ends_with(b"\n\n") && head.len() < MAX_ANSWER_BYTES {
                head.push(tcp.read_u8().await?);
            }
            Ok::<_, std::io::Error>(head)
        };
        let head = exchange.await.map_err(|error| SendError::Proxy(format!("ended the connection: {error}")))?;
        let status = String::from_utf8_lossy(&head).split_whitespace().nth(1).and_then(|code| code.parse().ok());
        match status.filter(|_| head.starts_with(b"HTTP/") && head.len() < MAX_ANSWER_BYTES) {
            Some(200..300) => Ok(()),
            Some(status @ (401 | 407)) => {
                Err(SendError::Proxy(format!("answered {status}: give its user and password in --proxy")))
            }
            Some(status) => Err(SendError::Proxy(format!("answered {status} and opened no tunnel"))),
            None => Err(SendError::Proxy("did not answer in HTTP".to_owned())),
        }
    }

    /// The header's whole line, or nothing.
    fn authorization(&self) -> String {
        if self.url.username().is_empty() {
            return String::new();
        }
        let pair = format!("{}:{}", self.url.username(), self.url.password().unwrap_or_default());
        format!("Proxy-Authorization: Basic {}\r\n", BASE64_STANDARD.encode(Vec::from_iter(percent_decode_str(&pair))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exception_covers_whole_labels_and_written_addresses() {
        let exceptions = [".Example.com", "10.0.0.0/8", "::1"].map(|text| text.parse().unwrap());
        let proxy = Proxy::new("http://proxy.test:3128", exceptions.to_vec()).unwrap();
        let serves = |host: &str| proxy.serves(&format!("https://{host}/").parse().unwrap());
        assert!(!["example.com", "erp.example.com.", "10.1.2.3", "[::1]"].into_iter().any(serves));
        assert!(["badexample.com", "example.com.test", "11.0.0.1"].into_iter().all(serves));
        assert!(["*", "a:80", "http://a"].iter().all(|text| text.parse::<ProxyException>().is_err()));
        assert!(["proxy.test:3128", "socks5://proxy.test"].iter().all(|url| Proxy::new(url, Vec::new()).is_err()));
    }
}
