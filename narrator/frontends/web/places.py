"""What a room keeps for each seat, and for each open page."""

import secrets
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from narrator.frontends.web.hero_making import HeroMaking
from narrator.frontends.web.limits import Allowance
from narrator.frontends.web.requests import Request
from narrator.games.lines import Line, tidy
from narrator.session.seating import Member
from narrator.session.stages import Stage
from narrator.session.update import Update

REQUESTS_REMEMBERED = 50


@dataclass(eq=False)
class Place:
    """A seat's token and its own story, which outlast its connections. Those who only look on share one."""

    member: Member
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    story: list[Line] = field(default_factory=list)  # added to, or else replaced by another list
    update: Update = field(default_factory=lambda: Update(0, Stage.OPENING))
    news: int = 0  # counts its updates
    making: HeroMaking | None = None
    done: deque[tuple[str | None, Request]] = field(default_factory=lambda: deque(maxlen=REQUESTS_REMEMBERED))
    allowance: Allowance = field(default_factory=Allowance)

    def hear(self, update: Update) -> None:
        self.update = update
        self.tell([*tidy(filter(None, [update.echo])), *update.lines])

    def tell(self, lines: Iterable[Line]) -> None:
        self.news += 1
        for line in lines:
            if not (self.story and _repeats(line, self.story[-1])):
                self.story.append(line)


def _repeats(line: Line, last: Line) -> bool:
    """Whether it only gives again a tapped option, or a player's own words after their hero's name."""
    return (last.kind, line.kind) == ("player", "choice") and last.text in (line.text, line.text.partition(": ")[2])


@dataclass(eq=False)
class Connection:
    """One open page. `send` is given each message for it, as JSON, and `close` is called after a goodbye."""

    send: Callable[[str], None]
    host: bool = False
    close: Callable[[], None] = lambda: None
    allowance: Allowance = field(default_factory=Allowance)  # for as long as it has no seat
    story: list[Line] | None = None  # of which it has been sent the first `lines`
    lines: int = 0
    news: int = 0
