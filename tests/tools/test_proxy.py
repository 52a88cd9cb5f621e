"""Outbound requests through tinyproxy, whose own connections come from an address of their own."""

import re
import ssl
import subprocess
from urllib.parse import urlsplit

import pytest
from dns_server import LOOPBACK, serve_zone
from keys import Key
from service import Service, completion, eventually, free_port, is_listening, message, stand_in

PROXY_ADDRESS, PASSWORD = "127.0.0.9", "pw-51de77"


class Network:
    """The proxy, and one HTTPS server behind it that is the model, the token URL, the ERP and the webhook."""

    def __init__(self, folder):
        self.key, self.sources = Key(folder, "outside", ["direct.test"]), {}
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.key.certificate, self.key.file)
        self.url = stand_in(self.respond, tls=tls).replace("http:", "https:")
        self.port, self.log = free_port(), folder / "proxy.log"
        settings = [f"Port {self.port}", "Listen 127.0.0.1", f"Bind {PROXY_ADDRESS}", f"BasicAuth despacho {PASSWORD}"]
        settings += [f"ConnectPort {urlsplit(self.url).port}", "LogLevel Connect", f'LogFile "{self.log}"']
        (folder / "proxy.conf").write_text("\n".join([*settings, "Timeout 60", ""]))
        self.proxy = subprocess.Popen(["tinyproxy", "-d", "-c", folder / "proxy.conf"])
        eventually("the proxy", lambda: is_listening(self.port))

    def respond(self, request, _body):
        assert "proxy-authorization" not in request.headers
        self.sources[request.path] = request.client_address[0]
        if request.path.startswith("/model"):
            return completion({"result": {}})
        return 200, {"access_token": "access-4be1c0", "expires_in": 60}

    def service(self, *flags, password=PASSWORD, model=None):
        zone = serve_zone({"direct.test": LOOPBACK})
        return Service(
            f"--proxy=http://despacho:{password}@127.0.0.1:{self.port}",
            f"--ca-file={self.key.certificate}",
            f"--dns={zone}",
            "--no-proxy=direct.test",
            *flags,
            OPENAI_BASE_URL=f"{model or self.url}/model",
        )

    def direct_url(self):
        return self.url.replace("127.0.0.1", "direct.test")

    def tunnels(self):
        return re.findall(r"CONNECT (\S+)", self.log.read_text())


@pytest.fixture
def network(tmp_path):
    network = Network(tmp_path)
    with network.proxy:
        yield network
        network.proxy.kill()


def run_of(service, *urls, **fields):
    steps = [{"type": "request", "url": url} | fields for url in urls]
    inbox = service.inbox(llm_model="openai/any", workflow=steps, workflow_allowed_hosts=["127.0.0.1", "direct.test"])
    service.outcome_of(inbox, message("Invoice"))
    ended = f"workflow-runs?status[in]=success,failed&inbox_id={inbox['id']}"
    return service.call("GET", f"workflow-runs/{eventually('the run', lambda: service.all(ended))[0]['id']}")


def test_steps_webhooks_token_calls_and_model_calls_go_through_it_but_no_exception_does(network):
    with network.service("--allow-private=127.0.0.1/32") as service:
        client = {"token_url": f"{network.url}/token", "client_id": "c"}
        service.call("POST", "secrets", {"key": "CLIENT", "value": "cs-77aa11", "oauth2": client})
        service.call("POST", "webhooks", {"label": "all", "url": f"{network.url}/events"})
        urls = f"{network.url}/bills", f"{network.direct_url()}/direct"
        assert run_of(service, *urls, headers={"Authorization": "${{secrets.CLIENT}}"})["status"] == "success"
        eventually("the webhook", lambda: "/events" in network.sources)
        proxied = dict.fromkeys(["/model/chat/completions", "/token", "/bills", "/events"], PROXY_ADDRESS)
        assert network.sources == proxied | {"/direct": "127.0.0.1"}
        assert set(network.tunnels()) == {urlsplit(network.url).netloc}
        assert not service.has_stored(PASSWORD)


def test_the_address_guard_refuses_before_the_proxy_is_asked(network):
    with network.service(model=network.direct_url()) as service:
        assert "private_ip" in run_of(service, f"{network.url}/bills")["error"]
        assert network.tunnels() == []


def test_a_refusal_by_the_proxy_has_sent_nothing_and_says_so(network):
    flags, model = ["--allow-private=127.0.0.1/32"], network.direct_url()
    with network.service(*flags, password="wrong", model=model) as service:
        step = run_of(service, f"{network.url}/bills")["steps"][0]
        assert (step["effect"], "user and password" in step["error"]) == ("none", True)
    with network.service(*flags, model=model) as service:
        step = run_of(service, f"https://127.0.0.1:{service.http}/")["steps"][0]
        assert (step["effect"], "answered 403" in step["error"]) == ("none", True)
        network.proxy.kill()
        network.proxy.wait()
        step = run_of(service, f"{network.url}/bills")["steps"][0]
        assert (step["effect"], "could not be reached" in step["error"]) == ("none", True)
    assert "/bills" not in network.sources
