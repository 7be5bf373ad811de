"""What the pages call seats, perches, bots and moves."""

from markupsafe import Markup

from piepmatz_api.web.language import N_, _, current, listed
from piepmatz_engine.cards import BIRDS, Card
from piepmatz_engine.match.views import SeatSummary
from piepmatz_engine.moves import Draw, Finish, Keep, Move, Pass, Play, Scare, Take
from piepmatz_schemas import names

LEVELS = {"easy": N_("easy"), "normal": N_("normal"), "hard": N_("hard")}

#: By the reasons of `piepmatz_engine.bots.hints`.
HINTS = {
    "chain": N_("It wins several birds in one go."),
    "pair": N_("It gains you a pair."),
    "majority": N_("It gains you a majority."),
    "win_bird": N_("It wins the bird on the perch."),
    "keep_bird": N_("It adds a bird from your hand to your collection."),
    "wait": N_("It wins nothing now, but leaves you best placed."),
    "hold_cards": N_("Your birds are worth more in your hand for now."),
    "nothing_to_keep": N_("None of your birds is low enough to keep."),
    "smallest_loss": N_("You will miss this bird least."),
    "future_pair": N_("It would make a pair with a bird of yours."),
    "useful_bird": N_("It suits your cards best."),
    "try_the_deck": N_("The deck promises more than the row."),
    "best_finish": N_("These two are likely to score most."),
}


def seat_name(seat: SeatSummary) -> str:
    """Plain text, for a title or an attribute."""
    if seat.control == "bot":
        return _("Bot %(name)s", name=names.BOTS[seat.seat]).unescape()
    return seat.name or (_("Free seat") if seat.control == "open" else _("Former player")).unescape()


def who(seat: SeatSummary) -> Markup:
    """For running text, which a right-to-left name must not turn round."""
    return Markup("<bdi>%s</bdi>") % seat_name(seat)


def perch_name(perch: int) -> str:
    """Letters, since the seeds' positions have the numbers."""
    return "ABC"[perch]


def card_name(card: Card) -> str:
    return names.card_name(card, current())


def mention(card: Card) -> Markup:
    return Markup('<b class="mention %s">%s</b>') % (BIRDS[card].species, card_name(card))


def move_name(move: Move) -> Markup:
    match move:
        case Play(card, perch):
            return _("Play %(card)s to perch %(perch)s", card=card_name(card), perch=perch_name(perch))
        case Keep(card):
            return _("Keep %(card)s", card=card_name(card))
        case Pass():
            return _("Keep nothing")
        case Scare(card):
            return _("Give up %(card)s", card=card_name(card))
        case Take(card):
            return _("Take %(card)s", card=card_name(card))
        case Draw():
            return _("Draw from the deck")
        case Finish(cards):
            return _("Keep %(card)s", card=listed(map(card_name, cards)))
