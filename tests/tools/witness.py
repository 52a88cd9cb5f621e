"""The world around the nodes: senders, a model, an ERP and a webhook. Each notes what it saw, for an audit at the end."""

import collections
import itertools
import json
import random
import smtplib
import threading
import time
from http.client import HTTPException
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from service import completion, eventually, message, stand_in

SECRET = "tok-6b1f0c9e5d2a"
STEPS = 3


class Witness:
    def __init__(self, seed=1):
        self.seed, self.dice = seed, random.Random(seed)
        self.files, self.acknowledged = {}, {}
        self.received, self.events, self.faults = collections.Counter(), set(), []
        self.may_answer, self.is_done, self.lock = threading.Event(), threading.Event(), threading.Lock()
        self.may_answer.set()
        self.url = stand_in(self.respond)
        self.variables = {"OPENAI_BASE_URL": f"{self.url}/model", "OPENAI_API_KEY": "key-of-the-model"}

    def configure(self, node):
        node.call("POST", "secrets", {"key": "ERP", "value": SECRET})
        node.call("POST", "webhooks", {"label": "witness", "url": f"{self.url}/events"})
        self.inbox = node.inbox(llm_model="openai/scripted")

    def inbox_for(self, _mail):
        return self.inbox

    def workflow(self):
        headers = {"Authorization": "${{secrets.ERP}}"}
        bodies = [{"body": {}}, {"file": "${{email.attachments.0}}"}, {"body": "${{steps.0.response.body.id}}"}]
        urls = (f"{self.url}/step/{position}?mail=" + "${{kobana.email_message_id}}" for position in range(STEPS))
        return [{"type": "request", "url": url, "headers": headers, **body} for url, body in zip(urls, bodies)]

    def respond(self, request, body):
        url = urlsplit(request.path)
        is_whole = len(body) == int(request.headers["content-length"])
        if SECRET.encode() in body:
            self.faults.append(f"the secret was sent to {url.path}")
        if url.path == "/events":
            if is_whole:
                self.events.add(request.headers["webhook-id"])
            return 200, {}
        time.sleep(self.dice.uniform(0, 0.05))
        if url.path.startswith("/model"):
            return completion({"result": {}, "workflow": self.workflow()})
        mail, position = parse_qs(url.query)["mail"][0], int(url.path[-1])
        with self.lock:
            self.received[mail, position] += 1
        if position == 1 and is_whole and body != self.files[mail]:
            self.faults.append(f"the attachment of {mail} was changed")
        self.may_answer.wait()
        return 201, {"id": 7, "you_sent": request.headers["authorization"]}

    def new_message(self, dice=None):
        dice = dice or self.dice
        file = dice.randbytes(dice.choice([100, 3_000, 30_000] * 10 + [600_000]))
        raw = message("Invoice", [("scan.bin", file)])
        mail = raw.split(b"Message-ID: <")[1].split(b">")[0].decode()
        self.files[mail] = file
        return mail, raw

    def offer(self, node, mail, raw, by_smtp=True):
        """The reply's code, or None if there was none."""
        try:
            if by_smtp:
                with smtplib.SMTP("127.0.0.1", node.smtp, "sender.test", timeout=5) as client:
                    client.sendmail("billing@acme.test", [self.inbox_for(mail)["email"]], raw)
                    self.acknowledged[mail] = raw
                return 250
            status = node.fetch("POST", f"/v1/emails?inbox_id={self.inbox_for(mail)['id']}", raw)[0]
            if status in (201, 409):
                self.acknowledged[mail] = raw
            return status
        except smtplib.SMTPRecipientsRefused as refusal:
            return next(iter(refusal.recipients.values()))[0]
        except smtplib.SMTPResponseException as refusal:
            return refusal.smtp_code
        except (OSError, HTTPException):
            return None

    def start_sending(self, nodes, senders=4, pause=0.2):
        """Like a mail server, a sender offers the same message until it is acknowledged."""

        def send(number):
            dice = random.Random(f"{self.seed} {number}")
            while not self.is_done.wait(dice.uniform(0, 2 * pause)):
                mail, raw = self.new_message(dice)
                while mail not in self.acknowledged and not self.is_done.is_set():
                    code = self.offer(dice.choice(nodes), mail, raw, by_smtp=number % 2 == 0)
                    if code not in (None, 201, 250, 409, 421, 451, 503):
                        self.faults.append(f"{mail} was answered with {code}")
                    time.sleep(0.02)

        self.senders = [threading.Thread(target=send, args=(number,), daemon=True) for number in range(senders)]
        for sender in self.senders:
            sender.start()

    def stop_sending(self):
        self.is_done.set()
        for sender in self.senders:
            sender.join()

    def see_progress(self):
        wanted = len(self.received) + 5 * STEPS
        eventually("more steps", lambda: len(self.received) >= wanted)

    def audit(self, node, folders):
        """Waits until nothing is left to do, checks every promise, and returns how many runs stalled."""
        eventually("the queues to empty", lambda: is_at_rest(node), patience=420, pause=0.5)
        emails = {email["message_id"]: email for email in node.all("emails")}
        lost = self.acknowledged.keys() - emails.keys()
        assert not lost, f"acknowledged mail was lost: {lost}"
        twice = [step for step, count in self.received.items() if count > 1]
        assert not twice, f"a step was received twice: {twice}"
        assert not self.faults

        runs, events = node.all("workflow-runs"), node.all("system-events")
        assert sorted(run["email_id"] for run in runs) == sorted(email["id"] for email in emails.values())
        by_id = {email["id"]: mail for mail, email in emails.items()}
        stalls = {event["email_id"] for event in events if event["slug"] == "workflow.run.stalled"}
        for run in runs:
            self.audit_run(node.call("GET", f"workflow-runs/{run['id']}"), by_id[run["email_id"]], stalls)
        for mail, raw in self.acknowledged.items():
            stored = node.fetch("GET", f"/v1/emails/{emails[mail]['id']}/eml")[1]
            assert stored.endswith(raw), f"acknowledged mail was lost: the bytes of {mail}"
        undelivered = {event["id"] for event in events} - self.events
        assert not undelivered, f"events were not delivered: {undelivered}"
        for file in itertools.chain(*(Path(folder).rglob("*") for folder in folders)):
            assert not holds_secret(file), f"the secret is in {file}"

        stalled = sum(run["status"] == "running" for run in runs)
        counts = {"acknowledged": len(self.acknowledged), "steps": len(self.received), "events": len(events)}
        print(json.dumps({"seed": self.seed, **counts, "stalled": stalled}))
        return stalled

    def audit_run(self, run, mail, stalls):
        assert SECRET not in json.dumps(run), "the secret is in a run's record"
        is_shown_as_stalled = run["status"] == "running" and run["stalled"] and run["email_id"] in stalls
        # A node that was frozen wakes to find that its step's time is up.
        has_timed_out = run["stalled"] and (run["error"] or "").endswith("timeout after 30000ms")
        assert run["status"] == "success" or is_shown_as_stalled or has_timed_out, (
            f"a run is {run['status']}: {run['error']}"
        )
        for step in run["steps"]:
            was_received = (mail, step["position"]) in self.received
            is_true = step["outcome_unknown"] or was_received == (step["status"] == "success")
            assert is_true, f"a step's record is untrue: {step}"


def is_at_rest(node):
    status, text = node.fetch("GET", "/metrics")
    jobs = [line for line in text.decode().splitlines() if line.startswith("despacho_queue_jobs")]
    return status == 200 and all(line.endswith(" 0") for line in jobs)


def holds_secret(file):
    try:
        return file.is_file() and SECRET.encode() in file.read_bytes()
    except FileNotFoundError:
        return False
