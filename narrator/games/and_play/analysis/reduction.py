"""What And Play can forget: how long a long fight has run, and what a condition is called."""

from collections.abc import Mapping

from narrator.engine.scenario import Job
from narrator.games.analysis.reduction import Relevance, Trim
from narrator.games.and_play.heroes.sheet import Sketch
from narrator.games.and_play.play.world import AndPlayWorld

PAST_SURPRISE = 2


class AndPlayRelevance(Relevance[AndPlayWorld, Sketch]):
    def trim(self, job: Job[Sketch], live: Mapping[str, float], round_cycle: int = 1) -> Trim[AndPlayWorld]:
        last_round = max(PAST_SURPRISE, live.get("round", 0))

        def trim(world: AndPlayWorld) -> None:
            if world.round > last_round:
                world.round = int(last_round + (world.round - last_round) % round_cycle)
            for place, hero in enumerate(world.heroes):
                if hero.conditions and hero.conditions[-1].name:
                    nameless = tuple([condition._replace(name="") for condition in hero.conditions])
                    world.heroes[place] = hero._replace(conditions=nameless)

        return trim


RELEVANCE = AndPlayRelevance()
