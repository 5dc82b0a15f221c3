"""The events that all games share, in words."""

from collections.abc import Iterable, Sequence

from narrator.engine import events
from narrator.engine.people import Learned
from narrator.engine.questions import Over
from narrator.engine.state import W
from narrator.games.calls import CallMade
from narrator.games.lines import DiceRoll, Line, capital, speech
from narrator.games.ploys import PloyTried
from narrator.games.voice import Happening, Moment, shown
from narrator.games.voice.calls import call_made
from narrator.games.voice.fights import ploy_tried
from narrator.scenario.emphasis import joined

ENDINGS = {
    "success": "The end: a success.",
    "partial": "The end: a success in part.",
    "failure": "The end: a failure.",
    "refused": "The end: you turned it down.",
}


def _entered(event: events.Entered, moment: Moment[W]) -> Iterable[Line]:
    yield Line("heading", shown(event.scene.title, moment.world))


def _returned(event: events.Returned, moment: Moment[W]) -> Iterable[Line]:
    yield Line("heading", shown(event.scene.title, moment.world))


def _said(event: events.Said, moment: Moment[W]) -> Iterable[Line]:
    return speech(event.text, event.scene.id, event.prose.speaker)


def _learned(event: Learned, moment: Moment[W]) -> Iterable[Line]:
    yield Line("dice", joined("Clue: ", event.clue.text))


def _chose(event: events.Chose, moment: Moment[W]) -> Iterable[Line]:
    yield Line("choice", shown(event.option.label, moment.before))


def _idea_tried(event: events.IdeaTried, moment: Moment[W]) -> Iterable[Line]:
    if not moment.job.scenario.unscripted:  # there the words are in the story already
        yield own_words(moment.job.names, event.hero, event.words or "An idea")


def own_words(names: Sequence[str], hero: int | None, words: str) -> Line:
    """A player's words as part of the story. In a party, they say whose deed it is."""
    is_clear = hero is None or not names[1:] or names[hero].casefold() in words.casefold()
    return Line("choice", capital(words) if is_clear else f"{names[hero or 0]}: {words}")


def _roll_set_up(event: events.RollSetUp, moment: Moment[W]) -> Iterable[Line]:
    name = moment.name(event.hero)
    done = moment.vary(f"{name} pulls it off", f"It goes just as {name} meant it to", "That does the trick")
    yield Line("gm", f"{done}, and the next roll here will be the easier for it.")


def _item_moved(event: events.ItemMoved, moment: Moment[W]) -> Iterable[Line]:
    name = moment.job.scenario.items[event.item].name
    yield Line("dice", f"You now have {name}." if event.gained else f"You no longer have {name}.")


def _hours_passed(event: events.HoursPassed, moment: Moment[W]) -> Iterable[Line]:
    yield Line("dice", "An hour passes." if event.hours == 1 else f"{event.hours} hours pass.")


def _rested(event: events.Rested, moment: Moment[W]) -> Iterable[Line]:
    yield Line("dice", "You get some rest." if event.nights == 1 else f"You rest for {event.nights} nights.")
    if moment.job.scenario.unscripted and moment.before.heroes == moment.world.heroes:
        yield Line("dice", "Nobody has anything that rest would mend.", joins=True)


def _table_rolled(event: events.TableRolled, moment: Moment[W]) -> Iterable[Line]:
    yield Line("dice", f"One die for luck: {event.face}.", rolls=(DiceRoll(None, "luck", (event.face,), (False,)),))


def _party_rolled(event: events.PartyRolled, moment: Moment[W]) -> Iterable[Line]:
    verdict = "enough to carry the party" if event.succeeded else "fewer than half, so the party fails"
    yield Line("dice", f"{event.successes} of {event.rollers} made it: {verdict}.")


def _came_round(event: events.CameRound, moment: Moment[W]) -> Iterable[Line]:
    yield Line("dice", f"{moment.name(event.hero)} comes round.")


def _fight_began(event: events.FightBegan, moment: Moment[W]) -> Iterable[Line]:
    yield Line("gm", moment.vary("It comes to a fight.", "This is combat now.", "So it is a fight."))


def _round_began(event: events.RoundBegan, moment: Moment[W]) -> Iterable[Line]:
    yield Line("beat", f"Round {event.number}")


def _fight_ended(event: events.FightEnded, moment: Moment[W]) -> Iterable[Line]:
    ways = {
        "won": ("The fight is won.", "You have won.", "It is over, and you have won."),
        "fled": ("That ends the fight.", "You are left holding the ground."),
        "parlay": ("The fight ends in talk.", "Terms are agreed, and the fight is over."),
        "retreat": ("You break off and get away.", "You are out of it, and nobody follows far."),
        "lost": ("The fight is lost.", "None of you is left standing. The fight is lost."),
    }
    yield Line("gm", moment.vary(*ways[event.outcome]))


def _beaten(event: events.Beaten, moment: Moment[W]) -> Iterable[Line]:
    yield Line("gm", "You are beaten.")


def _over(asked: Over, moment: Moment[W]) -> Iterable[Line]:
    if asked.ending is None:
        yield Line("gm", "Then we leave this one unplayed. There are other jobs.")


def _ended(event: events.Ended, moment: Moment[W]) -> Iterable[Line]:
    if not moment.job.interlude:
        yield Line("beat", ENDINGS[event.scene.ending or "failure"])


def narrate(happening: Happening, moment: Moment[W]) -> Iterable[Line]:
    match happening:
        case events.Entered():
            return _entered(happening, moment)
        case events.Returned():
            return _returned(happening, moment)
        case events.Said():
            return _said(happening, moment)
        case Learned():
            return _learned(happening, moment)
        case events.Chose():
            return _chose(happening, moment)
        case events.IdeaTried():
            return _idea_tried(happening, moment)
        case events.RollSetUp():
            return _roll_set_up(happening, moment)
        case events.ItemMoved():
            return _item_moved(happening, moment)
        case events.HoursPassed():
            return _hours_passed(happening, moment)
        case events.Rested():
            return _rested(happening, moment)
        case events.TableRolled():
            return _table_rolled(happening, moment)
        case events.PartyRolled():
            return _party_rolled(happening, moment)
        case events.CameRound():
            return _came_round(happening, moment)
        case events.FightBegan():
            return _fight_began(happening, moment)
        case events.RoundBegan():
            return _round_began(happening, moment)
        case events.FightEnded():
            return _fight_ended(happening, moment)
        case CallMade():
            return call_made(happening)
        case PloyTried():
            return ploy_tried(happening, moment)
        case events.Beaten():
            return _beaten(happening, moment)
        case Over():
            return _over(happening, moment)
        case events.Ended():
            return _ended(happening, moment)
    return ()
