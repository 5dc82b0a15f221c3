"""Bastards' typed moves: the Stash, Readying, and the GM's calls in free play."""

from narrator.engine.play import improvised
from narrator.engine.questions import Move, Refused
from narrator.games.bastards.commands import typed_foes
from narrator.games.bastards.commands.typed_stash import stash
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.commands.verbs import (
    REST,
    Call,
    Commands,
    Unclear,
    Verb,
    amount_verb,
    fight_verb,
    is_foe,
    number,
    read_call,
    unless_speech,
    unused,
)
from rules.bastards.checks import ACTIONS, MOST_BOOSTS, MOST_DICE, REACTIONS, VERBS
from rules.bastards.combat import LARGEST_GROUP, MONSTERS, SMALLEST_GROUP

BY_VERB = {verb: action for action, verbs in VERBS.items() for verb in (action, *verbs)}
PENALTIES = {"bruise": "bruise", "bruises": "bruise", "alarm": "alarm", "alarms": "alarm"}
READYING = {"a", "my", "our", "to", "up", "reaction", "reactions", "myself", "shield", "guard", *REACTIONS}


def _ready(world: BastardsWorld, text: str) -> list[Move]:
    hero, everyone, words = read_call(world, text)
    if stray := [word for word in words if word not in READYING]:
        is_someone = len(words) == 1 and (text.istitle() or is_foe(world, stray[0]))
        raise (Refused if is_someone else Unclear)(f"{unused(world, stray[0])} Say it as: ready [HERO|all].")
    waiting = [world.job.names[hero] for hero in world.standing() if everyone and not world.heroes[hero].readied]
    return [Move("ready", "", name) for name in waiting] or [Move("ready", "", hero)]


def _roll(world: BastardsWorld, key: str, known: dict[str, str], call: Call) -> list[Move]:
    stats: list[str] = []
    check: dict[str, object] = {key: stats, "who": "all" if call.everyone else "one"}
    refusal = unless_speech(set(call.words) - {"or"}) if known.keys() & call.words else Unclear
    for word in call.words:
        if word in known:
            stats.append(known[word])
        elif word in PENALTIES and "penalty" not in check:
            check["penalty"] = PENALTIES[word]
        elif word[0] in "+-" and "dice" not in check and (dice := number(word.removesuffix("d"))) is not None:
            if abs(dice) >= MOST_DICE:
                raise Refused(f"I cannot use '{word}': a pool stays within 1 to {MOST_DICE} dice.")
            check["dice"] = dice
        elif word != "or":
            takes = f"This takes a hero, {key.title()}s, one penalty (bruise or alarm) and one change of dice (+1, -1)."
            raise refusal(f"{unused(world, word, () if word in PENALTIES else known)} {takes}")
    if not stats:
        raise Unclear(f"Which {key.title()}? Add one of: {', '.join(dict.fromkeys(known.values()))}.")
    return [improvised({"check": check}, call.hero)]


def _check(world: BastardsWorld, text: str) -> list[Move]:
    call = read_call(world, text)
    return (
        _react(world, text) if REACTIONS.keys() & call.words else _roll(world, "action", BY_VERB | {"any": "any"}, call)
    )


def _react(world: BastardsWorld, text: str) -> list[Move]:
    return _roll(world, "reaction", {reaction: reaction for reaction in REACTIONS}, read_call(world, text))


def _barter(world: BastardsWorld, text: str) -> list[Move]:
    hero, everyone, words = read_call(world, text)
    if words or everyone:
        raise Refused(f"{unused(world, [*words, 'all'][0])} Say 'barter' alone, or with one hero's name.")
    heroes = [world.standing_hero(hero)] if hero else world.standing()
    if all(world.heroes[each].boosts == MOST_BOOSTS for each in heroes):
        raise Refused(f"That could win nothing: {hero or 'everyone'} has {MOST_BOOSTS} Boosts, and can hold no more.")
    return [Move("barter", "", hero)]


def _session(world: BastardsWorld, text: str) -> list[Move]:
    if text.lower().rstrip(".!") not in ("", "new", "next", "start"):
        raise Refused(f"I cannot use '{text}'. To start a new session, say 'session new'.")
    return [Move("session")]


class BastardsCommands(Commands[BastardsWorld]):
    usual_foes = (*(f"{goons} goons" for goons in range(SMALLEST_GROUP, LARGEST_GROUP + 1)), *MONSTERS)
    verbs = (
        Verb("stash", "[HERO] ITEM", "declare a Stash: one kit or unusual thing, once a session", stash, "anywhere"),
        Verb("ready", "[HERO|all]", "Ready a Reaction, for one more die on the next", _ready, "anywhere"),
        Verb("check", "[HERO|all] ACTION [bruise|alarm]", "roll for an idea of your own", _check, "anywhere", ACTIONS),
        Verb("react", "[HERO|all] REACTION [bruise|alarm]", "call for a Reaction", _react, completions=(*REACTIONS,)),
        fight_verb(typed_foes.foes, typed_foes.USAGE, usual_foes),
        amount_verb(
            "bruise", "bruises", "bruise", "give Bruises, or take some away with a minus", "no Bruises to shed"
        ),
        amount_verb("alarm", "alarms", "alarm", "raise Alarms, or take some away with a minus", "no Alarms to shed"),
        amount_verb(
            "replenish",
            "boosts",
            "boost",
            "give Boosts, or take some away with a minus",
            f"Boosts stay within 0 to {MOST_BOOSTS}",
        ),
        REST,
        Verb("forage", "", "spend an hour, for one Boost each", lambda world, text: [Move("forage")]),
        Verb("barter", "[HERO]", "a Speak check at market, for one Boost", _barter),
        Verb(
            "session",
            "[new]",
            "start a new session, with everyone's Boosts and Stash back",
            _session,
            completions=("new",),
            aliases=("new session", "next session"),
        ),
    )

    def foes(self, phrase: str) -> dict[str, object]:
        return typed_foes.foes(phrase)


COMMANDS = BastardsCommands()
