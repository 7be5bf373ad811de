"""Sending an answer's head together with its body."""

import socket
from typing import Any

import gevent


class AnswerSocket:
    """Stands in for the client's socket during one request.

    gunicorn writes the head by itself, which costs a system call and a packet, and wakes the client twice.
    """

    __slots__ = ("_head", "_socket")

    def __init__(self, client: socket.socket) -> None:
        self._socket = client
        #: None until gunicorn writes it, and empty once it is sent.
        self._head: bytes | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._socket, name)

    def sendall(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
        else:
            data, self._head = self._head + data, b""
            gevent.sleep(0)  # as before a statement: the answers that are ready leave in a row
            self._socket.sendall(data)

    def flush(self) -> None:
        """For an answer that has no body."""
        if self._head:
            self.sendall(b"")
