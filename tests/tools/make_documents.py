"""Writes the invented invoices in crates/documents/tests/files, each by a library that is none of ours.

It needs `pip install reportlab pikepdf openpyxl python-docx pillow xlwt`.
"""

import datetime
import os
from pathlib import Path

import docx
import openpyxl
import pikepdf
import xlwt
from openpyxl.styles import Font, PatternFill
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

os.chdir(Path(__file__).parents[2] / "crates/documents/tests/files")
ROWS = [["Item", "Quantity", "Price", "Amount"], ["Licença anual", "2", "625,25", "1.250,50"]]
SIGNATURE = (
    '<Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo/>'
    "<SignatureValue>U0lHTkVE</SignatureValue></Signature>"
)


def table(canvas):
    """Column by column, with the quantity almost touching the price."""
    canvas.setFont("Helvetica", 7)
    for column, x in enumerate([40, 250, 251, 400]):
        for row, cells in enumerate(ROWS):
            (canvas.drawRightString if column % 2 else canvas.drawString)(x, 700 - 10 * row, cells[column])


def scan(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (20, 28), 200)), 0, 0, 595, 842)
    canvas.drawString(20, 20, "Scanned by the mail room")


def form(canvas):
    canvas.drawString(40, 700, "Amount due")
    canvas.acroForm.textfield(name="total", value="1.250,50", x=200, y=690, height=20)


def pdf(name, *pages):
    canvas = Canvas(name, invariant=True)
    for draw in pages:
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return pikepdf.open(name, allow_overwriting_input=True)


for revision in [3, 4, 6]:
    encryption = pikepdf.Encryption(user="s3same", owner="owner", R=revision, aes=revision > 3, metadata=revision > 3)
    pdf("table.pdf", table).save(f"locked-{revision}.pdf", encryption=encryption)
pdf("table.pdf", table).save("restricted.pdf", encryption=pikepdf.Encryption(user="", owner="owner"))
pdf("scan.pdf", scan)
pdf("cover-and-scans.pdf", table, scan, lambda blank: None, scan)

undrawn = pdf("form.pdf", form)
del undrawn.Root.AcroForm.Fields[0].AP
undrawn.save()

unmapped = pdf("gibberish.pdf", table)
for font in unmapped.pages[0].Resources.Font.values():
    font.Encoding = pikepdf.Dictionary(Differences=[32, *(pikepdf.Name(f"/g{code}") for code in range(32, 256))])
unmapped.save()

hybrid = pdf("factur-x.pdf", lambda canvas: canvas.drawString(40, 700, "Facture 1001"))
hybrid.attachments["factur-x.xml"] = (
    b'<?xml version="1.0"?><rsm:CrossIndustryInvoice xmlns:rsm="urn:rsm" xmlns:ram="urn:ram">'
    b"<ram:GrandTotalAmount>1250.50</ram:GrandTotalAmount></rsm:CrossIndustryInvoice>"
)
hybrid.save()

workbook = openpyxl.Workbook()
workbook.active.append(ROWS[0])
workbook.active.append(["Licença anual", 2, None, 1250.4999999999998, datetime.date(2027, 1, 31)])
workbook.active["XFD1048576"] = "stray"
workbook.save("invoice.xlsx")

workbook = xlwt.Workbook()
sheet = workbook.add_sheet("Invoice")
for column, value in enumerate(["Licença anual", 2, 625.25, 1250.5]):
    sheet.write(0, column, value)
workbook.save("invoice.xls")

workbook = xlwt.Workbook()
sheet = workbook.add_sheet("Merged")
sheet.row(0).hidden = sheet.col(2).hidden = True
sheet.write_merge(0, 1, 0, 0, 101)
sheet.write_merge(2, 2, 2, 3, 102)
sheet.write_merge(3, 4, 2, 2, 103)
workbook.save("merged.xls")

# LibreOffice saves this one as hidden.xls and hidden.ods.
workbook = openpyxl.Workbook()
sheet = workbook.active
for row, label in enumerate(["Shown", "Row", "White", "Tiny", "Filled", "Blanked", "Heading"], 1):
    sheet.append([label, f"column{row}", 100 + row])
sheet.row_dimensions[2].hidden = sheet.column_dimensions["B"].hidden = True
sheet["C3"].font = sheet["C7"].font = Font(color="FFFFFF", size=11)
sheet["C4"].font = Font(size=1)
sheet["C5"].font = Font(color="003366", size=11)
sheet["C5"].fill = sheet["C7"].fill = PatternFill("solid", "003366")
sheet["C6"].number_format = ";;;"
workbook.create_sheet("Other").append(["Sheet", 108])
workbook["Other"].sheet_state = "hidden"
workbook.save("hidden.xlsx")

document = docx.Document()
document.sections[0].footer.paragraphs[0].text = "Bank account 12345-6"
grid = document.add_table(2, 4)
for row, cells in enumerate(ROWS):
    for column, text in enumerate(cells):
        paragraph = grid.cell(row, column).paragraphs[0]
        paragraph.add_run(text[:3])
        paragraph.add_run(text[3:]).bold = True
document.save("invoice.docx")

Path("nfe.xml").write_text(
    '<?xml version="1.0" encoding="ISO-8859-1"?>\n<NFe xmlns="http://www.portalfiscal.inf.br/nfe">'
    f"<infNFe><xProd>Licença anual</xProd><vNF>1250.50</vNF></infNFe>{SIGNATURE}</NFe>",
    encoding="latin-1",
)
Path("cfdi.xml").write_text(
    '<?xml version="1.0" encoding="UTF-8"?>\n<cfdi:Comprobante xmlns:cfdi="http://www.sat.gob.mx/cfd/4" '
    'Sello="U0lHTkVE" Certificado="U0lHTkVE" Total="1250.50"/>',
    encoding="utf-8-sig",
)
Path("ubl.xml").write_text(
    f'<?xml version="1.0" encoding="UTF-16"?>\n<Invoice xmlns:cbc="urn:cbc">{SIGNATURE}'
    f"<cbc:EmbeddedDocumentBinaryObject>{'U0lHTkVE' * 200}</cbc:EmbeddedDocumentBinaryObject>"
    '<cbc:PayableAmount currencyID="EUR">1250.50</cbc:PayableAmount></Invoice>',
    encoding="utf-16",
)
