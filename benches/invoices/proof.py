"""Confirms with pdftotext that a PDF shows what its right reading takes from it."""

import re
import subprocess
from pathlib import Path

from invoices import Invoice
from pages import Page


def faults(invoice: Invoice, page: Page, file: Path) -> list[str]:
    text = subprocess.run(["pdftotext", "-raw", file, "-"], capture_output=True, check=True, text=True).stdout
    shown = squeezed(text)
    found = [f"{value.name} is not in the PDF" for value in page.printed if squeezed(value.spelt()) not in shown]

    needed = ["number", "issued", "seller.name"]
    needed += [f"line.{index}.amount" for index in range(len(invoice.lines))]
    # Some layouts call their only total the amount due.
    needed.append("due" if page.shows("due") and invoice.due == invoice.total else "total")
    found += [f"the template leaves out {name}" for name in needed if not page.shows(name)]

    if re.search(r"</|&#|::|[{}]", text):
        found.append("markup shows on the page")
    if text.count("\f") != page.html.count("<main"):
        found.append("a page runs over")
    return found


def squeezed(text: str) -> str:
    return "".join(text.split()).casefold()
