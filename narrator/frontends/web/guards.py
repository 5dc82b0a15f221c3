"""What every request must show, and what every response carries."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from narrator.frontends.web.addresses import Site

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
UNKNOWN_HOST = "Narrator is not served under that name. Behind a tunnel or a proxy, start it with --url."


class Guards:
    """Checking Host stops another site from pointing its own name here, and Origin from calling in by ours."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._names = app, site.names
        self._outer_origin = "{}://{}".format(*urlsplit(site.url)) if site.url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await (self._refusal(scope) or self._app)(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        name, colon, port = host.rpartition(":")
        if (name if colon and port.isdecimal() else host).strip("[]") not in self._names:
            response = PlainTextResponse(UNKNOWN_HOST, 400)
        elif origin is not None and origin not in (f"http://{host}", self._outer_origin):
            response = PlainTextResponse("Another site may not use this one.", 403)
        else:
            return None
        return response if scope["type"] == "http" else WebSocketClose()
