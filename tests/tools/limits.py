"""Mails what is past each limit, and then ten times the size and number of attachments, and prints what each cost."""

import io
import random
import resource
import time
import zipfile
import zlib

from service import PROJECT, Service, completion, message, stand_in

PDF = (PROJECT / "crates/documents/tests/files/table.pdf").read_bytes()


def zipped(name, pieces):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as package, package.open(name, "w") as entry:
        entry.writelines(pieces)
    return archive.getvalue()


def pdf(content, pages=1):
    packer = zlib.compressobj()
    stream = b"".join(map(packer.compress, content)) + packer.flush()
    page = b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 3 0 R/Resources<</XObject<</X 3 0 R>>>>>>"
    kids = b"".join(b"%d 0 R " % (4 + number) for number in range(pages))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, kids)]
    drawing = b"<</Subtype/Form/BBox[0 0 9 9]/Filter/FlateDecode/Length %d>>stream\n%s\nendstream"
    objects += [drawing % (len(stream), stream), *[page] * pages]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>\n%%EOF"


def hostile():
    head, gigabytes = b"From: a@acme.test\r\n", [b" " * 2**20] * 1500
    multipart = b"Content-Type: multipart/mixed; boundary=b%d\r\n\r\n--b%d\r\n"
    yield "4 million parts", head + multipart % (0, 0) + b"\r\n--b0\r\n" * 4_000_000
    yield "100,000 levels", head + b"".join(multipart % (level, level) for level in range(100_000))
    yield "30 MB of headers", head + b"X-A: b\r\n" * 4_000_000
    yield "ZIP of 1.5 GB", message("s", [("a.zip", zipped("a.txt", gigabytes))])
    yield "DOCX of 1.5 GB", message("s", [("a.docx", zipped("word/document.xml", gigabytes))])
    yield "PDF of 1.5 GB", message("s", [("a.pdf", pdf(gigabytes))])
    yield "PDF that draws itself", message("s", [("a.pdf", pdf([b"/X Do " * 9]))])
    yield "PDF of 20,000 pages", message("s", [("a.pdf", pdf([b""], 20_000))])
    yield "HTML a million deep", message("s", [("a.html", b"<html>" + b"<div>" * 1_000_000)])


def ordinary():
    for size in [2, 20]:
        yield f"a file of {size} MB", message("s", [("a.bin", random.Random(1).randbytes(size * 10**6))])
        yield f"a CSV of {size} MB", message("s", [("a.csv", b"Paper;1,5\n" * size * 10**5)])
    for count in [10, 100]:
        yield f"{count} PDFs", message("s", [("a.pdf", PDF)] * count)


with Service(OPENAI_BASE_URL=stand_in(lambda *_: completion({}))) as service:
    resource.prlimit(service.process.pid, resource.RLIMIT_AS, (2 << 30, 2 << 30))
    inbox = service.inbox(llm_model="openai/scripted")
    for name, raw in [*hostile(), *ordinary()]:
        started = time.monotonic()
        email = service.outcome_of(inbox, raw)
        seconds = time.monotonic() - started
        said = email["error"] or [note["message"] for note in email["attachments"][0]["notes"]]
        print(f"{name}: {seconds:.2f} s, peak so far {service.peak_mib()} MiB, {email['status']}: {said}", flush=True)
        assert not service.outcome_of(inbox, message("next", [("a.pdf", PDF)]))["attachments"][0]["notes"]
