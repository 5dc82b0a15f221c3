"""A game's lessons, and the way to the reference behind them."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Final, Generic, Literal, NamedTuple

from narrator.engine import events, ideas
from narrator.engine.checks import Check
from narrator.engine.events import Event
from narrator.engine.people import Learned, present
from narrator.engine.phases import BRIEFING
from narrator.engine.questions import Ask, ChoiceKind, Choose, Roll, Unlisted
from narrator.engine.state import W
from narrator.games.lines import Line, listed
from narrator.games.voice import Happening, Moment
from rules.party import successes_needed

if TYPE_CHECKING:
    from narrator.games.voice.reference import Reference

HOUSE = "House ruling:"
OPENING: Final = "opening"
# These come up in scene after scene, so they wait for a turn that has room for them.
CAN_WAIT = ("people", "obstacles", "set-ups")

Cue = type[Event] | type[Roll] | ChoiceKind | Literal["opening"]


class Lesson(NamedTuple):
    topic: str
    text: str


class Cued(NamedTuple, Generic[W]):
    """A lesson under its topic in the reference. Which cues it waits for sets the pace.

    `wording` takes whatever cued it, and gives the lesson with this table's numbers, or None if it does not matter yet.
    """

    topic: str
    wording: Callable[[Any, Moment[W]], str | None]
    cues: tuple[Cue, ...]


def _cue_of(happening: Happening) -> object:
    if isinstance(happening, events.EdgeTaken) and happening.edge.source == BRIEFING:
        return OPENING
    return happening.kind if isinstance(happening, Choose) else type(happening)


def checks_on_offer(asked: Choose) -> list[Check]:
    return [option.step.go for option in asked.options if option.step and isinstance(option.step.go, Check)]


class Teaching(Generic[W]):
    def __init__(self, lessons: Iterable[Cued[W]], reference: "Callable[[], Reference]") -> None:
        """The reference is loaded only when it is wanted, which is after the first prompt."""
        shared: tuple[Cued[W], ...] = _shared()
        self._lessons, self._reference = (*lessons, *shared), reference
        self.topics = frozenset(lesson.topic for lesson in self._lessons)

    def lessons(self, happening: Happening, moment: Moment[W]) -> Iterator[Lesson]:
        """The rules that matter in an event that has just been narrated, or a question that is about to be put."""
        cue = _cue_of(happening)
        for topic, wording, cues in self._lessons:
            if cue in cues and (text := wording(happening, moment)):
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


def _party_checks(event: events.PartyRolled, moment: Moment[W]) -> str:
    return (
        f"{HOUSE} when everyone rolls, half must succeed, which here was "
        f"{successes_needed(event.rollers)} of {event.rollers}. "
        "Each hero who fails still pays for it, even if the party gets through."
    )


def _people(happening: Choose | Learned, moment: Moment[W]) -> str | None:
    if not (here := present(moment.world)):
        return None
    name = here[0].name
    return (
        f"{HOUSE} questions are free. Ask {name} anything in your own words, or say 'talk to {name}' to see what is "
        "worth asking. You can show people things too, and 'clues' keeps what you learn."
    )


def _hides_a_choice(asked: Choose) -> bool:
    return any(option.unlisted is Unlisted.HIDDEN for option in asked.unlisted)


def _hidden(asked: Choose, moment: Moment[W]) -> str | None:
    if not _hides_a_choice(asked):
        return None
    return (
        f"{HOUSE} there is a way on from here that is not listed. Look about and ask questions, and if you think of "
        "it, just say it. 'hint' gives a nudge."
    )


def _luck(asked: Roll, moment: Moment[W]) -> str | None:
    if asked.hero is not None:
        return None
    return f"{HOUSE} some things are left to luck, and one die picks from the story's list. Nothing can shift it."


def _deeds(asked: Choose, moment: Moment[W]) -> str | None:
    if not any(option.step for option in asked.options):
        return None
    return (
        f"{HOUSE} this fight offers a deed that {moment.name(asked.hero)} can do in place of attacking. "
        "It happens at once, and whoever does it makes any roll."
    )


def _ploys(asked: Choose, moment: Moment[W]) -> str | None:
    if moment.world.round < 2 + any(option.step for option in asked.options):  # after the lesson on deeds
        return None
    return (
        f"{HOUSE} in any fight, {moment.name(asked.hero)} can try a ploy in place of attacking: gain ground, taunt, "
        "hinder a foe, draw them off a friend or call a parlay. Say 'ploys' for the odds, and what each one wins."
    )


def _ideas(event: events.IdeaTried, moment: Moment[W]) -> str:
    return (
        f"{HOUSE} an idea of your own is a step harder unless it makes use of something: a thing that you can examine, "
        "an item, or gear from your sheet. So it pays to look about first."
    )


def _obstacles(asked: Choose, moment: Moment[W]) -> str | None:
    if ideas.obstacle(moment.world) is None:
        return None
    return (
        f"{HOUSE} the list is not all that you can do. Say an idea of your own, and I will tell you what it would take "
        "before anything is spent. Each hero has one try at getting past this."
    )


def _set_ups(happening: Choose | events.RollSetUp, moment: Moment[W]) -> str | None:
    """It waits until the players have rolled, and for a scene with no obstacle or hidden choice to teach."""
    if isinstance(happening, Choose):
        has_rolled = moment.before.trial or moment.before.fight
        if (
            ideas.obstacle(moment.world)
            or _hides_a_choice(happening)
            or not (has_rolled and checks_on_offer(happening))
        ):
            return None
    return (
        f"{HOUSE} an idea of your own, or a friend's help, can set up a roll that is on offer and make it a step "
        "easier. That takes a roll too, and each hero has one try."
    )


def _shared() -> tuple[Cued[W], ...]:
    return (
        Cued("party checks", _party_checks, (events.PartyRolled,)),
        Cued("ideas", _ideas, (events.IdeaTried,)),
        Cued("obstacles", _obstacles, (Ask.SCENE, Ask.OFFER)),
        Cued("set-ups", _set_ups, (Ask.SCENE, events.RollSetUp)),
        Cued("people", _people, (Ask.SCENE, Ask.OFFER, Learned)),
        Cued("hidden choices", _hidden, (Ask.SCENE, Ask.OFFER)),
        Cued("luck", _luck, (Roll,)),
        Cued("deeds", _deeds, (Ask.ROUND,)),
        Cued("ploys", _ploys, (Ask.ROUND,)),
    )
