"""PostgreSQL behind PgBouncer in transaction mode."""

from benchmarks.soak.postgres import PASSWORD, Postgres, url_at
from benchmarks.soak.processes import await_condition, listens, start_in
from piepmatz_api.runtime.cluster import SUPERUSER
from tests.support.server import free_port

# Far fewer connections than the nodes have, so that each is shared.
_CONFIG = """
[databases]
postgres = host=127.0.0.1 port={postgres}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
pool_mode = transaction
default_pool_size = 10
max_client_conn = 1000
server_login_retry = 1
server_connect_timeout = 2
query_wait_timeout = 5
log_connections = 0
log_disconnections = 0
"""


class PgBouncer(Postgres):
    def __init__(self, folder):
        super().__init__(folder)
        self._pooler_port = free_port()
        self._folder = folder / "pgbouncer"
        self._pooler = None
        self.faults |= {"kill PgBouncer": self.kill_pooler}

    def __enter__(self):
        self._folder.mkdir(0o700)
        (self._folder / "users.txt").write_text(f'"{SUPERUSER}" "{PASSWORD}"\n')
        (self._folder / "pgbouncer.ini").write_text(
            _CONFIG.format(postgres=self.port, port=self._pooler_port)
        )
        self._start_pooler()
        return super().__enter__()

    def __exit__(self, *_):
        self._pooler.kill()
        self.stop()

    def environment(self, reach=lambda port: port):
        return {
            "DATABASE_URL": url_at(reach(self._pooler_port)),
            "PIEPMATZ_DIRECT_DATABASE_URL": url_at(reach(self.port)),
        }

    def kill_pooler(self):
        self._pooler.kill()
        self._start_pooler()

    def _start_pooler(self):
        self._pooler = start_in(self._folder, "pgbouncer", "pgbouncer.ini")
        await_condition(lambda: listens(self._pooler_port), "PgBouncer")
