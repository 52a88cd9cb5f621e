//! Writes log lines to standard error from a thread of their own, so that a reader who stops reading holds up nothing.

use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::metrics::METRICS;

/// Lines that come while this much is waiting are dropped.
const MAX_WAITING_BYTES: usize = 2 << 20;
/// The pause after a write, in which a busy server's lines gather for the next one.
const GATHER_FOR: Duration = Duration::from_millis(5);
const FLUSH_TIMEOUT: Duration = Duration::from_secs(2);

static STATE: Mutex<State> = Mutex::new(State { lines: Vec::new(), dropped: 0, is_writing: false });
static CHANGED: Condvar = Condvar::new();

/// The lines that have yet to be written.
struct State {
    lines: Vec<u8>,
    /// How many lines were dropped since the last write began.
    dropped: u64,
    is_writing: bool,
}

/// A writer that queues each line and never waits.
#[derive(Clone, Copy)]
pub struct LogQueue(());

impl LogQueue {
    pub fn start() -> io::Result<Self> {
        std::thread::Builder::new().name("log".to_owned()).spawn(keep_writing).map(|_| Self(()))
    }
}

impl Write for LogQueue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let mut state = state();
        if state.lines.len() > MAX_WAITING_BYTES {
            state.dropped += 1;
            METRICS.dropped_log_lines.inc();
        } else {
            state.lines.extend_from_slice(line);
        }
        if !state.is_writing {
            CHANGED.notify_all();
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Waits a short while for the queued lines to be written, before the process exits.
pub fn drain() {
    drop(CHANGED.wait_timeout_while(state(), FLUSH_TIMEOUT, |state| state.is_writing || !state.lines.is_empty()));
}

fn keep_writing() {
    loop {
        let (lines, dropped) = take_lines();
        // A failed write is ignored, because there is nowhere else to report it.
        let _ = io::stderr().write_all(&lines);
        if dropped > 0 {
            tracing::warn!(count = dropped, "log lines were dropped, because standard error was not read in time");
        }
        std::thread::sleep(GATHER_FOR);
    }
}

/// Waits for lines, and returns them with the number of those that were dropped after them.
fn take_lines() -> (Vec<u8>, u64) {
    let mut state = state();
    while state.lines.is_empty() {
        state.is_writing = false;
        CHANGED.notify_all();
        state = CHANGED.wait(state).unwrap_or_else(PoisonError::into_inner);
    }
    state.is_writing = true;
    (std::mem::take(&mut state.lines), std::mem::take(&mut state.dropped))
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_past_the_limit_are_dropped_and_counted() {
        for _ in 0..5 {
            LogQueue(()).write_all(&[b'x'; MAX_WAITING_BYTES / 2]).unwrap();
        }
        let (lines, dropped) = take_lines();
        assert_eq!((lines.len(), dropped), (MAX_WAITING_BYTES / 2 * 3, 2));
    }
}
