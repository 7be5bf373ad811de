"""Export and erasure. The first two tests fail when a new table about players is left out of either."""

import re
from contextlib import contextmanager
from datetime import timedelta

import pytest
import sqlalchemy

from piepmatz_api.features.accounts import export
from piepmatz_api.features.accounts.callers import Caller
from piepmatz_engine.cards import BIRDS
from tests.support.api import ok, play_until, refused
from tests.support.tables import tables_about_players

NOT_EXPORTED = {
    "receipts": "hashes of requests, which point to what is exported",
    "attempts": "counts for rate limits",
    "renames": "work in progress: which games have yet to show a new name",
    "alert_outbox": "work in progress: alerts that are about to become deliveries",
}
# These hold an id that leads to nobody once the player's row is gone.
KEEP_THE_BARE_ID = {
    "packed_logs",
    "tournament_pairings",
    "events",
    "games",
    "seats",
    "rating_changes",
    "attempts",
    "renames",
}


@contextmanager
def statements():
    """Collects the SQL that is run through SQLAlchemy."""
    seen = []

    def note(_connection, _cursor, statement, *_):
        seen.append(statement)

    sqlalchemy.event.listen(sqlalchemy.Engine, "before_cursor_execute", note)
    try:
        yield seen
    finally:
        sqlalchemy.event.remove(sqlalchemy.Engine, "before_cursor_execute", note)


def download(player):
    return ok(player.get("/v1/me/export"))


def test_the_export_reads_every_table_that_refers_to_a_player(api, sql):
    _, (wren, _) = api.table()
    with statements() as seen:
        download(wren)
    read = set(re.findall(r"(?:FROM|JOIN) (\w+)", "; ".join(seen)))
    assert tables_about_players(sql).keys() - read - NOT_EXPORTED.keys() == set(), "add an export_player hook"


def test_erasure_reaches_every_table_that_refers_to_a_player(api, sql):
    _, (wren, _) = api.table()
    with statements() as seen:
        ok(wren.delete("/v1/me"), 204)
    changed = set(re.findall(r"(?:DELETE FROM|UPDATE) (\w+)", "; ".join(seen)))
    by_hand = {table for table, by_key in tables_about_players(sql).items() if not by_key}
    assert by_hand - changed - KEEP_THE_BARE_ID == set(), "use `owner()`, or add an erase_player hook"


@pytest.fixture
def zelda(api, confirm, clock):
    """Has used most of what an account offers."""
    player = api.sign_up("Zelda", device="Zelda's phone")
    confirm(player, "zelda@example.org")
    ok(player.patch("/v1/me", {"away_until": (clock() + timedelta(days=3)).isoformat()}))
    ok(player.post("/v1/me/links", key="a link"), 201)
    api.sign_up().join(player.create())
    return player


def test_the_export_holds_the_account_and_no_secret(zelda):
    response = zelda.get("/v1/me/export")
    data = ok(response)

    assert response.headers["Content-Disposition"] == 'attachment; filename="piepmatz-export.json"'
    assert (data["player"]["name"], data["email"]["address"]) == ("Zelda", "zelda@example.org")
    assert [each["name"] for each in data["devices"]] == ["Zelda's phone"]
    assert [len(data[name]) for name in ("holidays", "sign_in_links", "games")] == [1, 1, 1]
    assert not re.search("pm_|hash|secret", str(data | {"games": None}))


def test_erasure_leaves_no_name_or_address_and_the_id_only_where_it_is_listed(zelda, everything_stored):
    ok(zelda.delete("/v1/me"), 204)
    stored = everything_stored()
    assert [table for table, rows in stored.items() if "zelda" in rows.lower()] == []
    assert {table for table, rows in stored.items() if zelda.id in rows} <= KEEP_THE_BARE_ID


def test_a_running_game_is_exported_as_the_player_sees_it(api):
    game_id, (wren, robin) = api.table()
    [game] = download(wren)["games"]

    assert game.pop("events") == [
        {k: v for k, v in each.items() if k != "name"} for each in wren.events(game_id)
    ]
    assert game == ok(wren.get(f"/v1/games/{game_id}"))
    own, theirs = (each.state(game_id)["seats"][seat]["hand"] for seat, each in enumerate((wren, robin)))
    shown = {card for card in BIRDS if card in str(download(wren))}
    assert set(own) <= shown
    assert not set(theirs) & shown


def test_a_finished_game_is_whole_and_a_private_table_that_was_left_is_only_named(api):
    game_id, people = api.table()
    play_until(game_id, people)
    wren, robin = people
    wren.join(left := robin.create(3))
    ok(wren.post(f"/v1/games/{left['id']}/leave"))

    games = {each["id"]: each for each in download(wren)["games"]}
    assert games[game_id]["events"][-1]["version"] == wren.state(game_id)["version"]
    assert games[left["id"]] == {"id": left["id"]}


@pytest.mark.settings(database_connections=1)
def test_games_are_read_one_by_one_and_a_slow_download_holds_no_connection(api, ctx):
    wren = api.sign_up()
    for _ in range(3):
        wren.create()
    with statements() as seen:
        pieces = export.export_me(ctx, Caller.with_token(wren.token))
        next(piece for piece in pieces if b"game_created" in piece)
    assert sum("FROM events" in each for each in seen) == 1
    ok(wren.get("/v1/me"))
    assert b"".join(pieces).count(b"game_created") == 2


@pytest.mark.settings(rate_limits=True)
def test_a_suspended_player_may_export_as_often_as_the_quota_allows(api, sql):
    wren = api.sign_up()
    sql("UPDATE players SET suspended_at = now()")
    for _ in range(export.EXPORTS.most):
        assert download(wren)["player"]["suspended_at"]
    assert refused(wren.get("/v1/me/export")) == (429, "rate_limited")
