"""What a site's worker runs: one room, with one page at it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from narrator.frontends.publish.manifest import Manifest
from narrator.frontends.web.room import Connection, Room
from narrator.frontends.web.views import Surroundings
from narrator.scenario.problems import Unusable
from narrator.session.agenda import Agenda, CampaignWish, OldGame, Published
from narrator.session.stages import Trigger
from narrator.session.table import Table
from narrator.storage import json_files
from narrator.storage.paths import home, text_path
from narrator.storage.served import Sitting


class _Bookmark(json_files.Stored):
    sitting: Sitting = Sitting()


class _InABrowser(Surroundings):
    """Keeps what is being played, so that a reload comes back to it."""

    def __init__(self) -> None:
        self._path, self.sitting = home() / "bookmark.json", Sitting()
        with suppress(Unusable):  # without it, the game is still on the title menu
            self.sitting = json_files.read(self._path, _Bookmark).sitting

    def keep(self, sitting: Sitting) -> None:
        if sitting != self.sitting:
            self.sitting = sitting
            json_files.write(self._path, _Bookmark(sitting=sitting))


def open_room(manifest_json: str, root: str) -> Callable[[str], str]:
    """`root` is where the archive is unpacked. Gives a function from a request to its replies, as a JSON list."""
    manifest, browser = Manifest.model_validate_json(manifest_json), _InABrowser()
    published = Published(Path(root, manifest.source), manifest.title, manifest.summary, manifest.campaign)
    left = browser.sitting

    def table(trigger: Trigger = Trigger.GREET, playing: OldGame | None = None, campaign: str | None = None) -> Table:
        return Table(Agenda(playing=playing, wish=CampaignWish(campaign), published=published, shell=False), trigger)

    def as_left() -> Table:
        if left.campaign:
            return table(Trigger.GO_CAMPAIGNING, campaign=left.campaign)
        return table(Trigger.RESUME, OldGame(text_path(left.transcript))) if left.transcript else table()

    replies: list[str] = []
    room, page = Room(table, first=as_left, surroundings=browser), Connection(replies.append, host=True)

    def answer(request: str) -> str:
        replies.clear()
        room.receive(page, request)
        return f"[{','.join(replies)}]"

    return answer
