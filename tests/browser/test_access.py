"""Every screen fits a phone, and passes axe in light and dark."""

import pytest

from tests.browser.screens import PHONE, Screen, playing

SERIOUS = """async () => {
    document.getAnimations().forEach((each) => each.finish());
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog[open], aside")]
    .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.tagName)"""


@pytest.fixture
def inspect(node_modules):
    axe = (node_modules / "axe-core" / "axe.min.js").read_text("utf-8")

    def inspected(screen):
        page = screen.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        assert page.evaluate(TOO_WIDE) == []
        for scheme in "light", "dark":
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(SERIOUS) == [], scheme
        return screen

    return inspected


def test_the_screens_outside_a_job(serve, new_page, inspect):
    screen = inspect(Screen(new_page(**PHONE), serve().link))
    inspect(screen.tap("Pick a job"))
    screen.tap("Menu", "Back to the start", "campaign")
    inspect(screen.is_asked("Who is playing?"))
    inspect(screen.tap("Make a hero").say("W" * 30))
    inspect(screen.tap("Menu"))
    screen.tap("Back to the start", "campaign").say("Wren")
    inspect(screen.is_asked("Which job"))
    screen.tap("Menu", "Back to the start", "no script").say("Wren", "w" * 300, "/rules boosts")
    inspect(screen.sees("By the book"))
    screen.tap("Menu", "Save and leave").say("more").tap("Open a saved game")
    inspect(screen.sees("Free play", ".option"))


def test_the_screens_of_a_job_at_a_table(serve, new_page, inspect):
    host = Screen(new_page(), serve(*playing("Oda,Wren")).link)
    link, watch = host.links()
    guest = inspect(Screen(new_page(**PHONE), link))
    inspect(guest.sit("W" * 30))
    inspect(guest.tap("Play Wren", "Wade across"))
    inspect(host.sees("Close the vote").tap("Table"))
    inspect(Screen(new_page(1920, 1080), watch))
    host.tap("Close", "Wade across")
    guest.is_asked("Who rolls?").tap("2 Wren")
    inspect(guest.is_asked("Wren, roll").tap("A 1"))
    inspect(guest.tap("That is my roll", "Sheets"))
    host.tap("Knock", "Close the vote")
    inspect(host.sees("You are in time for supper."))
    guest.page.evaluate("localStorage.clear()")
    guest.page.goto(f"{link}x")
    inspect(guest.sees("link", "#splash"))


def test_topics_clues_a_ploy_and_a_ruling(serve, new_page, inspect):
    screen = Screen(new_page(**PHONE), serve(*playing("Oda")).link).tap("the water")
    inspect(screen.sees("Tam", "#story .story .label").sees("It is shallow by the posts."))
    assert screen.button("the water (asked)").is_visible()
    inspect(screen.tap("Sheets").sees("The posts mark a ford.", "dialog")).tap("Close", "Shout")

    screen.question.get_by_text("Or try a ploy").click()
    inspect(screen).tap("Taunt").is_asked("for Speak")
    screen.tap("Menu", "Start again")

    screen.say("/check leap")
    inspect(screen.sees("get across the river", ".ruling"))
    screen.tap("Roll it").is_asked("Oda, roll")
