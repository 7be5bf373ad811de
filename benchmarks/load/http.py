"""A keep-alive client that costs little, since it shares its processors with what it measures."""

import asyncio
import re

import msgspec

_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)


class Client(asyncio.Protocol):
    @classmethod
    async def connect(cls, port):
        _, client = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        return client

    def connection_made(self, transport):
        self._transport, self._received, self._answer = transport, b"", None

    def connection_lost(self, error):
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionError("the server closed the connection"))

    def data_received(self, data):
        self._received += data
        head, blank_line, body = self._received.partition(b"\r\n\r\n")
        if blank_line and len(body) >= int(_LENGTH.search(head)[1]) and not self._answer.done():
            self._received = b""
            if head[9:10] == b"2":
                self._answer.set_result(body)
            else:
                self._answer.set_exception(RuntimeError(f"{head[9:12].decode()} {body.decode()}"))

    def send(self, method, path, token=None, body=b"", key=None):
        """Returns a future of the answer's body. Any status but a success is an error."""
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n"
        if token and path.startswith("/v1/"):
            head += f"Authorization: Bearer {token}\r\n"
        elif token:
            head += f"Cookie: piepmatz_token={token}\r\n"
        if key:
            head += f"Idempotency-Key: {key}\r\n"
        if method != "GET":
            head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        self._answer = asyncio.get_running_loop().create_future()
        self._transport.write(f"{head}\r\n".encode() + body)
        return self._answer

    async def call(self, method, path, token=None, body=None):
        data = b"" if body is None else msgspec.json.encode(body)
        return msgspec.json.decode(await self.send(method, path, token, data))

    async def sign_up(self, name="Wren"):
        return (await self.call("POST", "/v1/players", body={"name": name}))["token"]

    def close(self):
        self._transport.close()
