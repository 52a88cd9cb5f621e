"""Kobana Finance, in a workspace whose new payables wait in an approval queue."""

import re
import uuid

from .vendor import Bill, BrazilianVendor, the_one
from .wire import DATE, MONEY, TEXT, UUID, conform, file_in, nullable, text_up_to

# Between these hours the day is the same in UTC and all over Brazil.
DAY = re.compile(DATE.pattern + r"T(0[5-9]|1\d|2[0-3]):\d\d:\d\dZ")


class KobanaFinance(BrazilianVendor):
    host, at_once, allowance = "api.finance.kobana.com.br", 1, 1000
    token, workspace, company = "finance-token-3Bv6sJd1", str(uuid.uuid4()), str(uuid.uuid4())

    def __init__(self):
        super().__init__()
        self.settings = {"YOUR_WORKSPACE_ID": self.workspace, "YOUR_COMPANY_ID": self.company}
        self.secrets = {"KOBANA_FINANCE_TOKEN": {"value": self.token}}
        # `posted` holds the payables that a person has let out of the queue.
        self.uploads, self.posted = {}, set()

    def routes(self):
        return {
            f"GET {self.host} /v1/people": self.find_people,
            f"GET {self.host} /v1/payables": self.find_payables,
            f"POST {self.host} /v1/payables": self.create,
            f"POST {self.host} /v1/attachments": self.upload,
            f"POST {self.host} /v1/attachments/([^/]+)/links": self.link,
        }

    def admit(self, request):
        request.has({"authorization": f"Bearer {self.token}", "x-workspace-id": self.workspace, "user-agent": TEXT})

    def find_people(self, request):
        self.admit(request)
        query = conform(request.query, {"company_id": self.company, "document_number": TEXT, "active": "true"})
        found = [each for each in self.suppliers if each.tax_id == query["document_number"]]
        return 200, {"data": [{"id": each.guid, "name": each.name} for each in found], "meta": {"next_cursor": None}}

    def find_payables(self, request):
        self.admit(request)
        wants_the_queue = "pending_approval" in request.query.pop("payment_approval[in]", "").split(",")
        shape = {"company_id": self.company, "person_id": UUID, "document_number": TEXT}
        query = conform(request.query, shape | {"fields": "amount,due_date,status", "limit": "100"})
        found = [
            {"id": key, "amount": bill.total, "due_date": f"{bill.due_date} 12:00:00 UTC"}
            | {"status": "cancelled" if bill.is_cancelled else "pending"}
            for key, bill in self.bills.items()
            if (bill.supplier.guid, bill.number) == (query["person_id"], query["document_number"])
            and (key not in self.posted) == wants_the_queue
        ]
        return 200, {"data": found, "meta": {"next_cursor": None}}

    def create(self, request):
        self.admit(request)
        self.spend(request.headers["x-idempotency-key"])
        shape = {"company_id": self.company, "description": text_up_to(500), "person": {"id": UUID}, "amount": MONEY}
        shape |= {"document_number": text_up_to(100), "document_date": DAY, "competence_date": DAY, "due_date": DAY}
        shape |= {"payment_method_kind": nullable("bank_billet"), "barcode": nullable(re.compile(r"\d{47}"))}
        body = request.json(shape | {"payment_source": "ai_agent"})
        values = body["document_number"], body["amount"], "BRL", body["due_date"][:10]
        supplier = the_one(self.suppliers, guid=body["person"]["id"])
        key = self.book(Bill(supplier, "invoice", *values, boleto=body["barcode"]))
        return 201, {"id": key, "amount": self.bills[key].total}

    def upload(self, request):
        self.admit(request)
        self.spend(request.headers["x-idempotency-key"])
        file, _ = request.parts("file", "title")
        self.uploads[key := self.new_id()] = file_in(file)
        return 201, {"id": key}

    def link(self, request, upload):
        self.admit(request)
        payable = request.json({"type": "payable", "id": UUID})["id"]
        self.bills[payable].files.append(self.uploads[upload])
        return 201, {"attachment_id": upload, "parent_type": "payable", "parent_id": payable}
