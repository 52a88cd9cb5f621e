//! A pool of child processes that read documents, because a crafted PDF or page can overflow the stack, hang or
//! exhaust memory. A child is this same binary.

pub mod abridge;
mod child;
mod protocol;

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use despacho_mail::{Body, Format, Hints, NoteKind, Reading};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::sync::Semaphore;

pub use self::child::serve;
use self::protocol::{MAX_TEXT_BYTES, MEMORY_LIMIT_BYTES, Reply, TIME_LIMIT, Task, timed_out};
pub use self::protocol::{Operation, SUBCOMMAND};
use crate::cpu::run_cpu_bound;

const MAX_CHILDREN: usize = 3;
/// All children but one end when they have had no work for this long.
const IDLE_TIMEOUT: Duration = Duration::from_millis(500);
/// A document whose reader is killed from outside is retried after each of these pauses.
const PAUSES_AFTER_A_KILL: [Duration; 4] =
    [Duration::ZERO, Duration::from_secs(1), Duration::from_secs(3), Duration::from_secs(9)];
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
        Self { idle: Arc::default(), permits: Semaphore::new(MAX_CHILDREN) }
    }
}

/// One caller's handle on a [`ReaderPool`], which adds up the time that the readers spend for it.
pub struct ReaderSession<'a> {
    pool: &'a ReaderPool,
    /// How long readers have worked for this caller. The wait for a free reader is not counted, as other mail causes
    /// it.
    pub time_spent: Duration,
}

impl ReaderSession<'_> {
    pub async fn read(&mut self, format: Format, bytes: Vec<u8>, hints: Hints) -> Result<Reading, ReaderStartError> {
        if !format.needs_isolation() && bytes.len() <= MAX_TEXT_BYTES {
            return Ok(format.read(bytes, &hints));
        }
        self.run_in_child(Operation::Read(format), bytes, hints).await
    }

    pub async fn run_in_child(
        &mut self,
        work: Operation,
        bytes: Vec<u8>,
        hints: Hints,
    ) -> Result<Reading, ReaderStartError> {
        let task = Task { work, hints, length: bytes.len() };
        let mut pauses = PAUSES_AFTER_A_KILL.iter();
        loop {
            let permit = self.pool.permits.acquire().await;
            let started = Instant::now();
            let outcome = self.pool.run(&task, &bytes).await?;
            self.time_spent += started.elapsed();
            drop(permit);
            let why = match (outcome, pauses.next()) {
                (Ok(reading), _) => return Ok(reading),
                (Err(ChildFailure::Killed), Some(&pause)) => {
                    tokio::time::sleep(pause).await;
                    continue;
                }
                (Err(ChildFailure::Killed), None) => {
                    "its reader was killed each time, perhaps for lack of memory".to_owned()
                }
                (Err(ChildFailure::Crashed), _) => {
                    format!("its reader crashed, or needed more than {} GiB of memory", MEMORY_LIMIT_BYTES >> 30)
                }
            };
            return Ok(Reading::unreadable(why));
        }
    }

    /// The message's own text as a person would read it. HTML that cannot be read is replaced by a note that says so.
    pub async fn readable(&mut self, body: &Body) -> Result<String, ReaderStartError> {
        let deadline = self.time_spent + TIME_LIMIT;
        let mut passages = Vec::new();
        for passage in &body.passages {
            let reading = match &passage.html {
                Some(_) if self.time_spent > deadline => Some(timed_out()),
                Some(html) => Some(self.read(Format::Html, html.clone().into(), Hints::default()).await?),
                None => None,
            };
            let size = passage.plain.as_ref().map_or(0, String::len);
            passages.push(run_cpu_bound(size, || match reading {
                Some(reading) if reading.has(NoteKind::Unreadable) => {
                    format!("{}\n[HTML version {}]", passage.readable(None), reading.notes[0].message)
                }
                reading => passage.readable(reading.as_ref().map(|rendered| rendered.text.as_str())),
            }));
        }
        Ok(passages.join("\n\n"))
    }
}

/// Why a child gave no reply.
enum ChildFailure {
    /// The child failed by itself, so the document is the cause.
    Crashed,
    /// The child was killed from outside, as when the system runs out of memory. The document may be sound.
    Killed,
}

impl ReaderPool {
    pub fn session(&self) -> ReaderSession<'_> {
        ReaderSession { pool: self, time_spent: Duration::ZERO }
    }

    async fn run(&self, task: &Task, bytes: &[u8]) -> Result<Result<Reading, ChildFailure>, ReaderStartError> {
        let mut reader = self.take_reader()?;
        // The child enforces the time limit itself. This longer timeout is for a child that no longer can.
        let reply = match tokio::time::timeout(2 * TIME_LIMIT, reader.ask(task, bytes)).await {
            Ok(Ok(reply)) => reply,
            Ok(Err(_)) => return Ok(Err(reader.cause_of_death().await)),
            Err(_) => return Ok(Err(ChildFailure::Crashed)),
        };
        if !reply.is_last {
            self.put_back(reader);
        }
        Ok(Ok(reply.reading))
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

/// A running reader process, with the pipes to and from it.
struct ChildProcess {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl ChildProcess {
    fn spawn() -> io::Result<Self> {
        // On Linux, `/proc/self/exe` still works after an upgrade has replaced the binary.
        let program = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
        let mut command = Command::new(program);
        command.arg(SUBCOMMAND).env_clear().process_group(0).kill_on_drop(true);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self { child, input, output: BufReader::new(output) })
    }

    async fn ask(&mut self, task: &Task, bytes: &[u8]) -> io::Result<Reply> {
        self.input.write_all(format!("{}\n", serde_json::to_string(task)?).as_bytes()).await?;
        self.input.write_all(bytes).await?;
        let mut line = String::new();
        self.output.read_line(&mut line).await?;
        Ok(serde_json::from_str(&line)?)
    }

    async fn cause_of_death(mut self) -> ChildFailure {
        // A child that is still alive ends when its input does.
        drop(self.input);
        let status = tokio::time::timeout(TIME_LIMIT, self.child.wait()).await;
        match status.ok().and_then(|status| status.ok()?.signal()) {
            Some(signal) if OUTSIDE_SIGNALS.contains(&signal) => ChildFailure::Killed,
            _ => ChildFailure::Crashed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The child is the tests' binary, which ends without a reply. What it reads does not matter here.
    #[tokio::test]
    async fn the_wait_for_a_free_reader_does_not_count_against_an_email() {
        let pool = ReaderPool::default();
        let (mut session, others) = (pool.session(), pool.permits.acquire_many(MAX_CHILDREN as u32).await);
        let release = async {
            tokio::time::sleep(Duration::from_millis(200)).await;
            drop(others);
            Instant::now()
        };
        let (reading, released) =
            tokio::join!(session.run_in_child(Operation::Sanitise, Vec::new(), Hints::default()), release);
        assert!(reading.is_ok() && !session.time_spent.is_zero());
        assert!(session.time_spent <= released.elapsed());
    }
}
