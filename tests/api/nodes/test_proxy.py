"""A stream through an nginx that buffers and compresses all that it may."""

import shutil
import socket
from contextlib import contextmanager

import httpx
import pytest

from piepmatz_api.runtime.child import Child
from piepmatz_api.runtime.waiting import wait_until
from tests.support.api import Api
from tests.support.server import free_port
from tests.support.streams import stream

CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log off;
    client_body_temp_path tmp; proxy_temp_path tmp;
    fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
    gzip on; gzip_types *; gzip_proxied any;
    server {
        listen 127.0.0.1:PORT;
        proxy_buffering on;
        location / { proxy_pass UPSTREAM; }
        location /deaf/ { proxy_pass UPSTREAM/; proxy_ignore_headers X-Accel-Buffering; }
    }
}
"""


@contextmanager
def nginx(folder, upstream):
    port = free_port()
    (folder / "nginx.conf").write_text(CONFIGURATION.replace("PORT", str(port)).replace("UPSTREAM", upstream))
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    child = Child([program, "-p", str(folder), "-c", "nginx.conf", "-e", "error.log"])

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        assert wait_until(listens, 30), (folder / "error.log").read_text()
        yield f"http://127.0.0.1:{port}"
    finally:
        child.stop()


def test_each_event_passes_a_buffering_proxy_as_it_happens(servers, nodes, tmp_path):
    game_id, [wren, robin] = nodes[0].table(visibility="public")

    with nginx(tmp_path, servers[1].url) as url, Api.at(url) as proxied:
        with stream(wren.on(proxied), game_id) as opened:
            assert opened.up_to(5) == wren.events(game_id)
            made = robin.move(game_id)
            assert opened.up_to(made["state"]["version"]) == made["events"]

        # The same proxy does hold events back if it is told to disregard our header.
        deaf = proxied.client.stream("GET", f"/deaf/v1/games/{game_id}/stream", timeout=1)
        with pytest.raises(httpx.ReadTimeout), deaf as response:
            next(response.iter_lines())
