"""Wiring: the hooks between features, the Flask app, and the worker."""

import threading

from flask import Flask

from piepmatz_api import web
from piepmatz_api.core import receipts, signals
from piepmatz_api.core.context import Context, Hooks
from piepmatz_api.core.db.pool import Database
from piepmatz_api.features.accounts import export as accounts_export
from piepmatz_api.features.accounts import links, passkeys
from piepmatz_api.features.alerts import email as addresses
from piepmatz_api.features.alerts import raising as alerts_raising
from piepmatz_api.features.alerts import upkeep as alerts_upkeep
from piepmatz_api.features.chat import reading as chat_reading
from piepmatz_api.features.chat import upkeep as chat_upkeep
from piepmatz_api.features.daily import playing as daily_playing
from piepmatz_api.features.daily import results as daily_results
from piepmatz_api.features.games import account_changes as games_accounts
from piepmatz_api.features.games import deadlines, invitations, packing
from piepmatz_api.features.games import export as games_export
from piepmatz_api.features.games.live import start_listening
from piepmatz_api.features.limits import attempts
from piepmatz_api.features.matchmaking import upkeep as seeks_upkeep
from piepmatz_api.features.ratings import profiles as ratings_profiles
from piepmatz_api.features.ratings import recording as ratings_recording
from piepmatz_api.features.reviews import export as reviews_export
from piepmatz_api.features.social import blocking, following
from piepmatz_api.features.social import upkeep as social_upkeep
from piepmatz_api.features.tournaments import access as tournament_access
from piepmatz_api.features.tournaments import account_changes as tournament_accounts
from piepmatz_api.features.tournaments import results as tournament_results
from piepmatz_api.http import compression, cors, middleware, problems, sub_path
from piepmatz_api.http.openapi import document
from piepmatz_api.http.operations import context_of
from piepmatz_api.http.requests import MAX_BODY_BYTES
from piepmatz_api.routes import RESOURCES, well_known
from piepmatz_api.settings import Settings
from piepmatz_api.web import cookies
from piepmatz_api.worker.loops import every

HOOKS = Hooks(
    game_changed=[
        games_accounts.on_game_changed,
        invitations.on_game_changed,
        packing.on_game_changed,
        alerts_raising.on_game_changed,
        daily_playing.on_game_changed,
        ratings_recording.on_game_changed,
        tournament_results.on_game_changed,  # last, since a tournament's row is locked last
    ],
    may_meet=[
        blocking.may_meet,
    ],
    may_watch=[
        tournament_access.may_watch,
    ],
    may_invite=[
        following.may_invite,
    ],
    quote_message=[
        chat_reading.quote_message,
    ],
    player_changed=[
        games_accounts.on_player_changed,
        seeks_upkeep.on_player_changed,
        tournament_accounts.on_player_changed,
    ],
    erase_player=[
        games_accounts.erase_player,
        alerts_raising.erase_player,
        social_upkeep.erase_player,
        receipts.erase_player,
        ratings_recording.erase_player,
        tournament_accounts.erase_player,  # last, since a tournament's row is locked last
    ],
    revoke_access=[
        addresses.revoke_access,
    ],
    export_player=[
        accounts_export.export_player,
        addresses.export_player,
        games_export.export_player,
        reviews_export.export_player,
        ratings_profiles.export_player,
        seeks_upkeep.export_player,
        alerts_upkeep.export_player,
        social_upkeep.export_player,
        daily_results.export_player,
        chat_upkeep.export_player,
        tournament_accounts.export_player,
    ],
    sweep=[
        attempts.sweep_attempts,
        alerts_upkeep.sweep,
        social_upkeep.sweep,
        chat_upkeep.sweep,
        links.sweep_links,
        passkeys.sweep_challenges,
        receipts.sweep_receipts,
        seeks_upkeep.sweep_seeks,
    ],
)


def create_context(settings: Settings) -> Context:
    """Connects only when it is first used, so it is safe to make before a fork."""
    database = Database(
        settings.database_url or "",
        direct_url=settings.direct_database_url,
        connections=settings.database_connections,
    )
    return Context(settings, database, signals.Sender(database), HOOKS, request_site=sub_path.request_site)


def create_app(settings: Settings, ctx: Context | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    # One more than is allowed: Werkzeug cuts a chunked body short at this length, and says nothing.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES + 1
    app.extensions["piepmatz"] = ctx or create_context(settings)
    compression.install(app)  # first, so that its hook runs last
    cors.install(app, settings.cors_origins)
    document.install(app, RESOURCES)
    app.register_blueprint(well_known.blueprint)
    problems.install(app)
    web.install(app)
    sub_path.install(app, settings.public_url)
    middleware.install(app, cookies.TOKEN.read)
    return app


def start_serving(app: Flask) -> None:
    """Call it in each web worker, after the fork."""
    start_listening(ctx := context_of(app))
    threading.Thread(target=every, args=(ctx, 1, deadlines.beat_as_web), name="beat", daemon=True).start()


def stop_waiting(app: Flask) -> None:
    """Ends the long polls and streams."""
    context_of(app).wakeups.close()


def run_worker(settings: Settings, stop: threading.Event, ctx: Context | None = None) -> None:
    """Does the background work until `stop` is set."""
    # Not at the top: a web worker has no use for the HTTP, push and SMTP libraries.
    from piepmatz_api.worker.tasks import tasks

    ctx = ctx or create_context(settings)
    threads = [threading.Thread(target=task, args=(ctx,)) for task in tasks(ctx)]
    start_listening(ctx, signals.DUE)
    for thread in threads:
        thread.start()
    stop.wait()
    ctx.wakeups.close()
    for thread in threads:
        thread.join()
    ctx.close()
