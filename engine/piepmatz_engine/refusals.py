"""Why the rules say no. A message never depends on anything that the asker cannot see."""

from typing import ClassVar


class Refusal(Exception):
    """Has a stable `code` for programs, and a message that tells a person what to do."""

    code: ClassVar[str]


class GameNotRunning(Refusal):
    code = "game_not_running"


class NotYourTurn(Refusal):
    code = "not_your_turn"


class IllegalMove(Refusal):
    code = "illegal_move"
