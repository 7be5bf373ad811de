"""Each example plays a whole game against a bot on a real server."""

import json

import pytest

from tests.clients.checks import play_example, read_news
from tests.clients.proxies import Future, Lossy
from tests.support.api import ok

each_sdk = pytest.mark.parametrize("language", ["python", "typescript", "java"])


@each_sdk
def test_the_example_plays_to_the_end(language, server, api):
    _, _, record = play_example(language, server, api)

    assert {move["seat"] for move in record["moves"]} == {0, 1}


@pytest.mark.parametrize("language", ["python", "typescript"])
def test_nothing_is_lost_or_doubled_when_a_third_of_the_answers_are(language, server, api):
    lines, player, record = play_example(language, server, api, proxy := Lossy())

    answers = [answer for answer in proxy.seen if answer.url.path.endswith("/moves")]
    meant = {each.request.headers["Idempotency-Key"]: json.loads(each.request.content) for each in answers}
    made = [move["move"] for move in record["moves"] if move["seat"] == 0]
    assert made == [move for body in meant.values() for move in body["moves"]]
    assert sum("Idempotency-Replayed" in answer.headers for answer in answers) == len(answers) - len(made) > 0
    assert all(answer.is_success for answer in proxy.seen)
    [game] = ok(player.get("/v1/me/games"))["items"]
    assert [int(line.split()[0]) for line in lines] == list(range(1, game["version"] + 1))


@each_sdk
def test_the_example_plays_to_the_end_on_a_later_server(language, server, api):
    _, _, record = play_example(language, server, api, Future())

    assert record["result"]["winners"]


@pytest.mark.parametrize(
    ("language", "of_the_field"), [("python", ["grey"]), ("typescript", ["grey"]), ("java", [])]
)
def test_a_new_event_type_and_error_code_reach_the_app(language, of_the_field, server, api):
    assert read_news(language, server, api) == of_the_field
