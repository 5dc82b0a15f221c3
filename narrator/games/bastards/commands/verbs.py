"""Bastards' typed moves: the Stash, Readying, and the GM's calls in free play."""

from narrator.engine.play import improvised
from narrator.engine.questions import Move, Refused
from narrator.engine.state import World
from narrator.games.bastards.commands import typed_foes
from narrator.games.bastards.commands.typed_stash import stash
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.calls import CallKind, FightCall
from narrator.games.commands import typed_calls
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
    waiting = [world.job.names[hero] for hero in world.standing if everyone and not world.heroes[hero].readied]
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
    heroes = [world.standing_hero(hero)] if hero else world.standing
    if all(world.heroes[each].boosts == MOST_BOOSTS for each in heroes):
        raise Refused(f"That could win nothing: {hero or 'everyone'} has {MOST_BOOSTS} Boosts, and can hold no more.")
    return [Move("barter", "", hero)]


def _session(world: BastardsWorld, text: str) -> list[Move]:
    if text.lower().rstrip(".!") not in ("", "new", "next", "start"):
        raise Refused(f"I cannot use '{text}'. To start a new session, say 'session new'.")
    return [Move("session")]


def _change_verb(kind: CallKind, help: str, for_heroes: str) -> Verb:
    def parse(world: World, text: str) -> list[Move]:
        if not world.fight or read_call(world, text).hero:
            raise Refused(f"'{kind}' is for a foe in a fight. For a hero, say it as: {for_heroes}.")
        return typed_calls.change(world, kind, text)

    return Verb(kind, "FOE [N]", help, parse)


def _turn_order(world: BastardsWorld, text: str) -> list[Move]:
    if (word := text.lower().rstrip(".!")) not in ("", "on", "off"):
        raise Refused(f"I cannot use '{text}'. Say it as: turn order [on|off].")
    return [FightCall("untimed" if word == "off" else "timed").move()]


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
    calls = (
        typed_calls.REINFORCE,
        _change_verb("harm", "take HP from a Boss or a Monster, or drop that many Goons", "bruise HERO N"),
        _change_verb("heal", "give a Boss or a Monster HP back", "bruise HERO -N"),
        typed_calls.foe_verb(
            "[FOE] attack HERO|anyone, [will] flee, [will] parlay, [not] cornered, hp N",
            "say what the foes do, or one of them; with 'will', what a Monster does after round four",
        )._replace(completions=("attack", "flee", "parlay", "will flee", "will parlay", "cornered", "hp")),
        Verb("turn order", "[on|off]", "have Hits told second by second", _turn_order, completions=("on", "off")),
    )

    def foes(self, phrase: str) -> dict[str, object]:
        return typed_foes.foes(phrase)


COMMANDS = BastardsCommands()
