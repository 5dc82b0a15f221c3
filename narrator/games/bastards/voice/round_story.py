"""A round of a Bastards fight as a few sentences: who did what to whom, and with what."""

from collections import Counter
from collections.abc import Iterator

from narrator.games.bastards.heroes.sheet import BastardSheet
from narrator.games.bastards.play import events
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.lines import NUMBER_WORDS, Line, capital, listed
from narrator.games.names import the_group
from narrator.games.voice import Moment
from narrator.games.voice.fights import own_line, told, with_weapon
from rules.bastards.combat import Foe

# For each Action: with a weapon, with none, and for a miss.
_ARMED = {
    "strike": (
        "lays into {foe} with the {weapon}",
        "gets the {weapon} through to {foe}",
        "goes at {foe} with the {weapon}",
    ),
    "heave": ("drives into {foe} behind the {weapon}", "brings the {weapon} down on {foe}"),
    "aim": ("lets fly at {foe} with the {weapon}", "finds {foe} with the {weapon}"),
}
_BARE = {
    "strike": ("goes at {foe} with fist and boot", "lands a blow on {foe}"),
    "heave": ("grapples with {foe}", "puts a shoulder into {foe}"),
    "aim": ("pelts {foe} with whatever is to hand", "throws something heavy at {foe}"),
}
_MISSED = {
    "strike": "swings{} at {} and misses",
    "heave": "lunges{} at {} and finds air",
    "aim": "aims{} at {} and misses",
}
_UNHURT = {
    "dodge": ("slips clear", "ducks away untouched", "is not there when it lands"),
    "block": ("turns it all aside", "gives no ground", "blocks in time"),
}
_HURT = {
    1: ("takes a knock", "is caught a glancing blow"),
    3: ("takes a beating", "is sent reeling"),
    6: ("is badly mauled", "is nearly flattened"),
}


def called(foe: Foe) -> str:
    return the_group(foe.name) if foe.is_group else foe.name


def weapon_for(sheet: BastardSheet, action: str) -> str | None:
    """What shoots is used only to Aim, and anything else only at close quarters."""
    held = [pick for slot, pick in sheet.slots().items() if slot in ("primary", "offhand") and pick[0] != "none"]
    fitting = [(name, points) for name, points in held if ("aim" in points) == (action == "aim")]
    return next((name for name, points in (*(each for each in fitting if action in each[1]), *fitting)), None)


def _blow(hero: int, action: str, hits: int, foe: str, moment: Moment[BastardsWorld]) -> str:
    weapon = weapon_for(moment.world.job.party[hero], action)
    if hits:
        did = moment.vary(*(_ARMED if weapon else _BARE)[action]).format(foe=foe, weapon=weapon)
    else:
        did = _MISSED[action].format(f" the {weapon}" if weapon and action != "heave" else "", foe)
    return f"{moment.name(hero)} {did}"


def _result(before: Foe, after: Foe, moment: Moment[BastardsWorld]) -> str:
    lost, name = before.left - after.left, capital(called(before))
    if not before.is_group:
        if not after.left:
            return f"{name} {moment.vary('goes down', 'drops, and stays there')}."
        ways = ("is in a bad way", "can hardly stand") if 3 * after.left <= after.full else ("staggers", "gives a step")
        return f"{name} {moment.vary(*(ways if 6 * lost >= after.full else ('feels it', 'keeps coming')))}."
    if not lost:
        return moment.vary("They stagger, but nobody drops.", "It is not enough to put one down.")
    if not after.left:
        return "The last of them goes down." if lost == 1 else "That is the last of them."
    return f"{capital(NUMBER_WORDS[lost])} of them {'goes' if lost == 1 else 'go'} down."


def clashed(event: events.Clashed, moment: Moment[BastardsWorld]) -> Iterator[Line]:
    before, after = event.before, event.after
    blows = [
        _blow(*attack, "them" if at and before.is_group else called(before), moment)
        for at, attack in enumerate(event.attacks)
    ]
    for at in range(0, len(blows), 2):
        yield told(f"{', and '.join(blows[at : at + 2])}.")
    if landed := [hero for hero, _, hits in event.attacks if hits]:
        yield told(_result(before, after, moment))
        if before != after:
            yield from own_line(event.manner, "hurt" if after.left else "falls", landed[-1], moment)


def assailed(event: events.Assailed, moment: Moment[BastardsWorld]) -> Iterator[Line]:
    attackers = Counter(event.foes)
    names = [f"{NUMBER_WORDS[n]} of {called(foe)}" if foe.is_group else foe.name for foe, n in attackers.items()]
    if event.more and event.foes[0].is_group:
        count = attackers[event.foes[0]]
        names[0] = "another" if count == 1 else f"{NUMBER_WORDS[count]} more"
    several = bool(names[1:]) or (event.foes[0].is_group and bool(event.foes[1:]))
    verb = moment.vary(*(("come at", "turn on", "rush") if several else ("comes at", "turns on", "rushes")))
    if event.down:
        outcome = "goes down"
    elif event.bruises:
        outcome = moment.vary(*_HURT[max(least for least in _HURT if event.bruises >= least)])
    else:
        outcome = moment.vary(*_UNHURT[event.reaction])
    name, armed = moment.name(event.hero), "" if names[1:] else with_weapon(event.manner)
    yield told(f"{capital(listed(names))} {verb} {name}{armed}{f', and {name}' if armed else ', who'} {outcome}.")
    if event.speaker:
        yield from own_line(event.speaker, "attacks", event.hero, moment)
