"""Several people, each at a screen of their own."""

import pytest

from tests.browser.screens import PHONE, Screen, playing

HEROES = {"Ana": "Wren", "Ben": "Tibbs", "Cy": "Lark"}  # the host plays Oda


def votes(screen, label):
    return screen.question.locator(".option", has_text=label).locator(".tag")


def test_four_seats_get_through_a_vote_a_fight_a_dropped_phone_and_a_killed_server(serve, new_page):
    server = serve(*playing("Oda,Wren,Tibbs,Lark"))
    host = Screen(new_page(), server.link)
    assert "key=" not in host.page.url
    link, watch = host.links()
    ana, ben, cy = (Screen(new_page(**PHONE), link).sit(name).tap(f"Play {hero}") for name, hero in HEROES.items())
    wall = Screen(new_page(1920, 1080), watch)
    assert not wall.box.is_visible()

    # Two against two, which the host settles.
    place = cy.button("Read the notice").bounding_box()
    ana.tap("Shout")
    ben.tap("Wade")
    votes(cy, "Wade").wait_for()
    assert cy.button("Read the notice").bounding_box() == pytest.approx(place, abs=1)
    cy.tap("Shout")
    host.tap("Wade")
    wall.sees("The vote is tied")
    assert votes(wall, "Shout").all_inner_texts() == ["Ana", "Cy"]
    assert ana.button("Shout").get_attribute("aria-pressed") == "true"
    host.tap("Shout")

    # All are asked at once, and give their orders out of turn.
    seats = {"Oda": host, "Wren": ana, "Tibbs": ben, "Lark": cy}
    for hero, screen in seats.items():
        screen.is_asked(f"What does {hero} do?")
    ben.say("Tibbs attacks")
    for screen in cy, ana:
        screen.tap("Strike")
    ana.sees("Waiting for Host.")

    # Ben's phone goes dark, and comes back to the same seat and the whole story.
    ben.page.goto("about:blank")
    host.sees("Ben, away")
    ben = seats["Tibbs"] = Screen(ben.page, link)
    host.page.get_by_text("Ben, away").wait_for(state="detached")
    ben.sees("The eel men put down their baskets.", "#story")
    host.tap("Strike")

    for hero, screen in seats.items():
        screen.is_asked(f"{hero}, roll")
        assert all(not other.question.locator(".pad").count() for other in seats.values() if other is not screen)
        screen.tap(*["A 1"] * screen.question.locator(".tray .die").count(), "That is my roll")
    wall.sees("Flour hangs in the air.")

    # Nobody touches a page: each finds the table again by itself.
    server.kill()
    for screen in seats.values():
        screen.sees("The table is out of reach")
    serve(port=server.port)
    for screen in (*seats.values(), wall):
        screen.page.get_by_text("The table is out of reach").wait_for(state="detached")
        screen.sees("The eel men put down their baskets.", "#story").sees("Flour hangs in the air.", "#story")
    for screen in seats.values():
        if not screen.story.get_by_text("You are in time for supper.").count():
            screen.tap("Knock")
    wall.sees("You are in time for supper.")


def test_anyone_pauses_unnamed_and_the_host_removes_a_guest(serve, new_page):
    host = Screen(new_page(), serve(*playing("Oda,Wren")).link)
    name = "<b>Ana</b>"
    guest = Screen(new_page(**PHONE), host.links()[0]).sit(name).tap("Play Wren")
    assert not guest.button("Undo").count()

    guest.tap("Pause")
    host.is_asked("Paused.")
    guest.tap("Skip this scene")
    host.story.get_by_text("watches you from the weir").wait_for(state="detached")
    assert "Ana" not in host.story.inner_text()

    host.page.on("dialog", lambda asked: asked.accept())
    host.tap("Table").sees(name, "dialog").tap(f"Remove {name}")
    guest.page.locator("#book").wait_for(state="hidden")
    assert "removed" in guest.page.locator("#splash-status").inner_text()


def test_the_host_hands_a_hero_over_changes_the_links_and_finds_the_way_back_from_another_table(serve, new_page):
    host = Screen(new_page(**PHONE), serve(*playing("Oda,Wren")).link)
    link = host.links()[0]
    guest = Screen(new_page(**PHONE), link).sit("Ana").tap("Play Wren")
    host.tap("Table").page.get_by_label("Who plays Oda").select_option("Ana")
    host.sees("plays Wren and Oda", "dialog").tap("Change the links")
    assert host.page.get_by_label("A link for players").input_value() != link

    host.button("Open another table").click()
    host.is_asked("What would you like to do?").tap("Table").button("The Weir").click()
    guest.tap("Read the notice")
    host.sees("Read the notice", "#story")
