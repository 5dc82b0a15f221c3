"""How the bots play And Play."""

from collections.abc import Hashable

from narrator.engine.questions import FOE, ROUND, ChoiceKind, Choose, Option
from narrator.games.analysis.tactics import FALLEN, Tactics
from narrator.games.and_play.play import events, rolls
from narrator.games.and_play.play.fights import ATTACK, GUARD, RETREAT
from narrator.games.and_play.play.kinds import AndPlayAsk
from narrator.games.and_play.play.world import AndPlayWorld
from rules.and_play.rolls import LADDER
from rules.and_play.strikes import STRIKES

FRUGAL: dict[ChoiceKind, Option] = {ROUND: ATTACK, AndPlayAsk.SKILL: rolls.NONE, AndPlayAsk.REROLL: rolls.KEEP}


class AndPlayTactics(Tactics[AndPlayWorld]):
    tallies = (
        ("Strikes lost", events.Harmed, lambda event: event.loss),
        ("Strikes spent", events.Rerolled, lambda event: not event.free),
        ("Skills filled", events.SkillFilled, lambda _: 1),
        (FALLEN, events.FateMet, lambda _: 1),
    )

    def frugal(self, world: AndPlayWorld, question: Choose) -> Option | None:
        return question.options[0] if question.kind is FOE else FRUGAL.get(question.kind)

    def careful(self, world: AndPlayWorld, question: Choose) -> Option | None:
        kind, options, hero, _ = question
        if hero is None or kind is FOE:
            return None
        if options[0] is rolls.REROLL:
            return rolls.REROLL if _worth_a_reroll(world, hero) else rolls.KEEP
        if kind is not ROUND:
            return options[0]  # a skill for a blank
        if RETREAT in options and _about_to_fall(world):
            return RETREAT
        return GUARD if GUARD in options and _leaves_it_to_others(world, hero) else ATTACK

    def turning_points(self, world: AndPlayWorld) -> Hashable:
        return *(bool(foes.alive) for foes in world.foes), *(hero.strikes for hero in world.heroes)

    def decisive(self, world: AndPlayWorld, question: Choose) -> bool:
        return _worth_a_reroll(world, world.acting)

    def vigour(self, world: AndPlayWorld) -> float:
        return sum([world.heroes[hero].strikes for hero in world.standing]) / (STRIKES * len(world.heroes))


def _worth_a_reroll(world: AndPlayWorld, hero: int) -> bool:
    """Never with the last Strike, as a second miss would then be the hero's fate."""
    task, target, strikes = world.rolling.task, world.target.number, world.heroes[hero].strikes
    if rolls.reroll_is_free(world, hero):
        return True
    if strikes < 2 or target > LADDER["hard"]:
        return False
    if task.crucial:
        return True
    if task.harm and world.read_for(hero, task.harm.strikes) > 1:
        return target <= LADDER["chancy"]
    return task.purpose == "check" and strikes == STRIKES and target <= LADDER["probable"]


def _about_to_fall(world: AndPlayWorld) -> bool:
    """A retreat is a roll too, so it is called while there is still a Strike to fail it with."""
    strikes = [hero.strikes for hero in world.heroes if hero.fate is None]
    if sum(strikes) > len(strikes):
        return False
    return sum([foes.first_has + (foes.alive - 1) * foes.each_has for foes in world.foes if foes.alive]) > len(strikes)


def _leaves_it_to_others(world: AndPlayWorld, hero: int) -> bool:
    """A hindered attacker is hit for certain, so the weakest guard while someone fitter attacks."""
    return world.heroes[hero].strikes <= 1 < max([world.heroes[other].strikes for other in world.standing])


TACTICS = AndPlayTactics()
