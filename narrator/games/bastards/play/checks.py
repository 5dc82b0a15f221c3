"""Action and Reaction checks."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from narrator.engine.checks import Check, rolled, shared_stakes
from narrator.engine.compiler import Compiler
from narrator.engine.questions import Choose, Faces, Option, Prospect, Refused
from narrator.engine.records import changed
from narrator.engine.steps import FALL_BACK, Step
from narrator.games.bastards.play import rolls
from narrator.games.bastards.play.events import Checked, FellShort, Pool, ReactionCalled
from narrator.games.bastards.play.kinds import BastardsAsk, BastardsRoll
from narrator.games.bastards.play.world import Attempt, BastardsWorld, Memory, attempt_with
from narrator.games.bastards.schema import keys
from narrator.games.lines import percent
from narrator.scenario.expressions import Expression
from narrator.scenario.prose import Template
from rules.bastards import checks
from rules.ideas import SET_UP, UNAIDED


@dataclass(frozen=True, eq=False, kw_only=True)
class BastardsCheck(Check[BastardsWorld]):
    """A scenario's own check. Bartering, parlay and retreat are rolled the same way."""

    stats: tuple[str, ...]
    purpose: BastardsRoll = BastardsRoll.CHECK
    penalty: str | None = None
    bonus: Expression | None = None
    because: Template | None = None
    need: Expression | None = None
    short: Step = FALL_BACK
    fewer: int = 0  # dice, for an idea

    @cached_property
    def is_reaction(self) -> bool:
        return self.stats[0] in checks.REACTIONS

    @cached_property
    def is_the_scenarios(self) -> bool:
        return self.purpose is BastardsRoll.CHECK

    def read_later(self, world: BastardsWorld) -> frozenset[str]:
        """The scenario's reads, among which may be `hits` and `second`. None can read a roll of the game's own."""
        return world.job.scenario.reads if self.is_the_scenarios else frozenset()

    def penalty_for(self, stat: str) -> str:
        return self.penalty or checks.usual_penalty(stat)

    def needed(self, world: BastardsWorld) -> int:
        return max(1, int(self.need.value(world))) if self.need else 1

    def pool(self, world: BastardsWorld, hero: int, stat: str) -> Pool:
        world.acting = hero
        bonus = int(self.bonus.value(world)) if self.bonus else 0
        return world.pool(hero, stat, bonus - self.fewer + SET_UP * world.is_set_up)

    def roll(self, world: BastardsWorld, hero: int) -> Step | None:
        if self.is_reaction and (world.loud or self.because):  # its reason may stop play with a fault
            world.tell(ReactionCalled(hero, self.stats, self.because.render(world) if self.because else None))
        if len(self.stats) == 1:
            return _stat_chosen(world, rolls.STATS[self.stats[0]])
        return world.ask(_stat_question(self.stats, self.is_reaction, hero), _stat_chosen)

    def prospect(self, world: BastardsWorld, hero: int) -> Prospect:
        return self.prospect_with(world, hero, self._best_pool(world, hero))

    def bearing(self, world: BastardsWorld, hero: int) -> Hashable:
        return world.heroes[hero] if self.is_reaction else None

    def prospect_with(self, world: BastardsWorld, hero: int, pool: Pool) -> Prospect:
        shared = self.everyone and len(world.standing) > 1
        prospect = rolls.prospect_of(pool, hero, self.penalty_for(pool.stat), 1 if shared else self.needed(world))
        return self._or_short(prospect, (pool.dice,))

    def _or_short(self, prospect: Prospect, pools: tuple[int, ...]) -> Prospect:
        """Too few dice for the Hits that are needed may still do better than fail."""
        if prospect.odds or self.short is self.failure:
            return prospect
        return prospect._replace(how=f"{prospect.how} ({percent(rolls.party_chance(pools, 1))} for fewer)")

    def _best_pool(self, world: BastardsWorld, hero: int) -> Pool:
        return max([self.pool(world, hero, stat) for stat in self.stats], key=lambda pool: pool.dice)

    def best_prospect(self, world: BastardsWorld, heroes: Iterable[int]) -> Prospect:
        heroes = list(heroes)
        if not (self.need and self.everyone and heroes[1:]):
            return super().best_prospect(world, heroes)
        pools, need = [self._best_pool(world, hero) for hero in heroes], self.needed(world)
        odds = rolls.party_chance(dice := tuple([pool.dice for pool in pools]), need)
        stakes = shared_stakes([rolls.PENALTIES[self.penalty_for(pool.stat)] for pool in pools])
        return self._or_short(Prospect(odds, f"everyone rolls, {need} Hits in all", stakes=stakes), dice)

    def outcome(self, world: BastardsWorld, succeeded: bool, score: int) -> Step:
        if self.need and succeeded and score < (need := self.needed(world)):
            world.tell(FellShort(score, need))
            return self.short
        return super().outcome(world, succeeded, score)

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


@lru_cache(maxsize=1024)
def _stat_question(stats: tuple[str, ...], is_reaction: bool, hero: int) -> Choose:
    options = tuple([rolls.STATS[stat] for stat in stats])
    return Choose(BastardsAsk.REACTION if is_reaction else BastardsAsk.ACTION, options, hero)


def idea_check(action: str | None, *, harder: bool, sets_up: bool) -> BastardsCheck:
    if action is not None and action not in checks.ACTIONS:
        raise Refused(f"'{action[:60]}' is not an Action.")
    purpose = BastardsRoll.SET_UP if sets_up else BastardsRoll.CHECK
    return BastardsCheck(stats=(action,) if action else checks.ACTIONS, purpose=purpose, fewer=UNAIDED * harder)


def under_way(world: BastardsWorld) -> BastardsCheck:
    check = world.trial and world.trial.check
    assert isinstance(check, BastardsCheck)
    return check


def _stat_chosen(world: BastardsWorld, option: Option) -> Step | None:
    check = under_way(world)
    pool = check.pool(world, world.acting, option.id)
    world.attempt = attempt_with(pool)
    read = check.read_later(world)
    count_hits, count_seconds = bool(check.need) or "hits" in read, "second" in read
    return world.ask(rolls.counted_roll(check.purpose, pool.dice, world.acting, count_hits, count_seconds), _thrown)


_first_second = cache(checks.first_second)


def _thrown(world: BastardsWorld, faces: Faces) -> Step | None:
    pool = world.rolling.pool
    hits = rolls.throw(world, world.acting, under_way(world).purpose, pool, faces)
    return _offer_boost(world, attempt_with(pool, hits, _first_second(faces)))


def shortfall(world: BastardsWorld, hits: int) -> int:
    """How many more the check under way needs, once this is its last roll."""
    assert world.trial
    if hits and not under_way(world).need:
        return 0
    is_last = world.trial.done == len(world.trial.rollers) - 1
    return max(0, under_way(world).needed(world) - world.trial.score - hits) if is_last else 0


def _offer_boost(world: BastardsWorld, attempt: Attempt) -> Step | None:
    allowed = world.boosts_allowed(world.acting, attempt.boosts)
    if allowed and (
        not attempt.hits
        or "hits" in under_way(world).read_later(world)
        or 0 < shortfall(world, attempt.hits) <= allowed
    ):
        world.attempt = attempt
        return world.ask(rolls.boost_question(world.acting), _boost_decided)
    return _settle(world, attempt)


def _boost_decided(world: BastardsWorld, option: Option) -> Step | None:
    attempt = world.rolling
    if option is rolls.KEEP:
        return _settle(world, attempt)
    hits = rolls.spend_boost(world, world.acting, attempt.hits)
    return _offer_boost(world, changed(attempt, hits=hits, boosts=attempt.boosts + 1))


def _settle(world: BastardsWorld, attempt: Attempt) -> Step | None:
    check = under_way(world)
    if world.loud:
        world.tell(Checked(world.acting, check.purpose, attempt.hits, enough=not shortfall(world, attempt.hits)))
    if "hits" in (read := check.read_later(world)) or "second" in read:
        # When everyone rolls, their Hits add up and the quickest counts.
        so_far = world.memory if world.trial and world.trial.done else Memory()
        hits = so_far.hits + attempt.hits if "hits" in read else 0
        second = min(so_far.second, attempt.second) if "second" in read else checks.TOO_SLOW
        world.memory = Memory(hits, second)
    if not attempt.hits:
        world.penalise(world.acting, check.penalty_for(attempt.pool.stat))
    return rolled(world, attempt.hits > 0, score=attempt.hits if check.need else 0)
