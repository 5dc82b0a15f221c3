"""The events of a Bastards fight, in words."""

from collections.abc import Iterable

from narrator.games.bastards.play import events
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.bastards.voice import round_story
from narrator.games.bastards.voice.narration import foe_phrase, hits_phrase
from narrator.games.lines import NUMBER_WORDS, Line, capital, counted, listed
from narrator.games.voice import Happening, Moment
from rules.bastards.checks import TOO_SLOW
from rules.bastards.combat import LAST_ROUND, Foe, goon_hp, threat


def _foes_stand(event: events.FoesStand, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    foes = [foe for foe in event.foes if foe.left]
    each = f" Each Goon has {goon_hp(event.round)} HP." if any(foe.is_group for foe in foes) else ""
    yield Line("dice", f"Against you: {'; '.join(map(foe_phrase, foes))}.{each}")


def _boss_emerged(event: events.BossEmerged, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    yield Line("gm", f"The last Goon of a group is its Boss. You face {event.boss.name}, with {event.boss.left} HP.")


def _hit_landed(event: events.HitLanded, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    when = "Last of all" if event.second == TOO_SLOW else f"Second {event.second}"
    yield Line("dice", f"{when}: {moment.name(event.hero)} lands a Hit.")


def _loss(before: Foe, after: Foe) -> str:
    if not before.is_group:
        return f"down to {after.left} HP" if after.left else "that finishes it"
    dropped = before.left - after.left
    return f"{dropped} {'drops' if dropped == 1 else 'drop'}, leaving {after.left or 'none'}"


def _foe_struck(event: events.FoeStruck, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    short = f"nobody drops, as each has {goon_hp(event.round)} HP this round"
    result = short if event.before == event.after else _loss(event.before, event.after)
    yield Line("dice", f"{hits_phrase(event.hits)} on {round_story.called(event.before)}: {result}.", joins=True)


def _foe_thinned(event: events.FoeThinned, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    yield Line("dice", f"{capital(event.before.name)}: {_loss(event.before, event.after)}.")


def _foe_fled(event: events.FoeFled, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    if event.foe.is_group:
        yield Line("gm", f"{capital(event.foe.name)}: the last {event.foe.left} have had enough, and run.")
    else:
        why = "breaks off and flees" if event.at_reset else "is hurt, and took no Hits this round, and so flees"
        yield Line("gm", f"{capital(event.foe.name)} {why}.")


def _threatened(event: events.Threatened, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    bruises = counted(threat(event.round, event.attackers), "Bruise")
    yield Line("dice", f"{moment.name(event.hero)} faces {counted(event.attackers, 'attack')}, worth {bruises}.")


def _reset_reached(event: events.ResetReached, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    yield Line("beat", f"After {NUMBER_WORDS[LAST_ROUND]} rounds")


def _parlay_offered(event: events.ParlayOffered, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    yield Line("gm", f"There is a pause. {capital(listed(foe.name for foe in event.foes))} might listen now.")


def _count_restarted(event: events.CountRestarted, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    if event.swarm:
        yield Line("gm", "A swarm neither runs nor talks. The count starts again.")
    else:
        yield Line("gm", "So it goes on. The pause has given them all their HP back, and the count starts again.")


def narrate(happening: Happening, moment: Moment[BastardsWorld]) -> Iterable[Line]:
    match happening:
        case events.FoesStand():
            return _foes_stand(happening, moment)
        case events.BossEmerged():
            return _boss_emerged(happening, moment)
        case events.HitLanded():
            return _hit_landed(happening, moment)
        case events.Clashed():
            return round_story.clashed(happening, moment)
        case events.FoeStruck():
            return _foe_struck(happening, moment)
        case events.FoeThinned():
            return _foe_thinned(happening, moment)
        case events.FoeFled():
            return _foe_fled(happening, moment)
        case events.Threatened():
            return _threatened(happening, moment)
        case events.Assailed():
            return round_story.assailed(happening, moment)
        case events.ResetReached():
            return _reset_reached(happening, moment)
        case events.ParlayOffered():
            return _parlay_offered(happening, moment)
        case events.CountRestarted():
            return _count_restarted(happening, moment)
    return ()
