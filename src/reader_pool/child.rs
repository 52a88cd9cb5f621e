//! The child process, which reads one document at a time within limits of time and memory.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError};

use despacho_documents::{Hints, display, ocr, pdf_excerpt};
use rustix::process::{Signal, getpid, kill_process_group};
use serde::Serialize;
use serde_json::value::RawValue;

use super::protocol::{Binary, MAX_TEXT_BYTES, MEMORY_LIMIT_BYTES, Operation, ReadFailure, Task, Unpacked};
use super::{XmlContent, confine};

const STACK_BYTES: usize = 16 << 20;

/// The result of an operation as JSON, whose type only that operation and its caller know.
type Reply = Result<Box<RawValue>, ReadFailure>;

/// Runs the child process: answers tasks from standard input until that ends.
pub fn serve() -> anyhow::Result<()> {
    // Not every system can limit memory, and the time limit still holds on those. Tesseract inherits both limits.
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
        let written = writeln!(output, "{}", serde_json::to_string(&reply)?);
        if let Err(ReadFailure::TimedOut(_)) = reply {
            // A Tesseract may still run in this process's group, and the server may no longer be there to end it.
            return Ok(kill_process_group(getpid(), Signal::KILL)?);
        }
        written?;
    }
    Ok(())
}

fn read_in_time(task: Task, bytes: Vec<u8>) -> io::Result<Reply> {
    let limit = task.work.time_limit();
    let (done, outcome) = mpsc::channel();
    let work = move || done.send(task.work.perform(bytes, &task.hints));
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work)?;
    Ok(match outcome.recv_timeout(limit) {
        Ok(reply) => reply,
        Err(RecvTimeoutError::Timeout) => Err(ReadFailure::TimedOut(limit)),
        Err(RecvTimeoutError::Disconnected) => Err(ReadFailure::Malformed),
    })
}

impl Operation {
    fn perform(self, bytes: Vec<u8>, hints: &Hints) -> Reply {
        let passwords = &hints.passwords;
        match self {
            Self::Read(format) => {
                let mut reading = format.read(bytes, hints);
                reading.shorten(MAX_TEXT_BYTES);
                let xml = XmlContent::of(std::mem::take(&mut reading.xml));
                reply((reading, xml))
            }
            Self::Recognise { tesseract, format, index, page } => {
                confine::this_thread_and_its_children(&tesseract);
                reply(ocr::recognise(&tesseract, format, bytes, passwords, (index, &page)).map_err(refused)?)
            }
            Self::Sanitise => reply(display::safe_html(&String::from_utf8_lossy(&bytes))),
            Self::CountPages(format) => reply(display::count_pages(format, bytes, passwords)),
            Self::DrawPage(format, index) => {
                reply(Binary(display::draw_page(format, bytes, passwords, index).map_err(refused)?))
            }
            Self::CutPages(indices) => reply(Binary(pdf_excerpt(bytes, passwords, &indices).map_err(refused)?)),
            Self::Unpack(bundle, mut budget) => {
                let files = bundle.open(bytes, &mut budget);
                let files = files.map(|files| files.into_iter().map(|file| (file.name, Binary(file.bytes))).collect());
                reply::<Unpacked>((files, budget))
            }
        }
    }
}

fn reply<T: Serialize>(result: T) -> Reply {
    serde_json::value::to_raw_value(&result).map_err(refused)
}

fn refused(why: impl ToString) -> ReadFailure {
    ReadFailure::Refused(why.to_string())
}
