"""A match is a game together with its people and its clock: the lobby, who controls each seat, deadlines.

It is as pure as the rules. A command gets the time with its `Draft`, and adds events to that.
"""
