"""The immutable state of a game, and the scratch copy on which one answer is worked out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, Self, overload

from typing_extensions import TypeVar

from narrator.engine.events import EdgeTaken, Event
from narrator.engine.questions import Choose, Faces, Option, Over, Question, Refused, Roll, Stopped

if TYPE_CHECKING:
    from narrator.engine.calls import Call
    from narrator.engine.checks import Trial
    from narrator.engine.fights import Fight
    from narrator.engine.scenario import Job
    from narrator.engine.steps import GoesOn, Scene, Step
    from narrator.scenario.prose import Variation

    # Each takes its own game's World, and returns the step to run next, or None once it has asked a question.
    Handler = Callable[[Any, Any], Step | None]
    Stage = Callable[[Any], Step | None]


class Fields(Hashable, Protocol):
    """One of a game's own NamedTuples, which a checkpoint stores by its field names."""

    def _asdict(self) -> Mapping[str, object]: ...


class Caller(NamedTuple):
    """A call that is under way, and the fields of the State that its return puts back."""

    call: Call
    scene: Scene
    last: Scene | None
    before: Scene | None
    acting: int = 0
    doer: int | None = None
    fight: Fight | None = None
    round: int = 0
    cue: int = 0
    resume: Stage | None = None
    foes: tuple[Hashable, ...] = ()
    melee: Hashable = None
    lost: bool = False


class Groundwork(NamedTuple):
    """The heroes who have tried to set up a roll in this scene, and the checks of which the next will be easier."""

    tried: frozenset[int] = frozenset()
    rolls: frozenset[GoesOn] = frozenset()

    def on_entering(self, scene: Scene) -> Groundwork | None:
        """A choice may make its roll in the scene that it goes to."""
        rolls = self.rolls.intersection(step.go for step in scene.step.walk())
        return Groundwork(rolls=rolls) if rolls else None


class State(NamedTuple):
    """Hashable. Compiled parts of the job are held, and compared, by identity."""

    phase: str
    question: Question
    then: Handler | None  # takes the reply to the question
    scene: Scene
    vars: tuple[int, ...]
    heroes: tuple[Fields, ...]
    memory: Fields  # the game's own
    items: int = 0  # this, `marks` and `visited` are sets of bits
    marks: int = 0  # choices and triggers that are used up
    visited: int = 0
    hours: int = 0
    finds: tuple[str, ...] = ()  # things that the party has and the scenario does not list
    last: Scene | None = None  # the two latest scenes with options, for `goto: back`
    before: Scene | None = None
    acting: int = 0
    doer: int | None = None  # has spoken up for the next check, so nobody asks who rolls
    trial: Trial | None = None
    attempt: Hashable = None  # the game's record of a roll under way
    fight: Fight[Any] | None = None
    round: int = 0
    cue: int = 0  # the next of the fight's `rounds` steps
    resume: Stage | None = None  # where the fight goes on after a step
    foes: tuple[Hashable, ...] = ()
    melee: Hashable = None  # the game's record of the round
    lost: bool = False
    calls: tuple[Caller, ...] = ()  # the innermost last
    tellings: tuple[int, ...] = ()  # of each variation. No rule reads them, so a quiet game keeps none.
    groundwork: Groundwork | None = None


class World(ABC):
    """A State that rules change in place.

    A game's subclass adds its heroes' own rules, and declares its own types for the attributes below.
    """

    # Past thirty attributes, a dict would slow every rule.
    __slots__ = ("job", "loud", "events", "standing", "beaten", *State._fields)

    job: Job
    fight: Fight[Any] | None
    heroes: Sequence[Fields]
    memory: Fields
    attempt: Hashable
    foes: tuple[Hashable, ...]
    melee: Hashable
    tellings: Sequence[int]

    def __init__(self, job: Job, state: State, *, loud: bool = False) -> None:
        self.job, self.loud = job, loud
        self.events: list[Event] = []
        (
            self.phase, self.question, self.then, self.scene, self.vars, heroes, self.memory, self.items, self.marks,
            self.visited, self.hours, self.finds, self.last, self.before, self.acting, self.doer, self.trial,
            self.attempt, self.fight, self.round, self.cue, self.resume, self.foes, self.melee, self.lost,
            self.calls, self.tellings, self.groundwork,
        ) = state  # fmt: skip
        self.heroes = list(heroes)
        self.count_heads()

    def count_heads(self) -> None:
        """To be called whenever a hero falls or comes round."""
        self.standing = self.who_stands()
        self.beaten = not self.standing

    def frozen(self) -> State:
        return tuple.__new__(State, (
            self.phase, self.question, self.then, self.scene, self.vars, tuple(self.heroes), self.memory, self.items,
            self.marks, self.visited, self.hours, self.finds, self.last, self.before, self.acting, self.doer,
            self.trial, self.attempt, self.fight, self.round, self.cue, self.resume, self.foes, self.melee, self.lost,
            self.calls, self.tellings, self.groundwork,
        ))  # fmt: skip

    def tell(self, event: Event) -> None:
        self.events.append(event)

    @overload
    def ask(self, question: Choose, then: Callable[[Self, Option], Step | None]) -> Step | None: ...

    @overload
    def ask(self, question: Roll, then: Callable[[Self, Faces], Step | None]) -> Step | None: ...

    @overload
    def ask(self, question: Over | Stopped) -> Step | None: ...

    def ask(self, question: Question, then: Handler | None = None) -> Step | None:
        self.question, self.then = question, then
        return None

    def fire(self, trigger: str, **facts: bool) -> Step | None:
        read, edges = self.job.phases.decisions[trigger][self.phase]
        edge = edges[read(facts) if read else None]
        self.phase, then = edge.dest, edge.then
        if self.loud:
            self.tell(EdgeTaken(edge))
        return then(self) if then else None

    @property
    def hero(self) -> int:
        """The acting hero: whoever last rolled in this scene, or else the first who stands."""
        standing = self.standing
        return self.acting if self.acting in standing or not standing else standing[0]

    @property
    def hero_name(self) -> str:
        return self.job.names[self.hero]

    @property
    def is_set_up(self) -> bool:
        """Whether an idea has made the check under way easier."""
        return self.groundwork is not None and self.trial is not None and self.trial.check in self.groundwork.rolls

    @property
    def seed(self) -> int:
        return self.job.seed

    def times_told(self, variation: Variation) -> int:
        return self.tellings[variation.slot] if self.tellings else 0

    def count_tellings(self, variations: Iterable[Variation]) -> None:
        """`variations` may read the counts as it goes."""
        if names := self.job.scenario.variations:
            self.tellings = counts = list(self.tellings or [0] * len(names))
            for variation in variations:
                counts[variation.slot] += 1
            self.tellings = tuple(counts)

    def standing_hero(self, name: str) -> int:
        if name not in self.job.names:
            raise Refused(f"Nobody here is called {name}.")
        hero = self.job.names.index(name)
        if hero not in self.standing:
            raise Refused(f"{name} is in no state to do that.")
        return hero

    def has(self, item: str) -> bool:
        return bool((self.items | self.job.always) & self.job.scenario.items[item].bit)

    @abstractmethod
    def who_stands(self) -> tuple[int, ...]: ...

    @abstractmethod
    def foes_left(self) -> int: ...

    @abstractmethod
    def foe_names(self) -> Sequence[str]:
        """Of the fight under way."""

    @abstractmethod
    def new_scene(self) -> None:
        """On entering any scene but an ending."""

    @abstractmethod
    def rest(self, nights: int) -> None: ...

    @abstractmethod
    def wound(self, amount: int) -> None: ...

    def past_saving(self) -> bool:
        """Whether a beaten party is beyond any `lost` step."""
        return False

    def could_produce(self, item: str) -> int | None:
        """The first hero who could come up with an item that the party lacks."""
        return None

    def produce(self, item: str, hero: int) -> None:
        """Called only for the hero whom `could_produce` named."""
        raise NotImplementedError


# One game's World. A class that is generic in it, written with no argument, takes whichever World the engine gives.
W = TypeVar("W", bound=World, default=World)
