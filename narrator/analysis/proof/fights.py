"""A fight as a graph. Rounds, their steps and deeds are followed; dice are not, so any blow may land or miss."""

from __future__ import annotations

from functools import cache, partial
from typing import TYPE_CHECKING

from narrator.analysis.proof.builder import OUT_OF_THE_FIGHT, Where
from narrator.analysis.proof.graph import Hazard, Point
from narrator.engine.fights import MOST_FOES, Fight
from narrator.engine.steps import FALL_BACK, Scene
from narrator.games.proving import Becomes, Given, Updates

if TYPE_CHECKING:
    from narrator.analysis.proof.story import Story


class Fights:
    def __init__(self, story: Story) -> None:
        self.story, self.draft, self.graph, self.party = story, story.draft, story.graph, story.party
        self._bout = cache(self.party.fight)
        # Unless the scenario counts the foes, it matters only whether any is left.
        self._most_counted = 2 * MOST_FOES if "foes_left" in story.scenario.reads else 1

    def begin(self, fight: Fight, scene: Scene) -> Point:
        draft, bout, where = self.draft, self._bout(fight), Where(scene, fight=fight, cue=0)
        first_round = self._unless_over(where, self._next_round(where))
        point = draft.update([Becomes("foes_left", f"min({bout.heads}, {self._most_counted})")], first_round)
        point = draft.test(
            draft.formula(f"{bout.number} > {MOST_FOES}"), draft.stop(Hazard("runtime", fight.line, 0)), point
        )
        return draft.fork(draft.update(OUT_OF_THE_FIGHT, draft.aside(bout.mustered, point)), listed=[self.graph.laps])

    def thinning(self, key: str, amount: str) -> Updates:
        """A wound may finish one foe. Any other change to the foes leaves some."""
        fewest = "max(0, foes_left - 1)" if key == "wound" else f"max(min(1, foes_left), foes_left - {amount})"
        return [Becomes("foes_left", f"between({fewest}, foes_left) if {amount} > 0 else foes_left", free=True)]

    def take_stock(self, where: Where) -> Point:
        return self._unless_over(where, self._melee(where) if where.cue is None else self._cue(where, where.cue))

    def _unless_over(self, where: Where, then: Point) -> Point:
        fighting = self.draft.test("foes_left", then, self._finish(where, "won"))
        return self.draft.test(self.story.beaten, self._finish(where, "lost"), fighting)

    def _next_round(self, where: Where) -> Point:
        return self.draft.set("round", ("+", "round", 1), self._cue(where, 0))

    def _cue(self, where: Where, cue: int) -> Point:
        assert where.fight
        if cue == len(where.fight.rounds):
            return self._melee(where)
        cases, after = where.fight.rounds[cue : cue + 1], where._replace(cue=cue + 1)
        return self.draft.later(
            ("cue", after), where.scene, lambda: self.story.first_of(cases, after, self._cue(where, cue + 1))
        )

    def _melee(self, where: Where) -> Point:
        where = where._replace(cue=None)
        return self.draft.later(("melee", where), where.scene, partial(self._draw_melee, where))

    def _draw_melee(self, where: Where) -> Point:
        draft, party, fight, options = self.draft, self.party, where.fight, self.story.options
        assert fight
        bout = self._bout(fight)
        ends = {"won": "1", **bout.ends, **({"retreat": "1"} if "retreat" in fight.outcomes else {})}
        exits = [draft.update([Given(when)], self._finish(where, outcome)) for outcome, when in ends.items()]
        onward = draft.fork(self._melee(where), draft.update(bout.again, self._next_round(where)), *exits)
        # Whoever rolled last is the acting hero, though they may have gone down since.
        rolled = [Becomes("acting", "between(0, party - 1)", free=True)]
        blows = [*bout.blows, *rolled, Becomes("foes_left", "between(1, foes_left)", free=True)]
        struck = draft.update(blows, draft.test(self.story.beaten, self._finish(where, "lost"), onward))
        deeds = options.weighed(fight.deeds, draft.fork(*(options.choice(deed, where) for deed in fight.deeds)))
        turn = draft.update(party.anyone(), draft.aside([*bout.rolled, *draft.scenario.show.values()], deeds))
        return draft.fork(struck, turn, listed=[self.graph.questions, self.graph.landmarks[where.scene, fight]])

    def _finish(self, where: Where, outcome: str) -> Point:
        assert where.fight
        lost = outcome == "lost"
        step = FALL_BACK if lost and self.party.past_saving() else where.fight.outcomes[outcome]
        spoils = self._bout(where.fight).spoils if outcome == "won" else []
        return self.draft.update([*OUT_OF_THE_FIGHT, *spoils], self.story.step(step, Where(where.scene, lost)))
