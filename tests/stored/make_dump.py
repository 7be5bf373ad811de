"""Writes this release's dump, and what its players see in it: make released-dump

Run it once for each release. A released dump is never made again, or changed.
"""

import json
import re
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import structlog

from piepmatz_api.app import create_app, create_context
from piepmatz_api.core import codes
from piepmatz_api.core.db.contents import survey
from piepmatz_api.core.db.migrate import migrate
from piepmatz_api.core.db.pool import connect
from piepmatz_api.core.db.tables import metadata
from piepmatz_api.runtime.client_programs import closest, run_against
from piepmatz_api.settings import Settings
from piepmatz_engine.match.events import EVENT_TYPES
from tests.stored.scenes import Scenes
from tests.support.alerts import LOOPBACK, Mailbox, Receiver
from tests.support.api import Api
from tests.support.clock import Clock
from tests.support.postgres import running_postgres

# They hold a secret, or something only for a moment or after a fault or an upgrade.
MAY_BE_EMPTY = {"web_push_key", "passkey_challenges", "renames", "disk", "server_runs", "uncounted_games"}


def main():
    stem = Path(__file__).with_name(version("piepmatz"))
    if Path(f"{stem}.sql").exists():
        sys.exit(f"{stem}.sql exists. Give pyproject.toml the new release's version first.")
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("warning"))
    with running_postgres(timezone="UTC") as url, Mailbox() as mailbox, Receiver() as receiver:
        migrate(url)
        settings = Settings(url, rate_limits=False, webhook_allowed_networks=LOOPBACK, **mailbox.settings)
        with (
            closing(replace(create_context(settings), now=(clock := Clock()))) as ctx,
            Api.inside(create_app(settings, ctx)) as api,
        ):
            scenes = Scenes(api, ctx, clock, mailbox, receiver)
            scenes.play()
            seen = scenes.seen()
            _check_every_kind_of_event(scenes.event_types())
        _replace_secrets(url, seen["players"])
        _check_every_table(url)
        dump = _dump(url)

    Path(f"{stem}.sql").write_text(dump, "utf-8")
    games = ",\n".join(json.dumps(game, ensure_ascii=False) for game in seen.pop("games"))
    head = json.dumps(seen, ensure_ascii=False)[:-1]
    Path(f"{stem}.json").write_text(f'{head}, "games": [\n{games}\n]}}\n', "utf-8")


def _replace_secrets(url, players):
    """With ones that nobody can mistake for real, and the receiver with a name that leads nowhere."""
    with connect(url) as connection:
        for name, player_id in players.items():
            token_hash = codes.digest(f"pm_{name}")
            connection.execute("UPDATE tokens SET hash = %s WHERE player_id = %s", (token_hash, player_id))
        connection.execute(
            "UPDATE webhooks SET url = 'https://hooks.invalid/', secret = %s", ["whsec_" + "A" * 44]
        )


def _check_every_table(url):
    with connect(url) as connection:
        empty = {name for name in metadata.tables if not connection.execute(f"TABLE {name}").rowcount}
    assert empty <= MAY_BE_EMPTY, f"add a scene that fills {empty - MAY_BE_EMPTY}"


def _check_every_kind_of_event(stored):
    assert stored == set(EVENT_TYPES), f"add a scene with {set(EVENT_TYPES) - stored}"


def _dump(url):
    pg_dump = closest("pg_dump", survey(url).postgres_version, Settings.from_environment().postgres_bin)
    done = run_against(url, pg_dump, "--no-owner", "--no-privileges", stdout=subprocess.PIPE)
    done.check_returncode()
    # Comments go, and the lines that an older psql or server does not know.
    noise = r"^(--|\\(un)?restrict |SET transaction_timeout).*\n"
    return (
        re.sub(r"\n{3,}", "\n\n", re.sub(noise, "", done.stdout.decode(), flags=re.MULTILINE)).strip() + "\n"
    )


if __name__ == "__main__":
    main()
