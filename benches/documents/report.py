"""Writes the scores as Markdown tables."""

from conditions import CONDITIONS
from readers import DESPACHO, READERS
from scores import VALUES, Score

NOT_READ = "–"


def tables(scores: list[Score]) -> str:
    everything = by_reader(scores)
    conditions = [
        [condition, *(share(some, VALUES) for some in by_reader(chosen))]
        for condition, chosen in by_condition(scores).items()
    ]
    overall = ["all", *(share(some, VALUES) for some in everything)]
    values = [[name, *(share(some, [name]) for some in everything)] for name in VALUES]
    times = [[condition, *map(cpu_a_page, by_reader(chosen))] for condition, chosen in by_condition(scores).items()]
    return "\n\n".join(
        [
            table(["Values found", *READERS], [*conditions, overall]),
            table(["Value", *READERS], values),
            table(["CPU seconds a page", *READERS], [*times, ["all", *map(cpu_a_page, everything)]]),
        ]
    )


def misses(scores: list[Score]) -> str:
    rows = []
    for ours in (score for score in scores if score.reader == DESPACHO):
        sample = ours.sample
        for name in (name for name in VALUES if name not in ours.found):
            finders = [score.reader for score in scores if score.sample is sample and name in score.found]
            about = [sample.file, sample.condition, sample.layout, sample.language]
            rows.append([*about, name, sample.printed[name], ", ".join(finders) or "none"])
    return table(["File", "Condition", "Layout", "Language", "Missed", "Printed as", "Found by"], rows)


def shortfalls(scores: list[Score]) -> list[str]:
    lines = []
    for condition, chosen in by_condition(scores).items():
        found = {reader: count(some, VALUES) for reader, some in zip(READERS, by_reader(chosen))}
        lines += [
            f"{condition}: Despacho found {found[DESPACHO]} values, and {reader} found {theirs}"
            for reader, theirs in found.items()
            if theirs > found[DESPACHO]
        ]
    return lines


def by_condition(scores: list[Score]) -> dict[str, list[Score]]:
    groups = {name: [score for score in scores if score.sample.condition == name] for name in CONDITIONS}
    return {name: group for name, group in groups.items() if group}


def by_reader(scores: list[Score]) -> list[list[Score]]:
    return [[score for score in scores if score.reader == reader] for reader in READERS]


def count(scores: list[Score], names: list[str]) -> int:
    return sum(name in score.found for score in scores for name in names)


def share(scores: list[Score], names: list[str]) -> str:
    found, total = count(scores, names), len(scores) * len(names)
    return f"{found}/{total} ({found / total:.0%})" if total else NOT_READ


def cpu_a_page(scores: list[Score]) -> str:
    pages = sum(score.sample.pages for score in scores)
    return f"{sum(score.cpu_seconds for score in scores) / pages:.2f}" if pages else NOT_READ


def table(headings: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])
