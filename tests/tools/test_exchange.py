"""What Exchange Online and Gmail do differently over IMAP, against a scripted server."""

import os
import re
import socketserver
import threading
import time

import pytest
from service import Service, eventually, message
from test_imap import read_to_the_end, subjects

THROTTLED = "Request is throttled. Suggested Backoff Time: 1500 milliseconds"


class Exchange(socketserver.ThreadingTCPServer):
    """Overstates sizes, and answers a partial fetch with the whole message. `refusals` answer the next downloads."""

    daemon_threads = True

    def __init__(self, messages, echoes_origin=False):
        self.messages, self.echoes_origin, self.refusals, self.downloads = messages, echoes_origin, [], []
        super().__init__(("127.0.0.1", 0), Session)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def connect(self, service, **fields):
        server = {
            "host": "127.0.0.1",
            "port": self.server_address[1],
            "tls": "none",
            "username": "ap",
            "password": "pw-1",
        }
        usual = {"inbox_id": service.inbox()["id"], "since": "2020-01-01T00:00:00Z"}
        return "mailboxes/" + service.call("POST", "mailboxes", usual | server | fields)["id"]

    def answer(self, command):
        if command.startswith("SELECT"):
            return b"* OK [UIDVALIDITY 14] UIDVALIDITY value\r\n", "OK done"
        if command.startswith("UID SEARCH"):
            return f"* SEARCH {' '.join(str(n + 1) for n in range(len(self.messages)))}\r\n".encode(), "OK done"
        if not (fetch := re.match(r"UID FETCH (\d+) \(UID (BODY.PEEK\[\](?:<(\d+))?)?", command)):
            return b"", "OK done"
        start, raw = f"* 1 FETCH (UID {fetch[1]} ", self.messages[int(fetch[1]) - 1]
        if not fetch[2]:
            return (
                f'{start}RFC822.SIZE {len(raw) * 2} INTERNALDATE "01-Jan-2025 10:00:00 +0000")\r\n'.encode(),
                "OK done",
            )
        self.downloads.append(time.monotonic())
        if self.refusals:
            return b"", self.refusals.pop(0)
        origin = f"<{fetch[3]}>" if fetch[3] and self.echoes_origin else ""
        return f"{start}BODY[]{origin} {{{len(raw)}}}\r\n".encode() + raw + b")\r\n", "OK done"


class Session(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"* OK The Microsoft Exchange IMAP4 service is ready.\r\n")
        for line in self.rfile:
            tag, command = line.decode().strip().split(" ", 1)
            data, status = self.server.answer(command)
            self.wfile.write(data + f"{tag} {status}\r\n".encode())


def serve(*flags):
    return Service("--allow-private=127.0.0.1/32", *flags)


def test_throttling_is_waited_out_and_blamed_on_no_message():
    exchange = Exchange([message(f"{number:02}") for number in range(12)])
    exchange.refusals = [f"{word} {THROTTLED}" for word in ("NO", "BAD", "NO", "BAD", "NO")]
    with serve() as service:
        mailbox = exchange.connect(service)
        assert "limiting requests" in eventually("the wait", lambda: service.call("GET", mailbox)["last_error"])
        assert len(subjects(service, 12)) == 12
        read_to_the_end(service, mailbox)
        assert all(later - earlier >= 1.5 for earlier, later in zip(exchange.downloads[:5], exchange.downloads[1:]))
        assert service.all("undeliverable-emails") == service.all("system-events?slug=mailbox.failing") == []
        assert service.call("GET", mailbox)["last_error"] is None


@pytest.mark.parametrize("echoes_origin", [False, True])
def test_a_whole_message_in_answer_to_a_partial_fetch_is_stored_once(echoes_origin):
    messages = [message(str(size), [("scan.bin", os.urandom(size))]) for size in (400_000, 1_500_000, 13_000_000)]
    messages.append(message("exactly one window").ljust(1 << 20, b"x"))
    with serve() as service:
        Exchange(messages, echoes_origin).connect(service)
        subjects(service, 4)
        stored = [service.fetch("GET", f"/v1/emails/{email['id']}/eml")[1] for email in reversed(service.all("emails"))]
        assert list(map(len, stored)) == list(map(len, messages)) and stored == messages


def test_only_the_named_providers_own_verdicts_pass_the_advised_filter():
    def results(verdict):
        return (
            f"Authentication-Results: spf={verdict} (sender IP is 192.0.2.1)\r\n smtp.mailfrom=acme.test; dkim={verdict}"
            f" (signature was verified)\r\n header.d=acme.test;dmarc={verdict} action=none header.from=acme.test;\r\n"
        ).encode()

    hop = b"Received: from acme.test by AM1.mail.protection.outlook.com (10.1.1.1) with SMTP\r\n"
    messages = [
        results("pass") + hop + message("genuine"),
        results("fail") + hop + results("pass") + message("forged"),
        hop + results("pass") + message("only a copy"),
    ]
    with serve() as service:
        for provider, approved in [("microsoft", ["genuine"]), ("google", []), (None, [])]:
            rule = {"field": "dmarc", "operator": "equals", "value": "pass", "action": "require"}
            inbox = service.call("POST", "inboxes", {"label": str(provider), "filters": [rule]})
            Exchange(messages).connect(service, inbox_id=inbox["id"], provider=provider)
            path = f"emails?inbox_id={inbox['id']}"
            eventually("the mail", lambda path=path: len(service.all(path)) == 3)
            assert [email["subject"] for email in service.all(path) if email["status"] != "rejected"] == approved
