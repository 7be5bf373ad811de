"""Changed copies of immutable values."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

__all__ = ["put", "replace", "without"]

T = TypeVar("T")

if TYPE_CHECKING:
    from dataclasses import replace  # mypy checks the fields' names and types in calls to this one
else:

    def replace(value, /, **changes):
        """`dataclasses.replace` for classes without slots, several times as fast. Every event needs it."""
        copy = object.__new__(type(value))
        copy.__dict__.update(value.__dict__, **changes)
        return copy


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: Iterable[T], *gone: T) -> tuple[T, ...]:
    """Leaves out one copy of each."""
    rest = list(items)
    for item in gone:
        rest.remove(item)
    return tuple(rest)
