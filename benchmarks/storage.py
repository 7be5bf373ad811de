"""How much room a finished game for two takes, in every table and index: as it ends, and at rest.

Strangers play rated public games, with idempotency keys and a greeting. The clock is simulated and hours
pass between moves, since such times compress worst. Tables are compacted before they are measured, so free
room does not count.
"""

import random
import secrets
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import click
import structlog
from tqdm import tqdm

from benchmarks.load.measuring import NO_LIMITS
from benchmarks.load.stored import let_a_month_pass
from piepmatz_api.app import create_app, create_context
from piepmatz_api.core.db.migrate import migrate
from piepmatz_api.core.db.pool import connect
from piepmatz_api.settings import Settings
from tests.support.postgres import running_postgres

_SIZES = "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables"
_LONGEST_THOUGHT_MS = 12 * 3600 * 1000


class Club:
    """A hundred players, and the server's code in this process."""

    def __init__(self, settings):
        self._time, self._rng = datetime(2030, 1, 1, tzinfo=UTC), random.Random(0)
        self.ctx = replace(create_context(settings), now=lambda: self._time)
        self._client = create_app(settings, self.ctx).test_client()
        self._tokens = [
            self._client.post("/v1/players", json={"name": "Wren"}).json["token"] for _ in range(100)
        ]

    def play(self):
        seated = self._rng.sample(self._tokens, 2)
        game = self._call("/v1/games", seated[0], {"players": 2, "rated": True, "visibility": "public"})
        state = self._call("/v1/games/join", seated[1], {"invite_code": game["invite_code"]})
        path = f"/v1/games/{game['id']}"
        self._call(f"{path}/messages", seated[0], {"phrase": "good_luck"})
        while state["status"] == "playing":
            token = seated[state["waiting_for"][0]]
            state = self._call(f"{path}/state", token)
            while state["legal_moves"]:
                self._time += timedelta(milliseconds=self._rng.randrange(_LONGEST_THOUGHT_MS))
                body = {
                    "expected_version": state["version"],
                    "moves": [self._rng.choice(state["legal_moves"])],
                }
                state = self._call(f"{path}/moves", token, body)["state"]

    def close(self):
        self.ctx.close()

    def _call(self, path, token, body=None):
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": secrets.token_hex(18)}
        response = self._client.open(path, method="POST" if body else "GET", headers=headers, json=body)
        assert response.status_code < 300, response.text
        return response.json


@click.command(context_settings={"show_default": True})
@click.option("--games", default=120)
def main(games):
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("warning"))
    with running_postgres() as url, connect(url, prepare=False) as database:
        migrate(url)
        with closing(Club(Settings.from_environment(NO_LIMITS | {"DATABASE_URL": url}))) as club:
            for _ in range(5):  # which give each table its first pages
                club.play()
            let_a_month_pass(club.ctx)
            before = _sizes(database)
            for _ in tqdm(range(games), "games", disable=None):
                club.play()
            fresh = _sizes(database) - before
            let_a_month_pass(club.ctx)
            at_rest = _sizes(database) - before
    print("| bytes a game | as it ends | at rest |\n| --- | --- | --- |")
    for table, _ in (fresh + at_rest).most_common():
        print(f"| {table} | {fresh[table] // games:,} | {at_rest[table] // games:,} |")
    print(f"| all | {fresh.total() // games:,} | {at_rest.total() // games:,} |")


def _sizes(database):
    database.execute("VACUUM FULL")
    return Counter(dict(database.execute(_SIZES).fetchall()))


if __name__ == "__main__":
    main()
