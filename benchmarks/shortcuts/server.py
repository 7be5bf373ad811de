"""A node's web server. Its arguments are a port, and the names of the shortcuts to do without."""

import os
import sys

from gevent import monkey

if __name__ == "__main__":
    monkey.patch_all()

    from benchmarks.shortcuts.without import SHORTCUTS
    from piepmatz_api.app import create_app
    from piepmatz_api.runtime import listener, web_server
    from piepmatz_api.settings import Settings

    def create_app_without(settings):
        app = create_app(settings)
        for name in sys.argv[2:]:
            SHORTCUTS[name](app, setattr)
        return app

    web_server.create_app = create_app_without
    socket = listener.listen("127.0.0.1", int(sys.argv[1]))
    web_server.run(Settings.from_environment(), socket.detach(), 2, os.getppid())
