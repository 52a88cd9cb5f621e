//! The flags of every command that connects to the outside.

use std::net::SocketAddr;
use std::path::PathBuf;

use crate::config::Environment;
use crate::egress::{AllowedRange, Egress};

/// The flags for the DNS server and the extra TLS roots of outbound connections.
#[derive(Default, clap::Args, serde::Serialize, serde::Deserialize)]
#[command(next_help_heading = "Network")]
pub struct NetworkOptions {
    /// The DNS server for outbound requests and sender checks [default: the system's]
    #[arg(long, value_name = "IP:PORT")]
    pub dns: Option<SocketAddr>,
    /// More roots for outbound TLS, as PEM
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    ca_file: Option<PathBuf>,
}

impl NetworkOptions {
    pub fn egress(&self, environment: Environment, allowed: Vec<AllowedRange>) -> anyhow::Result<Egress> {
        Egress::new(environment, allowed, self.dns, self.ca_file.as_deref())
    }
}
