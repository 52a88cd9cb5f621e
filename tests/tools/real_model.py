"""Despacho against real model servers. Arguments: llama-server, ollama and a GGUF file."""

import json
import subprocess
import sys
import tempfile
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from service import BINARY, PROJECT, Service, eventually, free_port, message

LLAMA_SERVER, OLLAMA, WEIGHTS = sys.argv[1:]
INVOICE = ("invoice.pdf", (PROJECT / "tests/files/invoice.pdf").read_bytes())
PICTURE = ("scan.png", (PROJECT / "docs/images/approval.png").read_bytes())
SCHEMA = {
    "type": "object",
    "properties": {"currency": {"enum": ["EUR", "USD", "BRL"]}, "total": {"type": "number"}},
    "required": ["currency", "total"],
    "additionalProperties": False,
}
INSTRUCTIONS = 'Read the invoice. Answer only with JSON: {"result": {"currency": "...", "total": 0}}'
# llama.cpp enforces the schema of a Chat Completions request, but holds this model to no tool. A grammar stands in.
GRAMMAR = r"""root ::= "{\"result\": {\"currency\": \"" [A-Z]{3} "\", \"total\": " [1-9] [0-9.]{0,9} "}}" """
MAX_TOKENS = 200


def is_ready(url):
    try:
        return urllib.request.urlopen(url).status == 200
    except OSError:
        return False


@contextmanager
def running(command, ready_url, variables=None):
    with subprocess.Popen(command, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            eventually("the model's server", lambda: is_ready(ready_url))
            yield
        finally:
            server.terminate()


@contextmanager
def llama_cpp(*flags):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    usual = f"--host 127.0.0.1 --port {port} --ctx-size 8192 --parallel 1 --temp 0 --n-predict {MAX_TOKENS} --no-webui"
    with (
        running([LLAMA_SERVER, "--model", WEIGHTS, *usual.split(), *flags], f"{url}/health"),
        Service(OPENAI_BASE_URL=f"{url}/v1", ANTHROPIC_BASE_URL=url) as service,
    ):
        yield service


@contextmanager
def ollama():
    url = f"http://127.0.0.1:{free_port()}"
    with tempfile.TemporaryDirectory() as home:
        variables = {"HOME": home, "OLLAMA_HOST": url, "OLLAMA_NO_CLOUD": "1"}
        settings = Path(home, "Modelfile")
        settings.write_text(f"FROM {WEIGHTS}\nPARAMETER temperature 0\nPARAMETER num_predict {MAX_TOKENS}\n")
        with running([OLLAMA, "serve"], url, variables), Service(OLLAMA_HOST=url) as service:
            subprocess.run(
                [OLLAMA, "create", "smollm2", "-f", settings], env=variables, capture_output=True, check=True
            )
            yield service


def read(service, model, agent, file=INVOICE):
    """The e-mail and its agent run, once the model has answered. A refusal, also one that is retried, fails."""
    inbox = service.inbox(**agent | {"llm_model": model})
    email = service.call("POST", f"emails?inbox_id={inbox['id']}", message("Invoice 2041", [file]))

    def tried():
        return [run for run in service.all(f"agent-runs?email_id={email['id']}") if run["error"] or run["finished_at"]]

    [run] = eventually("the agent", tried, patience=600, pause=0.2)
    print(model, agent.get("label", ""), {key: run[key] for key in ["error", "input_tokens", "output_tokens"]})
    assert run["input_tokens"] + run["cache_read"] > 100 and run["output_tokens"] > 0
    return service.call("GET", f"emails/{email['id']}"), run


def fills_a_schema(service, model):
    agent = {"system_message": INSTRUCTIONS, "result_schema": SCHEMA}
    assert set(read(service, model, agent)[0]["agent_metadata"]) == {"currency", "total"}
    assert read(service, model, agent | {"result_schema": SCHEMA | {"maxProperties": 1}})[0]["status"] == "failed"


def takes_each_recipe(service, model):
    """This model is too small to get an invoice right. That it begins as the schema says shows the grammar at work."""
    recipes = [json.loads(path.read_text()) for path in sorted((PROJECT / "examples").glob("*.json"))]
    for recipe in recipes:
        answer = "".join(read(service, model, recipe | {"approval": "always"})[1]["answer"].split())
        assert answer.startswith('{"result":{"invoices"'), answer
    doctor = subprocess.run([BINARY, "doctor", "--json"], env=service.variables, capture_output=True, check=False)
    verdicts = {finding["subject"]: finding["verdict"] for finding in json.loads(doctor.stdout)}
    assert [verdicts[f"schema of agent {recipe['label']}"] for recipe in recipes] == ["ok"] * len(recipes), verdicts


def notes_a_picture_that_it_cannot_see(service, model):
    agent = {"system_message": INSTRUCTIONS, "result_schema": SCHEMA, "send_scans": True}
    email, _ = read(service, model, agent, PICTURE)
    assert [note["kind"] for note in email["attachments"][0]["notes"]] == ["no_text_layer", "not_shown"]
    assert [reason["code"] for reason in email["needs_review"]] == ["unread"]


for server, model in [(llama_cpp(), "openai/smollm2"), (ollama(), "ollama/smollm2")]:
    with server as service:
        fills_a_schema(service, model)
        takes_each_recipe(service, model)
        notes_a_picture_that_it_cannot_see(service, model)
with llama_cpp("--grammar", GRAMMAR) as service:
    fills_a_schema(service, "anthropic/smollm2")
