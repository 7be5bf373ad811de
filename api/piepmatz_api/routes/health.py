"""Health checks."""

from piepmatz_api.routes.operations import Resource
from piepmatz_api.services.callers import Caller
from piepmatz_api.services.context import Context
from piepmatz_schemas.health import HealthSchema

resource = Resource("health", "For load balancers and supervisors.", prefix="")

_OK = {"status": "ok"}


@resource.route("GET", "/healthz", token="none", answer=HealthSchema, example=_OK)
def check_alive(ctx: Context, caller: Caller) -> dict[str, str]:
    """Is the process alive?

    Asks nothing of the database, so that an outage there gets no node restarted.
    """
    return _OK


@resource.route("GET", "/readyz", token="none", answer=HealthSchema, example=_OK)
def check_ready(ctx: Context, caller: Caller) -> dict[str, str]:
    """Can it serve requests?

    503 while the database cannot be reached.
    """
    ctx.database.check()
    return _OK
