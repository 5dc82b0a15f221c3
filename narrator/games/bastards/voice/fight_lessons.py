"""Bastards' lessons in a fight. Those that can wait are spread over its rounds."""

from narrator.engine.events import RoundBegan
from narrator.engine.questions import Ask, Choose, Roll
from narrator.games.bastards.play import events, exchange
from narrator.games.bastards.play.fights import RETREAT
from narrator.games.bastards.play.kinds import BastardsAsk, BastardsRoll
from narrator.games.bastards.play.rolls import PENALTIES, dice_phrase
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.lines import capital, counted, listed
from narrator.games.voice import Moment
from narrator.games.voice.teaching import HOUSE, Cued
from rules.bastards import checks, combat


def _first(event: events.FoesStand, kind: combat.Kind) -> combat.Foe | None:
    return next((foe for foe in event.foes if foe.kind == kind and foe.left), None)


def _combat(asked: Choose, moment: Moment[BastardsWorld]) -> str:
    scores = moment.world.job.party[moment.place(asked.hero)].totals
    best = max(combat.ATTACKS, key=scores.__getitem__)
    return (
        "Each round the heroes attack, and then the foes who are left strike back. "
        f"{HOUSE} an attack is {listed(map(str.title, combat.ATTACKS), 'or')}, and "
        f"{moment.name(asked.hero)}'s best is {best.title()}, with {dice_phrase(checks.action_dice(scores, best))}."
    )


def _goons(event: events.FoesStand, moment: Moment[BastardsWorld]) -> str | None:
    if not _first(event, "goons"):
        return None
    now, later = combat.goon_hp(event.round), combat.goon_hp(event.round + 1)
    return (
        f"Ordinary foes are Goons, and a Goon's HP is the round's number. It takes {counted(now, 'Hit')} to "
        f"drop one now and {later} next round, so hit hard early."
    )


def _groups(asked: Choose, moment: Moment[BastardsWorld]) -> str:
    return (
        f"Goons fight in groups of {combat.SMALLEST_GROUP} to {combat.LARGEST_GROUP}, and you face "
        f"{len(asked.options)} targets. {HOUSE} an attack goes at just one of them."
    )


def _pooling(event: events.FoeStruck, moment: Moment[BastardsWorld]) -> str | None:
    each = combat.goon_hp(event.round)
    lost = event.hits - (event.before.left - event.after.left) * each
    if not (event.before.is_group and event.after.left and lost):
        return None
    return (
        f"{HOUSE} Hits on one target add up, but those that drop nobody are lost. "
        f"With Goons at {each} HP, that wasted {lost} of your {event.hits}."
    )


def _misses(event: events.Missed, moment: Moment[BastardsWorld]) -> str:
    cost = PENALTIES[exchange.terms(moment.before).penalty]
    return f"{HOUSE} an attack with no Hits is a failed check. It costs {moment.name(event.hero)} {cost}."


def _injury(event: events.Threatened, moment: Moment[BastardsWorld]) -> str:
    return (
        f"Foes do not roll: the threat is the round's number times the attackers, here {event.round} times "
        f"{event.attackers}. {moment.name(event.hero)} rolls Dodge or Block once, and each Hit stops one Bruise."
    )


def _attackers(event: events.Threatened, moment: Moment[BastardsWorld]) -> str | None:
    if event.round == 1 or event.attackers == 1:
        return None
    return (
        f"At most {combat.MOST_ATTACKERS} foes can get at one hero, and {moment.name(event.hero)} has "
        f"{event.attackers}. {HOUSE} they are shared out evenly, starting with whoever is least bruised."
    )


def _bosses(event: events.BossEmerged, moment: Moment[BastardsWorld]) -> str:
    return (
        f"A Boss's HP is the size that its group began with, here {event.boss.full}. "
        "Its wounds last from round to round, so now every Hit counts."
    )


def _monsters(event: events.FoesStand, moment: Moment[BastardsWorld]) -> str | None:
    if not (monster := _first(event, "monster")):
        return None
    return (
        f"{capital(monster.name)} is a Monster, so its HP do not go by the round's number. "
        f"Every Hit takes one off its {monster.full}, and the wounds last from round to round."
    )


def _flight(event: events.FoeStruck | events.FoeFled, moment: Moment[BastardsWorld]) -> str | None:
    foe = event.after if isinstance(event, events.FoeStruck) else event.foe
    if foe.kind != "monster" or not 0 < foe.left < foe.full:
        return None
    cornered = moment.before.fight and exchange.terms(moment.before).cornered
    return "A wounded Monster flees in any round in which nothing hits it. " + (
        f"{HOUSE} {foe.name} is cornered, and so cannot." if cornered else "If it gets away, it heals completely."
    )


def _swarms(event: events.FoesStand, moment: Moment[BastardsWorld]) -> str | None:
    if not (swarm := _first(event, "swarm")):
        return None
    return (
        f"A swarm never runs, so all {swarm.left} must be put down. "
        f"{HOUSE} each has the round's number as HP, and there is no Boss and no parlay."
    )


def _ready(happening: Choose | events.Readied, moment: Moment[BastardsWorld]) -> str | None:
    if isinstance(happening, Choose) and moment.world.round < 3:
        return None
    return (
        f"Readying adds a die to {moment.name(happening.hero)}'s next Reaction, unless that already has "
        f"{checks.MOST_DICE}. {HOUSE} it costs the attack in a fight, but at any other time 'ready' is free."
    )


def _retreat(asked: Choose | Roll, moment: Moment[BastardsWorld]) -> str | None:
    offered = isinstance(asked, Choose) and RETREAT in asked.options and moment.world.round > 1
    if not (offered or (isinstance(asked, Roll) and asked.purpose is BastardsRoll.RETREAT)):
        return None
    return (
        f"{HOUSE} in a retreat nobody attacks, and whoever calls it rolls Run for the whole party. "
        "Failure is an Alarm, and the foes still strike."
    )


def _reset(event: RoundBegan, moment: Moment[BastardsWorld]) -> str | None:
    if event.number < combat.LAST_ROUND:
        return None
    return (
        f"Round {combat.LAST_ROUND} is the last before the fight resets. "
        "After it, groups of Goons run, a lone Boss talks, and a Monster does one or the other."
    )


def _parlay(asked: Choose, moment: Moment[BastardsWorld]) -> str:
    return (
        "If a parlay fails, the foe has all its HP back and the fight restarts at round 1. "
        f"{HOUSE} one hero rolls Speak for it, and failure is also an Alarm."
    )


def _turn_order(event: events.HitLanded, moment: Moment[BastardsWorld]) -> str:
    return f"Timing matters here, and a Hit lands on the second that its die shows. {HOUSE} a Boost lands last."


LESSONS = (
    Cued("combat", _combat, (Ask.ROUND,)),
    Cued("goons", _goons, (events.FoesStand,)),
    Cued("groups", _groups, (Ask.FOE,)),
    Cued("pooling", _pooling, (events.FoeStruck,)),
    Cued("misses", _misses, (events.Missed,)),
    Cued("injury", _injury, (events.Threatened,)),
    Cued("attackers", _attackers, (events.Threatened,)),
    Cued("bosses", _bosses, (events.BossEmerged,)),
    Cued("monsters", _monsters, (events.FoesStand,)),
    Cued("flight", _flight, (events.FoeStruck, events.FoeFled)),
    Cued("swarms", _swarms, (events.FoesStand,)),
    Cued("ready", _ready, (Ask.ROUND, events.Readied)),
    Cued("retreat", _retreat, (Ask.ROUND, Roll)),
    Cued("reset", _reset, (RoundBegan,)),
    Cued("parlay", _parlay, (BastardsAsk.PARLAY,)),
    Cued("turn order", _turn_order, (events.HitLanded,)),
)
