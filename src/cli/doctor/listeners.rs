//! The doctor's check that a listen address is served by the running server, or else is free.

use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};

use super::{Report, Verdict};
use crate::cli::serve::ListenAddress;

pub async fn check(report: &mut Report, flag: &str, listen: ListenAddress, is_a_server_running: bool) {
    let Some(address) = listen.0 else { return };
    let subject = format!("{flag} {address}");
    let attempt = tokio::time::timeout(Duration::from_secs(3), TcpStream::connect(address));
    match (attempt.await.is_ok_and(|connection| connection.is_ok()), is_a_server_running) {
        (true, true) => report.ok(subject, "it takes connections"),
        (true, false) => report.note(
            Verdict::Problem,
            subject,
            "another program listens there",
            format_args!("Stop it, or choose another {flag}."),
        ),
        (false, true) => {
            let remedy = format!("Give the {flag} that the server was started with, on its machine.");
            report.note(Verdict::Warning, subject, "a server is running, but nothing listens there", remedy);
        }
        (false, false) => match TcpListener::bind(address).await {
            Ok(_) => report.ok(subject, "it is free"),
            Err(error) => report.note(
                Verdict::Problem,
                subject,
                error,
                "Choose an address of this machine. A port below 1024 needs CAP_NET_BIND_SERVICE.",
            ),
        },
    }
}
