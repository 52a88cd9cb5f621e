"""Makes the benchmark's files, and keeps what is true of each in truth.json."""

import json
import shutil
import subprocess
import sys
from dataclasses import asdict, dataclass
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from conditions import CONDITIONS, DEGRADED
from invoices import invent_invoice
from languages import LANGUAGES
from layouts import LAYOUTS, Layout, print_to_pdf
from wording import Wording


@dataclass(frozen=True)
class Sample:
    file: str
    condition: str
    layout: str
    language: str
    pages: int
    printed: dict[str, str]
    invoice: dict[str, Any]


@dataclass(frozen=True)
class Original:
    layout: Layout
    wording: Wording
    pdf: Path


def load_or_generate(folder: Path, seed: int) -> list[Sample]:
    path = folder / "truth.json"
    if not path.exists():
        # What was read from earlier files says nothing about the new ones.
        for reading in folder.glob("readings/*/*.json"):
            reading.unlink()
        files = [asdict(sample) for sample in make_files(folder / "files", seed, make_originals(folder, seed))]
        path.write_text(json.dumps({"seed": seed, "files": files}, indent=1, default=str, ensure_ascii=False), "utf-8")
    truth = json.loads(path.read_text("utf-8"))
    if truth["seed"] != seed:
        raise SystemExit(f"{folder} holds the files of seed {truth['seed']}: pass that seed, or another folder")
    return [Sample(**entry) for entry in truth["files"]]


def make_originals(folder: Path, seed: int) -> list[Original]:
    (folder / "originals").mkdir(parents=True, exist_ok=True)
    originals = []
    sources: dict[str, list[Path]] = {}
    for layout, language in product(LAYOUTS, LANGUAGES):
        name = f"{layout.program}-{layout.name}-{language}"
        random = Random(f"{seed} {name}")
        wording = Wording(random, invent_invoice(random, language, random.choice(layout.line_counts)))
        source = folder / "originals" / f"{name}{layout.suffix}"
        source.write_text(layout.write(wording), "utf-8")
        sources.setdefault(layout.program, []).append(source)
        originals.append(Original(layout, wording, source.with_suffix(".pdf")))
    for program, paths in sources.items():
        print(f"Printing {len(paths)} invoices with {program}", file=sys.stderr)
        print_to_pdf(program, paths)
    return originals


def make_files(folder: Path, seed: int, originals: list[Original]) -> list[Sample]:
    folder.mkdir(exist_ok=True)
    rotation = cycle(DEGRADED)
    plan = [(original, condition) for original in originals for condition in ("digital", *islice(rotation, 2))]
    # In this order every Nth file is a fair sample of conditions, layouts and languages.
    Random(seed).shuffle(plan)
    plan.sort(key=lambda entry: CONDITIONS.index(entry[1]))
    print(f"Making {len(plan)} files", file=sys.stderr)
    samples = []
    for index, (original, condition) in enumerate(plan):
        if condition == "digital":
            target = folder / f"{index:03}.pdf"
            shutil.copyfile(original.pdf, target)
        else:
            suffix, degrade = DEGRADED[condition]
            target = folder / f"{index:03}{suffix}"
            degrade(original.pdf, target, np.random.default_rng([seed, index]))
        invoice = original.wording.invoice
        samples.append(
            Sample(
                file=target.name,
                condition=condition,
                layout=f"{original.layout.program}-{original.layout.name}",
                language=invoice.language,
                pages=page_count(original.pdf),
                printed=original.wording.sought(),
                invoice=asdict(invoice),
            )
        )
    return samples


def page_count(pdf: Path) -> int:
    facts = subprocess.run(["pdfinfo", pdf], capture_output=True, text=True, check=True).stdout
    return int(facts.partition("\nPages:")[2].split()[0])
