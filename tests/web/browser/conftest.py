"""A real Chromium at a real server."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.alerts import Mailbox
from tests.support.api import Api
from tests.support.pages import sign_in
from tests.support.server import Server, free_port

TIMEOUT_MS = 60_000
# An emulated graphics card, and each window's own toolbar and popups, would cost more than the pages.
UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,RenderDocument,PaintHolding,LensOverlay,"
    "Translate,OptimizationHints,MediaRouter,AutofillServerCommunication,HttpsUpgrades"
)
LEAN = ["--disable-gpu", "--disable-software-rasterizer", "--kiosk", f"--disable-features={UNUSED}"]
PHONE = {"width": 360, "height": 740}

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="module")
def mailbox():
    with Mailbox() as box:
        yield box


@pytest.fixture(scope="module")
def server(new_database, mailbox):
    port = free_port()
    environment = {
        "DATABASE_URL": new_database(),
        "PIEPMATZ_PUBLIC_URL": f"http://127.0.0.1:{port}",
        "PIEPMATZ_SMTP_URL": mailbox.settings["smtp_url"],
        "PIEPMATZ_MAIL_FROM": "birds@piepmatz.test",
    }
    with Server(environment, port=port) as running:
        yield running


@pytest.fixture
def api(server):
    with Api.at(server.url) as client:
        yield client


@pytest.fixture(scope="module")
def program():
    """The headless shell draws pages as the whole browser does, at much less cost."""
    return shutil.which("chromium-headless-shell") or shutil.which("chromium")


# Not for the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="module")
def chromium(program):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=LEAN)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, server):
    """Opens a path in a new phone's browser. A script's error or a blocked resource fails the test."""
    contexts, faults = [], []

    def open_page(path, player=None, **options):
        options = {"viewport": PHONE, "reduced_motion": "reduce", "locale": "en"} | options
        options.setdefault("service_workers", "block")  # one would hide requests from `page.route`
        contexts.append(context := chromium.new_context(base_url=server.url, **options))
        context.set_default_timeout(TIMEOUT_MS)
        if player:
            sign_in(context, server, player)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
