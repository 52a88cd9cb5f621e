"""Mailboxes, against a stand-in for Microsoft Graph."""

import itertools
import os
import time
from pathlib import Path
from urllib.parse import parse_qs

import pytest
from graph import ADDRESS, CLIENT_ID, CLIENT_SECRET, Graph, Refusal
from keys import Key
from service import Service, eventually, message, stand_in
from test_imap import read_to_the_end, subjects


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    return Key(tmp_path_factory.mktemp("keys"), "graph")


def serve(key, *flags):
    return Service("--allow-private=127.0.0.1/32", f"--ca-file={key.certificate}", *flags)


def fields_for(service, graph, secret=CLIENT_SECRET, **fields):
    client = {"token_url": graph.token_url, "client_id": CLIENT_ID, "client_secret": secret}
    server = {"protocol": "graph", "host": "127.0.0.1", "port": graph.port, "username": ADDRESS, "oauth2": client}
    return {"inbox_id": service.inbox()["id"], "since": "2020-01-01T00:00:00Z"} | server | fields


def connect(service, graph, **fields):
    return "mailboxes/" + service.call("POST", "mailboxes", fields_for(service, graph, **fields))["id"]


def error_of(service, mailbox):
    return eventually("an error", lambda: service.call("GET", mailbox)["last_error"])


def private_mib(service):
    status = Path(f"/proc/{service.process.pid}/status").read_text()
    return int(status.split("RssAnon:")[1].split()[0]) // 1024


@pytest.mark.parametrize("after_import", ["mark_read", {"move_to": "Booked"}], ids=["marked", "moved"])
def test_a_thousand_messages_arrive_once_whatever_fails(key, after_import):
    graph, wanted = Graph(key), [f"{number:04}" for number in range(1000)]
    booked, file = graph.add_folder("Booked"), [("scan.bin", os.urandom(75_000))]
    for subject in wanted:
        graph.add(message(subject, file))
    with serve(key) as service:
        requests, downloads, killed = itertools.count(1), itertools.count(1), []

        def interfere(method, path):
            if (number := next(requests)) % 170 == 0:
                graph.throttle(0.25, [429, 503][number % 340 == 0])
            if not path.endswith("$value"):
                # Between storing a message and tidying it away.
                if method != "GET" and not killed and sum(each.downloads for each in graph.messages.values()) >= 650:
                    killed.append(service.kill())
                    raise Refusal(500, "Unheard")
                return
            match next(downloads):
                case 300 | 850:
                    graph.generation += 1
                case 500:
                    graph.tokens.clear()

        graph.interfere = interfere
        mailbox = connect(service, graph, after_import=after_import)
        subjects(service, 100)
        at_first = private_mib(service)
        eventually("the kill", lambda: killed)
        service.start()
        done = {"is_read": True} if after_import == "mark_read" else {"folder": booked}
        eventually("the last message", lambda: graph.count(**done) == 1000, patience=400, pause=0.2)
        read_to_the_end(service, mailbox)

        assert subjects(service, 1000) == wanted
        assert graph.count(downloads=1) == 1000 and graph.impatient == 0
        assert service.all("system-events?slug=email.duplicate") == service.all("undeliverable-emails") == []
        assert service.all("system-events?slug=mailbox.failing") == []
        assert service.call("GET", mailbox)["last_error"] is None
        assert not any(map(service.has_stored, [CLIENT_SECRET, *graph.tokens]))
        print(f"private memory: {at_first} MiB after 100 messages, {private_mib(service)} MiB after 1,000")


def test_a_certificate_reads_a_nested_folder_and_leaves_what_a_person_changes(key, tmp_path):
    own = Key(tmp_path, "application")
    graph = Graph(key, own.certificate.read_bytes())
    folder = graph.add_folder("Fatura's & mais", "id-inbox")
    graph.add(message("too old"), folder, received=time.time() - 600)
    graph.add(message("elsewhere"), received=time.time() + 600)
    with serve(key) as service:
        # As a form's field of one line gets it.
        pem = (own.certificate.read_text() + own.file.read_text()).replace("\n", "")
        status, refusal = service.fetch("POST", "/v1/mailboxes", fields_for(service, graph, own.file.read_text()))
        assert status == 400 and b"holds no certificate" in refusal
        since = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() - 60))
        mailbox = connect(
            service, graph, secret=pem, folder="INBOX/Fatura's & mais", after_import="mark_read", since=since
        )
        graph.add(message("a draft"), folder, is_draft=True)
        first = graph.add(message("new"), folder)
        eventually("the mark", lambda: graph.count(is_read=True) == 1)
        read_to_the_end(service, mailbox)

        graph.change(first, is_read=False)
        graph.change(next(iter(graph.messages)), is_read=False)
        graph.add(message("later"), folder)
        assert subjects(service, 2) == ["later", "new"]
        read_to_the_end(service, mailbox)
        assert not graph.messages[first].is_read and graph.count(downloads=1) == 2


def test_a_message_that_is_too_large_broken_or_cut_short_blocks_none_after_it(key):
    graph, cuts, lost = Graph(key), [True], {}
    graph.add(message("too large", [("scan.bin", bytes(3_000_000))]), received=time.time() - 60)
    broken, cut, gone, reset = (graph.add(message(subject)) for subject in ("broken", "cut", "gone", "reset"))
    graph.add(message("sound"))

    def interfere(_, path):
        if path.endswith(f"{broken}/$value"):
            raise Refusal(500, "ErrorMimeContentConversionFailed", f"It failed for {min(graph.tokens)}.")
        if path.endswith(f"{reset}/$value"):
            raise ConnectionResetError
        if path.endswith(f"{gone}/$value"):
            lost.update({gone: graph.messages.pop(gone)} if gone in graph.messages else {})
        if path.endswith(f"{cut}/$value") and cuts and cuts.pop():
            return 200, graph.messages[cut].raw[:-5], {"Content-Length": 9999}
        return None

    graph.interfere = interfere
    with serve(key, "--max-message-size=3MB") as service:
        mailbox = connect(service, graph)
        eventually("the records", lambda: len(service.all("undeliverable-emails")) == 3)
        retried, failed, too_large = service.all("undeliverable-emails")
        assert "tried again" in retried["reason"] and "tried again" not in failed["reason"]
        assert "500 ErrorMimeContentConversionFailed" in failed["reason"] and failed["source"] == "graph"
        assert too_large["subject"] == "too large" and "--max-message-size" in too_large["reason"]
        assert subjects(service, 2) == ["cut", "sound"]
        assert all(
            service.fetch("GET", f"/v1/emails/{each['id']}/eml")[1].endswith(b"1\r\n") for each in service.all("emails")
        )
        assert not service.has_stored(min(graph.tokens))

        graph.change(reset, folder=graph.add_folder("Filed by a person"))
        graph.interfere = lambda *_: None
        assert subjects(service, 3) == ["cut", "reset", "sound"]
        eventually("the end of the attempts", lambda: service.call("GET", mailbox)["last_error"] is None)

        graph.messages.update(lost)
        graph.change(gone)
        assert subjects(service, 4) == ["cut", "gone", "reset", "sound"]


def test_a_copy_of_a_message_is_one_duplicate_however_often_it_is_listed(key):
    graph, raw = Graph(key), message("twice")
    keys = [graph.add(raw), graph.add(raw)]
    with serve(key) as service:
        mailbox = connect(service, graph, after_import="mark_read")
        eventually("the marks", lambda: graph.count(is_read=True) == 2)
        graph.generation += 1
        graph.add(message("later"))
        assert subjects(service, 2) == ["later", "twice"]
        read_to_the_end(service, mailbox)
        assert [graph.messages[each].downloads for each in keys] == [1, 1]
        assert len(service.all("system-events?slug=email.duplicate")) == 1


def test_two_accounts_can_use_the_same_id_for_other_mail(key):
    first, second = Graph(key), Graph(key)
    second.address = "branch@buyer.test"
    second.messages[first.add(message("first"))] = second.messages.pop(second.add(message("second")))
    with serve(key) as service:
        inbox = service.inbox()["id"]
        for count, graph in enumerate([first, second], 1):
            connect(service, graph, inbox_id=inbox, username=graph.address)
            assert len(subjects(service, count)) == count


def test_a_signed_assertion_that_the_token_url_repeats_is_not_kept(key):
    sent = []

    def refuse(_, body):
        sent.extend(parse_qs(body.decode())["client_assertion"])
        return 401, {"error": "invalid_client", "error_description": f"{sent[-1]} is unknown"}

    graph = Graph(key)
    graph.token_url = stand_in(refuse)
    with serve(key) as service:
        mailbox = connect(service, graph, secret=key.certificate.read_text() + key.file.read_text())
        assert "invalid_client: [REDACTED] is unknown" in error_of(service, mailbox)
        assert not service.has_stored(sent[0])


def test_a_link_to_another_host_is_not_followed(key):
    graph, asked = Graph(key), []
    elsewhere = stand_in(lambda request, _: asked.append(request.path) or (200, {"value": []}))
    graph.interfere = lambda *_: (200, {"value": [], "@odata.nextLink": f"{elsewhere}/next"}, {})
    with serve(key) as service:
        mailbox = connect(service, graph)
        assert "link to another host" in error_of(service, mailbox)
        graph.interfere = lambda *_: (307, b"", {"Location": f"{elsewhere}/next"})
        eventually("the refusal", lambda: "307" in error_of(service, mailbox))
        assert asked == []


def test_a_page_that_leads_to_itself_is_a_fault(key):
    graph = Graph(key)
    page = {"value": [graph.shown(graph.add(message("one")))], "@odata.nextLink": f"{graph.origin}/delta"}
    graph.interfere = lambda _, path: (200, page, {}) if "delta" in path else None
    with serve(key) as service:
        assert "the same page again" in error_of(service, connect(service, graph))
        assert subjects(service, 1) == ["one"]


def test_a_long_wait_is_shown_outlives_a_restart_and_is_no_failure(key):
    graph = Graph(key)
    graph.interfere = lambda *_: graph.throttle(900)
    with serve(key) as service:
        mailbox = connect(service, graph)
        assert "read again in 900 s" in error_of(service, mailbox)
        service.stop()
        service.start()
        healthy = Graph(key)
        healthy.add(message("from another mailbox"))
        connect(service, healthy)
        subjects(service, 1)
        assert len(graph.requests) == 1 and service.call("GET", mailbox)["status"] == "active"


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        ({"secret": "a-wrong-secret"}, "invalid_client: AADSTS7000215"),
        ({"username": "chief@buyer.test"}, "403 ErrorAccessDenied"),
        ({"folder": "Missing"}, "there is no folder Missing"),
    ],
)
def test_a_wrong_setting_is_named(key, wrong, said):
    with serve(key) as service:
        assert said in error_of(service, connect(service, Graph(key), **wrong))
