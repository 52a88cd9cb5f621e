//! Classifies IP addresses as public, private or forbidden. Nothing here opens a connection.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;
use std::sync::LazyLock;

use ipnet::IpNet;

/// The category of an IP address, which decides whether the address guard lets a connection go there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AddressClass {
    Public,
    /// Reachable if `--allow-private` says so.
    Private,
    /// Never reachable.
    Forbidden,
}

/// The first range that holds an address gives its class.
static RANGES: LazyLock<Vec<(IpNet, AddressClass)>> = LazyLock::new(|| {
    let loopback = "::1/128";
    let cloud_metadata =
        "168.63.129.16/32 100.100.100.200/32 192.0.0.192/32 fd00:ec2::/32 fd20:ce::254/128 fd00:c1::a9fe:a9fe/128";
    let link_local = "169.254.0.0/16 fe80::/10";
    let not_one_host = "0.0.0.0/8 224.0.0.0/4 255.255.255.255/32 ff00::/8";
    // Each of these ranges wraps an IPv4 address, which could be in any of the ranges above.
    let tunnels = "::/96 ::ffff:0:0:0/96 64:ff9b::/96 64:ff9b:1::/48 2001::/32 2002::/16";
    let private_v4 = "10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 172.16.0.0/12 192.168.0.0/16";
    let special_v4 =
        "192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 240.0.0.0/4";
    let special_v6 = "2001::/23 2001:db8::/32 3fff::/20";
    let groups: [(&[&str], AddressClass); 4] = [
        (&[loopback], AddressClass::Private),
        (&[cloud_metadata, link_local, not_one_host, tunnels], AddressClass::Forbidden),
        (&[private_v4, special_v4, special_v6], AddressClass::Private),
        (&["0.0.0.0/0 2000::/3"], AddressClass::Public),
    ];
    let ranges = groups.into_iter().flat_map(|(lists, class)| {
        lists
            .iter()
            .flat_map(|list| list.split(' '))
            .map(move |range| (range.parse().expect("the range is valid"), class))
    });
    ranges.collect()
});

pub fn classify(address: IpAddr) -> AddressClass {
    let address = address.to_canonical();
    RANGES.iter().find(|(range, _)| range.contains(&address)).map_or(AddressClass::Private, |&(_, class)| class)
}

/// A private range that one `--allow-private` makes reachable, written as `CIDR` or `CIDR:PORT`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct AllowedRange {
    range: IpNet,
    port: Option<u16>,
}

impl AllowedRange {
    pub fn contains(&self, address: SocketAddr) -> bool {
        self.range.contains(&address.ip().to_canonical()) && self.port.is_none_or(|port| port == address.port())
    }
}

impl FromStr for AllowedRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const USAGE: &str = "expected a range such as 10.1.0.0/16, or one with a port such as 10.1.2.3/32:8443";
        let has_port = text.split_once('/').is_some_and(|(_, rest)| rest.contains(':'));
        let (range, port) = match text.rsplit_once(':') {
            Some((range, port)) if has_port => (range, Some(port.parse().map_err(|_| USAGE)?)),
            _ => (text, None),
        };
        Ok(Self { range: range.parse().map_err(|_| USAGE)?, port })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_all(class: AddressClass, addresses: &str) {
        for address in addresses.split_whitespace() {
            assert_eq!(classify(address.parse().unwrap()), class, "{address}");
        }
    }

    #[test]
    fn the_ends_of_each_private_range_are_private() {
        assert_all(
            AddressClass::Private,
            "10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.1 127.255.255.255 172.16.0.0 172.31.255.255
             192.0.0.0 192.0.0.255 192.0.2.1 192.88.99.1 192.168.0.0 192.168.255.255 198.18.0.0 198.19.255.255
             198.51.100.1 203.0.113.1 240.0.0.0 255.255.255.254
             ::1 ::ffff:10.0.0.1 ::ffff:127.0.0.1 100::1 100:0:0:1::1 1fff:ffff::1 2001:2::1 2001:1ff::1 2001:db8::1
             3fff::1 3fff:fff::1 4000::1 5f00::1 fc00::1 fdff::1 fec0::1",
        );
    }

    #[test]
    fn metadata_link_local_and_tunnelled_addresses_are_forbidden() {
        assert_all(
            AddressClass::Forbidden,
            "169.254.169.254 169.254.170.2 169.254.0.0 169.254.255.255 168.63.129.16 100.100.100.200 192.0.0.192
             0.0.0.0 0.255.255.255 224.0.0.1 239.255.255.255 255.255.255.255
             :: ::ffff:169.254.169.254 ::ffff:168.63.129.16 ::169.254.169.254 ::ffff:0:169.254.169.254 64:ff9b::a9fe:a9fe
             64:ff9b:1::1 2001::1 2002:a9fe:a9fe::1 fd00:ec2::254 fd00:ec2::23 fd20:ce::254 fd00:c1::a9fe:a9fe fe80::1
             febf::1 ff02::1",
        );
    }

    #[test]
    fn the_neighbours_of_each_range_are_public() {
        assert_all(
            AddressClass::Public,
            "1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 126.255.255.255 128.0.0.0 168.63.129.15
             168.63.129.17 169.253.255.255 169.255.0.0 172.15.255.255 172.32.0.0 192.0.1.0 192.0.3.0 192.88.98.255
             192.88.100.0 192.167.255.255 192.169.0.0 198.17.255.255 198.20.0.0 198.51.101.0 203.0.114.0 223.255.255.255
             ::ffff:1.0.0.1 2000::1 2001:200::1 2001:db7::1 2001:db9::1 2003::1 3ffe::1 3fff:1000::1",
        );
    }

    #[test]
    fn an_allowed_range_may_name_a_port() {
        let contains =
            |range: &str, address: &str| range.parse::<AllowedRange>().unwrap().contains(address.parse().unwrap());
        assert!(contains("10.1.0.0/16", "10.1.2.3:80") && contains("10.1.0.0/16", "[::ffff:10.1.2.3]:80"));
        assert!(contains("fd12::/64:443", "[fd12::1]:443") && !contains("fd12::/64:443", "[fd12::1]:80"));
        assert!(!contains("10.1.0.0/16", "10.2.0.0:80"));
        assert!(["10.1.2.3", "10.0.0.0/33", "10.0.0.0/8:x"].iter().all(|text| text.parse::<AllowedRange>().is_err()));
    }
}
