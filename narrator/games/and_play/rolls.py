"""One hero's roll, from filling a blank skill to meeting their fate."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from narrator.engine.questions import ONE_DIE, Choose, Faces, Move, Option, Prospect, Refused, Roll
from narrator.engine.steps import Step
from narrator.games.and_play import events
from narrator.games.and_play.events import Target
from narrator.games.and_play.turn import AndPlayTurn, Harm
from narrator.script.expressions import Expression
from rules.and_play import playstyles, rolls, skills, strikes
from rules.and_play.playstyles import Purpose
from rules.and_play.rolls import Result

NONE = Option("none", "Leave it blank")
REROLL = Option("reroll", "Roll again")
KEEP = Option("keep", "Keep the roll")


@dataclass(frozen=True, eq=False, kw_only=True)
class Task:
    """Something to roll for. `then` takes the turn, the task and the result."""

    purpose: Purpose
    then: "Callable[[AndPlayTurn, Task, Result], Step | None]"
    base: Expression | None = None  # chancy
    skills: tuple[str, ...] = ()
    advantage: Expression | None = None
    harm: Harm | None = None
    crucial: bool = False
    kind: int | None = None  # of foe
    retreat: bool = False

    @property
    def called(self) -> str:
        return "retreat" if self.retreat else self.purpose


class Attempt(NamedTuple):
    task: Task
    outnumbered: bool
    target: Target | None = None
    result: Result = "failure"
    rerolled: bool = False


def skill_for(turn: AndPlayTurn, hero: int, task: Task) -> str | None:
    own = turn.heroes[hero]
    return None if task.retreat else skills.applying(own.skills, task.skills) or own.claimed


def target_for(turn: AndPlayTurn, hero: int, task: Task, outnumbered: bool = False) -> Target:
    own, style, fighting = turn.heroes[hero], turn.style, task.purpose != "check"
    base = turn.read_for(hero, task.base) if task.base else rolls.LADDER["chancy"]
    skill = skill_for(turn, hero, task)
    reasons = (
        (style.name.title(), style.fight_shift if fighting else 0),
        (skill or "", (style.skill_in_fights if fighting else -1) if skill else 0),
        ("advantage", -bool(turn.read_for(hero, task.advantage))),
        ("condition", int(strikes.hampered(own.conditions))),
        ("outnumbered", int(outnumbered)),
        ("edge", own.edge),
    )
    shifts = tuple([reason for reason in reasons if reason[1]])
    return Target(rolls.target(base, sum([shift for _, shift in shifts])), base, shifts, skill)


def could_fill(turn: AndPlayTurn, hero: int, task: Task) -> bool:
    if not task.skills or len(turn.heroes[hero].skills) >= skills.SLOTS or skill_for(turn, hero, task):
        return False
    return not (turn.melee and hero in turn.melee.declined)


def prospect_at(target: Target, hero: int) -> Prospect:
    how = f"need {target.number}+" + (f" with {target.skill}" if target.skill else "")
    return Prospect(float(rolls.chance(target.number)), how, hero)


def prospect_of(turn: AndPlayTurn, hero: int, task: Task, outnumbered: bool = False) -> Prospect:
    return prospect_at(target_for(turn, hero, task, outnumbered), hero)


def attempt(turn: AndPlayTurn, hero: int, task: Task, outnumbered: bool = False) -> Step | None:
    turn.acting, turn.attempt = hero, Attempt(task, outnumbered)
    if could_fill(turn, hero, task):
        return turn.ask(Choose("skill", _skill_options(task.skills), hero), _skill_decided)
    return _set_target(turn)


@cache
def _skill_options(listed: tuple[str, ...]) -> tuple[Option, ...]:
    return (*(Option(skill, f"Write in {skill}") for skill in listed), NONE)


def _skill_decided(turn: AndPlayTurn, option: Option) -> Step | None:
    hero = turn.acting
    if option is not NONE:
        known = (*turn.heroes[hero].skills, option.id)
        turn.heroes[hero] = turn.heroes[hero]._replace(skills=known)
        turn.tell(events.SkillFilled(hero, option.id, skills.SLOTS - len(known)))
    elif turn.melee:
        turn.melee = turn.melee._replace(declined=turn.melee.declined | {hero})
    return _set_target(turn)


def _set_target(turn: AndPlayTurn) -> Step | None:
    hero, task = turn.acting, turn.attempt.task
    target = target_for(turn, hero, task, turn.attempt.outnumbered)
    turn.attempt = Attempt(task, False, target)
    turn.tell(events.TargetSet(hero, task.called, target, None if task.kind is None else turn.melee.names[task.kind]))
    return _throw(turn)


def _throw(turn: AndPlayTurn) -> Step | None:
    return turn.ask(Roll(turn.attempt.task.called, 1, ONE_DIE, turn.acting, turn.attempt.target.number), _thrown)


def _thrown(turn: AndPlayTurn, faces: Faces) -> Step | None:
    target = turn.attempt.target
    if rolls.earns_second_die(faces[0], target.number):
        turn.tell(events.Rolled(turn.acting, turn.attempt.task.called, target, faces[0], None, second=False))
        return turn.ask(Roll("second die", 1, ONE_DIE, turn.acting, rolls.second_target(target.number)), _second_thrown)
    return _judge(turn, faces[0], rolls.result(faces[0], target.number, target.skill is not None), second=False)


def _second_thrown(turn: AndPlayTurn, faces: Faces) -> Step | None:
    return _judge(turn, faces[0], rolls.second_result(faces[0], turn.attempt.target.number), second=True)


def reroll_is_free(turn: AndPlayTurn, hero: int) -> bool:
    return turn.style.free_reroll and not turn.heroes[hero].rerolled


def _stings(turn: AndPlayTurn, task: Task, result: Result) -> bool:
    return result not in rolls.SUCCESSES and not playstyles.is_graze(turn.style, task.purpose, result)


def _judge(turn: AndPlayTurn, face: int, result: Result, second: bool) -> Step | None:
    hero, (task, _, target, _, rerolled) = turn.acting, turn.attempt
    turn.tell(events.Rolled(hero, task.called, target, face, result, second))
    affordable = turn.heroes[hero].strikes > 0 or reroll_is_free(turn, hero)
    if _stings(turn, task, result) and not rerolled and affordable and playstyles.may_reroll(turn.style, task.crucial):
        turn.attempt = Attempt(task, False, target, result)
        return turn.ask(Choose("reroll", (REROLL, KEEP), hero), _reroll_decided)
    return _settle(turn, result)


def _reroll_decided(turn: AndPlayTurn, option: Option) -> Step | None:
    if option is KEEP:
        return _settle(turn, turn.attempt.result)
    hero, free = turn.acting, reroll_is_free(turn, turn.acting)
    own = turn.heroes[hero]
    turn.heroes[hero] = own._replace(rerolled=True) if free else own._replace(strikes=own.strikes - 1)
    turn.tell(events.Rerolled(hero, free, turn.heroes[hero].strikes))
    turn.attempt = Attempt(turn.attempt.task, False, turn.attempt.target, rerolled=True)
    return _throw(turn)


def _settle(turn: AndPlayTurn, result: Result) -> Step | None:
    hero = turn.acting
    task: Task = turn.attempt.task
    own, stings = turn.heroes[hero], _stings(turn, task, result)
    edge = playstyles.edge(turn.style, task.purpose, result)
    turn.heroes[hero], turn.attempt = own._replace(edge=edge, claimed=None), None
    if stings and task.harm:
        turn.harm(hero, turn.read_for(hero, task.harm.strikes), task.harm.condition)
    elif playstyles.is_graze(turn.style, task.purpose, result):
        turn.tell(events.Grazed(hero))
    if strikes.meets_fate(own.strikes, stings):
        turn.heroes[hero] = turn.heroes[hero]._replace(fate=turn.job.settings.fate)
        turn.tell(events.FateMet(hero, turn.job.settings.fate))
    elif edge:
        turn.tell(events.EdgeGained(hero, edge, result))
    return task.then(turn, task, result)


def claim(turn: AndPlayTurn, move: Move) -> Step | None:
    """The player says that a skill applies to their next roll. The question stays as it was."""
    if not isinstance(turn.question, Choose) or turn.attempt or (turn.trial and turn.trial.rollers):
        raise Refused("Claim a skill before you pick the option that it would help.")
    for hero in [turn.standing_hero(move.hero)] if move.hero else turn.standing():
        if skill := skills.applying(turn.heroes[hero].skills, [move.what]):
            turn.heroes[hero] = turn.heroes[hero]._replace(claimed=skill)
            turn.tell(events.SkillClaimed(hero, skill))
            return None
    raise Refused(f"{move.hero + ' has no' if move.hero else 'Nobody has a'} skill like {move.what}.")
