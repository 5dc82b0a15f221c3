"""Running steps, entering scenes and offering their options."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import repeat
from typing import TYPE_CHECKING

from narrator.engine.checks import Check
from narrator.engine.events import (
    Beaten,
    Checkpoint,
    Chose,
    Ended,
    Entered,
    Event,
    LeftOut,
    Returned,
    Said,
)
from narrator.engine.people import meet
from narrator.engine.phases import BRIEFING, ENDING, OFFER, SCENE, STORY, Edge
from narrator.engine.questions import Ask, ChoiceKind, Choose, Option, Over, Unlisted
from narrator.engine.state import World
from narrator.engine.steps import FALL_BACK, Scene, Step
from narrator.scenario.expressions import Expression
from narrator.scenario.problems import Fault
from narrator.scenario.prose import Prose, Template

if TYPE_CHECKING:
    from narrator.engine.calls import Call

MOST_STEPS = 100_000
MOST_EVENTS = 12_000  # in one answer. Many hold a state, so a job with many variables keeps fewer.
VARIABLES_IN_A_STATE = 200  # for each that many, as if there were one more state
MOST_QUIET_EVENTS = 300_000  # these hold no state
EVENTS_AT_EACH_END = 60

BEGIN = Option("begin", "Begin", ("start", "play", "continue", "go on", "ready", "yes", "fine"))
LEAVE = Option("leave", "Leave this one for another day", ("no", "stop", "exit"))


def run(world: World, step: Step | None) -> None:
    """Run steps until one of them asks a question."""
    line, events, loud, pauses = 0, world.events, world.loud, world.job.pauses
    most = MOST_EVENTS // (1 + len(world.vars) // VARIABLES_IN_A_STATE) if loud else MOST_QUIET_EVENTS
    for _ in repeat(None, MOST_STEPS):
        if len(events) > most and len(events) > 2 * EVENTS_AT_EACH_END:
            middle = slice(EVENTS_AT_EACH_END, -EVENTS_AT_EACH_END)
            events[middle] = [LeftOut() if loud else _counted(events[middle])]
            most = 0  # from here on, only the two ends are kept
        if step is None or (pauses and pauses(world, step)):
            return
        line = step.line or line
        if step.text and (loud or step.text.can_fault):
            _say(world, step.text)
        go = step.go or settle
        if step.changes:
            stood = not world.beaten
            for change in step.changes:
                change.apply(world)
            if world.beaten and stood and not world.scene.ending:
                go = settle
        step = go(world)
    raise Fault(line, f"Play has gone {MOST_STEPS:,} steps without a question. Give this loop a way out.", "loop")


def _counted(events: list[Event]) -> LeftOut:
    """The first may be an earlier count, which this one takes over."""
    counts, scene = Counter[tuple[Scene | None, Event]](), None
    for event in events:
        if isinstance(event, LeftOut) and event.counts is not None:
            counts, scene = event.counts, event.scene
        else:
            counts[scene, event] += 1
            scene = event.scene if isinstance(event, Entered | Returned) else scene
    return LeftOut(counts, scene)


def _say(world: World, prose: Prose) -> None:
    if prose.can_fault:
        prose.render(world)  # a fault stops play here, whether or not anyone reads the text
    if world.loud:
        if prose.varies:
            world.count_tellings(prose.told(world))
        world.tell(Said(prose, world.job, world.frozen()))


def brief(world: World) -> Step | None:
    if world.job.scenario.warnings:
        return world.ask(Choose(Ask.BRIEFING, (BEGIN, LEAVE)), _briefed)
    return _briefed(world, BEGIN)


def _briefed(world: World, option: Option) -> Step | None:
    return world.fire("decide", willing=option is BEGIN)


def leave_fight(world: World) -> None:
    world.fight = world.resume = world.melee = world.doer = None
    world.round = world.cue = 0
    world.foes = ()
    world.lost = False


def arrive(world: World, scene: Scene) -> None:
    """Puts play in the scene without running it."""
    if world.fight or world.lost:
        leave_fight(world)
    world.scene, world.acting, world.doer = scene, 0, None
    if world.groundwork:
        world.groundwork = world.groundwork.on_entering(scene)
    if world.calls and not scene.bit & world.job.scenario.calls.within:
        world.calls = ()  # play has left them for good


def end_call(world: World) -> "Call":
    """Puts play back where it stood when the innermost call was made."""
    caller, world.calls = world.calls[-1], world.calls[:-1]
    for field, value in zip(caller._fields[1:], caller[1:], strict=True):
        setattr(world, field, value)
    world.groundwork = None
    world.tell(Returned(world.scene))
    return caller.call


def enter(world: World, scene: Scene) -> Step:
    arrive(world, scene)
    if world.loud:
        # As in a fight itself, a resumed game replays a call from one.
        if not any(caller.fight or caller.lost for caller in world.calls):
            world.tell(Checkpoint(world.frozen()))
        world.count_tellings(scene.variations)
        meet(world)
    world.tell(Entered(scene))
    for change in scene.arrival:
        change.apply(world)
    if not (scene.ending or world.calls):
        world.new_scene()
    text = scene.again if scene.again and world.visited & scene.bit else scene.text
    if text and (world.loud or text.can_fault):
        _say(world, text)
    world.visited |= scene.bit
    return scene.step


def settle(world: World) -> Step | None:
    """Where a step that goes nowhere falls back to."""
    scene, game = world.scene, world.job.game
    fighting, ending, beaten = world.fight is not None, scene.ending is not None, world.lost or world.beaten
    world.doer = None
    if not (fighting or ending or beaten):
        if scene.extras and (step := game.instead_of_options(world)):
            return step
        if world.last is not scene:
            world.before, world.last = world.last, scene
        for trigger in world.job.scenario.triggers:
            if not world.marks & trigger.mark and (trigger.condition is None or trigger.condition.value(world)):
                world.marks |= trigger.mark
                return trigger.step
    offer = scene.offer is not None
    return world.fire("settle", fighting=fighting, ending=ending, beaten=beaten, offer=offer, **game.scene_facts(world))


def holds(condition: Expression | None, world: World) -> bool:
    return condition is None or bool(condition.value(world))


def available(world: World, choices: Iterable[Option]) -> list[Option]:
    found = []
    for choice in choices:
        if (
            not world.marks & choice.once
            and (choice.condition is None or choice.condition.value(world))
            and (choice.needs is None or world.has(choice.needs) or world.could_produce(choice.needs) is not None)
        ):
            found.append(choice)
    return found


def choosing(world: World, kind: ChoiceKind, options: Sequence[Option], hero: int | None = None) -> Choose:
    """The question that offers these options, with any that are unlisted set apart."""
    return _question(world.job.unlisted, kind, hero, tuple(options))


@lru_cache(maxsize=4096, typed=True)
def _question(apart: frozenset[Unlisted], kind: ChoiceKind, hero: int | None, options: tuple[Option, ...]) -> Choose:
    unlisted = tuple([option for option in options if option.unlisted in apart])
    return Choose(kind, tuple([option for option in options if option not in unlisted]), hero, unlisted)


def take(world: World, choice: Option) -> Step | None:
    """Use up what a choice costs, and give its step."""
    world.tell(Chose(world.scene, choice))
    if world.loud and isinstance(choice.label, Template):
        world.count_tellings(choice.label.variations())
    world.marks |= choice.once
    if choice.needs and not world.has(choice.needs) and (hero := world.could_produce(choice.needs)) is not None:
        world.produce(choice.needs, hero)
    return choice.step


def _offer_options(world: World) -> Step | None:
    scene, scenario = world.scene, world.job.scenario
    options = available(world, world.job.listed.get(scene, ()))
    if not options:
        options = [each for each in available(world, scene.choices) if not (each.unlisted and _is_spent(world, each))]
    if scene.extras:
        options += world.job.game.extra_options(world)
    if not (options or scenario.unscripted or any(world.could_produce(item) is not None for item in scenario.items)):
        raise Fault(scene.line, f"No option is left in '{scene.id}'. Give it one that is always there.", "dead-end")
    if world.loud:
        meet(world)
    return world.ask(choosing(world, Ask.OFFER if scene.offer else Ask.SCENE, options), _chosen)


def _is_spent(world: World, option: Option) -> bool:
    """Whether it is an obstacle that nobody may try."""
    check = option.step and option.step.go
    return isinstance(check, Check) and check.tries is not None and not check.candidates(world)


def _chosen(world: World, choice: Option) -> Step | None:
    world.fire("choose")
    return take(world, choice)


def _defeat(world: World) -> Step:
    if world.calls and world.beaten:
        end_call(world)  # it may have come from a fight, which has its own step for losing
        return FALL_BACK
    world.tell(Beaten(world.scene, world.lost))
    return enter(world, world.job.scenario.defeat)


def _end(world: World) -> Step | None:
    world.tell(Ended(world.scene))
    return world.job.game.after_ending(world)


EDGES = (
    Edge(BRIEFING, "decide", STORY, "willing", lambda world: enter(world, world.scene)),
    Edge(BRIEFING, "decide", ENDING, None, lambda world: world.ask(Over(None))),
    Edge(STORY, "settle", ENDING, "ending", _end),
    Edge(STORY, "settle", STORY, "beaten", _defeat),
    Edge(STORY, "settle", OFFER, "offer", _offer_options),
    Edge(STORY, "settle", SCENE, None, _offer_options),
    Edge(OFFER, "choose", STORY),
    Edge(SCENE, "choose", STORY),
)
