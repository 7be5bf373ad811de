"""Passkeys in Chromium's virtual authenticator, and signing in over a bad connection."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.api import ok
from tests.support.bad_connection import BadConnection
from tests.support.pages import TOKEN_COOKIE
from tests.support.server import Server

AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


@pytest.fixture(scope="module")
def program():
    """The headless shell has no error page from which to send a form again."""
    return shutil.which("chromium")


@pytest.fixture(scope="module")
def server(new_database):
    """With no public URL, so that passkeys work at `localhost`."""
    with Server({"DATABASE_URL": new_database()}, "--no-worker") as running:
        yield running


def test_a_passkey_is_added_signs_in_and_is_removed(api, server, visit):
    site, wren = server.url.replace("127.0.0.1", "localhost"), api.sign_up()
    page = visit("/healthz")
    page.context.add_cookies([{"name": TOKEN_COOKIE, "value": wren.token, "url": site}])
    devtools = page.context.new_cdp_session(page)
    devtools.send("WebAuthn.enable")
    devtools.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})

    def press(name):
        page.get_by_role("button", name=name).press("Enter")

    page.goto(f"{site}/settings/passkeys")
    press("Add a passkey")
    expect(page.locator(".passkeys li")).to_have_count(1)
    press("Add a passkey")
    expect(page.locator("form [role=alert]")).to_have_text("This device has a passkey for you already.")

    page.context.clear_cookies()
    page.goto(f"{site}/sign-in?then=settings")
    press("Use a passkey")
    page.get_by_role("link", name="1 passkey").click()
    press("Remove")
    expect(page.locator(".passkeys li")).to_have_count(0)

    page.context.clear_cookies()
    page.goto(f"{site}/sign-in")
    press("Use a passkey")
    expect(page.locator("#notice")).to_contain_text("This passkey was removed")


def test_a_recovery_whose_response_is_lost_shows_the_next_code_on_every_reload(api, server, visit):
    wren = api.sign_up()
    with BadConnection(server.url) as line:
        page = visit(f"{line.url}/sign-in")
        page.fill("[name=recovery_code]", wren.credentials["recovery_code"])
        with line.dropping("POST /sign-in") as fault:
            page.click("#recovery button", no_wait_after=True)
            fault.wait_for(1)
            page.wait_for_selector("#main-frame-error")
        page.reload()
        code = page.inner_text("#code")
        page.reload()
        assert page.inner_text("#code") == code

    assert len(ok(wren.get("/v1/me/tokens"))["items"]) == 2
    ok(api.post("/v1/players/recover", {"recovery_code": code}), 201)
