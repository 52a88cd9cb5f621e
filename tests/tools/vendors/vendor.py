"""What the stand-ins share: servers, limits, suppliers and the bills that were made."""

import base64
import json
import math
import re
import threading
import time
import uuid
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar
from urllib.parse import parse_qsl, unquote

from .wire import UUID, Request, conform


@dataclass
class Supplier:
    name: str
    tax_id: str | None = None
    account: str | None = None
    currency: str = "EUR"
    guid: str = field(default_factory=lambda: str(uuid.uuid4()))

    @property
    def number(self):
        return int(self.guid[:7], 16)


@dataclass
class Line:
    description: str
    net: Decimal
    rate: Decimal
    quantity: Decimal = 1


@dataclass
class Bill:
    supplier: Supplier
    kind: str
    number: str
    total: Decimal
    currency: str
    due_date: str | None
    lines: list = field(default_factory=list)
    files: list = field(default_factory=list)
    boleto: str | None = None
    is_cancelled: bool = False


class Refused(Exception):
    """An answer that the vendor gives to a well-formed request: a status, a body and perhaps headers."""


def cents(amount):
    return Decimal(amount).quantize(Decimal("0.01"), ROUND_HALF_UP)


def total_of(lines):
    """With the tax rounded once for each rate."""
    nets = {line.rate: sum(other.net for other in lines if other.rate == line.rate) for line in lines}
    return sum(net + cents(net * Decimal(rate) / 100) for rate, net in nets.items())


def the_one(records, **wanted):
    [record] = [each for each in records if all(getattr(each, name) == value for name, value in wanted.items())]
    return record


class Vendor:
    """`routes` maps a method, a host and a path to a handler. Each host gets a server of its own.

    A malformed request lands in `refusals`, which fails the test.
    """

    at_once, allowance, sends_retry_after = math.inf, math.inf, True
    # Seconds from the first call over the allowance until the allowance is back. Tests have no minute to spare.
    window = 1
    latency = 0
    # The tax codes, with their rates.
    rates: ClassVar = {}
    # What the vendor adds to each total, as when it has a rule of its own for a supplier.
    surcharge = 0
    # An answer to give in place of making the next bill, and one to give after making it.
    instead_of_booking, after_booking = None, None
    # The next request with this pattern in its URL or its body gets a 403.
    forbidden = None

    def __init__(self):
        self.suppliers = [
            Supplier("Northwind Paper Ltd", "DE136695976", "DE89 3704 0044 0532 0130 00"),
            Supplier("O'Brien Café & Söhne"),
        ]
        self.settings = {
            "YOUR_CURRENCY": "EUR",
            "YOUR_TAX_CODES": ",".join(f"{rate}={code}" for code, rate in self.rates.items()),
        }
        self.bills, self.refusals, self.keys, self.lock = {}, [], set(), threading.Lock()
        self.busy, self.calls, self.back_at, self.crowded, self.throttled = 0, 0, None, 0, 0
        self.servers = {host: self.serve(host) for host in {route.split()[1] for route in self.routes()}}
        self.urls = {host: f"http://127.0.0.1:{server.server_port}" for host, server in self.servers.items()}

    def serve(self, host):
        vendor = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("content-length", 0)))
                status, reply, *headers = vendor.answer(host, self, body)
                reply = reply if isinstance(reply, bytes) else json.dumps(reply, default=float).encode()
                self.send_response(status)
                for header in [("content-length", len(reply)), ("content-type", "application/json"), *headers]:
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(reply)

            do_GET = do_PUT = do_PATCH = do_POST

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        server = Server(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        return server

    def close(self):
        for server in self.servers.values():
            server.shutdown()
            server.server_close()

    def answer(self, host, handler, body):
        is_limited = host == self.host
        with self.lock:
            if is_limited and (refusal := self.throttle()):
                return refusal
            self.busy += is_limited
        time.sleep(self.latency)
        with self.lock:
            self.busy -= is_limited
            try:
                return self.dispatch(host, Request(handler, body))
            except Refused as refusal:
                return refusal.args
            except (AssertionError, LookupError, TypeError, ValueError) as fault:
                self.refusals.append(f"{handler.command} {host}{handler.path}: {fault!r}")
                return 400, {"error": repr(fault)}

    def throttle(self):
        if self.busy >= self.at_once:
            self.crowded += 1
            return 429, b"Too many requests at once"
        if self.back_at and time.monotonic() >= self.back_at:
            self.calls, self.back_at = 0, None
        if self.calls < self.allowance:
            self.calls += 1
            return None
        self.throttled += 1
        self.back_at = self.back_at or time.monotonic() + self.window
        retry_after = ("retry-after", max(1, math.ceil(self.back_at - time.monotonic())))
        return 429, b"Too many requests", *[retry_after] * self.sends_retry_after

    def dispatch(self, host, request):
        if self.forbidden and re.search(self.forbidden, f"{request.query} {request.body}"):
            self.forbidden = None
            raise Refused(403, {"message": "Not allowed"})
        for route, handle in self.routes().items():
            if match := re.fullmatch(route, f"{request.method} {host} {request.path}"):
                return handle(request, *map(unquote, match.groups()))
        raise LookupError("no such route")

    def spend(self, idempotency_key):
        assert conform(idempotency_key, UUID) not in self.keys, "another request had this idempotency key"
        self.keys.add(idempotency_key)

    def new_id(self):
        return str(uuid.uuid4())

    def book(self, bill):
        instead, self.instead_of_booking = self.instead_of_booking, None
        if instead:
            raise Refused(*instead)
        bill.total += self.surcharge
        self.bills[identifier := self.new_id()] = bill
        after, self.after_booking = self.after_booking, None
        if after:
            raise Refused(*after)
        return identifier

    def bills_of(self, kind):
        return [(identifier, bill) for identifier, bill in self.bills.items() if bill.kind == kind]


class OAuthVendor(Vendor):
    client_id, client_secret, access_token = "client-7Hq2", "client-secret-Zr81mXw4", None

    def __init__(self):
        super().__init__()
        self.settings["YOUR_CLIENT_ID"] = self.client_id

    def issue(self, request, grant):
        basic = base64.b64encode(f"{self.client_id}:{self.client_secret}".encode()).decode()
        request.has({"authorization": f"Basic {basic}", "content-type": "application/x-www-form-urlencoded"})
        conform(dict(parse_qsl(request.body.decode())), grant)
        self.access_token = uuid.uuid4().hex
        return {"access_token": self.access_token, "token_type": "Bearer", "expires_in": 1800}

    def admit(self, request):
        assert self.access_token, "no token was issued"
        request.has({"authorization": f"Bearer {self.access_token}", "accept": "application/json"})


class BrazilianVendor(Vendor):
    def __init__(self):
        super().__init__()
        self.suppliers = [
            Supplier("Papelaria Vento Norte Ltda", "11222333000181", "123456-7"),
            Supplier("Café d'Água & Cia", "12ABC34501DE35"),
        ]
