"""A finished game in brief, from which anybody can recompute it."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from piepmatz_engine import events as e
from piepmatz_engine.chance import commitment
from piepmatz_engine.deciding import make_move, new_game
from piepmatz_engine.game import Game
from piepmatz_engine.moves import Draw, Finish, Keep, Move, Pass, Play, Scare, Take
from piepmatz_engine.refusals import Refusal
from piepmatz_engine.scoring import Result, Score
from piepmatz_engine.values import replace

RECORD_FORMAT = 1


@dataclass(frozen=True, slots=True)
class RecordedMove:
    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class Record:
    format: int
    rules: str
    players: int
    commitment: str
    deal_secret: str
    moves: tuple[RecordedMove, ...]
    resigned: tuple[int, ...]
    result: Result


class Mismatch(Exception):
    """The first thing in a record that does not fit."""


def record(game: Game, events: Iterable[object]) -> Record:
    """The record of a finished game, from its log."""
    if game.result is None:
        raise ValueError("a record reveals the secret, so only a finished game has one")
    return Record(
        format=RECORD_FORMAT,
        rules=game.rules,
        players=len(game.seats),
        commitment=commitment(bytes.fromhex(game.secret)),
        deal_secret=game.secret,
        moves=tuple(filter(None, map(move_behind, events))),
        resigned=game.resigned,
        result=game.result,
    )


def verify(claimed: Record) -> Result:
    """Deals and plays the game again. Returns its result, or raises `Mismatch`."""
    secret = bytes.fromhex(claimed.deal_secret)
    if commitment(secret) != claimed.commitment:
        raise Mismatch("the commitment is not the SHA-256 of deal_secret")
    if strangers := [seat for seat in claimed.resigned if seat not in range(claimed.players)]:
        raise Mismatch(f"resigned names seat {strangers[0]}, which this game does not have")
    game = replace(new_game(secret, claimed.players, claimed.rules)[0], resigned=claimed.resigned)
    for count, made in enumerate(claimed.moves, start=1):
        try:
            game, _ = make_move(game, made.seat, made.move)
        except Refusal as refusal:
            raise Mismatch(f"move {count} ({made.move.type}, by seat {made.seat}): {refusal}") from None
    if game.result is None:
        raise Mismatch(f"the game has not ended after its {len(claimed.moves)} moves")
    _compare(claimed.result, game.result)
    return game.result


def _compare(claimed: Result, actual: Result) -> None:
    if len(claimed.scores) != len(actual.scores):
        raise Mismatch(f"the result has {len(claimed.scores)} scores for {len(actual.scores)} players")
    for said, real in zip(claimed.scores, actual.scores, strict=True):
        for name in (each.name for each in fields(Score)):
            if getattr(said, name) != getattr(real, name):
                raise Mismatch(
                    f"the result gives seat {real.seat} {getattr(said, name)} for {name}, "
                    f"but the moves give {getattr(real, name)}"
                )
    if claimed.winners != actual.winners:
        raise Mismatch(f"the result's winners are {list(claimed.winners)}, not {list(actual.winners)}")


def move_behind(event: object) -> RecordedMove | None:
    """The move that begins with this event, if one does."""
    match event:
        case e.BirdPlayed(seat, card, perch):
            return RecordedMove(seat, Play(card, perch))
        case e.BirdKept(seat, card):
            return RecordedMove(seat, Keep(card))
        case e.KeepPassed(seat):
            return RecordedMove(seat, Pass())
        case e.BirdScared(seat, card):
            return RecordedMove(seat, Scare(card))
        case e.BirdTaken(seat, card):
            return RecordedMove(seat, Take(card))
        case e.BirdDrawn(seat):
            return RecordedMove(seat, Draw())
        case e.BirdsChosen(seat, cards):
            return RecordedMove(seat, Finish(cards))
    return None
