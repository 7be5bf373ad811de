"""From the organiser's form to the final standings."""

from playwright.sync_api import expect

from tests.support.api import Player, ok
from tests.support.pages import TOKEN_COOKIE


def player_in(page, api):
    [token] = [cookie["value"] for cookie in page.context.cookies() if cookie["name"] == TOKEN_COOKIE]
    return Player(api.client, {"token": token, "id": None, "name": None})


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_open_pages_follow_a_tournament_from_its_form_to_its_final_standings(visit, api):
    organiser = visit("/tournaments/new", timezone_id="Europe/Berlin")
    expect(organiser.locator("#choose-time_zone")).to_have_value("Europe/Berlin")
    organiser.get_by_label("Your name").fill("Wren")
    organiser.get_by_label("The tournament's name").fill("Spring Cup")
    organiser.get_by_label("Players at a table").select_option("2")
    organiser.get_by_label("Rounds").fill("2")
    organiser.get_by_label("Time for a turn").select_option("3600")
    assert fits(organiser)
    organiser.get_by_role("button", name="Create the tournament").click()

    guest = visit(link := organiser.locator("#link").input_value())
    guest.get_by_label("Your name").fill("Robin")
    path = "/v1" + organiser.evaluate("location.pathname")
    ok((jay := api.sign_up("Jay")).post(f"{path}/join", {"invite_code": link}))
    expect(guest.locator("#standings")).to_contain_text("Jay")
    guest.get_by_role("button", name="Join the tournament").click()  # the update has kept the typed name
    expect(guest.locator("#my-part")).to_contain_text("You are in")
    expect(organiser.locator("#standings .name")).to_have_count(2)
    organiser.get_by_role("button", name="Start the tournament now").click()

    robin, played = player_in(guest, api), []
    for number in (1, 2):
        expect(organiser.locator("#round-title")).to_have_text(f"Round {number} of 2")
        played.append(game_id := ok(jay.get(path))["my_game_id"])
        guest.wait_for_url(f"**/games/{game_id}")  # from the tournament's page, and then from the result
        # Whoever starts, it ends on Robin's turn. On Jay's, a bot would move and redraw the page mid-click.
        for player in (jay, robin, jay):
            player.take_turn(game_id)
        ok(jay.post(f"/v1/games/{game_id}/resign"))
        guest.get_by_role("button", name="End the game now").click()

    expect(organiser.locator("#standings-title")).to_have_text("Final standings")
    guest.get_by_role("link", name="To the tournament").click()
    for page in (organiser, guest):
        expect(page.locator("#standings tbody .name")).to_have_text(["Robin", "Jay"])
        expect(page.locator("#standings .points")).to_have_text(["24", "0"])
        assert fits(page)
    organiser.locator("#round-1").click()
    expect(organiser.locator("#round-title")).to_have_text("Round 1 of 2")
    organiser.get_by_role("link", name="Replay").click()
    organiser.wait_for_url(f"**/games/{played[0]}/replay")
