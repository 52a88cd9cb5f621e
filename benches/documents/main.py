"""Measures how often an invoice's number, date, total and account reach the model."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import report
from conditions import CONDITIONS
from readers import read_with_all
from samples import load_or_generate
from scores import score


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/bench-documents",
        description=__doc__,
        epilog="Exits with 1 if Despacho finds fewer values than another reader in any condition.",
    )
    parser.add_argument(
        "--folder",
        type=Path,
        metavar="DIR",
        help="keeps the files and the other readers' results for the next run; remove its truth.json to make them anew "
        "(default: despacho-documents/seed-N in your cache folder)",
    )
    parser.add_argument("--seed", type=positive, default=1, metavar="N", help="chooses the invoices (default: 1)")
    parser.add_argument("--only", choices=CONDITIONS, metavar="CONDITION", help=f"one of: {', '.join(CONDITIONS)}")
    parser.add_argument("--sample", type=positive, default=1, metavar="N", help="reads every Nth file")
    parser.add_argument("--jobs", type=positive, default=1, metavar="N", help="files to read at once (default: 1)")
    parser.add_argument("--misses", action="store_true", help="lists the values that Despacho missed")
    parser.add_argument("--generate-only", action="store_true", help="makes the files and reads none")
    return parser.parse_args()


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main() -> int:
    options = arguments()
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = (options.folder or cache / "despacho-documents" / f"seed-{options.seed}").resolve()
    samples = load_or_generate(folder, options.seed)
    if options.generate_only:
        print(f"{len(samples)} files are in {folder}")
        return 0
    samples = [sample for sample in samples if options.only in (None, sample.condition)][:: options.sample]
    print(f"Reading {len(samples)} files in {folder}", file=sys.stderr)
    scores = []
    # Threads would count each other's children in their CPU time.
    with ProcessPoolExecutor(options.jobs) as pool:
        results = pool.map(partial(read_with_all, folder), [sample.file for sample in samples])
        for sample, readings in zip(samples, results):
            scores += [score(sample, reader, reading) for reader, reading in readings.items()]
    print(report.tables(scores))
    if options.misses:
        print(f"\n{report.misses(scores)}")
    shortfalls = report.shortfalls(scores)
    for line in shortfalls:
        print(line, file=sys.stderr)
    return 1 if shortfalls else 0


if __name__ == "__main__":
    sys.exit(main())
