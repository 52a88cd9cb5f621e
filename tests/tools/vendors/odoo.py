"""Odoo's JSON-2 API."""

import base64
import re
from typing import ClassVar

from .vendor import Bill, Line, Refused, Vendor, cents, the_one, total_of
from .wire import DATE, TEXT, conform, many, number_with

KINDS = {"in_invoice": "invoice", "in_refund": "credit_note"}
CURRENCIES = {"USD": 1, "EUR": 126}


def holds(value, operator, wanted):
    if operator == "=ilike":
        pattern = "".join({"%": ".*", "_": "."}.get(each, re.escape(each)) for each in wanted)
        return bool(re.fullmatch(pattern, value, re.IGNORECASE))
    return {"=": value == wanted, "!=": value != wanted}[operator]


class Odoo(Vendor):
    host, at_once, allowance, sends_retry_after = "odoo.example.com", 1, 60, False
    rates: ClassVar = {"21": 19, "22": 7, "": 0}
    api_key, version, has_key_expired = "odoo-key-6Wm4hGe9", (19, 0), False

    def __init__(self):
        super().__init__()
        self.secrets, self.attachments = {"ODOO_API_KEY": {"value": self.api_key}}, {}

    def routes(self):
        api = f"POST {self.host} /json/2"
        return {
            f"{api}/([a-z.]+)/search_read": self.search,
            f"{api}/account.move/web_save": self.create,
            f"{api}/account.move/write": self.show_file,
            f"{api}/ir.attachment/web_save": self.save_file,
        }

    def new_id(self):
        return 30 + len(self.bills)

    def arguments(self, request, shape):
        request.has({"authorization": f"bearer {self.api_key}"})
        if self.has_key_expired:
            raise Refused(401, {"name": "werkzeug.exceptions.Unauthorized", "message": "Invalid apikey"})
        return request.json(shape)

    def records(self, model):
        """An empty field is false, not null."""
        account = "acc_number" if self.version == (19, 0) else "account_number"
        return {
            "res.partner": [
                {"id": each.number, "name": each.name, "vat": each.tax_id or False, "parent_id": False}
                for each in self.suppliers
            ],
            "res.partner.bank": [
                {"id": 1, "partner_id": each.number, account: each.account} for each in self.suppliers if each.account
            ],
            "res.currency": [{"id": key, "name": name} for name, key in CURRENCIES.items()],
            "account.move": [
                {"id": key, "name": False, "move_type": type_, "commercial_partner_id": bill.supplier.number}
                | {"ref": bill.number, "state": "cancel" if bill.is_cancelled else "draft", "amount_total": bill.total}
                for type_, kind in KINDS.items()
                for key, bill in self.bills_of(kind)
            ],
        }[model]

    def search(self, request, model):
        asked = self.arguments(request, dict)
        assert asked.keys() <= {"domain", "fields", "limit"}, asked
        found = [
            {field: record[field] for field in ["id", *asked.get("fields", record)]}
            for record in self.records(model)
            if all(holds(record[field], operator, wanted) for field, operator, wanted in asked["domain"])
        ]
        return 200, found[: asked["limit"]]

    def create(self, request):
        line = {"name": TEXT, "quantity": number_with(2), "price_unit": number_with(2), "tax_ids": [[6, 0, list]]}
        shape = {"move_type": TEXT, "partner_id": int, "currency_id": int, "ref": TEXT, "invoice_date": DATE}
        # The supplier's usual terms would replace the due date.
        shape |= {"invoice_date_due": DATE, "invoice_payment_term_id": False, "invoice_line_ids": many([0, 0, line])}
        move = self.arguments(request, {"ids": [], "vals": shape, "specification": {"amount_total": {}}})["vals"]
        lines = []
        for _, _, each in move["invoice_line_ids"]:
            rate = sum(self.rates[str(conform(tax, int))] for tax in each["tax_ids"][0][2])
            lines.append(Line(each["name"], cents(each["quantity"] * each["price_unit"]), rate, each["quantity"]))
        [currency] = [name for name, key in CURRENCIES.items() if key == move["currency_id"]]
        values = KINDS[move["move_type"]], move["ref"], total_of(lines), currency, move["invoice_date_due"]
        key = self.book(Bill(the_one(self.suppliers, number=move["partner_id"]), *values, lines))
        return 200, [{"id": key, "amount_total": self.bills[key].total}]

    def save_file(self, request):
        asked = self.arguments(request, {"ids": list, "vals": dict, "specification": {"file_size": {}}})
        # From 19.3 on, Odoo drops `datas` and takes base64 in `raw`. Before, `raw` would be stored as it is.
        is_new = self.version >= (19, 3)
        if asked["ids"]:
            [key], text = asked["ids"], conform(asked["vals"], {"raw": TEXT})["raw"]
            content = base64.b64decode(text, validate=True) if is_new else text.encode()
        else:
            file = conform(asked["vals"], {"name": TEXT, "res_model": "account.move", "res_id": int, "datas": TEXT})
            self.attachments[key := 700 + len(self.attachments)] = file["res_id"]
            content = b"" if is_new else base64.b64decode(file["datas"], validate=True)
        self.bills[self.attachments[key]].files = [content]
        return 200, [{"id": key, "file_size": len(content)}]

    def show_file(self, request):
        change = self.arguments(request, {"ids": [int], "vals": {"message_main_attachment_id": int}})
        conform(change["ids"], [self.attachments[change["vals"]["message_main_attachment_id"]]])
        return 200, True
