"""A round of a fight: heroes attack and guard, and foes never roll."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from narrator.engine.compiler import Compiler
from narrator.engine.fights import Fight, do_deed, next_round, take_stock
from narrator.engine.questions import Choose, Option
from narrator.engine.steps import Step
from narrator.engine.story import available
from narrator.games.and_play import keys, rolls
from narrator.games.and_play.checks import compile_harm, compile_skills, expressions_of
from narrator.games.and_play.events import Exposed, FoesStand, Surprised
from narrator.games.and_play.rolls import Task
from narrator.games.and_play.turn import AndPlayTurn, Melee
from narrator.script.expressions import Expression
from rules.and_play import fights
from rules.and_play.fights import Foes
from rules.and_play.rolls import SUCCESSES, Result

ATTACK = Option("attack", "Attack")
GUARD = Option("guard", "Guard, and make no attack")
RETREAT = Option("retreat", "Call a retreat")


class Kind(NamedTuple):
    name: str
    number: Expression
    strikes: Expression
    attack: Task
    guard: Task


@dataclass(frozen=True, eq=False, kw_only=True)
class AndPlayFight(Fight):
    kinds: tuple[Kind, ...]
    foes_first: bool
    surprised: Expression | None
    hindered: Expression | None

    @property
    def stages(self) -> tuple[str, ...]:
        """When the foes go first, the hindered must choose before they are struck at."""
        return ("stance", "guard", "attack") if self.foes_first else ("attack", "guard")

    def muster(self, turn: AndPlayTurn) -> None:
        counts = [max(0, int(kind.number.value(turn))) for kind in self.kinds]
        self.limit(sum(counts))
        strikes = [max(1, int(kind.strikes.value(turn))) * turn.style.foe_strikes for kind in self.kinds]
        turn.foes = tuple(Foes(count, each, each) for count, each in zip(counts, strikes, strict=True))
        turn.melee = Melee(tuple(kind.name for kind in self.kinds))

    def open_round(self, turn: AndPlayTurn) -> Step | None:
        turn.tell(FoesStand(tuple(zip(turn.melee.names, turn.foes, strict=True)), self.foes_first))
        return _begin_stage(turn, 0)

    def ask_again(self, turn: AndPlayTurn) -> Step | None:
        turn.melee = turn.melee._replace(at=turn.melee.at - 1)
        return _next_hero(turn)

    def expressions(self) -> Iterable[Expression]:
        own = [part for part in (self.surprised, self.hindered) if part]
        for kind in self.kinds:
            own += [kind.number, kind.strikes, *expressions_of(kind.attack), *expressions_of(kind.guard)]
        return [*Fight.expressions(self), *own]


def compile_fight(compiler: Compiler, fight: keys.Fight) -> AndPlayFight:
    advantage = compiler.optional(fight.advantage)
    attack_skills = compile_skills(compiler, fight.attack_skills)
    guard_skills = compile_skills(compiler, fight.guard_skills)
    kinds = []
    for kind, foe in enumerate(fight.foes):
        to_hit, to_guard = compiler.optional(foe.attack), compiler.optional(foe.guard)
        harm = compile_harm(compiler, foe.harm)
        attack = Task(
            purpose="attack", then=_attacked, base=to_hit, skills=attack_skills, advantage=advantage, kind=kind
        )
        guard = Task(
            purpose="guard",
            then=_guarded,
            base=to_guard,
            skills=guard_skills,
            advantage=advantage,
            harm=harm,
            kind=kind,
        )
        numbers = compiler.defaulted(foe.count, 1), compiler.defaulted(foe.strikes, 1)
        kinds.append(Kind(str(foe.name), *numbers, attack, guard))
    return AndPlayFight(
        **compiler.fight_fields(fight, [ATTACK.id, GUARD.id, RETREAT.id], [kind.number for kind in kinds]),
        kinds=tuple(kinds),
        foes_first=fight.first == "foes",
        surprised=compiler.optional(fight.surprised),
        hindered=compiler.optional(fight.hindered),
    )


def under_way(turn: AndPlayTurn) -> AndPlayFight:
    assert isinstance(turn.fight, AndPlayFight)
    return turn.fight


def _begin_stage(turn: AndPlayTurn, stage: int) -> Step | None:
    stages, melee = under_way(turn).stages, turn.melee
    if stage == len(stages):
        turn.melee = Melee(melee.names, melee.declined)
        return next_round(turn)
    if stages[stage] != "guard":
        turn.melee = melee._replace(stage=stage, at=0)
        return _next_hero(turn)
    standing = turn.standing()
    dealt = zip(standing, fights.deal(turn.foes, len(standing)), strict=False)
    turn.melee = melee._replace(stage=stage, at=0, threats=tuple((hero, *foe) for hero, foe in dealt))
    return _next_guard(turn)


def _next_hero(turn: AndPlayTurn) -> Step | None:
    fight, melee = under_way(turn), turn.melee
    early = fight.stages[melee.stage] == "stance"
    for hero in turn.standing():
        if hero < melee.at:
            continue
        turn.melee, stance = melee._replace(at=hero + 1), dict(melee.stances).get(hero)
        if turn.round == 1 and turn.read_for(hero, fight.surprised):
            turn.events += [] if early else [Surprised(hero)]
        elif stance == ATTACK.id:
            return _pick_foe(turn)
        elif stance is None:
            hindered = early == fight.foes_first and turn.read_for(hero, fight.hindered)
            if hindered or not early:
                return turn.ask(Choose("round", _orders(turn, bool(hindered)), hero), _declared)
    return _begin_stage(turn, melee.stage + 1)


def _orders(turn: AndPlayTurn, hindered: bool) -> tuple[Option, ...]:
    fight = under_way(turn)
    return ATTACK, *[GUARD] * hindered, *[RETREAT] * ("retreat" in fight.outcomes), *available(turn, fight.deeds)


def _declared(turn: AndPlayTurn, option: Option) -> Step | None:
    assert isinstance(turn.question, Choose)
    hero = turn.melee.at - 1
    if GUARD in turn.question.options:
        turn.melee = turn.melee._replace(stances=(*turn.melee.stances, (hero, option.id)))
    if option is RETREAT:
        return rolls.attempt(turn, hero, RETREAT_TASK)
    if option.step:
        return do_deed(turn, option, hero, _next_hero)
    waits = option is GUARD or under_way(turn).stages[turn.melee.stage] == "stance"
    return _next_hero(turn) if waits else _pick_foe(turn)


def targets(turn: AndPlayTurn) -> tuple[int, ...]:
    return tuple([kind for kind, foes in enumerate(turn.foes) if foes.alive])


@cache
def _foe_options(kinds: tuple[int, ...]) -> tuple[Option, ...]:
    return tuple(Option(f"foe-{kind + 1}", "", value=kind) for kind in kinds)


def _pick_foe(turn: AndPlayTurn) -> Step | None:
    options = _foe_options(targets(turn))
    return (
        turn.ask(Choose("foe", options, turn.melee.at - 1), _targeted) if options[1:] else _targeted(turn, options[0])
    )


def _targeted(turn: AndPlayTurn, option: Option) -> Step | None:
    return rolls.attempt(turn, turn.melee.at - 1, under_way(turn).kinds[option.value].attack)


def _attacked(turn: AndPlayTurn, task: Task, result: Result) -> Step | None:
    if result in SUCCESSES and task.kind is not None:
        turn.strike_foe(task.kind, fights.damage(result))
        turn.restore(turn.acting, turn.style.restores_on_hitting)
    return take_stock(turn, _next_hero)


def _retreated(turn: AndPlayTurn, task: Task, result: Result) -> Step | None:
    return turn.fire("get_away", retreat=True) if result in SUCCESSES else take_stock(turn, _next_hero)


RETREAT_TASK = Task(purpose="check", then=_retreated, retreat=True)


def _next_guard(turn: AndPlayTurn) -> Step | None:
    while turn.melee.threats:
        (hero, kind, outnumbered), *later = turn.melee.threats
        turn.melee = turn.melee._replace(threats=tuple(later))
        foe = under_way(turn).kinds[kind]
        if dict(turn.melee.stances).get(hero, GUARD.id) == GUARD.id:
            return rolls.attempt(turn, hero, foe.guard, outnumbered)
        assert foe.guard.harm
        turn.tell(Exposed(hero, foe.name))
        turn.harm(hero, turn.read_for(hero, foe.guard.harm.strikes), foe.guard.harm.condition)
    return _begin_stage(turn, turn.melee.stage + 1)


def _guarded(turn: AndPlayTurn, task: Task, result: Result) -> Step | None:
    return take_stock(turn, _next_guard)
