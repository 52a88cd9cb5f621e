"""The manual's commands work as they are written, its examples are valid, and its links lead somewhere."""

import contextlib
import json
import os
import re
import signal
import ssl
import subprocess
from pathlib import Path

import pytest
from dns_server import LOOPBACK, serve_zone
from dovecot import Dovecot
from invoices import INVOICE, result_with
from keys import Key
from service import BINARY, PROJECT, completion, eventually, message, stand_in

PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md"), *PROJECT.glob("examples/*.md")])
HOSTS = ["erp.yourcompany.example", "imap.yourcompany.example", "hooks.slack.com", "api.openai.com"]
PDF = (PROJECT / "src/cli/demo/invoice.pdf").read_bytes()


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


class Outside:
    """The ERP, Slack and OpenAI, under their names and on their port."""

    def __init__(self, folder):
        self.key, self.requests = Key(folder, "outside", HOSTS), []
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
            return completion({"result": result_with(INVOICE | {"number": number.decode()})})
        path = request.path.split("?")[0]
        self.requests.append((request.command, path, request.headers["authorization"], PDF in body))
        if request.command == "GET":
            return 200, {"data": [{"id": 3}] if path == "/suppliers" else []}
        return (201, {"data": {"id": 7}}) if path.startswith("/payables") else (200, {})

    @contextlib.contextmanager
    def following(self, text, folder):
        """Runs the text's commands, and keeps the server that they start until the end."""
        self.requests.clear()
        (folder / "invoice.eml").write_bytes(message("first", [("invoice.pdf", PDF)]))
        script = "\n".join(blocks(text, "sh"))
        shell = subprocess.Popen(["bash", "-ec", script], cwd=folder, env=self.variables, start_new_session=True)
        try:
            assert shell.wait(180) == 0
            yield
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGKILL)

    def see_booked(self, count):
        erp = [
            ("GET", "/suppliers", "Bearer your-erp-token", False),
            ("GET", "/payables", "Bearer your-erp-token", False),
            ("POST", "/payables", "Bearer your-erp-token", False),
            ("POST", "/payables/7/attachments", "Bearer your-erp-token", True),
        ]
        eventually("the last step", lambda: len(self.requests) >= 5 * count)
        assert self.requests == [*erp, ("POST", "/services/T000/B000/your-webhook", None, False)] * count


@pytest.fixture(scope="module")
def outside(tmp_path_factory):
    return Outside(tmp_path_factory.mktemp("keys"))


def test_getting_started_books_a_saved_invoice_and_then_one_from_the_mailbox(outside, tmp_path):
    account = {"user": "invoices", "password": "your-mailbox-password"}
    page = (PROJECT / "docs/getting-started.md").read_text()
    with Dovecot(key=outside.key, tls=993, **account) as dovecot, outside.following(page, tmp_path):
        outside.see_booked(1)
        dovecot.add([message("second", [("invoice.pdf", PDF)])])
        outside.see_booked(2)


def test_the_readme_alone_books_an_invoice(outside, tmp_path):
    section = (PROJECT / "README.md").read_text().split("\n## Book your own invoice\n")[1].split("\n## ")[0]
    with outside.following(section, tmp_path):
        outside.see_booked(1)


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
