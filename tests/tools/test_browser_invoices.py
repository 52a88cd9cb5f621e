"""The approval page shows why an invoice waits, and where each of its values stands."""

import re

import invoices
from browser import SIZES, audit, expect, go, press, visitor
from invoices import INVOICE, pdf, recent, result_with
from service import eventually, message
from world import HOSTILE

LINES = [
    {"description": "Paper", "quantity": None, "unit_price": None, "net": 1000, "tax_rate": 19},
    {"description": "Freight", "quantity": None, "unit_price": None, "net": 37.45, "tax_rate": 19},
]


def invoice(number="RE-2041", **values):
    amounts = {"net": 1037.45, "tax": 197.11, "total": 1234.56, "lines": LINES}
    supplier = {"name": "Northwind Paper Ltd", "tax_id": "DE136695976"}
    return INVOICE | recent() | amounts | {"number": number, "supplier": supplier} | values


def open_waiting(page, world, readings, files, item=0):
    """Mails the files, which the model reads so, and opens the run of one invoice."""
    world.result = result_with(*readings)
    email = world.service.outcome_of(world.inbox(reads="invoices"), message("Invoice", files))
    runs = world.service.all(f"workflow-runs?email_id={email['id']}")
    run = next(run for run in runs if run["item"] == item)
    world.await_status(run, "awaiting_approval")
    go(page, f"/approvals/{run['id']}")
    for picture in page.locator(".paper img").all()[:1]:
        eventually("the picture", lambda picture=picture: picture.evaluate("picture => picture.naturalWidth"))
    return run


def misread(page, world, **values):
    return open_waiting(page, world, [invoice(**values)], [("invoice.pdf", pdf(invoices.page(invoice())))])


def click_on(page, selector):
    """Clicks where the first such part of the drawing is, whatever lies on top of it."""
    part = page.locator(f".paper {selector}").first
    part.scroll_into_view_if_needed()
    box = part.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def booked(page, world, run, approve="Approve"):
    press(page, approve)
    expect(page.locator(".confirmation")).to_be_visible()
    press(page, approve)
    world.await_status(run, "success")
    return world.service.call("GET", f"workflow-runs/{run['id']}")["result"]


def test_a_failed_check_stands_at_its_field_and_a_click_on_the_page_corrects_it(page, world):
    run = misread(page, world, total=123.45, number="RE-2014")
    expect(page.locator("#field-total")).to_contain_text("This is not in the document. The document has: 1,234.56")
    audit(page, "invoice-misread")

    page.get_by_label("Issue date").click()
    expect(page.locator(".paper .active")).to_have_attribute("data-mark", "issue_date")
    click_on(page, "[data-mark='supplier.name']")
    expect(page.get_by_label("Supplier", exact=True)).to_be_focused()
    expect(page.get_by_label("Issue date")).not_to_have_value(re.compile("Northwind"))

    click_on(page, "[data-mark='net']")
    expect(page.get_by_label("Net", exact=True)).to_be_focused()
    expect(page.get_by_label("Supplier", exact=True)).to_have_value("Northwind Paper Ltd")

    page.get_by_label("Total with tax").click()
    click_on(page, "[data-text='1,234.56']")
    page.get_by_label("Invoice number").click()
    click_on(page, "[data-text='RE-2041']")
    result = booked(page, world, run)
    assert (result["total"], result["number"]) == (1234.56, "RE-2041")


def test_a_finding_beside_a_corrected_value_says_that_it_is_about_the_earlier_one(page, world):
    misread(page, world, total=123.45, number="RE-2014", lines=[LINES[0] | {"net": 100}, LINES[1]])
    expect(page.locator(".values")).not_to_contain_text("Before your change")
    expect(page.locator("#field-lines")).not_to_contain_text("Before your change")

    page.get_by_label("Total with tax").fill("1,234.56")
    page.locator("[name$='lines/0/net']").fill("1,000.00")
    press(page, "Approve")
    expect(page.locator(".confirmation")).to_be_visible()
    expect(page.locator("#field-total")).to_contain_text("Before your change: This is not in the document.")
    expect(page.locator("#field-lines")).to_contain_text("Before your change: They do not add up to the net.")
    expect(page.locator("#field-number .finding")).to_have_text(re.compile("^This is not in the document"))


def test_lines_are_edited_added_removed_and_summed_in_the_clerks_language(browser, world):
    page = visitor(browser, world.service.run("login-link").strip(), locale="pt-BR")
    run = misread(page, world, lines=[LINES[0] | {"net": 100}, LINES[1] | {"description": HOSTILE}])
    expect(page.locator("#field-lines .finding")).to_contain_text("não")
    expect(page.locator("#field-lines output")).to_have_text("137,45")
    audit(page, "invoice-lines-pt")
    page.locator("[name$='lines/0/net']").fill("1.000,00")
    page.locator("[data-clear-line]").nth(1).click()
    for row, (description, net) in enumerate([("Frete", "40,00"), ("Desconto", "-2,55")], 2):
        page.locator("[data-add-line]").click()
        page.keyboard.type(description)
        page.locator(f"[name$='lines/{row}/net']").fill(net)
    expect(page.locator("#field-lines output")).to_have_text("1.037,45")
    lines = booked(page, world, run, "Aprovar")["lines"]
    assert [(line["description"], line["net"]) for line in lines] == [
        ("Paper", 1000),
        ("Frete", 40),
        ("Desconto", -2.55),
    ]
    assert page.faults == []


def test_one_of_several_invoices_opens_at_its_own_page(page, world):
    readings = [invoice(f"RE-20{page}", pages=[page]) for page in range(1, 6)]
    open_waiting(page, world, readings, [("batch.pdf", pdf(*map(invoices.page, readings)))], item=1)
    expect(page.get_by_text("Invoice 2 of 5")).to_be_visible()
    expect(page.locator(".paper [data-mark='number']")).to_be_in_viewport()
    expect(page.locator(".paper svg").first.locator("[data-text^='RE-']").first).to_have_attribute(
        "data-text", "RE-202"
    )
    audit(page, "invoice-of-several")


def test_an_e_invoice_is_shown_as_an_invoice(page, world):
    supplier = {"name": HOSTILE, "tax_id": "DE136695976"}
    open_waiting(page, world, [], [("invoice.xml", invoices.ubl(invoice(supplier=supplier)))])
    sheet = page.locator(".e-invoice")
    for text in (HOSTILE, "RE-2041", "Freight", "1,234.56"):
        expect(sheet).to_contain_text(text)
    expect(page.locator("#document")).not_to_contain_text("cbc:")
    sheet.get_by_text("RE-2041").click()
    expect(page.get_by_label("Invoice number")).to_be_focused()
    audit(page, "e-invoice")


def test_on_a_phone_the_reason_and_the_values_come_before_the_document(page, world):
    page.set_viewport_size(SIZES["narrow"])
    misread(page, world, total=123.45)
    parts = [page.locator("a[href='#field-total']").first, page.get_by_label("Total with tax"), page.locator(".paper")]
    tops = [part.bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)
    parts[0].click()
    expect(parts[1]).to_be_focused()
