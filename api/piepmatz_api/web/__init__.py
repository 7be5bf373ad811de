"""The pages. `docs/web.md` says how they work."""

from flask import Blueprint, Flask

from piepmatz_api.web import assets, errors, guards, installing, visitor
from piepmatz_api.web.pages import (
    account,
    alerts,
    chat,
    confirming,
    daily,
    devices,
    email,
    email_sign_in,
    games,
    home,
    joining,
    learning,
    leaving,
    legal,
    lobby,
    passkeys,
    people,
    playing,
    profiles,
    recovery_code,
    replaying,
    reviewing,
    seeking,
    signing_in,
    tournament,
    tournaments,
)


def install(app: Flask) -> None:
    """Call it after `problems.install`, whose error handlers it wraps."""
    pages = Blueprint("web", __name__)
    pages.before_request(visitor.recognise)
    pages.before_request(guards.check_form)
    pages.after_request(guards.protect)
    for module in (
        home,
        joining,
        legal,
        lobby,
        seeking,
        people,
        profiles,
        games,
        playing,
        chat,
        confirming,
        replaying,
        reviewing,
        learning,
        tournaments,
        tournament,
        daily,
        signing_in,
        email_sign_in,
        account,
        devices,
        passkeys,
        recovery_code,
        leaving,
        email,
        alerts,
    ):
        pages.register_blueprint(module.blueprint)
    app.register_blueprint(pages)
    app.register_blueprint(assets.blueprint)
    app.register_blueprint(installing.blueprint)
    errors.install(app)
