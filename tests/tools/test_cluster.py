"""Several nodes on PostgreSQL and S3."""

import glob
import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cluster import MASTER_KEY, Cluster
from service import BINARY, Service, eventually, message
from witness import STEPS, Witness, is_at_rest


def readiness(node):
    return node.fetch("GET", "/readyz")[0]


def refusal(variables, *arguments):
    outcome = subprocess.run(
        [BINARY, *arguments], env=variables, capture_output=True, text=True, timeout=60, check=False
    )
    assert outcome.returncode == 1, outcome
    return outcome.stderr


def everything(node):
    kinds = "emails", "agent-runs", "workflow-runs", "secrets", "agents", "inboxes", "webhooks"
    return {kind: [node.call("GET", f"{kind}/{each['id']}") for each in node.all(kind)] for kind in kinds}


def book(witness, node, count):
    for _ in range(count):
        assert witness.offer(node, *witness.new_message()) == 250
    assert witness.audit(node, []) == 0


def test_nodes_that_start_together_are_one_installation_and_wake_each_other():
    witness = Witness()
    with Cluster() as cluster, ThreadPoolExecutor() as pool:
        roles = "intake", "worker", "worker", "worker"
        intake, *workers = pool.map(lambda role: cluster.node(f"--role={role}", **witness.variables), roles)
        witness.configure(intake)
        book(witness, intake, 5)
        assert len(intake.all("workspaces")) == 1
        assert cluster.database.heard, "no notification reached a node"
        for worker in workers:
            worker.token = intake.token
            assert [worker.fetch("GET", path)[0] for path in ("/metrics", "/v1/me", "/")] == [200, 404, 404]
        for other in {"DESPACHO_BLOB_URL": "s3://mail/another"}, {"DESPACHO_BLOB_URL": "s3://no-such-bucket"}:
            assert "not the installation's mail store" in refusal(intake.variables | other, "serve")


def test_a_rolling_restart_stalls_nothing():
    witness = Witness()
    with Cluster() as cluster:
        nodes = [cluster.node(**witness.variables) for _ in range(3)]
        witness.configure(nodes[0])
        witness.start_sending(nodes, pause=0.1)
        for node in nodes * 3:
            witness.see_progress()
            node.stop()
            node.start()
        witness.stop_sending()
        assert witness.audit(nodes[0], []) == 0


def test_lost_storage_turns_mail_away_and_is_found_again_without_a_restart():
    witness = Witness()
    with Cluster() as cluster:
        node = cluster.node(**witness.variables, DESPACHO_TEST_LEASE_MS="6000")
        witness.configure(node)
        for relay in cluster.s3, cluster.database:
            witness.may_answer.clear()
            mail, raw = witness.new_message()
            assert witness.offer(node, mail, raw) == 250
            eventually("a step", lambda mail=mail: (mail, 0) in witness.received)
            with relay.outage():
                witness.may_answer.set()
                codes = [witness.offer(node, *witness.new_message(), by_smtp) for by_smtp in (True, False)]
                assert [*codes, readiness(node), node.fetch("GET", "/healthz")[0]] == [451, 503, 503, 200]
                time.sleep(7)  # Longer than the lease.
            eventually("readiness", lambda: readiness(node) == 200)
            book(witness, node, 1)
        assert len(witness.received) == 4 * STEPS


def test_a_node_whose_clock_is_ahead_ends_no_lease():
    witness = Witness()
    with Cluster() as cluster:
        worker = cluster.node(**witness.variables)
        library = glob.glob("/usr/lib/*/faketime/libfaketimeMT.so.1")[0]
        ahead = cluster.node("--role=intake", LD_PRELOAD=library, FAKETIME="+5m", FAKETIME_DONT_FAKE_MONOTONIC="1")
        ahead.token = worker.token
        witness.configure(worker)
        witness.may_answer.clear()
        assert witness.offer(ahead, *witness.new_message()) == 250
        eventually("a step", lambda: witness.received)
        time.sleep(3)
        witness.may_answer.set()
        assert witness.audit(worker, []) == 0
        run = worker.all("workflow-runs")[0]
        assert worker.all("emails")[0]["received_at"] > run["finished_at"], "the clock was not ahead"


def test_a_new_database_has_to_hold_all_text(tmp_path):
    with Cluster() as cluster:
        cluster.postgres.sql("CREATE DATABASE western ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")
        url = cluster.storage["DESPACHO_DATABASE_URL"].removesuffix("postgres") + "western"
        variables = cluster.storage | cluster.aws | {"DESPACHO_DATA_DIR": str(tmp_path), "DESPACHO_DATABASE_URL": url}
        assert "encoding is LATIN1" in refusal(variables, "serve")
        with Service() as alone:
            alone.stop()
            assert "encoding is LATIN1" in refusal(alone.variables, "migrate-store", "--to-database-url", url)


def test_doctor_compares_the_nodes_connections_with_what_postgresql_allows():
    with Cluster() as cluster:
        for connections, verdict, in_all in (4, "ok", 4), (50, "warning", 54), (50, "problem", 104):
            node = cluster.node(f"--database-connections={connections}")
            command = [BINARY, "doctor", "--json", "--http=off", "--smtp=off"]
            findings = json.loads(subprocess.run(command, env=node.variables, capture_output=True, check=False).stdout)
            [finding] = [each for each in findings if each["subject"] == "connections"]
            assert finding["verdict"] == verdict
            assert f"may open {in_all}, and PostgreSQL allows 97" in finding["detail"]


def test_a_purge_deletes_single_objects():
    with Cluster() as cluster:
        node = cluster.node()
        email = node.call("POST", f"emails?inbox_id={node.inbox()['id']}", message("Invoice"))
        node.call("DELETE", f"emails/{email['id']}")
        eventually("the job's end", lambda: cluster.postgres.sql("SELECT COUNT(*) FROM analyses") == "0")
        node.stop()
        node.start()
        eventually("the purge", lambda: "DELETE" in cluster.s3.requests)
        eventually("its end", lambda: cluster.postgres.sql("SELECT COUNT(*) FROM discarded_blobs") == "0")
        assert "POST" not in cluster.s3.requests


def test_an_installation_moves_to_the_cluster_and_a_backup_brings_it_back(tmp_path):
    witness = Witness()
    with Cluster() as cluster, Service("--allow-private=127.0.0.1/32", **witness.variables, **cluster.aws) as alone:
        witness.configure(alone)
        book(witness, alone, 120)
        before = everything(alone)
        alone.stop()
        key = Path(alone.variables["DESPACHO_DATA_DIR"], "master.key").read_text()
        move = "migrate-store", "--to-database-url", cluster.storage["DESPACHO_DATABASE_URL"], "--to-blob-url"
        said = refusal(alone.variables | {"AWS_SECRET_ACCESS_KEY": "wrong"}, *move, "s3://mail/x")
        assert "in use as before" in said and said.endswith("SignatureDoesNotMatch\n") and "<" not in said
        assert "has not finished" in refusal(alone.variables | cluster.storage, "serve")
        assert "120 files" in alone.run(*move, cluster.storage["DESPACHO_BLOB_URL"])
        assert "has moved this installation" in refusal(alone.variables, "serve")

        on_the_old_mail = {"DESPACHO_DATABASE_URL": move[2], "DESPACHO_MASTER_KEY": key}
        assert "not the installation's mail store" in refusal(alone.variables | on_the_old_mail, "serve")

        node = cluster.node(**witness.variables, DESPACHO_MASTER_KEY=key)
        node.token = alone.token
        assert everything(node) == before
        witness.start_sending([node])
        witness.see_progress()
        node.run("backup", tmp_path / "backup")
        witness.stop_sending()
        assert witness.audit(node, [tmp_path]) == 0
        subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS"], cwd=tmp_path / "backup", check=True)
        node.kill()

        alone.variables |= {"DESPACHO_DATA_DIR": str(tmp_path / "restored"), "DESPACHO_MASTER_KEY": key}
        alone.run("restore", tmp_path / "backup")
        alone.run("key", "rotate", "--new-master-key", MASTER_KEY)
        alone.variables["DESPACHO_MASTER_KEY"] = MASTER_KEY
        alone.start()
        eventually("rest", lambda: is_at_rest(alone))
        after = everything(alone)
        assert after["emails"][-120:] == before["emails"]
        assert max(witness.received.values()) == 1
