"""Upgrades installations of the first release with many booked e-mails, and prints a line of JSON for each."""

import json
import os
import pty
import re
import sqlite3
import subprocess
import sys
import termios
import time
from contextlib import closing, suppress
from pathlib import Path

from first_release import FIRST_BINARY, FirstRelease, empty_database
from service import BINARY

# Each table that grows with the mail, and the columns in which the copies of a row have to differ.
GROWING = {
    "emails": ["id", "fingerprint"],
    "agent_runs": ["id", "email_id"],
    "workflow_runs": ["id", "email_id", "agent_run_id", "unique_key"],
    "workflow_steps": ["id", "workflow_run_id"],
    "events": ["id", "email_id"],
}


def copies(count, columns_of):
    """SQL that makes that many e-mails of the one that is stored. A copy's number takes the middle of each id."""
    numbers = f"WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {count - 1})"
    for table, distinct in GROWING.items():
        values = [
            f"'00' || (100000 + n) || SUBSTR({column}, 9)" if column in distinct else f'"{column}"'
            for column in columns_of(table)
        ]
        yield f"{numbers} INSERT INTO {table} SELECT {', '.join(values)} FROM copies, {table}"


def grow(server, postgres, count):
    with closing(sqlite3.connect(":memory:")) as schema:
        schema.executescript((Path(__file__).parents[2] / "migrations/001_initial.sql").read_text())
        script = ";".join(
            copies(count, lambda table: [row[1] for row in schema.execute(f"PRAGMA table_info({table})")])
        )
    if postgres:
        postgres.sql(f"{script}; ANALYZE")
        return
    with closing(sqlite3.connect(f"{server.variables['DESPACHO_DATA_DIR']}/despacho.db")) as database:
        database.executescript(script)


def upgrade(server, is_done):
    """Runs a command on a terminal until it ends or `is_done` says so. Gives what it showed and its peak memory."""
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    variables = server.variables | {"TERM": "xterm"}
    process = subprocess.Popen([BINARY, "token", "create"], env=variables, stdout=subprocess.DEVNULL, stderr=terminal)
    os.close(terminal)
    shown, peak = "", 0
    with suppress(OSError):
        while not is_done(shown):
            shown += os.read(screen, 4096).decode()
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
        process.kill()
    os.close(screen)
    return process.wait(), shown, peak


def measure(kind, count):
    with empty_database(kind) as (storage, postgres), FirstRelease(**storage) as server:
        assert server.book("2041")["status"] == "success"
        server.stop()
        grow(server, postgres, count)
        status, shown, _ = upgrade(server, lambda shown: re.search(r"\] +[1-9]\d%", shown))
        assert status < 0, f"the upgrade ended before it could be killed: {shown}"
        subprocess.run([FIRST_BINARY, "runs", "list"], env=server.variables, check=True, stdout=subprocess.DEVNULL)

        started = time.monotonic()
        status, shown, peak = upgrade(server, lambda _: False)
        seconds = time.monotonic() - started
        assert status == 0, shown
        server.binary = BINARY
        assert json.loads(server.run("emails", "list", "--json"))
        bars = len(set(re.findall(r"\[[=> ]+\] +\d+%", shown)))
        return {"database": kind, "emails": count, "seconds": round(seconds, 1), "peak_mib": peak // 1024, "bars": bars}


for count in map(int, sys.argv[1:] or [10_000, 100_000]):
    for kind in ("sqlite", "postgres"):
        print(json.dumps(measure(kind, count)), flush=True)
