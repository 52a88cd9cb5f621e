//! Limits the number of SMTP connections, in total and for each client.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::reply::Reply;

const MAX_CONNECTIONS: usize = 512;
const MAX_CONNECTIONS_PER_CLIENT: usize = 128;

/// The number of open SMTP connections from each client.
///
/// Each open connection holds a reference to its client's entry, so the reference count is the number.
#[derive(Default)]
pub struct Connections(Mutex<HashMap<IpAddr, Weak<()>>>);

impl Connections {
    /// Returns a slot to hold while the connection is open, or the reply that refuses the connection.
    pub fn admit(&self, address: IpAddr, open_connections: usize) -> Result<Arc<()>, Reply> {
        if open_connections >= MAX_CONNECTIONS {
            return Err(Reply::new(421, "4.3.2", "too many connections; try again later"));
        }
        let mut clients = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        clients.retain(|_, entry| entry.strong_count() > 0);
        let entry = clients.entry(client_key(address)).or_default();
        if entry.strong_count() >= MAX_CONNECTIONS_PER_CLIENT {
            return Err(Reply::new(421, "4.7.0", "too many connections from your address; try again later"));
        }
        let slot = entry.upgrade().unwrap_or_default();
        *entry = Arc::downgrade(&slot);
        Ok(slot)
    }
}

/// The address that a client is counted under. IPv6 addresses count by their /64, since one host can use all of it.
fn client_key(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}
