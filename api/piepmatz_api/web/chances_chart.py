"""The coordinates of a review's chart. `parts/review.html` draws it."""

from typing import NamedTuple, TypeAlias

from piepmatz_engine.reviews import Review

Point: TypeAlias = tuple[float, float]

# The plot, inside a view box of 320 by 170 that leaves room for labels.
_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 312, 10, 148
_TURNS_BETWEEN_LABELS = 5


class Chart(NamedTuple):
    #: By seat.
    lines: list[list[Point]]
    #: By seat, the turns of its costliest decisions.
    marks: list[list[Point]]
    #: Each grid line's chance and height.
    grid: list[tuple[float, float]]
    #: Each labelled turn, and how far right it is.
    turns: list[tuple[int, float]]


def chart_of(review: Review) -> Chart | None:
    """One step to the right for each turn, and one for the result."""
    if (steps := len(review.chances) - 1) < 1:
        return None
    across = [round(_LEFT + (_RIGHT - _LEFT) * step / steps, 1) for step in range(steps + 1)]
    seats = [each.seat for each in review.seats]
    lines = [
        [(x, _height(each.by_seat[seat])) for x, each in zip(across, review.chances, strict=True)]
        for seat in seats
    ]
    return Chart(
        lines,
        [[lines[seat][each.turn - 1] for each in review.costliest(seat)] for seat in seats],
        [(chance, _height(chance)) for chance in (0, 0.25, 0.5, 0.75, 1)],
        [(turn, across[turn - 1]) for turn in range(_TURNS_BETWEEN_LABELS, steps + 1, _TURNS_BETWEEN_LABELS)],
    )


def _height(chance: float) -> float:
    return round(_BOTTOM - chance * (_BOTTOM - _TOP), 1)
