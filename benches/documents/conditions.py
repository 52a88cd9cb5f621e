"""What scanners, fax machines, cameras and screens do to a PDF."""

import subprocess
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageFilter

BICUBIC = Image.Resampling.BICUBIC


def clean_scan(pdf: Path, target: Path, _: Generator) -> None:
    save_pages(render(pdf, 300), target, resolution=300, quality=85)


def poor_scan(pdf: Path, target: Path, random: Generator) -> None:
    dpi = int(random.integers(140, 165))
    pages = []
    for page in render(pdf, dpi):
        blurred = tilt(page, random.uniform(-1.5, 1.5)).filter(ImageFilter.GaussianBlur(random.uniform(0.5, 0.8)))
        ink, paper = random.uniform(55, 105), random.uniform(220, 242)
        pages.append(with_noise(ink + np.asarray(blurred) / 255 * (paper - ink), 7, random))
    save_pages(pages, target, resolution=dpi, quality=int(random.integers(35, 55)))


def fax(pdf: Path, target: Path, random: Generator) -> None:
    lines_an_inch = int(random.choice([98, 196]))
    pages = []
    for page in render(pdf, 204):
        tilted = tilt(page, random.uniform(-0.7, 0.7))
        squeezed = tilted.resize((tilted.width, tilted.height * lines_an_inch // 204), Image.Resampling.BOX)
        white = np.asarray(with_noise(np.asarray(squeezed), 8, random)) > 165
        pages.append(Image.fromarray(white ^ (random.random(white.shape) < 0.0006)))
    save_pages(pages, target, compression="group4", dpi=(204, lines_an_inch))


def skewed(pdf: Path, target: Path, random: Generator) -> None:
    degrees = random.uniform(3, 12) * random.choice([-1, 1])
    save_pages([tilt(page, degrees) for page in render(pdf, 200)], target, resolution=200, quality=75)


def turned(pdf: Path, target: Path, random: Generator) -> None:
    degrees = int(random.choice([90, 180, 270]))
    save_pages([tilt(page, degrees) for page in render(pdf, 200)], target, resolution=200, quality=75)


def photo(pdf: Path, target: Path, random: Generator) -> None:
    table = tuple(int(shade * random.uniform(0.85, 1.15)) for shade in (105, 80, 58))
    paper = side_by_side(render(pdf, 220, colour=True), table)
    size = np.array(paper.size)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    seen = (corners + 0.1 + random.uniform(-0.045, 0.045, (4, 2))) * size
    width, height = (int(side * 1.2) for side in size)
    picture = paper.transform(
        (width, height), Image.Transform.PERSPECTIVE, perspective(seen, corners * size), BICUBIC, fillcolor=table
    ).filter(ImageFilter.GaussianBlur(random.uniform(0.7, 1.2)))
    lamp = np.array([0.96, 0.93, 0.86], np.float32)
    lit = np.asarray(picture) * uneven_light(width, height, random)[..., None] * lamp
    with_noise(lit, 4, random).save(target, quality=80)


def screenshot(pdf: Path, target: Path, _: Generator) -> None:
    side_by_side(render(pdf, 96, colour=True), (82, 86, 89)).save(target, dpi=(96, 96))


DEGRADED: dict[str, tuple[str, Callable[[Path, Path, Generator], None]]] = {
    "clean scan": (".pdf", clean_scan),
    "poor scan": (".pdf", poor_scan),
    "fax": (".tiff", fax),
    "skewed": (".pdf", skewed),
    "turned": (".pdf", turned),
    "photo": (".jpg", photo),
    "screenshot": (".png", screenshot),
}
CONDITIONS = ["digital", *DEGRADED]


def render(pdf: Path, dpi: int, colour: bool = False) -> list[Image.Image]:
    with TemporaryDirectory() as folder:
        subprocess.run(["pdftoppm", "-r", str(dpi), *([] if colour else ["-gray"]), pdf, f"{folder}/page"], check=True)
        return [Image.open(page).copy() for page in sorted(Path(folder).iterdir())]


def save_pages(pages: list[Image.Image], target: Path, **options: object) -> None:
    pages[0].save(target, save_all=True, append_images=pages[1:], **options)


def tilt(page: Image.Image, degrees: float) -> Image.Image:
    # The picture grows, so that no value is lost over its edge.
    return page.rotate(degrees, BICUBIC, expand=True, fillcolor="white")


def with_noise(pixels: np.ndarray, strength: float, random: Generator) -> Image.Image:
    noise = strength * random.standard_normal(pixels.shape, np.float32)
    return Image.fromarray((pixels + noise).clip(0, 255).astype(np.uint8))


def side_by_side(pages: list[Image.Image], background: tuple[int, ...]) -> Image.Image:
    gap = pages[0].width // 40
    step = pages[0].width + gap
    picture = Image.new("RGB", (step * len(pages) - gap, pages[0].height), background)
    for index, page in enumerate(pages):
        picture.paste(page, (index * step, 0))
    return picture


def perspective(seen: np.ndarray, flat: np.ndarray) -> list[float]:
    """The coefficients with which Pillow moves four corners from `flat` to `seen`."""
    equations = []
    for (x, y), (u, v) in zip(seen, flat):
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.linalg.solve(equations, flat.flatten()).tolist()


def uneven_light(width: int, height: int, random: Generator) -> np.ndarray:
    """Light that falls off around a lamp, with a soft shadow across one side."""
    x, y = np.linspace(-1, 1, width, dtype=np.float32), np.linspace(-1, 1, height, dtype=np.float32)[:, None]
    falloff = 1 - 0.09 * ((x - random.uniform(-0.6, 0.6)) ** 2 + (y - random.uniform(-0.6, 0.6)) ** 2)
    angle = random.uniform(0, 2 * np.pi)
    into_shadow = x * float(np.cos(angle)) + y * float(np.sin(angle)) - random.uniform(0.1, 0.6)
    return falloff * (1 - random.uniform(0.2, 0.4) * (1 + np.tanh(into_shadow * 14)) / 2)
