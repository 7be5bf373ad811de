import pytest

from benchmarks.soak.postgres import Postgres
from benchmarks.soak.wire import Wires


@pytest.fixture(scope="module")
def own_postgres(tmp_path_factory):
    """One that may be harmed, with no tables."""
    with Postgres(tmp_path_factory.mktemp("faults"), fsync="off") as postgres:
        yield postgres


@pytest.fixture
def wires():
    with Wires() as wires:
        yield wires
