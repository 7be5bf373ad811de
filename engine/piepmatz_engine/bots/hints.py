"""`normal`'s move, with the most telling thing that a player can check about it."""

from dataclasses import dataclass

from piepmatz_engine.bots.interface import own_seat
from piepmatz_engine.bots.normal import best_move
from piepmatz_engine.cards import BIRDS, Card, species_of, value_of
from piepmatz_engine.moves import Draw, Finish, Keep, Move, Pass, Play, Scare, Take
from piepmatz_engine.previewing import preview
from piepmatz_engine.scoring import majorities, pairs
from piepmatz_engine.views import View

#: Codes may be added, but none changes its meaning.
REASONS = {
    "chain": "The play wins several birds in one go.",
    "pair": "The move gains a bird that makes a new pair.",
    "majority": "The move gains a bird that gives you the most of its species, or ends a tie for it.",
    "win_bird": "The play wins the bird on the perch.",
    "keep_bird": "The move adds a hand bird to your collection, or lets you do so.",
    "wait": "The play wins nothing, but leaves you better placed than the others would.",
    "hold_cards": "Your birds are worth more in your hand than in your collection for now.",
    "nothing_to_keep": "No bird in your hand is low enough to keep.",
    "smallest_loss": "Of the birds that the crow may take, you will miss this one least.",
    "future_pair": "The bird would make a pair with one that you have.",
    "useful_bird": "The bird suits your hand and collection best of those on offer.",
    "try_the_deck": "An unseen bird promises more than those in the row.",
    "best_finish": "These two birds are likely to add most to your result.",
}


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    #: A key of `REASONS`.
    reason: str
    sentence: str


def hint(view: View) -> Hint:
    """Raises ValueError if the view's seat has nothing to decide."""
    move = best_move(view)
    return Hint(move, *explain(view, move))


def explain(view: View, move: Move) -> tuple[str, str]:
    """A reason and a sentence for a move that is taken to be the best."""
    me = view.seats[own_seat(view)]
    match move:
        case Play():
            return _explain_play(view, move)
        case Keep(card):
            reason, gain = _gain(view, card) or ("keep_bird", "adds to your collection")
            return reason, f"Keep the {_name(card)}: it {gain}."
        case Pass() if len(view.legal_moves) == 1:
            return "nothing_to_keep", "Pass: none of your birds is low enough to keep."
        case Pass():
            return "hold_cards", "Pass: your birds are of more use in your hand for now."
        case Scare(card):
            return "smallest_loss", f"Let the crow have the {_name(card)}: you will miss it least."
        case Take(card):
            if _makes_pair(view.rules, me.collection, card):
                return "future_pair", f"Take the {_name(card)}: it would pair with a bird that you have."
            return "useful_bird", f"Take the {_name(card)}: it suits your cards best."
        case Draw():
            return "try_the_deck", "Draw from the deck: it promises more than the birds in the row."
        case Finish(cards):
            chosen = " and the ".join(map(_name, cards))
            return "best_finish", f"Choose the {chosen}: they are likely to add most to your result."


def _explain_play(view: View, play: Play) -> tuple[str, str]:
    won = preview(view.table, play)
    sitter = view.table.perches[play.perch].bird or ""
    opening = f"Play the {_name(play.card)} below the {_name(sitter)}"
    price = f", which is worth meeting the {' and the '.join(won.pests)}" if won.pests else ""
    if len(won.birds) > 1:
        return "chain", f"{opening}: it starts a chain that wins {len(won.birds)} birds{price}."
    if won.birds:
        # A crow may take the new bird straight away, so nothing is promised of it.
        if "crow" not in won.pests and (gain := _gain(view, sitter)):
            return gain[0], f"{opening}: you win that bird, and it {gain[1]}{price}."
        seed = f" and a seed worth {won.seeds[0]}" if won.seeds else ""
        return "win_bird", f"{opening}: you win that bird{seed}{price}."
    hand = view.seats[own_seat(view)].hand or ()
    if any(card != play.card and value_of(card) <= value_of(play.card) for card in hand):
        return "keep_bird", f"{opening}: you may then keep a bird of value {value_of(play.card)} or less."
    return "wait", f"{opening}: it wins nothing now, but leaves you best placed."


def _gain(view: View, card: Card) -> tuple[str, str] | None:
    seat, species = own_seat(view), species_of(card)
    before = [each.collection for each in view.seats]
    if _makes_pair(view.rules, before[seat], card):
        return "pair", "makes a pair"
    after = [(*birds, card) if number == seat else birds for number, birds in enumerate(before)]
    was, now = ([n for n, led in enumerate(majorities(each)) if species in led] for each in (before, after))
    if seat in now and now != was:
        return "majority", f"gives you {'the' if now == [seat] else 'a share of the'} {species} majority"
    return None


def _makes_pair(rules: str, collection: tuple[Card, ...], card: Card) -> bool:
    return len(pairs(rules, (*collection, card))) > len(pairs(rules, collection))


def _name(card: Card) -> str:
    species, sex, value = BIRDS[card]
    return f"{'female' if sex == 'f' else 'male'} {species} {value}"
