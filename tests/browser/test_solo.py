"""One player, at the page."""

import json

from tests.browser.screens import PHONE, WEIR, Screen, playing

MARKUP = "<img src=x onerror=alert(1)><b>bold</b> &amp; *starred*"


def tab_to(screen, selector):
    for _ in range(40):
        screen.page.keyboard.press("Tab")
        if screen.page.locator(f"{selector}:focus").count():
            return
    raise AssertionError(f"Tab never reaches {selector}.")


def press(screen, key):
    screen.page.keyboard.press(key)
    return screen.settled()


def test_the_tutorial_is_played_to_its_ending_and_kept_by_keyboard_alone(serve, new_page):
    screen = Screen(new_page(), serve().link)
    tab_to(screen, ".option")
    press(screen, "Enter").is_asked("Who is playing?")
    tab_to(screen, "select")
    press(screen, "ArrowDown")  # real dice
    tab_to(screen, "input[value=wren]")
    press(screen, "Space")
    tab_to(screen, ".ticks .main")
    press(screen, "Enter").sees("Wren: Ranger")

    pad, first = screen.question.locator(".tray .die"), screen.question.locator(".option").first
    for _ in range(120):
        if dice := pad.count():
            screen.page.keyboard.type("1" * dice)  # typing anywhere types in the box
        elif first.count():
            tab_to(screen, ".options li:first-child .option")
        else:
            break
        press(screen, "Enter")
    screen.sees("The end", "#story")
    assert screen.story.locator(".die.hit[data-face='1']").count() > 1

    tab_to(screen, "#answers [data-key='Story as a page']")
    with screen.page.expect_download() as kept:
        press(screen, "Enter")
    assert "Gammer Hask" in kept.value.path().read_text("utf-8")


def test_a_phone_taps_nouns_and_dice_and_reads_new_prose_from_its_start(serve, new_page):
    screen = Screen(new_page(**PHONE), serve(*playing("Oda")).link)
    screen.story.locator("[data-noun=heron]").tap()
    screen.sees("It has seen better than you go in.")
    assert screen.story.locator("em").all_inner_texts() == ["better"]

    screen.tap("Read the notice")
    head, foot = (screen.page.locator(part).bounding_box() for part in ("header", "#foot"))
    assert head["height"] <= screen.story.get_by_text("By order of the miller.").bounding_box()["y"] < foot["y"] / 2
    assert screen.button("Turn away").bounding_box()["y"] > foot["y"]
    place = screen.page.evaluate("scrollY")
    screen.tap("Sheets", "Close").box.press_sequentially("hm")
    assert screen.page.evaluate("scrollY") == place

    screen.tap("Turn away")
    assert screen.button("Wade across").inner_text().split("\n")[2:] == ["75%", "Heave, 2 dice · at stake: a Bruise"]
    screen.tap("Wade across", "A 6", "Clear", "A 2")
    assert screen.button("That is my roll").is_disabled()
    screen.tap("A 5", "That is my roll").sees("Flour hangs in the air.")
    dice = screen.story.locator(".die").all()
    assert [(die.locator(".pip").count(), die.get_attribute("class")) for die in dice] == [(2, "die hit"), (5, "die")]

    screen.tap("Undo").sees("Taken back: Wade across")
    assert screen.button("Wade across").is_visible()


def test_two_taps_make_one_move(serve, new_page):
    screen = Screen(new_page(**PHONE), serve(*playing("Oda")).link)
    screen.button("Read the notice").evaluate("button => { button.click(); button.click(); }")
    screen.settled()
    assert screen.told().count("Read the notice") == 1
    assert screen.page.locator("#warning").inner_text() == ""

    # A second tap that comes after the answer would land on the next question's button, which does not yet take it.
    deaf_at_first = """button => new Promise((resolve) => {
        const answers = document.getElementById("answers");
        const observer = new MutationObserver(() => resolve(getComputedStyle(answers).pointerEvents));
        observer.observe(answers, { childList: true });
        button.click();
    })"""
    assert screen.button("Turn away").evaluate(deaf_at_first) == "none"


def test_a_reader_who_has_scrolled_back_is_left_there_and_told_of_news(serve, new_page):
    server = serve(*playing("Oda"))
    reader, mover = Screen(new_page(**PHONE), server.link), Screen(new_page(), server.link)
    reader.tap("Read the notice").page.evaluate("scrollTo(0, 0)")
    mover.tap("Turn away", "Shout")
    reader.button("The story goes on").wait_for()
    assert reader.page.evaluate("scrollY") == 0
    reader.tap("The story goes on")
    assert reader.page.evaluate("scrollY") > 0


def test_an_authors_and_a_players_words_stay_text(serve, new_page, tmp_path):
    tags = MARKUP.removesuffix(" *starred*")
    job, file = WEIR.read_text("utf-8"), tmp_path / "job.yaml"
    for words in ("The Weir", "The bank", "A heron watches you from the weir.", "Read the notice"):
        job = job.replace(words, json.dumps(tags))
    file.write_text(job.replace("heron:", '"<b>(bold":'), "utf-8")
    screen = Screen(new_page(), serve(*playing("Oda", file)).link).say(f"note {MARKUP}")

    assert screen.page.title() == screen.page.locator("#running-title").inner_text() == tags
    for part in ("#story .heading", "#story .story", ".option"):
        screen.sees(tags, part)
    screen.sees(MARKUP, "#story .note").sees("<b>(bold", ".chips")
    assert screen.page.locator("#book img, #book em, #book b:text-is('bold')").count() == 0


def test_the_notebook_is_drawn_on_a_phone_as_text(serve, new_page):
    screen = Screen(new_page(**PHONE), serve().link)
    screen.say("free", "wren", f"npc Marla: {MARKUP}", "clock guards 1/4", "thread Who paid?", "give Wren 20 silver")
    screen.page.locator("[data-key=sheets]").click()
    panel = screen.page.locator("#panel")
    panel.get_by_text("Marla").click()
    screen.sees(MARKUP, "#panel")
    screen.sees("silver (20)", "#panel")
    assert (panel.locator(".clock .marks span").count(), panel.locator(".clock .full").count()) == (4, 1)
