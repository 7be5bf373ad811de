"""Reaching a server's database with the server's own code, for what would take too long over HTTP."""

from dataclasses import replace
from datetime import timedelta

from piepmatz_api.app import create_context
from piepmatz_api.features.games import packing
from piepmatz_api.settings import Settings


def context_of(server):
    return create_context(Settings.from_environment(server.environment))


def let_a_month_pass(ctx):
    """Packs and sweeps as a worker would, once all that belongs to the games so far has expired."""
    later = replace(ctx, now=lambda: ctx.now() + timedelta(days=31))
    while packing.pack_due(later):
        pass
    for sweep in later.hooks.sweep:
        sweep(later)
