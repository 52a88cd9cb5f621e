//! Prints what applying a configuration file changes, or where the file is wrong.

use std::io;
use std::path::Path;

use anyhow::anyhow;
use despacho_workflow::Json;
use serde::Serialize;
use similar::TextDiff;

use super::yaml::{self, LineNumbers};
use crate::actions::apply::{ApplyError, ChangeKind, RecordChange};
use crate::cli::output::{print, print_json};
use crate::model::DEFAULT_SYSTEM_MESSAGE;

/// A [`RecordChange`] as `--json` prints it.
#[derive(Serialize)]
struct ChangeInJson<'a> {
    section: &'a str,
    name: &'a str,
    change: ChangeKind,
    fields: Vec<FieldInJson<'a>>,
    credentials: &'a [&'static str],
    notes: &'a [String],
}

/// One field that differs, as `--json` prints it.
#[derive(Serialize)]
struct FieldInJson<'a> {
    field: &'a str,
    from: &'a Json,
    to: &'a Json,
}

/// The error with the file's name and line, and then `more`.
pub fn locate(error: ApplyError, file: &Path, lines: &LineNumbers, more: &str) -> anyhow::Error {
    match &error {
        ApplyError::InTheFile { path, .. } => anyhow!("{}: line {}: {error}{more}", file.display(), lines.of(path)),
        ApplyError::Other(_) => error.into(),
    }
}

pub fn as_json(changes: &[RecordChange], is_dry_run: bool) -> anyhow::Result<()> {
    let changes = changes.iter().map(|change| ChangeInJson {
        section: change.section,
        name: &change.name,
        change: change.kind,
        fields: change.fields.iter().map(|(field, from, to)| FieldInJson { field, from, to }).collect(),
        credentials: &change.credentials,
        notes: &change.notes,
    });
    let whole = [("dry_run", Json::Bool(is_dry_run)), ("changes", Json::of(&Vec::from_iter(changes)))];
    Ok(print_json(&indexmap::IndexMap::from(whole))?)
}

pub fn as_text(changes: &[RecordChange], is_dry_run: bool) -> anyhow::Result<()> {
    changes.iter().try_for_each(|change| show(change, is_dry_run))?;
    let count = changes
        .iter()
        .filter(|change| !matches!(change.kind, ChangeKind::Unchanged | ChangeKind::NotInTheFile))
        .count();
    Ok(print(match (count, is_dry_run) {
        (0, _) => "Nothing to change.".to_owned(),
        (_, true) => format!("{count} change(s) to make. This was a dry run."),
        (_, false) => format!("{count} change(s) made."),
    })?)
}

fn show(change: &RecordChange, is_dry_run: bool) -> io::Result<()> {
    let verb = match change.kind {
        ChangeKind::Created => "create",
        ChangeKind::Changed => "change",
        ChangeKind::Deleted => "delete",
        ChangeKind::Unchanged => "same",
        ChangeKind::NotInTheFile => "leave",
    };
    let hint = if change.kind == ChangeKind::NotInTheFile { " (not in the file; --prune deletes it)" } else { "" };
    print(format_args!("{verb:<7}{}.{}{hint}", change.section, change.name))?;
    if is_dry_run || change.kind == ChangeKind::Changed {
        change.fields.iter().try_for_each(|(name, old, new)| show_difference(name, old, new))?;
        change.credentials.iter().try_for_each(|name| print(format_args!("     + {name}: (not shown)")))?;
    }
    change.notes.iter().try_for_each(|note| print(format_args!("       note: {note}")))
}

fn show_difference(name: &str, old: &Json, new: &Json) -> io::Result<()> {
    let [old, new] = [old, new].map(|value| match value {
        Json::Null => String::new(),
        // Written out, it would look like a prompt of the file's, and an agent that reads invoices never sends it.
        _ if value.as_str() == Some(DEFAULT_SYSTEM_MESSAGE) => format!("{name}: (the default)\n"),
        _ => yaml::write(name, value) + "\n",
    });
    let diff = TextDiff::from_lines(&old, &new);
    for group in diff.grouped_ops(2) {
        if group.first().is_some_and(|first| first.old_range().start > 0) {
            print(format_args!("       {name}: …"))?;
        }
        for change in group.iter().flat_map(|operation| diff.iter_changes(operation)) {
            print(format_args!("     {} {}", change.tag(), change.value().trim_end()))?;
        }
    }
    Ok(())
}
