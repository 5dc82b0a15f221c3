"""Action and Reaction checks."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from narrator.engine.checks import Check, rolled
from narrator.engine.compiler import Compiler
from narrator.engine.questions import Choose, Faces, Option, Prospect, Roll
from narrator.engine.steps import FALL_BACK, Step
from narrator.games.bastards import keys, rolls
from narrator.games.bastards.events import Checked, FellShort, Pool, ReactionCalled
from narrator.games.bastards.rolls import Attempt
from narrator.games.bastards.turn import BastardsTurn, Memory
from narrator.script.expressions import Expression
from narrator.script.prose import Template
from rules.bastards import checks


@dataclass(frozen=True, eq=False, kw_only=True)
class BastardsCheck(Check):
    """`purpose` is "check" for a scenario's own; bartering, parlay and retreat are rolled the same way."""

    stats: tuple[str, ...]
    purpose: str = "check"
    penalty: str | None = None
    bonus: Expression | None = None
    because: Template | None = None
    need: Expression | None = None
    short: Step = FALL_BACK

    @property
    def is_reaction(self) -> bool:
        return self.stats[0] in checks.REACTIONS

    def keeps(self, turn: BastardsTurn, name: str) -> bool:
        """Whether a later expression may read this check's `hits` or `second`."""
        return self.purpose == "check" and name in turn.job.scenario.reads

    def needed(self, turn: BastardsTurn) -> int:
        return max(1, int(self.need.value(turn))) if self.need else 1

    def pool(self, turn: BastardsTurn, hero: int, stat: str) -> Pool:
        turn.acting = hero
        return turn.pool(hero, stat, int(self.bonus.value(turn)) if self.bonus else 0)

    def roll(self, turn: BastardsTurn, hero: int) -> Step | None:
        if self.is_reaction:
            turn.tell(ReactionCalled(hero, self.stats, self.because.render(turn) if self.because else None))
        if len(self.stats) == 1:
            return _stat_chosen(turn, rolls.STATS[self.stats[0]])
        options = tuple([rolls.STATS[stat] for stat in self.stats])
        return turn.ask(Choose("reaction" if self.is_reaction else "action", options, hero), _stat_chosen)

    def prospect(self, turn: BastardsTurn, hero: int) -> Prospect:
        return self.prospect_with(turn, hero, self._best_pool(turn, hero))

    def prospect_with(self, turn: BastardsTurn, hero: int, pool: Pool) -> Prospect:
        shared = self.everyone and len(turn.standing()) > 1
        return rolls.prospect_of(pool, hero, 1 if shared else self.needed(turn))

    def _best_pool(self, turn: BastardsTurn, hero: int) -> Pool:
        return max([self.pool(turn, hero, stat) for stat in self.stats], key=lambda pool: pool.dice)

    def best_prospect(self, turn: Any, heroes: Iterable[int]) -> Prospect:
        heroes = list(heroes)
        if not (self.need and self.everyone and heroes[1:]):
            return super().best_prospect(turn, heroes)
        pools, need = tuple(self._best_pool(turn, hero).dice for hero in heroes), self.needed(turn)
        return Prospect(rolls.party_chance(pools, need), f"everyone rolls, {need} Hits in all")

    def outcome(self, turn: BastardsTurn, succeeded: bool, score: int) -> Step:
        if self.need and succeeded and score < (need := self.needed(turn)):
            turn.tell(FellShort(score, need))
            return self.short
        return super().outcome(turn, succeeded, score)

    def steps(self) -> Iterable[Step]:
        return (self.success, self.failure, *[self.short] * bool(self.need))

    def expressions(self) -> Iterable[Expression]:
        return [*filter(None, (self.bonus, self.need)), *(self.because.expressions() if self.because else [])]


def compile_check(compiler: Compiler, check: keys.Check) -> BastardsCheck:
    stats = checks.ACTIONS if "any" in check.action else (*check.action, *check.reaction)
    fields = compiler.check_fields(check)
    return BastardsCheck(
        **fields,
        need=compiler.optional(check.need),
        short=compiler.outcome(check.short, fields["failure"]),
        stats=tuple(dict.fromkeys(stats)),
        penalty=check.penalty,
        bonus=compiler.optional(check.dice),
        because=compiler.template(check.because) if check.because else None,
    )


def under_way(turn: BastardsTurn) -> BastardsCheck:
    assert turn.trial and isinstance(turn.trial.check, BastardsCheck)
    return turn.trial.check


def _stat_chosen(turn: BastardsTurn, option: Option) -> Step | None:
    check = under_way(turn)
    pool = check.pool(turn, turn.acting, option.id)
    turn.attempt = Attempt(pool)
    outcomes = rolls.outcomes(pool.dice, bool(check.need) or check.keeps(turn, "hits"), check.keeps(turn, "second"))
    return turn.ask(Roll(check.purpose, pool.dice, outcomes, turn.acting), _thrown)


def _thrown(turn: BastardsTurn, faces: Faces) -> Step | None:
    pool = turn.attempt.pool
    hits = rolls.throw(turn, turn.acting, under_way(turn).purpose, pool, faces)
    return _offer_boost(turn, Attempt(pool, hits, checks.first_second(faces)))


def shortfall(turn: BastardsTurn, hits: int) -> int:
    """How many more the check under way needs, once this is its last roll."""
    assert turn.trial
    is_last = turn.trial.done == len(turn.trial.rollers) - 1
    return max(0, under_way(turn).needed(turn) - turn.trial.score - hits) if is_last else 0


def _offer_boost(turn: BastardsTurn, attempt: Attempt) -> Step | None:
    allowed = turn.boosts_allowed(turn.acting, attempt.boosts)
    if allowed and (
        not attempt.hits or under_way(turn).keeps(turn, "hits") or 0 < shortfall(turn, attempt.hits) <= allowed
    ):
        turn.attempt = attempt
        return turn.ask(rolls.boost_question(turn.acting), _boost_decided)
    return _settle(turn, attempt)


def _boost_decided(turn: BastardsTurn, option: Option) -> Step | None:
    attempt = turn.attempt
    if option is rolls.KEEP:
        return _settle(turn, attempt)
    hits = rolls.spend_boost(turn, turn.acting, attempt.hits)
    return _offer_boost(turn, attempt._replace(hits=hits, boosts=attempt.boosts + 1))


def _settle(turn: BastardsTurn, attempt: Attempt) -> Step | None:
    check = under_way(turn)
    turn.tell(Checked(turn.acting, check.purpose, attempt.hits, enough=not shortfall(turn, attempt.hits)))
    if check.keeps(turn, "hits") or check.keeps(turn, "second"):
        # When everyone rolls, their Hits add up and the quickest counts.
        so_far = turn.memory if turn.trial and turn.trial.done else Memory()
        hits = so_far.hits + attempt.hits if check.keeps(turn, "hits") else 0
        second = min(so_far.second, attempt.second) if check.keeps(turn, "second") else checks.TOO_SLOW
        turn.memory = Memory(hits, second)
    if not attempt.hits:
        turn.penalise(turn.acting, check.penalty or checks.usual_penalty(attempt.pool.stat))
    return rolled(turn, attempt.hits > 0, score=attempt.hits if check.need else 0)
