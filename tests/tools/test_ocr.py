"""OCR with the real Tesseract, and with stand-ins for it that die, hang or report what they may do."""

import contextlib
import json
import os
import random
import re
import shutil
import signal
import subprocess
import uuid
from pathlib import Path

import printed
import pytest
from PIL import Image, ImageDraw
from service import BINARY, PROJECT, Service, completion, eventually, message, stand_in

TESSERACT = shutil.which("tesseract")
WITH_OCR = {"PATH": str(Path(TESSERACT).parent), "DESPACHO_OCR_LANGUAGES": "eng+deu"}
FAX = (PROJECT / "crates/documents/tests/files/fax.tiff").read_bytes()
BLANK = Image.new("L", (300, 400), 250)


@pytest.fixture
def inspect(tmp_path):
    def run(content, **variables):
        file = tmp_path / "scan"
        file.write_bytes(content)
        return json.loads(subprocess.check_output([BINARY, "inspect", file, "--json"], env=WITH_OCR | variables))

    return run


@pytest.fixture
def replace_tesseract(tmp_path):
    """Returns the variables under which Tesseract lists its languages as ever, but runs this script on a page."""

    def replace(script):
        program = tmp_path / "programs/tesseract"
        program.parent.mkdir(exist_ok=True)
        program.write_text(f'#!/bin/bash\n[ "$1" = --list-langs ] && exec {TESSERACT} "$@"\n{script}\n')
        program.chmod(0o755)
        return WITH_OCR | {"PATH": str(program.parent)}

    return replace


class Hanging:
    """A script for Tesseract that never ends, under a name by which its process is found."""

    def __init__(self):
        self.name = uuid.uuid4().hex
        self.script = f"exec -a {self.name} /bin/sleep 600"

    def reader(self):
        """The id of the process that started it, or None if it is not running."""
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if (process / "cmdline").read_bytes().startswith(self.name.encode()):
                    return int(re.search(r"PPid:\s*(\d+)", (process / "status").read_text())[1])
        return None

    def see_ended(self, patience=20):
        eventually("Tesseract to be ended", lambda: self.reader() is None, patience=patience)


@pytest.fixture
def hanging():
    return Hanging()


def notes(found):
    return " ".join(note["message"] for file in found["attachments"] for note in file["notes"])


def serve(variables, *flags):
    model = stand_in(lambda *_: completion({"result": {}}))
    return Service(*flags, OPENAI_BASE_URL=model, **variables)


CHANGES = {
    "upright": printed.turned(0),
    "turned left": printed.turned(90),
    "upside down": printed.turned(180),
    "turned right and skewed": printed.turned(263),
    "skewed": printed.turned(11),
    "photographed": printed.photographed,
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_page_is_read_however_it_lies_and_each_word_keeps_its_place(inspect, change):
    found = inspect(printed.saved([change(printed.invoice())], "PDF", resolution=150, quality=90))
    assert [value for value in printed.VALUES if value not in found["prompt"]] == []
    assert re.search(rf"Gesamtbetrag +{printed.TOTAL}\n", found["prompt"])
    assert "[recognised by OCR" in found["prompt"] and notes(found) == ""
    [total] = [word for word in found["words"] if word["text"] == printed.TOTAL]
    (x, y), (left, top, right, bottom) = printed.middle_of_mark(change(printed.mark_of_total())), total["box"]
    assert total["recognised"] and left < x < right and top < y < bottom and (right - left) * (bottom - top) < 0.005


def test_light_text_on_a_dark_box_is_read(inspect):
    assert printed.TOTAL in inspect(printed.saved([printed.invoice(dark_total=True)], "PNG"))["prompt"]


def test_an_underlined_total_keeps_its_comma(inspect):
    page = printed.invoice()
    ImageDraw.Draw(page).line((700, 663, 1066, 663), fill=0)
    assert printed.TOTAL in inspect(printed.saved([page], "PNG"))["prompt"]


def test_each_page_of_a_fax_with_oblong_pixels_is_read_and_an_empty_one_needs_no_note(inspect):
    page = printed.invoice().resize((1728, 700), Image.Resampling.LANCZOS).point(lambda level: 255 * (level > 160), "1")
    found = inspect(printed.saved([BLANK.convert("1", dither=0), page], "TIFF", compression="group3", dpi=(204, 98)))
    assert [word["page"] for word in found["words"] if word["text"] == "70412"] == [2] and notes(found) == ""


def test_a_footer_picture_is_read_once_for_all_pages_and_the_text_above_it_is_not_read_again(inspect):
    footer = Image.new("L", (1250, 100), 255)
    printed.write(footer, (20, 30), f"Our bank account is {printed.VALUES[-1]}")
    found = inspect(printed.pdf_with_footer("Invoice 70412 " + "for the hire of scaffolding " * 4, footer, pages=60))
    assert (found["prompt"].count(printed.VALUES[-1]), found["prompt"].count("70412"), notes(found)) == (60, 60, "")


def test_a_picture_without_legible_text_gets_a_note(inspect):
    chance, scribbled = random.Random(1), Image.new("L", (900, 500), 255)
    for row in range(8):
        printed.write(scribbled, (40, 40 + 50 * row), "".join(chance.choices("ႠႡႢႣႤႥႦႧ∰⋈☡ ", k=40)), 28)
    assert "OCR could not make out" in notes(inspect(printed.saved([scribbled], "PNG")))
    assert "OCR found no text" in notes(inspect(printed.saved([BLANK], "PNG")))


def test_pages_past_the_limit_get_a_note(inspect):
    found = inspect(printed.saved([BLANK] * 52, "TIFF", compression="tiff_lzw"))
    assert notes(found) == "cut short: on page 51, 52, OCR stopped at the limit of 50 pages for an e-mail"


def test_the_languages_are_those_installed_and_what_is_missing_or_broken_is_named(inspect, replace_tesseract, tmp_path):
    def run(*arguments, path=WITH_OCR["PATH"]):
        variables = {"PATH": path, "DESPACHO_DATA_DIR": str(tmp_path)}
        return subprocess.run([BINARY, *arguments], env=variables, capture_output=True, text=True, check=False)

    assert "OCR: Tesseract reads eng, deu" in run("doctor").stdout
    assert "Run: apt install tesseract-ocr" in run("doctor", path="").stdout
    assert "problem  OCR: Tesseract failed" in run("doctor", path=replace_tesseract("exit 1")["PATH"]).stdout
    assert "apt install tesseract-ocr-tlh" in run("serve", "--ocr-languages=eng,tlh").stderr
    assert "OCR is turned off" in notes(inspect(FAX, DESPACHO_OCR_LANGUAGES="off"))


def test_a_scan_is_recognised_once_in_its_emails_life():
    with serve(WITH_OCR, "--log-level=debug") as service:
        email = service.outcome_of(service.inbox(llm_model="openai/any"), message("Fax", [("fax.tiff", FAX)]))
        service.wait_for_log(":recognise: close")
        service.kill()
        service.start()
        assert "184.00" in service.call("POST", f"emails/{email['id']}/preview", {})["prompt"]
        service.stop()
        assert email["needs_review"] == [] and service.log.read_text().count(":recognise: close") == 1


def test_what_was_left_for_lack_of_tesseract_is_recognised_once_it_is_there():
    footer = Image.new("L", (1250, 100), 255)
    printed.write(footer, (20, 30), f"Our bank account is {printed.VALUES[-1]}")
    with serve({}) as service:
        raw = message("Footer", [("a.pdf", printed.pdf_with_footer("For the hire of scaffolding " * 5, footer))])
        email = service.outcome_of(service.inbox(llm_model="openai/any"), raw)
        service.kill()
        service.variables |= WITH_OCR
        service.start()
        assert printed.VALUES[-1] in service.call("POST", f"emails/{email['id']}/preview", {})["prompt"]


@pytest.mark.parametrize(("script", "cause"), [("kill -SEGV $$", "SIGSEGV"), (None, "limit of 30 s")])
def test_a_tesseract_that_dies_or_hangs_costs_only_its_own_attachment(replace_tesseract, hanging, script, cause):
    with serve(replace_tesseract(script or hanging.script)) as service:
        inbox = service.inbox(llm_model="openai/any")
        email = service.outcome_of(inbox, message("First", [("fax.tiff", FAX)]))
        [reason] = email["needs_review"]
        assert (email["status"], reason["code"]) == ("processed", "unread") and cause in reason["message"]
        hanging.see_ended()
        replace_tesseract(f'exec {TESSERACT} "$@"')
        assert service.outcome_of(inbox, message("Second", [("fax.tiff", FAX)]))["needs_review"] == []
        assert "184.00" in service.call("POST", f"emails/{email['id']}/preview", {})["prompt"]


def test_tesseract_ends_with_a_reader_that_crashes(replace_tesseract, hanging):
    with serve(replace_tesseract(hanging.script)) as service:
        inbox = service.inbox(llm_model="openai/any")
        service.call("POST", f"emails?inbox_id={inbox['id']}", message("Fax", [("fax.tiff", FAX)]))
        eventually("Tesseract to start", hanging.reader)
        os.kill(hanging.reader(), signal.SIGABRT)
        hanging.see_ended()


@pytest.mark.parametrize("end", [Service.stop, Service.kill])
def test_tesseract_ends_after_its_server(replace_tesseract, hanging, end):
    with serve(replace_tesseract(hanging.script)) as service:
        inbox = service.inbox(llm_model="openai/any")
        service.call("POST", f"emails?inbox_id={inbox['id']}", message("Fax", [("fax.tiff", FAX)]))
        eventually("Tesseract to start", hanging.reader)
        end(service)
        hanging.see_ended(patience=60)


def test_tesseract_gets_no_variable_socket_or_file_of_the_servers(inspect, replace_tesseract, tmp_path):
    (tmp_path / "master.key").write_text("key")
    port = stand_in(lambda *_: (200, {})).rsplit(":", 1)[1]
    tries = {
        "variable": '[ -n "$OPENAI_API_KEY" ]',
        "read": f"read -r -n 1 <{tmp_path}/master.key",
        "write": f": >{tmp_path}/programs/written",
        "connect": f": <>/dev/tcp/127.0.0.1/{port}",
        "run": "/bin/true",
    }
    script = "".join(f'({attempt}) 2>/dev/null && may="$may {name}"\n' for name, attempt in tries.items())
    found = inspect(FAX, **replace_tesseract(script + 'echo "may$may." >&2'), OPENAI_API_KEY="key")
    assert notes(found).endswith("may run.")


def test_workspaces_take_turns_at_ocr_and_text_does_not_wait_for_it(replace_tesseract):
    slow = replace_tesseract(f'/bin/sleep 1; exec {TESSERACT} "$@"')
    with serve(slow) as service:
        flooded = service.inbox(llm_model="openai/any")
        pages = printed.saved([printed.invoice()] * 40, "TIFF", compression="tiff_lzw")
        for number in range(12):
            service.call("POST", f"emails?inbox_id={flooded['id']}", message(str(number), [("scan.tiff", pages)]))
        typed = service.call("POST", f"emails?inbox_id={flooded['id']}", message("Typed", [("a.xml", b"<a/>")]))
        eventually("the typed one", lambda: service.call("GET", f"emails/{typed['id']}")["status"] == "processed")
        assert len(service.all("emails?status=processing")) == 12

        default = service.call("GET", "workspaces")[0]["id"]
        other = service.call("POST", "workspaces", {"label": "Other"})["id"]
        first_token, service.token = (
            service.run("token", "create", "--workspace", each).strip() for each in (default, other)
        )
        email = service.outcome_of(service.inbox(llm_model="openai/any"), message("Fax", [("fax.tiff", FAX)]))
        service.token = first_token
        assert (email["status"], len(service.all("emails?status=processing"))) == ("processed", 12)
