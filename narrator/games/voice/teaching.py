"""A game's lessons, and the way to the reference behind them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from narrator.engine import events
from narrator.engine.checks import Check
from narrator.engine.phases import BRIEFING
from narrator.engine.questions import Choose, Roll
from narrator.games import Part, game_named
from narrator.games.lines import Line, listed
from narrator.games.voice import Moment

if TYPE_CHECKING:
    from narrator.games.voice.reference import Reference

HOUSE = "House ruling:"
OPENING = "opening"

# An event's class, a choice's kind, `Roll`, or OPENING.
Cue = type | str
# Gives the lesson with this table's numbers, or None if the rule does not matter yet.
Wording = Callable[[Any, Moment], str | None]
W = TypeVar("W", bound=Wording)


class Lesson(NamedTuple):
    topic: str
    text: str


class Lessons:
    """Some lessons, each under its topic in the reference. Which cue a lesson waits for sets the pace."""

    def __init__(self) -> None:
        self.cued: list[tuple[Cue, str, Wording]] = []

    def on(self, topic: str, *cues: Cue) -> Callable[[W], W]:
        def register(wording: W) -> W:
            self.cued += [(cue, topic, wording) for cue in cues]
            return wording

        return register


def cue_of(happening: object) -> Cue:
    if isinstance(happening, events.EdgeTaken) and happening.edge.source == BRIEFING:
        return OPENING
    return happening.kind if isinstance(happening, Choose) else type(happening)


def checks_on_offer(asked: Choose) -> list[Any]:
    return [option.step.go for option in asked.options if option.step and isinstance(option.step.go, Check)]


class Teaching(Part):
    module = "teaching"

    def __init__(self, rules: str, *parts: Lessons) -> None:
        self._rules = rules
        self.cued: dict[Cue, list[tuple[str, Wording]]] = defaultdict(list)
        for cue, topic, wording in (lesson for part in (*parts, SHARED) for lesson in part.cued):
            self.cued[cue].append((topic, wording))
        self.topics = {topic for lessons in self.cued.values() for topic, _ in lessons}

    def lessons(self, happening: object, moment: Moment) -> Iterator[Lesson]:
        """The rules that matter in an event that has just been narrated, or a question that is about to be put."""
        for topic, wording in self.cued.get(cue_of(happening), ()):
            if text := wording(happening, moment):
                yield Lesson(topic, text)

    def look_up(self, topic: str) -> list[Line]:
        """The reference on a topic, or with no topic the list of them. Raises `Refused` for an unknown one."""
        return self._reference().look_up(topic)

    def review(self, taught: Iterable[str]) -> Iterator[Line]:
        """What was learned, and what was not yet met, in the reference's order."""
        known = set(taught)
        entries = [entry for entry in self._reference().entries if entry.topic in self.topics]
        yield Line("lesson", f"What you learned: {listed(entry.name for entry in entries if entry.topic in known)}.")
        if unmet := [entry.name for entry in entries if entry.topic not in known]:
            yield Line("lesson", f"Not yet met: {listed(unmet)}.")
        yield Line(
            "lesson", "To read up on any of them, say 'rules' and its name, or run 'narrator rules'.", joins=True
        )

    def _reference(self) -> "Reference":
        from narrator.games.voice.reference import Reference  # not on the way to the first prompt

        return Reference.of(game_named(self._rules))


SHARED = Lessons()


@SHARED.on("party checks", events.PartyRolled)
def _party_checks(event: events.PartyRolled, moment: Moment) -> str:
    return (
        f"{HOUSE} when everyone rolls, half must succeed, which here was {-(-event.rollers // 2)} of {event.rollers}. "
        "Each hero who fails still pays for it, even if the party gets through."
    )


@SHARED.on("luck", Roll)
def _luck(asked: Roll, moment: Moment) -> str | None:
    if asked.hero is not None:
        return None
    return f"{HOUSE} some things are left to luck, and one die picks from the story's list. Nothing can shift it."


@SHARED.on("deeds", "round")
def _deeds(asked: Choose, moment: Moment) -> str | None:
    if not any(option.step for option in asked.options):
        return None
    return (
        f"{HOUSE} this fight offers a deed that {moment.name(asked.hero)} can do in place of attacking. "
        "It happens at once, and whoever does it makes any roll."
    )
