"""For a game, another that one viewer cannot tell from it."""

from dataclasses import replace

from piepmatz_engine import replay


def twin_of(log, viewer, rng):
    """A game and its log in which all that the viewer has not seen lies anew, and the secret is another."""
    dealt, *events = log
    game = replay(dealt, events)
    taken = {event.card for event in events if event.type == "bird_taken"}
    hands = [card for number, seat in enumerate(game.seats) if number != viewer for card in seat.hand]
    unseen = [card for card in (*hands, *game.bird_deck) if card not in taken]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    # Seeds that others drew blind change places with the deck's. A squirrel's victims keep theirs,
    # since the log says which it took.
    robbed = {event.seat for event in events if event.type == "seeds_stolen"}
    rest = rng.sample(game.seed_deck, len(game.seed_deck))
    seed_places = [place for place, card in enumerate(rest) if isinstance(card, int)]
    for index, event in enumerate(events):
        if event.type == "bird_drawn":
            events[index] = replace(event, card=swap.get(event.card, event.card))
        elif event.type == "birds_chosen" and event.seat != viewer:
            hand = swapped(game.seats[event.seat].hand)
            events[index] = replace(event, cards=tuple(sorted(rng.sample(hand, 2))))
        elif event.type == "seed_drawn" and event.seat not in (viewer, *robbed) and seed_places:
            place = rng.choice(seed_places)
            events[index], rest[place] = replace(event, value=rest[place]), event.value
    dealt = replace(
        dealt,
        secret=rng.randbytes(32).hex(),
        hands=tuple(map(swapped, dealt.hands)),
        bird_deck=swapped(dealt.bird_deck),
        seed_deck=(*dealt.seed_deck[: len(dealt.seed_deck) - len(rest)], *rest),
    )
    return replay(dealt, events), (dealt, *events)
