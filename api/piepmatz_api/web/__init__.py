"""The pages."""

from flask import Blueprint, Flask


def install(app: Flask) -> None:
    app.register_blueprint(Blueprint("web", __name__, static_folder="static", static_url_path="/static"))
