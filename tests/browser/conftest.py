"""The Chromium on PATH, driven by Playwright. Without them these tests are skipped, unless NEEDS_BROWSER is set."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.pages import Server

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE = 60_000  # milliseconds; only a failing test waits so long


def find_chromium():
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def lacking(what):
    (pytest.fail if os.environ.get("NEEDS_BROWSER") else pytest.skip)(f"The browser tests need {what}.")


@pytest.fixture(scope="session")
def node_modules():
    if not NODE_MODULES.is_dir():
        lacking("the packages that 'npm ci' installs")
    return NODE_MODULES


# Playwright runs an event loop in this thread for as long as it lives, which other tests must not find there.
@pytest.fixture(scope="module")
def browser():
    if not (chromium := find_chromium()):
        lacking("Chromium on PATH")
    if not find_spec("playwright"):
        lacking("Playwright: pip install -e '.[browser]'")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def new_page(browser):
    """Each page is a device of its own. An uncaught error, or a breach of the security policy, fails the test."""
    contexts, errors = [], []

    def opened(width=1280, height=800, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, reduced_motion="reduce", **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
        return context.new_page()

    yield opened
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def serve(browser):
    """Starts a server, which is killed when the test ends."""
    servers = []

    def started(*arguments, **options):
        servers.append(Server(*arguments, **options))
        return servers[-1]

    yield started
    for server in servers:
        server.kill()
