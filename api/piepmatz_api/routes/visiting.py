"""What every request goes through, for the API and the pages alike."""

from flask import Flask


def install(app: Flask) -> None:
    pass
