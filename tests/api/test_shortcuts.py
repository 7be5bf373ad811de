"""Each hand-made shortcut gives what the library that it stands in for would give."""

import pytest

from benchmarks.shortcuts.without import SHORTCUTS
from tests.support.api import ok

MOVES = 12
_OWN = ("id", "player_id")


def without_ids(value):
    """Two games differ in their own id and in their players'."""
    if isinstance(value, dict):
        return {name: without_ids(each) for name, each in value.items() if name not in _OWN}
    return list(map(without_ids, value)) if isinstance(value, list) else value


def play(api, sql):
    """Makes the first moves of a fixed deal, each twice with one key. Returns the responses and the rows."""
    game_id, players = api.table()
    responses, state = [], players[1].state(game_id)
    for number in range(MOVES):
        mover = players[state["waiting_for"][0]]
        before = state if state["legal_moves"] else mover.state(game_id)
        responses += [ok(mover.send(before, key=str(number))) for _ in range(2)]
        state = responses[-1]["state"]
    events = sql("SELECT version, turn, time, type, data FROM events WHERE game_id = %s ORDER BY 1", game_id)
    game = sql("SELECT version, deadline, due_at, due_for FROM games WHERE game_id = %s", game_id)
    return without_ids(responses), events[3:], game  # the lobby's three events hold ids and a code


@pytest.mark.parametrize("name", SHORTCUTS)
def test_moves_come_out_the_same_the_librarys_way(app, api, sql, monkeypatch, name):
    with_shortcut = play(api, sql)
    SHORTCUTS[name](app, monkeypatch.setattr)

    assert play(api, sql) == with_shortcut
