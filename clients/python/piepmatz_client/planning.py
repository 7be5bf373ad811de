"""Putting a turn together with no request."""

from collections import Counter
from collections.abc import Sequence

from piepmatz_client.generated.models import GameState, Move, Preview

_FULL_HAND = 4


def next_moves(state: GameState, previews: Sequence[Preview], chosen: Sequence[Move]) -> list[Move]:
    """What the player may do after the moves `chosen` from `state`, whose previews are `previews`.

    Empty when the turn is complete, or when the server must first turn a card over.
    """
    if not chosen or state.you is None or state.table is None:
        return state.legal_moves
    preview = next((each for each in previews if each.move == chosen[0]), None)
    count = Counter(move.type_ for move in chosen)
    if count["play"] == len(chosen):
        return (preview.then or []) if preview else []

    crows = preview.pests.count("crow") if preview and not preview.blind_cards else None
    if count["finish"] or count["scare"] not in (0, crows):
        return []

    drawn = count["take"] + count["draw"]
    if state.seats[state.you].hand_size - count["play"] - count["keep"] + drawn >= _FULL_HAND:
        return []
    takes = [Move("take", card) for card in state.table.bird_row if Move("take", card) not in chosen]
    return [*takes, Move("draw")] if state.table.bird_deck_size > drawn else takes
