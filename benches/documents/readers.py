"""Runs Despacho, pdftotext and Tesseract on a file, and takes their CPU time."""

import contextlib
import ctypes
import json
import os
import resource
import subprocess
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

OCR_LANGUAGES = ["eng", "deu", "fra", "por", "spa"]
DESPACHO = "Despacho"
PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Reading:
    text: str
    cpu_seconds: float


def despacho(file: Path) -> str:
    command = [os.environ["DESPACHO_BINARY"], "inspect", file, "--json"]
    try:
        prompt = json.loads(output(command, DESPACHO_OCR_LANGUAGES=",".join(OCR_LANGUAGES)))["prompt"]
    except subprocess.CalledProcessError as error:
        print(f"Despacho exited with {error.returncode} on {file}: {error.stderr.strip()}", file=sys.stderr)
        return ""
    return prompt.partition("] Attachment 0")[2].partition("\n")[2]


def pdftotext(file: Path) -> str:
    return output(["pdftotext", "-layout", file, "-"])


def tesseract(mode: int, file: Path) -> str:
    with TemporaryDirectory() as folder:
        pictures = [file]
        if file.suffix == ".pdf":
            output(["pdftoppm", "-r", "300", "-gray", file, f"{folder}/page"])
            pictures = sorted(Path(folder).iterdir())
        options = ["--psm", str(mode), "-l", "+".join(OCR_LANGUAGES)]
        return "\n".join(output(["tesseract", picture, "-", *options], OMP_THREAD_LIMIT="1") for picture in pictures)


READERS: dict[str, Callable[[Path], str]] = {
    DESPACHO: despacho,
    "pdftotext -layout": pdftotext,
    "tesseract --psm 3": partial(tesseract, 3),
    "tesseract --psm 6": partial(tesseract, 6),
}


def read_with_all(folder: Path, name: str) -> dict[str, Reading]:
    """Keeps every reading, and reuses all but Despacho's."""
    file = folder / "files" / name
    readings = {}
    for reader, read in READERS.items():
        if read is pdftotext and file.suffix != ".pdf":
            continue
        kept = folder / "readings" / "-".join(reader.lower().replace("-", " ").split()) / f"{name}.json"
        if reader == DESPACHO or not kept.exists():
            keep(kept, timed(read, file))
        readings[reader] = Reading(**json.loads(kept.read_text("utf-8")))
    return readings


def keep(path: Path, reading: Reading) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # An interrupted run must not leave half a file for the next one.
    unfinished = path.with_suffix(".part")
    unfinished.write_text(json.dumps(asdict(reading), ensure_ascii=False), "utf-8")
    unfinished.replace(path)


def timed(read: Callable[[Path], str], file: Path) -> Reading:
    adopt_orphans()
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    text = read(file)
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Reading(text, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def adopt_orphans() -> None:
    """A process's time counts only if someone waits for it, and a command may end without waiting for its own."""
    if ctypes.CDLL(None, use_errno=True).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0:
        raise OSError(ctypes.get_errno(), "cannot adopt the processes that a reader leaves")


def output(command: list[str | Path], **variables: str) -> str:
    return subprocess.run(command, env=os.environ | variables, capture_output=True, encoding="utf-8", check=True).stdout
