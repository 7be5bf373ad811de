"""Stored data opens in every later release. If this fails, mend the code: a released dump never changes."""

import json
from datetime import datetime
from pathlib import Path

import pytest

from piepmatz_api.features.admin.repair import check_game
from piepmatz_api.features.games import packing
from piepmatz_api.features.ratings import rebuilding, recording
from tests.support.alerts import Receiver, deliver
from tests.support.api import Player, ok
from tests.support.commands import output_of, piepmatz
from tests.support.contract import RELEASES, released
from tests.support.packing import all_that_is_read
from tests.support.reviews import work_out_quickly
from tests.support.work import catch_up

DUMPS = sorted(Path(__file__).parent.glob("*.sql"))


@pytest.fixture(params=DUMPS, ids=lambda path: path.stem)
def dump(request):
    return request.param


@pytest.fixture
def database_url(load, dump):
    url = load(dump)
    output_of(piepmatz({"DATABASE_URL": url}, "migrate"))
    return url


@pytest.fixture
def then(dump, clock):
    """What was so when the dump was made. The clock is set back to that moment."""
    noted = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    clock.now = datetime.fromisoformat(noted["time"])
    return noted


@pytest.fixture
def people(api, then):
    """By id. The first sits in every game."""
    return {
        player_id: Player(api.client, {"id": player_id, "name": key, "token": f"pm_{key}"})
        for key, player_id in then["players"].items()
    }


def only_as_in(old, new):
    """`new` without the fields that later releases have added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: only_as_in(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(only_as_in, old, new))
    return new


def play_to_the_end(ctx, game_id, host, people):
    if (state := host.state(game_id))["status"] == "waiting":
        ok(host.post(f"/v1/games/{game_id}/bots", {"bot": "easy"}))
    elif state["paused"]:
        ok(host.post(f"/v1/games/{game_id}/reclaim"))
    while (state := host.state(game_id))["status"] == "playing":
        if (seat := state["seats"][state["waiting_for"][0]])["control"] == "person":
            people[seat["player_id"]].take_turn(game_id)
        else:
            assert catch_up(ctx)
    return state


def test_the_dumps_hold_every_phase_and_status():
    assert DUMPS
    for dump in DUMPS:
        states = [game["state"] for game in json.loads(dump.with_suffix(".json").read_text("utf-8"))["games"]]
        assert {state["status"] for state in states} == {"waiting", "playing", "finished", "aborted"}
        assert {state["phase"] for state in states} == {None, "play", "keep", "scare", "draw", "finish"}


def test_there_is_a_dump_and_a_contract_for_each_release():
    assert {dump.stem for dump in DUMPS} == {released(path)["info"]["version"] for path in RELEASES}


def test_every_game_looks_as_it_did_and_can_be_played_to_its_end(then, people, ctx, database_url):
    check = {"DATABASE_URL": database_url}, "check"
    wren, *_ = people.values()
    states = [game["state"] for game in then["games"]]
    assert f"{len(states)} sound" in output_of(piepmatz(*check))
    for state in states:
        assert only_as_in(state, wren.state(state["id"])) == state
    for path, response in then.get("responses", {}).items():  # 0.1.0 noted none
        assert only_as_in(response, ok(wren.get(path))) == response, path

    for state in states:
        end = play_to_the_end(ctx, state["id"], wren, people)
        assert end["status"] == ("aborted" if state["status"] == "aborted" else "finished")
        if end["result"]:
            record = wren.get(f"/v1/games/{state['id']}/record").content
            assert "The record fits" in output_of(piepmatz({}, "verify", "-", input=record))
    assert f"{len(states)} sound" in output_of(piepmatz(*check))


def test_accounts_receipts_and_queued_alerts_carry_on(then, people, api, ctx, sql, mailbox):
    wren, robin, *_ = people.values()

    assert ok(robin.get("/v1/me"))["away_until"]
    assert ok(wren.get("/v1/me/push-address"))["service"] == "apns"
    assert api.post("/v1/players/recover", {"recovery_code": then["recovery_code"]}).json()["id"] == wren.id

    again = robin.send(then["retry"]["state"], key="stored")
    assert again.headers["Idempotency-Replayed"] == "true"
    assert ok(again)["state"]["version"] == then["retry"]["version"]

    with Receiver() as receiver:
        [(receiver.secret,)] = sql("UPDATE webhooks SET url = %s RETURNING secret", receiver.url)
        deliver(ctx, skip_waits=True)
        assert "your_turn" in receiver.types()
    assert {mail["To"] for mail in mailbox.take()} == {"wren@example.org"}


def test_stored_games_that_are_over_get_packed_and_read_as_before(people, then, ctx, sql, clock):
    wren, *_ = people.values()
    over = [
        game["state"]["id"] for game in then["games"] if game["state"]["status"] in ("finished", "aborted")
    ]
    clock.advance(days=3)
    outdated = sql("SELECT snapshot, game_id FROM games")
    before = all_that_is_read(wren, over)
    for row in outdated:  # reading has replaced them
        sql("UPDATE games SET snapshot = %s WHERE game_id = %s", *row)

    while packing.pack_due(ctx):
        pass

    assert sql("SELECT count(*) FROM events WHERE game_id = ANY(%s::uuid[])", over) == [(0,)]
    assert sql("SELECT count(*) FROM games WHERE snapshot LIKE 'zlib:%'") == [(len(over),)]
    assert all_that_is_read(wren, over) == before
    assert not any(check_game(ctx, game_id).faults for game_id in over)


def test_stored_finished_games_can_be_reviewed(people, then, ctx):
    wren, *_ = people.values()
    finished = [game["state"] for game in then["games"] if game["state"]["status"] == "finished"]
    assert finished
    for state in finished:
        wren.get(path := f"/v1/games/{state['id']}/review")
        while work_out_quickly(ctx):
            pass
        shares = ok(wren.get(path))["chances"][-1]["by_seat"]
        assert [seat for seat, share in enumerate(shares) if share] == state["result"]["winners"]


def test_stored_players_get_tags_and_their_finished_games_count(people, then, ctx):
    recording.count_older_games(ctx)

    first = next(iter(people.values()))
    finished = [game for game in then["games"] if game["state"]["status"] == "finished"]
    profile = ok(first.get(f"/v1/players/{first.id}"))
    assert (profile["stats"]["games"], len(profile["tag"])) == (len(finished), 7)
    assert finished
    assert rebuilding.compare(ctx).differing == []


def test_every_stored_player_is_found_by_name(people):
    for player in people.values():
        if (me := player.get("/v1/me")).is_success:  # not the suspended or the erased
            found = ok(player.get("/v1/players", q=me.json()["name"].upper()))["items"]
            assert player.id in [each["id"] for each in found]
    assert next(iter(people.values())).get("/v1/me").is_success
