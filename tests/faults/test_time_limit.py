import gevent
import pytest

from piepmatz_api.runtime.time_limit import GreenletTimeLimit
from piepmatz_api.services.errors import Unavailable


def test_a_stream_whose_read_ran_out_of_time_has_the_whole_time_for_the_next():
    limit = GreenletTimeLimit(2)
    limit.start()
    with pytest.raises(Unavailable):
        gevent.sleep(60)

    limit.start()
    gevent.sleep(0.01)
    limit.stop()
