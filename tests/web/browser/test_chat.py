"""The chat's panel over a game."""

from playwright.sync_api import expect

from tests.support.api import ZERO_SECRET, ok
from tests.support.chat import chat, heard, say
from tests.web.browser.test_everyone import LONG_NAME, faults_of

SMALL_PHONE = {"width": 360, "height": 640}


def test_talk_is_live_and_a_half_typed_message_survives_the_game(api, visit):
    wren, robin, jay = map(api.sign_up, ("Wren", "Robin", "Jay"))
    game = wren.create(3, deal_secret=ZERO_SECRET)
    page = visit(f"/games/{game['id']}", wren)
    robin.join(game)
    say(robin, game["id"], "<i>Hi</i>")

    page.get_by_role("link", name="Chat Unread: 1").press("Enter")
    expect(page.locator(".said")).to_have_text(["<i>Hi</i>"])
    (field := page.get_by_label("Your message")).press_sequentially("Half a")

    jay.join(game)
    expect(page.locator(".table")).to_be_visible()
    ok(jay.post(f"/v1/games/{game['id']}/resign"))
    expect(page.locator("#prompt")).to_contain_text("Your turn")  # a bot has played Jay's
    say(jay, game["id"], "Bye")
    expect(page.locator("#announcer")).to_contain_text("Bye")
    page.keyboard.type(" thought")
    page.keyboard.press("Enter")

    expect(field).to_have_value("")
    expect(page.locator(".said")).to_have_text(["<i>Hi</i>", "Bye", "Half a thought"])
    assert chat(wren, game["id"])["unread"] == 0
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Chat", exact=True)).to_be_focused()
    expect(field).to_be_hidden()


def test_a_message_whose_response_was_lost_stays_and_is_sent_once(api, visit):
    game_id, (wren, robin) = api.table()
    page = visit(f"/games/{game_id}", wren)
    page.locator("#chat-button").click()
    (field := page.get_by_label("Your message")).fill("Once")

    def lose_response(route):
        route.fetch()
        route.abort()

    page.route("**/chat", lose_response, times=1)
    field.press("Enter")
    expect(page.locator("#chat-notice")).to_contain_text("may not have arrived")
    page.get_by_role("button", name="Oops!").click()
    expect(page.locator("#chat-notice")).to_be_empty()
    expect(field).to_have_value("Once")
    field.press("Enter")

    expect(field).to_have_value("")
    assert heard(robin, game_id) == ["Once", "oops"]


def test_the_panel_leaves_the_prompt_in_view_and_mutes_and_blocks_in_place(api, visit):
    game_id, (wren, robin) = api.table()
    ok(wren.patch("/v1/me", {"name": LONG_NAME}))
    ok(robin.patch("/v1/me", {"language": "de"}))
    for text in ("W" * 500, "Hallo"):
        say(wren, game_id, text)
    page = visit(f"/games/{game_id}", robin, viewport=SMALL_PHONE)
    page.locator("#chat-button").click()
    expect(page.locator(".said").last).to_be_in_viewport()

    panel = page.locator("#chat-panel").bounding_box()
    assert panel["y"] + panel["height"] <= page.locator("#prompt").bounding_box()["y"]
    for shown in (0, 2):
        page.locator("#chat-mute").click()
        expect(page.locator(".said")).to_have_count(shown)
    expect(page.locator("#chat-mute")).to_be_focused()

    alone = visit(f"/games/{game_id}/chat", robin, viewport=SMALL_PHONE)
    assert faults_of(alone) == []

    page.locator("#chat-log summary").last.click()
    page.get_by_role("button", name="Blockieren", exact=True).click()
    expect(page.locator(".said")).to_have_count(0)
    expect(page.locator("#chat-notice .good")).to_be_visible()
