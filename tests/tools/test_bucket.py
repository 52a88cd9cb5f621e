"""The bucket of deploy/compose.yml, and what it keeps in a power cut. scripts/test-cluster starts SeaweedFS."""

import contextlib
import json
import os
import shutil
import subprocess
from pathlib import Path

import boto3
import botocore.config
import pytest
import yaml
from service import PROJECT, eventually, free_port, is_listening

SCRIPT, MASTER = PROJECT / "deploy/create-bucket.sh", "127.0.0.1:9333"
TAB = "\t"
SERVICES = yaml.safe_load((PROJECT / "deploy/compose.yml").read_text())["services"]
# What the s3 service runs ahead of the image's own entry point.
SYNCED = [word.replace("$$", "$") for word in SERVICES["s3"]["entrypoint"][:-1]]


def rules(**fsync):
    locations = [{"locationPrefix": f"/buckets/{name}/", "fsync": is_on} for name, is_on in fsync.items()]
    return f"echo '> {json.dumps({'locations': locations}, indent=2)}'"


def stand_in(folder, name, body):
    (folder / name).write_text(f"#!/bin/sh\n{body}\n")
    (folder / name).chmod(0o755)


def stand_in_weed(folder, apply=None, read=None, buckets=None, create=None):
    """Each argument replaces what one command does. Gives the file of the commands that it has heard."""
    heard, made = folder / "heard", folder / "made"
    body = f"""read -r command
        echo "$command" >>{heard}
        case $command in
          *-apply) {apply or rules(mail=True)} ;;
          fs.configure) {read or rules(mail=True)} ;;
          s3.bucket.list) {buckets or f"cat {made}"} ;;
          s3.bucket.create*) {create or f"echo '>   mail{TAB}size:0' >>{made}"} ;;
        esac
        exit 0"""
    stand_in(folder, "weed", body)
    made.write_text("  mail2\tsize:0\n")
    return heard


def create_bucket(folder, *arguments):
    """With nothing but busybox's programs, as in the image, and the `weed` in that folder or else the real one."""
    applets = folder / "applets"
    if not applets.exists():
        applets.mkdir()
        subprocess.run([shutil.which("busybox"), "--install", "-s", applets], check=True)
        (applets / "weed").symlink_to(shutil.which("weed"))
    command, variables = [applets / "sh", SCRIPT, *arguments], {"PATH": f"{folder}:{applets}"}
    return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=240, check=False)


def client(port):
    patient = botocore.config.Config(retries={"max_attempts": 8}, proxies={})
    return boto3.client("s3", endpoint_url=f"http://127.0.0.1:{port}", region_name="us-east-1", config=patient)


@pytest.mark.parametrize(
    "faults, cause",
    [
        ({"apply": "echo 'error: no filer' >&2"}, "-fsync -apply' failed"),
        ({"read": "echo 'error: no filer' >&2"}, "'fs.configure' failed"),
        ({"read": rules()}, "fsync is not on for /buckets/mail/"),
        ({"read": rules(email=True, mail=False, mail2=True, **{"mail/x": True})}, "fsync is not on for /buckets/mail/"),
        ({"buckets": "echo 'error: no filer' >&2"}, "'s3.bucket.list' failed"),
        ({"apply": "exec sleep 600"}, f"no answer from {MASTER}"),
    ],
)
def test_no_bucket_is_made_after_a_step_that_failed(tmp_path, faults, cause):
    heard = stand_in_weed(tmp_path, **faults)
    outcome = create_bucket(tmp_path, MASTER, "mail", "2")
    assert outcome.returncode == 1 and cause in outcome.stderr.splitlines()[-1], outcome
    assert "s3.bucket.create" not in heard.read_text()


def test_a_bucket_that_does_not_appear_is_a_failure(tmp_path):
    stand_in_weed(tmp_path, create="echo 'created bucket mail'")
    outcome = create_bucket(tmp_path, MASTER, "mail", "2")
    assert outcome.returncode == 1 and "not listed" in outcome.stderr.splitlines()[-1], outcome


def test_a_failure_is_tried_again_and_the_bucket_is_made_once(tmp_path):
    heard = stand_in_weed(tmp_path, apply=f"mkdir {tmp_path}/started 2>/dev/null && echo 'error: no filer'")
    first, second = (create_bucket(tmp_path, MASTER, "mail") for _ in range(2))
    assert (first.returncode, second.returncode) == (0, 0) and "Trying again" in first.stderr, (first, second)
    assert heard.read_text().count("s3.bucket.create") == 1


@pytest.mark.parametrize("arguments", [[], [""], ["mail/x"], ["mail", "soon"], ["mail", "0"]])
def test_wrong_arguments_reach_no_server(tmp_path, arguments):
    heard = stand_in_weed(tmp_path)
    assert create_bucket(tmp_path, MASTER, *arguments).returncode == 2
    assert not heard.exists()


def test_fsync_is_on_in_seaweedfs_and_a_second_run_keeps_the_mail(tmp_path):
    shell = ["weed", "shell", f"-master={MASTER}"]
    said = subprocess.check_output(shell, input="fs.configure\n", text=True, timeout=60)
    locations = json.loads(said[said.index("{") : said.rindex("}") + 1])["locations"]
    assert [(each["locationPrefix"], each["fsync"]) for each in locations] == [("/buckets/mail/", True)]
    outcome = create_bucket(tmp_path, MASTER, "mail")
    assert outcome.returncode == 0, outcome
    assert client(os.environ["S3_PORT"]).get_object(Bucket="mail", Key="ready")["Body"].read() == b"ready"


def test_seaweedfs_does_not_start_where_writes_would_not_be_synced(tmp_path):
    stand_in(tmp_path, "chattr", "exit 0")
    variables = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    command = [*SYNCED, "echo", "started"]
    outcome = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True, check=False)
    assert (outcome.returncode, outcome.stdout) == (1, "") and "would lose mail" in outcome.stderr, outcome


@contextlib.contextmanager
def seaweedfs_on(disk, ports):
    folder = disk.with_suffix(".mounted")
    folder.mkdir()
    subprocess.run(["mount", "-o", "loop", disk, folder], check=True)
    command = [*SYNCED, "weed", "server", "-dir=.", "-ip=127.0.0.1", "-s3", "-s3.port.iceberg=0"]
    command += ["-master.telemetry=false", "-master.volumeSizeLimitMB=16", "-volume.max=64", "-volume.minFreeSpace=0"]
    command += [f"-{part}.port={port}" for part, port in ports.items()]
    with contextlib.ExitStack() as stack:
        stack.callback(subprocess.run, ["umount", "--lazy", folder], check=True)
        server = stack.enter_context(subprocess.Popen(command, cwd=folder))
        stack.callback(server.kill)
        eventually("SeaweedFS", lambda: server.poll() is not None or is_listening(ports["s3"]), pause=0.2)
        assert server.poll() is None, "SeaweedFS did not start"
        yield server


@pytest.mark.skipif(not Path("/dev/loop-control").exists(), reason="needs loop devices")
def test_a_put_survives_a_power_cut(tmp_path):
    """A copy of a mounted disk lacks what is only in memory. The kernel does the syncs, so strace would show none."""
    disk, after = tmp_path / "disk", tmp_path / "after"
    subprocess.run(["mkfs.ext4", "-q", disk, "128M"], check=True)
    ports = {part: free_port() for part in ("master", "volume", "filer", "s3")}
    mail = {f"2026-01-01/{number}.eml": os.urandom(20_000) for number in range(10)}
    with seaweedfs_on(disk, ports) as server:
        outcome = create_bucket(tmp_path, f"127.0.0.1:{ports['master']}", "mail")
        assert outcome.returncode == 0, outcome
        s3 = client(ports["s3"])
        for key, raw in mail.items():
            s3.put_object(Bucket="mail", Key=key, Body=raw)
        server.kill()
        server.wait()
        subprocess.run(["cp", "--sparse=always", disk, after], check=True)
    with seaweedfs_on(after, ports):
        s3 = client(ports["s3"])
        assert [key for key, raw in mail.items() if s3.get_object(Bucket="mail", Key=key)["Body"].read() != raw] == []
