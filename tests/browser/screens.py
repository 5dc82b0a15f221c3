"""A player's screen. Nothing here sleeps: each step waits for what the page shows."""

from pathlib import Path

WEIR = Path(__file__).with_name("the-weir.yaml")
PHONE = {"width": 360, "height": 740, "has_touch": True}


def playing(party, job=WEIR):
    """The arguments of `narrator serve`, for a game with real dice."""
    return str(job), "--party", party, "--dice", "manual"


class Screen:
    def __init__(self, page, link):
        self.page, self.story, self.question = page, page.get_by_role("log"), page.locator("#question")
        self.box = page.get_by_label("Your own words")
        page.goto(link)
        self.settled()

    def settled(self):
        """Waits until the table has answered all that this screen has sent."""
        self.page.locator("#answers[aria-busy=false]").wait_for(state="attached")
        return self

    def button(self, name):
        dialog = self.page.get_by_role("dialog")
        return (dialog if dialog.is_visible() else self.page).get_by_role("button", name=name).first

    def tap(self, *names):
        for name in names:
            self.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
            self.button(name).click()
            self.settled()
        return self

    def say(self, *lines):
        for line in lines:
            self.box.fill(line)
            self.box.press("Enter")
            self.settled()
        return self

    def sit(self, name):
        self.page.get_by_label("Your name").fill(name)
        return self.tap("Sit down")

    def sees(self, text, where="#book"):
        self.page.locator(where).get_by_text(text).first.wait_for()
        return self

    def is_asked(self, text):
        return self.sees(text, "#prompt")

    def told(self):
        return self.story.locator(".words").all_text_contents()

    def links(self):
        """The host's links for players and for a shared screen."""
        self.tap("Menu", "Invite friends")
        found = [self.page.get_by_label(f"A link for {whom}").input_value() for whom in ("players", "a shared screen")]
        self.tap("Close")
        return found
