"""`make test-kotlin` runs these. Their file's name keeps them out of `make test`."""

import pytest

from tests.clients.checks import play_example, read_news
from tests.clients.proxies import Future, Proxy


@pytest.mark.parametrize("proxy", [Proxy, Future])
def test_the_example_plays_to_the_end_on_this_server_and_a_later_one(proxy, server, api):
    _, _, record = play_example("kotlin", server, api, proxy())

    assert record["result"]["winners"]


def test_a_new_event_type_and_error_code_reach_the_app(server, api):
    assert read_news("kotlin", server, api) == []
