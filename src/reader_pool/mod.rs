//! A pool of child processes that read documents, because a crafted PDF or page can overflow the stack, hang or
//! exhaust memory. A child is this same binary.

mod child;
mod confine;
mod protocol;
mod session;
pub mod tesseract;
mod xml_content;

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group};
use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::sync::Semaphore;

pub use self::child::serve;
pub use self::protocol::{MAX_TEXT_BYTES, ReadFailure, SUBCOMMAND};
use self::protocol::{TIME_LIMIT, Task};
pub use self::session::ReaderSession;
pub use self::xml_content::XmlContent;
use crate::cpu::run_cpu_bound;

const USUAL_CHILDREN: usize = 3;
/// All children but one end when they have had no work for this long.
const IDLE_TIMEOUT: Duration = Duration::from_millis(500);
/// SIGHUP, SIGINT, SIGKILL and SIGTERM, which come from outside and never from a fault in the program.
const OUTSIDE_SIGNALS: [i32; 4] = [1, 2, 9, 15];

/// The error when a child process for reading documents cannot be spawned.
#[derive(Debug, thiserror::Error)]
#[error("the document reader cannot be started: {0}")]
pub struct ReaderStartError(#[from] io::Error);

/// A few reusable child processes that read documents in isolation.
pub struct ReaderPool {
    /// The idle children, each with the time when it became idle. The most recently used is last.
    idle: Arc<Mutex<Vec<(ChildProcess, Instant)>>>,
    permits: Semaphore,
}

impl Default for ReaderPool {
    fn default() -> Self {
        Self::new(USUAL_CHILDREN)
    }
}

impl ReaderPool {
    pub fn new(max_children: usize) -> Self {
        Self { idle: Arc::default(), permits: Semaphore::new(max_children) }
    }

    async fn run<T: DeserializeOwned>(&self, task: &Task, bytes: &[u8]) -> io::Result<Result<T, ReadFailure>> {
        let mut reader = self.take_reader()?;
        // The child enforces the time limit itself. This longer timeout is for a child that no longer can.
        let reply = match tokio::time::timeout(2 * task.work.time_limit(), reader.ask(task, bytes)).await {
            Ok(Ok(reply)) => reply,
            Ok(Err(_)) => return Ok(Err(reader.cause_of_death().await)),
            Err(_) => return Ok(Err(ReadFailure::Crashed)),
        };
        if !matches!(reply, Err(ReadFailure::TimedOut(_))) {
            self.put_back(reader);
        }
        Ok(reply)
    }

    fn take_reader(&self) -> io::Result<ChildProcess> {
        let mut idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        idle.retain_mut(|(reader, _)| matches!(reader.child.try_wait(), Ok(None)));
        idle.pop().map_or_else(ChildProcess::spawn, |(reader, _)| Ok(reader))
    }

    fn put_back(&self, reader: ChildProcess) {
        let idle = self.idle.clone();
        idle.lock().unwrap_or_else(PoisonError::into_inner).push((reader, Instant::now()));
        tokio::spawn(async move {
            tokio::time::sleep(IDLE_TIMEOUT).await;
            let mut idle = idle.lock().unwrap_or_else(PoisonError::into_inner);
            let spares = &idle[..idle.len().saturating_sub(1)];
            let unneeded = spares.iter().take_while(|(_, since)| since.elapsed() >= IDLE_TIMEOUT).count();
            idle.drain(..unneeded);
        });
    }
}

/// A reader and the programs that it has started, which are all killed when this is dropped. Killing only the reader
/// would leave its Tesseract running.
struct ProcessGroup(Pid);

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // This fails only if they have all ended already.
        let _ = kill_process_group(self.0, Signal::KILL);
    }
}

/// A running reader process, with the pipes to and from it.
struct ChildProcess {
    _group: ProcessGroup,
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl ChildProcess {
    fn spawn() -> io::Result<Self> {
        // On Linux, `/proc/self/exe` still works after an upgrade has replaced the binary.
        let program = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
        let mut command = Command::new(program);
        command.arg(SUBCOMMAND).env_clear().process_group(0);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let leader = child.id().and_then(|id| Pid::from_raw(id.cast_signed())).ok_or(io::ErrorKind::NotFound)?;
        let _group = ProcessGroup(leader);
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self { _group, child, input, output: BufReader::new(output) })
    }

    async fn ask<T: DeserializeOwned>(&mut self, task: &Task, bytes: &[u8]) -> io::Result<Result<T, ReadFailure>> {
        self.input.write_all(format!("{}\n", serde_json::to_string(task)?).as_bytes()).await?;
        self.input.write_all(bytes).await?;
        let mut line = String::new();
        self.output.read_line(&mut line).await?;
        Ok(run_cpu_bound(line.len(), || serde_json::from_str(&line))?)
    }

    async fn cause_of_death(mut self) -> ReadFailure {
        // A child that is still alive ends when its input does.
        drop(self.input);
        let status = tokio::time::timeout(TIME_LIMIT, self.child.wait()).await;
        match status.ok().and_then(|status| status.ok()?.signal()) {
            Some(signal) if OUTSIDE_SIGNALS.contains(&signal) => ReadFailure::Killed,
            _ => ReadFailure::Crashed,
        }
    }
}
