"""The Connect button, against a real OAuth2 provider."""

import ssl
import urllib.error
import urllib.request
from urllib.parse import parse_qsl, urlsplit

import pytest
from browser import audit, button, expect, fill, go, notice, press, visitor
from dns_server import LOOPBACK, serve_zone
from identity_provider import IdentityProvider
from keys import Key
from service import Service, eventually, message, stand_in


@pytest.fixture
def provider(page):
    with IdentityProvider() as provider:
        provider.prepare(page)
        yield provider


def client_fields(page, provider):
    """Registers a client under the address that the page shows."""
    client_id, secret = provider.register(page.locator(".note code").inner_text())
    urls = {"Authorisation URL": f"{provider.url}/oauth2/authorize", "Token URL": f"{provider.url}/oauth2/token"}
    return urls | {"Client id": client_id, "Scope": "openid email"}, secret


def is_valid(provider, authorization):
    request = urllib.request.Request(f"{provider.url}/userinfo", headers={"authorization": authorization})
    try:
        return urllib.request.urlopen(request).status == 200
    except urllib.error.HTTPError:
        return False


def state(page):
    return expect(page.locator("section.card", has_text="redirect address").locator(".badge"))


def test_a_secret_is_connected_used_and_offers_itself_again_when_its_grant_has_died(page, world, provider):
    erp = stand_in(lambda request, _: (201 if is_valid(provider, request.headers["authorization"]) else 401, {}))
    step = {"type": "request", "url": erp, "headers": {"Authorization": "Bearer ${{secrets.XERO_TOKEN}}"}}
    inbox = world.service.inbox(llm_model="openai/scripted", workflow=[step])

    def run():
        runs = f"workflow-runs?email_id={world.service.outcome_of(inbox, message('Invoice'))['id']}"
        return eventually("the run", lambda: [each for each in world.service.all(runs) if each["finished_at"]])[0]

    go(page, "/settings/secrets/new")
    press(page, "Xero")
    expect(page.get_by_label("Token URL")).to_have_value("https://identity.xero.com/connect/token")
    audit(page, "secret-preset")
    fields, secret = client_fields(page, provider)
    fill(page, fields | {"Value": secret, "Goes only to": "127.0.0.1"})
    press(page, "Save")
    state(page).to_have_text("Not connected")
    audit(page, "secret-connect")
    address = page.url.split("?")[0]
    assert "has to be connected" in run()["error"]

    press(page, "Connect")
    provider.answer(page, "accountant", "Deny")
    expect(page.get_by_text("It was not connected (access_denied")).to_be_visible()
    page.goto(address)
    button(page, "Connect").dblclick()
    provider.answer(page, "accountant")
    notice(page).to_have_text("Connected: XERO_TOKEN")
    assert run()["status"] == "success"
    # Saving drops the access token, so the next run needs the refresh token.
    press(page, "Save")
    notice(page).to_have_text("Saved.")
    state(page).to_have_text("Connected")
    assert run()["status"] == "success"

    provider.call("POST", "/users/accountant/revoke-tokens")
    assert "401" in run()["error"]
    failed = run()
    assert "invalid_grant" in failed["error"]
    go(page, f"/settings/agents/{inbox['agent_id']}")
    expect(page.get_by_text("The secret XERO_TOKEN has to be connected")).to_be_visible()
    page.goto(address)
    state(page).to_have_text("Connection lost")
    press(page, "Connect again")
    provider.answer(page, "accountant")
    state(page).to_have_text("Connected")
    world.await_status(world.service.call("POST", f"workflow-runs/{failed['id']}/resume", {}), "success")
    assert not world.service.has_stored(secret)


def test_a_mailbox_is_read_as_soon_as_it_is_connected(page, world, provider):
    def graph(request, _):
        if not is_valid(provider, request.headers["authorization"]):
            return 401, {}
        if request.path.endswith("$value"):
            return 200, message("From Microsoft 365")
        listed = [{"id": "A", "receivedDateTime": "2099-01-01T00:00:00Z"}]
        return 200, {"value": listed, "@odata.deltaLink": f"http://{request.headers['host']}/delta"}

    world.service.inbox()
    go(page, "/settings/mailboxes/new")
    press(page, "Microsoft 365")
    expect(page.get_by_label("Server", exact=True)).to_have_value("graph.microsoft.com")
    audit(page, "mailbox-preset")
    fields, secret = client_fields(page, provider)
    server = {"Server": "127.0.0.1", "Port": stand_in(graph).split(":")[2], "Encryption": "None (development only)"}
    fill(page, fields | server | {"Account": "ap@buyer.test", "Client secret": secret})
    press(page, "Save")
    state(page).to_have_text("Not connected")
    audit(page, "mailbox-connect")
    press(page, "Connect")
    provider.answer(page, "accountant")
    expect(page.locator("#health .badge")).to_have_text("Active")
    assert [email["subject"] for email in world.service.all("emails")] == ["From Microsoft 365"]
    assert world.service.all("system-events?slug=mailbox.failing") == []


def test_the_xero_preset_needs_only_the_client_and_shows_the_organisations_id(browser, tmp_path):
    def xero(request, body):
        if request.headers["host"] == "identity.xero.com":
            assert request.path == "/connect/token" and b"code=code-1" in body
            return 200, {"access_token": "access-1", "refresh_token": "refresh-1", "expires_in": 1800}
        assert (request.path, request.headers["authorization"]) == ("/connections", "Bearer access-1")
        return 200, [{"id": "1", "tenantId": "70784a63", "tenantType": "ORGANISATION", "tenantName": "Buyer Ltd"}]

    def consent(route):
        asked = dict(parse_qsl(urlsplit(route.request.url).query))
        assert "offline_access" in asked["scope"].split()
        route.fulfill(status=302, headers={"location": f"{asked['redirect_uri']}?code=code-1&state={asked['state']}"})

    hosts = ["identity.xero.com", "api.xero.com"]
    key, tls = Key(tmp_path, "xero", hosts), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(key.certificate, key.file)
    stand_in(xero, 443, tls)
    network = [f"--dns={serve_zone(dict.fromkeys(hosts, LOOPBACK))}", f"--ca-file={key.certificate}"]
    with Service("--allow-private=127.0.0.1/32", *network) as service:
        page = visitor(browser, service.run("login-link").strip())
        page.context.route("https://login.xero.com/identity/connect/authorize?*", consent)
        go(page, "/settings/secrets/new?preset=xero")
        fill(page, {"Client id": "client-1", "Value": "secret-1"})
        press(page, "Save")
        press(page, "Connect")
        expect(page.locator(".note.good")).to_contain_text("Buyer Ltd is connected")
        expect(page.locator(".copy code")).to_have_text("70784a63")

        press(page, "Continue")
        fill(page, {"Goes only to": "proxy.test", "Value": "secret-1"})
        press(page, "Save")
        state(page).to_have_text("Not connected")
        press(page, "Connect")
        notice(page).to_have_text("Connected: XERO_TOKEN")
