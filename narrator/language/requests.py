"""Commands with words round them: "undo that", "can we skip this bit?", "no wait, take that back"."""

from narrator.language.candidates import Field
from narrator.language.meanings import Hint, Request
from narrator.language.thesaurus import keys
from narrator.language.utterance import Utterance
from narrator.language.words import FUNCTION, among, stem

NOWHERE = Field(())  # for when no options are on offer
_ASIDES = among("wait oops whoops hang hold hey gm narrator do no yes go ahead like need time")
_OF_THE_GAME = among(
    "game last previous move turn choice decision action step go roll scene bit part section description job story "
    "session playing play whole thing tonight today moment minute second sec while bit things over"
)
_SHOWING = among("show see check view open list give display look tell character")
_UNTYING = keys("open cut free untie")
_STEERING = among("undo restart quit skip pause recap")
_LOOKING = {"inventory": "inventory", "inv": "inventory", "sheet": "sheet", "sheets": "sheet", "stats": "sheet",
            "status": "sheet", "odds": "odds", "commands": "help", "hint": "hint", "hints": "hint"}  # fmt: skip
_SAYINGS = {
    "undo": "take back last move, take back move, take last move back, back one move, back move, back turn, back step, "
    "rewind, changed mind, change mind, mean, meant, wrong option, wrong move, revert",
    "restart": "start over, start game over, start scratch, new game",
    "quit": "exit game, leave game, stop playing, stop game, close game, save quit, save exit, done playing",
    "save": "save game, save progress",
    "pause": "take break, break",
}


def request(line: Utterance, field: Field = NOWHERE) -> Request | Hint | None:
    words = [word for word in line.words if word not in FUNCTION and word not in _ASIDES]
    if line.spoken or not words:
        return None
    denied = any(word in ("not", "never") for word in line.words)
    if command := _said_otherwise(line, " ".join(words), field, denied=denied):
        return Request(command)
    if len(asked := [word for word in words if word not in _SHOWING]) == 1 and asked[0] in _LOOKING and not denied:
        return Request(_LOOKING[asked[0]], asked="?" in line.words)
    first, *rest = words
    if words == ["help"] and not denied and not {"her", "him", "them", "you", "will", "we"} & set(line.words):
        return Request("help")
    if first not in _STEERING:
        return None
    if first == "quit" and line.words[0] in ("i", "we") and not rest:  # the job, or the game?
        return Hint("To leave the game, which is saved, type 'quit' alone.")
    if _OF_THE_GAME.issuperset(rest) and not denied and not {"what", "how", "if", "maybe", "should"} & set(line.words):
        return Request(first)
    # "I pause to listen" is a deed, and so is "undo the knot" where an option speaks of that.
    deed = line.words[0] in ("i", "we") and _OF_THE_GAME.isdisjoint(rest) and first != "undo"
    unties = (each.vocabulary for each in field.profiles if each.does(_UNTYING) and first == "undo")
    in_story = stem(first) in field.index.stems or any(stem(word) in own for own in unties for word in rest)
    if (deed or in_story) and not _OF_THE_GAME.issuperset(rest):
        return None
    return Hint(f"Nothing has moved. If you want the command, type '{first}' alone.")


def _said_otherwise(line: Utterance, said: str, field: Field, *, denied: bool) -> str | None:
    words = set(line.words)
    if said == "take back":  # "take it back" may be what an option does
        return "undo" if not denied and ("that" in words or words & {"wait", "oops", "no", "sorry"}) else None
    if said in ("mean", "meant"):
        return "undo" if denied and words & {"i"} else None
    if said in ("break", "take break"):
        return "pause" if "a" in words and stem("rest") not in field.expected and not denied else None
    return None if denied else next((name for name, ways in _SAYINGS.items() if said in ways.split(", ")), None)
