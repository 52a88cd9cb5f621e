"""Prints one set of invented invoices, and writes their right and wrong readings to cases.json."""

import argparse
import json
from pathlib import Path

from cases import plan, readings, sender
from invoices import TODAY
from layouts import load_layouts
from pages import render
from printer import Printer
from proof import faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", choices=["tuning", "held-out"])
    parser.add_argument("seed", type=int)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()

    (options.folder / "files").mkdir(parents=True, exist_ok=True)
    cases, problems = [], []
    with Printer() as printer:
        for case in plan(load_layouts(options.set), options.seed):
            page = render(case.invoice, case.random)
            file = f"files/{case.name}.pdf"
            printer.print(page.html, options.folder / file)
            found = faults(case.invoice, page, options.folder / file) + printer.overflows()
            problems += [f"{file}: {fault}" for fault in found]
            cases.append(
                {
                    "file": file,
                    "layout": case.invoice.layout.name,
                    "sender": sender(case),
                    "buyers": [],
                    "readings": readings(case, page),
                }
            )
    if problems:
        raise SystemExit("\n".join(problems))
    whole = {"set": options.set, "seed": options.seed, "today": TODAY.isoformat(), "cases": cases}
    # Only Decimals are left to `default`, and a float keeps every digit of an amount this small.
    text = json.dumps(whole, ensure_ascii=False, default=float)
    (options.folder / "cases.json").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main()
