"""The QuickBooks Online Accounting API, for a company outside the US."""

import json
import re
import uuid
from decimal import Decimal
from typing import ClassVar

from .vendor import Bill, Line, OAuthVendor, total_of
from .wire import CURRENCY, DATE, MONEY, TEXT, conform, file_in, many, text_up_to

KINDS = {"Bill": "invoice", "VendorCredit": "credit_note"}
STATEMENT = re.compile(r"select \* from (\w+) where (\w+) = '((?:[^'\\]|\\['\\])+)'(?: maxresults 1000)?")
DETAIL = "AccountBasedExpenseLineDetail"


def fault(message):
    return {"Fault": {"type": "ValidationFault", "Error": [{"Message": message, "code": "6000"}]}}


class QuickBooks(OAuthVendor):
    host, at_once, allowance, sends_retry_after = "quickbooks.api.intuit.com", 10, 500, False
    rates: ClassVar = {"4": 19, "8": 7, "2": 0}
    realm, account, refresh_token, exchange_rate = "9130354", "80", "refresh-token-8Kc2vNy5", Decimal("0.9214")
    takes_files, answers_queries = True, True

    def __init__(self):
        super().__init__()
        self.settings |= {"YOUR_REALM_ID": self.realm, "YOUR_EXPENSE_ACCOUNT_ID": self.account}
        self.secrets = {"QUICKBOOKS_TOKEN": {"value": self.client_secret, "refresh_token": self.refresh_token}}

    def routes(self):
        company = f"{self.host} /v3/company/{self.realm}"
        return {
            "GET appcenter.intuit.com /connect/oauth2": self.consent,
            "POST oauth.platform.intuit.com /oauth2/v1/tokens/bearer": self.grant,
            f"GET {company}/query": self.query,
            f"GET {company}/exchangerate": self.find_rate,
            f"POST {company}/bill": lambda request: self.create(request, "Bill", DueDate=DATE),
            f"POST {company}/vendorcredit": lambda request: self.create(request, "VendorCredit"),
            f"POST {company}/upload": self.upload,
        }

    def new_id(self):
        return str(150 + len(self.bills))

    def consent(self, _):
        raise AssertionError("only a browser goes to the page of consent")

    def grant(self, request):
        tokens = self.issue(request, {"grant_type": "refresh_token", "refresh_token": self.refresh_token})
        self.refresh_token = uuid.uuid4().hex
        return 200, {**tokens, "refresh_token": self.refresh_token}

    def admit(self, request, **query):
        super().admit(request)
        conform(request.query, {"minorversion": "75", **query})
        if "requestid" in query:
            self.spend(request.query["requestid"])

    def records(self, entity):
        if entity == "Vendor":
            # Only Australian companies have the bank details.
            return [
                {"Id": str(each.number), "DisplayName": each.name, "CurrencyRef": {"value": each.currency}}
                | ({"VendorPaymentBankDetail": {"BankAccountNumber": each.account}} if each.account else {})
                for each in self.suppliers
            ]
        return [
            {"Id": key, "DocNumber": bill.number, "VendorRef": {"value": str(bill.supplier.number)}}
            | {"TotalAmt": bill.total}
            for key, bill in self.bills_of(KINDS[entity])
            if not bill.is_cancelled
        ]

    def query(self, request):
        self.admit(request, query=STATEMENT)
        if not self.answers_queries:
            return 200, fault("An application error has occurred")
        entity, field, escaped = STATEMENT.fullmatch(request.query["query"]).groups()
        wanted = re.sub(r"\\(.)", r"\1", escaped).lower()
        found = [record for record in self.records(entity) if record[field].lower() == wanted]
        return 200, {"QueryResponse": {entity: found} if found else {}}

    def find_rate(self, request):
        self.admit(request, sourcecurrencycode=CURRENCY, asofdate=DATE)
        return 200, {"ExchangeRate": {"Rate": self.exchange_rate}}

    def create(self, request, entity, **more):
        self.admit(request, requestid=text_up_to(50))
        detail = {"AccountRef": {"value": self.account}, "TaxCodeRef": {"value": TEXT}}
        line = {"DetailType": DETAIL, "Description": text_up_to(4000), "Amount": MONEY, DETAIL: detail}
        shape = {"VendorRef": {"value": TEXT}, "DocNumber": text_up_to(21), "PrivateNote": TEXT, "TxnDate": DATE}
        shape |= {"CurrencyRef": {"value": CURRENCY}, "GlobalTaxCalculation": "TaxExcluded", "Line": many(line)}
        body = request.json(shape | more | {"ExchangeRate": lambda _: None})
        [supplier] = [each for each in self.suppliers if str(each.number) == body["VendorRef"]["value"]]
        conform(body["CurrencyRef"]["value"], supplier.currency)
        conform(body["ExchangeRate"], 1 if supplier.currency == "EUR" else self.exchange_rate)
        lines = [
            Line(each["Description"], each["Amount"], self.rates[each[DETAIL]["TaxCodeRef"]["value"]])
            for each in body["Line"]
        ]
        values = body["DocNumber"], total_of(lines), supplier.currency, body.get("DueDate")
        self.book(Bill(supplier, KINDS[entity], *values, lines))
        return 200, {entity: self.records(entity)[-1]}

    def upload(self, request):
        self.admit(request, requestid=text_up_to(50))
        metadata, file = request.parts("file_metadata_01", "file_content_01")
        conform(metadata.get_content_type(), "application/json")
        shape = {
            "AttachableRef": [{"EntityRef": {"type": TEXT, "value": TEXT}}],
            "FileName": re.compile(r".+\." + file.get_content_subtype()),
            "ContentType": file.get_content_type(),
        }
        [link] = conform(json.loads(metadata.get_payload(decode=True)), shape)["AttachableRef"]
        if not self.takes_files:
            return 200, {"AttachableResponse": [fault("Invalid Uploaded File")]}
        dict(self.bills_of(KINDS[link["EntityRef"]["type"]]))[link["EntityRef"]["value"]].files.append(file_in(file))
        return 200, {"AttachableResponse": [{"Attachable": {"Id": "5000"}}]}
