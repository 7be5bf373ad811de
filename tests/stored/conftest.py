import pytest

from piepmatz_api.core.db.contents import survey
from piepmatz_api.runtime.client_programs import closest, run_against
from piepmatz_api.settings import Settings
from tests.support.alerts import LOOPBACK, Mailbox


@pytest.fixture
def load(new_database):
    """Loads a dump into a new database, and returns its URL."""

    def load(dump):
        url = new_database("template0")
        psql = closest("psql", survey(url).postgres_version, Settings.from_environment().postgres_bin)
        done = run_against(url, psql, "-Xq", "--set=ON_ERROR_STOP=1", "--output=/dev/null", f"--file={dump}")
        assert done.returncode == 0, done.stderr
        return url

    return load


@pytest.fixture
def mailbox():
    with Mailbox() as mailbox:
        yield mailbox


@pytest.fixture
def settings(database_url, mailbox):
    return Settings(database_url, rate_limits=False, webhook_allowed_networks=LOOPBACK, **mailbox.settings)
