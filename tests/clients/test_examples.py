"""Each example plays a whole game against a bot on a real server."""

import pytest

from tests.clients.checks import play_example, play_example_losing_responses, read_news
from tests.clients.proxies import Future


@pytest.mark.parametrize("language", ["python", "typescript"])
def test_nothing_is_lost_or_doubled_when_a_third_of_the_responses_are(language, server, api):
    play_example_losing_responses(language, server, api)


@pytest.mark.parametrize("language", ["python", "typescript", "java"])
def test_the_example_plays_to_the_end_on_a_later_server(language, server, api):
    _, _, record = play_example(language, server, api, Future())

    assert {move["seat"] for move in record["moves"]} == {0, 1}
    assert record["result"]["winners"]


@pytest.mark.parametrize(
    ("language", "of_the_field"), [("python", ["grey"]), ("typescript", ["grey"]), ("java", [])]
)
def test_a_new_event_type_and_error_code_reach_the_app(language, of_the_field, server, api):
    assert read_news(language, server, api) == of_the_field
