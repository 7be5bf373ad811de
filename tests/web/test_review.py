"""The scripted judge takes the last legal move for the best, and these players always make the first."""

import pytest

from piepmatz_engine.cards import BIRDS
from tests.support.api import ok, play_until
from tests.support.reviews import work_out_quickly


@pytest.fixture
def reviewed(api, ctx):
    """A public game's path, its people, and its review."""
    game_id, people = api.table(visibility="public")
    ok(people[1].patch("/v1/me", {"name": "<b>Robin"}))
    play_until(game_id, people)
    ok(api.get(f"/v1/games/{game_id}/review"), 202)
    work_out_quickly(ctx)
    return f"/games/{game_id}", people, ok(api.get(f"/v1/games/{game_id}/review"))


def test_the_page_waits_for_the_review_and_is_for_those_who_may_see_the_finished_game(ctx, tab, duel):
    path, wren, robin = duel
    early = tab(wren).open(f"{path}/review")
    assert (early.path, bool(early.notice)) == (path, True)
    ok(robin.post(f"/v1{path}/resign"))
    ok(wren.post(f"/v1{path}/conclude"))

    waiting = tab(wren).open(path).follow("Review")
    poll = waiting.one("#live")["data-next"]
    assert waiting.tab.open(poll).status == 204
    assert waiting.tab.open(f"{path}/review/5").path == f"{path}/review"
    work_out_quickly(ctx)

    ready = waiting.tab.open(poll)
    assert ready.one("#live")["data-next"] is None
    assert ready.one("#seat-0").text.endswith("There was no decision to judge.")
    assert [tab().open(f"{path}/review{rest}").status for rest in ("", "/next", "/5")] == [404] * 3


def test_the_page_shows_the_review_and_each_mistake_as_its_seat_saw_it(tab, reviewed):
    path, people, review = reviewed
    page = tab(people[1]).open(f"{path}/review")

    assert [each.one("h2").text for each in page.all(".reviewed")] == ["<b>Robin", "Wren"]
    assert len(page.all("#numbers tbody tr")) == len(review["chances"])
    for own, person in zip(review["seats"], people, strict=True):
        section = page.one(f"#seat-{own['seat']}")
        assert section.one(".cost").text == f"−{round(100 * own['loss'])}%"
        links = [link["href"] for link in section.all("a") if link.text == "See the table"]
        assert len(links) == 3
        table = tab().open(links[0])
        then = person.state(path.rpartition("/")[2], at=links[0].rpartition("/")[2])
        assert {card for card in BIRDS if card in table.source} <= {
            card for card in BIRDS if card in str(then)
        }
        assert {each["data-piece"] for each in table.all(".hand .card")} == {
            *then["seats"][own["seat"]]["hand"]
        }
        assert "you" not in [badge.text for badge in table.all(".badge")]


def test_a_mistake_can_be_tried_again(tab, reviewed):
    path, (wren, _), _ = reviewed
    table = tab(wren).open(f"{path}/review").follow("See the table")
    [best] = table.moves
    assert "Better:" in table.one("#verdict").text

    puzzle = table.follow("Try it again")
    assert "Can you find a better move?" in puzzle.one("#verdict").text
    verdicts = {move: puzzle.press(move).one("#verdict").text for move in puzzle.moves}
    assert verdicts.pop(best).startswith("That is the best move!")
    assert verdicts and all("That costs about" in each for each in verdicts.values())
    assert puzzle.tab.open(f"{puzzle.path}&move=fly").one("#verdict").text == puzzle.one("#verdict").text
