"""What the first release's own binary has stored opens whole in this one, and nothing is sent twice."""

import hashlib
import json
import re
import shutil
import smtplib
import subprocess
import urllib.parse
import urllib.request
from collections import Counter
from pathlib import Path

import pytest
from first_release import FIRST_BINARY, FirstRelease, empty_database, mail
from service import BINARY, eventually, message

KINDS = ["workspaces", "secrets", "agents", "inboxes", "mailboxes", "webhooks", "emails", "undeliverable-emails"]
KINDS += ["agent-runs", "workflow-runs", "system-events"]
# The server that is asked works these out.
CHANGING = {"warnings"}
PASSWORD = "a long enough password"


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    return request.param


@pytest.fixture
def server(database):
    with empty_database(database) as (storage, _), FirstRelease(**storage) as server:
        yield server
        server.outside.answer_everything()


class Visitor:
    def __init__(self, server):
        self.base = f"http://127.0.0.1:{server.http}"
        self.opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())

    def open(self, path, **form):
        if form:
            form["form_key"] = re.search('name="form_key" value="([^"]*)', self.open(path))[1]
        body = urllib.parse.urlencode(form).encode() or None
        return self.opener.open(urllib.parse.urljoin(self.base, path), body).read().decode()


def fill(server):
    """Stores every kind of record, and returns the runs by their invoices' numbers."""
    outside = server.outside
    server.call("POST", "webhooks", {"label": "All", "url": f"{outside.url}/events"})
    client = {"token_url": f"{outside.url}/token", "client_id": "c", "refresh_token": "refresh-1"}
    server.call("POST", "secrets", {"key": "CLIENT", "value": "client-secret", "oauth2": client})
    mailbox = {"host": "127.0.0.1", "port": 1, "username": "ap", "password": "secret", "status": "inactive"}
    server.call("POST", "mailboxes", mailbox | {"inbox_id": server.invoices["id"]})
    server.run("cert", "issue", "--name=erp")
    with smtplib.SMTP("127.0.0.1", server.smtp) as smtp:
        smtp.sendmail("", ["postmaster"], message("undeliverable"))

    outside.refused |= {("attach", "failed"), ("attach", "resumed")}
    runs = {number: server.book(number) for number in ("booked", "failed", "resumed", "L1", "L2", "L3", "deleted")}
    outside.refused.remove(("attach", "resumed"))
    server.decide(runs["resumed"], "resume")
    server.decide(runs["L2"], "approve", result=runs["L2"]["result"] | {"number": "corrected"})
    server.decide(runs["L3"], "decline", note="Not ours")
    server.fetch("DELETE", f"/v1/emails/{runs['deleted']['email_id']}")
    assert server.outcome_of(server.invoices, unreadable := mail("unreadable"))["status"] == "failed"
    assert server.fetch("POST", f"/v1/emails?inbox_id={server.invoices['id']}", unreadable)[0] == 409
    only_ours = [{"action": "require", "field": "from_domain", "operator": "equals", "value": "ours.test"}]
    for status, fields in [("approved", {}), ("rejected", {"filters": only_ours})]:
        inbox = server.call("POST", "inboxes", {"label": status, **fields})
        email = server.call("POST", f"emails?inbox_id={inbox['id']}", mail(status))
        assert server.call("GET", f"emails/{email['id']}")["status"] == status
    eventually("the events", lambda: len(outside.events) >= len(server.all("system-events")))
    return runs


def answers(server, runs):
    """What the API gives for each record, and the hash of each file. The deleted e-mail's records await their purge."""
    paths = []
    for kind in KINDS:
        records = [record for record in server.all(kind) if runs["deleted"]["email_id"] not in json.dumps(record)]
        assert records, kind
        for record in records:
            below = {"agents": ["/versions"], "undeliverable-emails": ["/eml"]}.get(kind, [])
            if kind == "emails":
                below = ["/eml", *(f"/attachments/{file['index']}" for file in record["attachments"])]
            paths += [f"{kind}/{record['id']}{rest}" for rest in ["", *below]]
    return {path: answer_at(server, path) for path in paths}


def answer_at(server, path):
    if re.search("/eml|/attachments/", path):
        return hashlib.sha256(server.fetch("GET", f"/v1/{path}")[1]).hexdigest()
    # A waiting run shows the notice that it would send, with the present time.
    return json.loads(re.sub(r"created at [\w:.-]+", "created", json.dumps(server.call("GET", path))))


def assert_within(expected, actual, place):
    """A later release may add fields."""
    if isinstance(expected, dict):
        for name in expected.keys() - CHANGING:
            assert_within(expected[name], actual[name], f"{place}.{name}")
    elif isinstance(expected, list):
        for item, other in zip(expected, actual, strict=True):
            assert_within(item, other, place)
    else:
        assert expected == actual, place


def reasons(run):
    assert run["status"] == "awaiting_approval"
    return [(reason["kind"], reason["workflow_run_id"]) for reason in run["approval"]["reasons"]]


def booked_once(*numbers):
    return Counter((write, number) for number in numbers for write in ("create", "attach"))


def test_an_installation_that_is_killed_in_mid_run_opens_whole_and_sends_nothing_twice(server):
    outside, runs = server.outside, fill(server)
    owner, clerk = Visitor(server), Visitor(server)
    owner.open(server.run("login-link").strip())
    invitation = owner.open("/settings/users", name="Clerk", email="clerk@buyer.test", role="approver")
    clerk.open(re.search("<code>([^<]*)", invitation)[1], password=PASSWORD)
    before, authority = answers(server, runs), server.run("cert", "ca")
    del before[next(path for path in before if path.startswith("workspaces/"))]
    outside.silent |= {("read", "being-read"), ("create", "being-created"), ("attach", "being-attached")}
    broken_off = {number: server.upload(mail(number)) for _, number in outside.silent}
    eventually("the requests", lambda: outside.waiting == outside.silent)
    before |= {path: answer_at(server, path) for path in before if path.startswith("secrets/")}
    server.kill()
    outside.answer_everything()

    server.binary = BINARY
    server.start()
    for path, expected in before.items():
        assert_within(expected, answer_at(server, path), path)
    assert server.run("cert", "ca") == authority
    assert "clerk@buyer.test" in owner.open("/settings/users")
    assert "Acme Ltd." in clerk.open(f"/approvals/{runs['L1']['id']}")
    assert "/approvals" in Visitor(server).open("/sign-in", email="clerk@buyer.test", password=PASSWORD)

    assert server.run_of(broken_off["being-read"])["status"] == "success"
    for number, position in [("being-created", "0"), ("being-attached", "1")]:
        stalled = server.run_of(broken_off[number])
        assert server.fetch("POST", f"/v1/workflow-runs/{stalled['id']}/resume", {})[0] == 409
        completed = {position: {"status": 201, "body": {"data": {"id": number}}}}
        assert server.decide(stalled, "resume", completed=completed)["status"] == "success"
    assert server.decide(runs["failed"], "resume")["status"] == "success"
    assert server.decide(runs["L1"], "approve")["status"] == "success"
    for number, original in [("booked", "booked"), ("corrected", "L2"), ("deleted", "deleted")]:
        assert reasons(server.book(number)) == [("repeat", runs[original]["id"])]
    booked = ["booked", "failed", "resumed", "L1", "corrected", "deleted", *broken_off]
    assert Counter(outside.writes) == booked_once(*booked)

    assert "written by a newer Despacho" in refusal_to_serve(FIRST_BINARY, server)


def refusal_to_serve(binary, server):
    command = [binary, "serve", "--http=off", "--smtp=off"]
    return subprocess.run(
        command, env=server.variables, capture_output=True, text=True, check=False, timeout=180
    ).stderr


def test_the_new_server_refuses_to_start_beside_an_old_one_which_goes_on(server):
    assert "stop every node" in refusal_to_serve(BINARY, server)
    assert server.book("2041")["status"] == "success"


def test_a_recipe_that_is_changed_to_read_invoices_knows_what_it_has_booked(server):
    before, waiting = server.book("2041"), server.book("L1")
    server.outside.supplier = "acme"
    purged = server.book("2040")
    server.fetch("DELETE", f"/v1/emails/{purged['email_id']}")
    server.stop()
    server.start()
    eventually("the purge", lambda: server.call("GET", f"workflow-runs/{purged['id']}")["result"] == {})
    server.outside.supplier = "Acme Ltd."
    server.stop()
    server.binary = BINARY
    server.start()
    server.apply()
    between = server.book("2042")

    server.configuration["agents"] = server.recipe("new.yaml")["agents"]
    server.apply()
    assert [agent["reads"] for agent in server.all("agents")] == ["invoices"]
    assert server.decide(waiting, "approve")["status"] == "success"
    assert server.decide(server.book("2043"), "approve")["status"] == "success"
    # The copies are other files, and the model now calls the supplier ACME where it wrote Acme Ltd.
    for number, original in [("002041", before), ("2042", between), ("2040", purged)]:
        assert reasons(server.book(number, "Copy")) == [("repeat", original["id"])]
    assert server.book("2044")["status"] == "success"
    assert Counter(server.outside.writes) == booked_once("2040", "2041", "2042", "L1", "2043", "2044")


@pytest.mark.parametrize("recipe", ["payable", "boleto-nfe", "xero", "quickbooks", "odoo"])
def test_a_configuration_file_of_the_first_release_is_still_valid(recipe, tmp_path):
    subprocess.run([FIRST_BINARY, "init", "--recipe", recipe], cwd=tmp_path, check=True)
    subprocess.run([BINARY, "check"], cwd=tmp_path, check=True)


@pytest.mark.parametrize("destination", ["sqlite", "postgres"])
def test_a_backup_of_the_first_release_is_restored(server, destination, tmp_path):
    runs = fill(server)
    before = answers(server, runs)
    server.run("backup", tmp_path / "backup")
    server.stop()
    data = Path(server.variables["DESPACHO_DATA_DIR"])
    key = server.variables.get("DESPACHO_MASTER_KEY") or (data / "master.key").read_text().strip()
    shutil.rmtree(data)
    server.variables.pop("DESPACHO_DATABASE_URL", None)

    with empty_database(destination) as (storage, _):
        server.binary, server.variables = BINARY, server.variables | storage | {"DESPACHO_MASTER_KEY": key}
        server.run("restore", tmp_path / "backup")
        subprocess.run(["sha256sum", "--quiet", "--check", "SHA256SUMS"], cwd=tmp_path / "backup", check=True)
        server.start()
        # A restore holds what was unfinished.
        held = [f"workflow-runs/{runs[number]['id']}" for number in ("failed", "L1")]
        for path in before.keys() - held:
            assert_within(before[path], answer_at(server, path), path)
        assert ("restored", None) in reasons(server.call("GET", held[1]))
        assert server.decide(runs["L1"], "approve")["status"] == "success"
        assert reasons(server.book("booked")) == [("repeat", runs["booked"]["id"])]
        assert max(Counter(server.outside.writes).values()) == 1, json.dumps(server.outside.writes)
        server.kill()
