"""What a scripted model answers, in the schema that the recipes share."""

INVOICE = {
    "supplier": {"name": "ACME", "tax_id": None},
    "kind": "invoice",
    "number": "1",
    "total": 90.5,
    "currency": "EUR",
    "issue_date": "2027-01-05",
    "due_date": "2030-01-31",
    "net": None,
    "tax": None,
    "amount_due": None,
    "order_number": None,
    "buyer": {"name": None, "tax_id": None},
    "payment": {"iban": None, "boleto": None, "pix": None, "account": None},
    "lines": [],
    "attachment": 0,
    "pages": None,
    "extra": {"warning": None},
}


def result_with(*invoices, warning=None):
    invoices = [invoice | {"extra": {"warning": warning}} for invoice in invoices]
    return {"invoices": invoices, "set_aside": [], "warning": warning}
