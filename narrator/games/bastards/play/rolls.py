"""Throwing a pool, and Boosting it afterwards."""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import product

from narrator.engine.questions import Choose, Faces, Move, Option, Outcomes, Prospect, Refused, Roll
from narrator.engine.records import changed
from narrator.engine.steps import Step
from narrator.games.bastards.play.events import Boosted, Pool, Readied, Rolled
from narrator.games.bastards.play.kinds import BastardsAsk, BastardsRoll
from narrator.games.bastards.play.world import BastardsWorld
from rules.bastards import checks
from rules.party import party_succeeds

BOOST = Option("boost", "Spend a Boost for one more Hit")
KEEP = Option("keep", "Keep the roll")
PENALTIES = {"bruise": "a Bruise", "alarm": "an Alarm"}
STATS = {stat: Option(stat, stat.title()) for stat in (*checks.ACTIONS, *checks.REACTIONS)}


@cache
def outcomes(dice: int, count_hits: bool = True, count_seconds: bool = False) -> Outcomes:
    """Throws play alike unless they differ in something that is counted."""
    throws: dict[tuple[int, int], Faces] = {}
    ways = Counter[tuple[int, int]]()
    for faces in product((1, 2, 3, 6) if count_seconds else (1, 6), repeat=dice):
        hits = checks.hits(faces)
        alike = (hits if count_hits else min(hits, 1), checks.first_second(faces))
        throws.setdefault(alike, faces)
        ways[alike] += 3 ** (dice - hits) if count_seconds else 3**dice
    return tuple((ways[alike] / 6**dice, faces) for alike, faces in throws.items())


@cache
def counted_roll(purpose: BastardsRoll, dice: int, hero: int, hits: bool = True, seconds: bool = False) -> Roll:
    return Roll(purpose, dice, outcomes(dice, hits, seconds), hero)


@cache
def boost_question(hero: int) -> Choose:
    return Choose(BastardsAsk.BOOST, (BOOST, KEEP), hero)


_hits = cache(checks.hits)


def throw(world: BastardsWorld, hero: int, purpose: BastardsRoll, pool: Pool, faces: Faces) -> int:
    """Gives the Hits. A Readied die lasts for one Reaction."""
    world.acting = hero
    if world.loud:
        world.tell(Rolled(hero, purpose, pool, faces))
    if pool.readied:
        world.heroes[hero] = changed(world.heroes[hero], readied=False)
    return _hits(faces)


def take_count(world: BastardsWorld, move: Move) -> Step | None:
    """Answers a roll of real dice with its number of Hits."""
    asked, then = world.question, world.then
    if not (isinstance(asked, Roll) and asked.hero is not None and then):
        raise Refused("No roll that has Hits is called for.")
    if move.what not in map(str, range(asked.dice + 1)):
        raise Refused(f"{world.job.names[asked.hero]} rolls {dice_phrase(asked.dice)}, so has 0 to {asked.dice} Hits.")
    timed = asked.purpose is BastardsRoll.ATTACK and getattr(world.fight, "turn_order", False)
    if timed or (asked.purpose is BastardsRoll.CHECK and "second" in world.job.scenario.reads):
        raise Refused("Timing matters here, so I need the faces themselves.")
    first, hits = len(world.events), int(move.what)
    step = then(world, (1,) * hits + (6,) * (asked.dice - hits))
    if world.loud:
        rolled = world.events[first]
        assert isinstance(rolled, Rolled)
        world.events[first] = Rolled(rolled.hero, rolled.purpose, rolled.pool, rolled.faces, counted=True)
    return step


def spend_boost(world: BastardsWorld, hero: int, hits: int) -> int:
    left = world.heroes[hero].boosts - 1
    world.heroes[hero] = changed(world.heroes[hero], boosts=left)
    world.tell(Boosted(hero, hits + 1, left))
    return hits + 1


def ready(world: BastardsWorld, hero: int) -> None:
    world.heroes[hero] = changed(world.heroes[hero], readied=True)
    world.tell(Readied(hero))


def dice_phrase(dice: int) -> str:
    return "1 die" if dice == 1 else f"{dice} dice"


@cache
def difference(pool: Pool) -> str:
    """Why a pool is not the score on the sheet, in brackets after a space. Empty if it is."""
    if pool.dice == pool.score:
        return ""
    worn = pool.score - pool.reduction
    readied = max(1, worn) + pool.readied
    first, last = _limit(min(worn, 1)), _limit(checks.pool(readied) + pool.bonus)
    steps = [
        f"score {pool.score}",
        f"-{pool.reduction} for {'Alarms' if pool.stat == 'redirect' else 'Bruises'}" * bool(pool.reduction),
        first * (first != last),
        "+1 Readied" * pool.readied,
        _limit(readied),
        f"{pool.bonus:+} for the situation" * bool(pool.bonus),
        last,
    ]
    return f" ({', '.join(filter(None, steps))})"


def _limit(dice: int) -> str:
    return "never under 1" if dice < 1 else f"never over {checks.MOST_DICE}" if dice > checks.MOST_DICE else ""


@lru_cache(maxsize=1024)  # bots ask for the same few, over and over
def prospect_of(pool: Pool, hero: int, penalty: str, need: int = 1) -> Prospect:
    how = f"{pool.stat.title()}, {dice_phrase(pool.dice)}{difference(pool)}" + f", needs {need} Hits" * (need > 1)
    return Prospect(party_chance((pool.dice,), need), how, hero, PENALTIES[penalty])


@cache
def party_chance(pools: tuple[int, ...], need: int) -> float:
    """That half of these pools hit, and that their Hits come to `need`."""
    spread = {(0, 0): 1.0}  # by successes and Hits
    for dice in pools:
        before, spread = spread, defaultdict(float)
        for ((successes, total), chance), hits in product(before.items(), range(dice + 1)):
            spread[successes + (hits > 0), total + hits] += chance * checks.chance_of_hits(dice, hits)
    return sum(chance for (won, hits), chance in spread.items() if hits >= need and party_succeeds(won, len(pools)))
