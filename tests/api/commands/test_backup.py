"""`piepmatz backup` and `restore`."""

import os
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, unquote

import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from piepmatz_api.app import create_app, create_context
from piepmatz_api.core.db.contents import survey
from piepmatz_api.core.db.migrate import migrate
from piepmatz_api.core.db.pool import connect
from piepmatz_api.features.games import deadlines, packing
from piepmatz_api.runtime.binaries import installed
from piepmatz_api.runtime.client_programs import closest, run_against
from piepmatz_api.runtime.data_folder import DataFolder
from piepmatz_api.runtime.errors import OperatorError
from piepmatz_api.settings import Settings
from tests.support.api import Api, ok, play_until
from tests.support.commands import error_of, output_of, piepmatz, piepmatz_process
from tests.support.postgres import scratch_space
from tests.support.ratings import beats
from tests.support.work import catch_up

POSTGRES_BIN = Settings.from_environment().postgres_bin


def at(url):
    return {"DATABASE_URL": url}


def names_in(url):
    with connect(url) as connection:
        return [name for (name,) in connection.execute("SELECT name FROM players ORDER BY name")]


@pytest.fixture
def data_dir():
    with TemporaryDirectory(dir=scratch_space()) as folder:
        yield Path(folder, "data")


@pytest.fixture
def empty(new_database):
    return new_database("template0")


@pytest.fixture
def backup(api, database_url, tmp_path):
    api.table()
    output_of(piepmatz(at(database_url), "backup", file := tmp_path / "a backup é.dump"))
    return file


def test_games_carry_on_in_another_cluster_after_a_round_trip(api, ctx, settings, clock, tmp_path, data_dir):
    game_id, (wren, robin) = api.table(turn_seconds=7200)
    before = robin.state(game_id)
    answer = ok(robin.send(before, key="first"))
    against_bot = wren.create(bots=["normal"], deal_secret="00" * 32)["id"]
    deadlines.beat(ctx)
    old_cursor = ok(wren.get("/v1/me/changes"))["next"]
    events = wren.events(game_id)

    output_of(piepmatz(at(settings.database_url), "backup", tmp_path / "backup"))
    output_of(piepmatz({}, "restore", tmp_path / "backup", "--data-dir", data_dir))
    clock.advance(days=1)

    with (
        DataFolder(data_dir, POSTGRES_BIN).attach() as url,
        closing(replace(create_context(moved := replace(settings, database_url=url)), now=clock)) as there,
        Api.inside(create_app(moved, there)) as new_api,
    ):
        wren, robin = wren.on(new_api), robin.on(new_api)
        assert (robin.state(game_id), wren.events(game_id)) == (answer["state"], events)

        # A cursor from before hears of everything once, and from then on of what changes.
        news = ok(wren.get("/v1/me/changes", cursor=old_cursor))
        assert {game["id"] for game in news["items"]} == {game_id, against_bot}
        assert ok(wren.get("/v1/me/changes", cursor=news["next"]))["items"] == []

        # The bot moves, and the deadline that fell in the day between is extended.
        catch_up(there)
        changed = {each["id"]: each for each in ok(wren.get("/v1/me/changes", cursor=news["next"]))["items"]}
        assert changed[against_bot]["my_turn"]
        assert datetime.fromisoformat(changed[game_id]["deadline"]) > clock.now
        assert changed[game_id]["seats"][1]["control"] == "person"

        # The new deadline counts.
        deadlines.beat(there)
        clock.advance(seconds=7201)
        with connect(url) as connection:
            connection.execute("UPDATE heartbeat SET seen_at = %s", [clock.now])  # no outage this time
        catch_up(there)
        assert robin.state(game_id)["seats"][1]["control"] == "stand_in"

        clock.advance(days=-1, seconds=-7201)
        assert ok(robin.send(before, key="first")) == answer
        assert play_until(game_id, [wren, robin])["status"] == "finished"
        with connect(url) as connection, pytest.raises(Exception, match="append-only"):
            connection.execute("DELETE FROM events")

    assert "2 sound" in output_of(piepmatz({}, "check", "--data-dir", data_dir))
    output_of(piepmatz({}, "backup", tmp_path / "of a stopped server", "--data-dir", data_dir))


@pytest.mark.settings(pack_after_seconds=0)
def test_a_packed_game_is_restored_and_stays_protected(api, ctx, sql, database_url, empty, tmp_path):
    beats(api.sign_up(), api.sign_up())
    packing.pack_due(ctx)

    output_of(piepmatz(at(database_url), "backup", tmp_path / "backup"))
    output_of(piepmatz(at(empty), "restore", tmp_path / "backup"))

    assert "1 sound" in output_of(piepmatz(at(empty), "check"))
    with connect(empty) as connection:
        assert list(connection.execute("TABLE packed_logs")) == sql("TABLE packed_logs") != []
        with pytest.raises(Exception, match="append-only"):
            connection.execute("DELETE FROM packed_logs")


def test_a_backup_goes_through_pipes(api, database_url, empty):
    api.sign_up()

    dumped = piepmatz_process(at(database_url), "backup", "-", check=True).stdout
    piepmatz_process(at(empty), "restore", "-", input=dumped, check=True)

    assert names_in(empty) == ["Wren"]


def test_an_older_releases_backup_is_migrated_by_an_owner_who_is_no_superuser(new_database, empty, tmp_path):
    migrate(old := new_database("template0"), "0001")
    name = conninfo_to_dict(empty)["dbname"]
    with connect(empty) as connection:
        connection.execute(f"CREATE ROLE {name} LOGIN; ALTER DATABASE {name} OWNER TO {name}")

    output_of(piepmatz(at(old), "backup", tmp_path / "backup"))
    output_of(piepmatz(at(make_conninfo(empty, user=name)), "restore", tmp_path / "backup"))

    with connect(empty) as connection:
        [(owner,)] = connection.execute("SELECT tableowner FROM pg_tables WHERE tablename = 'links'")
    assert owner == name


def test_a_backup_is_private_and_replaced_only_on_request_and_only_by_a_whole_one(
    backup, database_url, empty
):
    assert backup.stat().st_mode & 0o777 == 0o600
    backup.write_bytes(b"precious")

    assert "--overwrite" in error_of(piepmatz(at(database_url), "backup", backup))
    assert "holds nothing of Piepmatz" in error_of(piepmatz(at(empty), "backup", backup, "--overwrite"))
    assert {file: file.read_bytes() for file in backup.parent.iterdir()} == {backup: b"precious"}

    output_of(piepmatz(at(database_url), "backup", backup, "--overwrite"))
    assert backup.read_bytes().startswith(b"PGDMP")


def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(database_url, sql, tmp_path):
    name = conninfo_to_dict(database_url)["dbname"]
    sql(f"CREATE ROLE {name} LOGIN")
    os.mkfifo(pipe := tmp_path / "pipe")
    stranger = at(make_conninfo(database_url, user=name))

    assert "permission denied" in error_of(piepmatz(stranger, "backup", tmp_path / "backup"))
    assert "Cannot write" in error_of(piepmatz(at(database_url), "backup", tmp_path / "nowhere/backup"))
    assert "not an ordinary file" in error_of(piepmatz(at(database_url), "backup", pipe, "--overwrite"))
    assert "no database in" in error_of(piepmatz({}, "backup", tmp_path / "b", "--data-dir", tmp_path / "x"))
    assert list(tmp_path.iterdir()) == [pipe]


def test_restoring_never_overwrites(api, backup, database_url):
    api.sign_up("Jay")

    assert "never overwrites" in error_of(piepmatz(at(database_url), "restore", backup))
    assert names_in(database_url) == ["Jay", "Robin", "Wren"]


def test_a_backup_that_was_cut_short_leaves_the_database_empty(backup, empty):
    whole = backup.read_bytes()

    for length in (100, len(whole) - 300):
        backup.write_bytes(whole[:length])
        assert "Nothing was restored" in error_of(piepmatz(at(empty), "restore", backup))
        assert not survey(empty).has_tables


def test_what_is_no_backup_of_piepmatz_is_refused(empty, tmp_path, data_dir):
    file = tmp_path / "file"
    for content in (b"", b"DROP TABLE events;"):
        file.write_bytes(content)
        assert "not a backup" in error_of(piepmatz({}, "restore", file, "--data-dir", data_dir))
    assert not data_dir.exists()

    pg_dump = closest("pg_dump", survey(empty).postgres_version, POSTGRES_BIN)
    run_against(empty, pg_dump, "--format=custom", f"--file={file}").check_returncode()
    assert "not a backup" in error_of(piepmatz(at(empty), "restore", file))


def test_a_password_is_used_but_stands_on_no_command_line(backup, database_url, sql, empty, tmp_path):
    password, spied = "p@ss 'w/rd\\ é", tmp_path / "arguments"
    real = installed("pg_dump", POSTGRES_BIN)[0]
    for program in ("pg_dump", "pg_restore"):
        (tmp_path / program).write_text(f'#!/bin/sh\necho "$@" >> "{spied}"\nexec "{real[program]}" "$@"\n')
        (tmp_path / program).chmod(0o755)
    role = conninfo_to_dict(database_url)["dbname"]
    sql(f"CREATE ROLE {role} LOGIN SUPERUSER PASSWORD $${password}$$")

    rules = Path(conninfo_to_dict(database_url)["host"], "pg_hba.conf")
    rules.write_text(f"local all {role} scram-sha-256\n{rules.read_text()}")
    sql("SELECT pg_reload_conf()")

    def run(url, secret, *arguments):
        parts = conninfo_to_dict(url)
        address = (
            f"postgres://{role}:{quote(secret, safe='')}@{quote(parts['host'], safe='')}/{parts['dbname']}"
        )
        return piepmatz({"DATABASE_URL": address, "PIEPMATZ_POSTGRES_BIN": tmp_path}, *arguments)

    output_of(run(database_url, password, "backup", backup, "--overwrite"))
    output_of(run(empty, password, "restore", backup))

    assert "authentication failed" in error_of(run(database_url, "wrong", "backup", backup, "--overwrite"))
    assert names_in(empty) == ["Robin", "Wren"]
    assert spied.read_text().count("--dbname") == 2 and "w/rd" not in unquote(spied.read_text())


def test_a_keys_password_stands_on_no_command_line_either(tmp_path):
    spy = tmp_path / "spy"
    spy.write_text('#!/bin/sh\necho "$@" >&2\ncat "$PGSERVICEFILE" >&2\n')
    spy.chmod(0o755)

    arguments, *service = run_against("dbname=x sslpassword=s3cret", str(spy)).stderr.decode().splitlines()

    assert ("s3cret" in arguments, service) == (False, ["[piepmatz]", "sslpassword=s3cret"])


def test_a_database_that_is_newer_than_the_programs_gets_advice():
    with pytest.raises(OperatorError, match="runs on PostgreSQL 99, and the `pg_dump` here is older"):
        closest("pg_dump", 99, POSTGRES_BIN)
