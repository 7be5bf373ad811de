"""Setting up a game from its secret."""

from itertools import islice

from piepmatz_engine.cards import SeedDeckCard
from piepmatz_engine.chance import SECRET_BYTES, number, shuffle
from piepmatz_engine.events import GameStarted
from piepmatz_engine.game import Game, Seat
from piepmatz_engine.rulesets import (
    BIRD_ROW_SIZE,
    HAND_SIZE,
    PLAYER_COUNTS,
    RULESETS,
    SEED_ROW_SIZE,
    perch_count,
)
from piepmatz_engine.table import Perch, RowSeed


def deal(secret: bytes, players: int, rules: str = "basic") -> GameStarted:
    if not isinstance(secret, bytes) or len(secret) != SECRET_BYTES:
        raise ValueError(f"the secret must be {SECRET_BYTES} bytes")
    if players not in PLAYER_COUNTS:
        raise ValueError(f"a game has 2 to 4 players, not {players!r}")
    if rules not in RULESETS:
        raise ValueError(f"the rules are {' or '.join(RULESETS)}, not {rules!r}")
    box = RULESETS[rules].box(players)
    seeds = shuffle(secret, "seeds", box.seeds)
    seed_deck: tuple[SeedDeckCard, ...] = (*seeds[SEED_ROW_SIZE:], *box.pests)
    birds = iter(shuffle(secret, "birds", box.birds))
    return GameStarted(
        rules=rules,
        secret=secret.hex(),
        perches=tuple(islice(birds, perch_count(players))),
        hands=tuple(tuple(islice(birds, HAND_SIZE)) for _ in range(players)),
        bird_row=tuple(islice(birds, BIRD_ROW_SIZE)),
        bird_deck=tuple(birds),
        seed_row=seeds[:SEED_ROW_SIZE],
        seed_deck=shuffle(secret, "feeder", seed_deck),
        start_seat=number(secret, "start", 0, players),
    )


def lay_out(dealt: GameStarted) -> Game:
    """The game as it was dealt, before the first turn has begun."""
    return Game(
        rules=dealt.rules,
        secret=dealt.secret,
        perches=tuple(map(Perch, dealt.perches)),
        seed_row=tuple(map(RowSeed, dealt.seed_row)),
        seed_deck=dealt.seed_deck,
        bird_row=dealt.bird_row,
        bird_deck=dealt.bird_deck,
        seats=tuple(Seat(hand=tuple(sorted(hand))) for hand in dealt.hands),
        start_seat=dealt.start_seat,
        active_seat=dealt.start_seat,
    )
