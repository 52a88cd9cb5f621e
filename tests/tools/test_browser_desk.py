"""What a clerk is asked before a booking, and how an unread invoice is entered."""

from browser import audit, expect, fill, go, notice, outcome, press
from invoices import INVOICE, result_with
from service import PROJECT, eventually, message
from world import PDF

SCAN = (PROJECT / "crates/documents/tests/files/scan.pdf").read_bytes()


def test_a_repeat_is_shown_and_booked_only_on_a_persons_word(page, world):
    inbox = world.recipe_inbox()
    world.await_status(world.invoice(inbox, total=77.25), "success")
    copy = world.invoice(inbox, warning="The sender announces new bank details.")
    go(page, f"/approvals/{copy['id']}")
    expect(page.locator(".repeats")).to_contain_text("77.25")
    expect(page.get_by_text("The agent warns: The sender announces new bank details.")).to_be_visible()
    press(page, "Approve")
    expect(page.get_by_text("tick the box to go on")).to_be_visible()
    audit(page, "approval-repeat")
    assert len(world.payables()) == 1
    page.get_by_label("Book it all the same").check()
    press(page, "Approve")
    world.await_status(copy, "success")


def test_resume_asks_for_the_values_that_later_steps_read(page, world):
    world.broken["/payables"] = 504, b"Gateway Timeout"
    run = world.invoice(world.recipe_inbox())
    world.await_status(run, "failed")
    go(page, f"/runs/{run['id']}/resume")
    page.get_by_label("Yes, do not send it again").check()
    press(page, "Resume")
    needed = page.get_by_label("Its data.id, which later steps need")
    expect(needed).to_have_attribute("aria-invalid", "true")
    audit(page, "resume-needs-a-value")
    needed.fill("42")
    press(page, "Resume")
    outcome(page).to_have_text("Booked")
    assert [path for path, _ in world.received] == ["/payables", "/payables/42/attachments"]


def test_a_scan_needs_a_look_until_it_is_entered_or_dismissed(page, world):
    inbox = world.recipe_inbox()
    world.result = result_with()
    world.service.outcome_of(inbox, message("Only a scan", [("scan.pdf", SCAN)]))
    world.result = result_with(INVOICE)
    world.service.outcome_of(inbox, message("Beside a scan", [("invoice.pdf", PDF), ("scan.pdf", SCAN)]))
    go(page, "/")
    page.get_by_role("link", name="2 Needs a look").click()
    expect(page.locator("td .badge")).to_have_text(["Needs a look"] * 2)
    listing = page.url

    press(page, "Only a scan")
    audit(page, "email-needs-a-look")
    press(page, "Enter by hand")
    eventually("the picture", lambda: page.locator(".paper img").evaluate("picture => picture.naturalWidth"))
    audit(page, "enter")
    values = {"Supplier": "ACME", "Invoice number": "9", "Issue date": "2027-01-05", "Total with tax": "234,56"}
    fill(page, values | {"Currency": "euros"})
    for _ in range(2):
        with page.expect_navigation():
            press(page, "Submit")
    expect(page.get_by_label("Currency")).to_have_attribute("aria-invalid", "true")
    fill(page, {"Currency": "EUR"})
    press(page, "Submit")
    expect(page.locator(".confirmation")).to_contain_text("Total with tax: 234.56")
    press(page, "Submit")
    outcome(page).to_have_text("Booked")
    audit(page, "email-entered")
    assert world.payables()[-1]["total"] == "234.56" and SCAN in world.received[-1][1]

    page.goto(listing)
    press(page, "Beside a scan")
    press(page, "Dismiss")
    notice(page).to_have_text("Dismissed: Beside a scan")
    outcome(page).to_have_text("Booked")
    assert world.service.all("emails?needs_review=true") == []
