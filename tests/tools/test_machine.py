"""One server on a machine that misbehaves. These need root, so scripts/test-cluster runs them."""

import glob
import json
import os
import resource
import select
import shutil
import socket
import subprocess
import time

from service import BINARY, Service, eventually, message
from witness import Witness


def test_a_clock_that_steps_stalls_no_run_and_dates_no_later_mail(tmp_path):
    clock, witness = tmp_path / "clock", Witness()

    def set_clock(offset):
        (tmp_path / "next").write_text(offset)
        (tmp_path / "next").rename(clock)

    set_clock("+0")
    faked = {
        "LD_PRELOAD": glob.glob("/usr/lib/*/faketime/libfaketimeMT.so.1")[0],
        "FAKETIME_TIMESTAMP_FILE": str(clock),
        "FAKETIME_NO_CACHE": "1",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
    }
    with Service("--allow-private=127.0.0.1/32", **witness.variables, **faked, DESPACHO_TEST_LEASE_MS="6000") as node:
        witness.configure(node)
        witness.may_answer.clear()
        assert witness.offer(node, *witness.new_message()) == 250
        eventually("a step", lambda: witness.received)
        # Each wait is long enough for the sweeps to have begun again.
        for offset in "+0", "+40d", "+0":
            set_clock(offset)
            time.sleep(6)
            node.inbox()
        witness.may_answer.set()
        assert witness.offer(node, *witness.new_message()) == 250
        assert witness.audit(node, []) == 0
        in_a_day = time.strftime("%FT%T", time.gmtime(time.time() + 24 * 3600))
        assert [email["received_at"] < in_a_day for email in node.all("emails")] == [True, True]


def test_mail_that_has_filled_its_volume_can_be_deleted_to_make_room(tmp_path):
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", tmp_path], check=True)
    try:
        with Service(DESPACHO_DATA_DIR=str(tmp_path / "data")) as node:
            inbox = node.call("POST", "inboxes", {"label": "Full", "attachments_allow": False})

            def upload(size):
                return node.fetch("POST", f"/v1/emails?inbox_id={inbox['id']}", message("s", [("a", os.urandom(size))]))

            def advice_on_disk():
                command = [BINARY, "doctor", "--json", "--http=off", "--smtp=off"]
                findings = subprocess.run(command, env=node.variables, capture_output=True, check=False).stdout
                return [each["remedy"] for each in json.loads(findings) if each["subject"] == "disk"]

            assert advice_on_disk() == ["Large mail is turned away until there is room for it."]
            for size in 400_000, 3000:
                while (answer := upload(size))[0] == 201:
                    pass
                assert answer[0] == 503
            eventually("the cause", lambda: "its disk is nearly full" in node.log.read_text() + answer[1].decode())
            for email in node.all("emails"):
                node.call("DELETE", f"emails/{email['id']}")
            node.kill()
            node.start()
            eventually("room", lambda: shutil.disk_usage(tmp_path).free > 15 << 20)
            assert upload(400_000)[0] == 201
    finally:
        subprocess.run(["umount", "--lazy", tmp_path], check=True)


def test_one_address_gets_half_of_the_http_connections_and_others_still_get_in():
    resource.setrlimit(resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with Service() as node:
        held, closed = [], select.poll()
        for _ in range(21):
            held += [socket.create_connection(("127.0.0.1", node.http), None, ("127.0.0.2", 0)) for _ in range(100)]
            # Connections are accepted in their order, so this one is answered after all of those were.
            assert node.fetch("GET", "/healthz")[0] == 200
        for each in held:
            closed.register(each, select.POLLRDHUP)
        eventually("the refusals", lambda: len(closed.poll(0)) >= 2100 - 2048)
        # The checks of health take a connection too, and the last one may not have closed yet.
        assert len(held) - len(closed.poll(0)) in (2047, 2048)
