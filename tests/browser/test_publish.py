"""Published sites, played under the real Pyodide. Each start takes seconds, so each test goes a long way."""

import json
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from narrator.frontends.cli import main
from narrator.frontends.publish import pyodide, wheels
from tests.browser.conftest import OFFLINE, PATIENCE, find_chromium, lacking
from tests.browser.screens import PHONE, Screen
from tests.browser.sites import hosted

TITLE = "The </title><b>Ferry</b> & \\1 Co"
FERRY = {
    "ferry.yaml": f"""\
title: '{TITLE}'
summary: '"><i>Cross</i> the river.'
rules: bastards
start: bank
include: [parts/*.yaml]
scenes:
  bank:
    text: The river is high.
    choices:
      bell: {{label: Ring the bell, once: true, text: A light shows across the water.}}
      fee: {{label: Count your coins, once: true, text: You have just enough.}}
      swim:
        label: Swim for it
        check: {{action: heave, success: {{goto: across}}, failure: {{goto: across}}}}
""",
    "parts/end.yaml": "scenes: {across: {text: You drip on the far bank., ending: success}}",
    "ferry.says.yaml": "bank: {choices: {bell: [summon the boatman, I summon the old boatman, summon a boatman]}}",
    "saga.yaml": "title: River Saga\nrules: bastards\nclosing: All is told.\njobs: {crossing: {job: ./ferry.yaml}}",
}


@pytest.fixture
def desk(tmp_path):
    for name, text in FERRY.items():
        (tmp_path / "desk" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "desk" / name).write_text(text, "utf-8")
    return tmp_path / "desk"


@pytest.fixture
def publish(tmp_path, node_modules):
    """Gives the site's address, which is some way down a server's paths."""
    if wheels.missing(wheels.usual_folder()):
        lacking("the packages that the first 'narrator publish' fetches")

    def published(job, name="game", cdn=False):
        flags = [] if cdn else ["--pyodide", str(node_modules / "pyodide")]
        assert main(["publish", str(job), "-o", str(tmp_path / "www/my games" / name), *flags]) == 0
        return f"{address}/my%20games/{name}/"

    with hosted(tmp_path / "www") as address:
        yield published


@pytest.fixture
def page_with(browser, tmp_path):
    """A page in a profile with these settings. Any other is in a private window, which has rules of its own."""
    with ExitStack() as stack:

        def opened(**settings):
            (tmp_path / "profile/Default").mkdir(parents=True)
            (tmp_path / "profile/Default/Preferences").write_text(json.dumps({"profile": settings}))
            launch = browser.browser_type.launch_persistent_context
            context = stack.enter_context(launch(tmp_path / "profile", executable_path=find_chromium(), args=OFFLINE))
            context.set_default_timeout(PATIENCE)
            return context.new_page()

        yield opened


def begun(screen):
    return screen.tap("Begin a new game").say("Wren").sees("The river is high.")


def download(screen, what, folder):
    with screen.page.expect_download() as kept:
        screen.tap("Menu", what)
    kept.value.save_as(path := folder / kept.value.suggested_filename)
    screen.tap("Close")
    return path


def finish(screen):
    while screen.question.locator(".option").count():
        screen.say("1")
    return screen


def narrator(*arguments):
    command = [sys.executable, "-m", "narrator", *map(str, arguments)]
    return subprocess.run(command, input="", capture_output=True, text=True, check=True)


def test_a_job_is_played_reloaded_and_taken_home(publish, new_page, desk):
    page, link, asked = new_page(**PHONE), publish(desk / "ferry.yaml"), []
    page.context.on("request", lambda request: asked.append(request.url))
    screen = begun(Screen(page, link).sees("><i>Cross</i> the river."))
    screen.say("we summon the boatman").sees("A light shows across the water.")
    page.reload()
    screen.settled().sees("A light shows across the water.")
    assert page.locator("#unsaved").inner_text() == ""
    halfway = download(screen, "Transcript", desk)
    assert "A light shows" in narrator("resume", halfway).stdout

    finish(screen.tap("Swim for it")).sees("You drip on the far bank.")
    whole = download(screen, "Transcript", desk)
    assert narrator("replay", whole).stdout.strip().endswith(": same")
    assert "You drip on the far bank." in download(screen, "Story as a page", desk).read_text("utf-8")
    assert [url for url in asked if not url.startswith((link, "blob:"))] == []


def test_pyodide_comes_from_its_cdn_while_the_title_and_progress_show(publish, new_page, desk, node_modules):
    page, waiting = new_page(), []
    page.context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", lambda route: waiting.append(route))
    link = publish(desk / "ferry.yaml", cdn=True)
    page.goto(link)
    page.get_by_text("Fetching the game").wait_for()
    assert page.title() == page.get_by_role("heading").inner_text() == TITLE
    assert page.get_by_role("progressbar").is_visible()
    while not waiting:
        page.wait_for_timeout(20)
    assert waiting[0].request.url == f"{pyodide.CDN}pyodide.mjs"
    waiting[0].abort()
    page.get_by_text(f"did not come from {urlsplit(pyodide.CDN).hostname}").wait_for()

    def from_npm(route):
        path = node_modules / "pyodide" / route.request.url.removeprefix(pyodide.CDN)
        kind = "application/wasm" if path.suffix == ".wasm" else "text/javascript"
        route.fulfill(path=path, content_type=kind, headers={"Access-Control-Allow-Origin": "*"})

    page.context.route(f"{pyodide.CDN}*", from_npm)
    begun(Screen(page, link))
    assert len(waiting) == 1


def test_a_missing_file_is_named_as_the_trouble(publish, new_page, desk, tmp_path):
    page, link = new_page(), publish(desk / "ferry.yaml")
    (tmp_path / "www/my games/game/pyodide/python_stdlib.zip").unlink()
    page.goto(link)
    page.get_by_text("Part of the game did not come").wait_for()
    assert not page.get_by_role("progressbar").is_visible()


def test_a_second_tab_waits_its_turn_and_another_site_does_not(publish, new_page, desk):
    link = publish(desk / "ferry.yaml")
    first = begun(Screen(new_page(), link))
    second = first.page.context.new_page()
    second.goto(f"{link}index.html?again")
    second.get_by_text("open in another tab").wait_for()
    first.tap("Count your coins")

    other = Screen(first.page.context.new_page(), publish(desk / "ferry.yaml", "copy"))
    assert other.question.get_by_role("button").count() == 1 and other.button("Begin a new game").is_visible()
    assert second.get_by_text("open in another tab").is_visible()
    first.page.close()
    second.get_by_role("log").get_by_text("You have just enough.").wait_for()


def test_a_full_store_is_owned_up_to_and_caught_up_with(publish, new_page, desk):
    page, link = new_page(**PHONE), publish(desk / "ferry.yaml")
    tools, origin = page.context.new_cdp_session(page), {"origin": f"http://{urlsplit(link).netloc}"}
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    screen = begun(Screen(page, link)).sees("not saving your game")
    tools.send("Storage.overrideQuotaForOrigin", origin)
    screen.tap("Count your coins")
    assert page.locator("#unsaved").inner_text() == ""


def test_a_campaign_plays_in_another_sites_frame(publish, page_with, desk, tmp_path):
    page, link = page_with(cookie_controls_mode=0), publish(desk / "saga.yaml")
    sandbox = "allow-scripts allow-same-origin allow-forms allow-downloads"
    (tmp_path / "www/shop.html").write_text(f'<iframe src="{link}" sandbox="{sandbox}" width=960 height=640></iframe>')
    page.goto(f"http://localhost:{urlsplit(link).port}/shop.html")
    frame = page.frame_locator("iframe")

    def say(*lines):
        for line in lines:
            frame.locator("#words").fill(line)
            frame.locator("#words").press("Enter")
            frame.locator("#answers[aria-busy=false]").wait_for(state="attached")

    say("begin", "Wren", "crossing", "bell")
    assert frame.locator("#unsaved").inner_text() == ""
    page.reload()
    frame.get_by_text("A light shows across the water.").wait_for()
    say("swim")
    while frame.locator("#question .option").count():
        say("1")
    say("quit")
    frame.get_by_text("All is told.").wait_for()


def test_on_itch_io_a_new_upload_finds_the_same_games(publish, new_page, desk):
    page, link = new_page(), publish(desk / "ferry.yaml")
    page.goto(f"{link}licences.txt")
    named = """async ([link, site, title]) =>
        (await import(`${link}published/saves.js`)).homeOf(new URL(site), { title, author: "", source: "job.yaml" })"""
    sites = [(1, "Ferry"), (2, "Ferry"), (2, "Another")]
    old, new, other = (page.evaluate(named, [link, f"https://html.itch.zone/html/{n}/", title]) for n, title in sites)
    assert old == new != other


def test_a_browser_that_denies_storage_plays_and_says_so(publish, page_with, tmp_path):
    screen = Screen(page_with(default_content_setting_values={"cookies": 2}), publish("and-play-tutorial"))
    screen.sees("This browser is not saving your game.")
    screen.tap("Begin a new game").say("1", "1", "1", "1", "rules strieks").sees("not saving your game")
    assert narrator("replay", download(screen, "Transcript", tmp_path)).stdout.strip().endswith(": same")
