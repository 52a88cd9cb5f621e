"""The manual's commands work as they are written, its examples are valid, and its links lead somewhere."""

import contextlib
import json
import os
import re
import signal
import ssl
import subprocess
from functools import partial
from pathlib import Path

import pytest
from dns_server import LOOPBACK, serve_zone
from dovecot import Dovecot
from invoices import INVOICE, pdf, recent, result_with
from invoices import page as rows_of
from keys import Key
from service import BINARY, PROJECT, completion, eventually, message, stand_in

PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md"), *PROJECT.glob("examples/*.md")])
HOSTS = ["erp.yourcompany.example", "imap.yourcompany.example", "hooks.slack.com", "api.openai.com"]
INVOICES = {number: INVOICE | recent() | {"number": number} for number in ("7101", "7102")}
PDFS = {number: pdf(rows_of(invoice)) for number, invoice in INVOICES.items()}


def mail(number):
    return message(number, [("invoice.pdf", PDFS[number])])


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


class Outside:
    """The ERP, Slack and OpenAI, under their names and on their port."""

    def __init__(self, folder):
        self.key, self.requests, self.chat = Key(folder, "outside", HOSTS), [], []
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.key.certificate, self.key.file)
        stand_in(self.respond, 443, tls)
        self.variables = {
            "PATH": f"{Path(BINARY).parent}:{os.environ['PATH']}",
            "DESPACHO_DNS": serve_zone(dict.fromkeys(HOSTS, LOOPBACK)),
            "DESPACHO_CA_FILE": self.key.certificate,
            "DESPACHO_ALLOW_PRIVATE": "127.0.0.1/32",
        }

    def respond(self, request, body):
        if request.headers["host"] == "api.openai.com":
            number = re.search(rb"Subject: (\w+)|$", body)[1] or b""
            return completion({"result": result_with(INVOICES.get(number.decode(), INVOICE))})
        path = request.path.split("?")[0]
        if request.headers["host"] == "hooks.slack.com":
            self.chat.append((path, request.headers["authorization"], json.loads(body)["text"].split()[0]))
            return 200, {}
        files = [number for number, file in PDFS.items() if file in body]
        self.requests.append((request.command, path, request.headers["authorization"], files))
        if request.command == "GET":
            return 200, {"data": [{"id": 3}] if path == "/suppliers" else []}
        return 201, {"data": {"id": 7}}

    @contextlib.contextmanager
    def following(self, text, folder):
        """Runs the text's commands, and keeps the server that they start until the end."""
        self.requests.clear()
        self.chat.clear()
        (folder / "invoice.eml").write_bytes(mail("7101"))
        script = "\n".join(blocks(text, "sh"))
        shell = subprocess.Popen(["bash", "-ec", script], cwd=folder, env=self.variables, start_new_session=True)
        try:
            assert shell.wait(180) == 0
            yield
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGKILL)

    def see(self, requests, chat):
        """`chat` has the first word of each line, in any order."""
        eventually("the chat", lambda: len(self.chat) >= len(chat))
        assert self.requests == requests
        assert sorted(self.chat) == [("/services/T000/B000/your-webhook", None, word) for word in sorted(chat)]


LOOK_UPS = [("GET", path, "Bearer your-erp-token", []) for path in ("/suppliers", "/payables")]


def booking(number):
    writes = [("/payables", []), ("/payables/7/attachments", [number])]
    return LOOK_UPS + [("POST", path, "Bearer your-erp-token", files) for path, files in writes]


@pytest.fixture(scope="module")
def outside(tmp_path_factory):
    return Outside(tmp_path_factory.mktemp("keys"))


def test_getting_started_books_a_saved_invoice_and_then_one_from_the_mailbox(outside, tmp_path):
    account = {"user": "invoices", "password": "your-mailbox-password"}
    page = (PROJECT / "docs/getting-started.md").read_text()
    with Dovecot(key=outside.key, tls=993, **account) as dovecot, outside.following(page, tmp_path):
        outside.see(booking("7101"), ["Waiting", "Payable"])
        dovecot.add([mail("7102")])
        outside.see(booking("7101") + booking("7102"), ["Waiting", "Payable", "Payable"])


def test_the_readme_alone_books_an_invoice(outside, tmp_path):
    """scripts/test-manual itself runs the commands that compile."""
    without_cargo = re.sub("^cargo .*", "", (PROJECT / "README.md").read_text(), flags=re.MULTILINE)
    with outside.following(without_cargo, tmp_path):
        outside.see(LOOK_UPS, ["Waiting"])
        despacho = partial(subprocess.check_output, cwd=tmp_path, env=outside.variables)
        [run] = json.loads(despacho([BINARY, "runs", "list", "--json"]))
        despacho([BINARY, "runs", "approve", run["id"]])
        outside.see(LOOK_UPS + booking("7101"), ["Waiting", "Payable"])


def test_the_manual_stays_short():
    assert sum(len(page.read_text().split()) for page in PAGES) < 40_000


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PROJECT)))
def test_examples_are_valid_and_links_lead_somewhere(page, tmp_path):
    text = page.read_text()
    for block in blocks(text, "json"):
        example = json.loads(block)
        if isinstance(example, dict) and example.get("type") == "request":
            example = [example]
        if '"request"' in block:
            subprocess.run([BINARY, "workflow", "check", "-"], input=json.dumps(example), text=True, check=True)
    for block in blocks(text, "yaml"):
        if re.search("^(secrets|agents|inboxes):", block, re.MULTILINE):
            variables = dict.fromkeys(re.findall(r"env: (\w+)", block), "https://example.com/value")
            subprocess.run(
                [BINARY, "apply", "--dry-run", "-"], input=block, text=True, check=True, cwd=tmp_path, env=variables
            )
    known = (PROJECT / "tests/snapshots/help.txt").read_text()
    for command in re.findall(r"(?:^|[`(]|\.\. )despacho ([a-z][^`\n|>#)]*)", text.replace("\\\n", " "), re.MULTILINE):
        assert f"$ despacho {command.split()[0]} --help" in known, command
        assert all(flag in known for flag in re.findall(r"--[a-z-]+", command)), command
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall("^#+ (.*)", file.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w\- ]", "", each).lower().replace(" ", "-") for each in headings], (
                target,
                anchor,
            )
