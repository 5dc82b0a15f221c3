"""The bot that plays like a sensible player. It sees odds and where options lead, never prose or kinds of ending."""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from narrator.analysis import flow
from narrator.analysis.flow import Entry, Flow
from narrator.analysis.simulation.notes import CHOICE, SCENE, Note
from narrator.analysis.simulation.policies import Policy
from narrator.engine import play
from narrator.engine.changes import PassHours
from narrator.engine.checks import Check
from narrator.engine.fights import Fight
from narrator.engine.questions import Ask, Choose, Move, Option, Reply
from narrator.engine.scenario import Job
from narrator.engine.state import World
from narrator.engine.steps import Scene, Step
from narrator.engine.story import BEGIN

# Each multiplies an option's weight. None is zero, so that no branch goes untested and no door stays shut for ever.
TRIED = 0.1  # for each time that it has been taken, up to three
REFUSING = 0.05  # against accepting
SEEN_BEFORE = 0.3  # it leads only to scenes already seen
UNLOCKED = 2.0  # the party has earned it, by an item or a condition
SLOW = 0.5  # it takes hours, and the job keeps count of them
NO_ROLL = 0.85  # stands in for odds, which are squared
LONG_SHOT = 0.05  # the least that odds count for, as a Boost may yet make up the Hits
DEED = 0.7  # in a fight, against 1 for the usual order
MOST_TRIES = 3


class _Sight(NamedTuple):
    """What the bot can see of an option, in any state."""

    tries_at: int  # in its memory
    appeal: float | None  # None leaves it to the game's tactics
    next_scenes: int
    ahead: int  # all the scenes that it can lead to
    fights: bool


class Careful(Policy):
    """Its memory has a bit for each scene seen, and then two bits for each option, counting tries."""

    name = "careful"

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        scenario = job.scenario
        self._flow = graph = Flow(scenario)
        self._places: dict[tuple[str, str], int] = {}
        self._scenes = max(scene.bit for scene in scenario.scenes.values()).bit_length()
        own = {place: place.scene.bit if isinstance(place, Entry) else 0 for place in graph.steps}
        self._ahead = graph.gathered(own)
        self._eventful = sum(scene.bit for scene in scenario.scenes.values() if self._has_something_to_do(scene))
        self._on_a_clock = "hours" in scenario.reads
        self._sight, self._wanted = cache(self._sight_of), cache(self._wanted_in)

    def settled(self, world: World, question: Choose) -> Reply | None:
        if question.kind in self.leisurely:
            precaution = None if question.kind is Ask.OFFER else self.tactics.precaution(world)
            return precaution or self._useful_item(world, question)
        if question.options[-1].step:
            return None
        if question.options[0] is BEGIN:
            return BEGIN.id
        ploy = self.tactics.ploy(world, question) if world.round and question.kind is Ask.ROUND else None
        return ploy or self._usual(world, question).id

    def weights(self, world: World, question: Choose, memory: int) -> Sequence[float]:
        scene, weights = world.scene, []
        if question.kind not in self.leisurely:
            return self._weights_in_a_fight(world, question, memory)
        unseen = self._eventful & ~memory
        for option in question.options:
            tries_at, appeal, next_scenes, ahead, fights = self._sight(scene, option)
            weight = self._odds(world, option) ** 2 * TRIED ** (memory >> tries_at & MOST_TRIES)
            weight *= self.tactics.appeal(world, option) if appeal is None else appeal
            if next_scenes and not next_scenes & ~memory:
                weight *= SEEN_BEFORE
            if fights:
                weight *= 0.05 + self.tactics.vigour(world) ** 2 / 2
            weights.append(weight * ((ahead & unseen).bit_count() + 1) ** 1.5)
        if question.kind is Ask.OFFER:
            weights[1] = REFUSING * weights[0]
        return weights

    def _weights_in_a_fight(self, world: World, question: Choose, memory: int) -> list[float]:
        usual, weights = self._usual(world, question), []
        for option in question.options:
            if option.step is None:
                weights.append(1.0 if option is usual else 0.0)
            else:
                tries = memory >> self._sight(world.scene, option).tries_at & MOST_TRIES
                weights.append(DEED * self._odds(world, option) ** 2 * TRIED**tries)
        return weights

    def remember(self, memory: int, notes: Iterable[Note]) -> int:
        for note in notes:
            if note[0] == SCENE:
                memory |= note[1].bit
            elif note[0] == CHOICE and not note[2].once:
                at = self._sight(note[1], note[2]).tries_at
                if memory >> at & MOST_TRIES < MOST_TRIES:
                    memory += 1 << at
        return memory

    def _usual(self, world: World, question: Choose) -> Option:
        return self.tactics.careful(world, question) or self.best_odds(world, question)

    def _tries_at(self, scene: Scene, option: Option) -> int:
        return self._places.setdefault((scene.id, option.id), self._scenes + 2 * len(self._places))

    def _odds(self, world: World, option: Option) -> float:
        odds = self.lookahead.odds(world, option)
        return NO_ROLL if odds is None else odds if odds > LONG_SHOT else LONG_SHOT

    def _sight_of(self, scene: Scene, option: Option) -> _Sight:
        tries_at = self._tries_at(scene, option)
        if option.step is None:
            return _Sight(tries_at, None, 0, self._ahead[scene], False)
        next_scenes, ahead, fights = self._leads_of(scene, option.step)
        if not option.line:
            return _Sight(tries_at, None, 0, ahead, False)
        appeal = UNLOCKED if option.needs or option.condition else 1.0
        appeal *= SLOW if self._on_a_clock and any(isinstance(c, PassHours) for c in option.step.changes) else 1.0
        return _Sight(tries_at, appeal, next_scenes, ahead, fights)

    def _leads_of(self, scene: Scene, step: Step) -> tuple[int, int, bool]:
        """The bits of the scenes that a step goes to, those of all scenes beyond, and whether it starts a fight."""
        steps = list(step.walk())
        entries = [Entry(self.job.scenario.scenes[id]) for id in flow.destinations(steps)]
        stays = step.falls_back() or not entries
        ahead = reduce(or_, [self._ahead[entry] for entry in entries], self._ahead[scene] if stays else 0)
        first = entries[0].scene.step if entries and not any(isinstance(each.go, Check) for each in steps) else step
        fights = isinstance(step.go, Fight) or isinstance(first.go, Fight)
        return sum(entry.scene.bit for entry in entries), ahead, fights

    def _has_something_to_do(self, scene: Scene) -> bool:
        return bool(scene.choices) or any(isinstance(step.go, Check | Fight) for step in self._flow.steps[Entry(scene)])

    def _useful_item(self, world: World, question: Choose) -> Move | None:
        """A move that gets an item, if that opens an option or betters the odds of one."""
        for item in self._wanted(world.scene):
            for move in self.tactics.ways_to_get(world, item):
                play.advance(after := play.view(self.job, world.frozen()), move)
                if after.scene is world.scene and isinstance(after.question, Choose):
                    was = {option.id: self._odds(world, option) for option in question.options}
                    if any(self._odds(after, option) > was.get(option.id, 0) for option in after.question.options):
                        return move
        return None

    def _wanted_in(self, scene: Scene) -> list[str]:
        """The items that a scene's options test with `has`."""
        asked = self._flow.conditions(scene) + [e for step in self._flow.steps[scene] for e in flow.expressions(step)]
        reads = {name for expression in asked for name in expression.reads}
        return [item for item in self.job.scenario.items if f"has({item})" in reads]
