"""Bastards' events, in words."""

from collections.abc import Iterable

from narrator.games.bastards.play import events, exchange, rolls
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.lines import Line, capital, counted, listed
from narrator.games.voice import Moment
from narrator.games.voice.narration import narrate
from rules.bastards.checks import MOST_BOOSTS, MOST_DICE, REACTIONS, TOO_SLOW, pool
from rules.bastards.combat import MONSTERS, Foe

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


@narrate.register
def _reaction_called(event: events.ReactionCalled, moment: Moment) -> Iterable[Line]:
    called, *others = map(str.title, event.allowed)
    swap = f", though I will allow {listed(others, 'or')}" if others else ""
    yield Line("gm", f"{moment.name(event.hero)} must react. This calls for {called}{swap}. {event.because or ''}")


@narrate.register
def _rolled(event: events.Rolled, moment: Moment) -> Iterable[Line]:
    faces, hits = " ".join(map(str, event.faces)), hits_phrase(event.hits)
    if event.purpose == "retreat":
        yield Line("dice", f"{moment.name(event.hero)} calls a retreat, so nobody attacks this round.")
    text = (
        f"{moment.name(event.hero)} rolls {event.pool.stat.title()}{rolls.difference(event.pool)}: {faces}, for {hits}."
    )
    yield Line("dice", text, joins=event.purpose == "defence")


@narrate.register
def _boosted(event: events.Boosted, moment: Moment) -> Iterable[Line]:
    yield Line(
        "dice", f"{moment.name(event.hero)} spends a Boost, making {hits_phrase(event.hits)} ({event.left} left)."
    )


@narrate.register
def _checked(event: events.Checked, moment: Moment) -> Iterable[Line]:
    yield Line("dice", "Failure." if not event.hits else "Success." if event.enough else "", joins=True)


@narrate.register
def _fell_short(event: events.FellShort, moment: Moment) -> Iterable[Line]:
    yield Line("dice", f"That is {event.hits} of the {event.need} Hits needed.", joins=True)


@narrate.register
def _bruised(event: events.Bruised, moment: Moment) -> Iterable[Line]:
    name, bruises = moment.name(event.hero), counted(abs(event.change), "Bruise")
    tally = f"{event.total} of {moment.job.settings.down_at}"
    down = " and goes down" if event.down else ""
    yield Line("dice", f"{name} {'takes' if event.change > 0 else 'sheds'} {bruises} ({tally}){down}.", joins=True)


@narrate.register
def _alarmed(event: events.Alarmed, moment: Moment) -> Iterable[Line]:
    name, alarms = moment.name(event.hero), counted(abs(event.change), "Alarm")
    verb = "raises" if event.change > 0 else "shakes off"
    yield Line("dice", f"{name} {verb} {alarms} ({event.party_total} in all).", joins=True)
    moods = [ways for least, ways in UNEASE.items() if event.party_total >= least]
    # Nobody has time for forebodings in a fight, and one an answer is plenty.
    if moods and event.change > 0 and not moment.before.fight and event.party_total == moment.world.alarms():
        yield Line("gm", moods[-1][event.party_total % len(moods[-1])])


@narrate.register
def _boosts_changed(event: events.BoostsChanged, moment: Moment) -> Iterable[Line]:
    verb, boosts = "gains" if event.change > 0 else "loses", counted(abs(event.change), "Boost")
    yield Line("dice", f"{moment.name(event.hero)} {verb} {boosts} (now {event.total}).", joins=True)


@narrate.register
def _foraged(event: events.Foraged, moment: Moment) -> Iterable[Line]:
    ways = (
        "You turn up something edible, by a broad definition.",
        "You scrounge about, and come back the better for it.",
    )
    yield Line("gm", moment.vary(*ways))
    if all(moment.before.heroes[hero].boosts == MOST_BOOSTS for hero in moment.before.standing()):
        yield Line("gm", f"Nobody gains a Boost, as nobody can hold more than {MOST_BOOSTS}.")


@narrate.register
def _readied(event: events.Readied, moment: Moment) -> Iterable[Line]:
    yield Line("dice", f"{moment.name(event.hero)} is Readied: one more die on their next Reaction, up to four.")
    if idle := idle_readying(moment.before, event.hero):
        yield Line("dice", f"As things stand, that adds nothing: {idle}.", joins=True)
    elif not moment.before.fight and (full := _full_pools(moment.before, event.hero, REACTIONS)):
        yield Line("dice", f"{_have_most_dice(full)}, so it adds nothing there.", joins=True)


@narrate.register
def _session_began(event: events.SessionBegan, moment: Moment) -> Iterable[Line]:
    yield Line("beat", "A new session")
    if event.restored:
        back = f"{listed(map(moment.name, event.restored))}: back to {MOST_BOOSTS} Boosts and an unspent Stash."
        yield Line("dice", f"{back} Bruises and Alarms stay as they are.")
    else:
        yield Line("dice", "Nobody had spent a Boost or a Stash, so nothing changes.")


@narrate.register
def _monster_scaled(event: events.MonsterScaled, moment: Moment) -> Iterable[Line]:
    book = f"The book's {event.kind.title()} has {MONSTERS[event.kind]} HP."
    yield Line("dice", f"{book} For this fight it is scaled to {event.hp}.")


@narrate.register
def _stashed(event: events.Stashed, moment: Moment) -> Iterable[Line]:
    if not (event.listed or moment.job.scenario.unscripted):
        yield Line("gm", "Nothing in this job hinges on that, but it is yours. To keep the Stash instead, say undo.")
    where = moment.vary("had it hidden nearby", "left it here against such a day", "knew just where to dig")
    yield Line(
        "dice", f"You now have {event.thing}: {moment.name(event.hero)} {where}. That was their Stash for this session."
    )


@narrate.register
def _foes_stand(event: events.FoesStand, moment: Moment) -> Iterable[Line]:
    foes = [foe for foe in event.foes if foe.left]
    each = f" Each Goon has {event.round} HP." if any(foe.is_group for foe in foes) else ""
    yield Line("dice", f"Against you: {'; '.join(map(foe_phrase, foes))}.{each}")


@narrate.register
def _boss_emerged(event: events.BossEmerged, moment: Moment) -> Iterable[Line]:
    yield Line("gm", f"The last Goon of a group is its Boss. You face {event.boss.name}, with {event.boss.left} HP.")


@narrate.register
def _hit_landed(event: events.HitLanded, moment: Moment) -> Iterable[Line]:
    when = "Last of all" if event.second == TOO_SLOW else f"Second {event.second}"
    yield Line("dice", f"{when}: {moment.name(event.hero)} lands a Hit.")


@narrate.register
def _missed(event: events.Missed, moment: Moment) -> Iterable[Line]:
    yield Line("dice", f"{moment.name(event.hero)} {moment.vary('misses', 'hits nothing but air', 'cannot land it')}.")


def _loss(before: Foe, after: Foe) -> str:
    if not before.is_group:
        return f"down to {after.left} HP" if after.left else "that finishes it"
    dropped = before.left - after.left
    return f"{dropped} {'drops' if dropped == 1 else 'drop'}, leaving {after.left or 'none'}"


@narrate.register
def _foe_struck(event: events.FoeStruck, moment: Moment) -> Iterable[Line]:
    short = f"nobody drops, as each has {event.round} HP this round"
    result = short if event.before == event.after else _loss(event.before, event.after)
    yield Line("dice", f"{hits_phrase(event.hits)} on {event.before.name}: {result}.")


@narrate.register
def _foe_thinned(event: events.FoeThinned, moment: Moment) -> Iterable[Line]:
    yield Line("dice", f"{capital(event.before.name)}: {_loss(event.before, event.after)}.")


@narrate.register
def _foe_fled(event: events.FoeFled, moment: Moment) -> Iterable[Line]:
    if event.foe.is_group:
        yield Line("gm", f"{capital(event.foe.name)}: the last {event.foe.left} have had enough, and run.")
    else:
        why = "breaks off and flees" if event.at_reset else "is hurt, and took no Hits this round, and so flees"
        yield Line("gm", f"{capital(event.foe.name)} {why}.")


@narrate.register
def _threatened(event: events.Threatened, moment: Moment) -> Iterable[Line]:
    bruises = counted(event.attackers * event.round, "Bruise")
    yield Line("dice", f"{moment.name(event.hero)} faces {counted(event.attackers, 'attack')}, worth {bruises}.")


@narrate.register
def _defended(event: events.Defended, moment: Moment) -> Iterable[Line]:
    if event.hits >= event.attackers * event.round:
        yield Line("dice", moment.vary("Not a scratch.", "Nothing gets through.", "No harm done."), joins=True)


@narrate.register
def _reset_reached(event: events.ResetReached, moment: Moment) -> Iterable[Line]:
    yield Line("beat", "After four rounds")


@narrate.register
def _parlay_offered(event: events.ParlayOffered, moment: Moment) -> Iterable[Line]:
    yield Line("gm", f"There is a pause. {capital(listed(foe.name for foe in event.foes))} might listen now.")


@narrate.register
def _count_restarted(event: events.CountRestarted, moment: Moment) -> Iterable[Line]:
    if event.swarm:
        yield Line("gm", "A swarm neither runs nor talks. The count starts again.")
    else:
        yield Line("gm", "So it goes on. The pause has given them all their HP back, and the count starts again.")


@narrate.register
def _advanced(event: events.Advanced, moment: Moment) -> Iterable[Line]:
    yield Line(
        "dice",
        f"{moment.name(event.hero)}'s {event.action.title()} rises to {event.score}{same_dice(event.score - 1)}.",
    )
