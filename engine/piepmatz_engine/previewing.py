"""What each legal play would win. Made from a view, so that it cannot show a blind card."""

from dataclasses import dataclass
from typing import Protocol

from piepmatz_engine.cards import Card, Pest
from piepmatz_engine.moves import Move, Play
from piepmatz_engine.table import Table


class SeesTable(Protocol):
    """The view of a game, or the state of a match."""

    @property
    def table(self) -> Table | None: ...

    @property
    def legal_moves(self) -> tuple[Move, ...]: ...


@dataclass(frozen=True, slots=True)
class Preview:
    move: Play
    #: Right after the play. At zero or less it wins nothing, and a bird may be kept.
    lead: int
    birds: tuple[Card, ...]
    #: The seeds that lie face up, and the pests on them.
    seeds: tuple[int, ...]
    pests: tuple[Pest, ...]
    #: How many cards come unseen from the seed deck.
    blind_cards: int


def preview(table: Table, play: Play) -> Preview:
    perch = table.perches[play.perch].joined_by(play.card)
    first_lead = perch.lead
    row, birds, taken = list(table.seed_row), [], []
    while perch.bird and (lead := perch.lead) > 0:
        if lead <= len(row):
            taken.append(row.pop(lead - 1))
        birds.append(perch.bird)
        perch = perch.moved_up(perch.next_up)
    return Preview(
        move=play,
        lead=first_lead,
        birds=tuple(birds),
        seeds=tuple(seed.value for seed in taken),
        pests=tuple(seed.pest for seed in taken if seed.pest),
        blind_cards=min(len(birds) - len(taken), table.seed_deck_size),
    )


def previews(seen: SeesTable) -> tuple[Preview, ...]:
    """One for each legal play of a view; none in any other phase."""
    table = seen.table
    if table is None:
        return ()
    return tuple(preview(table, move) for move in seen.legal_moves if isinstance(move, Play))
