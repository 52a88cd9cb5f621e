"""Takes the pictures of the clerk's guide: the demo's back office, as an approver sees it in each language."""

import re
import signal
import subprocess
from contextlib import contextmanager

from browser import chromium, go, invite, visitor
from service import BINARY, PROJECT

LANGUAGES = {"en-GB": ("clerk@example.com", ".png"), "pt-BR": ("financeiro@example.com", ".pt.png")}
WINDOW = {"width": 1400, "height": 850}
MAX_BYTES = 150_000


@contextmanager
def demo():
    """Runs the demo, and gives the link that signs its owner in."""
    with subprocess.Popen([BINARY, "demo"], env={}, stdout=subprocess.PIPE, text=True) as process:
        try:
            links = (found[0] for line in process.stdout if (found := re.search(r"http://\S+/sign-in/\S+", line)))
            link = next(links, None)
            assert link, "the demo ended without a link"
            yield link
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()


def open_invoice(page, number):
    go(page, "/invoices")
    page.locator("tr").filter(has=page.get_by_role("cell", name=number, exact=True)).locator("a.row").click()
    page.locator(".page img").first.evaluate("picture => picture.decode()")


def save(page, name, has_menu=False):
    """Saves what the window shows. The register is cut off below its totals."""
    left = 0 if has_menu else page.locator("main").bounding_box()["x"]
    clip = {"x": left, "y": 0, "width": WINDOW["width"] - left, "height": WINDOW["height"]}
    if (register := page.locator("#register")).count():
        box = register.bounding_box()
        clip["height"] = box["y"] + box["height"] + 12
    page.mouse.move(0, 0)
    picture = page.screenshot(path=PROJECT / "docs/images" / name, clip=clip, animations="disabled")
    assert len(picture) < MAX_BYTES, f"{name} is too large"


def main():
    with demo() as link, chromium() as browser:
        owner = visitor(browser, link)
        for locale, (address, suffix) in LANGUAGES.items():
            clerk = invite(browser, owner, address, locale=locale)
            clerk.set_viewport_size(WINDOW)
            go(clerk, "/invoices")
            save(clerk, f"invoices{suffix}")
            open_invoice(clerk, "2043")
            save(clerk, f"approval{suffix}", has_menu=True)
            open_invoice(clerk, "2044")
            save(clerk, f"new-account{suffix}")
            assert clerk.faults == []


if __name__ == "__main__":
    main()
