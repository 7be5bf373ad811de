"""The background worker's process, as the supervisor starts it."""

import signal
import sys
import threading


def main() -> None:
    # Not imported at the top: each process of the bots' pool imports this module again, and needs no app.
    from piepmatz_api.app import create_context, run_worker
    from piepmatz_api.core.logs import configure_logging
    from piepmatz_api.runtime import worker_monitoring
    from piepmatz_api.settings import Settings

    settings = Settings.from_environment()
    configure_logging(settings)
    # After each statement, a thread waits up to this long for one that computes, such as a bot's. With
    # Python's 5 ms, the dozen statements on an alert's way would take longer than all the rest.
    sys.setswitchinterval(0.0005)
    stop = threading.Event()
    for each in (signal.SIGTERM, signal.SIGINT):
        # From a thread, since the handler may interrupt the main one while it holds the event's lock.
        signal.signal(each, lambda *_: threading.Thread(target=stop.set).start())
    ctx = create_context(settings)
    for listener in sys.argv[1:]:
        worker_monitoring.start(ctx, int(listener))
    run_worker(settings, stop, ctx)


if __name__ == "__main__":
    main()
