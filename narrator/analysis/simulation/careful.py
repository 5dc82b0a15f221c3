"""The bot that plays like a sensible player. It sees odds and where options lead, never prose or kinds of ending."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from narrator.analysis import flow
from narrator.analysis.flow import Entry, Flow, Place
from narrator.analysis.simulation.lookahead import Forecast, rollers
from narrator.analysis.simulation.notes import CHOICE, SCENE, Note
from narrator.analysis.simulation.policies import Pick, Policy
from narrator.engine import story
from narrator.engine.changes import PassHours
from narrator.engine.checks import Check
from narrator.engine.fights import Fight
from narrator.engine.phases import NESTED, OFFER
from narrator.engine.questions import ROUND, Ask, Choose, Move, Option
from narrator.engine.scenario import Item, Job
from narrator.engine.state import World
from narrator.engine.steps import Guarded, Scene, Step
from narrator.engine.story import BEGIN
from narrator.scenario.problems import Fault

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
TIRED = [TRIED**tries for tries in range(MOST_TRIES + 1)]


class _Sight(NamedTuple):
    """What the bot can see of an option, in any state."""

    option: Option
    tries_at: int  # in its memory
    forecast: Forecast | None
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
        self._places: dict[tuple[Scene, Option], int] = {}
        self._scenes = max(scene.bit for scene in scenario.scenes.values()).bit_length()
        own = {place: place.scene.bit if isinstance(place, Entry) else 0 for place in graph.steps}
        self._ahead = graph.gathered(own)
        self._eventful = sum(scene.bit for scene in scenario.scenes.values() if self._has_something_to_do(scene))
        self._on_a_clock = "hours" in scenario.reads
        self._sight, self._wanted = cache(self._sight_of), cache(self._wanted_in)
        self._sights, self._deeds = lru_cache(4096)(self._sights_of), lru_cache(4096)(self._deeds_among)

    def settled(self, world: World, question: Choose) -> Pick | None:
        kind, options, _, _ = question
        if kind in self.leisurely:
            if world.phase == NESTED:
                return None  # there is no time for anything else
            precaution = None if world.phase == OFFER else self.tactics.precaution(world)
            is_the_scenes = isinstance(kind, Ask)  # and not a game's own, such as a Stash declaration
            return precaution or (self._useful_item(world) if is_the_scenes else None)
        if options[-1].step:
            return None
        if options[0] is BEGIN:
            return BEGIN
        ploy = self.tactics.ploy(world, question) if world.round and kind is ROUND else None
        return ploy or self._usual(world, question)

    def weights(self, world: World, question: Choose, memory: int) -> Sequence[float]:
        kind, options, _, _ = question
        if kind not in self.leisurely:
            return self._weights_in_a_fight(world, question, memory)
        weights, unseen, heroes = [], self._eventful & ~memory, rollers(world, question)
        for option, tries_at, forecast, appeal, next_scenes, ahead, fights in self._sights(world.scene, options):
            odds = _odds(world, heroes, forecast) if forecast else NO_ROLL
            weight = odds**2 * TIRED[memory >> tries_at & MOST_TRIES]
            weight *= self.tactics.appeal(world, option) if appeal is None else appeal
            if next_scenes and not next_scenes & ~memory:
                weight *= SEEN_BEFORE
            if fights:
                weight *= 0.05 + self.tactics.vigour(world) ** 2 / 2
            weights.append(weight * ((ahead & unseen).bit_count() + 1) ** 1.5)
        if world.phase == OFFER:
            weights[1] = REFUSING * weights[0]
        return weights

    def _weights_in_a_fight(self, world: World, question: Choose, memory: int) -> list[float]:
        options, heroes = question.options, rollers(world, question)
        weights = [0.0] * len(options)
        weights[options.index(self._usual(world, question))] = 1.0
        for at, tries_at, forecast in self._deeds(world.scene, options):
            odds = _odds(world, heroes, forecast) if forecast else NO_ROLL
            weights[at] = DEED * odds**2 * TIRED[memory >> tries_at & MOST_TRIES]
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

    def recalls(self, place: Place) -> int:
        if isinstance(place, Guarded):
            return 0  # a trigger's options are counted by the scene that it breaks into, and never forgotten
        scene = place.scene if isinstance(place, Entry) else place
        return self._ahead[place] | self.tries(scene, self._flow.options(place))

    def tries(self, scene: Scene, options: Iterable[Option]) -> int:
        return sum({MOST_TRIES << self._tries_at(scene, option) for option in options if not option.once})

    def _usual(self, world: World, question: Choose) -> Option:
        return self.tactics.careful(world, question) or self.best_odds(world, question)

    def _tries_at(self, scene: Scene, option: Option) -> int:
        return self._places.setdefault((scene, option), self._scenes + 2 * len(self._places))

    def _sights_of(self, scene: Scene, options: tuple[Option, ...]) -> list[_Sight]:
        return [self._sight(scene, option) for option in options]

    def _deeds_among(self, scene: Scene, options: tuple[Option, ...]) -> list[tuple[int, int, Forecast | None]]:
        sights = enumerate(self._sights_of(scene, options))
        return [(at, sight.tries_at, sight.forecast) for at, sight in sights if sight.option.step]

    def _sight_of(self, scene: Scene, option: Option) -> _Sight:
        basics = option, self._tries_at(scene, option), self.lookahead.forecast(option)
        if option.step is None:
            return _Sight(*basics, None, 0, self._ahead[scene], False)
        next_scenes, ahead, fights = self._leads_of(scene, option.step)
        if not option.line:
            return _Sight(*basics, None, 0, ahead, False)
        appeal = UNLOCKED if option.needs or option.condition else 1.0
        appeal *= SLOW if self._on_a_clock and any(isinstance(c, PassHours) for c in option.step.changes) else 1.0
        return _Sight(*basics, appeal, next_scenes, ahead, fights)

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

    def _useful_item(self, world: World) -> Move | None:
        """A move that gets an item, if that opens an option or betters the odds of one."""
        for item, choices in self._wanted(world.scene):
            for move in self.tactics.ways_to_get(world, item.id):
                held, without = world.items, self._odds_of(world, choices)
                world.items |= item.bit
                with_it = self._odds_of(world, choices)
                world.items = held
                if any(odds > without.get(choice, 0) for choice, odds in with_it.items()):
                    return move
        return None

    def _odds_of(self, world: World, choices: list[Option]) -> dict[Option, float]:
        """Of those that are open."""
        try:
            sights = [self._sight(world.scene, choice) for choice in story.available(world, choices)]
        except Fault:
            return {}
        return {
            each.option: _odds(world, world.standing, each.forecast) if each.forecast else NO_ROLL for each in sights
        }

    def _wanted_in(self, scene: Scene) -> list[tuple[Item, list[Option]]]:
        """The items that a scene's listed options test with `has`, each with those options."""
        reads = {choice: _reads(choice) for choice in scene.choices if choice.unlisted not in self.job.unlisted}
        items = self.job.scenario.items.values()
        wanted = [(item, [choice for choice in reads if f"has({item.id})" in reads[choice]]) for item in items]
        return [(item, choices) for item, choices in wanted if choices]


def _reads(choice: Option) -> set[str]:
    steps = choice.step.walk() if choice.step else ()
    asked = [choice.condition, *(expression for step in steps for expression in flow.expressions(step))]
    return {name for expression in asked if expression for name in expression.reads}


def _odds(world: World, heroes: Sequence[int], forecast: Forecast) -> float:
    try:
        odds = forecast(world, heroes)
    except Fault:
        return NO_ROLL
    return NO_ROLL if odds is None else odds if odds > LONG_SHOT else LONG_SHOT
