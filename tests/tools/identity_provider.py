"""`oidc-provider-mock`, an OpenID provider that is built on Authlib."""

import json
import subprocess
import sys
import urllib.request

from service import eventually, free_port, is_listening

# Its page asks for a style sheet there, which a browser test must not fetch.
STYLE_SHEETS = "https://cdn.jsdelivr.net/**"


class IdentityProvider:
    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        command = [sys.executable, "-m", "oidc_provider_mock", f"--port={self.port}", "--require-registration=true"]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        eventually("the provider", lambda: is_listening(self.port))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.process.kill()
        self.process.wait()

    def call(self, method, path, body=None):
        headers = {"content-type": "application/json"}
        request = urllib.request.Request(self.url + path, json.dumps(body or {}).encode(), headers, method=method)
        with urllib.request.urlopen(request) as response:
            return json.loads(response.read() or "null")

    def register(self, redirect_uri):
        client = self.call("POST", "/oauth2/clients", {"redirect_uris": [redirect_uri]})
        return client["client_id"], client["client_secret"]

    def put_user(self, subject, **claims):
        self.call("PUT", f"/users/{subject}", {"email": f"{subject}@buyer.test", "email_verified": True} | claims)

    def answer(self, page, subject, button="Authorize"):
        """Fills in the provider's page, once the browser is there."""
        page.locator("input[name=sub]").fill(subject)
        page.get_by_role("button", name=button, exact=True).click()
        page.wait_for_url(lambda url: not url.startswith(self.url))
        page.faults[:] = [url for url in page.faults if not url.startswith((self.url, STYLE_SHEETS[:-2]))]

    def prepare(self, page):
        page.context.route(STYLE_SHEETS, lambda route: route.abort())
        return page
