"""httpx's two clients, made to give each POST a key, to retry, and to raise problems."""

import asyncio
import itertools
import time
from typing import Any
from uuid import uuid4

import httpx

from piepmatz_client.problems import ProblemError
from piepmatz_client.retrying import Retries


def _give_key(request: httpx.Request) -> None:
    if request.method == "POST":
        request.headers.setdefault("Idempotency-Key", str(uuid4()))


class Sender(httpx.Client):
    retries: Retries

    def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        _give_key(request)
        failures = itertools.count(1)
        while True:
            try:
                response = super().send(request, **options)
                if not response.is_error:
                    return response
                response.read()
                raise ProblemError.of(response)
            except (ProblemError, httpx.TransportError) as error:
                if not self.retries.allow(request, failed := next(failures), error):
                    raise
                time.sleep(self.retries.pause(failed, error))


class AsyncSender(httpx.AsyncClient):
    retries: Retries

    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        _give_key(request)
        failures = itertools.count(1)
        while True:
            try:
                response = await super().send(request, **options)
                if not response.is_error:
                    return response
                await response.aread()
                raise ProblemError.of(response)
            except (ProblemError, httpx.TransportError) as error:
                if not self.retries.allow(request, failed := next(failures), error):
                    raise
                await asyncio.sleep(self.retries.pause(failed, error))
