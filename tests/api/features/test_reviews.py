import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from piepmatz_api.features.accounts.callers import Caller
from piepmatz_api.features.games import live, packing
from piepmatz_api.features.reviews import requesting, working
from piepmatz_api.worker import bots, reviews
from piepmatz_api.worker.thinking import Searcher
from piepmatz_engine.reviews import Review
from tests.support.api import ok, play_until, refused
from tests.support.daily import finish, start
from tests.support.reviews import quick_review, work_out_quickly
from tests.support.server import TIMEOUT

EMPTY = Review((), (), ())


def review_of(caller, game_id, **query):
    return caller.get(f"/v1/games/{game_id}/review", **query)


def given_up(api, host=None, **terms):
    """A finished game's id, and its host. Its review is no work, since the guest resigned at once."""
    host, guest = host or api.sign_up(), api.sign_up("Robin")
    guest.join(game := host.create(**terms))
    ok(guest.post(f"/v1/games/{game['id']}/resign"))
    ok(host.post(f"/v1/games/{game['id']}/conclude"))
    return game["id"], host


def never_asked(*_):
    pytest.fail("another worker has this job, or has done it")


def test_a_review_is_worked_out_once_on_request_and_speaks_of_the_games_states(api, ctx, clock):
    game_id, people = api.table()
    wren, robin = people
    assert refused(review_of(wren, game_id)) == (409, "game_not_finished")
    play_until(game_id, people)
    clock.advance(days=30)
    assert packing.pack_due(ctx)
    assert not working.work_out_next(ctx, never_asked)

    for each in people:
        assert ok(review_of(each, game_id), 202)["status"] == "pending"
    assert work_out_quickly(ctx)
    assert not working.work_out_next(ctx, never_asked)

    found = ok(review_of(wren, game_id))
    assert found == ok(review_of(robin, game_id))
    assert found["status"] == "ready"
    assert [each["move"] for each in found["decisions"][-2:]] == [
        each["move"] for each in ok(wren.get(f"/v1/games/{game_id}/record"))["moves"][-2:]
    ]
    costliest = [each for each in found["decisions"] if each["options"]]
    assert len(costliest) == 6
    for each in costliest:
        state = people[each["seat"]].state(game_id, at=each["version"])
        assert (state["legal_moves"][0], state["legal_moves"][-1]) == (each["move"], each["best"])
        assert state["turn"] == each["turn"]


def test_a_review_is_for_those_who_may_read_the_record(api, ctx):
    stranger, wren = api.sign_up("Jay"), api.sign_up()
    finish(ctx, wren, daily := start(wren))
    start(stranger)
    private, public = (given_up(api, wren, visibility=each)[0] for each in ("private", "public"))
    ok(wren.post(f"/v1/games/{(aborted := wren.create()['id'])}/leave"))

    for _ in range(2):  # before it is worked out, and after
        for game_id in (daily, private, public):
            for caller in (api, stranger):
                may_read = caller.get(f"/v1/games/{game_id}/record").is_success
                assert review_of(caller, game_id).is_success == may_read == (game_id == public)
            assert review_of(wren, game_id).is_success
            working.work_out_next(ctx, lambda *_: EMPTY)
    assert review_of(wren, aborted).status_code == wren.get(f"/v1/games/{aborted}/record").status_code >= 400


def test_whoever_asks_for_many_waits_behind_others_but_not_for_ever(api, ctx, clock, sql):
    wren = api.sign_up()
    many = [given_up(api, wren)[0] for _ in range(4)]
    (early, jay), (late, lark) = given_up(api), given_up(api)
    for game_id in many:
        ok(review_of(wren, game_id), 202)
    clock.advance(seconds=1)
    ok(review_of(jay, early), 202)
    clock.now += 2 * requesting.HANDICAP
    ok(review_of(lark, late), 202)

    order = []
    while working.work_out_next(ctx, lambda *_: EMPTY):
        order += {game_id for (game_id,) in sql("SELECT game_id::text FROM reviews WHERE due_at IS NULL")} - {
            *order
        }
    assert order == [many[0], early, many[1], many[2], late, many[3]]


@pytest.mark.settings(rate_limits=True)
def test_only_new_reviews_count_towards_the_limit_of_a_player_or_an_address(api, ctx, sql, monkeypatch):
    monkeypatch.setattr(requesting, "REVIEWS", requesting.REVIEWS._replace(most=1))
    wren = api.sign_up()
    first, second, third = (given_up(api, wren, visibility="public")[0] for _ in range(3))

    for caller, game_id in ((wren, first), (wren, first), (api, first), (api, second), (wren, second)):
        ok(review_of(caller, game_id), 202)
    for caller in (wren, api):
        assert refused(review_of(caller, third)) == (429, "rate_limited")
    assert sql("SELECT count(*) FROM reviews") == [(2,)]


def test_a_review_outlives_its_worker_and_the_first_result_stays(api, ctx, clock):
    game_id, wren = given_up(api)
    ok(review_of(wren, game_id), 202)

    def dying(_log, keep_lease):
        for _ in range(3):
            clock.now += working.LEASE / 2
            keep_lease()
            assert not working.work_out_next(ctx, never_asked)
        raise SystemExit

    def overtaken(*_):
        clock.now += working.LEASE
        assert work_out_quickly(ctx)
        return EMPTY

    with pytest.raises(SystemExit):
        working.work_out_next(ctx, dying)
    clock.now += working.LEASE
    assert working.work_out_next(ctx, lambda *_: None)  # stopping, which hands it back at once
    assert working.work_out_next(ctx, overtaken)
    assert ok(review_of(wren, game_id))["chances"][-1]["by_seat"] == [1, 0]


def test_a_review_that_keeps_failing_is_tried_ever_more_rarely_and_its_readers_are_told(api, ctx, clock):
    game_id, wren = given_up(api)
    for pause in (0, 1, 2):
        clock.now += pause * working.FIRST_PAUSE
        ok(review_of(wren, game_id), 202)
        with pytest.raises(ZeroDivisionError):
            working.work_out_next(ctx, lambda *_: 1 / 0)
        assert not working.work_out_next(ctx, never_asked)

    response = review_of(wren, game_id)
    assert refused(response) == (503, "unavailable")
    clock.advance(seconds=int(response.headers["Retry-After"]))
    assert work_out_quickly(ctx)
    ok(review_of(wren, game_id))


def test_a_worker_wakes_the_reader_who_waits(api, ctx, monkeypatch):
    game_id, wren = given_up(api)
    monkeypatch.setattr(live.long_poll, "__defaults__", (3600,))  # so that only a signal can end the wait
    live.start_listening(ctx)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(requesting.await_review, ctx, Caller.with_token(wren.token), game_id, 3600)
        pool.submit(reviews.run_reviews, ctx)
        try:
            assert waiting.result(5 * TIMEOUT)
        finally:
            ctx.wakeups.close()

    found = ok(review_of(wren, game_id, wait=50))
    assert {tuple(each["by_seat"]) for each in found["chances"]} == {(1, 0)}
    assert (found["decisions"], [each["luck"] for each in found["seats"]]) == ([], [0, 0])


def test_a_worker_gives_way_to_live_bots_stops_when_told_and_replaces_a_dead_process(api, ctx, monkeypatch):
    game_id, wren = given_up(api)
    ok(review_of(wren, game_id), 202)
    logs = []
    working.work_out_next(ctx, lambda log, _: logs.append(log))
    others = set(multiprocessing.active_children())

    def kill():
        for child in set(multiprocessing.active_children()) - others:
            child.kill()

    with closing(Searcher()) as searcher:
        with pytest.raises((EOFError, OSError)):
            reviews.work_out(ctx, searcher, logs[0], kill)
        assert set(multiprocessing.active_children()) <= others

        api.table(bots=["hard"])
        monkeypatch.setattr(bots, "_PAUSE_SECONDS", 60)
        threading.Timer(0.2, ctx.wakeups.close).start()
        assert reviews.work_out(ctx, searcher, logs[0], lambda: None) is None
        assert set(multiprocessing.active_children()) <= others, "no piece was begun"


def test_a_review_is_in_its_players_exports_and_names_nobody(api, ctx, sql):
    game_id, wren = given_up(api, visibility="public")
    stranger = api.sign_up("Jay")
    ok(review_of(stranger, game_id), 202)
    assert ok(wren.get("/v1/me/export"))["reviews"] == []
    working.work_out_next(ctx, quick_review)

    found = ok(review_of(wren, game_id))
    assert [ok(each.get("/v1/me/export"))["reviews"] for each in (wren, stranger)] == [[found], []]
    [(row,)] = sql("SELECT reviews::text FROM reviews")
    assert not any(part in row for each in (wren, stranger) for part in (each.id, each.name))
    ok(wren.delete("/v1/me"), 204)
    assert ok(review_of(stranger, game_id)) == found
