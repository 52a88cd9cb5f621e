//! What a chain costs PostgreSQL, with this build and, if `BASELINE_BINARY` names one, with another beside it.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use crate::chains::{USUAL_FILE, measure, warmed_up};
use crate::measure::{medians, ratio};
use crate::process::Family;
use crate::rounded;
use crate::server::{Inbox, Mail, Server};

/// Rounds are many and short, so that a change in the machine's speed falls on both builds alike.
const ROUNDS: usize = 25;
const CHAINS_IN_A_ROUND: usize = 400;
const TOTALS: [&str; 3] = ["database_cpu_ms", "log_kib", "stored_kib"];

/// A server with a database of its own.
struct Rival {
    name: &'static str,
    server: Server,
    inbox: Inbox,
    database: PgConnection,
    rounds: Vec<Value>,
}

pub async fn cost_of_a_chain() -> Result<Value> {
    let url = std::env::var("POSTGRES_URL").context("scripts/bench-postgres runs this scenario")?;
    let mut admin = PgConnection::connect(&format!("{url}/postgres")).await?;
    set_counting(&mut admin, false).await?;
    let mut rivals = vec![Rival::start(&mut admin, &url, "this_build", None).await?];
    if let Some(binary) = std::env::var_os("BASELINE_BINARY") {
        rivals.push(Rival::start(&mut admin, &url, "baseline", Some(binary.into())).await?);
    }
    for _ in 0..ROUNDS {
        for rival in &mut rivals {
            rival.round().await?;
        }
    }

    set_counting(&mut admin, true).await?;
    let mut figures = json!({});
    for rival in &mut rivals {
        figures[rival.name] = medians(&rival.rounds);
        // The mean also counts what the database does only now and then, such as vacuuming.
        for name in TOTALS {
            let sum: f64 = rival.rounds.iter().filter_map(|round| round[name].as_f64()).sum();
            figures[rival.name][name] = rounded(sum / ROUNDS as f64).into();
        }
        let [all, control] = rival.count_statements().await?;
        figures[rival.name]["statements"] = json!({"all": all, "begin_and_commit": control});
    }
    if rivals.len() > 1 {
        figures["share_of_the_baselines_database_cpu"] =
            ratio(&figures["this_build"]["database_cpu_ms"], &figures["baseline"]["database_cpu_ms"]).into();
    }
    Ok(figures)
}

/// Counting statements costs the database time, so it is on only for a round of its own.
async fn set_counting(admin: &mut PgConnection, is_on: bool) -> Result<()> {
    let setting = format!("ALTER SYSTEM SET pg_stat_statements.track = '{}'", if is_on { "top" } else { "none" });
    sqlx::raw_sql(AssertSqlSafe(setting)).execute(&mut *admin).await?;
    sqlx::raw_sql("SELECT pg_reload_conf()").execute(admin).await?;
    Ok(())
}

impl Rival {
    async fn start(admin: &mut PgConnection, url: &str, name: &'static str, binary: Option<PathBuf>) -> Result<Self> {
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(admin).await?;
        let storage = vec![format!("--database-url={url}/{name}"), format!("--master-key={}=", "A".repeat(43))];
        let mut server = Server::new(storage).await?;
        server.binary = binary.unwrap_or(server.binary);
        let (server, inbox, _) = warmed_up(server).await?;
        let mut database = PgConnection::connect(&format!("{url}/{name}")).await?;
        // Autovacuum would analyse within a minute. Until then, plans are made for empty tables.
        sqlx::raw_sql("CREATE EXTENSION pg_stat_statements; ANALYZE").execute(&mut database).await?;
        Ok(Self { name, server, inbox, database, rounds: Vec::new() })
    }

    async fn chains(&self) -> Result<Value> {
        measure(&self.server, &self.inbox, &Mail::with_scan(USUAL_FILE), 16, CHAINS_IN_A_ROUND).await
    }

    async fn round(&mut self) -> Result<()> {
        let before = self.totals().await?;
        let mut figures = self.chains().await?;
        let after = self.totals().await?;
        for (index, name) in TOTALS.into_iter().enumerate() {
            figures[name] = rounded((after[index] - before[index]) / CHAINS_IN_A_ROUND as f64).into();
        }
        self.rounds.push(figures);
        Ok(())
    }

    async fn totals(&mut self) -> Result<[f64; 3]> {
        let sql = "SELECT pg_backend_pid(), (pg_current_wal_lsn() - '0/0')::float8,
                   pg_database_size(current_database())::float8";
        let (pid, log, size): (i32, f64, f64) = sqlx::query_as(sql).fetch_one(&mut self.database).await?;
        Ok([Family::of_child(pid as u32).cpu_ms(), log / 1024.0, size / 1024.0])
    }

    /// For one chain: all statements, and those among them that begin or commit a transaction.
    async fn count_statements(&mut self) -> Result<[f64; 2]> {
        sqlx::raw_sql("SELECT pg_stat_statements_reset()").execute(&mut self.database).await?;
        self.chains().await?;
        let sql = "SELECT SUM(calls)::float8, (SUM(calls) FILTER (WHERE query ~ '^(BEGIN|COMMIT)'))::float8
                   FROM pg_stat_statements JOIN pg_database ON oid = dbid WHERE datname = current_database()";
        let (all, control): (f64, f64) = sqlx::query_as(sql).fetch_one(&mut self.database).await?;
        Ok([all, control].map(|count| rounded(count / CHAINS_IN_A_ROUND as f64)))
    }
}
