"""A stand-in for one mailbox at Microsoft Graph v1.0, and for its token URL.

It follows Microsoft's reference for delta queries, immutable ids, MIME, moves, throttling, errors and client
credentials, and takes each liberty that the reference allows. It has not been compared with a live tenant.
"""

import base64
import itertools
import json
import re
import ssl
import threading
import time
import uuid
from dataclasses import dataclass
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import jwt
from cryptography import x509
from cryptography.hazmat.primitives import hashes

ADDRESS, CLIENT_ID, CLIENT_SECRET = "o'payables@buyer.test", "client-7", "client-secret-5c1d9e"
FILTER_LIMIT = 5000


@dataclass
class Message:
    raw: bytes
    folder: str
    received: float
    version: int
    created: int
    is_read: bool = False
    is_draft: bool = False
    downloads: int = 0


class Refusal(Exception):
    def __init__(self, status, code, message="", **headers):
        self.answer = status, {"error": {"code": code, "message": message}}, headers


class Graph:
    """`interfere(method, path)` may raise a Refusal, or give an answer, in place of the mailbox's own."""

    def __init__(self, key, certificate=None):
        self.messages, self.left, self.tokens, self.requests = {}, [], set(), []
        self.folders = {"id-inbox": ("Posteingang", None)}
        self.versions, self.generation, self.lock = itertools.count(1), 1, threading.RLock()
        self.certificate, self.interfere, self.assertions = certificate, lambda *_: None, set()
        self.not_before, self.impatient, self.address = 0, 0, ADDRESS
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), self.handler())
        self.server.handle_error = lambda *_: None
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(key.certificate, key.file)
        self.server.socket = tls.wrap_socket(self.server.socket, server_side=True, do_handshake_on_connect=False)
        self.port = self.server.server_port
        self.origin = f"https://127.0.0.1:{self.port}"
        self.token_url = f"{self.origin}/tenant/oauth2/v2.0/token"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def add(self, raw, folder="id-inbox", received=None, **flags):
        with self.lock:
            key, version = "AAkALgAA/" + base64.urlsafe_b64encode(uuid.uuid4().bytes).decode(), next(self.versions)
            self.messages[key] = Message(raw, folder, received or time.time(), version, version, **flags)
            return key

    def add_folder(self, name, parent=None):
        key = f"id-{len(self.folders)}="
        self.folders[key] = (name, parent)
        return key

    def change(self, key, **values):
        with self.lock:
            message = self.messages[key]
            message.version = next(self.versions)
            if values.get("folder", message.folder) != message.folder:
                self.left.append((message.version, message.folder, key))
                message.created = message.version
            vars(message).update(values)

    def count(self, **values):
        return sum(values.items() <= vars(message).items() for message in list(self.messages.values()))

    def throttle(self, seconds, status=429):
        """Counts each request that comes before the time is up."""
        self.not_before = time.monotonic() + seconds
        raise Refusal(status, "TooManyRequests", "Please retry again later.", **{"Retry-After": seconds})

    def handler(self):
        graph = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

            def do_GET(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                try:
                    with graph.lock:
                        status, reply, headers = graph.respond(self, body)
                except Refusal as refusal:
                    status, reply, headers = refusal.answer
                reply = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
                self.send_response(status)
                for name, value in ({"Content-Length": len(reply), "Connection": "close"} | headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(reply)

            do_POST = do_PATCH = do_GET

            def log_message(self, *_):
                pass

        return Handler

    def respond(self, request, body):
        url = urlsplit(request.path)
        if self.origin + url.path == self.token_url:
            return self.issue(request, dict(parse_qsl(body.decode())))
        self.requests.append((request.command, unquote(request.path)))
        self.impatient += time.monotonic() < self.not_before
        if request.headers["authorization"].removeprefix("Bearer ") not in self.tokens:
            raise Refusal(401, "InvalidAuthenticationToken", "Access token has expired or is not yet valid.")
        if 'IdType="ImmutableId"' not in request.headers["prefer"]:
            raise Refusal(400, "ErrorInvalidIdMalformed", "These ids are immutable ones.")
        if answer := self.interfere(request.command, unquote(request.path)):
            return answer
        query = dict(parse_qsl(url.query))
        match request.command, [unquote(each) for each in re.sub(r"\('(.*)'\)", r"/\1", url.path).split("/")[1:]]:
            case _, ["v1.0", "users", address, *_] if address != self.address:
                raise Refusal(403, "ErrorAccessDenied", "Access is denied. Check credentials and try again.")
            case "GET", [_, _, _, "mailFolders"]:
                return self.children(None, query)
            case "GET", [_, _, _, "mailFolders", folder, "childFolders"]:
                return self.children(self.folder(folder), query)
            case "GET", [_, _, _, "mailFolders", folder, "messages", "delta"]:
                size = re.search(r"odata.maxpagesize=(\d+)", request.headers["prefer"])
                return self.delta(self.folder(folder), query, int(size[1]) if size else 10)
            case method, [_, _, _, "messages", key, *rest]:
                return self.on_message(method, key, rest, json.loads(body or "{}"))
        raise Refusal(400, "BadRequest", "Resource not found for the segment.")

    def issue(self, request, form):
        pair = base64.b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()
        is_client = request.headers["authorization"] == f"Basic {pair}"
        if "client_assertion" in form and self.certificate:
            is_client = self.is_signed(form) and "authorization" not in request.headers
        if not is_client:
            return 401, {"error": "invalid_client", "error_description": "AADSTS7000215: Invalid client secret."}, {}
        if (form["grant_type"], form.get("scope")) != ("client_credentials", "https://127.0.0.1/.default"):
            return 400, {"error": "invalid_scope"}, {}
        self.tokens.add(token := uuid.uuid4().hex)
        return 200, {"token_type": "Bearer", "expires_in": 3599, "access_token": token}, {}

    def is_signed(self, form):
        certificate, assertion = x509.load_pem_x509_certificate(self.certificate), form["client_assertion"]
        claims = jwt.decode(assertion, certificate.public_key(), ["PS256"], audience=self.token_url, issuer=CLIENT_ID)
        thumbprint = base64.urlsafe_b64encode(certificate.fingerprint(hashes.SHA256())).rstrip(b"=").decode()
        is_new = claims["jti"] not in self.assertions
        self.assertions.add(claims["jti"])
        return (
            is_new
            and jwt.get_unverified_header(assertion)["x5t#S256"] == thumbprint
            and form["client_id"] == claims["sub"] == CLIENT_ID
            and form["client_assertion_type"] == "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
        )

    def folder(self, key):
        key = "id-inbox" if key == "inbox" else key
        if key not in self.folders:
            raise Refusal(404, "ErrorItemNotFound", "The specified object was not found in the store.")
        return key

    def children(self, parent, query):
        name = re.fullmatch(r"displayName eq '((?:[^']|'')*)'", query["$filter"])[1].replace("''", "'")
        return 200, {"value": [{"id": key} for key, each in self.folders.items() if each == (name, parent)]}, {}

    def shown(self, key):
        message = self.messages[key]
        received = datetime.fromtimestamp(message.received, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        return {"@odata.etag": "W/", "id": key, "receivedDateTime": received, "isDraft": message.is_draft}

    def delta(self, folder, query, size):
        """A round lists the versions after `start`. A message that was only changed comes with nothing but its id."""
        token = query.get("$skiptoken") or query.get("$deltatoken") or f"{self.generation}.0.0"
        generation, start, after = map(int, token.split("."))
        if generation != self.generation:
            raise Refusal(410, "SyncStateNotFound", "The sync state generation is not found.")
        changes = [
            (message.version, self.shown(key) if message.created > start else {"id": key})
            for key, message in self.messages.items()
            if message.folder == folder and message.version > after
        ]
        gone = [(at, key) for at, source, key in self.left if source == folder and at > after]
        changes += [(at, {"id": key, "@removed": {"reason": "deleted"}}) for at, key in gone]
        changes = sorted(changes, key=lambda change: change[0])[: FILTER_LIMIT if "$filter" in query else None]
        page, last = changes[:size], changes[:size][-1][0] if changes else after
        link = f"{self.origin}/v1.0/users/{self.address}/mailFolders('{folder}')/messages/delta"
        more = {"@odata.nextLink": f"{link}?$skiptoken={generation}.{start}.{last}"}
        end = {"@odata.deltaLink": f"{link}?$deltatoken={generation}.{last}.{last}"}
        items = [item for _, item in reversed(page)]
        return 200, {"value": items + items[:1]} | (more if len(changes) >= size else end), {}

    def on_message(self, method, key, rest, body):
        if key not in self.messages:
            raise Refusal(404, "ErrorItemNotFound", "The specified object was not found in the store.")
        match method, rest:
            case "GET", ["$value"]:
                # Exchange keeps no MIME, so the bytes need not be the same twice.
                self.messages[key].downloads += 1
                return 200, self.messages[key].raw + b"%d\r\n" % self.messages[key].downloads, {}
            case "PATCH", []:
                self.change(key, is_read=body["isRead"])
            case "POST", ["move"]:
                self.change(key, folder=self.folder(body["destinationId"]))
        return 201 if rest else 200, self.shown(key), {}
