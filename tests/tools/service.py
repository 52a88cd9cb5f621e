"""Runs the built binary for the scripts in this folder. DESPACHO_BINARY names it."""

import itertools
import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
import urllib.error
import urllib.request
import uuid
from email.message import EmailMessage
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
BINARY = os.environ.get("DESPACHO_BINARY") or str(
    Path(os.environ.get("CARGO_TARGET_DIR", PROJECT / "target"), "debug/despacho").resolve()
)


# Below the ports that the system hands to connections, one of which could take a server's while it restarts.
PORTS = itertools.count(10000 + 1000 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]))


def free_port():
    return next(port for port in PORTS if not is_listening(port))


def eventually(what, check, patience=180, pause=0.02):
    """The first true value that `check` gives. The patience is only there so that a broken test ends."""
    deadline = time.monotonic() + patience
    while not (found := check()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
    return found


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def answers(port):
    """A port takes connections a moment before its server is ready."""
    try:
        with socket.create_connection(("127.0.0.1", port)) as probe:
            probe.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
            return bool(probe.recv(1))
    except ConnectionError:
        return False


def message(subject, files=()):
    mail = EmailMessage()
    mail["From"], mail["Subject"], mail["Message-ID"] = "billing@acme.test", subject, f"<{uuid.uuid4()}@acme.test>"
    mail.set_content("Please pay.")
    for name, content in files:
        mail.add_attachment(content, "application", "octet-stream", filename=name)
    return mail.as_bytes(policy=mail.policy.clone(linesep="\r\n"))


def stand_in(respond, port=0, tls=None):
    """An HTTP server whose `respond(request, body)` gives a status, and JSON or bytes. Returns its URL."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            status, reply = respond(self, self.rfile.read(int(self.headers.get("content-length", 0))))
            reply = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
            self.send_response(status)
            self.send_header("content-length", len(reply))
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(reply)

        do_GET = do_PUT = do_POST

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 1024

        def handle_error(self, *details):
            if not isinstance(sys.exception(), ConnectionError):
                super().handle_error(*details)

    server = Server(("127.0.0.1", port), Handler)
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def completion(answer):
    return 200, {"choices": [{"message": {"content": json.dumps(answer)}, "finish_reason": "stop"}]}


class Service:
    binary = BINARY

    def __init__(self, *flags, **variables):
        self.folder = tempfile.TemporaryDirectory()
        self.http, self.smtp = free_port(), free_port()
        self.flags = [f"--http=127.0.0.1:{self.http}", f"--smtp=127.0.0.1:{self.smtp}", "--domain=mail.test", *flags]
        self.variables = {"DESPACHO_DATA_DIR": f"{self.folder.name}/data", **variables}
        self.log = Path(self.folder.name, "log")
        self.start()
        self.token = self.run("token", "create").strip()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [self.binary, "serve", *self.flags], env=self.variables, stdout=subprocess.DEVNULL, stderr=log
            )
        eventually("the server", lambda: answers(self.http) or self.process.poll() is not None)
        assert self.process.poll() is None, self.log.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        assert self.process.wait(120) == 0

    def wait_for_log(self, text):
        """The server writes a line some time after its answer."""
        eventually(f"`{text}` in the log", lambda: text in self.log.read_text())

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.kill()
        if failure:
            print(self.log.read_text()[-4000:])
        self.folder.cleanup()

    def run(self, *arguments):
        return subprocess.check_output([self.binary, *arguments], env=self.variables, text=True)

    def fetch(self, method, path, body=None):
        """The status and the bytes. A body of bytes is sent as a message."""
        kind = "message/rfc822" if isinstance(body, bytes) else "application/json"
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"authorization": f"Bearer {self.token}", "content-type": kind}
        request = urllib.request.Request(f"http://127.0.0.1:{self.http}{path}", data, headers, method=method)
        try:
            with urllib.request.urlopen(request) as response:
                return response.status, response.read()
        except urllib.error.HTTPError as refusal:
            return refusal.code, refusal.read()

    def call(self, method, path, body=None):
        status, reply = self.fetch(method, f"/v1/{path}", body)
        assert status < 300, reply
        return json.loads(reply)["data"]

    def all(self, path):
        records, cursor = [], ""
        while cursor is not None:
            page = json.loads(self.fetch("GET", f"/v1/{path}{'&' if '?' in path else '?'}limit=100{cursor}")[1])
            records += page["data"]
            cursor = page["meta"]["next_cursor"] and f"&cursor={page['meta']['next_cursor']}"
        return records

    def inbox(self, **agent):
        """With an agent that has these fields, or without one."""
        label = uuid.uuid4().hex[:8]
        agent_id = self.call("POST", "agents", {"label": label, **agent})["id"] if agent else None
        return self.call("POST", "inboxes", {"label": label, "agent_id": agent_id})

    def outcome_of(self, inbox, raw):
        path = "emails/" + self.call("POST", f"emails?inbox_id={inbox['id']}", raw)["id"]
        final = [f"/v1/emails?status={status}&inbox_id={inbox['id']}" for status in ("approved", "processing")]
        eventually("the agent", lambda: not any(json.loads(self.fetch("GET", each)[1])["data"] for each in final * 2))
        return self.call("GET", path)

    def has_stored(self, text):
        return any(text.encode() in file.read_bytes() for file in Path(self.folder.name).rglob("*") if file.is_file())

    def peak_mib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) // 1024
