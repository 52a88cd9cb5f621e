"""The promises under faults. KILLS is the number of SIGKILLs for each kind of storage, and SEED chooses their moments."""

import os
import random
import re
import resource
import signal
import subprocess
import time

from cluster import Cluster
from mixed_witness import MixedWitness
from service import Service, eventually
from witness import STEPS, Witness

KILLS, SEED = int(os.environ.get("KILLS", "12")), int(os.environ.get("SEED", "1"))
# Longer than a lease, of 15 s, and well short of a step's timeout, of 30 s, so that the steps in flight can succeed.
FREEZE_SECONDS = 20


def kill_at_random(nodes, witness):
    """Each kill waits for an acknowledgement or a step, and falls in the moments after it."""
    dice = random.Random(SEED)
    for _ in range(KILLS):
        time.sleep(dice.uniform(0, 1))
        seen = dice.choice([witness.acknowledged, witness.received])
        count = len(seen)
        eventually("work", lambda seen=seen, count=count: len(seen) > count, pause=0.0005)
        time.sleep(dice.choice([0, dice.uniform(0, 0.05)]))
        node = dice.choice(nodes)
        node.kill()
        node.start()


def freeze_in_mid_step(node, witness):
    witness.may_answer.clear()
    witness.see_progress()
    node.process.send_signal(signal.SIGSTOP)
    witness.may_answer.set()
    time.sleep(FREEZE_SECONDS)
    node.process.send_signal(signal.SIGCONT)


def fill_the_disk(node):
    """A limit on the size of its files stands in for that."""
    for size in 200_000, 100, resource.RLIM_INFINITY:
        resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
        time.sleep(2)


def test_one_machine_keeps_its_promises():
    witness = MixedWitness(SEED)
    with Service("--allow-private=127.0.0.1/32", **witness.variables) as node:
        witness.configure(node)
        witness.start_sending([node])
        kill_at_random([node], witness)
        fill_the_disk(node)
        freeze_in_mid_step(node, witness)
        witness.see_progress()
        witness.stop_sending()
        assert witness.audit(node, [node.folder.name]) > 0, "no kill fell inside a run"
        witness.finish_by_hand(node)


def test_three_nodes_keep_their_promises():
    witness = MixedWitness(SEED)
    with Cluster() as cluster:
        nodes = [cluster.node(f"--role={role}", **witness.variables) for role in ("all", "intake", "worker")]
        witness.configure(nodes[0])
        witness.start_sending(nodes[:2], pause=0.3)
        kill_at_random(nodes, witness)

        cluster.postgres.crash()
        time.sleep(2)
        cluster.postgres.start()
        witness.see_progress()

        cluster.database.commit_loss = 0.1
        eventually("lost commits", lambda: cluster.database.commits_lost >= 4 * KILLS)
        cluster.database.commit_loss = 0
        witness.see_progress()

        with cluster.s3.outage():
            time.sleep(5)
        witness.see_progress()

        freeze_in_mid_step(nodes[0], witness)
        witness.stop_sending()
        assert all(node.process.poll() is None for node in nodes), "a node gave up"
        folders = [*cluster.folders(), *(node.folder.name for node in nodes)]
        assert witness.audit(nodes[1], folders) > 0, "no fault fell inside a run"
        witness.finish_by_hand(nodes[1])


def test_the_syncs_come_before_the_250_and_before_each_send(tmp_path):
    witness, trace = Witness(), tmp_path / "trace"
    with Service("--allow-private=127.0.0.1/32", **witness.variables) as node:
        witness.configure(node)
        calls = "trace=fsync,fdatasync,pwrite64,write,writev,sendto"
        command = ["strace", "-f", "-y", "-s", "5000", "-e", calls, "-o", trace, "-p", str(node.process.pid)]
        with subprocess.Popen(command, stderr=subprocess.PIPE) as strace:
            assert b"attached" in strace.stderr.readline()
            mail, raw = witness.new_message()
            assert witness.offer(node, mail, raw) == 250
            witness.audit(node, [])
            strace.terminate()
    lines, name = trace.read_text().splitlines(), mail.split("@")[0]

    def first(pattern, start=0):
        return next((at for at in range(start, len(lines)) if re.search(pattern, lines[at])), len(lines))

    def synced(path, start=0):
        """Where the first sync of that path, from that line on, has returned."""
        at = first(rf"f(data)?sync\(\d+<[^>]*{path}>", start)
        return first(rf"^{lines[at].split()[0]} .*= 0$", at) if at < len(lines) else at

    def committed(text):
        return synced("-wal", first(rf"pwrite64\(\d+<[^>]*-wal>.*{text}"))

    file = synced(r"\.eml[^>]*")
    folder = synced(r"/\d{4}-\d\d-\d\d", file)
    assert file < folder < committed(name) < first('"250 2.0.0 stored') < len(lines), "the 250 came before a sync"
    for position in range(STEPS):
        url = rf"/step/{position}\?mail={name}"
        assert committed(url) < first(f'"POST {url}') < len(lines), "a step left before its sync"
