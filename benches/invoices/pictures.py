"""Marks that look like a barcode and a QR code, and encode nothing."""

from random import Random

from markupsafe import Markup


def barcode(random: Random) -> Markup:
    bars = "".join(f"M{x} 0h{random.randint(1, 3)}v30H{x}z" for x in range(0, 240, 4))
    return Markup(f'<svg width="80mm" height="10mm" viewBox="0 0 240 30"><path d="{bars}"/></svg>')


def square_code(random: Random) -> Markup:
    dots = "".join(f"M{x} {y}h1v1h-1z" for x in range(25) for y in range(25) if random.random() < 0.5)
    return Markup(f'<svg width="25mm" height="25mm" viewBox="0 0 25 25"><path d="{dots}"/></svg>')
