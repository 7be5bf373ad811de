"""Every page on a phone and a desktop, light and dark: accessible, no wider than the screen, and small."""

import random
import re
from contextlib import closing
from dataclasses import replace

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from piepmatz_api.app import create_context
from piepmatz_api.features.reviews import store as reviews
from piepmatz_api.runtime.waiting import wait_until
from piepmatz_api.settings import Settings
from tests.support.api import ZERO_SECRET, ok, play_until
from tests.support.pages import sign_in
from tests.support.reviews import work_out_quickly
from tests.support.server import TIMEOUT

DESKTOP = {"width": 1280, "height": 800}
LONG_NAME = "W" * 40
# With the rules that axe leaves off by default.
ALL_RULES = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": True}}}
COLOURS = {"resultTypes": ["violations"], "runOnly": ["color-contrast", "link-in-text-block", "target-size"]}


def faults_of(page):
    """All of axe's rules on a phone in the light, and those that depend on looks on a desktop in the dark."""
    phone, faults = page.viewport_size, []
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    page.evaluate(Axe().axe_script)
    for size, scheme, options in ((phone, "light", ALL_RULES), (DESKTOP, "dark", COLOURS)):
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        violations = page.evaluate("options => axe.run(options).then((all) => all.violations)", options)
        faults += [
            (page.url, scheme, each["id"], node["html"]) for each in violations for node in each["nodes"]
        ]
        if (width := page.evaluate("document.documentElement.scrollWidth")) > size["width"]:
            faults.append((page.url, "scrolls sideways", width))
    page.set_viewport_size(phone)
    return faults


def four_at_a_table(api):
    people = [api.sign_up(name, language="de") for name in (LONG_NAME, "Robin", "참새", "Lark")]
    game = people[0].create(4, deal_secret=ZERO_SECRET, rules="tabletop", visibility="public")
    for guest in people[1:]:
        guest.join(game)
    return game["id"], people


def test_the_table_in_every_phase_and_the_result(api, server, visit):
    game_id, people = four_at_a_table(api)
    choose, faults, page = random.Random(3).choice, [], visit("/healthz")
    for phase in ("keep", "scare", "draw", "play", "finish", None):
        page.goto("/healthz")  # or it would draw each of the moves up to the next phase
        state = play_until(game_id, people, phase, choose)
        sign_in(page.context, server, people[state["waiting_for"][0] if phase else 0])
        page.goto(f"/games/{game_id}")
        if phase == "play":
            page.click(".hand label:last-of-type")
        faults += faults_of(page)
        if phase == "draw":
            page.goto(f"/games/{game_id}?since={state['version']}&draft=0")
            faults += faults_of(page)
    for path in (f"/games/{game_id}/replay?step=40&hands=open", "/learn?step=7", "/learn?step=99"):
        page.goto(path)
        faults += faults_of(page)
    assert faults == []


def test_a_review_appears_by_itself_and_a_mistake_can_be_tried_again(api, server, visit, clock):
    game_id, people = four_at_a_table(api)
    play_until(game_id, people)
    clock.advance(days=1)  # queued for then, it is left alone by the server's own worker
    with closing(replace(create_context(Settings(server.environment["DATABASE_URL"])), now=clock)) as ctx:
        with ctx.database.connection() as connection:
            reviews.add(connection, game_id, clock())
        page = visit(f"/games/{game_id}/review", people[0])
        expect(page.locator("#live[data-next]")).to_be_visible()
        assert work_out_quickly(ctx)
    expect(page.locator(".chances > svg polyline")).to_have_count(4)
    faults = faults_of(page)
    page.click(".mistakes .primary")
    page.click(".hand label:last-of-type")
    page.locator(".offer:visible").last.click()
    expect(page.locator("#verdict")).to_contain_text(re.compile("Das kostet etwa|der beste Zug"))
    assert faults + faults_of(page) == []


def test_the_other_pages(api, visit):
    host = api.sign_up(LONG_NAME, language="de")
    host.create(4, bots=["easy"] * 3, visibility="public")
    lobby = host.create(4, deal_secret=ZERO_SECRET, visibility="public")
    guest, member, faults = visit("/healthz", locale="pt"), visit("/healthz", host), []
    for page, paths in (
        (guest, ("/", "/rules", "/sign-in", f"/join/{lobby['invite_code']}", "/join/wrong", "/nowhere")),
        (member, ("/", f"/games/{lobby['id']}", "/settings", "/settings/devices", "/delete-account")),
    ):
        for path in paths:
            page.goto(path)
            faults += faults_of(page)
    member.goto("/settings/devices")
    member.get_by_role("button", name="Gerät hinzufügen").click()
    guest.goto(member.input_value("#link"))
    assert faults + faults_of(member) + faults_of(guest) == []

    guest.eval_on_selector(
        "main button", "button => { button.textContent = ''; button.style.width = '900px' }"
    )
    found = {fault[-2] for fault in faults_of(guest)}
    assert {"button-name", "scrolls sideways"} <= found, "the checks cannot fail"


def test_the_tables_first_load_is_under_150_kb_and_all_from_this_host(api, server, visit):
    game_id, people = four_at_a_table(api)
    for _ in range(12):  # until most of the pictures are on the table
        people[people[0].state(game_id)["waiting_for"][0]].take_turn(game_id)
    state = people[0].state(game_id)
    page = visit(f"/games/{game_id}", people[state["waiting_for"][0]])

    entries = page.evaluate("performance.getEntries().map((each) => [each.name, each.transferSize])")
    loaded = [(name, size) for name, size in entries if size is not None]
    assert len(loaded) > 20
    assert [name for name, _ in loaded if not name.startswith(server.url)] == []
    # The cache was cold. Only a second request, such as for the logo as the tab's icon, may cost nothing.
    assert {name for name, size in loaded if size} == {name for name, _ in loaded}
    print(f"{sum(size for _, size in loaded)} bytes in {len(loaded)} requests")
    assert sum(size for _, size in loaded) < 150_000


def test_the_pages_of_mail_and_recovery_and_a_game_that_was_called_off(api, visit, mailbox):
    host = api.sign_up(LONG_NAME, language="de")
    game = host.create(bots=["easy"])
    page, faults = visit(f"/games/{game['id']}", host), []
    address = f"{'w' * 60}@example.org"

    def check(*, after=None, shows):
        if after:
            page.click(f'form[action^="{after}"] button')
        page.wait_for_selector(shows)
        page.wait_for_load_state()
        faults.extend(faults_of(page))

    def mailed(count, pattern):
        assert wait_until(lambda: len(mailbox.mails) >= count, TIMEOUT)
        return re.search(pattern, mailbox.mails[count - 1].get_content(), re.MULTILINE)[0]

    ok(host.post(f"/v1/games/{game['id']}/resign"))
    check(shows="#live.hero")
    ok(host.request("PUT", "/v1/me/email", json={"address": address}))
    page.goto(mailed(1, r"/email/confirm/\S+"))
    check(shows=".hero form")
    check(after="/email/confirm", shows=".hero a")
    page.goto("/settings/email")
    check(shows="[name=alerts]")
    page.goto("/sign-in")
    page.fill("[name=address]", address)
    check(after="/sign-in/email", shows="[name=code]")
    page.fill("[name=code]", mailed(2, r"^\w{4}(-\w{4})+"))
    check(after="/sign-in/email-code", shows="#code")
    assert faults == []
