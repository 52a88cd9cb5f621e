//! The same chain through n8n and through Despacho, from one client and against one stand-in ERP.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use bytes::Bytes;
use serde_json::{Value, json};
use tokio::process::{Child, Command};

use crate::chains::{self, LARGE_FILE, USUAL_FILE, warmed_up};
use crate::measure::{self, medians, ratio};
use crate::process::Family;
use crate::server::{ERP_TOKEN, Mail, Server, new_message_id, random_bytes};
use crate::world::World;

const ROUNDS: usize = 3;
const URL: &str = "http://127.0.0.1:5678/webhook/chain";
/// By then n8n has collected the garbage of its start.
const IDLE_AFTER: Duration = Duration::from_secs(20);

/// A running n8n with the workflow in `n8n.json`.
struct N8n {
    process: Child,
    world: Arc<World>,
    client: reqwest::Client,
    _folder: tempfile::TempDir,
}

pub async fn side_by_side() -> Result<Value> {
    let program = PathBuf::from(std::env::var_os("N8N_PROGRAM").context("scripts/bench-n8n runs this scenario")?);
    let (server, inbox, mut ours) = warmed_up(Server::new(Vec::new()).await?).await?;
    let (n8n, mut theirs) = N8n::start(&program, &server).await?;
    n8n.measure(USUAL_FILE, 4, 300).await?;
    for (name, size, in_flight, [our_count, their_count], rounds) in [
        ("1_in_flight", USUAL_FILE, 1, [1000, 200], ROUNDS),
        ("16_in_flight", USUAL_FILE, 16, [4000, 400], ROUNDS),
        ("16_with_10_mib", LARGE_FILE, 16, [64, 64], 1),
    ] {
        let (mail, mut our_rounds, mut their_rounds) = (Mail::with_scan(size), Vec::new(), Vec::new());
        for _ in 0..rounds {
            our_rounds.push(chains::measure(&server, &inbox, &mail, in_flight, our_count).await?);
            their_rounds.push(n8n.measure(size, in_flight, their_count).await?);
        }
        (ours[name], theirs[name]) = (medians(&our_rounds), medians(&their_rounds));
    }
    let times_less = |path| ratio(theirs.pointer(path).unwrap_or_default(), ours.pointer(path).unwrap_or_default());
    let ratios = json!({
        "chains_a_second": ratio(&ours["16_in_flight"]["chains_a_second"], &theirs["16_in_flight"]["chains_a_second"]),
        "cpu_a_chain": times_less("/16_in_flight/cpu_ms_a_chain"),
        "median": times_less("/1_in_flight/median_ms"),
        "idle_memory": times_less("/idle_mib"),
        "peak_memory": times_less("/16_with_10_mib/peak_mib"),
        "start": times_less("/first_start_ms"),
    });
    Ok(json!({"despacho": ours, "n8n": theirs, "ratios": ratios}))
}

impl N8n {
    /// Also returns what the start cost. n8n answers before its workflows run, so the time is until a chain has ended.
    async fn start(program: &Path, server: &Server) -> Result<(Self, Value)> {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let log = std::fs::File::create(folder.path().join("log"))?;
        let command = |arguments: &[&str]| {
            let mut command = Command::new(program);
            command.args(arguments).current_dir(&folder).env("N8N_USER_FOLDER", folder.path()).kill_on_drop(true);
            command
        };
        let header = json!({"name": "Authorization", "value": format!("Bearer {ERP_TOKEN}")});
        let credentials = json!([{"id": "erp", "name": "ERP", "type": "httpHeaderAuth", "data": header}]);
        std::fs::write(folder.path().join("credentials.json"), credentials.to_string())?;
        let workflow = include_str!("n8n.json").replace("ERP_ADDRESS", &server.world.address.to_string());
        std::fs::write(folder.path().join("workflow.json"), workflow)?;
        for arguments in [
            ["import:credentials", "--input=credentials.json"],
            ["import:workflow", "--input=workflow.json"],
            ["publish:workflow", "--id=chain"],
        ] {
            let output = command(&arguments).output().await?;
            ensure!(output.status.success(), "n8n {}: {}", arguments[0], String::from_utf8_lossy(&output.stdout));
        }

        let began = Instant::now();
        let process = command(&["start"]).stdout(log.try_clone()?).stderr(log).spawn()?;
        let log = folder.path().join("log");
        let n8n = Self { process, world: server.world.clone(), client: server.client.clone(), _folder: folder };
        while n8n.chain(Bytes::from_static(b"file")).await.is_err() {
            ensure!(began.elapsed() < Duration::from_secs(120), "n8n did not start: {}", std::fs::read_to_string(log)?);
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        let first_start_ms = began.elapsed().as_millis();
        tokio::time::sleep(IDLE_AFTER).await;
        let at_rest = json!({"first_start_ms": first_start_ms, "idle_mib": n8n.family().resident_mib()});
        Ok((n8n, at_rest))
    }

    fn family(&self) -> Family {
        Family(self.process.id().unwrap_or(0))
    }

    async fn measure(&self, size: usize, in_flight: usize, count: usize) -> Result<Value> {
        let (file, uploaded) = (Bytes::from(random_bytes(size)), self.world.uploaded_bytes.load(Relaxed));
        let figures =
            measure::chains(self.family(), in_flight, count, async |_| self.chain(file.clone()).await).await?;
        ensure!(self.world.uploaded_bytes.load(Relaxed) - uploaded > count * size, "a file did not arrive");
        Ok(figures)
    }

    /// From the upload until the last request arrives, as for Despacho. The webhook answers a little later.
    async fn chain(&self, file: Bytes) -> Result<Duration> {
        let (id, began) = (new_message_id(), Instant::now());
        let end = self.world.end_of(&id);
        let upload = self.client.post(URL).header("x-mail", &id).header("content-type", "application/pdf").body(file);
        let answer = async {
            let last_reply: Value = upload.send().await?.error_for_status()?.json().await?;
            last_reply.get("data").map(drop).context("the workflow did not run")
        };
        let arrival = async { Ok(end.await.map(|()| began.elapsed())?) };
        tokio::try_join!(answer, arrival).map(|((), took)| took)
    }
}
