"""What a scripted model answers to an agent that reads invoices, and documents that bear such an answer out."""

from datetime import UTC, date, datetime, timedelta
from xml.sax.saxutils import escape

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
    "extra": {},
}
# The checks that an answer fails if it is made up without a page, a calendar or a supplier's history.
PAGE_CHECKS = ["not_printed", "mislabelled", "check_digits", "dates", "new_supplier", "new_account", "new_sender"]


def result_with(*invoices, warning=None):
    return {"invoices": list(invoices), "set_aside": [], "warning": warning}


def in_days(days):
    return str(datetime.now(UTC).date() + timedelta(days))


def recent():
    """Dates that pass their check on any day."""
    return {"issue_date": in_days(-3), "due_date": in_days(27)}


def pdf(*pages):
    """Each page is a list of rows, and a row is a text or a pair of a label and its value."""

    def content(rows):
        cells = [
            (x, 780 - 22 * n, text.encode("cp1252").hex())
            for n, row in enumerate(rows)
            for x, text in zip([56, 360], [row] if isinstance(row, str) else row)
        ]
        text = "\n".join(f"BT /F 10 Tf {x} {y} Td <{text}> Tj ET" for x, y, text in cells)
        return f"<</Length {len(text)}>>stream\n{text}\nendstream"

    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    objects.append("<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>")
    for rows in pages:
        page = "/Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>"
        objects += [f"<<{page}/Contents {len(objects) + 2} 0 R>>", content(rows)]
    body = "".join(f"{n} 0 obj{each}\nendobj\n" for n, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def page(invoice):
    """The rows of a page that shows the invoice's values."""
    if invoice["currency"] == "BRL":
        return brazilian_page(invoice)
    supplier = invoice["supplier"]
    facts = [("VAT ID", supplier["tax_id"]), ("Invoice number", invoice["number"])]
    facts += [("Invoice date", invoice["issue_date"]), ("Due date", invoice["due_date"])]
    amounts = [(line["description"], line["net"]) for line in invoice["lines"]]
    amounts += [("Subtotal", invoice["net"]), ("VAT", invoice["tax"]), ("Total", invoice["total"])]
    facts += [(label, f"{amount:,.2f} {invoice['currency']}") for label, amount in amounts if amount is not None]
    facts.append(("IBAN", invoice["payment"]["iban"]))
    return [supplier["name"], "Invoice", *(fact for fact in facts if fact[1])]


def reais(amount):
    return f"R$ {amount:,.2f}".translate(str.maketrans(",.", ".,"))


def day_first(day):
    return f"{date.fromisoformat(day):%d/%m/%Y}"


def brazilian_page(invoice):
    return [
        invoice["supplier"]["name"],
        ("CNPJ", invoice["supplier"]["tax_id"]),
        "DANFE - Documento Auxiliar da Nota Fiscal Eletrônica",
        f"NF-e Nº {int(invoice['number']):011,}".replace(",", "."),
        ("Data de emissão", day_first(invoice["issue_date"])),
        ("Valor total dos produtos", reais(invoice["net"])),
        ("Valor do IPI", reais(invoice["tax"])),
        ("Valor total da nota", reais(invoice["total"])),
    ]


def boleto(amount, due_date=None):
    """The 47 digits of a bank's line, with the right check digits."""

    def with_check_digit(field):
        products = "".join(str(int(digit) * (2 - n % 2)) for n, digit in enumerate(reversed(field)))
        return f"{field}{-sum(map(int, products)) % 10}"

    # The count of days starts again at 1000 after 9999.
    day = ((date.fromisoformat(due_date) - date(1997, 10, 7)).days - 1000) % 9000 + 1000 if due_date else 0
    bank, terms, free = "3419", f"{day:04}{round(amount * 100):010}", "2" * 25
    rest = sum(int(digit) * (2 + n % 8) for n, digit in enumerate(reversed(bank + terms + free))) % 11
    fields = "".join(map(with_check_digit, [bank + free[:5], free[5:15], free[15:]]))
    return f"{fields}{11 - rest if rest > 1 else 1}{terms}"


def boleto_page(invoice):
    amount = invoice["amount_due"] or invoice["total"]
    return [
        "Boleto",
        boleto(amount, invoice["due_date"]),
        ("Beneficiário", invoice["supplier"]["name"]),
        ("Vencimento", day_first(invoice["due_date"])),
        ("Valor do documento", reais(amount)),
    ]


def ubl(invoice):
    supplier, currency = invoice["supplier"], invoice["currency"]

    def amount(name, value):
        return f'<cbc:{name} currencyID="{currency}">{value:.2f}</cbc:{name}>'

    lines = "".join(
        f"<cac:InvoiceLine>{amount('LineExtensionAmount', line['net'])}<cac:Item><cbc:Name>{line['description']}"
        f"</cbc:Name><cac:ClassifiedTaxCategory><cbc:Percent>{line['tax_rate']}</cbc:Percent>"
        "</cac:ClassifiedTaxCategory></cac:Item></cac:InvoiceLine>"
        for line in invoice["lines"]
    )
    names = "urn:oasis:names:specification:ubl:schema:xsd"
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<Invoice xmlns="{names}:Invoice-2" xmlns:cac="{names}:CommonAggregateComponents-2"
    xmlns:cbc="{names}:CommonBasicComponents-2">
  <cbc:ID>{invoice["number"]}</cbc:ID>
  <cbc:IssueDate>{invoice["issue_date"]}</cbc:IssueDate><cbc:DueDate>{invoice["due_date"]}</cbc:DueDate>
  <cbc:DocumentCurrencyCode>{currency}</cbc:DocumentCurrencyCode>
  <cac:AccountingSupplierParty><cac:Party>
    <cac:PartyTaxScheme><cbc:CompanyID>{supplier["tax_id"]}</cbc:CompanyID></cac:PartyTaxScheme>
    <cac:PartyLegalEntity><cbc:RegistrationName>{escape(supplier["name"])}</cbc:RegistrationName></cac:PartyLegalEntity>
  </cac:Party></cac:AccountingSupplierParty>
  <cac:TaxTotal>{amount("TaxAmount", invoice["tax"])}</cac:TaxTotal>
  <cac:LegalMonetaryTotal>
    {amount("TaxExclusiveAmount", invoice["net"])}{amount("TaxInclusiveAmount", invoice["total"])}
  </cac:LegalMonetaryTotal>
  {lines}
</Invoice>""".encode()


def nfe(invoice):
    supplier = invoice["supplier"]
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<NFe xmlns="http://www.portalfiscal.inf.br/nfe"><infNFe versao="4.00">
  <ide><nNF>{invoice["number"]}</nNF><dhEmi>{invoice["issue_date"]}T10:00:00-03:00</dhEmi></ide>
  <emit><CNPJ>{supplier["tax_id"]}</CNPJ><xNome>{escape(supplier["name"])}</xNome></emit>
  <total><ICMSTot>
    <vProd>{invoice["net"]:.2f}</vProd><vIPI>{invoice["tax"]:.2f}</vIPI><vNF>{invoice["total"]:.2f}</vNF>
  </ICMSTot></total>
</infNFe></NFe>""".encode()
