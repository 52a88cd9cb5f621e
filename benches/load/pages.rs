//! How long the back office takes to answer.

use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::measure::percentile;
use crate::server::{Mail, Server};

pub const OF_MAIL: [&str; 3] = ["/", "/emails", "/emails?q=not-in-any"];

/// The mail is stored and not read, which is the quick way to 100,000.
pub async fn with_unread_mail() -> Result<Value> {
    let mut server = Server::new(Vec::new()).await?;
    server.start(&["--role=intake"]).await?;
    let inbox = server.inbox(&server.first_workspace().await?, "quick").await?;
    server.pour(&inbox, &Mail::with_scan(100), 100_000).await?;
    in_ms(&server, &OF_MAIL).await
}

pub async fn in_ms(server: &Server, paths: &[&str]) -> Result<Value> {
    let signed_in = server.client.get(server.output_of(&["login-link"]).await?).send().await?;
    let cookies =
        signed_in.headers().get_all("set-cookie").iter().filter_map(|line| line.to_str().ok()?.split(';').next());
    let (cookie, mut figures) = (cookies.collect::<Vec<_>>().join("; "), json!({}));
    for &path in paths {
        let mut times = Vec::new();
        for _ in 0..21 {
            let began = Instant::now();
            let page = server.client.get(format!("{}{path}", server.url)).header("cookie", &cookie).send().await?;
            ensure!(page.status() == 200 && page.text().await?.contains("</html>"), "{path} was not shown");
            times.push(began.elapsed());
        }
        figures[path] = json!({"median": percentile(&mut times, 50), "slowest": percentile(&mut times, 100)});
    }
    Ok(figures)
}
