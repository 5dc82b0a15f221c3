"""Compiling a scenario's fight: its kinds of foe, and the rolls to attack them and to guard against them."""

from narrator.engine.compiler import Compiler
from narrator.games.and_play.play.checks import compile_harm, compile_skills
from narrator.games.and_play.play.fights import ATTACK, GUARD, RETREAT, AndPlayFight, Kind, attacked, guarded
from narrator.games.and_play.play.tasks import Task
from narrator.games.and_play.schema import keys
from narrator.games.manners import compile_manner
from rules.and_play import skills


def compile_fight(compiler: Compiler, fight: keys.Fight) -> AndPlayFight:
    advantage = compiler.optional(fight.advantage)
    attack_skills = compile_skills(compiler, fight.attack_skills)
    guard_skills = compile_skills(compiler, fight.guard_skills)
    kinds, unlisted = [], not (attack_skills or guard_skills)
    for kind, foe in enumerate(fight.foes):
        to_hit, to_guard = compiler.optional(foe.attack), compiler.optional(foe.guard)
        harm, abilities = compile_harm(compiler, foe.harm), frozenset(foe.abilities)
        attack = Task(
            purpose="attack",
            then=attacked,
            base=to_hit,
            skills=attack_skills,
            fits=skills.ATTACK_SKILLS * unlisted,
            advantage=advantage,
            kind=kind,
            abilities=abilities,
        )
        guard = Task(
            purpose="guard",
            then=guarded,
            base=to_guard,
            skills=guard_skills,
            fits=skills.GUARD_SKILLS * unlisted,
            advantage=advantage,
            harm=harm,
            kind=kind,
            abilities=abilities,
        )
        numbers = compiler.defaulted(foe.count, 1), compiler.defaulted(foe.strikes, 1)
        kinds.append(
            Kind(str(foe.name), *numbers, attack, guard, abilities, compile_manner(compiler, foe.weapon, foe.lines))
        )
    return AndPlayFight(
        **compiler.fight_fields(fight, [ATTACK.id, GUARD.id, RETREAT.id], [kind.number for kind in kinds]),
        kinds=tuple(kinds),
        foes_first=fight.first == "foes",
        parlays=fight.parlay is not None,
        surprised=compiler.optional(fight.surprised),
        hindered=compiler.optional(fight.hindered),
    )
