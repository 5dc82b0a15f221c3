"""Drops from a state whatever no later step can read, so that states which play alike become equal.

It is exact: a state and its reduced form ask the same questions and end the same way, after any replies.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, reduce
from math import inf
from operator import mul, or_
from typing import NamedTuple

from narrator.analysis.counters import Counters
from narrator.analysis.flow import Entry, Flow, Place
from narrator.engine.scenario import Job
from narrator.engine.state import State, World
from narrator.engine.steps import Scene
from narrator.games.analysis.reduction import Trim
from narrator.games.api import game_for
from narrator.scenario.expressions import Expression
from narrator.scenario.prose import Prose, Template

BACK = "goto: back"
Caller = tuple[Scene, Scene | None, Scene | None]  # the scene that made a call, with its `last` and `before`


class _Plan(NamedTuple):
    """What is kept at one point of the story. The ints are masks."""

    visited: int
    items: int
    marks: int
    vars: tuple[bool, ...] | None  # None keeps them all
    clamps: tuple[tuple[int, float, float], ...]
    hours: float
    last: Scene | None
    before: Scene | None
    trim: Trim
    forgotten: int  # of a bot's memory


class StateReducer:
    def __init__(self, job: Job, recalls: Callable[[Place], int] = lambda _: 0) -> None:
        """`recalls` gives the bits of its own memory that a bot reads in a place."""
        scenario = job.scenario
        self.job, self.flow = job, Flow(scenario)
        self._rules, self._counters = game_for(job).relevance, Counters(len(job.party))
        # One set of bits holds every fact. Scenes, items, marks and variables each have a run, in their own order.
        self._items_at = max(scene.bit for scene in scenario.scenes.values()).bit_length()
        self._marks_at = self._items_at + len(scenario.items)
        self._vars_at = self._marks_at + len(scenario.marks)
        self._names_at = self._vars_at + len(scenario.vars)
        self._bits = {f"visited({id})": scene.bit for id, scene in scenario.scenes.items()}
        self._bits |= {f"has({id})": item.bit << self._items_at for id, item in scenario.items.items()}
        self._bits |= {name: 1 << self._vars_at + slot for slot, name in enumerate(scenario.vars)}
        self._names: dict[str, int] = {}
        own = {place: self._facts(place) for place in self.flow.steps}
        self._live = self.flow.gathered(own)
        self._recalled = self.flow.gathered({place: recalls(place) for place in self.flow.steps})
        self._ever_recalled = reduce(or_, self._recalled.values())
        self._other_marks = ~(reduce(or_, own.values()) >> self._marks_at)  # triggers', and the game's own
        self._trigger_marks = sum(trigger.mark for trigger in scenario.triggers)
        self._limits = [self._counters.limits(name) for name in scenario.vars]
        self._plan, self._for_vars, self._trim = cache(self._plan_for), cache(self._vars_plan), cache(self._trim_for)

    def __call__(self, state: State) -> State:
        world = self.job.game.world(self.job, state)
        self.reduce_turn(world)
        return world.frozen()

    def reduce_turn(self, world: World) -> int:
        """Reduces, in place, a World that has asked its question. Gives the bits that a bot may now forget."""
        choosing = world.phase in ("scene", "offer")
        callers = tuple([caller[1:4] for caller in world.calls]) if world.calls else ()
        plan = self._plan(world.scene, choosing, world.last, world.before, world.marks & self._trigger_marks, callers)
        visited, items, marks, kept, clamps, hours, world.last, world.before, trim, forgotten = plan
        world.tellings = ()
        world.visited &= visited
        world.marks &= marks
        if world.items & ~items and not self._rules.minds_all_items(world):
            world.items &= items
        if kept:
            world.vars = tuple(map(mul, world.vars, kept))
        for slot, low, high in clamps:
            if not low <= (value := world.vars[slot]) <= high:
                world.vars = (*world.vars[:slot], int(low if value < low else high), *world.vars[slot + 1 :])
        if world.hours > hours:
            world.hours = int(hours)
        trim(world)
        return forgotten

    def _plan_for(
        self,
        scene: Scene,
        choosing: bool,
        last: Scene | None,
        before: Scene | None,
        fired: int,
        callers: tuple[Caller, ...],
    ) -> _Plan:
        scenario = self.job.scenario
        # Away from a scene's options or inside a call, a trigger that is marked as fired may still be running.
        waiting = [trigger for trigger in scenario.triggers if not (choosing and not callers and fired & trigger.mark)]
        places: list[Place] = [scene if choosing else Entry(scene), Entry(scenario.defeat), *waiting]
        places += [Entry(each) for caller in callers for each in caller if each]
        if not self._live_at(places) & self._names.get(BACK, 0):
            last = before = None
        nearby: list[Place] = [Entry(last), last, *waiting] if last else []
        if not any(map(self.flow.goes_back, nearby)):
            before = None  # only `last` itself could go back there
        places += filter(None, (last, before))
        live = self._live_at(places)
        return _Plan(
            live & (1 << self._items_at) - 1 | (scene.bit if scene.ending else 0),
            live >> self._items_at & (1 << len(scenario.items)) - 1,
            (live >> self._marks_at | self._other_marks) & (1 << len(scenario.marks)) - 1,
            *self._for_vars(live >> self._vars_at & (1 << len(scenario.vars)) - 1),
            max(0, self._counters.limits("hours")[1]) if live & self._names.get("hours", 0) else 0,
            last,
            before,
            self._trim(live >> self._names_at),
            self._ever_recalled & ~reduce(or_, [self._recalled[place] for place in places]),
        )

    def _live_at(self, places: list[Place]) -> int:
        return reduce(or_, [self._live[place] for place in places], 0)

    def _vars_plan(self, live: int) -> tuple[tuple[bool, ...] | None, tuple[tuple[int, float, float], ...]]:
        kept = tuple(bool(live >> slot & 1) for slot in range(len(self._limits)))
        clamps = [(slot, *span) for slot, span in enumerate(self._limits) if kept[slot] and span != (-inf, inf)]
        return None if all(kept) else kept, tuple(clamps)

    def _trim_for(self, live: int) -> Trim:
        names = [name for name, bit in self._names.items() if live << self._names_at & bit]
        limits = {name: self._counters.limits(name)[1] for name in names}
        return self._rules.trim(self.job, limits, self._counters.round_cycle if "round" in names else 1)

    def _facts(self, place: Place) -> int:
        """The bits of everything that this place can read, without the places that it leads to."""
        flow, counters = self.flow, self._counters
        names = {BACK} if flow.goes_back(place) else set()
        read = [*flow.conditions(place), *self._said(place)]
        names.update(*map(counters.note_change, place.scene.arrival if isinstance(place, Entry) else ()))
        for step in flow.steps[place]:
            names.update(self._rules.reads(step), *map(counters.note_change, step.changes))
            read += step.go.expressions() if step.go else ()
        names.update(*map(counters.note, read))
        names.update(f"has({option.needs})" for option in flow.options(place) if option.needs)
        once = sum(option.once for option in flow.options(place))
        return reduce(or_, map(self._bit, names), once << self._marks_at)

    def _bit(self, name: str) -> int:
        return self._bits.get(name) or self._names.setdefault(name, 1 << self._names_at + len(self._names))

    def _said(self, place: Place) -> Iterator[Expression]:
        """The expressions in a place's text that could fault, as `{12 // coin}` can."""
        words: list[object] = [step.text for step in self.flow.steps[place]]
        words += [each for option in self.flow.options(place) for each in (option.label, option.hint)]
        if isinstance(place, Entry):
            words += [place.scene.text, place.scene.again]
        elif isinstance(place, Scene):
            offer: Iterable[Template | None] = (place.offer.patron, place.offer.pay) if place.offer else ()
            words += [place.title, *place.details.values(), *offer]
            yield from (shown for shown in self.job.scenario.show.values() if shown.can_fault)
        for each in words:
            # A passage's condition may be all that guards its arithmetic.
            if isinstance(each, Template | Prose) and any(part.can_fault for part in each.expressions()):
                yield from each.expressions()
