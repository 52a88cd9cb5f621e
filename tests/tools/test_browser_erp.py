"""The pages of workflows that ask the ERP: failed checks, loops, waiting runs and recovery in bulk."""

from browser import audit, button, expect, go, outcome, press
from service import eventually, message
from world import HOSTILE


def asking_inbox(world, **agent):
    steps = [
        {"name": "supplier", "label": "find the supplier", "url": f"{world.erp}/supplier", "read_only": True},
        {"label": "add each line", "url": f"{world.erp}/lines/${{{{= item}}}}", "for_each": "[1, 2, 3]"},
    ]
    workflow = [{"type": "request"} | step for step in steps]
    world.broken["/supplier"] = 200, {"iban": "DE89370400440532013000"}
    return world.service.inbox(llm_model="openai/scripted", workflow=workflow, **agent)


def mail(world, inbox, subject="Invoice", **result):
    world.result = result
    return world.service.outcome_of(inbox, message(subject))


def test_an_approver_sees_what_the_erp_has_and_then_a_run_that_waits(page, world):
    check = {"label": "the account is on file", "that": "steps.supplier.response.body.iban == email.result.iban"}
    inbox = asking_inbox(world, checks=[check], retry={"hours": 1, "statuses": [503]})
    email = mail(world, inbox, iban=HOSTILE)
    go(page, f"/emails/{email['id']}")
    press(page, "Review")
    expect(page.locator(".note .facts dt")).to_have_text(["The ERP has", "The invoice says"])
    expect(page.locator(".note .facts b")).to_have_text(["DE89370400440532013000", HOSTILE])
    page.get_by_text("add each line").click()
    audit(page, "approval-check")

    world.broken["/lines/2"] = 503, {"message": HOSTILE}
    press(page, "Approve")
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    go(page, f"/emails/{email['id']}")
    outcome(page).to_have_text("Waiting for the destination")
    expect(page.locator(".steps q")).to_have_text(HOSTILE)
    audit(page, "email-waiting")
    del world.broken["/lines/2"]
    outcome(page).to_have_text("Booked")


def test_a_clerk_resumes_the_selected_runs_with_a_double_click(page, world):
    inbox = asking_inbox(world)
    world.broken["/lines/3"] = 422, {"message": "The period is closed"}
    for subject in "first", "second", HOSTILE:
        mail(world, inbox, subject, total=90.5)
    eventually("the failures", lambda: len(world.service.all("workflow-runs?open=true")) == 3)
    del world.broken["/lines/3"]
    world.received.clear()

    press(page, "Overview")
    page.get_by_text("Failed to book").click()
    press(page, "Resume several")
    page.get_by_label("Select all 3").check()
    page.get_by_label("second").uncheck()
    expect(page.get_by_label("Select all 3")).not_to_be_checked()
    audit(page, "open-runs")
    button(page, "Resume").dblclick()
    expect(page.get_by_text("Resumed: 2 of 2")).to_be_visible()
    audit(page, "open-runs-report")
    eventually("the bookings", lambda: len(world.service.all("workflow-runs?status=success")) == 2)
    assert sorted(path for path, _ in world.received) == ["/lines/3"] * 2 + ["/supplier"] * 2

    go(page, f"/runs/{world.service.all('workflow-runs?open=true')[0]['id']}/resume")
    page.get_by_text("Correct a value first").click()
    page.get_by_label("Total").fill("1.234,56")
    press(page, "Resume")
    expect(page.locator(".confirmation")).to_contain_text("90.5 → 1,234.56")
    audit(page, "resume-correction")
    press(page, "Resume")
    outcome(page).to_have_text("Booked")
