"""A round of an And Play fight as a few sentences: who did what to whom, and with what."""

import re
from collections.abc import Iterator

from narrator.games.and_play.heroes.sheet import Sketch
from narrator.games.and_play.play import events
from narrator.games.and_play.play.world import AndPlayWorld
from narrator.games.lines import Line, capital
from narrator.games.names import the
from narrator.games.voice import Moment
from narrator.games.voice.fights import own_line, told, with_weapon
from rules.and_play.skills import fitting

SHOOTS = re.compile(r"(?i)bows?\b|sling|javelin|dart|throwing|pistol|musket")
STRIKES = re.compile(
    r"(?i)sword|blade|dagger|kni[fv]e|axe|spear|mace|hammer|staff|club|cudgel|hook|lance|sabre|rapier|halberd|flail"
)
_BLOWS = {
    "turned": ("turns it aside", "sees it coming", "is too quick"),
    "grazed": ("gets off with a graze", "is only grazed"),
    "landed": ("is too slow", "takes the full blow", "cannot stop it"),
}


def _attack(sheet: Sketch, skill: str | None, foe: str, moment: Moment[AndPlayWorld]) -> str:
    if skill and fitting([skill], ["magic"]):
        return moment.vary(f"hurls a spell at {foe}", f"speaks a hard word at {foe}")
    shoots = skill and fitting([skill], ["archery"])
    for pattern in (SHOOTS,) if shoots else (STRIKES, SHOOTS):
        if weapon := next(filter(pattern.search, sheet.gear), None):
            verb = "lets fly at" if pattern is SHOOTS else moment.vary("goes at", "swings at", "lunges at")
            return f"{verb} {foe} with {the(weapon)}"
    return f"lets fly at {foe}" if shoots else moment.vary(f"goes for {foe}", f"rushes {foe}")


def clashed(event: events.Clashed, moment: Moment[AndPlayWorld]) -> Iterator[Line]:
    before, after = event.before, event.after
    foe = f"one {event.name}" if before.alive > 1 else the(event.name)
    if before == after:
        result = moment.vary(", and misses", ", and cannot get through", ", to no effect")
    elif before.alive == after.alive:
        result = moment.vary(", and draws a grunt", ", and gets through", ", and it tells")
    else:
        result = moment.vary(", and that blow is enough", ", and that ends it")
    attack = _attack(moment.world.job.party[event.hero], event.skill, foe, moment)
    yield told(f"{moment.name(event.hero)} {attack}{result}.")
    if before != after:
        yield from own_line(event.manner, "hurt" if after.alive else "falls", event.hero, moment)


def assailed(event: events.Assailed, moment: Moment[AndPlayWorld]) -> Iterator[Line]:
    name, armed = moment.name(event.hero), with_weapon(event.manner)
    attack = f"{capital(the(event.name))} {moment.vary('comes at', 'turns on', 'strikes at')} {name}{armed}"
    yield told(f"{attack}{f', and {name}' if armed else ', who'} {moment.vary(*_BLOWS[event.outcome])}.")
    if event.speaks:
        yield from own_line(event.manner, "attacks", event.hero, moment)
