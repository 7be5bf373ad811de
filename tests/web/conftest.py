from functools import partial

import pytest

from tests.support.pages import Tab


@pytest.fixture
def tab(app):
    """`tab()` is a new guest's browser, and `tab(player)` one that is signed in."""
    return partial(Tab, app)


@pytest.fixture
def duel(api):
    """The path of a game on the zero secret, then Wren, who waits, and Robin, who starts."""
    game_id, people = api.table()
    return f"/games/{game_id}", *people
