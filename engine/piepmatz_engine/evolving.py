"""Applying an event. Nothing here checks a rule or draws by chance: the event says what happened."""

from typing import assert_never

from piepmatz_engine import events as e
from piepmatz_engine.cards import CROW, SQUIRREL
from piepmatz_engine.game import Game, Seat, Step
from piepmatz_engine.table import Perch, RowSeed
from piepmatz_engine.values import put, replace, without

_AFTER_WINNING = {CROW: Step.SCARE, SQUIRREL: Step.STEAL, None: Step.MOVE_UP}


def evolve(game: Game, event: e.PlayEvent) -> Game:
    match event:
        case e.TurnStarted(seat):
            return replace(game, step=Step.PLAY, active_seat=seat, turn=game.turn + 1)

        case e.BirdPlayed(seat, card, at):
            perch = game.perches[at].joined_by(card)
            return replace(
                game,
                seats=_moved(game, seat, from_hand=(card,)),
                perches=put(game.perches, at, perch),
                active_perch=at,
                step=Step.TAKE_SEED if perch.lead > 0 else Step.KEEP,
            )

        case e.BirdKept(seat, card):
            seats = _moved(game, seat, from_hand=(card,), to_collection=(card,))
            return replace(game, seats=seats, step=Step.RESTOCK)

        case e.KeepPassed():
            return replace(game, step=Step.RESTOCK)

        case e.SeedTaken(seat, position, value, pest):
            return replace(
                game,
                seats=_moved(game, seat, to_seeds=(value,)),
                seed_row=game.seed_row[: position - 1] + game.seed_row[position:],
                pest=pest,
                step=Step.WIN_BIRD,
            )

        case e.SeedDrawn(seat, value):
            seats = _moved(game, seat, to_seeds=(value,))
            return replace(game, seats=seats, seed_deck=game.seed_deck[1:], step=Step.WIN_BIRD)

        case e.PestDrawn(_, pest):
            return replace(game, pest=pest, seed_deck=game.seed_deck[1:], step=Step.WIN_BIRD)

        case e.BirdWon(seat, card, at):
            return replace(
                game,
                seats=_moved(game, seat, to_collection=(card,)),
                perches=put(game.perches, at, Perch(None, game.perches[at].ground)),
                pest=None,
                step=_AFTER_WINNING[game.pest],
            )

        case e.BirdScared(seat, card):
            return replace(game, seats=_moved(game, seat, from_collection=(card,)), step=Step.MOVE_UP)

        case e.SeedsStolen(seat, values):
            seats = _moved(game, seat, from_seeds=values)
            return replace(game, seats=seats, squirrels_taken=game.squirrels_taken + 1, step=Step.MOVE_UP)

        case e.BirdMovedUp(_, card, at):
            perch = game.perches[at].moved_up(card)
            step = Step.TAKE_SEED if perch.lead > 0 else Step.RESTOCK
            return replace(game, perches=put(game.perches, at, perch), step=step)

        case e.BirdTaken(seat, card):
            seats = _moved(game, seat, to_hand=(card,))
            return replace(game, seats=seats, bird_row=without(game.bird_row, card))

        case e.BirdDrawn(seat, card):
            return replace(game, seats=_moved(game, seat, to_hand=(card,)), bird_deck=game.bird_deck[1:])

        case e.BirdRevealed(card):
            return replace(game, bird_row=(*game.bird_row, card), bird_deck=game.bird_deck[1:])

        case e.SeedRevealed(_, value):
            return replace(game, seed_row=(*game.seed_row, RowSeed(value)), seed_deck=game.seed_deck[1:])

        case e.PestRevealed(place, pest):
            row = game.seed_row
            if place is not None:
                row = put(row, place - 1, RowSeed(row[place - 1].value, pest))
            return replace(game, seed_row=row, seed_deck=game.seed_deck[1:])

        case e.LastRoundStarted():
            return replace(game, last_round=True)

        case e.FinalChoiceStarted():
            return replace(game, step=Step.FINISH)

        case e.BirdsChosen(seat, cards):
            return replace(game, seats=put(game.seats, seat, replace(game.seats[seat], chosen=cards)))

        case e.BirdsAdded(seat, cards):
            return replace(
                game, seats=_moved(game, seat, from_hand=game.seats[seat].hand, to_collection=cards)
            )

        case e.GameFinished(result):
            return replace(game, result=result, step=Step.OVER)

        case _:
            assert_never(event)


def _moved(
    game: Game,
    seat: int,
    *,
    from_hand: tuple[str, ...] = (),
    to_hand: tuple[str, ...] = (),
    from_seeds: tuple[int, ...] = (),
    to_seeds: tuple[int, ...] = (),
    from_collection: tuple[str, ...] = (),
    to_collection: tuple[str, ...] = (),
) -> tuple[Seat, ...]:
    """All seats, after cards have left or joined one of them."""
    old = game.seats[seat]
    new = Seat(
        hand=without(sorted(old.hand + to_hand), *from_hand),
        seeds=without(sorted(old.seeds + to_seeds), *from_seeds),
        collection=without(old.collection + to_collection, *from_collection),
        chosen=old.chosen,
    )
    return put(game.seats, seat, new)
