"""Ploys: the deeds that any fight allows in place of an attack. They are typed moves, and never numbered options."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from typing import Generic, Literal, NamedTuple, get_args

from narrator.engine.events import Event
from narrator.engine.moves import packed, unpacked
from narrator.engine.questions import Ask, Choose, Move, Prospect, Refused
from narrator.engine.state import W, World
from narrator.engine.steps import Step

PLOY = "ploy"  # the verb of the move
PloyKind = Literal["draw", "ground", "taunt", "hinder", "parlay"]
KINDS: tuple[PloyKind, ...] = get_args(PloyKind)
NAMES: dict[PloyKind, str] = {
    "draw": "draw them off",
    "ground": "gain ground",
    "taunt": "taunt",
    "hinder": "hinder",
    "parlay": "parlay",
}


class Ploy(NamedTuple):
    """Whatever is left blank is settled by `Ploys.terms`."""

    kind: PloyKind
    way: str = ""  # an Action, or a skill
    friend: str = ""  # whom the foes are drawn off
    target: int = 0  # before any skill, in a game that has targets
    harder: bool = False  # by a die, or a rung

    def move(self, hero: str) -> Move:
        return Move(PLOY, packed(self._asdict()), hero)

    @property
    def name(self) -> str:
        """The words that call for it."""
        return f"{NAMES[self.kind]} {self.friend}".strip()


class Footing(NamedTuple):
    """What ploys have won in a fight. The last three hold only until the foes have attacked."""

    ground: frozenset[int] = frozenset()  # the heroes who have gained it
    opening: bool = False  # left by a taunt, for the next attack that lands
    parlayed: bool = False
    taunter: int | None = None
    drawn: tuple[tuple[int, int], ...] = ()  # hero, friend
    hindered: int = 0  # attackers

    def after(self, kind: PloyKind, hero: int, friend: int) -> "Footing":
        """A ploy has succeeded."""
        if kind == "draw":
            return self._replace(drawn=(*self.drawn, (hero, friend)))
        if kind == "ground":
            return self._replace(ground=self.ground | {hero})
        if kind == "taunt":
            return self._replace(opening=True, taunter=hero)
        return self._replace(hindered=self.hindered + 1) if kind == "hinder" else self._replace(parlayed=True)

    def lasting(self) -> "Footing":
        return self if self is LEVEL else Footing(self.ground, self.opening, self.parlayed)


LEVEL = Footing()


class PloyTried(Event):
    hero: int
    ploy: Ploy
    succeeded: bool


class PloyTerms(NamedTuple):
    """What a ploy would take. `prospect.stakes` is what a failure costs, besides the hero's attack."""

    ploy: Ploy
    move: Move
    prospect: Prospect
    wins: str
    dice: int = 1
    target: int | None = None


def ploy_in(move: Move) -> Ploy:
    return unpacked(Ploy, move, "ploy")


def friend_of(world: World, ploy: Ploy) -> int:
    """The place of the friend whom a ploy names, or -1."""
    return world.job.names.index(ploy.friend) if ploy.friend else -1


def declaring(world: World) -> int:
    """The hero who is being asked what they do in a round."""
    asked = world.question
    if not (isinstance(asked, Choose) and asked.kind is Ask.ROUND and asked.hero is not None):
        raise Refused("First settle what is in front of you." if world.fight else "That is for a fight.")
    return asked.hero


class Ploys(ABC, Generic[W]):
    def terms(self, world: W, hero: int, ploy: Ploy) -> PloyTerms:
        """For a hero who has yet to declare. Raises `Refused` if the ploy could win nothing."""
        name = world.job.names[hero]
        if hero < declaring(world):
            raise Refused(f"{name} has already had a turn this round.")
        world.standing_hero(name)
        footing = self.footing(world)
        if ploy.kind == "ground" and hero in footing.ground:
            raise Refused(f"{name} has the better ground already.")
        if ploy.kind == "taunt" and footing.opening:
            raise Refused("They have been taunted already. The next attack that lands will use the opening.")
        if ploy.kind == "parlay" and footing.parlayed:
            raise Refused("You have called for a parlay already in this fight.")
        friend = self._friend(world, hero, ploy.friend) if ploy.kind == "draw" else ""
        return self.weigh(world, hero, ploy._replace(friend=friend))

    def _friend(self, world: W, hero: int, wanted: str) -> str:
        names = [world.job.names[friend] for friend in self.beset(world) if friend != hero]
        if wanted == world.job.names[hero] or not (wanted or names):
            raise Refused("The foes are on nobody else, so there is nobody to draw them off.")
        if wanted and wanted not in names:
            raise Refused(f"No foe is on {wanted} this round.")
        return wanted or names[0]

    def on_offer(self, world: W, hero: int) -> Iterator[PloyTerms]:
        """Each ploy that could win something, in the hero's best way."""
        for kind in KINDS:
            with suppress(Refused):
                yield self.terms(world, hero, Ploy(kind))

    def for_idea(self, world: W, hero: int, way: str, target: int = 0, *, harder: bool = False) -> PloyTerms:
        """The ploy that a player's own idea comes to, once it is ruled to be that Action, or that skill and target.

        Raises `Refused` if there is nothing left for it to win.
        """
        for kind in self.kinds_for(way):
            with suppress(Refused):
                return self.terms(world, hero, Ploy(kind, way, target=target, harder=harder))
        raise Refused(f"That would win {world.job.names[hero]} nothing more in this fight, so there is no roll.")

    def ways_out(self, world: W) -> list[Move]:
        """The ploys that could end the fight now. No other can bring the story anywhere that attacks could not."""
        with suppress(Refused):
            return [self.terms(world, declaring(world), Ploy("parlay")).move]
        return []

    def take(self, world: W, move: Move) -> Step | None:
        hero = declaring(world)
        if move.hero not in (None, world.job.names[hero]):
            raise Refused(f"It is {world.job.names[hero]}'s turn.")
        return self.declare(world, hero, self.terms(world, hero, ploy_in(move)).ploy)

    @abstractmethod
    def footing(self, world: W) -> Footing:
        """As it will be if every ploy that has been declared succeeds."""

    @abstractmethod
    def beset(self, world: W) -> list[int]:
        """The heroes whom the foes would attack as things stand, the worst hurt first."""

    @abstractmethod
    def kinds_for(self, way: str) -> tuple[PloyKind, ...]:
        """What an idea of that sort may come to, the most fitting first."""

    @abstractmethod
    def weigh(self, world: W, hero: int, ploy: Ploy) -> PloyTerms:
        """The game's own part of `terms`."""

    @abstractmethod
    def declare(self, world: W, hero: int, ploy: Ploy) -> Step | None:
        """Take the hero's turn with a ploy that `terms` has settled."""
