"""Something to roll for: the skill that applies to it, its target and its odds."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from narrator.engine.questions import Prospect
from narrator.engine.steps import Step
from narrator.games.and_play.play.events import Target
from narrator.games.and_play.play.kinds import AndPlayRoll
from narrator.games.and_play.play.world import AndPlayWorld, Harm
from narrator.games.lines import counted
from narrator.games.ploys import Ploy
from narrator.scenario.expressions import Expression
from rules.and_play import fights, ploys, rolls, skills, strikes
from rules.and_play.fights import Ability
from rules.and_play.playstyles import Playstyle, Purpose
from rules.and_play.rolls import Result


@dataclass(frozen=True, eq=False, kw_only=True)
class Task:
    """Something to roll for. `then` takes the World, the task and the result."""

    purpose: Purpose
    then: "Callable[[AndPlayWorld, Task, Result], Step | None]"
    base: Expression | None = None
    rung: int = rolls.LADDER["chancy"]  # where there is no `base`
    skills: tuple[str, ...] = ()
    fits: tuple[str, ...] = ()  # skills that help too, but are not offered for a blank
    advantage: Expression | None = None
    harm: Harm | None = None
    crucial: bool = False
    kind: int | None = None  # of foe
    abilities: frozenset[Ability] = frozenset()  # the foe's
    retreat: bool = False
    ploy: Ploy | None = None
    idea: bool = False

    @cached_property
    def called(self) -> AndPlayRoll:
        return AndPlayRoll.RETREAT if self.retreat else AndPlayRoll.PLOY if self.ploy else AndPlayRoll(self.purpose)

    @cached_property
    def shifts_targets(self) -> bool:
        """Whether the foe has an ability that can make this roll harder."""
        return ("fearsome" if self.purpose == "attack" else "frenzied") in self.abilities


def skill_for(world: AndPlayWorld, hero: int, task: Task) -> str | None:
    own = world.heroes[hero]
    if task.retreat:
        return None
    if skill := _own_skill(own.skills, task, world.job.edition) or own.claimed:
        return skill
    for who, purpose, skill in world.melee.claims if world.melee else ():
        if (who, purpose) == (hero, task.purpose):
            return skill
    return None


@lru_cache(maxsize=1024)
def _own_skill(known: tuple[str, ...], task: Task, edition: int) -> str | None:
    listed = skills.applying(known, task.skills)
    return listed or (
        skills.fitting(known, (*task.skills, *task.fits)) if edition > 1 or task.ploy or task.idea else None
    )


def _fight_shifts(world: AndPlayWorld, hero: int, task: Task) -> tuple[int, int, int]:
    """For ground, fear and frenzy."""
    assert task.kind is not None
    ground, foes = ploys.GROUND_SHIFT * (hero in world.melee.footing.ground), world.foes[task.kind]
    if task.purpose == "attack":
        return ground, fights.FEAR_SHIFT * ("fearsome" in task.abilities and world.round == 1), 0
    return ground, 0, fights.FRENZY_SHIFT * ("frenzied" in task.abilities and foes.first_has < foes.each_has)


def target_for(world: AndPlayWorld, hero: int, task: Task, outnumbered: bool = False) -> Target:
    return target_with(world, hero, task, skill_for(world, hero, task), outnumbered)


def target_with(world: AndPlayWorld, hero: int, task: Task, skill: str | None, outnumbered: bool) -> Target:
    base = world.read_for(hero, task.base) if task.base else task.rung
    advantage = task.advantage is not None and world.read_for(hero, task.advantage) != 0
    advantage = advantage or (world.groundwork is not None and world.is_set_up)
    own, fighting = world.heroes[hero], task.purpose != "check"
    plain = not (fighting and (task.shifts_targets or world.melee.footing.ground))
    more = (0, 0, 0) if plain else _fight_shifts(world, hero, task)
    hampered = bool(own.conditions) and strikes.hampered(own.conditions)
    return _target(world.job.settings.style, fighting, base, skill, advantage, hampered, outnumbered, own.edge, more)


@lru_cache(maxsize=4096)
def _target(
    style: Playstyle,
    fighting: bool,
    base: int,
    skill: str | None,
    advantage: bool,
    hampered: bool,
    outnumbered: bool,
    edge: int,
    more: tuple[int, int, int],
) -> Target:
    reasons = (
        (style.name.title(), style.fight_shift if fighting else 0),
        (skill or "", (style.skill_in_fights if fighting else rolls.SKILL_SHIFT) if skill else 0),
        ("advantage", rolls.ADVANTAGE_SHIFT if advantage else 0),
        ("condition", rolls.CONDITION_SHIFT if hampered else 0),
        ("outnumbered", rolls.OUTNUMBERED_SHIFT if outnumbered else 0),
        ("edge", edge),
        *zip(("ground", "fear", "frenzy"), more, strict=True),
    )
    shifts = tuple([reason for reason in reasons if reason[1]])
    return Target(rolls.target(base, sum([shift for _, shift in shifts])), base, shifts, skill)


def could_fill(world: AndPlayWorld, hero: int, task: Task) -> bool:
    """For a hero who has no skill that applies."""
    if not task.skills or len(world.heroes[hero].skills) >= skills.SLOTS:
        return False
    return not (world.melee and hero in world.melee.declined)


def _stakes(world: AndPlayWorld, hero: int, task: Task) -> str:
    if strikes.meets_fate(world.heroes[hero].strikes, failed=True):
        return f"being {world.fate_for(hero)}"
    if task.harm is None:
        return ""
    if task.harm.strikes.can_fault:  # a fault belongs to the failure, and must not hide the odds
        return "harm"
    loss = world.read_for(hero, task.harm.strikes)
    return counted(loss, "Strike") if loss > 0 else f"being {task.harm.condition}"


def prospect_at(world: AndPlayWorld, hero: int, task: Task, target: Target) -> Prospect:
    how = f"need {target.number}+" + (f" with {target.skill}" if target.skill else "")
    return Prospect(float(rolls.chance(target.number)), how, hero, _stakes(world, hero, task))


def prospect_of(world: AndPlayWorld, hero: int, task: Task, outnumbered: bool = False) -> Prospect:
    return prospect_at(world, hero, task, target_for(world, hero, task, outnumbered))
