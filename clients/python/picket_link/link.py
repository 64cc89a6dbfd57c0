"""JSON-RPC 2.0 over TCP, one value a line."""

import json
import socket
from collections import deque
from typing import Any, Self

MAJOR_VERSION = "1"


class PicketError(Exception):
    """The server's refusal of a call. The connection stays usable."""

    def __init__(self, message: str, code: int = 0, data: Any = None) -> None:
        super().__init__(message)
        self.code, self.data = code, data


class Link:
    """A connection to `picket serve --link ADDR`, for one thread at a time."""

    def __init__(self, address: str, token: str | None = None, timeout: float | None = 60) -> None:
        host, _, port = address.removeprefix("tcp://").rpartition(":")
        if not port.isdigit():
            raise ValueError(f"the address must be HOST:PORT, not {address!r}")
        self._socket = socket.create_connection((host.strip("[]") or "127.0.0.1", int(port)), timeout)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._lines = self._socket.makefile("rb")
        self._calls = 0
        self.notifications: deque[tuple[str, Any]] = deque(maxlen=10_000)
        """The method and params of the latest notifications. They are read during calls."""
        try:
            self.version: str = self.call("hello", token=token)["version"]
            if self.version.partition(".")[0] != MAJOR_VERSION:
                raise ConnectionError(f"this client speaks API version {MAJOR_VERSION}, and the server {self.version}")
        except BaseException:
            self.close()
            raise

    def call(self, method: str, /, **params: Any) -> Any:
        """Call any method of docs/link.md and return its result. Params that are None are left out."""
        self._calls += 1
        given = {key: value for key, value in params.items() if value is not None}
        request = {"jsonrpc": "2.0", "id": self._calls, "method": method, "params": given}
        response = self._exchange(json.dumps(request, allow_nan=False, separators=(",", ":")))
        if error := response.get("error"):
            raise PicketError(error["message"], error["code"], error.get("data"))
        return response.get("result")

    def _exchange(self, request: str) -> Any:
        try:
            self._socket.sendall(request.encode() + b"\n")
            for line in self._lines:
                message = json.loads(line)
                if "method" not in message:
                    return message
                self.notifications.append((message["method"], message.get("params")))
            raise ConnectionError("Picket closed the connection")
        except BaseException:
            # After a timeout or Ctrl-C, the answer that is still to come would be taken for the next call's.
            self.close()
            raise

    def close(self) -> None:
        """Hang up. Whoever was taken over goes back to his own mind."""
        self._lines.close()
        self._socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
