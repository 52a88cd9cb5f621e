"""The made-up ERP of the recipe `payable`, and Slack."""

import re

from .vendor import Bill, Line, Vendor, the_one
from .wire import CURRENCY, DATE, MONEY, NUMBER, TEXT, conform, file_in, many, nullable

KIND = re.compile("invoice|credit_note")


class Erp(Vendor):
    host, at_once, allowance = "erp.example.com", 4, 100
    token, hook = "erp-token-5Tn0qLw8", "/services/T0001/B0002/hook9Xv3kPq7"
    slack_status = 200

    def __init__(self):
        super().__init__()
        self.notices = []
        self.secrets = {
            "FINANCE_TOKEN": {"value": self.token},
            "SLACK_WEBHOOK_URL": {"value": self.urls["hooks.slack.com"] + self.hook},
        }

    def routes(self):
        return {
            f"GET {self.host} /suppliers": self.find_suppliers,
            f"GET {self.host} /payables": self.find_payables,
            f"POST {self.host} /payables": self.create,
            f"POST {self.host} /payables/([^/]+)/attachments": self.attach,
            f"POST hooks.slack.com {self.hook}": self.notify,
        }

    def admit(self, request):
        request.has({"authorization": f"Bearer {self.token}"})
        if request.method == "POST":
            self.spend(request.headers["idempotency-key"])

    def find_suppliers(self, request):
        self.admit(request)
        query = conform(request.query, {"tax_id": str, "name": TEXT})
        found = [each for each in self.suppliers if each.tax_id == query["tax_id"]]
        found = found or [each for each in self.suppliers if each.name == query["name"]]
        return 200, {"data": [{"id": each.guid, "name": each.name, "bank_account": each.account} for each in found]}

    def find_payables(self, request):
        self.admit(request)
        query = conform(request.query, {"supplier_id": TEXT, "kind": KIND, "number": TEXT})
        wanted = query["supplier_id"], query["number"], False
        bills = self.bills_of(query["kind"])
        found = [key for key, bill in bills if (bill.supplier.guid, bill.number, bill.is_cancelled) == wanted]
        return 200, {"data": [{"id": key} for key in found]}

    def create(self, request):
        self.admit(request)
        line = {"description": nullable(TEXT), "net": MONEY}
        line |= dict.fromkeys(["quantity", "unit_price", "tax_rate"], nullable(NUMBER))
        shape = {"supplier_id": TEXT, "kind": KIND, "number": TEXT, "issue_date": DATE, "due_date": nullable(DATE)}
        shape |= {"currency": CURRENCY, "total": MONEY, "net": MONEY, "lines": many(line), "source_email_id": TEXT}
        body = request.json(shape)
        lines = [Line(each["description"], each["net"], each["tax_rate"], each["quantity"]) for each in body["lines"]]
        conform(sum(line.net for line in lines) == body["net"], True)
        values = map(body.get, ["kind", "number", "total", "currency", "due_date"])
        return 201, {"data": {"id": self.book(Bill(the_one(self.suppliers, guid=body["supplier_id"]), *values, lines))}}

    def attach(self, request, payable):
        self.admit(request)
        file, _ = request.parts("file", "kobana_email_id")
        self.bills[payable].files.append(file_in(file))
        return 201, {}

    def notify(self, request):
        request.has({"authorization": None})
        self.notices.append(request.json({"text": TEXT})["text"])
        return self.slack_status, b"ok"
