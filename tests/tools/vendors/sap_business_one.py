"""The Service Layer of SAP Business One, behind its load balancer."""

import uuid
from http.cookies import SimpleCookie
from typing import ClassVar

from .vendor import Bill, Line, Refused, Vendor, total_of
from .wire import DATE, MONEY, TEXT, file_in, many, text_up_to

KINDS = {"PurchaseInvoices": "invoice", "PurchaseCreditNotes": "credit_note"}
LOCAL_CURRENCY = "€"


def error(status, code, message):
    return Refused(status, {"error": {"code": code, "message": message}})


class SapBusinessOne(Vendor):
    host, at_once, allowance, sends_retry_after = "sap.example.com:50000", 2, 600, False
    rates: ClassVar = {"V2": 19, "V1": 7, "V0": 0}
    password, account = 'sap-"password"-4Rk9', "6815"

    def __init__(self):
        super().__init__()
        self.settings |= {"YOUR_COMPANY_DB": "SBODEMO", "YOUR_USER_NAME": "despacho"}
        self.settings |= {"YOUR_LOCAL_CURRENCY_CODE": LOCAL_CURRENCY, "YOUR_ACCOUNT_CODE": self.account}
        self.secrets = {"SAP_PASSWORD": {"value": self.password}}
        # Clearing `sessions` lets them all expire. `posted` holds the drafts that a person has added.
        self.sessions, self.posted, self.uploads = {}, set(), {}

    def routes(self):
        api = f"{self.host} /b1s/v2"
        return {
            f"POST {api}/Login": self.login,
            f"POST {api}/Logout": self.logout,
            f"GET {api}/BusinessPartners": self.find_partners,
            f"GET {api}/(Drafts|PurchaseInvoices|PurchaseCreditNotes)": self.find,
            f"POST {api}/Drafts": self.create,
            f"POST {api}/Attachments2": self.upload,
            rf"PATCH {api}/Drafts\((\d+)\)": self.link,
        }

    def new_id(self):
        return 900 + len(self.bills)

    def login(self, request):
        request.json({"CompanyDB": "SBODEMO", "UserName": "despacho", "Password": self.password})
        self.sessions[session := str(uuid.uuid4())] = node = f".node{len(self.sessions) % 4 + 1}"
        cookies = f"B1SESSION={session};HttpOnly;;Secure;SameSite=None", f"ROUTEID={node}; path=/;Secure"
        return 200, {"SessionId": session, "SessionTimeout": 30}, *[("set-cookie", cookie) for cookie in cookies]

    def admit(self, request):
        cookies = SimpleCookie(request.headers["cookie"])
        if self.sessions.get(session := cookies["B1SESSION"].value) != cookies["ROUTEID"].value:
            raise error(401, "301", "Invalid session or session already timeout.")
        return session

    def logout(self, request):
        del self.sessions[self.admit(request)]
        return 204, b""

    def find_partners(self, request):
        self.admit(request)
        partners = [
            {"CardCode": f"V'{each.number}", "CardName": each.name, "CardType": "cSupplier", "Frozen": "tNO"}
            | {"FederalTaxID": each.tax_id}
            | {"BPBankAccounts": [{"IBAN": None, "AccountNo": "55501234"}, {"IBAN": each.account}] * bool(each.account)}
            for each in self.suppliers
        ]
        return 200, request.odata(partners)

    def documents(self):
        return [
            {"DocEntry": key, "DocNum": key, "DocDate": "2027-01-05T00:00:00Z", "DocObjectCode": f"o{collection}"}
            | {"CardCode": f"V'{bill.supplier.number}", "NumAtCard": bill.number}
            | {"DocumentStatus": "bost_Close" if key in self.posted or bill.is_cancelled else "bost_Open"}
            | {"Cancelled": "tYES" if bill.is_cancelled else "tNO"}
            | {"DocTotal": bill.total * (1 if bill.currency == "EUR" else 2)}
            | {"DocTotalFc": 0 if bill.currency == "EUR" else bill.total}
            for collection, kind in KINDS.items()
            for key, bill in self.bills_of(kind)
        ]

    def find(self, request, collection):
        self.admit(request)
        found = self.documents()
        if collection != "Drafts":
            found = [each for each in found if each["DocEntry"] in self.posted]
            found = [each for each in found if each["DocObjectCode"] == f"o{collection}"]
        return 200, request.odata(found)

    def create(self, request):
        self.admit(request)
        currency = request.json(dict)["DocCurrency"]
        assert currency != "EUR", "the local currency has a code of its own"
        amount = "LineTotal" if currency == LOCAL_CURRENCY else "RowTotalFC"
        row = {"ItemDescription": text_up_to(100), "AccountCode": self.account, "VatGroup": TEXT, amount: MONEY}
        shape = {"DocObjectCode": TEXT, "DocType": "dDocument_Service", "CardCode": TEXT, "NumAtCard": text_up_to(100)}
        shape |= {"DocDate": DATE, "TaxDate": DATE, "DocDueDate": DATE, "DocCurrency": TEXT, "DocumentLines": many(row)}
        body = request.json(shape)
        [supplier] = [each for each in self.suppliers if f"V'{each.number}" == body["CardCode"]]
        lines = [
            Line(row["ItemDescription"], row[amount], self.rates[row["VatGroup"]]) for row in body["DocumentLines"]
        ]
        values = body["NumAtCard"], total_of(lines), currency.replace(LOCAL_CURRENCY, "EUR"), body["DocDueDate"]
        key = self.book(Bill(supplier, KINDS[body["DocObjectCode"][1:]], *values, lines))
        [draft] = [each for each in self.documents() if each["DocEntry"] == key]
        return 201, draft

    def upload(self, request):
        self.admit(request)
        [file] = request.parts("files")
        # All uploads share one folder.
        if file.get_filename() in self.uploads:
            raise error(400, "-5002", "A file with this name already exists")
        self.uploads[file.get_filename()] = file_in(file)
        return 201, {"AbsoluteEntry": len(self.uploads)}

    def link(self, request, draft):
        self.admit(request)
        entry = request.json({"AttachmentEntry": int})["AttachmentEntry"]
        self.bills[int(draft)].files.append(list(self.uploads.values())[entry - 1])
        return 204, b""
