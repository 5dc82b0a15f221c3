"""How a game is put into words."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import singledispatch
from typing import Any, ClassVar

from narrator.engine import events
from narrator.engine.questions import Choose, Option, Over, Roll
from narrator.games import Part
from narrator.games.lines import Line
from narrator.script.problems import Fault
from narrator.script.prose import Prose, Template

ENDINGS = {
    "success": "The end: a success.",
    "partial": "The end: a success in part.",
    "failure": "The end: a failure.",
    "refused": "The end: you turned it down.",
}


class Moment:
    """One answer being narrated. `before` and `turn` are views of the state on either side of it."""

    def __init__(self, before: Any, turn: Any, salt: str) -> None:
        self.before, self.turn, self.job = before, turn, turn.job
        self._salt, self._varied = salt, 0

    def name(self, hero: int | None) -> str:
        name: str = self.job.names[self.turn.hero if hero is None else hero]
        return name

    def vary(self, *ways: str) -> str:
        """Picked by the place in the game, so that it never touches the dice and a replay says the same."""
        self._varied += 1
        return ways[zlib.crc32(f"{self._salt}/{self._varied}/{ways[0]}".encode(errors="replace")) // 7 % len(ways)]


def shown(text: Prose | Template | str | None, turn: Any) -> str:
    """Text that is worked out only when someone looks, and so must not stop the game."""
    try:
        return text.render(turn) if isinstance(text, Prose | Template) else text or ""
    except Fault as fault:
        return f"[line {fault.line}: {fault.message}]"


class Voice(Part, ABC):
    module = "voice"

    reminder: ClassVar[str]  # which way the dice run
    attacks: ClassVar[tuple[str, ...]]  # the options of a round that attack
    spendable: ClassVar[dict[str, str]]  # a standing order's name, and the kind of question that it answers

    @abstractmethod
    def question(self, turn: Any, asked: Choose | Roll) -> str | None:
        """The words for one of the game's own questions."""

    @abstractmethod
    def label(self, turn: Any, asked: Choose, option: Option) -> str | None:
        """Fuller words for an option than its own label."""

    @abstractmethod
    def terms(self, turn: Any) -> str | None:
        """Anything unusual about how this scenario is played."""

    @abstractmethod
    def status(self, turn: Any) -> list[str]:
        """For the status bar: a few words a hero, and any for the party."""

    @abstractmethod
    def facts(self, turn: Any, hero: int) -> dict[str, Any]:
        """A hero's state, for `--json`."""

    @abstractmethod
    def summary(self, sheet: Any) -> str:
        """A hero in one line, without their name."""

    @abstractmethod
    def sheet(self, turn: Any, hero: int) -> Iterable[str]:
        """A hero's sheet in play, row by row."""

    @abstractmethod
    def why(self, turn: Any, roll: Sequence[Any]) -> Iterable[str]:
        """The arithmetic behind the last roll, from the events of its turn."""


@singledispatch
def narrate(event: object, moment: Moment) -> Iterable[Line]:
    """Each game's voice registers its own events. An event with no words passes in silence."""
    return ()


@narrate.register
def _entered(event: events.Entered, moment: Moment) -> Iterable[Line]:
    yield Line("heading", shown(event.scene.title, moment.turn))


@narrate.register
def _returned(event: events.Returned, moment: Moment) -> Iterable[Line]:
    yield Line("heading", shown(event.scene.title, moment.turn))


@narrate.register
def _said(event: events.Said, moment: Moment) -> Iterable[Line]:
    yield Line("story", event.text, event.scene.id)


@narrate.register
def _chose(event: events.Chose, moment: Moment) -> Iterable[Line]:
    yield Line("choice", shown(event.option.label, moment.before))


@narrate.register
def _item_moved(event: events.ItemMoved, moment: Moment) -> Iterable[Line]:
    name = moment.job.scenario.items[event.item].name
    yield Line("dice", f"You now have {name}." if event.gained else f"You no longer have {name}.")


@narrate.register
def _hours_passed(event: events.HoursPassed, moment: Moment) -> Iterable[Line]:
    yield Line("dice", "An hour passes." if event.hours == 1 else f"{event.hours} hours pass.")


@narrate.register
def _rested(event: events.Rested, moment: Moment) -> Iterable[Line]:
    yield Line("dice", "You get some rest." if event.nights == 1 else f"You rest for {event.nights} nights.")


@narrate.register
def _table_rolled(event: events.TableRolled, moment: Moment) -> Iterable[Line]:
    yield Line("dice", f"One die for luck: {event.face}.")


@narrate.register
def _party_rolled(event: events.PartyRolled, moment: Moment) -> Iterable[Line]:
    verdict = "enough to carry the party" if event.succeeded else "fewer than half, so the party fails"
    yield Line("dice", f"{event.successes} of {event.rollers} made it: {verdict}.")


@narrate.register
def _came_round(event: events.CameRound, moment: Moment) -> Iterable[Line]:
    yield Line("dice", f"{moment.name(event.hero)} comes round.")


@narrate.register
def _fight_began(event: events.FightBegan, moment: Moment) -> Iterable[Line]:
    yield Line("gm", moment.vary("It comes to a fight.", "This is combat now.", "So it is a fight."))


@narrate.register
def _round_began(event: events.RoundBegan, moment: Moment) -> Iterable[Line]:
    yield Line("beat", f"Round {event.number}")


@narrate.register
def _fight_ended(event: events.FightEnded, moment: Moment) -> Iterable[Line]:
    ways = {
        "won": ("The fight is won.", "You have won.", "It is over, and you have won."),
        "fled": ("There is nobody left to fight.", "You are left holding the ground."),
        "parlay": ("The fight ends in talk.", "Terms are agreed, and the fight is over."),
        "retreat": ("You break off and get away.", "You are out of it, and nobody follows far."),
        "lost": ("The fight is lost.", "None of you is left standing. The fight is lost."),
    }
    yield Line("gm", moment.vary(*ways[event.outcome]))


@narrate.register
def _beaten(event: events.Beaten, moment: Moment) -> Iterable[Line]:
    yield Line("gm", "You are beaten.")


@narrate.register
def _over(asked: Over, moment: Moment) -> Iterable[Line]:
    if asked.ending is None:
        yield Line("gm", "Then we leave this one unplayed. There are other jobs.")


@narrate.register
def _ended(event: events.Ended, moment: Moment) -> Iterable[Line]:
    yield Line("beat", ENDINGS[event.scene.ending or "failure"])
