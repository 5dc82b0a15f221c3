"""Action and Reaction checks."""

from collections.abc import Iterable
from dataclasses import dataclass

from narrator.engine.checks import Check, rolled
from narrator.engine.compiler import Compiler
from narrator.engine.questions import Choose, Faces, Option, Prospect, Roll
from narrator.engine.steps import Step
from narrator.games.bastards import keys, rolls
from narrator.games.bastards.events import Checked, Pool, ReactionCalled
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

    @property
    def is_reaction(self) -> bool:
        return self.stats[0] in checks.REACTIONS

    def keeps(self, turn: BastardsTurn, name: str) -> bool:
        """Whether a later expression may read this check's `hits` or `second`."""
        return self.purpose == "check" and name in turn.job.scenario.reads

    def pool(self, turn: BastardsTurn, hero: int, stat: str) -> Pool:
        turn.acting = hero
        return turn.pool(hero, stat, int(self.bonus.value(turn)) if self.bonus else 0)

    def roll(self, turn: BastardsTurn, hero: int) -> Step | None:
        if self.is_reaction and turn.loud:
            turn.tell(ReactionCalled(hero, self.stats, self.because.render(turn) if self.because else None))
        if len(self.stats) == 1:
            return _stat_chosen(turn, rolls.STATS[self.stats[0]])
        options = tuple([rolls.STATS[stat] for stat in self.stats])
        return turn.ask(Choose("reaction" if self.is_reaction else "action", options, hero), _stat_chosen)

    def prospect(self, turn: BastardsTurn, hero: int) -> Prospect:
        pools = [self.pool(turn, hero, stat) for stat in self.stats]
        return rolls.prospect_of(max(pools, key=lambda pool: pool.dice), hero)

    def expressions(self) -> Iterable[Expression]:
        return [*([self.bonus] if self.bonus else []), *(self.because.expressions() if self.because else [])]


def compile_check(compiler: Compiler, check: keys.Check) -> BastardsCheck:
    stats = checks.ACTIONS if "any" in check.action else (*check.action, *check.reaction)
    return BastardsCheck(
        **compiler.check_fields(check),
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
    outcomes = rolls.outcomes(pool.dice, check.keeps(turn, "hits"), check.keeps(turn, "second"))
    return turn.ask(Roll(check.purpose, pool.dice, outcomes, turn.acting), _thrown)


def _thrown(turn: BastardsTurn, faces: Faces) -> Step | None:
    pool = turn.attempt.pool
    hits = rolls.throw(turn, turn.acting, under_way(turn).purpose, pool, faces)
    return _offer_boost(turn, Attempt(pool, hits, checks.first_second(faces)))


def _offer_boost(turn: BastardsTurn, attempt: Attempt) -> Step | None:
    if turn.boosts_allowed(turn.acting, attempt.boosts) and (not attempt.hits or under_way(turn).keeps(turn, "hits")):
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
    turn.tell(Checked(turn.acting, check.purpose, attempt.hits))
    if check.keeps(turn, "hits") or check.keeps(turn, "second"):
        # When everyone rolls, their Hits add up and the quickest counts.
        so_far = turn.memory if turn.trial and turn.trial.done else Memory()
        hits = so_far.hits + attempt.hits if check.keeps(turn, "hits") else 0
        second = min(so_far.second, attempt.second) if check.keeps(turn, "second") else checks.TOO_SLOW
        turn.memory = Memory(hits, second)
    if not attempt.hits:
        turn.penalise(turn.acting, check.penalty or checks.usual_penalty(attempt.pool.stat))
    return rolled(turn, attempt.hits > 0)
