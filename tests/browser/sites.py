"""A plain file server on loopback, as a published site is hosted.

`python -m tests.browser.sites FOLDER` begins a game on that site, and fails if it cannot.
"""

import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.browser.conftest import OFFLINE, PATIENCE, find_chromium
from tests.browser.screens import Screen


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    """Gives the folder's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def a_page():
    """For scripts, which have no fixtures."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium(), args=OFFLINE).new_page()
        page.set_default_timeout(PATIENCE)
        yield page


if __name__ == "__main__":
    with hosted(sys.argv[1]) as address, a_page() as page:
        Screen(page, address).tap("Begin a new game").say("1", "1").sees("Undo")
