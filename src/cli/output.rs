//! Writes the commands' output, with control characters escaped so that mail cannot manipulate the terminal.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

/// The flag that chooses between output for people and JSON. Scripts rely on the JSON, so it may only gain fields.
#[derive(Clone, Copy, clap::Args)]
pub struct OutputFormat {
    /// Print JSON, for a script
    #[arg(long)]
    pub json: bool,
}

/// Prints a line of results. A reader that has gone away, as `head` does, is no error.
pub fn print(text: impl Display) -> io::Result<()> {
    print_if_open(text).map(drop)
}

/// Like [`print`], but returns false once the reader has closed the pipe.
pub fn print_if_open(text: impl Display) -> io::Result<bool> {
    match io::stdout().write_all(line(text).as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        outcome => outcome.map(|()| true),
    }
}

/// Prints a line to standard error.
pub fn print_error(text: impl Display) {
    // A failed write is ignored, because there is nowhere else to report it.
    let _ = io::stderr().write_all(line(text).as_bytes());
}

pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    print(serde_json::to_string_pretty(value)?)
}

pub fn print_table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<()> {
    let rows = rows.into_iter().map(|cells| cells.iter().map(|cell| printable(cell)).collect::<Vec<_>>());
    print(
        comfy_table::Table::new()
            .load_style(comfy_table::presets::NOTHING)
            .set_header(header)
            .add_rows(rows)
            .trim_fmt(),
    )
}

/// Prints a name and a value on one line, or nothing if the value is empty.
pub fn print_field(name: &str, value: impl Display) -> io::Result<()> {
    let value = printable(&value.to_string());
    if value.is_empty() { Ok(()) } else { print(format_args!("  {name:<9} {value}")) }
}

/// Replaces control characters with spaces, so that untrusted text stays on one line.
pub fn printable(text: &str) -> String {
    text.replace(is_terminal_control, " ")
}

pub fn shortened(text: &str, max_chars: usize) -> String {
    text.char_indices().nth(max_chars).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// Escapes control characters and adds a line feed. The escapes are JSON's, so that JSON output keeps its meaning.
pub fn line(text: impl Display) -> String {
    let mut line = String::new();
    for character in text.to_string().replace("\r\n", "\n").chars().chain(['\n']) {
        if is_terminal_control(character) && !matches!(character, '\n' | '\t') {
            line.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            line.push(character);
        }
    }
    line
}

fn is_terminal_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
