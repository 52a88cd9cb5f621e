"""Xero's Accounting API."""

import re
import time
import uuid
from typing import ClassVar

from .vendor import Bill, Line, OAuthVendor, Refused, cents, the_one
from .wire import CURRENCY, DATE, MONEY, TEXT, UUID, conform, many, number_with, text_up_to

# The kind, the type and the stem of the field names of each collection.
COLLECTIONS = {
    "Invoices": ("invoice", "ACCPAY", "Invoice"),
    "CreditNotes": ("credit_note", "ACCPAYCREDIT", "CreditNote"),
}
# A value cannot hold a double quote: Xero documents no escape for it.
CLAUSE = re.compile(r'([\w.]+)==(?:"([^"]*)"|guid\("([0-9a-f-]{36})"\))')


def where(request, records):
    for text in request.query["where"].split(" AND "):
        clause = CLAUSE.fullmatch(text)
        assert clause, f"QueryParseException at {text!r}"
        records = [record for record in records if record.get(clause[1]) == (clause[3] or clause[2])]
    return records


class Xero(OAuthVendor):
    host, at_once, allowance = "api.xero.com", 5, 60
    rates: ClassVar = {"INPUT19": 19, "INPUT7": 7, "NONE": 0}
    tenant, account = str(uuid.uuid4()), "429"
    # For how many seconds an idempotency key gives its first answer again.
    key_lifetime = 360

    def __init__(self):
        super().__init__()
        self.settings |= {"YOUR_TENANT_ID": self.tenant, "YOUR_ACCOUNT_CODE": self.account}
        self.secrets, self.answers = {"XERO_TOKEN": {"value": self.client_secret}}, {}

    def routes(self):
        api = f"{self.host} /api.xro/2.0"
        return {
            "POST identity.xero.com /connect/token": self.grant,
            f"GET {api}/Contacts": self.find_contacts,
            f"GET {api}/Contacts/([^/]+)": self.read_contact,
            f"GET {api}/(Invoices|CreditNotes)": self.find,
            # POST would also update one that exists.
            f"PUT {api}/(Invoices|CreditNotes)": self.create,
            f"PUT {api}/(Invoices|CreditNotes)/([^/]+)/Attachments/([^/]+)": self.attach,
        }

    def grant(self, request):
        scope = "accounting.invoices accounting.contacts.read accounting.attachments"
        return 200, self.issue(request, {"grant_type": "client_credentials", "scope": scope})

    def admit(self, request):
        super().admit(request)
        request.has({"xero-tenant-id": self.tenant})

    def contacts(self):
        for each in self.suppliers:
            contact = {"ContactID": each.guid, "Name": each.name, "ContactStatus": "ACTIVE"}
            contact |= {"TaxNumber": each.tax_id, "BankAccountDetails": each.account}
            yield {name: value for name, value in contact.items() if value}

    def find_contacts(self, request):
        self.admit(request)
        if "where" in request.query:
            return 200, {"Contacts": where(request, self.contacts())}
        term = conform(request.query, {"searchTerm": TEXT, "page": "1"})["searchTerm"].lower()
        return 200, {"Contacts": [contact for contact in self.contacts() if term in contact["Name"].lower()]}

    def read_contact(self, request, guid):
        self.admit(request)
        [contact] = [contact for contact in self.contacts() if contact["ContactID"] == guid]
        return 200, {"Contacts": [contact]}

    def records(self, collection):
        kind, type_, stem = COLLECTIONS[collection]
        return [
            {
                f"{stem}ID": key,
                f"{stem}Number": bill.number,
                "Type": type_,
                "Contact.ContactID": bill.supplier.guid,
                "Status": "DELETED" if bill.is_cancelled else "DRAFT",
                "CurrencyCode": bill.currency,
                "Total": bill.total,
            }
            for key, bill in self.bills_of(kind)
        ]

    def find(self, request, collection):
        self.admit(request)
        return 200, {collection: where(request, self.records(collection))}

    def create(self, request, collection):
        self.admit(request)
        conform(request.query, {"unitdp": "4"})
        key = conform(request.headers["idempotency-key"], UUID)
        if key in self.answers and time.monotonic() - self.answers[key][0] < self.key_lifetime:
            assert self.answers[key][1] == request.body, "another request had this idempotency key"
            return 200, {collection: [self.records(collection)[self.answers[key][2]]]}
        kind, type_, stem = COLLECTIONS[collection]
        item = {"Description": text_up_to(4000), "Quantity": number_with(4), "UnitAmount": number_with(4)}
        item |= {"AccountCode": self.account, "TaxType": TEXT, "TaxAmount": MONEY}
        shape = {"Type": type_, "Status": "DRAFT", "Contact": {"ContactID": UUID}, f"{stem}Number": text_up_to(255)}
        shape |= {"Date": DATE, "CurrencyCode": CURRENCY, "LineAmountTypes": "Exclusive", "LineItems": many(item)}
        [draft] = request.json({collection: [shape | ({"DueDate": DATE} if kind == "invoice" else {})]})[collection]
        lines, total = [], 0
        for each in draft["LineItems"]:
            net, rate = cents(each["Quantity"] * each["UnitAmount"]), self.rates[each["TaxType"]]
            if rate == 0 and each["TaxAmount"] != 0:
                raise Refused(400, {"Type": "ValidationException", "Message": "TaxAmount does not fit the tax type"})
            lines.append(Line(each["Description"], net, rate, each["Quantity"]))
            total += net + each["TaxAmount"]
        supplier = the_one(self.suppliers, guid=draft["Contact"]["ContactID"])
        self.answers[key] = time.monotonic(), request.body, len(self.records(collection))
        self.book(
            Bill(supplier, kind, draft[f"{stem}Number"], total, draft["CurrencyCode"], draft.get("DueDate"), lines)
        )
        return 200, {collection: self.records(collection)[-1:]}

    def attach(self, request, collection, identifier, name):
        self.admit(request)
        self.spend(request.headers["idempotency-key"])
        conform(name, re.compile(r'[^<>:"/\\|?*+]+\.' + ("pdf" if request.body.startswith(b"%PDF") else "xml")))
        dict(self.bills_of(COLLECTIONS[collection][0]))[identifier].files.append(request.body)
        return 200, {"Attachments": [{"AttachmentID": str(uuid.uuid4()), "FileName": name}]}
