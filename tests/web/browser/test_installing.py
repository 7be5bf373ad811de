"""The site as an app, below a sub-path.

Chromium would subscribe at Google, so the page gets a subscription at a stand-in. What the stand-in receives
is handed to the real service worker through the DevTools protocol.
"""

import json
import shutil

import pytest
from playwright.sync_api import expect

from piepmatz_engine.cards import BIRDS
from tests.support.alerts import eventually
from tests.support.api import ok
from tests.support.push import WebPushService
from tests.support.server import Server, free_port

ROOT = "/birds"
SUBSCRIPTIONS = """
    const held = () => localStorage.subscription && {
        toJSON: () => JSON.parse(localStorage.subscription),
        unsubscribe: async () => delete localStorage.subscription,
    };
    PushManager.prototype.getSubscription = async () => held();
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.subscription = await subscribeAtStandIn(applicationServerKey);
        return held();
    };
"""
# The worker's side of a subscription, and a record of the badge, which a script cannot read back.
IN_THE_WORKER = """() => {
    navigator.setAppBadge = async (count) => void (self.badge = count);
    registration.pushManager.getSubscription = async () => ({
        unsubscribe: () => (self.unsubscribed = true),
    });
}"""
NOTIFICATIONS = "async () => (await registration.getNotifications()).map((each) => [each.title, each.data])"


@pytest.fixture(scope="module")
def program():
    """The headless shell installs no apps and shows no notifications."""
    return shutil.which("chromium")


@pytest.fixture(scope="module")
def server(new_database):
    environment = {
        "DATABASE_URL": new_database(),
        "PIEPMATZ_PUBLIC_URL": f"http://127.0.0.1:{(port := free_port())}{ROOT}",
        "PIEPMATZ_WEBHOOK_ALLOWED_NETWORKS": "127.0.0.1",
    }
    with Server(environment, port=port) as running:
        yield running


@pytest.fixture
def open_app(visit):
    def open_page(path, player, **options):
        page = visit(f"{ROOT}/offline", player, service_workers="allow", **options)
        page.add_init_script(SUBSCRIPTIONS)
        page.goto(ROOT + path)
        page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
        return page

    return open_page


def push_to_worker(page, server, content):
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and registrations)
    target = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", target | {"data": json.dumps(content)})


def test_the_switch_subscribes_and_a_turn_becomes_a_notification_and_a_badge(api, server, open_app):
    game_id, (wren, robin) = api.table()
    page = open_app("/settings/alerts", wren, permissions=["notifications"])
    with WebPushService() as service:
        page.expose_function("subscribeAtStandIn", service.subscribe)
        page.get_by_role("button", name="Switch push on").press("Enter")
        expect(page.get_by_text("This device gets push notifications.")).to_be_visible()
        robin.take_turn(game_id)
        eventually(lambda: service.pushes)
    [worker] = page.context.service_workers
    worker.evaluate(IN_THE_WORKER)
    push_to_worker(page, server, service.pushes[0]["content"])
    eventually(lambda: worker.evaluate("self.badge") == 1)
    assert worker.evaluate(NOTIFICATIONS) == [["Your turn against Robin", f"{ROOT}/games/{game_id}"]]

    wren.take_turn(game_id)
    page.goto(f"{ROOT}/games/{game_id}")
    eventually(lambda: worker.evaluate("self.badge") == 0)
    eventually(lambda: worker.evaluate(NOTIFICATIONS) == [])
    assert worker.evaluate("self.unsubscribed") is None

    renewed = service.subscribe("another key")
    worker.evaluate(
        """(renewed) => {
            const event = new Event("pushsubscriptionchange");
            dispatchEvent(Object.assign(event, { newSubscription: JSON.parse(renewed), waitUntil() {} }));
        }""",
        renewed,
    )
    eventually(lambda: json.loads(ok(wren.get("/v1/me/push-address"))["address"]) == json.loads(renewed))

    page.goto(f"{ROOT}/settings/alerts")
    page.get_by_role("button", name="Switch push off").click()
    expect(page.get_by_role("button", name="Switch push on")).to_be_visible()
    eventually(lambda: worker.evaluate("self.unsubscribed"))


def test_a_refused_permission_is_explained(api, open_app):
    page = open_app("/settings/alerts", api.sign_up(), permissions=[])
    page.get_by_role("button", name="Switch push on").click()
    expect(page.get_by_text("Notifications are blocked for this site.")).to_be_visible()


def test_it_can_be_installed_and_offline_shows_a_page_and_has_stored_no_card(api, open_app):
    game_id, (wren, _) = api.table()
    ok(wren.patch("/v1/me", {"language": "de"}))
    page = open_app(f"/games/{game_id}", wren)
    page.reload()  # through the service worker
    hand = wren.state(game_id)["seats"][0]["hand"]
    assert hand[0] in page.content()
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = {
        each["errorId"] for each in devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }
    assert errors <= {"in-incognito"}

    stored = page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys()).join());
        return Promise.all((await cache.matchAll()).map(async (each) => each.url + (await each.text())));
    }""")
    assert len(stored) == 5
    assert not [secret for secret in (*BIRDS, wren.name, game_id) if secret in str(stored)]

    page.context.set_offline(True)
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("Keine Verbindung")
    expect(page.locator(".hero")).to_have_css("text-align", "center")
    page.context.set_offline(False)
    expect(page.locator("#live")).to_be_attached()
