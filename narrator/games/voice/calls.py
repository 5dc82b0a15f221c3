"""The GM's calls on a fight, in words."""

from collections.abc import Iterator

from narrator.games.calls import CallKind, CallMade
from narrator.games.lines import Line, capital, listed

# A change to what a foe has left is told by the game's own events.
_SAID: dict[CallKind, str] = {
    "join": "More foes join the fight.",
    "attack": "From here on, {foes} will go for {hero}.",
    "flee": "You see {foes} break off and run.",
    "parlay": "The foes call a halt, and ask for terms.",
    "will flee": "After the fourth round, {foes} will flee.",
    "will parlay": "After the fourth round, {foes} will parlay.",
    "cornered": "{foes} is cornered, and a round without a Hit will not make it run.",
    "free": "{foes} has a way out, and once hurt will run in any round without a Hit.",
    "timed": "Turn Order is on: Hits land second by second.",
    "untimed": "Turn Order is off.",
    "foes first": "The foes go first{when}.",
    "heroes first": "The heroes go first{when}.",
}


def call_made(event: CallMade) -> Iterator[Line]:
    if said := _SAID.get(event.call.kind):
        foes, when = listed(event.foes), ", from the next round" * event.waits
        yield Line("gm", capital(said.format(foes=foes, hero=event.call.hero or "whoever is nearest", when=when)))
