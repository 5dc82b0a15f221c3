"""And Play's typed moves: claiming a skill, and the guide's calls in free play."""

from narrator.engine.play import improvised
from narrator.engine.questions import Move, Refused
from narrator.games.and_play.commands import typed_checks
from narrator.games.and_play.play.world import AndPlayWorld
from narrator.games.calls import FATE
from narrator.games.commands import typed_calls
from narrator.games.commands.typed_foes import FoeReader, TypedFoe
from narrator.games.commands.verbs import (
    REST,
    Commands,
    Verb,
    amount_verb,
    fight_verb,
    is_foe,
    number,
    read_call,
    singular,
    unused,
)
from narrator.scenario.problems import suggestion
from rules.and_play.rolls import LADDER
from rules.and_play.skills import ATTACK_SKILLS, GUARD_SKILLS
from rules.and_play.strikes import FATAL, FATES

FOES_USAGE = "2 goblins | ogre strikes 3 attack hard guard hard harm 2 [surprised] [hindered] [first]"
HARM_USAGE = "[HERO|all] [STRIKES] [CONDITION]"
HEAL = amount_verb("heal", "heal", "strike", "", "there is nothing to heal", signed=False)
FATE_WORDS = {fate: fate for fate in FATES} | {"fatal": FATAL, "dead": FATAL, "killed": FATAL}
CIRCUMSTANCES = {"surprised": True, "hindered": True, "advantage": True, "first": "foes"}
TARGETS = ("attack", "guard")
READER = FoeReader(("strikes", "harm", *TARGETS), (*CIRCUMSTANCES, "disadvantage"), FOES_USAGE)
CONDITIONS = ("hurt", "cut", "burnt", "sick", "ill", "blind", "deaf", "lame", "weak", "numb", "cold", "sore", "afraid")
LONGEST_CONDITION = 3  # words


def _is_for_a_foe(world: AndPlayWorld, text: str) -> bool:
    hero, everyone, _ = read_call(world, text)
    return not (hero or everyone) and typed_calls.names_a_foe(world, text)


def _heal(world: AndPlayWorld, text: str) -> list[Move]:
    return typed_calls.change(world, "heal", text) if _is_for_a_foe(world, text) else [*HEAL.parse(world, text)]


def _fate(world: AndPlayWorld, text: str) -> list[Move]:
    hero, _, words = read_call(world, text)
    if (said := " ".join(words).removeprefix("is ")) not in FATE_WORDS:
        reason = unused(world, said, FATES) if said else "Which fate?"
        raise Refused(f"{reason} Say it as: fate [HERO] and one of: {', '.join(FATES)}.")
    return [Move(FATE, FATE_WORDS[said], hero)]


def _harm(world: AndPlayWorld, text: str) -> list[Move]:
    if _is_for_a_foe(world, text):
        return typed_calls.change(world, "harm", text)
    hero, everyone, words = read_call(world, text)
    strikes = number(words[0]) if words else None
    if strikes is not None and strikes < 0:
        raise Refused(f"I cannot use '{words[0]}'. To give Strikes back, say 'heal'.")
    words = [word for word in words[strikes is not None :] if singular(word) != "strike"]
    stray = [word for word in words if is_foe(world, word)]
    # Where a hero's name could stand, only what sounds like a condition is taken for one.
    may_be_name = not (hero or everyone) and (strikes is None or text != text.lower())
    if words and may_be_name and not any(w in CONDITIONS or w.endswith(("ed", "en", "ing", "zy")) for w in words[:2]):
        stray.append(words[0])
    stray += [word for word in words if any(map(str.isdigit, word)) or (number(word) and word not in ("a", "an"))]
    if stray := stray + words[LONGEST_CONDITION:]:
        raise Refused(
            f"{unused(world, stray[0])} Say it as: harm {HARM_USAGE}, as in: harm {world.hero_name} 1 shaken."
        )
    return [
        improvised({"harm": {"strikes": strikes, "condition": " ".join(words) or None}, "everyone": everyone}, hero)
    ]


def _foe(typed: TypedFoe, *, disadvantage: bool) -> dict[str, object]:
    values: dict[str, int] = {}
    for trait, word in typed.traits.items():
        value = typed_checks.target(word) if trait in TARGETS else number(word)
        if value is None and trait in TARGETS:
            raise Refused(f"I cannot use '{word}'. After '{trait}' comes a target. {suggestion(word, LADDER)}")
        if value is None or value < (trait == "strikes"):
            raise Refused(f"I cannot use '{word}'. After '{trait}' comes a number of Strikes.")
        values[trait] = value
    foe: dict[str, object] = {trait: {"strikes": n} if trait == "harm" else n for trait, n in values.items()}
    if disadvantage:
        foe |= {trait: values.get(trait, LADDER["chancy"]) + 1 for trait in TARGETS}
    noun, of, rest = typed.name.partition(" of ")
    if typed.count is None and noun.islower() and singular(noun) != noun and not typed.quoted:
        raise READER.refusal(f"How many {typed.name}? If that is one foe's name, put it in double quotes.")
    count = typed.count or 1
    return foe | {"name": f"{singular(noun)}{of}{rest}" if count > 1 else typed.name, "count": count}


def _foes(phrase: str) -> dict[str, object]:
    typed = READER.read(phrase)
    flags = {flag for foe in typed for flag in foe.flags}
    return {
        "foes": [_foe(foe, disadvantage="disadvantage" in flags) for foe in typed],
        "attack_skills": ATTACK_SKILLS,
        "guard_skills": GUARD_SKILLS,
        "parlay": {},
        **{word: value for word, value in CIRCUMSTANCES.items() if word in flags},
    }


class AndPlayCommands(Commands[AndPlayWorld]):
    usual_foes = (
        *(f"{goblins} goblins" for goblins in range(2, 7)),
        "champion strikes 2 attack hard",
        "ogre strikes 3 guard hard harm 2",
    )
    verbs = (
        Verb(
            "claim", "[HERO] SKILL", "say that a skill applies to that hero's next roll", typed_checks.claim, "anywhere"
        ),
        Verb(
            "check",
            "[HERO|all] hard [SKILL] [advantage|disadvantage] [crucial]",
            "roll for an idea of your own",
            typed_checks.check,
            "anywhere",
            (*LADDER,),
        ),
        fight_verb(_foes, FOES_USAGE, usual_foes),
        Verb("harm", HARM_USAGE, "mark Strikes and note a condition; or take a foe's, as in: harm orc 1", _harm),
        Verb("heal", HEAL.usage, "restore Strikes, to a hero or a foe", _heal),
        REST,
    )
    calls = (
        typed_calls.REINFORCE,
        typed_calls.foe_verb(
            "[FOE] attack HERO|anyone, first, last, flee, parlay, strikes N",
            "say what the foes do, or one kind",
        )._replace(completions=("attack", "first", "last", "flee", "parlay", "strikes")),
        Verb("fate", "[HERO] FATE", "choose what becomes of a hero who falls", _fate, completions=FATES),
    )

    def check_newcomers(self, world: AndPlayWorld, fight: dict[str, object]) -> None:
        if word := next((word for word in CIRCUMSTANCES if word in fight), None):
            raise Refused(f"I cannot use '{word}': that is for the start of a fight.")
        assert isinstance(fight["foes"], list)
        known = [name.casefold() for name in world.foe_names()]
        for foe in fight["foes"]:
            if foe["name"].casefold() in known and foe.keys() - {"name", "count"}:
                raise Refused(f"Another {foe['name']} is like the first. For a different foe, use a different name.")

    def foes(self, phrase: str) -> dict[str, object]:
        return _foes(phrase)


COMMANDS = AndPlayCommands()
