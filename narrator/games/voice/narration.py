"""The events that all games share, in words."""

from collections.abc import Iterable
from functools import singledispatch

from narrator.engine import events
from narrator.engine.questions import Over
from narrator.games.lines import Line
from narrator.games.voice import Moment, shown

ENDINGS = {
    "success": "The end: a success.",
    "partial": "The end: a success in part.",
    "failure": "The end: a failure.",
    "refused": "The end: you turned it down.",
}


@singledispatch
def narrate(event: object, moment: Moment) -> Iterable[Line]:
    """Each game registers its own events. An event with no words passes in silence."""
    return ()


@narrate.register
def _entered(event: events.Entered, moment: Moment) -> Iterable[Line]:
    yield Line("heading", shown(event.scene.title, moment.world))


@narrate.register
def _returned(event: events.Returned, moment: Moment) -> Iterable[Line]:
    yield Line("heading", shown(event.scene.title, moment.world))


@narrate.register
def _said(event: events.Said, moment: Moment) -> Iterable[Line]:
    yield Line("story", event.text, event.scene.id)


@narrate.register
def _chose(event: events.Chose, moment: Moment) -> Iterable[Line]:
    yield Line("choice", shown(event.option.label, moment.before))


@narrate.register
def _item_moved(event: events.ItemMoved, moment: Moment) -> Iterable[Line]:
    name = moment.job.scenario.items[event.item].name
    yield Line("dice", f"You now have {name}." if event.gained else f"You no longer have {name}.")


@narrate.register
def _hours_passed(event: events.HoursPassed, moment: Moment) -> Iterable[Line]:
    yield Line("dice", "An hour passes." if event.hours == 1 else f"{event.hours} hours pass.")


@narrate.register
def _rested(event: events.Rested, moment: Moment) -> Iterable[Line]:
    yield Line("dice", "You get some rest." if event.nights == 1 else f"You rest for {event.nights} nights.")
    if moment.job.scenario.unscripted and moment.before.heroes == moment.world.heroes:
        yield Line("dice", "Nobody has anything that rest would mend.", joins=True)


@narrate.register
def _table_rolled(event: events.TableRolled, moment: Moment) -> Iterable[Line]:
    yield Line("dice", f"One die for luck: {event.face}.")


@narrate.register
def _party_rolled(event: events.PartyRolled, moment: Moment) -> Iterable[Line]:
    verdict = "enough to carry the party" if event.succeeded else "fewer than half, so the party fails"
    yield Line("dice", f"{event.successes} of {event.rollers} made it: {verdict}.")


@narrate.register
def _came_round(event: events.CameRound, moment: Moment) -> Iterable[Line]:
    yield Line("dice", f"{moment.name(event.hero)} comes round.")


@narrate.register
def _fight_began(event: events.FightBegan, moment: Moment) -> Iterable[Line]:
    yield Line("gm", moment.vary("It comes to a fight.", "This is combat now.", "So it is a fight."))


@narrate.register
def _round_began(event: events.RoundBegan, moment: Moment) -> Iterable[Line]:
    yield Line("beat", f"Round {event.number}")


@narrate.register
def _fight_ended(event: events.FightEnded, moment: Moment) -> Iterable[Line]:
    ways = {
        "won": ("The fight is won.", "You have won.", "It is over, and you have won."),
        "fled": ("That ends the fight.", "You are left holding the ground."),
        "parlay": ("The fight ends in talk.", "Terms are agreed, and the fight is over."),
        "retreat": ("You break off and get away.", "You are out of it, and nobody follows far."),
        "lost": ("The fight is lost.", "None of you is left standing. The fight is lost."),
    }
    yield Line("gm", moment.vary(*ways[event.outcome]))


@narrate.register
def _beaten(event: events.Beaten, moment: Moment) -> Iterable[Line]:
    yield Line("gm", "You are beaten.")


@narrate.register
def _over(asked: Over, moment: Moment) -> Iterable[Line]:
    if asked.ending is None:
        yield Line("gm", "Then we leave this one unplayed. There are other jobs.")


@narrate.register
def _ended(event: events.Ended, moment: Moment) -> Iterable[Line]:
    yield Line("beat", ENDINGS[event.scene.ending or "failure"])
