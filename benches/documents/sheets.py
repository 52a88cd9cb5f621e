"""The layouts that Calc prints, as flat ODS."""

from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path
from string import Template

from wording import Wording

FRAME = Path(__file__).parent / "templates" / "calc" / "frame.xml"


def cell(text: str = "", style: str = "plain", span: int = 1) -> str:
    return (
        f'<table:table-cell table:style-name="{style}" table:number-columns-spanned="{span}" '
        f'office:value-type="string"><text:p>{escape(text)}</text:p></table:table-cell>'
    ) + "<table:covered-table-cell/>" * (span - 1)


def table_row(texts: Iterable[str], first_style: str, other_style: str) -> str:
    first, *others = texts
    return cell(first, first_style, 2) + "".join(cell(text, other_style) for text in others)


def sheet(rows: list[str], printed: str = "", footer: str = "") -> str:
    return Template(FRAME.read_text("utf-8")).substitute(
        rows="".join(f"<table:table-row>{row or cell()}</table:table-row>" for row in rows),
        printed=printed,
        footer=escape(footer),
    )


def company(wording: Wording, role: str) -> list[str]:
    texts = wording.texts()
    name, street, town, tax_id = (texts[f"{role}_{part}"] for part in ("name", "street", "town", "tax_id"))
    return [name, street, town, f"{wording.labels['tax_id']} {tax_id}"]


def form(wording: Wording) -> str:
    """A ready-made form, with shaded headings and spare ruled rows."""
    name, *address = company(wording, "supplier")
    buyer = [wording.labels["buyer"], *company(wording, "buyer")]
    return sheet(
        [
            cell(name, "title", 3) + cell(wording.labels["invoice"], "title", 2),
            *(cell(text, span=3) for text in address),
            "",
            *(
                cell(text, span=2) + cell(label, "shaded") + cell(value, "ruled-right", 2)
                for text, (label, value) in zip(buyer, wording.details())
            ),
            "",
            table_row(wording.headings(), "shaded", "shaded"),
            *(table_row(line, "ruled", "ruled-right") for line in wording.lines() + [[""] * 4] * 8),
            *(cell(span=2) + cell(label, "shaded", 2) + cell(value, "ruled-right") for label, value in wording.sums()),
            "",
            cell(f"{wording.labels['bank']}: IBAN {wording.iban}", span=5),
        ]
    )


def gridlines(wording: Wording) -> str:
    """A bare sheet, printed with its grid and the letters and numbers of its columns and rows."""
    companies = zip(company(wording, "supplier"), company(wording, "buyer"))
    return sheet(
        [
            cell(wording.labels["invoice"], "bold"),
            *(cell(supplier, span=3) + cell(buyer, span=2) for supplier, buyer in companies),
            "",
            *(cell(label) + cell(value, span=2) for label, value in [*wording.details(), ("IBAN", wording.iban)]),
            "",
            table_row(wording.headings(), "bold", "right"),
            *(table_row(line, "plain", "right") for line in wording.lines()),
            *(cell(span=3) + cell(label, "bold") + cell(value, "right") for label, value in wording.sums()),
        ],
        printed="grid headers",
    )


def statement(wording: Wording) -> str:
    """Details and sums across the page under dark headings, and the account in the page's footer."""
    labels, values = zip(*wording.details())
    sum_labels, sums = zip(*wording.sums())
    companies = zip(company(wording, "supplier"), company(wording, "buyer"))
    return sheet(
        [
            cell(wording.labels["invoice"], "title", 5),
            "",
            *(cell(supplier, span=3) + cell(buyer, "right", 2) for supplier, buyer in companies),
            "",
            "".join(cell(label, "dark") for label in labels),
            "".join(cell(value, "ruled") for value in values),
            "",
            table_row(wording.headings(), "dark", "dark"),
            *(table_row(line, "plain", "right") for line in wording.lines()),
            "",
            cell(span=2) + "".join(cell(label, "dark") for label in sum_labels),
            cell(span=2) + "".join(cell(value, "ruled-right") for value in sums),
        ],
        footer=f"{wording.invoice.supplier.name} · IBAN {wording.iban}",
    )


SHEETS: dict[str, Callable[[Wording], str]] = {"form": form, "gridlines": gridlines, "statement": statement}
