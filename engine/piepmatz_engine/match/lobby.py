"""From the invitation to the deal."""

from collections.abc import Sequence
from datetime import datetime

from piepmatz_engine.deciding import new_game
from piepmatz_engine.match import events as e
from piepmatz_engine.match.deadlines import add_game_events
from piepmatz_engine.match.draft import Draft
from piepmatz_engine.match.evolving import begin
from piepmatz_engine.match.guards import not_running, own_seat
from piepmatz_engine.match.match import Match
from piepmatz_engine.match.refusals import AlreadyStarted, FixedDeal, GameFull, NotHost


def create(match_id: str, terms: e.GameCreated, host_id: str, bots: Sequence[str], now: datetime) -> Draft:
    """The host takes seat 0, and the bots the last seats."""
    if len(bots) >= terms.players:
        raise ValueError("the bots must leave a seat for the host")
    draft = Draft(begin(match_id, terms, now), now, entries=[e.Entry(1, now, 0, terms)])
    draft.add(e.PlayerJoined(0, host_id))
    for seat, level in enumerate(bots, start=terms.players - len(bots)):
        draft.add(e.PlayerJoined(seat, None, level))
    _start_if_full(draft)
    return draft


def join(draft: Draft, player_id: str, *, has_code: bool = False, accept_fixed_deal: bool = False) -> None:
    match = draft.match
    if match.has_sat(player_id):
        return
    if match.status == "aborted":
        raise not_running(match)
    if not match.open_seats:
        raise GameFull("every seat is taken; join another game, or create one")
    if not has_code and player_id not in match.invited and len(match.open_seats) <= len(match.invited):
        raise GameFull("the free seats are kept for the players of the previous game; join another")
    if match.terms.fixed_deal and not accept_fixed_deal:
        raise FixedDeal(
            "the host chose this deal and can know every card; to play it, send accept_fixed_deal: true"
        )
    draft.add(e.PlayerJoined(match.open_seats[0], player_id))
    _start_if_full(draft)


def leave(draft: Draft, player_id: str) -> None:
    """Gives up a seat or an invitation. The last person to go takes the lobby with them."""
    match = draft.match
    if player_id in match.invited:
        draft.add(e.InvitationDeclined(player_id))
        return
    seat = own_seat(match, player_id)
    _check_waiting(match, "the game has started; to give up your seat, resign")
    others = [other for other in match.people if other != seat]
    draft.add(e.PlayerLeft(seat, player_id, host=others[0] if others and seat == match.host else match.host))
    if not others:
        draft.add(e.GameAborted("everybody_left"))


def fill_with_bots(draft: Draft, player_id: str, level: str) -> None:
    match = draft.match
    if own_seat(match, player_id) != match.host:
        raise NotHost(f"only the host, at seat {match.host}, may fill the table with bots")
    _check_waiting(match, "the game has started, so it has no seat left for a bot")
    for seat in match.open_seats:
        draft.add(e.PlayerJoined(seat, None, level))
    _start_if_full(draft)


def _check_waiting(match: Match, if_started: str) -> None:
    if match.game is not None:
        raise AlreadyStarted(if_started)
    if match.status != "waiting":
        raise not_running(match)


def _start_if_full(draft: Draft) -> None:
    if not draft.match.open_seats:
        terms = draft.match.terms
        add_game_events(draft, new_game(bytes.fromhex(terms.secret), terms.players, terms.rules)[1])
