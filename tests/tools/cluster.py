"""PostgreSQL and S3 for a test, each behind a relay that can fail. scripts/test-cluster starts SeaweedFS."""

import contextlib
import os
import random
import shutil
import socket
import subprocess
import tempfile
import threading
import uuid
from pathlib import Path

from service import Service, free_port

MASTER_KEY = "MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY="


class Relay:
    def __init__(self, target):
        self.target, self.is_down, self.sockets = target, False, set()
        self.commit_loss, self.commits_lost, self.dice = 0.0, 0, random.Random(1)
        self.heard, self.requests = set(), set()
        self.listener = socket.create_server(("127.0.0.1", free_port()), backlog=256)
        self.port = self.listener.getsockname()[1]
        threading.Thread(target=self.accept, daemon=True).start()

    @contextlib.contextmanager
    def outage(self):
        self.is_down = True
        self.hang_up(*self.sockets)
        yield
        self.is_down = False

    def hang_up(self, *sockets):
        for each in sockets:
            self.sockets.discard(each)
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def accept(self):
        while True:
            client = self.listener.accept()[0]
            try:
                server = socket.create_connection(("127.0.0.1", 1 if self.is_down else self.target))
            except OSError:
                client.close()
                continue
            self.sockets |= {client, server}
            is_doomed, is_idle = threading.Event(), threading.Event()
            for source, sink in (client, server), (server, client):
                source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=self.carry, args=(source, sink, is_doomed, is_idle), daemon=True).start()

    def carry(self, source, sink, is_doomed, is_idle):
        """The answer to a doomed commit is read, so the commit has happened, and is not passed on."""
        with contextlib.suppress(OSError):
            while (data := source.recv(1 << 16)) and not is_doomed.is_set():
                if data[-6:-1] == b"Z\0\0\0\5":
                    is_idle.set() if data.endswith(b"I") else is_idle.clear()
                # Outside a transaction, the statement that marks a step as running commits by itself.
                is_mark = is_idle.is_set() and data.startswith(b"B") and b"running" in data
                is_commit = is_mark or (data.startswith(b"Q") and data[5:].startswith(b"COMMIT"))
                if is_commit and self.dice.random() < self.commit_loss:
                    self.commits_lost += 1
                    is_doomed.set()
                if data.startswith(b"A") and b"despacho\0" in data:
                    self.heard.add(data.split(b"despacho\0")[1].split(b"\0")[0])
                if data.startswith((b"POST /", b"DELETE /")):
                    self.requests.add(data.split()[0].decode())
                sink.sendall(data)
        self.hang_up(source, sink)


class Postgres:
    def __init__(self):
        self.folder, self.port = tempfile.mkdtemp(), free_port()
        shutil.chown(self.folder, "postgres")
        self.run("initdb", "--auth=trust", "--username=despacho", "--encoding=UTF8", "--no-sync")
        self.start()

    def run(self, program, *arguments):
        command = [Path(os.environ["POSTGRES_PROGRAMS"], program), "-D", f"{self.folder}/data", *arguments]
        subprocess.run(command, user="postgres", cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-c listen_addresses=127.0.0.1 -p {self.port} -k {self.folder}"
        self.run("pg_ctl", "start", "--wait", f"--log={self.folder}/log", "-o", options)

    def sql(self, statement):
        psql = Path(os.environ["POSTGRES_PROGRAMS"], "psql")
        url = f"postgres://despacho@127.0.0.1:{self.port}/postgres"
        return subprocess.check_output([psql, url, "-Atc", statement], text=True).strip()

    def crash(self):
        self.run("pg_ctl", "stop", "--mode=immediate")


class Cluster:
    def __init__(self):
        self.postgres, self.prefix, self.nodes = Postgres(), uuid.uuid4().hex, []
        self.database, self.s3 = Relay(self.postgres.port), Relay(int(os.environ["S3_PORT"]))
        self.aws = {name: os.environ[name] for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")}
        self.aws["AWS_ENDPOINT_URL"] = f"http://127.0.0.1:{self.s3.port}"
        self.storage = {
            "DESPACHO_DATABASE_URL": f"postgres://despacho@127.0.0.1:{self.database.port}/postgres",
            "DESPACHO_BLOB_URL": f"s3://mail/{self.prefix}",
            "DESPACHO_MASTER_KEY": MASTER_KEY,
        }

    def node(self, *flags, **variables):
        node = Service("--allow-private=127.0.0.1/32", *flags, **(self.storage | self.aws | variables))
        self.nodes.append(node)
        return node

    def folders(self):
        return [self.postgres.folder, os.environ["S3_FOLDER"]]

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        for node in self.nodes:
            node.__exit__(*failure)
        self.postgres.crash()
        shutil.rmtree(self.postgres.folder)
