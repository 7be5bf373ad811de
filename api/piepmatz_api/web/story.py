"""A viewer's events as sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from piepmatz_api.web.language import _, current, listed, ngettext
from piepmatz_api.web.wording import mention, perch_name, who
from piepmatz_engine import SeenEvent
from piepmatz_engine.match.views import State
from piepmatz_schemas.names import seed_name

# A run of the events of one group makes one sentence.
_PRIZES = ("seed_taken", "seed_drawn", "pest_drawn", "bird_won")
_DRAWS = ("bird_taken", "bird_drawn")
_UNTOLD = ("bird_moved_up", "bird_revealed", "seed_revealed", "keep_passed", "turn_started")


class Sentence(NamedTuple):
    #: Of its last event, so that a screen reader is told only what is new.
    version: int
    text: Markup


class Turn(NamedTuple):
    seat: int | None
    sentences: tuple[Sentence, ...]


def recent_turns(state: State, events: Sequence[SeenEvent]) -> tuple[list[Turn], bool]:
    """What followed the viewer's last whole turn, and True. If nothing has, the latest turn or round."""
    ended = max((each["version"] for each in _ends_of_own_turns(state, events)), default=None)
    if ended is None:
        return latest_turns(state, events, len(state.seats)), False
    since = tell(state, [event for event in events if event["version"] >= ended])
    return (since, True) if since else (latest_turns(state, events, 1), False)


def latest_turns(state: State, events: Sequence[SeenEvent], count: int) -> list[Turn]:
    # One more, since the turn that has just begun has nothing to tell yet.
    return tell(state, [event for part in _parts(events)[-count - 1 :] for event in part])[-count:]


def tell(state: State, events: Sequence[SeenEvent]) -> list[Turn]:
    turns = []
    for part in _parts(events):
        told = (event for event in part if event["type"] not in _UNTOLD)
        runs = [list(run) for _key, run in groupby(told, _group)]
        sentences = [Sentence(run[-1]["version"], text) for run in runs if (text := _sentence(state, run))]
        if sentences:
            turns.append(
                Turn(part[0]["seat"] if part[0]["type"] == "turn_started" else None, tuple(sentences))
            )
    return turns


def _parts(events: Sequence[SeenEvent]) -> list[list[SeenEvent]]:
    parts: list[list[SeenEvent]] = []
    for event in events:
        if _opens_a_turn(event) or not parts:
            parts.append([])
        parts[-1].append(event)
    return parts


def _opens_a_turn(event: SeenEvent) -> bool:
    return event["type"] in ("turn_started", "final_choice_started")


def _ends_of_own_turns(state: State, events: Sequence[SeenEvent]) -> Iterator[SeenEvent]:
    """A turn that a stand-in played is news to its owner, and so does not count."""
    away = played = False
    for event in events:
        own = state.you is not None and event["seat"] == state.you
        if own and event["type"] == "control_changed":
            away = event["control"] != "person"
        elif own and event["type"] == "bird_played":
            played = not away
        elif played and _opens_a_turn(event):
            played = False
            yield event


def _group(event: SeenEvent) -> object:
    return next((group for group in (_PRIZES, _DRAWS) if event["type"] in group), event["version"])


def _sentence(state: State, run: Sequence[SeenEvent]) -> Markup | None:
    event = run[0]
    name = None if event["seat"] is None else who(state.seats[event["seat"]])
    # Once a game has finished its events hide nothing, but a replay shows what could be seen at the time.
    own = event["seat"] == state.you
    match event:
        case {"type": kind} if kind in _PRIZES:
            return Markup(" ").join(_winnings(run, own))
        case {"type": kind} if kind in _DRAWS:
            return _("%(name)s took %(cards)s.", name=name, cards=listed(_drawn(run)))
        case {"type": "game_started"}:
            return _("The cards are dealt.")
        case {"type": "bird_played", "card": card, "perch": perch}:
            values = {"name": name, "card": mention(card), "perch": perch_name(perch)}
            return _("%(name)s played %(card)s to perch %(perch)s.", **values)
        case {"type": "bird_kept", "card": card}:
            return _("%(name)s kept %(cards)s.", name=name, cards=mention(card))
        case {"type": "birds_added", "cards": cards}:
            return _("%(name)s kept %(cards)s.", name=name, cards=listed(map(mention, cards)))
        case {"type": "bird_scared", "card": card}:
            return _("The crow chased away %(card)s.", card=mention(card))
        case {"type": "seeds_stolen", "count": 0}:
            return _("The squirrel found nothing to steal.")
        case {"type": "seeds_stolen", "count": count}:
            seeds = (
                listed(map(_seed, event["values"]))
                if own
                else ngettext("%(num)d seed", "%(num)d seeds", count)
            )
            return _("The squirrel stole %(seeds)s.", seeds=seeds)
        case {"type": "pest_revealed", "position": int(position), "pest": "crow"}:
            return _("A crow landed at position %(position)d.", position=position)
        case {"type": "pest_revealed", "position": int(position)}:
            return _("A squirrel turned up at position %(position)d.", position=position)
        case {"type": "last_round_started"}:
            return _("The last round has begun.")
        case {"type": "birds_chosen"} if state.result is None:
            return _("%(name)s chose two birds.", name=name)
        case {"type": "control_changed", "control": "stand_in"}:
            return _("%(name)s ran out of time, so a bot stands in.", name=name)
        case {"type": "control_changed", "control": "resigned"}:
            return _("%(name)s resigned.", name=name)
        case {"type": "control_changed"}:
            return _("%(name)s is back.", name=name)
        case {"type": "game_finished"}:
            return _("The game is over.")
    return None


def _winnings(run: Sequence[SeenEvent], own: bool) -> Iterator[Markup]:
    prizes = [mention(event["card"]) for event in run if event["type"] == "bird_won"]
    prizes += [
        _seed(event["value"]) if own or event["type"] == "seed_taken" else _("a hidden seed")
        for event in run
        if event["type"] in ("seed_taken", "seed_drawn")
    ]
    if prizes:
        yield _("That won %(prizes)s.", prizes=listed(prizes))
    for pest in filter(None, (event.get("pest") for event in run)):
        yield _("A crow came with it.") if pest == "crow" else _("A squirrel came with it.")


def _drawn(run: Sequence[SeenEvent]) -> Iterator[Markup]:
    yield from (mention(event["card"]) for event in run if event["type"] == "bird_taken")
    if count := sum(event["type"] == "bird_drawn" for event in run):
        yield ngettext("%(num)d bird from the deck", "%(num)d birds from the deck", count)


def _seed(value: int) -> Markup:
    return Markup('<b class="mention grain">%s</b>') % seed_name(value, current())
