"""What every operation takes as its `client`."""

from typing import Any

import httpx
from attrs import define, field

from piepmatz_client.generated import AuthenticatedClient
from piepmatz_client.retrying import Retries
from piepmatz_client.sending import AsyncSender, Sender

# The server holds a long poll for up to 50 seconds.
_TIMEOUT = httpx.Timeout(10, read=60)


@define
class Client(AuthenticatedClient):
    """`Client(url)` or `Client(url, token)`. The token may be set later, after signing up."""

    token: str = field(default="", repr=False)
    # Declared again, or they would come before the token among the arguments.
    prefix: str = field(default="Bearer", kw_only=True)
    auth_header_name: str = field(default="Authorization", kw_only=True)
    retries: Retries = field(factory=Retries, kw_only=True)

    def get_httpx_client(self) -> httpx.Client:
        if self._client is None:
            self._client = sender = Sender(**self._options())
            sender.retries = self.retries
        return self._client

    def get_async_httpx_client(self) -> httpx.AsyncClient:
        if self._async_client is None:
            self._async_client = sender = AsyncSender(**self._options())
            sender.retries = self.retries
        return self._async_client

    def _options(self) -> dict[str, Any]:
        return {
            "base_url": self._base_url,
            "auth": self._authorize,
            "cookies": self._cookies,
            "headers": self._headers,
            "timeout": self._timeout or _TIMEOUT,
            "verify": self._verify_ssl,
            "follow_redirects": self._follow_redirects,
            **self._httpx_args,
        }

    def _authorize(self, request: httpx.Request) -> httpx.Request:
        if self.token:
            request.headers[self.auth_header_name] = f"{self.prefix} {self.token}".strip()
        return request
