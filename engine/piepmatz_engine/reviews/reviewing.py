"""Putting a review together from pieces of work that each take a fraction of a second."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol, TypeVar

from piepmatz_engine.bots.hints import explain
from piepmatz_engine.events import GameFinished
from piepmatz_engine.legal import legal_moves
from piepmatz_engine.match.events import Event
from piepmatz_engine.records import Record
from piepmatz_engine.reviews.asking import Sight, sight_of
from piepmatz_engine.reviews.chances import chances_at
from piepmatz_engine.reviews.judging import judge, try_every_move
from piepmatz_engine.reviews.luck import is_left_to_chance, luck_of_deal, luck_of_move
from piepmatz_engine.reviews.results import Chances, JudgedMove, Review, SeatReview, Tried
from piepmatz_engine.reviews.steps import Step, Turn, contenders, log_of, turns_of

T = TypeVar("T")


class Run(Protocol):
    """Calls a piece of work, which can be pickled, and returns its result."""

    def __call__(self, piece: Callable[[], T], /) -> T: ...


def _here(piece: Callable[[], T]) -> T:
    return piece()


def review(record: Record) -> Review:
    """A record does not say who made a move or when a seat resigned, so all its moves are judged.

    Its versions count only the game's own events, where a server's count those of the lobby too.
    """
    return review_log(log_of(record))


def review_log(log: Sequence[Event], run: Run = _here) -> Review:
    """Of a finished game's or match's whole log. With `run`, the work can be done elsewhere, or held up."""
    ends = [(version, event) for version, event in enumerate(log, start=1) if isinstance(event, GameFinished)]
    if not ends:
        raise ValueError("only a finished game can be reviewed")
    turns = turns_of(log)
    chances, luck = _course(turns, run)
    version, end = ends[0]
    if winners := end.result.winners:
        shares = tuple((score.seat in winners) / len(winners) for score in end.result.scores)
        chances.append(Chances(version, len(turns), shares))
    steps = {step.version: step for turn in turns for step in turn if _is_judged(step)}
    decisions = tuple(_judged(step, run) for step in steps.values())
    seats = tuple(_summed_up(seat, own_luck, decisions) for seat, own_luck in enumerate(luck))
    return _with_options(Review(seats, tuple(chances), decisions), steps, run)


def _course(turns: Sequence[Turn], run: Run) -> tuple[list[Chances], list[float]]:
    """The chances at each turn, for as long as anybody can win, and each seat's luck."""
    plays = [turn[0] for turn in turns if contenders(turn[0].game)]
    players = len(turns[0][0].game.seats)
    chances, luck = [], [(0.0,) * players]
    for number, play in enumerate(plays):
        by_seat = run(partial(chances_at, plays[: number + 1][1 - players :]))
        chances.append(Chances(play.version, play.game.turn, _rounded(by_seat)))
        if number == 0:
            luck.append(luck_of_deal(play.game, by_seat))
        luck += [
            run(partial(luck_of_move, step, by_seat)) for step in turns[number] if is_left_to_chance(step)
        ]
    return chances, [sum(own) for own in zip(*luck, strict=True)]


def _rounded(chances: Sequence[float]) -> tuple[float, ...]:
    """The favourite makes up the difference, so that they still sum to 1."""
    rounded = [round(each, 4) for each in chances]
    favourite = rounded.index(max(rounded))
    rounded[favourite] = round(rounded[favourite] + 1 - sum(rounded), 4)
    return tuple(rounded)


def _is_judged(step: Step) -> bool:
    """A forced move is no decision, and whoever is the last one left has nothing to lose."""
    return step.is_own and len(contenders(step.game)) > 1 and len(legal_moves(step.game, step.seat)) > 1


def _sight(step: Step) -> Sight:
    return sight_of(step.game, step.events, step.seat)


def _judged(step: Step, run: Run) -> JudgedMove:
    best, loss = run(partial(judge, sight := _sight(step), step.move))
    reason, sentence = explain(sight.view, best) if loss else (None, None)
    return JudgedMove(step.version, step.game.turn, step.seat, step.move, best, loss, reason, sentence)


def _summed_up(seat: int, luck: float, decisions: Sequence[JudgedMove]) -> SeatReview:
    losses = [each.loss for each in decisions if each.seat == seat]
    accuracy = round(100 * losses.count(0) / len(losses)) if losses else 100
    return SeatReview(seat, round(sum(losses, 0.0), 4), round(luck, 4), accuracy, len(losses))


def _with_options(plain: Review, steps: dict[int, Step], run: Run) -> Review:
    costliest = [each for seat in plain.seats for each in plain.costliest(seat.seat)]

    def decisions() -> Iterator[JudgedMove]:
        for each in plain.decisions:
            if each in costliest:
                piece = partial(
                    try_every_move, _sight(steps[each.version]), each.best, Tried(each.move, each.loss)
                )
                yield replace(each, options=run(piece))
            else:
                yield each

    return replace(plain, decisions=tuple(decisions()))
