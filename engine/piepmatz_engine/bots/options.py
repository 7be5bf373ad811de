"""Between the engine's moves and a judge's options."""

from piepmatz_engine.bots.judge import Judge, Option
from piepmatz_engine.bots.numbering import CARD, NUMBER
from piepmatz_engine.bots.position import NO_BIRD, Position
from piepmatz_engine.moves import Draw, Finish, Keep, Move, Pass, Play, Scare, Take
from piepmatz_engine.views import View


def ranked(view: View, judge: Judge, position: Position) -> list[Option]:
    """The options of the view's decision, the best first."""
    match view.phase:
        case "play":
            options = judge.plays(position)
        case "keep":
            keeps = [NUMBER[move.card] for move in view.legal_moves if isinstance(move, Keep)]
            options = judge.keeps(position, keeps)
        case "scare":
            options = judge.scares(position)
        case "draw":
            options = judge.draws(position)
        case _:
            options = judge.finishes(position)
    return sorted(options, reverse=True)


def as_move(view: View, option: Option) -> Move:
    _, bird, perch, second = option
    match view.phase:
        case "play":
            return Play(CARD[bird], perch)
        case "keep":
            return Pass() if bird == NO_BIRD else Keep(CARD[bird])
        case "scare":
            return Scare(CARD[bird])
        case "draw":
            return Draw() if bird == NO_BIRD else Take(CARD[bird])
        case _:
            return Finish((CARD[bird], CARD[second]))
