"""The functions through which every driver plays: seeded or real dice, replay, bots and exact odds."""

import json
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, NamedTuple

from narrator.engine import asking, fights, story
from narrator.engine.checks import Check
from narrator.engine.events import Event
from narrator.engine.phases import BRIEFING, CHECK, STORY
from narrator.engine.questions import (
    Ask,
    Choose,
    Move,
    Option,
    Over,
    Prospect,
    Question,
    Refused,
    Reply,
    Roll,
    Stopped,
)
from narrator.engine.scenario import Job
from narrator.engine.state import State, World
from narrator.engine.steps import Step
from narrator.scenario.problems import Fault

if TYPE_CHECKING:
    from narrator.engine.state import Handler

Played = tuple[State, list[Event]]

EVENTS_BEFORE_A_LOOP = 40


class RollAhead(NamedTuple):
    """A scratch World at a check, and those who might roll it."""

    world: World
    check: Check
    rollers: tuple[int, ...]


def start(job: Job, *, loud: bool = True) -> Played:
    """A quiet answer plays the same game, without checkpoints, faultless prose or events that are only told."""
    world = job.game.world(job, blank(job), loud=loud)
    return _work(world, _open, job.preset)


def question(state: State) -> Question:
    return state.question


def answer(job: Job, state: State, reply: Reply, *, loud: bool = True) -> Played:
    """Raises `Refused` if the reply does not fit the question."""
    world = job.game.world(job, state, loud=loud)
    advance(world, reply)
    return world.frozen(), world.events


def advance(world: World, reply: Reply) -> None:
    """`answer`, in place: for a driver that gives several replies and keeps only the last state."""
    asked, then = world.question, world.then
    if then is None:
        raise Refused("The game is over.")
    if isinstance(reply, str):
        for option in asked.replies if isinstance(asked, Choose) else ():
            if option.id == reply:
                return hand_over(world, then, option)
        raise Refused(f"'{reply}' is not on offer.")
    if isinstance(reply, Move) and reply.verb == asking.ASK:
        return hand_over(world, asking.ask, reply)
    if isinstance(reply, Move):
        return hand_over(world, _improvise if reply.verb == "step" else world.job.game.move, reply)
    if not isinstance(asked, Roll):
        raise Refused("No roll is called for.")
    if len(reply) != asked.dice or min(reply) < 1 or max(reply) > 6:
        raise Refused(f"This roll takes {asked.dice} {'die' if asked.dice == 1 else 'dice'}, each from 1 to 6.")
    return hand_over(world, then, reply)


def enter(job: Job, checkpoint: State) -> Played:
    """Play on from a checkpoint."""
    return _work(job.game.world(job, checkpoint._replace(phase=STORY), loud=True), story.enter, checkpoint.scene)


def blank(job: Job) -> State:
    heroes = tuple(job.game.fresh(sheet) for sheet in job.party)
    values = tuple(job.scenario.vars.values())
    return State(BRIEFING, Over(None), None, job.first_scene, values, heroes, job.game.memory())


def view(job: Job, state: State) -> World:
    """A scratch World, on which to read expressions and the game's rules."""
    return job.game.world(job, state)


def ending(state: State) -> str | None:
    return state.scene.id if state.scene.ending and state.visited & state.scene.bit else None


def at_leisure(world: World) -> bool:
    """Whether a scene's own options are on offer, so that the players may do something else first."""
    return isinstance(world.question, Choose) and world.job.phases.allows(world.phase, "choose")


def revealed(state: State, ids: Collection[str]) -> State:
    """The same point of play, with any unlisted options that have these ids listed after the rest."""
    asked = state.question
    if not isinstance(asked, Choose) or not (found := tuple(each for each in asked.unlisted if each.id in ids)):
        return state
    rest = tuple(option for option in asked.unlisted if option not in found)
    return state._replace(question=asked._replace(options=asked.options + found, unlisted=rest))


def improvised(step: Mapping[str, object], hero: str | None = None) -> Move:
    """The move that hands the engine a step which no scenario holds."""
    return Move("step", json.dumps(step, ensure_ascii=False), hero)


def prospect(job: Job, state: State, option: Option) -> Prospect | None:
    """The odds of the roll that an option leads straight to, for the best hero and the best way."""
    assert isinstance(state.question, Choose)
    try:
        if state.question.kind is Ask.WHO and state.trial:
            return state.trial.check.prospect(view(job, state), option.value)
        if option.step is None:
            return job.game.prospect(view(job, state), state.question, option)
        ahead = roll_ahead(job, state, option)
        return ahead and ahead.check.best_prospect(ahead.world, ahead.rollers)
    except Fault:
        return None  # reported if the option is taken


def roll_ahead(job: Job, state: State, option: Option) -> RollAhead | None:
    """The check that one of the scenario's options leads straight to, if there is one."""
    assert state.then
    hand_over(after := view(job, state), state.then, option)
    interrupted = any(after.marks & ~state.marks & trigger.mark for trigger in job.scenario.triggers)
    moved_on = option.step and option.step.text and after.scene is not state.scene  # the deed itself needed no roll
    if after.phase != CHECK or after.trial is None or interrupted or moved_on:
        return None
    check = after.trial.check
    return RollAhead(after, check, after.trial.rollers or check.candidates(after))


def _open(world: World, preset: Mapping[str, object] | None) -> Step | None:
    if preset:
        for change in world.job.scenario.improvise(json.dumps(preset)).changes:
            change.apply(world)
        world.events.clear()
    return story.brief(world)


def _improvise(world: World, move: Move) -> Step:
    declaring = isinstance(world.question, Choose) and world.question.kind is Ask.ROUND
    if not (declaring or at_leisure(world)):
        raise Refused("Not just now: first settle what is in front of you.")
    step = world.job.scenario.improvise(move.what)
    if move.hero is not None:
        world.acting = world.doer = world.standing_hero(move.hero)
    if declaring:
        fights.break_in(world)
    else:
        world.fire("choose")
    return step


def _work(world: World, handler: "Handler", argument: object) -> Played:
    hand_over(world, handler, argument)
    return world.frozen(), world.events


def hand_over(world: World, handler: "Handler", argument: object) -> None:
    """`advance`, unchecked, when given `world.then` and one of the question's own options or outcomes."""
    try:
        if step := handler(world, argument):
            story.run(world, step)
    except Fault as fault:
        world.ask(Stopped(fault.code, fault.line, fault.message))
        if fault.code == "loop":
            del world.events[EVENTS_BEFORE_A_LOOP:]
