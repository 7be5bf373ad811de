"""All chance in a game, drawn from its secret in a way that any language can repeat."""

import hashlib
import hmac
from collections.abc import Iterable
from typing import TypeVar

SECRET_BYTES = 32

T = TypeVar("T")


def number(secret: bytes, label: str, k: int, n: int) -> int:
    """A number below `n`. With 256 bits to divide, the bias of the modulo is too small to measure."""
    return int.from_bytes(hmac.digest(secret, f"{label}:{k}".encode("ascii"), "sha256"), "big") % n


def shuffle(secret: bytes, label: str, items: Iterable[T]) -> tuple[T, ...]:
    """Fisher and Yates's shuffle. Index 0 is the top."""
    deck = list(items)
    for i in range(len(deck) - 1, 0, -1):
        j = number(secret, label, i, i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return tuple(deck)


def commitment(secret: bytes) -> str:
    """What players see from the start, so that the secret cannot be swapped later."""
    return hashlib.sha256(secret).hexdigest()
