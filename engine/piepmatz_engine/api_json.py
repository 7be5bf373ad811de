"""Between the HTTP API's JSON and the engine's values, so that a bot can play on a server unchanged."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, fields
from datetime import datetime
from typing import Any, TypeAlias, get_args

from piepmatz_engine.events import GameStarted, PlayEvent
from piepmatz_engine.moves import MOVE_TYPES, Move
from piepmatz_engine.scoring import Result, Score
from piepmatz_engine.table import Perch, RowSeed, Table
from piepmatz_engine.views import SeatView, View
from piepmatz_engine.visibility import SHOWN, SeenEvent, Shown

#: A parsed JSON object. A field that is null may be missing, and unknown fields are skipped.
Json: TypeAlias = Mapping[str, Any]


def view_from_json(state: Json) -> View:
    """The view in a response of `GET /v1/games/{id}/state`. Raises ValueError before the deal."""
    if not state.get("table"):
        raise ValueError("the game has not been dealt yet, so it has no view")
    return View(
        rules=state["rules"],
        you=state.get("you"),
        turn=state["turn"],
        phase=state.get("phase"),
        waiting_for=tuple(state["waiting_for"]),
        legal_moves=tuple(map(move_from_json, state["legal_moves"])),
        table=_table(state["table"]),
        seats=tuple(SeatView(**_values(seat, _names(SeatView))) for seat in state["seats"]),
        result=_value("result", state.get("result")),
    )


def events_from_json(items: Iterable[Json]) -> tuple[SeenEvent, ...]:
    """The `items` of `GET /v1/games/{id}/events` as `visible` gives them, less those on seats and time."""
    return tuple(_event(item, _SHOWN[item["type"]]) for item in items if item["type"] in _SHOWN)


def move_to_json(move: Move) -> dict[str, Any]:
    """One of the `moves` for `POST /v1/games/{id}/moves`."""
    return {name: list(value) if isinstance(value, tuple) else value for name, value in asdict(move).items()}


def _event(item: Json, shown: Shown) -> SeenEvent:
    private = (name for name in shown.to_seat if item.get(name) is not None)
    return _values(item, ("type", "seat", *shown.to_all, *private))


def move_from_json(move: Json) -> Move:
    kind = MOVE_TYPES[move["type"]]
    return kind(**_values(move, _names(kind)))


def _table(table: Json) -> Table:
    return Table(
        perches=tuple(Perch(**_values(perch, _names(Perch))) for perch in table["perches"]),
        seed_row=tuple(RowSeed(**_values(seed, _names(RowSeed))) for seed in table["seed_row"]),
        **_values(table, ("seed_deck_size", "bird_row", "bird_deck_size", "start_seat", "last_round")),
    )


def _result(result: Json) -> Result:
    scores = tuple(Score(**_values(score, _names(Score))) for score in result["scores"])
    return Result(scores, tuple(result["winners"]))


def _time(time: str | datetime) -> datetime:
    """An SDK has parsed it already."""
    return datetime.fromisoformat(time) if isinstance(time, str) else time


def _names(kind: type) -> list[str]:
    return [each.name for each in fields(kind) if each.init]


def _values(source: Json, names: Iterable[str]) -> dict[str, Any]:
    return {name: _value(name, source.get(name)) for name in names}


def _value(name: str, value: Any) -> Any:
    return None if value is None else _READERS.get(name, _frozen)(value)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


_READERS: dict[str, Callable[[Any], Any]] = {
    "table": _table,
    "result": _result,
    "deadline": _time,
    "held_until": _time,
}
_SHOWN = {GameStarted.type: Shown(("table", "cards"))} | {
    kind.type: SHOWN[kind] for kind in get_args(PlayEvent)
}
