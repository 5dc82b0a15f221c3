"""One hero's roll, from filling a blank skill to meeting their fate."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from narrator.engine.questions import ONE_DIE, Choose, Faces, Move, Option, Refused, Roll
from narrator.engine.records import changed
from narrator.engine.steps import Step
from narrator.games.and_play.play import events
from narrator.games.and_play.play.events import Target
from narrator.games.and_play.play.kinds import AndPlayAsk, AndPlayRoll
from narrator.games.and_play.play.tasks import Task, could_fill, skill_for, target_for, target_with
from narrator.games.and_play.play.world import AndPlayWorld
from rules.and_play import fights, playstyles, rolls, skills, strikes
from rules.and_play.playstyles import Playstyle
from rules.and_play.rolls import Result

NONE = Option("none", "Leave it blank")
REROLL = Option("reroll", "Roll again")
KEEP = Option("keep", "Keep the roll")


class Attempt(NamedTuple):
    task: Task
    outnumbered: bool
    target: Target | None = None
    result: Result = "failure"
    rerolled: bool = False


_attempt = lru_cache(maxsize=4096)(Attempt)


def attempt(world: AndPlayWorld, hero: int, task: Task, outnumbered: bool = False) -> Step | None:
    world.acting = hero
    if not (skill := skill_for(world, hero, task)) and could_fill(world, hero, task):
        world.attempt = Attempt(task, outnumbered)
        return world.ask(Choose(AndPlayAsk.SKILL, _skill_options(task.skills), hero), _skill_decided)
    return _set_target(world, task, target_with(world, hero, task, skill, outnumbered))


@cache
def _skill_options(listed: tuple[str, ...]) -> tuple[Option, ...]:
    return (*(Option(skill, f"Write in {skill}") for skill in listed), NONE)


def _skill_decided(world: AndPlayWorld, option: Option) -> Step | None:
    hero = world.acting
    if option is not NONE:
        known = (*world.heroes[hero].skills, option.id)
        world.heroes[hero] = changed(world.heroes[hero], skills=known)
        world.tell(events.SkillFilled(hero, option.id, skills.SLOTS - len(known)))
    elif world.melee:
        world.melee = changed(world.melee, declined=world.melee.declined | {hero})
    task = world.rolling.task
    return _set_target(world, task, target_for(world, hero, task, world.rolling.outnumbered))


def _set_target(world: AndPlayWorld, task: Task, target: Target) -> Step | None:
    hero = world.acting
    world.attempt, roll = _aimed(task, hero, target)
    if world.loud:
        foe = None if task.kind is None else world.melee.names[task.kind]
        world.tell(events.TargetSet(hero, task.called, target, foe))
    return world.ask(roll, _thrown)


@lru_cache(maxsize=4096)
def _aimed(task: Task, hero: int, target: Target) -> tuple[Attempt, Roll]:
    return Attempt(task, False, target), _one_die(task.called, hero, target.number)


@cache
def _one_die(purpose: AndPlayRoll, hero: int, target: int) -> Roll:
    return Roll(purpose, 1, ONE_DIE, hero, target)


@dataclass(frozen=True, slots=True)
class _Verdict:
    """What a result comes to, for one task under one playstyle."""

    result: Result
    stings: bool  # it failed, and was no graze
    grazed: bool
    may_reroll: bool
    edge: int


@lru_cache(maxsize=4096)
def _verdict(style: Playstyle, task: Task, result: Result) -> _Verdict:
    grazed = playstyles.is_graze(style, task.purpose, result)
    stings = result not in rolls.SUCCESSES and not grazed
    may_reroll = stings and playstyles.may_reroll(style, task.crucial)
    return _Verdict(result, stings, grazed, may_reroll, playstyles.edge(style, task.purpose, result))


@cache
def _first_result(face: int, target: int, skilled: bool) -> Result | None:
    return None if rolls.earns_second_die(face, target) else rolls.result(face, target, skilled)


def _thrown(world: AndPlayWorld, faces: Faces) -> Step | None:
    attempt = world.attempt
    target = attempt and attempt.target
    assert attempt and target
    result = _first_result(faces[0], target.number, target.skill is not None)
    if world.loud:
        world.tell(events.Rolled(world.acting, attempt.task.called, target, faces[0], result, second=False))
    if result:
        return _judge(world, attempt, result)
    second = _one_die(AndPlayRoll.SECOND_DIE, world.acting, rolls.second_target(target.number))
    return world.ask(second, _second_thrown)


def _second_thrown(world: AndPlayWorld, faces: Faces) -> Step | None:
    result = rolls.second_result(faces[0], world.target.number)
    world.tell(events.Rolled(world.acting, world.rolling.task.called, world.target, faces[0], result, second=True))
    return _judge(world, world.rolling, result)


def reroll_is_free(world: AndPlayWorld, hero: int) -> bool:
    return world.job.settings.style.free_reroll and not world.heroes[hero].rerolled


def _judge(world: AndPlayWorld, attempt: Attempt, result: Result) -> Step | None:
    hero, task = world.acting, attempt.task
    verdict = _verdict(world.job.settings.style, task, result)
    if verdict.may_reroll and not attempt.rerolled and (world.heroes[hero].strikes > 0 or reroll_is_free(world, hero)):
        world.attempt = _attempt(task, False, attempt.target, result)
        return world.ask(_reroll_question(hero), _reroll_decided)
    return _settle(world, task, verdict)


@cache
def _reroll_question(hero: int) -> Choose:
    return Choose(AndPlayAsk.REROLL, (REROLL, KEEP), hero)


def _reroll_decided(world: AndPlayWorld, option: Option) -> Step | None:
    task, _, target, result, _ = world.rolling
    if option is KEEP:
        return _settle(world, task, _verdict(world.job.settings.style, task, result))
    assert target
    hero, free = world.acting, reroll_is_free(world, world.acting)
    own = world.heroes[hero]
    world.heroes[hero] = changed(own, rerolled=True) if free else changed(own, strikes=own.strikes - 1)
    world.tell(events.Rerolled(hero, free, world.heroes[hero].strikes))
    world.attempt = _attempt(task, False, target, "failure", True)
    return world.ask(_one_die(task.called, hero, target.number), _thrown)


def _settle(world: AndPlayWorld, task: Task, verdict: _Verdict) -> Step | None:
    hero, result, edge = world.acting, verdict.result, verdict.edge
    own = world.heroes[hero]
    if not edge and result in ("exceptional", "lucky") and world.job.edition > 1:
        left = world.foes[task.kind].first_has if task.purpose == "attack" and task.kind is not None else 0
        edge = playstyles.edge_for_six(result, min(left, fights.damage(result)))
    if (claimed := own.claimed) and task.kind is not None and world.job.edition > 1:
        world.melee = changed(world.melee, claims=(*world.melee.claims, (hero, task.purpose, claimed)))
    world.attempt = None
    if edge != own.edge or claimed:
        world.heroes[hero] = changed(own, edge=edge, claimed=None)
    if verdict.stings and task.harm:
        world.harm(hero, world.read_for(hero, task.harm.strikes), task.harm.condition)
    elif world.loud and verdict.grazed:
        world.tell(events.Grazed(hero))
    if verdict.stings and strikes.meets_fate(own.strikes, failed=True):
        world.heroes[hero] = changed(world.heroes[hero], fate=world.fate_for(hero))
        world.count_heads()
        world.tell(events.FateMet(hero, world.fate_for(hero)))
    elif edge and world.loud:
        world.tell(events.EdgeGained(hero, edge, result))
    return task.then(world, task, result)


def claim(world: AndPlayWorld, move: Move) -> Step | None:
    """The player says that a skill applies to their next roll. The question stays as it was."""
    if not isinstance(world.question, Choose) or world.attempt or (world.trial and world.trial.rollers):
        raise Refused("Claim a skill before you pick the option that it would help.")
    for hero in [world.standing_hero(move.hero)] if move.hero else world.standing:
        if skill := skills.applying(world.heroes[hero].skills, [move.what]):
            world.heroes[hero] = changed(world.heroes[hero], claimed=skill)
            world.tell(events.SkillClaimed(hero, skill))
            return None
    raise Refused(f"{move.hero + ' has no' if move.hero else 'Nobody has a'} skill like {move.what}.")
