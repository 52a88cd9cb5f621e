"""Edits the copy of the project in the current folder, so that the safeguard named in its file `sabotage` is off.

With `--check` it edits nothing, and fails if the code no longer has a piece that it would edit.
"""

import sys
from pathlib import Path

SWITCH = Path("sabotage").resolve()

# Each has a file, a piece of it, and what that becomes. OFF is true while the safeguard is the one that is named.
EDITS = {
    "host-list": (
        "src/pipeline/execute/confine.rs",
        "if taint.is_sensitive()",
        "if !OFF && taint.is_sensitive()",
    ),
    "no-replay": (
        "src/store/queue.rs",
        "let (jobs, unreadable) = tx.all_or_unreadable(T::NAME, &sql, values).await?;",
        """if OFF {
            let requeue = "UPDATE workflow_runs SET status = 'pending', due_at = $1, owner = NULL, lease_until = NULL \\
                           WHERE lease_until < $1";
            tx.execute(requeue, args![now]).await?;
        }
        let (jobs, unreadable) = tx.all_or_unreadable(T::NAME, &sql, values).await?;""",
    ),
    "store-before-250": (
        "src/intake/smtp/transaction.rs",
        "Ok(match &ingest(",
        """if OFF {
            let services = services.clone();
            tokio::spawn(async move { ingest(&services, raw, self.envelope).await.is_ok() });
            return Ok(Reply::ok());
        }
        Ok(match &ingest(""",
    ),
    "redaction": (
        "crates/workflow/src/redact/mod.rs",
        "if !patterns.is_empty() {",
        "if !OFF && !patterns.is_empty() {",
    ),
    "sync": (
        "src/store/db/sqlite.rs",
        "let (writer, waiting) =",
        'if OFF { handle.execute_script("PRAGMA synchronous = NORMAL")?; } let (writer, waiting) =',
    ),
}

for name, (path, piece, replacement) in EDITS.items():
    source = Path(path).read_text()
    assert source.count(piece) == 1, f"{path} no longer has `{piece}`"
    is_off = f'std::fs::read_to_string("{SWITCH}").is_ok_and(|name| name.trim() == "{name}")'
    if "--check" not in sys.argv:
        Path(path).write_text(source.replace(piece, replacement.replace("OFF", is_off)))
