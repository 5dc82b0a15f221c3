"""The middle of a round: attacks, Boosts, Hits on the foes, and the foes' answer."""

from dataclasses import dataclass

from narrator.engine.fights import Fight
from narrator.engine.questions import Faces, Option
from narrator.engine.steps import Step
from narrator.games.bastards import rolls
from narrator.games.bastards.events import Defended, FoeFled, FoeStruck, HitLanded, Missed, Pool, Threatened
from narrator.games.bastards.rolls import Attempt
from narrator.games.bastards.turn import Attack, BastardsTurn, Melee
from rules.bastards import checks, combat


@dataclass(frozen=True, eq=False, kw_only=True)
class Terms(Fight):
    """What a scenario settles about how its fight is fought."""

    turn_order: bool
    penalty: str
    cornered: bool
    monster_parlays: bool


def terms(turn: BastardsTurn) -> Terms:
    assert isinstance(turn.fight, Terms)
    return turn.fight


def begin_attacks(turn: BastardsTurn) -> Step | None:
    standing = turn.standing()  # a deed may have downed someone who had declared
    attacks = tuple([attack for attack in turn.melee.attacks if attack.hero in standing])
    turn.melee = Melee(0, attacks, (), turn.melee.wounded)
    return _next_attack(turn)


def _next_attack(turn: BastardsTurn) -> Step | None:
    at, attacks, _, _ = turn.melee
    if at == len(attacks):
        return _next_boost(turn, 0)
    hero, action = attacks[at][:2]
    dice = checks.action_dice(turn.job.party[hero].totals, action)
    return turn.ask(rolls.counted_roll("attack", dice, hero), _attack_thrown)


def _attack_thrown(turn: BastardsTurn, faces: Faces) -> Step | None:
    hero, action, target = turn.melee.attacks[turn.melee.at][:3]
    hits = rolls.throw(turn, hero, "attack", turn.pool(hero, action), faces)
    seconds = tuple(sorted(faces)[:hits]) if terms(turn).turn_order else ()
    _amend(turn, Attack(hero, action, target, hits, 0, seconds), 1)
    return _next_attack(turn)


def _amend(turn: BastardsTurn, attack: Attack, onward: int) -> None:
    at, attacks, _, wounded = turn.melee
    turn.melee = Melee(at + onward, (*attacks[:at], attack, *attacks[at + 1 :]), (), wounded)


def pooled(turn: BastardsTurn, target: int) -> int:
    return sum([attack.hits for attack in turn.melee.attacks if attack.target == target])


def boosts_to_alter(turn: BastardsTurn, target: int) -> int | None:
    """The fewest Boosts that would make a difference to a target, or None if it is already finished."""
    foe, hits = turn.foes[target], pooled(turn, target)
    each = turn.round if foe.is_group else 1
    return None if hits >= foe.left * each else each - hits % each


def _boost_could_matter(turn: BastardsTurn, at: int) -> bool:
    attack, *later = turn.melee.attacks[at:]
    if not turn.boosts_allowed(attack.hero, attack.boosts):
        return False
    if not attack.hits:
        return True
    needed = boosts_to_alter(turn, attack.target)
    allies = [ally for ally in (attack, *later) if ally.target == attack.target]
    return needed is not None and needed <= sum([turn.boosts_allowed(ally.hero, ally.boosts) for ally in allies])


def _next_boost(turn: BastardsTurn, start: int) -> Step | None:
    _, attacks, _, wounded = turn.melee
    for at in range(start, len(attacks)):
        if _boost_could_matter(turn, at):
            turn.melee = Melee(at, attacks, (), wounded)
            return turn.ask(rolls.boost_question(attacks[at].hero), _attack_boost_decided)
    return land_hits(turn)


def _attack_boost_decided(turn: BastardsTurn, option: Option) -> Step | None:
    at = turn.melee.at
    if option is rolls.KEEP:
        return _next_boost(turn, at + 1)
    attack = turn.melee.attacks[at]
    hits = rolls.spend_boost(turn, attack.hero, attack.hits)
    _amend(turn, attack._replace(hits=hits, boosts=attack.boosts + 1), 0)
    return _next_boost(turn, at)


def land_hits(turn: BastardsTurn) -> Step | None:
    fight, (_, attacks, _, wounded) = terms(turn), turn.melee
    for attack in attacks:
        if not attack.hits:
            turn.tell(Missed(attack.hero))
            turn.penalise(attack.hero, fight.penalty)
    if fight.turn_order:
        landings = [(second, a.hero) for a in attacks for second in (*a.seconds, *[checks.TOO_SLOW] * a.boosts)]
        turn.events += [HitLanded(hero, second) for second, hero in sorted(landings)]
    fled = False
    for place, foe in enumerate(turn.foes):
        if (hits := pooled(turn, place)) and foe.left:
            turn.set_foe(place, combat.after_hits(foe, hits, turn.round))
            turn.tell(FoeStruck(foe, turn.foes[place], hits, turn.round))
        elif combat.monster_flees(foe, hits + wounded, fight.cornered):
            fled = True
            turn.tell(FoeFled(foe, at_reset=False))
    return turn.fire("hits_landed", lost=turn.beaten, won=not turn.foes_left(), fled=fled)


def foes_attack(turn: BastardsTurn) -> Step | None:
    standing = turn.standing()
    shares = combat.deal(sum(map(combat.attackers, turn.foes)), [turn.heroes[hero].bruises for hero in standing])
    turn.melee = Melee(0, (), tuple([threat for threat in zip(standing, shares, strict=True) if threat[1]]))
    return _next_defence(turn)


def defence(turn: BastardsTurn, hero: int) -> Pool:
    """The better of Dodge and Block, which Bruises wear down alike."""
    scores = turn.job.party[hero].totals
    dodges = checks.reaction_score(scores, "dodge") > checks.reaction_score(scores, "block")
    return turn.pool(hero, "dodge" if dodges else "block")


def _next_defence(turn: BastardsTurn) -> Step | None:
    if not turn.melee.threats:
        return turn.fire("round_over", lost=turn.beaten, fourth_round=turn.round >= combat.LAST_ROUND)
    hero, attackers = turn.melee.threats[0]
    turn.tell(Threatened(hero, attackers, turn.round))
    turn.attempt = Attempt(pool := defence(turn, hero))
    return turn.ask(rolls.counted_roll("defence", pool.dice, hero), _defence_thrown)


def _defence_thrown(turn: BastardsTurn, faces: Faces) -> Step | None:
    pool = turn.attempt.pool
    return _offer_defence_boost(
        turn, Attempt(pool, rolls.throw(turn, turn.melee.threats[0][0], "defence", pool, faces))
    )


def _offer_defence_boost(turn: BastardsTurn, attempt: Attempt) -> Step | None:
    hero, attackers = turn.melee.threats[0]
    if combat.injury(turn.round, attackers, attempt.hits) and turn.boosts_allowed(hero, attempt.boosts):
        turn.attempt = attempt
        return turn.ask(rolls.boost_question(hero), _defence_boost_decided)
    return _injure(turn, attempt.hits)


def _defence_boost_decided(turn: BastardsTurn, option: Option) -> Step | None:
    attempt = turn.attempt
    if option is rolls.KEEP:
        return _injure(turn, attempt.hits)
    hits = rolls.spend_boost(turn, turn.melee.threats[0][0], attempt.hits)
    return _offer_defence_boost(turn, attempt._replace(hits=hits, boosts=attempt.boosts + 1))


def _injure(turn: BastardsTurn, hits: int) -> Step | None:
    hero, attackers = turn.melee.threats[0]
    turn.tell(Defended(hero, attackers, turn.round, hits))
    turn.bruise(hero, combat.injury(turn.round, attackers, hits))
    turn.attempt, turn.melee = None, Melee(0, (), turn.melee.threats[1:])
    return _next_defence(turn)
