"""Business Central's API v2.0."""

import uuid
from typing import ClassVar

from .vendor import Bill, Line, OAuthVendor, cents, the_one, total_of
from .wire import CURRENCY, DATE, TEXT, UUID, conform, many, number_with, text_up_to

# The kind of each collection, and its own fields.
COLLECTIONS = {
    "purchaseInvoices": ("invoice", "vendorInvoiceNumber", "purchaseInvoiceLines"),
    "purchaseCreditMemos": ("credit_note", "vendorCreditMemoNumber", "purchaseCreditMemoLines"),
}
PARENT_KINDS = {"Purchase Invoice": "invoice", "Purchase Credit Memo": "credit_note"}


class BusinessCentral(OAuthVendor):
    host, at_once, allowance = "api.businesscentral.dynamics.com", 5, 6000
    rates: ClassVar = {"STANDARD": 19, "REDUCED": 7, "NO VAT": 0}
    tenant, company, account, blocked = str(uuid.uuid4()), str(uuid.uuid4()), "8210", "_x0020_"

    def __init__(self):
        super().__init__()
        self.settings |= {"YOUR_TENANT_ID": self.tenant, "YOUR_ENVIRONMENT": "Production"}
        self.settings |= {"YOUR_COMPANY_ID": self.company, "YOUR_ACCOUNT_NUMBER": self.account}
        self.secrets, self.attachments = {"BUSINESS_CENTRAL_TOKEN": {"value": self.client_secret}}, {}

    def routes(self):
        company = rf"{self.host} /v2.0/{self.tenant}/Production/api/v2.0/companies\({self.company}\)"
        return {
            f"POST login.microsoftonline.com /{self.tenant}/oauth2/v2.0/token": self.grant,
            f"GET {company}/vendors": self.find_vendors,
            f"GET {company}/(purchaseInvoices|purchaseCreditMemos)": self.find,
            f"POST {company}/(purchaseInvoices|purchaseCreditMemos)": self.create,
            f"POST {company}/attachments": self.add_attachment,
            rf"PATCH {company}/attachments\(([^/]+)\)/attachmentContent": self.upload,
        }

    def grant(self, request):
        scope = f"{self.urls[self.host]}/.default"
        return 200, self.issue(request, {"grant_type": "client_credentials", "scope": scope})

    def find_vendors(self, request):
        self.admit(request)
        vendors = [
            {
                "@odata.etag": 'W/"JzIwOzE2MzQ1Njc4OTAxMjM0NTY3ODkwMTswMDsn"',
                "id": each.guid,
                "number": f"V{each.number}",
            }
            | {"displayName": each.name, "taxRegistrationNumber": each.tax_id or "", "blocked": self.blocked}
            for each in self.suppliers
        ]
        if "$select" in request.query:
            request.query["$select"] += ",@odata.etag"
        # The tax id is a variable of the API page, and no field of the table.
        return 200, request.odata(vendors, "taxRegistrationNumber")

    def records(self, collection):
        kind, number, _ = COLLECTIONS[collection]
        return [
            {"id": key, "number": f"PI-{key[:6]}", "vendorNumber": f"V{bill.supplier.number}", number: bill.number}
            | {"status": "Canceled" if bill.is_cancelled else "Draft", "currencyCode": bill.currency}
            | {"totalAmountIncludingTax": bill.total}
            for key, bill in self.bills_of(kind)
        ]

    def find(self, request, collection):
        self.admit(request)
        return 200, request.odata(self.records(collection))

    def create(self, request, collection):
        self.admit(request)
        kind, number, rows = COLLECTIONS[collection]
        row = {"lineType": "Account", "lineObjectNumber": self.account, "description": text_up_to(100)}
        row |= {"quantity": number_with(5), "unitCost": number_with(3), "taxCode": TEXT}
        shape = {"vendorId": UUID, "currencyCode": CURRENCY, "postingDate": DATE, number: text_up_to(35)}
        if kind == "invoice":
            shape |= {"invoiceDate": DATE, "dueDate": DATE, "pricesIncludeTax": False}
        else:
            shape |= {"creditMemoDate": DATE}
        body = request.json(shape | {rows: many(row)})
        lines = [
            Line(
                row["description"],
                cents(row["quantity"] * row["unitCost"]),
                self.rates[row["taxCode"]],
                row["quantity"],
            )
            for row in body[rows]
        ]
        values = body[number].upper(), total_of(lines), body["currencyCode"], body.get("dueDate")
        self.book(Bill(the_one(self.suppliers, guid=body["vendorId"]), kind, *values, lines))
        # The header is written before its lines, so its total cannot be relied on here.
        return 201, self.records(collection)[-1] | {"totalAmountIncludingTax": 0}

    def add_attachment(self, request):
        self.admit(request)
        body = request.json({"parentId": UUID, "parentType": TEXT, "fileName": text_up_to(250)})
        self.attachments[key := self.new_id()] = dict(self.bills_of(PARENT_KINDS[body["parentType"]]))[body["parentId"]]
        return 201, {"id": key}

    def upload(self, request, attachment):
        self.admit(request)
        conform(request.headers["if-match"], "*")
        self.attachments[attachment].files.append(request.body)
        return 204, b""
