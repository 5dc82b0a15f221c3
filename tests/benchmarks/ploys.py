"""Print how each ploy compares with attacking, as the Markdown table in docs/playtesting.md.

python -m tests.benchmarks.ploys [RUNS]

In each row the careful bot tries that ploy whenever it could win something, and otherwise makes its best attack.
"""

import sys
from contextlib import suppress
from random import Random
from statistics import fmean
from typing import NamedTuple

from narrator.engine import play
from narrator.engine.events import FightEnded
from narrator.engine.questions import Ask, Refused, Roll
from narrator.engine.scenario import Job
from narrator.games import game_named
from narrator.games.ploys import KINDS, NAMES, Ploy
from narrator.storage import parties
from narrator.storage.unscripted import free_play

# Heroes, and their foes.
FIGHTS = {
    "bastards": [(1, "3 goons"), (1, "troll"), (2, "6 goons"), (2, "werewolf"), (4, "12 goons"), (4, "golem")],
    "and-play": [
        *((1, "2 goblins"), (1, "ogre strikes 3"), (2, "4 goblins"), (2, "ogre strikes 4 attack hard")),
        *((4, "8 goblins"), (4, "giant strikes 8 guard hard")),
    ],
}


class Result(NamedTuple):
    won: float  # the share of fights that end with the foes beaten or talked down
    harm: float  # Bruises, or Strikes lost, for each hero


def _reply(world, kind, dice):
    game, asked = world.job.game, world.question
    if isinstance(asked, Roll):
        return tuple(dice.randint(1, 6) for _ in range(asked.dice))
    if asked.kind is not Ask.ROUND:
        return (game.tactics.careful(world, asked) or asked.options[0]).id
    with suppress(Refused):
        if kind:
            return game.ploys.terms(world, asked.hero, Ploy(kind)).move
    return game.tactics.frugal(world, asked).id


def fought(rules, heroes, foes, kind, runs):
    """The party is taken from the ready-made heroes in turn."""
    game, dice = game_named(rules), Random(0)
    scenario, cast = free_play(game), parties.ready_made(game)
    jobs = [Job(scenario, [*cast, *cast][first : first + heroes]) for first in range(len(cast))]
    fight, (_, harmed, amount) = play.improvised({"fight": game.commands.foes(foes)}), game.tactics.tallies[0]
    won = harm = 0
    for run in range(runs):
        job = jobs[run % len(jobs)]
        world = play.view(job, play.start(job, loud=False)[0])
        play.advance(world, fight)
        while world.fight:
            play.advance(world, _reply(world, kind, dice))
        won += next(each.outcome for each in world.events if isinstance(each, FightEnded)) in ("won", "parlay")
        harm += sum(amount(each) for each in world.events if isinstance(each, harmed))
    return Result(won / runs, harm / runs / heroes)


def compared(rules, runs):
    """For attacking (None) and each ploy, the result of each fight."""
    return {kind: [fought(rules, *fight, kind, runs) for fight in FIGHTS[rules]] for kind in (None, *KINDS)}


def main():
    runs = int(sys.argv[1]) if sys.argv[1:] else 480
    print("| Game | Order | Won | Harm a hero | Fights in which it does worse than attacking |\n|---|---|---|---|---|")
    for rules in FIGHTS:
        results = compared(rules, runs)
        for kind, own in results.items():
            worse = sum(a.won < b.won or a.harm > b.harm for a, b in zip(own, results[None], strict=True))
            won, harm = fmean(each.won for each in own), fmean(each.harm for each in own)
            versus = f"{worse} of {len(own)}" if kind else ""
            print(f"| {rules} | {NAMES.get(kind, 'attack')} | {won:.0%} | {harm:.2f} | {versus} |")


if __name__ == "__main__":
    main()
