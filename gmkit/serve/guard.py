"""What both servers ask of every request."""

from socket import socket
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.web import Application, ErrorHandler, RequestHandler


class GuardedApplication(Application):
    """Answers only to its own addresses and its own pages, so that no other site can reach it through a browser."""

    def __init__(self, sockets: list[socket], **settings: Any) -> None:
        super().__init__(**settings)
        bound = [sock.getsockname() for sock in sockets]
        self.hosts = {
            f"{name}:{port}".removesuffix(":80") for address, port in bound for name in (address, "localhost")
        }

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> Any:
        own = f"http://{request.host}"
        if request.host not in self.hosts or request.headers.get("Origin", own) != own:
            return self.get_handler_delegate(request, ErrorHandler, {"status_code": 403})
        return super().find_handler(request, **kwargs)

    def log_request(self, handler: RequestHandler) -> None:
        """Addresses hold keys, so none is logged."""
