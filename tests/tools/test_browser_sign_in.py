"""Single sign-on against a real OpenID provider, and the second factor against oathtool."""

import subprocess
import time

import pytest
from browser import audit, button, expect, fill, go, invite, notice, press, visitor
from identity_provider import IdentityProvider
from service import Service

PASSWORD = "a long enough password"
COMPANY_ACCOUNT = "Sign in with your company account"


@pytest.fixture
def provider():
    with IdentityProvider() as provider:
        yield provider


def restart_with(service, provider, *flags):
    client_id, secret = provider.register(f"http://127.0.0.1:{service.http}/sso/callback")
    service.stop()
    service.flags += [f"--oidc-issuer={provider.url}", f"--oidc-client-id={client_id}", *flags]
    service.variables["DESPACHO_OIDC_CLIENT_SECRET"] = secret
    service.start()


def stranger(browser, service, path="/"):
    return visitor(browser, f"http://127.0.0.1:{service.http}{path}")


def sign_on(browser, service, provider, subject, path="/", answer="Authorize"):
    page = provider.prepare(stranger(browser, service, path))
    button(page, COMPANY_ACCOUNT).dblclick()
    provider.answer(page, subject, answer)
    return page


def alert(page):
    return expect(page.get_by_role("alert").first)


def test_invited_people_and_groups_get_in_and_passwords_can_be_turned_off(browser, provider):
    with Service() as service:
        owner = visitor(browser, service.run("login-link").strip())
        with_password = invite(browser, owner, "clerk@buyer.test")
        restart_with(service, provider, "--oidc-group=controllers=default:admin", "--no-passwords")
        provider.put_user("clerk", email="Clerk@Buyer.test")
        provider.put_user("controller", name="The Controller", groups=["/controllers"])
        provider.put_user("visitor")
        provider.put_user("impostor", email="clerk@buyer.test", email_verified=False)

        go(with_password, "/emails")
        expect(with_password.get_by_role("link", name=COMPANY_ACCOUNT)).to_be_visible()
        expect(with_password.locator("[type=password]")).to_have_count(0)
        audit(with_password, "sign-in-company")
        alert(sign_on(browser, service, provider, "impostor")).to_contain_text("no verified e-mail address")
        alert(sign_on(browser, service, provider, "visitor")).to_contain_text("visitor@buyer.test has no access")
        alert(sign_on(browser, service, provider, "clerk", answer="Deny")).to_contain_text("cancelled or refused")

        clerk = sign_on(browser, service, provider, "clerk", "/approvals")
        expect(clerk.get_by_role("heading", level=1)).to_have_text("Approvals")
        controller = sign_on(browser, service, provider, "controller", "/settings/users")
        expect(controller.get_by_role("row", name="The Controller")).to_contain_text("By a group")
        fill(controller, {"Name": "Visitor", "E-mail address": "visitor@buyer.test", "Role": "Viewer"})
        press(controller, "Invite")
        expect(controller.locator(".copy code")).to_have_text(f"http://127.0.0.1:{service.http}/sign-in")
        audit(controller, "users-company")
        expect(sign_on(browser, service, provider, "visitor").get_by_role("link", name="Visitor")).to_be_visible()

        provider.stop()
        service.stop()
        service.start()
        for page in (clerk, visitor(browser, service.run("login-link").strip())):
            go(page, "/emails")
            expect(page.get_by_role("heading", level=1)).to_have_text("E-mails")
        late = stranger(browser, service)
        press(late, COMPANY_ACCOUNT)
        alert(late).to_contain_text("cannot be reached")
        assert not service.has_stored(service.variables["DESPACHO_OIDC_CLIENT_SECRET"])


def code_of(key, seconds_ahead=0):
    now = f"--now=@{int(time.time()) + seconds_ahead}"
    return subprocess.check_output(["oathtool", "--totp", "--base32", now, key], text=True).strip()


def enter(page, code, label="Code from your app", then="Sign in"):
    fill(page, {label: code})
    with page.expect_navigation():
        button(page, then).dblclick()


def test_a_required_second_factor_is_set_up_asked_for_and_reset(browser, page, world):
    def after_password():
        clerk = stranger(browser, world.service, "/emails")
        fill(clerk, {"E-mail address": "clerk@buyer.test", "Password": PASSWORD})
        press(clerk, "Sign in")
        expect(clerk.get_by_role("heading", level=1)).to_contain_text("econd factor")
        return clerk

    clerk = invite(browser, page, "clerk@buyer.test")
    go(page, "/settings/workspaces")
    page.locator("a.row").click()
    page.get_by_label("Require a second factor").check()
    press(page, "Save")
    notice(page).to_contain_text("Saved")

    go(clerk, "/emails")
    expect(clerk.get_by_text("This workspace requires a second factor")).to_be_visible()
    audit(clerk, "second-factor-set-up")
    key = clerk.locator("#key").inner_text()
    enter(clerk, code_of(key, 300), then="Turn on")
    alert(clerk).to_contain_text("not the app's code")
    enter(clerk, first_code := code_of(key), then="Turn on")
    recovery_codes = clerk.locator(".copy code").inner_text().split()
    audit(clerk, "recovery-codes")
    assert len(set(recovery_codes)) == 10 and not any(map(world.service.has_stored, [key, *recovery_codes]))

    clerk = after_password()
    enter(clerk, first_code)
    alert(clerk).to_contain_text("wrong, or has been used")
    audit(clerk, "second-factor")
    next_code = code_of(key, 30)
    enter(clerk, f"{next_code[:3]} {next_code[3:]}")
    expect(clerk.get_by_role("heading", level=1)).to_have_text("E-mails")

    clerk = after_password()
    enter(clerk, recovery_codes[0].upper())
    go(clerk, "/account")
    expect(clerk.get_by_text("Recovery codes left: 9")).to_be_visible()
    audit(clerk, "account-second-factor")
    enter(clerk, recovery_codes[0], "Code from your app, or a recovery code", "Turn off")
    alert(clerk).to_contain_text("wrong, or has been used")

    go(page, "/settings/users")
    press(page, "Reset second factor")
    notice(page).to_contain_text("Saved")
    assert after_password().locator("#key").inner_text() != key
