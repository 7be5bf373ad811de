"""A finished game's review, and each of its costliest decisions on the table, to look at or to try again."""

from dataclasses import replace
from uuid import UUID

from flask import Blueprint, request
from werkzeug import Response

from piepmatz_api.features.reviews.requesting import await_review
from piepmatz_api.http.operations import context_of
from piepmatz_api.web import forms
from piepmatz_api.web.chances_chart import chart_of
from piepmatz_api.web.pages.refusing import return_to_game_on_refusal
from piepmatz_api.web.pages.seeing import scene_of_seat, state_of
from piepmatz_api.web.rendering import render
from piepmatz_api.web.visitor import visitor
from piepmatz_api.web.wording import move_value
from piepmatz_engine.reviews import JudgedMove, Review, Tried
from piepmatz_schemas.queries import WaitQuerySchema

blueprint = Blueprint("reviewing", __name__, url_prefix="/games/<uuid:game_id>/review")
return_to_game_on_refusal(blueprint)


@blueprint.get("")
def show(game_id: UUID) -> Response:
    return _page(game_id, _review(game_id))


@blueprint.get("/next")
def show_when_ready(game_id: UUID) -> Response:
    """The script's long poll."""
    review = _review(game_id, **forms.read_query(WaitQuerySchema()))
    return _page(game_id, review) if review else Response(status=204)


@blueprint.get("/<int:version>")
def show_decision(game_id: UUID, version: int) -> Response:
    """With `try`, the better move is not shown, and the table's buttons ask what their move would cost."""
    review = _review(game_id)
    decisions = review.decisions if review else ()
    decision = next((each for each in decisions if each.version == version and each.options), None)
    if decision is None:
        return forms.redirect(f"/games/{game_id}/review")
    scene, trying = scene_of_seat(game_id, decision.seat, version), "try" in request.args
    if not trying:
        scene = replace(scene, state=replace(scene.state, legal_moves=(decision.best,)))
    return render(
        "review_decision.html", scene=scene, decision=decision, trying=trying, tried=_tried(decision)
    )


def _review(game_id: UUID, wait: float = 0) -> Review | None:
    return await_review(context_of(), visitor().caller, str(game_id), wait)


def _page(game_id: UUID, review: Review | None) -> Response:
    return render("review.html", game=state_of(game_id), review=review, chart=review and chart_of(review))


def _tried(decision: JudgedMove) -> Tried | None:
    pressed = " ".join([request.args.get("move", ""), *sorted(request.args.getlist("cards"))])
    return next((each for each in decision.options if move_value(each.move) == pressed), None)
