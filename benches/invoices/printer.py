"""Prints pages to PDF with one running Chromium."""

import shutil
from pathlib import Path
from typing import Self

from playwright.sync_api import sync_playwright

OVERFLOWS = """() => [...document.querySelectorAll("main, div, p, td")]
    .filter(box => box.scrollWidth > box.clientWidth + 2)
    .map(box => box.innerText.slice(0, 40))"""


class Printer:
    def __enter__(self) -> Self:
        self.playwright = sync_playwright().start()
        self.browser = self.playwright.chromium.launch(executable_path=shutil.which("chromium"))
        # As wide as A4 within its margins, so that what overflows on paper also overflows here.
        self.tab = self.browser.new_page(viewport={"width": 680, "height": 1000})
        return self

    def __exit__(self, *_: object) -> None:
        self.browser.close()
        self.playwright.stop()

    def print(self, html: str, file: Path) -> None:
        self.tab.set_content(html)
        self.tab.pdf(path=file, prefer_css_page_size=True, print_background=True)

    def overflows(self) -> list[str]:
        return [f"{text!r} is wider than its box" for text in self.tab.evaluate(OVERFLOWS)]
