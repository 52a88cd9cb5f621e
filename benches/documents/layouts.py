"""Lists the layouts, and prints them to PDF with Chromium and LibreOffice."""

import os
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from pages import html_page
from sheets import SHEETS
from wording import Wording

TEMPLATES = Path(__file__).with_name("templates")
LINE_COUNTS = {"two-pages": range(36, 44), "long-list": range(40, 48)}
CHROMIUM = [
    "chromium",
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pdf-header-footer",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
]


@dataclass(frozen=True)
class Layout:
    program: str
    name: str
    suffix: str
    write: Callable[[Wording], str]

    @property
    def line_counts(self) -> range:
        return LINE_COUNTS.get(self.name, range(2, 9))


LAYOUTS = [
    Layout(template.parent.name, template.stem, ".html", partial(html_page, template))
    for template in sorted(TEMPLATES.glob("*/*.html"))
] + [Layout("calc", name, ".fods", write) for name, write in SHEETS.items()]


def print_to_pdf(program: str, sources: list[Path]) -> None:
    """Puts a PDF beside each source. The sources share a folder."""
    if program == "chromium":
        for source in sources:
            with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
                pdf = source.with_suffix(".pdf")
                run([*CHROMIUM, f"--user-data-dir={profile}", f"--print-to-pdf={pdf}", source.as_uri()])
        return
    with TemporaryDirectory() as profile:
        # Without this filter HTML opens in Writer/Web, which has no page footers.
        reading = ["--infilter=HTML (StarWriter)"] if program == "writer" else []
        writing = ["--convert-to", "pdf", "--outdir", sources[0].parent]
        run(["soffice", f"-env:UserInstallation={Path(profile).as_uri()}", "--headless", *reading, *writing, *sources])


def run(command: list[str | Path]) -> None:
    result = subprocess.run(command, capture_output=True, text=True, timeout=900, check=False)
    if result.returncode:
        raise SystemExit(f"{command[0]} failed: {result.stderr}")
