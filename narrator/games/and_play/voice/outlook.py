"""The odds that matter in a round: whether a foe drops, and the Strikes that it may cost. Rerolls are left out."""

from collections.abc import Iterator, Sequence

from narrator.engine.questions import Ask, Choose, Option, Roll
from narrator.games.and_play.play import fights, tasks
from narrator.games.and_play.play.events import Target
from narrator.games.and_play.play.kinds import AndPlayRoll
from narrator.games.and_play.play.world import AndPlayWorld
from narrator.games.lines import percent
from narrator.games.voice.fights import Due, Outlook
from rules.and_play import playstyles, ploys
from rules.and_play.fights import Foes, damage, struck
from rules.and_play.rolls import SUCCESSES, Result, earns_second_die, result, second_result

FACES = range(1, 7)


def _results(target: Target) -> Iterator[tuple[Result, float]]:
    for face in FACES:
        if earns_second_die(face, target.number):
            yield from ((second_result(second, target.number), 1 / 36) for second in FACES)
        else:
            yield result(face, target.number, target.skill is not None), 1 / 6


def _harm(world: AndPlayWorld, hero: int, foes: Sequence[Foes], *, guards: bool) -> float:
    """The Strikes that the hero can expect to lose when those foes next attack."""
    for threatened, kind, outnumbered in fights.threats(world, foes, world.melee.footing):
        if threatened == hero:
            task = fights.under_way(world).kinds[kind].guard
            assert task.harm
            results = _results(tasks.target_for(world, hero, task, outnumbered))
            safe = (odds for end, odds in results if end in SUCCESSES or playstyles.is_graze(world.style, "guard", end))
            return max(0, world.read_for(hero, task.harm.strikes)) * (1 - sum(safe) * guards)
    return 0.0


def _attack(world: AndPlayWorld, hero: int, kind: int, *, guards: bool) -> Outlook:
    task, before = fights.under_way(world).kinds[kind].attack, world.foes[kind]
    target, drop, harm = tasks.target_for(world, hero, task), 0.0, 0.0
    for end, chance in _results(target):
        strikes = damage(end) + ploys.OPENING_STRIKES * world.melee.footing.opening
        after = struck(before, strikes) if end in SUCCESSES else before
        drop += chance * (after.alive < before.alive)
        harm += chance * _harm(world, hero, (*world.foes[:kind], after, *world.foes[kind + 1 :]), guards=guards)
    prospect = tasks.prospect_at(world, hero, task, target)
    hit, dropping = percent(prospect.odds), percent(drop)
    gain = f"{hit} to drop one" if hit == dropping else f"{hit} to hit" + f", {dropping} to drop one" * bool(drop)
    return Outlook(drop, harm, f"{prospect.how}, {gain}, {_back(harm)}")


def _back(harm: float) -> str:
    return f"about {harm:.1f} Strikes back" if harm >= 0.05 else "no harm likely"


def outlook(world: AndPlayWorld, asked: Choose, option: Option) -> Outlook | None:
    """As if no later hero attacked."""
    if (hero := asked.hero) is None:
        return None
    if option is fights.GUARD:
        return Outlook(0.0, harm := _harm(world, hero, world.foes, guards=True), _back(harm))
    if option is not fights.ATTACK and asked.kind is not Ask.FOE:
        return None
    guards = fights.GUARD not in asked.options and hero not in dict(world.melee.stances)
    kinds = [option.value] if asked.kind is Ask.FOE else fights.targets(world)
    return max((_attack(world, hero, kind, guards=guards) for kind in kinds), key=lambda each: each.drop)


def rolls_due(world: AndPlayWorld, asked: Roll) -> list[Due]:
    """A later hero's attack die is used only if they attack."""
    if asked.hero is None:
        return []
    later: Sequence[int] = ()
    if world.rolling.rerolled:
        pass
    elif asked.purpose is AndPlayRoll.ATTACK:
        later = [hero for hero in world.standing if hero > asked.hero]
    elif asked.purpose is AndPlayRoll.GUARD:
        stances = dict(world.melee.stances)
        later = [hero for hero, _, _ in world.melee.threats if stances.get(hero, fights.GUARD.id) == fights.GUARD.id]
    elif asked.purpose is AndPlayRoll.CHECK and world.trial:
        later = world.trial.rollers[world.trial.done + 1 :]
    first = Due(world.job.names[asked.hero], 1, asked.purpose.value, asked.target)
    return [first, *(first._replace(hero=world.job.names[hero], target=None) for hero in later)]
