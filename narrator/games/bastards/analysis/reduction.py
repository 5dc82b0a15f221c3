"""What Bastards can forget: Alarms past all effect, and an old check's Hits."""

from collections.abc import Iterator, Mapping
from math import inf

from narrator.engine.changes import HeroChanges
from narrator.engine.scenario import Job
from narrator.engine.steps import Step
from narrator.games.analysis.reduction import Relevance, Trim
from narrator.games.bastards.heroes.sheet import BastardSheet
from narrator.games.bastards.play.checks import BastardsCheck
from narrator.games.bastards.play.world import BastardsWorld, Memory
from narrator.scenario.expressions import literal
from rules.bastards import checks

REDIRECTS = "a Redirect"
CALMS = "Alarms fall"


class BastardsRelevance(Relevance[BastardsWorld, BastardSheet]):
    def reads(self, step: Step) -> Iterator[str]:
        if isinstance(step.go, BastardsCheck) and "redirect" in step.go.stats:
            yield REDIRECTS
        for change in step.changes:
            for effect in change.effects if isinstance(change, HeroChanges) else ():
                if effect.key == "alarms" and ((amount := literal(effect.amount.source)) is None or amount < 0):
                    yield CALMS

    def minds_all_items(self, world: BastardsWorld) -> bool:
        return any(hero.stash for hero in world.heroes)

    def trim(self, job: Job[BastardSheet], live: Mapping[str, float], round_cycle: int = 1) -> Trim[BastardsWorld]:
        total = max(0, live.get("alarms", 0))
        limits = [max(total, _worn_out_at(sheet.totals) if REDIRECTS in live else 0) for sheet in job.party]
        if CALMS in live:
            limits = [inf if limit else 0 for limit in limits]
        # When only the party's total matters, the first hero carries it.
        if pools := REDIRECTS not in live and CALMS not in live:
            limits[1:] = [0] * len(limits[1:])
        recalls = "hits" in live or "second" in live

        def trim(world: BastardsWorld) -> None:
            heroes = world.heroes
            for place, hero in enumerate(heroes):
                if (alarms := hero.alarms) > limits[place]:
                    heroes[place] = hero._replace(alarms=int(limits[place]))
                    if pools and heroes[0].alarms < total:
                        heroes[0] = heroes[0]._replace(alarms=int(min(heroes[0].alarms + alarms, total)))
            if not recalls and world.memory != _BLANK:
                world.memory = Memory(advances=world.memory.advances)

        return trim


_BLANK = Memory()


def _worn_out_at(scores: checks.Scores) -> int:
    """The Alarms that leave a Redirect with its last die."""
    return checks.PENALTIES_PER_DIE * max(0, checks.reaction_score(scores, "redirect") - 1)


RELEVANCE = BastardsRelevance()
