"""How the bots play Bastards."""

from functools import cache
from operator import itemgetter

from narrator.engine.questions import Choose, Move, Option
from narrator.games.bastards import blows, events, provisions, reset, rolls
from narrator.games.bastards.checks import shortfall, under_way
from narrator.games.bastards.fights import READY, RETREAT
from narrator.games.bastards.turn import BastardsTurn
from narrator.games.tactics import FALLEN, Tactics
from rules.bastards import checks, combat

PLENTY = 3  # Boosts: with fewer, a hero saves them for what decides something


class BastardsTactics(Tactics):
    tallies = (
        ("Bruises", events.Bruised, lambda event: max(0, event.change)),
        ("Alarms", events.Alarmed, lambda event: max(0, event.change)),
        ("Boosts spent", events.Boosted, lambda _: 1),
        ("Stashes spent", events.Stashed, lambda _: 1),
        (FALLEN, events.Bruised, lambda event: event.down and event.change > 0),
    )

    def frugal(self, turn: BastardsTurn, question: Choose) -> Option | None:
        kind, options, hero = question
        if kind == "boost":
            return rolls.KEEP
        if kind == "round" and hero is not None:
            return rolls.STATS[_best_attack(turn, hero)]
        return options[0] if kind == "foe" else reset.TALK if kind == "parlay" else None

    def careful(self, turn: BastardsTurn, question: Choose) -> Option | None:
        kind, options, hero = question
        if hero is None:
            return self.frugal(turn, question)
        if kind == "boost":
            worth = _boosts_check if turn.trial else _boosts_defence if turn.melee.threats else _boosts_attack
            return rolls.BOOST if worth(turn, hero) else rolls.KEEP
        if kind == "foe":
            return next((option for option in options if not _likely_finished(turn, option.value)), options[0])
        if kind == "round" and RETREAT in options and _about_to_fall(turn) and _runs_best(turn, hero):
            return RETREAT
        if kind == "round" and _attacks_are_futile(turn) and _gains_by_ready(turn, hero):
            return READY
        return self.frugal(turn, question)

    def vigour(self, turn: BastardsTurn) -> float:
        down_at: int = turn.job.settings.down_at
        return 1 - sum([hero.bruises for hero in turn.heroes]) / (down_at * len(turn.heroes))

    def precaution(self, turn: BastardsTurn) -> Move | None:
        for hero in turn.standing():
            if _gains_by_ready(turn, hero):
                return Move("ready", hero=turn.job.names[hero])
        return None

    def ways_to_get(self, turn: BastardsTurn, item: str) -> list[Move]:
        return [] if turn.could_produce(item) is None else [Move(provisions.STASH, item)]

    def appeal(self, turn: BastardsTurn, option: Option) -> float:
        reads, standing = turn.job.scenario.reads, [turn.heroes[hero] for hero in turn.standing()]
        if option in (provisions.FORAGE, provisions.BARTER):
            lack = 1 - sum([hero.boosts for hero in standing]) / (checks.MOST_BOOSTS * len(standing))
            return lack**2 * (20 if option is provisions.FORAGE and "hours" not in reads else 1)
        if option is provisions.NONE:
            return 1.0 if sum([hero.stash for hero in standing]) > 1 else 4.0
        # An item that only choices need can wait until one of them is on offer.
        return 1.0 if f"has({option.id})" in reads else 0.1


_attack_scores = itemgetter(*combat.ATTACKS)


@cache
def _best_of(*scores: int) -> tuple[str, int]:
    """The attack with the most dice, and its dice. Ties go to the first."""
    return max(zip(combat.ATTACKS, map(checks.pool, scores), strict=True), key=itemgetter(1))


def _best_attack(turn: BastardsTurn, hero: int) -> str:
    return _best_of(*_attack_scores(turn.job.party[hero].totals))[0]


def _attack_dice(turn: BastardsTurn, hero: int) -> int:
    return _best_of(*_attack_scores(turn.job.party[hero].totals))[1]


def _to_finish(turn: BastardsTurn, foe: combat.Foe) -> int:
    return foe.left * turn.round if foe.is_group else foe.left


def _likely_finished(turn: BastardsTurn, target: int) -> bool:
    """By those who have already declared. Half of all dice are Hits."""
    dice = [_attack_dice(turn, attack.hero) for attack in turn.melee.attacks[:-1] if attack.target == target]
    return sum(dice) / 2 >= _to_finish(turn, turn.foes[target])


def _attacks_are_futile(turn: BastardsTurn) -> bool:
    if turn.round <= len(standing := turn.standing()):
        return False
    most = sum([_attack_dice(turn, hero) + turn.boosts_allowed(hero, 0) for hero in standing])
    return most < turn.round and all(foe.is_group for foe in turn.foes if foe.left)


def _gains_by_ready(turn: BastardsTurn, hero: int) -> bool:
    if turn.heroes[hero].readied:
        return False
    return any(turn.pool(hero, reaction).dice < checks.MOST_DICE for reaction in checks.REACTIONS)


def _about_to_fall(turn: BastardsTurn) -> bool:
    """Whether a middling round would leave the fight unfinished, and the party with little or nothing in hand."""
    standing = turn.standing()
    hits = sum([_attack_dice(turn, hero) / 2 + bool(turn.boosts_allowed(hero, 0)) for hero in standing])
    if hits >= sum([_to_finish(turn, foe) for foe in turn.foes]):
        return False
    dropped = hits // turn.round if any(foe.is_group and foe.left for foe in turn.foes) else 0
    attackers = min(sum(map(combat.attackers, turn.foes)) - dropped, combat.MOST_ATTACKERS * len(standing))
    blocked = sum([blows.defence(turn, hero).dice for hero in standing]) / 2
    in_hand: int = sum([turn.job.settings.down_at - turn.heroes[hero].bruises - 1 for hero in standing])
    return turn.round * attackers - blocked >= in_hand


def _runs_best(turn: BastardsTurn, hero: int) -> bool:
    """Of those who have yet to declare."""
    return all(turn.pool(other, "run").dice <= turn.pool(hero, "run").dice for other in turn.standing() if other > hero)


def _boosts_check(turn: BastardsTurn, hero: int) -> bool:
    if hits := turn.attempt.hits:
        return bool(shortfall(turn, hits)) or (hits == 1 and turn.heroes[hero].boosts == checks.MOST_BOOSTS)
    return under_way(turn).purpose != "barter"


def _boosts_attack(turn: BastardsTurn, hero: int) -> bool:
    attack, *later = turn.melee.attacks[turn.melee.at :]
    foe, needed = turn.foes[attack.target], blows.boosts_to_alter(turn, attack.target)
    allies = [ally for ally in (attack, *later) if ally.target == attack.target]
    within_reach = sum([turn.boosts_allowed(ally.hero, ally.boosts) for ally in allies])
    if needed is not None and _to_finish(turn, foe) - blows.pooled(turn, attack.target) <= within_reach:
        return True
    if needed is not None and foe.is_group and needed <= within_reach:
        return True
    return turn.heroes[hero].boosts >= PLENTY and (not attack.hits or foe.kind == "boss")


def _boosts_defence(turn: BastardsTurn, hero: int) -> bool:
    own, attackers = turn.heroes[hero], turn.melee.threats[0][1]
    after = own.bruises + combat.injury(turn.round, attackers, turn.attempt.hits)
    if (over := after - turn.job.settings.down_at) >= 0:
        return bool(over < turn.boosts_allowed(hero, turn.attempt.boosts))
    return own.boosts >= PLENTY and after % checks.PENALTIES_PER_DIE == 0


TACTICS = BastardsTactics()
