//! The child process, which reads one document at a time within limits of time and memory.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_mail::{Hints, Reading, display};

use super::abridge::abridge;
use super::protocol::{MAX_TEXT_BYTES, MEMORY_LIMIT_BYTES, Operation, Reply, TIME_LIMIT, Task, timed_out};

const STACK_BYTES: usize = 16 << 20;

/// Runs the child process: answers tasks from standard input until that ends.
pub fn serve() -> anyhow::Result<()> {
    // Not every system can limit memory, and the time limit still holds on those.
    let _ = rlimit::Resource::AS.set(MEMORY_LIMIT_BYTES, MEMORY_LIMIT_BYTES);
    let _ = rlimit::Resource::CORE.set(0, 0);
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let task: Task = serde_json::from_str(&std::mem::take(&mut line))?;
        let mut bytes = vec![0; task.length];
        input.read_exact(&mut bytes)?;
        let reply = read_in_time(task, bytes)?;
        writeln!(output, "{}", serde_json::to_string(&reply)?)?;
        if reply.is_last {
            break;
        }
    }
    Ok(())
}

fn read_in_time(task: Task, bytes: Vec<u8>) -> io::Result<Reply> {
    let (done, outcome) = mpsc::channel();
    let work = move || done.send(task.work.perform(bytes, &task.hints));
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work)?;
    Ok(match outcome.recv_timeout(TIME_LIMIT) {
        Ok(reading) => Reply { reading, is_last: false },
        Err(RecvTimeoutError::Timeout) => Reply { reading: timed_out(), is_last: true },
        Err(RecvTimeoutError::Disconnected) => {
            Reply { reading: Reading::unreadable("it is malformed"), is_last: false }
        }
    })
}

impl Operation {
    fn perform(self, bytes: Vec<u8>, hints: &Hints) -> Reading {
        match self {
            Self::Read(format) => {
                let reading = format.read(bytes, hints);
                Reading { text: abridge(&reading.text, MAX_TEXT_BYTES).into(), ..reading }
            }
            Self::Sanitise => display::safe_html(&String::from_utf8_lossy(&bytes)).into(),
            Self::CountPages => display::count_pages(bytes, &hints.passwords).to_string().into(),
            Self::DrawPage(index) => {
                BASE64_STANDARD.encode(display::draw_page(bytes, &hints.passwords, index).unwrap_or_default()).into()
            }
        }
    }
}
