"""A packed game reads as it did, and packing loses nothing."""

import base64
from dataclasses import replace
from datetime import UTC, datetime

import psycopg
import pytest
import sqlalchemy

from piepmatz_api.core import metrics
from piepmatz_api.core.errors import DatabaseUnavailable
from piepmatz_api.features.admin.repair import all_games, check_game
from piepmatz_api.features.games import lobby, packing
from piepmatz_api.features.games.store import compressing, log_rows, turns
from piepmatz_api.features.games.store.log import count_joins
from piepmatz_api.settings import SettingError, Settings
from tests.support.api import ok, refused
from tests.support.packing import all_that_is_read, stored_rows
from tests.support.ratings import beats

pytestmark = pytest.mark.settings(pack_after_seconds=0)


@pytest.fixture
def people(api):
    return api.sign_up("Wren"), api.sign_up("Robin")


def aborted(host):
    game_id = host.create()["id"]
    ok(host.post(f"/v1/games/{game_id}/leave"))
    return game_id


def attempts(outcome):
    return metrics.REGISTRY.get_sample_value("piepmatz_packings_total", {"outcome": outcome}) or 0


def test_every_response_is_the_same_to_the_byte(api, ctx, sql, people):
    wren, robin = people
    game = wren.create(rated=True, visibility="public")
    robin.join(game)
    mover = next(each for each in people if each.state(game["id"])["legal_moves"])
    ok(mover.send(state := mover.state(game["id"]), key="move"))
    ok(robin.post(f"/v1/games/{game['id']}/resign", key="resign"))
    game_ids = [game["id"], aborted(wren)]
    cursor = ok(wren.get("/v1/me/changes"))["next"]

    def read():
        retries = mover.send(state, key="move"), robin.post(f"/v1/games/{game['id']}/resign", key="resign")
        assert all(each.headers["Idempotency-Replayed"] == "true" for each in retries)
        with ctx.database.connection() as connection:
            inside = (
                count_joins(connection, game["id"], robin.id),
                turns.end_of_turn(connection, game["id"], 1),
            )
        assert all(inside)
        return (
            [all_that_is_read(each, game_ids) for each in (*people, api)],
            [r.content for r in retries],
            inside,
        )

    before, packed = read(), attempts("packed")
    assert packing.pack_due(ctx) == 2

    assert stored_rows(sql) == (0, 2)
    assert read() == before
    assert ok(wren.get("/v1/me/changes", cursor=cursor))["items"] == []
    assert [check_game(ctx, each).faults for each in game_ids] == [(), ()]
    assert attempts("packed") == packed + 2


@pytest.mark.settings(pack_after_seconds=60)
def test_only_games_that_ended_long_enough_ago_are_packed(api, ctx, sql, clock, people):
    api.table()
    game_id = aborted(people[0])
    clock.advance(seconds=59)
    assert packing.pack_due(ctx) == 0
    clock.advance(seconds=1)
    assert (packing.pack_due(ctx), packing.pack_due(ctx)) == (1, 0)
    assert sql("SELECT game_id::text FROM packed_logs") == [(game_id,)]


def test_a_packed_game_takes_rematch_offers_and_counts_the_earlier_ones(ctx, sql, people, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_REMATCH_OFFERS", 2)
    wren, _ = people
    game_id = beats(*people)
    for _ in range(2):
        offer = ok(wren.post(f"/v1/games/{game_id}/rematch"))
        ok(wren.post(f"/v1/games/{offer['id']}/leave"))
        packing.pack_due(ctx)

    assert stored_rows(sql) == (1, 3)
    events = wren.events(game_id)
    assert [event["version"] for event in events] == list(range(1, wren.state(game_id)["version"] + 1))
    assert [event["type"] for event in events[-3:]] == ["game_finished", "rematch_offered", "rematch_offered"]
    for count in (1, 2):
        assert wren.events(game_id, after=len(events) - count) == events[-count:]
    assert wren.post(f"/v1/games/{game_id}/rematch").json()["reason"] == "too_many_rematches"
    assert check_game(ctx, game_id).faults == ()


def test_the_projections_are_rebuilt_from_a_pack_alone_and_erasure_leaves_it_whole(ctx, sql, people):
    wren, robin = people
    game_id = beats(wren, robin)
    packing.pack_due(ctx)
    ok(robin.delete("/v1/me"), 204)
    before = wren.state(game_id), wren.events(game_id)
    sql("DELETE FROM games; DELETE FROM seats")

    assert all_games(ctx) == [game_id]
    assert check_game(ctx, game_id, repair=True).repaired
    assert (wren.state(game_id), wren.events(game_id)) == before
    assert "Robin" not in str(before)


def test_neither_a_pack_nor_an_event_outside_it_can_be_changed(ctx, sql, people):
    game_id = beats(*people)
    packing.pack_due(ctx)
    ok(people[0].post(f"/v1/games/{game_id}/rematch"))
    before = people[0].events(game_id)
    for statement in (
        "UPDATE packed_logs SET version = 999",
        "DELETE FROM packed_logs",
        "TRUNCATE packed_logs",
        f"DELETE FROM events WHERE game_id = '{game_id}'",
    ):
        with pytest.raises(psycopg.errors.RaiseException, match="append-only"):
            sql(statement)
    for version in ("2", "version - 1"):
        sql(f"""INSERT INTO events SELECT game_id, {version}, turn, time, type, data FROM events
                WHERE game_id = '{game_id}' AND version = {len(before)}""")
    assert people[0].events(game_id) == before


@pytest.fixture
def after_statements():
    """Calls a function after each statement that goes through SQLAlchemy, except that function's own."""
    functions = []

    def call(*_):
        if functions:
            function = functions.pop()
            try:
                function()
            finally:
                functions.append(function)

    sqlalchemy.event.listen(sqlalchemy.Engine, "after_cursor_execute", call)
    yield functions
    sqlalchemy.event.remove(sqlalchemy.Engine, "after_cursor_execute", call)


def test_a_connection_lost_after_any_statement_loses_nothing(ctx, sql, people, after_statements):
    game_id = beats(*people)
    before, rows, statements_left, crashes = people[0].events(game_id), stored_rows(sql), 0, 0

    def crash():
        nonlocal statements_left
        assert people[0].events(game_id, after=len(before) - 1) == before[-1:]
        if (statements_left := statements_left - 1) == 0:
            sql("""SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
                   WHERE datname = current_database() AND state = 'idle in transaction'""")

    after_statements.append(crash)
    while stored_rows(sql) == rows:
        statements_left = crashes + 1
        try:
            packing.pack_due(ctx)
        except DatabaseUnavailable:
            crashes += 1
    after_statements.clear()

    assert crashes >= 6
    assert (stored_rows(sql), people[0].events(game_id)) == ((0, 1), before)


def test_a_reader_gets_the_whole_log_whenever_the_pack_commits(ctx, sql, people, after_statements):
    game_id = beats(*people)
    with ctx.database.connection() as connection:
        before = log_rows.read_rows(connection, game_id)
        after_statements.append(lambda: packing.pack_due(ctx))
        assert log_rows.read_rows(connection, game_id) == before
    assert stored_rows(sql) == (0, 1)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET type = 'unheard_of' WHERE version = 2",
        "DELETE FROM events WHERE version = 2",
        "DELETE FROM events WHERE type = 'game_aborted'",
        "UPDATE events SET data = data || '{\"turn_seconds\": 77}' WHERE version = 1",
    ],
)
def test_a_damaged_log_stays_in_rows_and_holds_up_no_other(ctx, sql, clock, people, damage):
    broken, failed = aborted(people[0]), attempts("failed")
    sql("ALTER TABLE events DISABLE TRIGGER USER")
    sql(damage)
    rows = sql("SELECT * FROM events ORDER BY version")
    clock.advance(seconds=1)
    sound = aborted(people[0])

    assert (packing.pack_due(ctx), packing.pack_due(ctx)) == (2, 0)
    assert sql("SELECT game_id::text FROM packed_logs") == [(sound,)]
    assert sql("SELECT * FROM events ORDER BY version") == rows
    clock.advance(hours=1)
    assert packing.pack_due(ctx) == 1
    assert attempts("failed") == failed + 2
    assert check_game(ctx, broken).faults


def test_a_pack_that_would_differ_is_not_stored(ctx, sql, people, monkeypatch):
    aborted(people[0])
    rows, pack = stored_rows(sql), log_rows.pack
    monkeypatch.setattr(log_rows, "pack", lambda rows: pack([row._replace(turn=9) for row in rows]))

    assert packing.pack_due(ctx) == 1
    assert stored_rows(sql) == rows


@pytest.mark.parametrize(
    "log", ["''", "substring(log FOR 100)", "set_byte(log, 99, 255 - get_byte(log, 99))"]
)
def test_a_damaged_pack_is_never_passed_over(ctx, sql, people, log):
    game_id = people[0].create(visibility="public")["id"]
    ok(people[0].post(f"/v1/games/{game_id}/leave"))
    packing.pack_due(ctx)
    sql(f"ALTER TABLE packed_logs DISABLE TRIGGER USER; UPDATE packed_logs SET log = {log}")

    assert refused(people[0].get(f"/v1/games/{game_id}/events")) == (500, "internal_error")
    assert not check_game(ctx, game_id).readable


@pytest.mark.parametrize("snapshot", ["'zlib:'", "'zlib:é'", "left(snapshot, 101)", "'zlib:AAAA'"])
def test_a_damaged_compressed_snapshot_gives_way_to_the_pack(ctx, sql, people, snapshot):
    state = people[0].state(game_id := beats(*people))
    packing.pack_due(ctx)
    sql(f"UPDATE games SET snapshot = {snapshot}")

    assert people[0].state(game_id) == state


def test_packs_and_compressed_snapshots_stay_readable():
    pack = base64.b64decode(
        "QlpoOTFBWSZTWXzk9m8AACTbgAgAUAR5sAAKpoFfCiAASGlPU000aep4oHqMhEDQaCYCM1JVaIKlgxuK6EjnNGXE"
        "5rKgGSkz3SI5gdHfYWA8MEmT3GJQaINCE+Y8/F3JFOFCQfOT2bw="
    )
    time = datetime(2030, 4, 1, 9, 30, 0, 7, tzinfo=UTC)

    assert log_rows.unpack("", pack) == [(1, time, 3, "turn_started", '{"seat": 1}')]
    assert compressing.expand("zlib:eLsNM6X+q0Yu8jBkAZ+SCpg=") == b'{"format":2,"concluded":false}'


def test_the_setting_takes_zero_and_any_time_that_can_be_counted_back(ctx):
    def read(text):
        return Settings.from_environment({"PIEPMATZ_PACK_AFTER_SECONDS": text})

    assert read("0").pack_after_seconds == 0
    assert packing.pack_due(replace(ctx, settings=read("9" * 10))) == 0
    for text in ("-1", "3d", "9" * 11):
        with pytest.raises(
            SettingError, match="PIEPMATZ_PACK_AFTER_SECONDS must be a whole number of seconds"
        ):
            read(text)
