"""What `check` needs of a game: its heroes' rules as formulas, and a party to fit each witness.

A formula is a Python expression over named whole numbers, with `min`, `max` and `between(low, high)`, which is any
value in that range. The formulas must allow all that the engine can do. They may allow more.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from typing_extensions import TypeVar

from narrator.engine.changes import Change, Effect
from narrator.engine.checks import Check
from narrator.engine.fights import Fight
from narrator.engine.ideas import rolls_in
from narrator.engine.questions import Move, Option
from narrator.engine.ruleset import Sheet
from narrator.engine.scenario import MOST_HEROES, Item, Scenario, T
from narrator.engine.state import W
from narrator.engine.steps import Scene, Step
from narrator.scenario.expressions import Expression

BEATEN = "down >= party"
STANDING = "max(0, party - down)"
MAYBE = "between(0, 1)"
SET_UP_DONE = "set_up"


class Becomes(NamedTuple):
    """With `free`, players or dice can bring about each value of a range. Without, it is not known which comes."""

    name: str
    value: str
    free: bool = False


class Given(NamedTuple):
    condition: str


Updates = list[Becomes | Given]


class Way(NamedTuple):
    """One way for a check to go."""

    updates: Updates
    step: Step
    instead: Sequence[tuple[str, Step]] = ()  # steps that take its place, each with its condition
    reads: Sequence[Expression] = ()  # may be worked out after the updates


class Bout(NamedTuple):
    """A fight, without its dice."""

    mustered: list[Expression]  # read once, as it starts
    rolled: list[Expression]  # may be read in any round
    number: str  # what the limit on foes counts
    heads: str  # `foes_left` at the start
    blows: Updates  # what some part of a round can do to the heroes
    ends: dict[str, str]  # when each outcome can follow, other than won, lost and retreat
    again: Updates  # on the way to another round
    spoils: Updates  # on winning
    hopeless: str  # as it starts: whether, with no help from its steps, it can end only in loss or retreat


class Interlude(NamedTuple):
    """A question that stands in for a scene's choices, for as long as it has an item to offer."""

    items: list[Item]
    then: Step
    mark: int


C = TypeVar("C", bound=Check[Any], default=Check)
F = TypeVar("F", bound=Fight[Any], default=Fight)


class PartyModel(ABC, Generic[W, C, F, T]):
    """All parties at once. Only if `exact` is each hero followed, under names that end in their place: `bruises_0`.

    `down` counts the heroes who are out. `hit` counts those on whom something is falling, and `hit_0` marks one.
    """

    personal: ClassVar[tuple[str, ...]]  # the built-ins that depend on single heroes
    hopeless_because: ClassVar[str]  # what `Bout.hopeless` shows, in words

    def __init__(self, scenario: Scenario[T], say: Callable[[Expression], str], *, exact: bool) -> None:
        """`say` gives an expression's formula."""
        self.scenario, self.say, self.exact = scenario, say, exact
        self.heroes = range(MOST_HEROES if exact else 0)
        self.starts: dict[str, int] = {}  # the rest start at 0
        self.unknowns: dict[str, tuple[int, int]] = {"party": (1, MOST_HEROES)}  # settled by who plays
        self.advantages: dict[str, int] = {}  # the unknowns that make a party strong
        self.shaken: Updates = []  # follows any change in who stands
        self.can_be_set_up = {check for scene in scenario.scenes.values() for check in rolls_in(scenario, scene)}

    def trait(self, name: str) -> str:
        """Declares something that a hero may have, and gives the formula for a standing hero having it."""
        self.unknowns[name] = (0, 1)
        self.shaken.append(Becomes(f"{name}_stands", MAYBE, free=True))
        return f"({name} and down < party and (not down or {name}_stands))"

    def eased(self, check: C) -> str:
        """1 if an idea has set the check up, or else 0."""
        return SET_UP_DONE if check in self.can_be_set_up else "0"

    # Picking heroes

    def everyone(self) -> Updates:
        return [*(Becomes(f"hit_{h}", self.stands(h)) for h in self.heroes), Becomes("hit", STANDING)]

    def actor(self) -> Updates:
        return [*(Becomes(f"hit_{h}", f"{self.acting()} == {h}") for h in self.heroes), Becomes("hit", "1")]

    def anyone(self) -> Updates:
        steps_up: Updates = [
            Becomes("acting", f"between(0, {MOST_HEROES - 1})", free=True),
            Given(self._acting_stands()),
        ]
        return [*(steps_up if self.exact else []), *self.actor()]

    def some(self) -> Updates:
        picks = [Becomes(f"hit_{h}", f"between(0, {self.stands(h)})", free=True) for h in self.heroes]
        return [*picks, Becomes("hit", self.total("hit_{h}") if self.exact else f"between(0, {STANDING})", free=True)]

    def rollers(self, everyone: bool) -> Updates:
        if not everyone:
            return self.anyone()
        return [*self.everyone(), *(Becomes("acting", f"{h} if hit_{h} else acting") for h in self.heroes)]

    def failers(self, everyone: bool, succeeded: bool) -> Updates:
        """Narrows the rollers to those who failed."""
        if everyone:
            return [*self.some(), Given(f"2 * hit {'<=' if succeeded else '>'} {STANDING}")]
        return [Becomes(name, "0") for name in ("hit", *(f"hit_{h}" for h in self.heroes)) if succeeded]

    def acting(self) -> str:
        first = "".join(f"{h} if {self.stands(h)} else " for h in self.heroes)
        return f"(acting if {self._acting_stands()} else {first}acting)"

    def _acting_stands(self) -> str:
        return self.total("(acting == {h} and {stands})")

    # Changing them

    def total(self, each: str) -> str:
        return "(" + " + ".join([each.format(h=h, stands=self.stands(h)) for h in self.heroes] or ["0"]) + ")"

    def each(self, name: str, value: str, *, free: bool = False) -> Updates:
        """For every hero who is hit. In `value`, {h} is their place."""
        return [Becomes(f"{name}_{h}", f"({value.format(h=h)}) if hit_{h} else {name}_{h}", free) for h in self.heroes]

    def recount(self, roughly: str, *, free: bool = False) -> Updates:
        """After anything that may have put heroes out or brought them round."""
        down = f"max(0, party - {self.total('{stands}')})" if self.exact else f"min(party, {roughly})"
        return [Becomes("down", down, free), *self.shaken]

    # The game's own

    @abstractmethod
    def stands(self, hero: int) -> str: ...

    @abstractmethod
    def reading(self, name: str) -> str:
        """One of the game's built-ins, as `Expression.reads` names it."""

    def has(self, item: Item) -> str:
        return "1" if item.common else f"held{item.bit.bit_length()}"

    @abstractmethod
    def opening(self) -> Updates:
        """Before the first scene."""

    @abstractmethod
    def new_scene(self) -> Updates: ...

    @abstractmethod
    def rest(self, nights: str) -> Updates: ...

    @abstractmethod
    def effect(self, effect: Effect) -> Updates:
        """On the heroes who are hit."""

    def change(self, change: Change) -> Updates:
        """A kind of change that only this game has."""
        raise NotImplementedError

    @abstractmethod
    def check(self, check: C) -> Iterable[Way]: ...

    def asks(self, check: C) -> str:
        """Whether the players are sure to have a decision before the roll."""
        return "0" if check.everyone else "party - down > 1"

    @abstractmethod
    def fight(self, fight: F) -> Bout: ...

    @abstractmethod
    def may_help(self, effect: Effect) -> bool:
        """Whether the effect could keep a hero in a fight for longer."""

    def past_saving(self) -> bool:
        """Whether a beaten party is beyond any `lost` step."""
        return False

    def can_produce(self, item: Item | None = None) -> str:
        """Whether a hero could come up with this item, or with any."""
        return "0"

    def produce(self, item: Item | None) -> Updates:
        """None is something that the scenario does not list."""
        return []

    def errands(self, scene: Scene) -> Iterable[tuple[str, Option]]:
        """Options that the game adds to a scene's own, each with its condition."""
        return ()

    def interlude(self, scene: Scene) -> Interlude | None:
        return None

    # For witnesses

    @abstractmethod
    def measure(self, world: W) -> dict[str, int]:
        """The values of the game's own names in a real game. Only the unknowns must be there."""

    @abstractmethod
    def party(self, names: Iterable[str], unknowns: Mapping[str, int]) -> list[Sheet]:
        """Heroes of these names, who settle the unknowns in this way."""

    @abstractmethod
    def moves(self, world: W) -> Iterable[Move]:
        """Replies worth trying at a scene's options, beyond those listed."""
