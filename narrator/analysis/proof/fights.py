"""A fight as a graph. Rounds, their steps and deeds are followed; dice are not, so any blow may land or miss."""

from __future__ import annotations

from functools import cache, partial
from typing import TYPE_CHECKING

from narrator.analysis.proof.builder import OUT_OF_THE_FIGHT, Context
from narrator.analysis.proof.graph import Hazard, Point
from narrator.engine.calls import Call
from narrator.engine.changes import HeroChanges, PartyChange
from narrator.engine.fights import MOST_FOES, Fight
from narrator.engine.steps import FALL_BACK, Scene
from narrator.games.analysis.formulas import Becomes, Given, Updates

if TYPE_CHECKING:
    from narrator.analysis.proof.story import Story


class Fights:
    def __init__(self, story: Story) -> None:
        self.story, self.builder, self.graph, self.party = story, story.builder, story.graph, story.party
        self._bout = cache(self.party.fight)
        # Unless the scenario counts the foes, it matters only whether any is left.
        self._most_counted = 2 * MOST_FOES if "foes_left" in story.scenario.reads else 1

    def begin(self, fight: Fight, scene: Scene) -> Point:
        builder, bout, context = self.builder, self._bout(fight), Context(scene, fight=fight, cue=0)
        first_round = self._unless_over(context, self._next_round(context))
        point = builder.update([Becomes("foes_left", f"min({bout.heads}, {self._most_counted})")], first_round)
        odds, hopeless = self.graph.odds[fight], 0 if self._is_aided(fight) else builder.formula(bout.hopeless)
        point = builder.test(
            hopeless, builder.fork(point, listed=[odds.hopeless]), builder.fork(point, listed=[odds.fair])
        )
        point = builder.test(
            builder.formula(f"{bout.number} > {MOST_FOES}"), builder.stop(Hazard("runtime", fight.line, 0)), point
        )
        return builder.fork(
            builder.update(OUT_OF_THE_FIGHT, builder.may_read(bout.mustered, point)), listed=[self.graph.repeatable]
        )

    def _is_aided(self, fight: Fight) -> bool:
        """Whether a round's step or a deed might help the heroes or hurt the foes."""
        roots = [*(cue.step for cue in fight.rounds), *(deed.step for deed in fight.deeds if deed.step)]
        steps = [step for root in roots for step in root.walk()]
        changes = [change for step in steps for change in step.changes]
        effects = [effect for change in changes if isinstance(change, HeroChanges) for effect in change.effects]
        return (
            any(isinstance(step.go, Call) for step in steps)
            or any(isinstance(change, PartyChange) for change in changes)
            or any(map(self.party.may_help, effects))
        )

    def foes_lost(self, key: str, amount: str) -> Updates:
        """Updates `foes_left` for a `wound`, which may finish one foe, or a `drop`, which leaves at least one."""
        fewest = "max(0, foes_left - 1)" if key == "wound" else f"max(min(1, foes_left), foes_left - {amount})"
        return [Becomes("foes_left", f"between({fewest}, foes_left) if {amount} > 0 else foes_left", free=True)]

    def take_stock(self, context: Context) -> Point:
        """Where a step in a fight falls back to: the outcome if the fight is over, or else the rest of the round."""
        return self._unless_over(
            context, self._melee(context) if context.cue is None else self._cue(context, context.cue)
        )

    def _unless_over(self, context: Context, then: Point) -> Point:
        fighting = self.builder.test("foes_left", then, self._finish(context, "won"))
        return self.builder.test(self.story.beaten, self._finish(context, "lost"), fighting)

    def _next_round(self, context: Context) -> Point:
        return self.builder.set("round", ("+", "round", 1), self._cue(context, 0))

    def _cue(self, context: Context, cue: int) -> Point:
        """Runs the fight's `rounds` steps from number `cue` on, and then the round itself."""
        assert context.fight
        if cue == len(context.fight.rounds):
            return self._melee(context)
        cases, after = context.fight.rounds[cue : cue + 1], context._replace(cue=cue + 1)
        return self.builder.deferred(
            ("cue", after), context.scene, lambda: self.story.first_of(cases, after, self._cue(context, cue + 1))
        )

    def _melee(self, context: Context) -> Point:
        """The point at which the players are asked what they do in a round."""
        context = context._replace(cue=None)
        return self.builder.deferred(("melee", context), context.scene, partial(self._draw_melee, context))

    def _draw_melee(self, context: Context) -> Point:
        builder, party, fight, options = self.builder, self.party, context.fight, self.story.options
        assert fight
        bout = self._bout(fight)
        ends = {"won": "1", **bout.ends}
        wins = [builder.update([Given(when)], self._finish(context, outcome)) for outcome, when in ends.items()]
        exits = [builder.fork(*wins, listed=[self.graph.odds[fight].victories])]
        exits += [self._finish(context, "retreat")] if "retreat" in fight.outcomes else []
        onward = builder.fork(self._melee(context), builder.update(bout.again, self._next_round(context)), *exits)
        # Whoever rolled last is the acting hero, though they may have gone down since.
        rolled = [Becomes("acting", "between(0, party - 1)", free=True)]
        blows = [*bout.blows, *rolled, Becomes("foes_left", "between(1, foes_left)", free=True)]
        struck = builder.update(blows, builder.test(self.story.beaten, self._finish(context, "lost"), onward))
        deeds = options.guard_conditions(
            fight.deeds, builder.fork(*(options.choice(deed, context) for deed in fight.deeds))
        )
        world = builder.update(party.anyone(), builder.may_read([*bout.rolled, *builder.scenario.show.values()], deeds))
        return builder.fork(struck, world, listed=[self.graph.questions, self.graph.asked_at[context.scene, fight]])

    def _finish(self, context: Context, outcome: str) -> Point:
        assert context.fight
        lost = outcome == "lost"
        step = FALL_BACK if lost and self.party.past_saving() else context.fight.outcomes[outcome]
        spoils = self._bout(context.fight).spoils if outcome == "won" else []
        return self.builder.update([*OUT_OF_THE_FIGHT, *spoils], self.story.step(step, Context(context.scene, lost)))
