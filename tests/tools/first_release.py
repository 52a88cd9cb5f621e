"""An installation of the first release with its recipe `payable`, and stand-ins for its model and its ERP."""

import contextlib
import json
import os
import re
import shutil
import threading
from pathlib import Path

import yaml
from cluster import Postgres
from invoices import INVOICE, page, pdf, recent, result_with
from service import Service, completion, eventually, message, stand_in

FIRST_BINARY = os.environ["FIRST_BINARY"]
MASTER_KEY = "MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY="
ERP_TOKEN = "token-of-the-erp"


def invoice(number):
    """One whose number begins with L is too large to be booked without a person."""
    return INVOICE | recent() | {"number": number, "total": 5000.5 if number.startswith("L") else 90.5}


def mail(number, *more_rows):
    return message(number, [("invoice.pdf", pdf([*page(invoice(number)), *more_rows]))])


class Outside:
    """Has each write in `writes`, and does not answer what is in `silent` until that is emptied."""

    def __init__(self):
        self.writes, self.events, self.silent, self.refused, self.waiting = [], [], set(), set(), set()
        self.supplier = "Acme Ltd."
        self.changed = threading.Condition()
        self.url = stand_in(self.respond)

    def respond(self, request, body):
        path = request.path.split("?")[0]
        if path == "/v1/chat/completions":
            return self.read(body.decode())
        if path == "/events":
            self.events.append(request.headers["x-kobana-event"])
        if not path.startswith(("/payables", "/suppliers")):
            return 200, {}
        assert request.headers["authorization"] == f"Bearer {ERP_TOKEN}"
        if request.command == "GET":
            return 200, {"data": [{"id": 3}] if path == "/suppliers" else []}
        write = ("create", json.loads(body)["number"]) if path == "/payables" else ("attach", path.split("/")[2])
        if write in self.refused:
            return 422, {"error": "the period is closed"}
        self.writes.append(write)
        self.stay_silent(write)
        return 201, {"data": {"id": write[1]}}

    def read(self, prompt):
        number = re.search(r"Subject: ([\w-]+)", prompt)[1]
        self.stay_silent(("read", number))
        if number == "unreadable":
            return 400, {"error": {"message": "no such model"}}
        if "set_aside" in prompt:
            return completion({"result": result_with(invoice(number))})
        values = invoice(number)
        item = {"supplier": self.supplier, "amount": values["total"]}
        item |= {field: values[field] for field in ("number", "due_date", "currency", "attachment")}
        return completion({"result": {"invoices": [item], "remarks": ""}})

    def stay_silent(self, what):
        with self.changed:
            if what in self.silent:
                self.waiting.add(what)
            self.changed.wait_for(lambda: what not in self.silent)

    def answer_everything(self):
        with self.changed:
            self.silent.clear()
            self.refused.clear()
            self.changed.notify_all()


@contextlib.contextmanager
def empty_database(kind):
    """Gives the variables that name it, and PostgreSQL's server or None."""
    if kind == "sqlite":
        yield {}, None
        return
    postgres = Postgres()
    try:
        url = f"postgres://despacho@127.0.0.1:{postgres.port}/postgres"
        yield {"DESPACHO_DATABASE_URL": url, "DESPACHO_MASTER_KEY": MASTER_KEY}, postgres
    finally:
        postgres.crash()
        shutil.rmtree(postgres.folder)


class FirstRelease(Service):
    binary = FIRST_BINARY

    def __init__(self, **storage):
        self.outside = Outside()
        url = self.outside.url
        credentials = {"FINANCE_TOKEN": ERP_TOKEN, "SLACK_WEBHOOK_URL": f"{url}/services/T/B/chat"}
        model = {"OPENAI_BASE_URL": f"{url}/v1", "OPENAI_API_KEY": "key"}
        super().__init__("--allow-private=127.0.0.1/32", **credentials, **model, **storage)
        self.configuration = self.recipe("despacho.yaml")
        self.apply()
        [self.invoices] = self.all("inboxes")

    def recipe(self, name):
        """What this binary's `init` writes, with the stand-in for each host."""
        file = Path(self.folder.name, name)
        self.run("init", file)
        text = re.sub(r"https://(erp\.example|hooks\.slack)\.com", self.outside.url, file.read_text())
        return yaml.safe_load(
            re.sub(r"(erp\.example|hooks\.slack)\.com", "127.0.0.1", text).replace("YOUR_CURRENCY", "EUR")
        )

    def apply(self, *flags):
        file = Path(self.folder.name, "despacho.yaml")
        file.write_text(json.dumps(self.configuration))
        self.run("apply", file, *flags)

    def upload(self, raw):
        return self.call("POST", f"emails?inbox_id={self.invoices['id']}", raw)

    def run_of(self, email):
        """The e-mail's newest run, once that has ended, waits for a person or is stalled."""

        def rested():
            runs = self.all(f"workflow-runs?email_id={email['id']}")
            return runs and (runs[0]["status"] not in ("pending", "running") or runs[0]["stalled"]) and runs[0]

        return self.call("GET", f"workflow-runs/{eventually('the run', rested)['id']}")

    def book(self, number, *more_rows):
        return self.run_of(self.upload(mail(number, *more_rows)))

    def decide(self, run, action, **body):
        self.call("POST", f"workflow-runs/{run['id']}/{action}", body)
        return self.run_of({"id": run["email_id"]})
