"""Fills the HTML templates, which Chromium and Writer print."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template

from PIL import Image, ImageDraw, ImageFont
from wording import Wording


def html_page(template: Path, wording: Wording) -> str:
    texts = {name: escape(text) for name, text in wording.texts().items()}
    body = Template(template.read_text("utf-8")).substitute(texts | blocks(wording))
    style = template.with_name("shared.css").read_text("utf-8")
    head = f'<meta charset="utf-8"><title>{texts["label_invoice"]}</title><style>{style}</style>'
    return f'<!doctype html><html lang="{wording.invoice.language}"><head>{head}{body}</html>'


def blocks(wording: Wording) -> dict[str, str]:
    supplier, buyer, tax_id = wording.invoice.supplier, wording.invoice.buyer, wording.labels["tax_id"]
    labels, values = zip(*wording.details())
    return {
        "supplier": address([supplier.name, supplier.street, supplier.town, f"{tax_id} {supplier.tax_id}"]),
        "buyer": address([buyer.name, buyer.street, buyer.town, f"{tax_id} {buyer.tax_id}"]),
        "details": "".join(map(row, wording.details())),
        "details_across": row(labels, "th", "left") + row(values, "td", "left"),
        "fields": "".join(
            f"<div><small>{escape(label)}</small><b>{escape(value)}</b></div>" for label, value in wording.details()
        ),
        "lines": f"<thead>{row(wording.headings(), 'th')}</thead><tbody>{''.join(map(row, wording.lines()))}</tbody>",
        "sums": "".join(map(row, wording.sums())),
        "footer_picture": footer_picture(wording),
    }


def address(lines: list[str]) -> str:
    return "<br>".join(map(escape, lines))


def row(texts: Iterable[str], tag: str = "td", align: str = "right") -> str:
    # Writer aligns cells by this attribute and ignores most CSS in tables.
    first, *others = map(escape, texts)
    cells = "".join(f'<{tag} align="{align}">{text}</{tag}>' for text in others)
    return f'<tr><{tag} align="left">{first}</{tag}>{cells}</tr>'


def footer_picture(wording: Wording) -> str:
    supplier = wording.invoice.supplier
    picture = Image.new("RGB", (1500, 150), "#e8eef4")
    pen = ImageDraw.Draw(picture)
    font = ImageFont.truetype("LiberationSans-Regular.ttf", 27)
    pen.rectangle((0, 0, 1500, 7), "#1d4e79")
    pen.text((30, 40), f"{supplier.name}\n{supplier.street}, {supplier.town}", "#1d3348", font, spacing=14)
    pen.text((850, 40), f"{wording.labels['bank']}\nIBAN {wording.iban}", "#1d3348", font, spacing=14)
    file = BytesIO()
    picture.save(file, "PNG")
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
