"""How players speak of Actions, Reactions, Boosts and the Stash."""

import re
from collections.abc import Sequence, Set

from narrator.engine.checks import Check
from narrator.engine.play import at_leisure
from narrator.engine.questions import Choose, Move, Option, Reply
from narrator.games.bastards.play.checks import BastardsCheck, under_way
from narrator.games.bastards.play.downtime import STASH
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.bastards.voice.narration import foe_phrase
from narrator.games.lexicon import ATTACKING, RETREATING, Lexicon
from narrator.games.lines import listed
from narrator.games.voice import shown
from rules.bastards.checks import REACTIONS, VERBS
from rules.bastards.combat import ATTACKS

_BEYOND_THE_BOOK = {
    "run": "flee follow",
    "leap": "jump descend slide crawl",
    "strike": "break cut swing sword",
    "heave": "throw push pull carry prise grab",
    "aim": "shoot throw look search bow",
    "speak": "talk tell persuade lie threaten haggle ask call order",
    "dodge": "jump run",
    "block": "defend",
    "redirect": "distract lie talk",
}
STATS = {stat: " ".join([stat, *VERBS.get(stat, ()), more]) for stat, more in _BEYOND_THE_BOOK.items()}
# An idea can be any deed at all, so these reach further than an option's verbs.
_IDEAS = {
    "run": "flee follow march cross detour ride dodge chase outrun",
    "leap": "jump descend slide crawl hide steal dance open",
    "strike": "break cut attack burn blast disarm sword",
    "heave": "throw push pull carry prise grab dig bury close tie load capture turn clear place drop sail block "
    "rip tear shake jam empty",
    "aim": "shoot look search read listen write make_do mend heal poison bow throw track",
    "speak": "talk tell persuade lie threaten haggle ask call order promise thank sing bribe buy sell give show "
    "betray accuse disguise distract insult incite apologise greet kiss gamble compete "
    "parlay surrender feed howl recite lecture",
}
_THIRD_PERSON = re.compile(r"^s?he (?=(?:block|dodge|duck|parrie|redirect|sidestep)s\b)", re.IGNORECASE)
_WEAPON_WORDS = {"sword": ("sword", "blade"), "bow": ("bow", "arrow"), "dirk": ("knife",), "dagger": ("knife",)}
OPTIONS = {
    "ready": "ready defend block dodge",
    "retreat": RETREATING,
    "boost": "boost spend burn push",
    "keep": "keep endure save hold accept stand stay ride fail failure miss bruise alarm penalty",
    "parlay": "parlay talk persuade calm listen haggle accept",
    "fight": "attack stab shoot refuse continue",
    "forage": "forage herb food",
    "barter": "haggle buy sell market",
    "none": "nothing continue save keep done finished",
}


class _Lexicon(Lexicon[BastardsWorld]):
    yes_and_no = {"boost": ("boost", "keep"), "parlay": ("parlay", "fight"), STASH: (None, "none")}
    about_a_roll, agreed_by_speech = ("boost",), ("parlay",)
    topics = (
        *("boost", "stash", "bruise", "alarm", "reaction", "action", "goon", "boss", "swarm", "monster", "parlay"),
        *("hit", "ready", "retreat", "forage", "barter", *REACTIONS, *VERBS),
    )

    def words(self, asked: Choose, option: Option) -> str:
        if asked.kind == "round" and option.id in ATTACKS:
            return f"{STATS[option.id].replace(' look search', '')} {ATTACKING}"
        return "" if asked.kind == "who" else STATS.get(option.id) or OPTIONS.get(option.id, "")

    def ways(self, check: Check) -> dict[str, str]:
        assert isinstance(check, BastardsCheck)
        return {stat: STATS[stat] for stat in check.stats}

    def idea_ways(self, world: BastardsWorld, hero: int) -> dict[str, str]:
        return {action: " ".join([action, *verbs, _IDEAS[action]]) for action, verbs in VERBS.items()}

    def gear(self, world: BastardsWorld, hero: int) -> dict[str, list[str]]:
        sheet = world.job.party[hero]
        things = [
            each for each in (sheet.primary, sheet.offhand, sheet.backup, sheet.costume) if each and each != "none"
        ]
        return {
            thing: [thing, *(word for end, words in _WEAPON_WORDS.items() if thing.endswith(end) for word in words)]
            for thing in things
        }

    def asks_how(self, check: Check) -> str:
        assert isinstance(check, BastardsCheck)
        return "reaction" if check.is_reaction else "action"

    def dice(self, world: BastardsWorld, hero: int, way: str) -> int:
        return world.pool(hero, way).dice

    def foes(self, world: BastardsWorld) -> dict[str, str]:
        return {
            f"foe-{place}": foe_phrase(foe) + " (Boss)" * (foe.kind == "boss" and "Boss" not in foe.name)
            for place, foe in enumerate(world.foes, 1)
            if foe.left
        }

    def replies(self, world: BastardsWorld, option: Option, hero: int) -> list[Reply]:
        suggested = world.phase == STASH and option.id in world.job.scenario.items
        item = option.id if suggested else option.needs
        if not item or world.has(item) or not at_leisure(world) or hero == world.with_stash():
            return [option.id]
        declaration = Move(STASH, item, world.job.names[hero])
        if suggested:
            return [declaration]
        return [declaration, option.id] if world.heroes[hero].stash else [option.id]

    def as_meant(self, asked: Choose, typed: str) -> str:
        """At a Reaction, only the hero who is asked can be meant by "he" or "she"."""
        return _THIRD_PERSON.sub("I ", typed) if asked.kind == "reaction" else typed

    def objection(self, world: BastardsWorld, words: Sequence[str]) -> str | None:
        wanted = [reaction for reaction in REACTIONS if reaction in words or f"{reaction}s" in words]
        if not (wanted and world.trial and (check := under_way(world)).is_reaction):
            return None
        barred = [reaction.title() for reaction in wanted if reaction not in check.stats]
        if not barred or (len(barred) < len(wanted) and not {"instead", "?", "rather"} & set(words)):
            return None
        because = shown(check.because, world) or "Nothing else would meet this danger."
        return f"{barred[0]} will not do here: it must be {listed(map(str.title, check.stats), 'or')}. {because}"

    def hint(self, world: BastardsWorld, words: Set[str], item: str | None) -> str | None:
        if not at_leisure(world):
            return None
        if {"stash", "stashed"} & words and not {"what", "how", "not"} & words:
            how = f"'stash {item}'" if item else "'stash' and the thing, as in: stash a crowbar"
            return f"A Stash is spent for good, so I want it in so many words. Type {how}."
        if {"boost", "boosts"} & words and {"spend", "use", "burn"} & words and not {"not", "?"} & words:
            return "There is no roll to Boost. I offer one whenever it could change a roll."
        if {"ready", "readies", "brace", "braces"} & words and not {"not", "?"} & words:
            return "To Ready a Reaction, type 'ready', with a hero's name if you like."
        return None


LEXICON = _Lexicon()
