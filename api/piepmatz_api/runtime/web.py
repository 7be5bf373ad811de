"""The web server's process, as the supervisor starts it."""

import sys

from gevent import monkey

if __name__ == "__main__":
    # Before anything else is imported: psycopg and ssl choose how to wait when they are first loaded.
    monkey.patch_all()

    from piepmatz_api.runtime.web_server import run
    from piepmatz_api.settings import Settings

    listener, workers, supervisor = map(int, sys.argv[1:])
    run(Settings.from_environment(), listener, workers, supervisor)
