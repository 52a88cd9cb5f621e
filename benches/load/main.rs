//! Loads the release binary, and prints a line of JSON for each scenario. `docs/performance.md` explains them.
//!
//! `cargo bench --bench load [-- SCENARIO…]`. It reads `/proc`, so it needs Linux.

mod chains;
mod invoice_files;
mod invoices;
mod measure;
mod n8n;
mod outage;
mod pages;
mod postgres;
mod pressure;
mod process;
mod register;
mod server;
mod world;

use anyhow::{Result, bail};
use serde_json::json;

const USUAL: [&str; 7] = ["chains", "invoices", "slow-model", "flood", "scale", "outage", "waiting"];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    rlimit::increase_nofile_limit(16_384)?;
    let named: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for name in if named.is_empty() { USUAL.map(str::to_owned).to_vec() } else { named } {
        let figures = match name.as_str() {
            "chains" => chains::on_one_machine().await?,
            "postgres" => postgres::cost_of_a_chain().await?,
            "invoices" => invoices::with_every_check().await?,
            "n8n" => n8n::side_by_side().await?,
            "scale" => chains::at_scale().await?,
            "slow-model" => pressure::slow_model().await?,
            "pages" => pages::with_unread_mail().await?,
            "register" => register::with_many_invoices().await?,
            "flood" => pressure::flood().await?,
            "outage" => outage::outage().await?,
            "waiting" => outage::waiting().await?,
            _ => bail!("the scenarios are n8n, pages, postgres, register, {}", USUAL.join(", ")),
        };
        println!("{}", json!({name: figures}));
    }
    Ok(())
}

fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
