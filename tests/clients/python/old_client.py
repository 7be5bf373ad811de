"""Prints the type of a game's first event, the code of a refusal, and a part of a field that is new."""

import sys
from uuid import UUID

from piepmatz_client import Client, ProblemError, follow
from piepmatz_client.generated.api.players import get_me

with Client(sys.argv[1]) as client:
    event = next(follow(client, UUID(sys.argv[2])))
    print(event.type_)
    try:
        get_me.sync(client=client)
    except ProblemError as refusal:
        print(refusal.code)
    print(event["plumage"]["colours"][0])
