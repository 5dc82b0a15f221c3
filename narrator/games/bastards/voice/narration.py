"""Bastards' rolls and what befalls the heroes, in words."""

from collections.abc import Iterable

from narrator.games.bastards.play import events, exchange, rolls
from narrator.games.bastards.play.kinds import BastardsRoll
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.lines import NUMBER_WORDS, DiceRoll, Line, counted, listed
from narrator.games.voice import Happening, Moment
from rules.bastards.checks import HIGHEST_HIT, MOST_BOOSTS, MOST_DICE, REACTIONS, pool
from rules.bastards.combat import MONSTERS, Foe

HIT_FACES = listed(map(str, range(1, HIGHEST_HIT + 1)), "or")
# From the party's Alarm total at which each mood sets in.
UNEASE = {
    2: (
        "The back of your neck prickles.",
        "Something is not quite right, and you could not say what.",
        "You catch yourself listening.",
    ),
    4: (
        "You have the distinct feeling of being discussed.",
        "Your stomach has reached a conclusion ahead of you.",
        "Every small sound seems meant for you.",
        "You have started counting the ways out.",
    ),
    7: (
        "Every instinct you own is telling you to leave.",
        "You would swear that the whole world knows just where you are.",
        "It is only a matter of time now, and your hands know it.",
    ),
}


def hits_phrase(hits: int) -> str:
    return counted(hits, "Hit") if hits else "no Hits"


def foe_phrase(foe: Foe) -> str:
    if foe.is_group:
        return f"{foe.name}, {foe.left} {'in a swarm' if foe.kind == 'swarm' else 'standing'}"
    return f"{foe.name}, {foe.left} of {foe.full} HP"


def same_dice(score: int) -> str:
    """In brackets after a space, if a point on this score buys the Action no die."""
    return f" (still {rolls.dice_phrase(pool(score))})" if pool(score + 1) == pool(score) else ""


def idle_readying(world: BastardsWorld, hero: int) -> str:
    """Why Readying would give a hero no die, or else empty. In a fight, only their defence counts."""
    if world.heroes[hero].readied:
        return "the hero is Readied already"
    reactions = [exchange.defence(world, hero).stat] if world.fight else list(REACTIONS)
    full = _full_pools(world, hero, reactions)
    return _have_most_dice(full) if len(full) == len(reactions) else ""


def _full_pools(world: BastardsWorld, hero: int, reactions: Iterable[str]) -> list[str]:
    return [reaction.title() for reaction in reactions if world.pool(hero, reaction).dice == MOST_DICE]


def _have_most_dice(reactions: list[str]) -> str:
    return f"{listed(reactions)} already {'have' if reactions[1:] else 'has'} {MOST_DICE} dice"


def _reaction_called(event: events.ReactionCalled, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    called, *others = map(str.title, event.allowed)
    swap = f", though I will allow {listed(others, 'or')}" if others else ""
    yield Line("gm", f"{moment.name(event.hero)} must react. This calls for {called}{swap}. {event.because or ''}")


def _rolled(event: events.Rolled, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    faces, hits = " ".join(map(str, event.faces)), hits_phrase(event.hits)
    if event.purpose is BastardsRoll.RETREAT:
        yield Line("dice", f"{moment.name(event.hero)} calls a retreat, so nobody attacks this round.")
    shown = hits if event.counted else f"{faces}, for {hits}"
    text = f"{moment.name(event.hero)} rolls {event.pool.stat.title()}{rolls.difference(event.pool)}: {shown}."
    counts = tuple(face <= HIGHEST_HIT for face in event.faces)
    roll = DiceRoll(moment.name(event.hero), event.pool.stat.title(), event.faces, counts)
    follows = event.purpose is BastardsRoll.DEFENCE or (
        event.purpose is BastardsRoll.ATTACK and moment.before.melee.at > 0
    )
    yield Line("dice", text, joins=follows, rolls=() if event.counted else (roll,))


def _boosted(event: events.Boosted, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    yield Line(
        "dice", f"{moment.name(event.hero)} spends a Boost, making {hits_phrase(event.hits)} ({event.left} left)."
    )


def _checked(event: events.Checked, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    yield Line("dice", "Failure." if not event.hits else "Success." if event.enough else "", joins=True)


def _fell_short(event: events.FellShort, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    yield Line("dice", f"That is {event.hits} of the {event.need} Hits needed.", joins=True)


def _bruised(event: events.Bruised, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    name, bruises = moment.name(event.hero), counted(abs(event.change), "Bruise")
    tally = f"{event.total} of {moment.world.job.settings.down_at}"
    down = " and goes down" if event.down else ""
    yield Line("dice", f"{name} {'takes' if event.change > 0 else 'sheds'} {bruises} ({tally}){down}.", joins=True)


def _alarmed(event: events.Alarmed, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    name, alarms = moment.name(event.hero), counted(abs(event.change), "Alarm")
    verb = "raises" if event.change > 0 else "shakes off"
    yield Line("dice", f"{name} {verb} {alarms} ({event.party_total} in all).", joins=True)
    moods = [ways for least, ways in UNEASE.items() if event.party_total >= least]
    # Nobody has time for forebodings in a fight, and one an answer is plenty.
    if moods and event.change > 0 and not moment.before.fight and event.party_total == moment.world.alarms():
        yield Line("gm", moods[-1][event.party_total % len(moods[-1])])


def _boosts_changed(event: events.BoostsChanged, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    verb, boosts = "gains" if event.change > 0 else "loses", counted(abs(event.change), "Boost")
    yield Line("dice", f"{moment.name(event.hero)} {verb} {boosts} (now {event.total}).", joins=True)


def _foraged(event: events.Foraged, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    ways = (
        "You turn up something edible, by a broad definition.",
        "You scrounge about, and come back the better for it.",
    )
    yield Line("gm", moment.vary(*ways))
    if all(moment.before.heroes[hero].boosts == MOST_BOOSTS for hero in moment.before.standing):
        yield Line("gm", f"Nobody gains a Boost, as nobody can hold more than {MOST_BOOSTS}.")


def _readied(event: events.Readied, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    most = NUMBER_WORDS[MOST_DICE]
    yield Line("dice", f"{moment.name(event.hero)} is Readied: one more die on their next Reaction, up to {most}.")
    if idle := idle_readying(moment.before, event.hero):
        yield Line("dice", f"As things stand, that adds nothing: {idle}.", joins=True)
    elif not moment.before.fight and (full := _full_pools(moment.before, event.hero, REACTIONS)):
        yield Line("dice", f"{_have_most_dice(full)}, so it adds nothing there.", joins=True)


def _session_began(event: events.SessionBegan, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    yield Line("beat", "A new session")
    if event.restored:
        back = f"{listed(map(moment.name, event.restored))}: back to {MOST_BOOSTS} Boosts and an unspent Stash."
        yield Line("dice", f"{back} Bruises and Alarms stay as they are.")
    else:
        yield Line("dice", "Nobody had spent a Boost or a Stash, so nothing changes.")


def _monster_scaled(event: events.MonsterScaled, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    book = f"The book's {event.kind.title()} has {MONSTERS[event.kind]} HP."
    yield Line("dice", f"{book} For this fight it is scaled to {event.hp}.")


def _stashed(event: events.Stashed, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    if not (event.listed or moment.job.scenario.unscripted):
        yield Line("gm", "Nothing in this job hinges on that, but it is yours. To keep the Stash instead, say undo.")
    where = moment.vary("had it hidden nearby", "left it here against such a day", "knew just where to dig")
    yield Line(
        "dice", f"You now have {event.thing}: {moment.name(event.hero)} {where}. That was their Stash for this session."
    )


def _advanced(event: events.Advanced, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    yield Line(
        "dice",
        f"{moment.name(event.hero)}'s {event.action.title()} rises to {event.score}{same_dice(event.score - 1)}.",
    )


def narrate(happening: Happening, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    match happening:
        case events.ReactionCalled():
            return _reaction_called(happening, moment)
        case events.Rolled():
            return _rolled(happening, moment)
        case events.Boosted():
            return _boosted(happening, moment)
        case events.Checked():
            return _checked(happening, moment)
        case events.FellShort():
            return _fell_short(happening, moment)
        case events.Bruised():
            return _bruised(happening, moment)
        case events.Alarmed():
            return _alarmed(happening, moment)
        case events.BoostsChanged():
            return _boosts_changed(happening, moment)
        case events.Foraged():
            return _foraged(happening, moment)
        case events.Readied():
            return _readied(happening, moment)
        case events.SessionBegan():
            return _session_began(happening, moment)
        case events.MonsterScaled():
            return _monster_scaled(happening, moment)
        case events.Stashed():
            return _stashed(happening, moment)
        case events.Advanced():
            return _advanced(happening, moment)
    return ()
