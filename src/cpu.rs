//! Keeps long computations off the async threads.

/// Redacting a byte can cost this many times as much as parsing one.
pub const REDACTION_COST: usize = 32;

/// Runs a computation over that many bytes, off the async threads if it is large enough to hold up other tasks.
pub fn run_cpu_bound<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    if bytes > 512 << 10 { tokio::task::block_in_place(work) } else { work() }
}
