"""Comparing the database with what the clients were told."""

import json
from collections import Counter
from contextlib import closing

from tqdm import tqdm

from benchmarks.soak.ledger import MOVE_EVENTS, Made, spelled
from piepmatz_api.app import create_context
from piepmatz_api.core.db.pool import connect
from piepmatz_api.features.admin import repair
from piepmatz_api.features.games.store.log_rows import read_rows
from piepmatz_api.features.ratings import rebuilding
from piepmatz_api.settings import Settings

_MISSEATED = """
    SELECT game_id::text FROM seeks JOIN games USING (game_id) GROUP BY game_id, player_ids
    HAVING NOT (array_agg(player_id) @> player_ids AND count(*) = cardinality(player_ids))
"""
_RATED = "SELECT count(*) FROM rating_changes WHERE game_id = %s"


def verify(url, ledger):
    """Every violation, in a line each."""
    with closing(create_context(Settings(database_url=url))) as ctx, connect(url) as connection:
        stored = repair.all_games(ctx)
        found = [f"game {game_id} is gone" for game_id in ledger.moves.keys() - stored]
        for game_id in tqdm(stored, "verifying", unit=" games", disable=None):
            log = _stored_log(ctx, game_id)
            ledger.counts["events"] += len(log)
            faults = [*_against_ledger(game_id, log, ledger), *repair.check_game(ctx, game_id).faults]
            faults += _against_ratings(connection, game_id, log, ledger.counts)
            found += [f"game {game_id}: {fault}" for fault in faults]
        [(ledger.counts["games packed"],)] = connection.execute("SELECT count(*) FROM packed_logs")
        found += _against_seeks(connection, ledger)
        found += [
            f"player {each}: ratings or statistics differ" for each in rebuilding.compare(ctx).differing
        ]
    return found


def _stored_log(ctx, game_id):
    with ctx.database.connection() as connection:
        return [(row.version, row.type, json.loads(row.data)) for row in read_rows(connection, game_id)]


def _against_ratings(connection, game_id, log, counts):
    is_rated = bool(log) and log[0][2].get("rated", False) and log[-1][1] == "game_finished"
    counts["games rated"] += is_rated
    [(changes,)] = connection.execute(_RATED, (game_id,))
    if changes != (log[0][2]["players"] if is_rated else 0):
        yield f"it changed {changes} ratings"


def _against_seeks(connection, ledger):
    rows = connection.execute("SELECT id::text, status, game_id::text FROM seeks")
    stored = {seek_id: (status, game_id) for seek_id, status, game_id in rows}
    ledger.counts.update(f"seeks {status}" for status, _ in stored.values())
    for seek_id in stored.keys() | ledger.seeks:
        if stored.get(seek_id) != ledger.seeks.get(seek_id):
            yield f"seek {seek_id} is {stored.get(seek_id)}, but was said to be {ledger.seeks.get(seek_id)}"
    for (game_id,) in connection.execute(_MISSEATED):
        yield f"game {game_id} does not have one seek for each of its players"


def _against_ledger(game_id, log, ledger):
    if game_id not in ledger.moves:
        yield "nobody was told that it was created"
        return
    events = [(version, kind) for version, kind, _ in log]
    if events and events[-1][1] == "game_finished":
        ledger.counts["games finished"] += 1
    else:
        yield "it did not finish"

    logged, acknowledged = Counter(_peoples_moves(log, ledger.counts)), Counter(ledger.moves[game_id])
    ledger.counts["moves acknowledged"] += acknowledged.total()
    yield from (f"acknowledged but not in the log: {made}" for made in acknowledged - logged)
    yield from (f"in the log but never acknowledged: {made}" for made in logged - acknowledged)

    if game_id in ledger.followed:
        ledger.counts["games followed"] += 1
        if ledger.followed[game_id] != events:
            yield "its follower did not get each event once and in order"


def _peoples_moves(log, counts):
    """Read from the stored JSON, so that the check owes nothing to the server's own reading."""
    bots = {}
    for version, kind, data in log:
        if kind in ("player_joined", "control_changed"):
            bots[data["seat"]] = data["bot"]
            counts["deadlines enforced"] += data.get("reason") == "deadline"
        elif kind in MOVE_EVENTS and bots[data["seat"]]:
            counts["moves by bots"] += 1
        elif kind in MOVE_EVENTS:
            card = None if kind == "bird_drawn" else data.get("card")  # nobody chooses what they draw
            move = spelled(MOVE_EVENTS[kind], card, data.get("perch"), data.get("cards", ()))
            yield Made(version, data["seat"], move)
