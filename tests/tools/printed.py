"""Draws an invoice as a picture, and puts pictures into PDFs, for the tests of OCR."""

import io
import zlib

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
SIZE = (1240, 1000)
TOTAL, TOTAL_AT = "2.764,10", (960, 640)
VALUES = ["70412", "03.11.2026", TOTAL, "Müller", "DE89 3704 0044 0532 0130 00"]


def write(picture, place, text, size=22, ink=0):
    ImageDraw.Draw(picture).text(place, text, font=ImageFont.truetype(FONT, size), fill=ink)


def invoice(dark_total=False):
    """Its address and its number stand side by side at different heights, and its table is ruled."""
    page = Image.new("L", SIZE, 255)
    draw = ImageDraw.Draw(page)
    write(page, (100, 60), "Rechnung", 56)
    for row, text in enumerate(["Müller Werkzeugbau GmbH", "Lindenstraße 43", "04109 Leipzig", "Deutschland"]):
        write(page, (100, 180 + 30 * row), text)
    for row, (label, value) in enumerate([("Rechnungsnummer", "70412"), ("Datum", "03.11.2026")]):
        write(page, (700, 195 + 44 * row), label)
        write(page, (960, 195 + 44 * row), value)
    for row, cells in enumerate(
        [("Beschreibung", "Betrag"), ("Miete eines Gerüsts", "2.322,77"), ("Steuer", "441,33")]
    ):
        for (left, right), text in zip([(90, 940), (940, 1140)], cells):
            draw.rectangle((left, 420 + 50 * row, right, 470 + 50 * row), outline=0, width=2)
            write(page, (left + 14, 432 + 50 * row), text)
    if dark_total:
        draw.rectangle((680, 625, 1140, 685), fill=50)
    write(page, (700, TOTAL_AT[1]), "Gesamtbetrag", ink=255 * dark_total)
    write(page, TOTAL_AT, TOTAL, ink=255 * dark_total)
    write(page, (100, 880), f"Bitte überweisen Sie den Betrag auf das Konto {VALUES[-1]}")
    return page


def mark_of_total():
    """A page with one dot in the middle of the total, to which the same is done as to the invoice."""
    page = Image.new("L", SIZE, 255)
    ImageDraw.Draw(page).circle((TOTAL_AT[0] + 50, TOTAL_AT[1] + 13), 6, fill=0)
    return page


def middle_of_mark(page):
    left, top, right, bottom = page.point(lambda level: 255 * (level < 20)).getbbox()
    return (left + right) / 2 / page.width, (top + bottom) / 2 / page.height


def turned(degrees):
    return lambda page: page.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def photographed(page):
    """Seen from one side on a dark table, in light that falls off towards one edge."""
    seen = (0.95, 0.04, -110, -0.06, 0.98, -60, -0.00009, 0.0)
    photo = page.transform((1400, 1250), Image.Transform.PERSPECTIVE, seen, Image.Resampling.BICUBIC, fillcolor=90)
    light = Image.linear_gradient("L").resize(photo.size).point(lambda level: 240 - level * 0.4)
    return ImageChops.multiply(photo, light).filter(ImageFilter.GaussianBlur(0.7))


def saved(pages, kind, **options):
    file = io.BytesIO()
    pages[0].save(file, kind, **({"save_all": True, "append_images": pages[1:]} if pages[1:] else {}), **options)
    return file.getvalue()


def pdf_with_footer(text, footer, pages=1):
    """Pages of real text, each above the same picture."""
    content = f"BT /F 9 Tf 40 700 Td ({text}) Tj ET 500 0 0 40 50 30 cm /Footer Do".encode()
    picture = f"/Subtype/Image/Width {footer.width}/Height {footer.height}/ColorSpace/DeviceGray/BitsPerComponent 8"

    def stream(entries, data):
        data = zlib.compress(data)
        return f"<<{entries}/Filter/FlateDecode/Length {len(data)}>>stream\n".encode() + data + b"\nendstream"

    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages}/Kids[{' '.join(f'{6 + page} 0 R' for page in range(pages))}]>>".encode(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        stream(picture, footer.tobytes()),
        stream("", content),
    ]
    resources = b"/Resources<</Font<</F 3 0 R>>/XObject<</Footer 4 0 R>>>>"
    objects += [b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 5 0 R" + resources + b">>"] * pages
    body = b"".join(b"%d 0 obj%s\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF"
