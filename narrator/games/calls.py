"""The calls that a GM makes on a fight in free play. Each is a move, so it is undone and replayed like any other."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Generic, Literal, NamedTuple

from narrator.engine import fights
from narrator.engine.events import Event
from narrator.engine.moves import packed, unpacked
from narrator.engine.questions import Move, Refused
from narrator.engine.state import W, World
from narrator.engine.steps import FALL_BACK, GoesOn, Step
from narrator.games.names import the
from narrator.games.ploys import declaring

CALL, FATE = "call", "fate"  # the verbs of the moves
CallKind = Literal[
    "join", "harm", "heal", "set", "attack", "flee", "parlay",
    "will flee", "will parlay", "cornered", "free", "timed", "untimed", "foes first", "heroes first",
]  # fmt: skip


class FightCall(NamedTuple):
    kind: CallKind
    foes: tuple[int, ...] = ()  # places in the fight
    amount: int = 0
    hero: str = ""  # whom the foes attack
    step: str = ""  # a fight, as JSON, whose foes join this one

    def move(self) -> Move:
        return Move(CALL, packed(self._asdict()))


class CallMade(Event):
    """`foes` are names. A call that `waits` holds from the next round."""

    call: FightCall
    foes: tuple[str, ...]
    waits: bool = False


def amend(world: World, **terms: object) -> None:
    """A compiled fight is shared with earlier states, so the fight goes on as a copy."""
    assert world.fight
    world.fight = replace(world.fight, original=world.fight.original or world.fight, **terms)  # type: ignore[arg-type]


def require_room(world: World, more: int) -> None:
    if world.foes_left() + more > fights.MOST_FOES:
        raise Refused(fights.TOO_MANY_FOES)


class Calls(ABC, Generic[W]):
    def take(self, world: W, move: Move) -> Step | None:
        """While a hero is deciding what to do. That hero is then asked again."""
        call = unpacked(FightCall, move, "call")
        declaring(world)
        is_whole = call.amount > 0 and len(call.foes) == 1 if call.kind in ("harm", "heal", "set") else True
        if not (world.job.scenario.unscripted and is_whole and set(call.foes) <= set(self.standing(world))):
            raise Refused("That call does not fit this fight.")
        made = CallMade(call, tuple(self.called(world, place) for place in call.foes))
        if call.kind in ("foes first", "heroes first"):
            return self.order(world, made)
        world.tell(made)
        self._apply(world, call)
        fights.break_in(world)
        if call.kind == "parlay" or (call.kind == "flee" and not world.foes_left()):
            return fights.finish(world, "fled" if call.kind == "flee" else "parlay")
        return FALL_BACK

    def _apply(self, world: W, call: FightCall) -> None:
        assert world.fight
        if call.kind == "join":
            self.join(world, world.job.scenario.improvise(call.step).go)
        elif call.kind == "attack":
            quarry = {foe: hero for foe, hero in world.fight.quarry.items() if foe not in call.foes}
            amend(
                world, quarry=quarry | (dict.fromkeys(call.foes, world.standing_hero(call.hero)) if call.hero else {})
            )
        elif call.kind == "flee":
            for place in call.foes:
                self.remove(world, place)
        elif call.kind in ("harm", "heal", "set"):
            self.change(world, call)
        elif call.kind != "parlay":
            self.rule(world, call)

    def called(self, world: W, place: int) -> str:
        return the(world.foe_names()[place])

    @abstractmethod
    def standing(self, world: W) -> list[int]:
        """The places of the foes who are still in the fight."""

    @abstractmethod
    def join(self, world: W, newcomers: GoesOn | None) -> None:
        """Add the foes of another fight to this one."""

    @abstractmethod
    def remove(self, world: W, place: int) -> None: ...

    @abstractmethod
    def change(self, world: W, call: FightCall) -> None:
        """Harm or heal one foe, or set what it has left."""

    @abstractmethod
    def order(self, world: W, made: CallMade) -> Step | None:
        """Have the foes, or the heroes, go first."""

    @abstractmethod
    def rule(self, world: W, call: FightCall) -> None:
        """A call on Turn Order, or on when a Monster flees."""
