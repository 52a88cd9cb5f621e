"""Expands the layouts' shorthand for tables: a row on each line, with bars between its cells."""

import re

TABLE = re.compile(r"(<table[^>]*>)(.*?)</table>", re.DOTALL)
# A row that starts with one of these is a heading, or is stressed.
MARKS = {"^": "head", "*": "strong"}


def expand_tables(html: str) -> str:
    return TABLE.sub(lambda match: table(*match.groups()), html)


def table(tag: str, body: str) -> str:
    lines = [line.strip() for line in body.splitlines() if line.strip()]
    classes = [MARKS.get(line[0], "") for line in lines]
    rows = [[cell.strip() for cell in line.lstrip("^*").split("|")] for line in lines]
    if "across" in tag:
        # It is written as pairs, and printed as a row of labels above a row of values.
        rows, classes = [list(column) for column in zip(*rows, strict=True)], ["head", ""]
    printed = (f'<tr class="{name}">{"".join(map(cell, row))}</tr>' for name, row in zip(classes, rows))
    return f"{tag}{''.join(printed)}</table>"


def cell(text: str) -> str:
    """A cell of "label :: value" has the label in small print above the value."""
    label, found, value = text.partition("::")
    return f"<td><small>{label}</small>{value}</td>" if found else f"<td>{text}</td>"
