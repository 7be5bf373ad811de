"""What the cards gave: the chances after a move, less their mean over what the decks might have held.

No player knows the order of a deck, so the real outcome is one draw from those that are averaged. Luck
therefore has a mean of zero whoever plays, and however well or badly `master` judges a position.
"""

import random
import statistics
from collections.abc import Iterator, Sequence
from typing import TypeVar

from piepmatz_engine import events as e
from piepmatz_engine.chance import SECRET_BYTES
from piepmatz_engine.deciding import decide, make_move
from piepmatz_engine.game import Game
from piepmatz_engine.reviews.asking import Sight, at_rest, sight_of
from piepmatz_engine.reviews.chances import reconciled
from piepmatz_engine.reviews.steps import Step, contenders
from piepmatz_engine.values import replace
from piepmatz_engine.views import view
from piepmatz_engine.visibility import visible

#: How many other outcomes a real one is compared with.
OUTCOMES = 24

_BY_CHANCE = (
    e.BirdDrawn,
    e.BirdRevealed,
    e.SeedDrawn,
    e.PestDrawn,
    e.SeedRevealed,
    e.PestRevealed,
    e.SeedsStolen,
)

T = TypeVar("T")


def luck_of_deal(game: Game, chances: Sequence[float]) -> tuple[float, ...]:
    """Every seat has the same chance before the cards are dealt and the first to play is drawn."""
    seats = contenders(game)
    return tuple(chance - (seat in seats) / len(seats) for seat, chance in enumerate(chances))


def is_left_to_chance(step: Step) -> bool:
    """Whether the move turns up a card or meets a squirrel, with the game still open."""
    events = decide(step.game, step.seat, step.move)
    return len(contenders(step.game)) > 1 and any(isinstance(event, _BY_CHANCE) for event in events)


def luck_of_move(step: Step, chances: Sequence[float]) -> tuple[float, ...]:
    """By seat. `chances` are those at the start of the turn."""
    game = step.game
    involved = (step.seat, (step.seat + 1) % len(chances))
    seen = {seat: sight_of(game, step.events, seat).events for seat in involved}

    def chances_after(before: Game) -> tuple[float, ...]:
        after, caused = make_move(before, step.seat, step.move)
        estimates = list(chances)
        # The next seat has a say once its turn has begun.
        for seat in involved if after.phase == "play" else involved[:1]:
            sight = Sight(view(after, seat), (*seen[seat], *(visible(event, seat) for event in caused)))
            has_choice = after.phase != "finish" and seat == after.active_seat
            decision, _ = (sight if has_choice else at_rest(sight)).ask()
            estimates[seat] = decision.options[0].estimate.chance
        if after.phase != "play":
            estimates = _sharing_the_rest(estimates, step.seat)
        return reconciled(estimates, contenders(game))

    possible = zip(*map(chances_after, _reshuffled(game)), strict=True)
    return tuple(
        real - statistics.fmean(each) for real, each in zip(chances_after(game), possible, strict=True)
    )


def _sharing_the_rest(estimates: list[float], seat: int) -> list[float]:
    """Only this seat's estimate is new, so the others must not pull it back."""
    others = sum(each for other, each in enumerate(estimates) if other != seat)
    share = (1 - estimates[seat]) / others
    return [each if other == seat else each * share for other, each in enumerate(estimates)]


def _reshuffled(game: Game) -> Iterator[Game]:
    """Shuffles each deck once and cuts it evenly, so that every card comes up about equally often."""
    rng = random.Random(f"{game.secret} {game.turn} {len(game.bird_deck)}")
    birds, seeds = sorted(game.bird_deck), sorted(game.seed_deck, key=str)
    rng.shuffle(birds)
    rng.shuffle(seeds)
    for cut in range(OUTCOMES):
        secret = rng.randbytes(SECRET_BYTES).hex()  # decides what a squirrel steals
        yield replace(game, bird_deck=_cut(birds, cut), seed_deck=_cut(seeds, cut), secret=secret)


def _cut(deck: Sequence[T], cut: int) -> tuple[T, ...]:
    at = cut * len(deck) // OUTCOMES
    return (*deck[at:], *deck[:at])
