"""Changed copies of immutable values."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

__all__ = ["put", "replace", "without"]

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: Iterable[T], *gone: T) -> tuple[T, ...]:
    """Leaves out one copy of each."""
    rest = list(items)
    for item in gone:
        rest.remove(item)
    return tuple(rest)
