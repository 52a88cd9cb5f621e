"""A witness that sends half of its mail to a pinned workflow with a look-up, a check, a loop, a poll and retries."""

import collections
import json
import time
import zlib
from urllib.parse import parse_qs, urlsplit

from service import eventually
from witness import SECRET, Witness, is_at_rest

LOOK_UP, BILL, LINES, POLL, FILE = range(5)
WRITES = [(BILL, None), (LINES, 0), (LINES, 1), (LINES, 2), (FILE, None)]
BUSY_SHARE = 0.15


def is_pinned(mail):
    return zlib.crc32(mail.encode()) % 2 == 0


def is_held(mail):
    return zlib.crc32(mail.encode()) % 10 == 0


class MixedWitness(Witness):
    def __init__(self, seed):
        super().__init__(seed)
        self.polled, self.counts = set(), collections.Counter()

    def configure(self, node):
        super().configure(node)
        fields = {
            LOOK_UP: {"name": "supplier", "read_only": True},
            BILL: {"name": "bill", "expect": "response.body.id == 7"},
            LINES: {"for_each": "[0, 1, 2]", "body": ["${{steps.bill.response.body.id}}"]},
            POLL: {"read_only": True, "until": "response.body.is_ready", "wait": 3600},
            FILE: {"file": "${{email.attachments.0}}"},
        }
        self.pinned_inbox = node.inbox(
            llm_model="openai/scripted",
            workflow=[self.step(position) | own for position, own in fields.items()],
            checks=[{"label": "the supplier is known", "that": "steps.supplier.response.body.is_known"}],
            retry={"hours": 1, "statuses": [429]},
            max_concurrent_runs=5,
        )

    def step(self, position):
        item = "&item=${{= item}}" if position == LINES else ""
        url = f"{self.url}/pinned/{position}?mail=" + "${{kobana.email_message_id}}" + item
        return {"type": "request", "url": url, "headers": {"Authorization": "${{secrets.ERP}}"}}

    def inbox_for(self, mail):
        return self.pinned_inbox if is_pinned(mail) else self.inbox

    def respond(self, request, body):
        url = urlsplit(request.path)
        if not url.path.startswith("/pinned"):
            return super().respond(request, body)
        query, position = parse_qs(url.query), int(url.path[-1])
        mail, item = query["mail"][0], int(query["item"][0]) if "item" in query else None
        time.sleep(self.dice.uniform(0, 0.05))
        with self.lock:
            if self.dice.random() < BUSY_SHARE:
                self.counts["refusals"] += 1
                return 500 if position in (LOOK_UP, POLL) else 429, {}
            if position in (LOOK_UP, POLL):
                is_ready = mail in self.polled
                self.polled |= {mail} if position == POLL else set()
                return 200, {"is_known": not is_held(mail), "is_ready": is_ready}
            self.received[mail, position, item] += 1
        self.may_answer.wait()
        return 201, {"id": 7, "you_sent": request.headers["authorization"]}

    def audit_run(self, run, mail, stalls):
        if not run["pinned"]:
            return super().audit_run(run, mail, stalls)
        assert SECRET not in json.dumps(run), "the secret is in a run's record"
        if not run["stalled"]:
            assert run["status"] == ("awaiting_approval" if is_held(mail) else "success"), run
        for position, item in WRITES:
            step = run["steps"][position]
            call = step if item is None else next((each for each in step["calls"] if each["index"] == item), None)
            effect, was_received = call["effect"] if call else "none", (mail, position, item) in self.received
            assert effect == "unknown" or was_received == (effect == "done"), f"a step's record is untrue: {step}"
        return None

    def finish_by_hand(self, node):
        """Resumes and approves as a person who has looked in the ERP. Each invoice must then be booked whole, once."""
        mails = {email["id"]: email["message_id"] for email in node.all("emails") if is_pinned(email["message_id"])}
        for run in node.all(f"workflow-runs?open=true&inbox_id={self.pinned_inbox['id']}"):
            completed = {}
            for step in node.call("GET", f"workflow-runs/{run['id']}")["steps"]:
                item = step["calls"][-1]["index"] if step["calls"] else None
                if step["effect"] == "unknown" and (mails[run["email_id"]], step["position"], item) in self.received:
                    completed[step["position"]] = {"status": 201, "body": {"id": 7}}
            node.call("POST", f"workflow-runs/{run['id']}/resume", {"completed": completed, "resend_unknown": True})
            self.counts["resumed"] += 1
        eventually("the resumes", lambda: is_at_rest(node), patience=420, pause=0.5)
        held = node.all("workflow-runs?status=awaiting_approval")
        assert sorted(mails[run["email_id"]] for run in held) == sorted(filter(is_held, mails.values()))
        for run in held:
            node.call("POST", f"workflow-runs/{run['id']}/approve", {})
        eventually("the approved runs", lambda: is_at_rest(node), patience=420, pause=0.5)

        wrong = [(mail, write) for mail in mails.values() for write in WRITES if self.received[mail, *write] != 1]
        assert not wrong, f"a write was not received exactly once: {wrong}"
        booked = node.all(f"workflow-runs?status=success&inbox_id={self.pinned_inbox['id']}")
        assert sorted(run["email_id"] for run in booked) == sorted(mails)
        print(json.dumps({"pinned": len(mails), "approved": len(held), **self.counts}))
