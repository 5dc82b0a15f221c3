"""Commands that look at the game and change nothing."""

import re

from narrator.engine.play import improvised
from narrator.engine.questions import Choose, Refused
from narrator.games.api import game_for
from narrator.games.commands.verbs import EVERYONE
from narrator.games.key_words import key_words
from narrator.games.lines import Line, capital, listed, percent
from narrator.games.names import hero_called, split_hero
from narrator.games.voice import shown
from narrator.journal import story
from narrator.language.exact import folded
from narrator.scenario.expressions import spelled
from narrator.scenario.problems import Unusable, nearest
from narrator.session import people, views
from narrator.session.commands.command import Misread
from narrator.session.context import Context
from narrator.session.response import Response

RECAP = 12
PRONOUNS = ("it", "him", "her", "them", "that")
FILLER = {"at", "the", "a", "an", "about", "around", "that", "this", "his", "her", "their", "my", "closely", "s"}


def _content(words: str) -> list[str]:
    return key_words(folded(words), FILLER)


def look(context: Context, words: str) -> Response:
    if re.match(r"(?i)look\s*[,!]\s*\w|look out\b", context.typed):  # "Look, friend, ..." is speech
        raise Misread("Say 'look' alone, or 'look' and a thing.")
    if _content(words):
        return examine(context, words)
    return (context.aside(lines) if (lines := scene(context)) else recap(context, ""))._replace(redraws=True)


def scene(context: Context) -> list[Line]:
    world = context.view()
    text = shown(world.scene.text, world) if world.visited & world.scene.bit else ""
    return [Line("heading", shown(world.scene.title, world)), Line("story", text, world.scene.id)] if text else []


def examine(context: Context, words: str) -> Response:
    world, said = context.view(), _content(words)
    details = world.scene.details if world.visited & world.scene.bit else {}
    nouns = {" ".join(_content(noun)) or noun: noun for noun in details}
    if " ".join(said) not in nouns and (described := people.examined(context, words)):
        return described
    if folded(words).removeprefix("at ").rstrip(".") in PRONOUNS:
        said = _content(context.conversation.topic_in(world.scene.id) or "")
    if len(meant := _nouns_meant(said, nouns)) == 1:
        context.conversation.speak_of(meant[0], world.scene.id)
        text = shown(details[meant[0]], world) or "You learn nothing new."
        return context.aside([Line("story", text, world.scene.id)])
    if asked_about := meant or ([] if said else list(details)):
        context.conversation.nouns = tuple(asked_about)
        return context.aside([Line("question", f"Examine what: {listed(asked_about, 'or')}?")])
    if said in (["me"], ["myself"]) or hero_called(words.removeprefix("at "), context.job.names):
        return sheet(context, "" if said in (["me"], ["myself"]) else words.removeprefix("at "))
    worth = f"You could examine: {', '.join(details)}." if details else "Nothing here calls for a closer look."
    raise Misread(f"There is no more to that than meets the eye. {worth}" if said else worth)


def _nouns_meant(said: list[str], nouns: dict[str, str]) -> list[str]:
    """The noun that is named in full, or else all of those of which a part is."""
    whole = [key for key in nouns if set(key.split()) <= set(said)]
    parts = [key for key in nouns if said and set(said) <= set(key.split())]
    keys = [max(whole, key=len)] if whole else parts or filter(None, [_misspelt(said, nouns)])
    return [nouns[key] for key in keys]


def _misspelt(said: list[str], nouns: dict[str, str]) -> str | None:
    from rapidfuzz.distance import OSA

    typed = " ".join(said)
    return next((noun for noun in nouns if len(typed) > 3 and OSA.distance(typed, noun) == 1), None)


def sheet(context: Context, words: str) -> Response:
    names = context.job.names
    wanted: list[int] = []
    rest = "" if words.lower() in (*EVERYONE, "party") else words
    while rest:
        name, rest = split_hero(re.sub(r"(?i)^(?:and|for|of) ", "", rest), names)
        if name is None:
            hint = capital(nearest(rest, names) or listed(names, "or"))
            raise Refused(f"I cannot use '{rest}'. Whose sheet? {hint}?")
        wanted.append(names.index(name))
    lines = []
    for hero in wanted or range(len(names)):
        lines += [Line("beat", names[hero]), *(Line("fact", row) for row in context.voice.sheet(context.view(), hero))]
    return context.aside(lines)


def inventory(context: Context, words: str) -> Response:
    world = context.view()
    things = views.things(world)
    have = f"Besides what is on your sheets, you have {listed(things)}." if things else "You have only your own gear."
    if loot := context.journal.notebook.rows("loot"):
        return context.aside([Line("gm", have if things else "Besides your own gear:"), *loot])
    return context.aside([Line("gm", have), *(Line("fact", str(clock)) for clock in views.clocks(world))])


def recap(context: Context, words: str) -> Response:
    lines = story.recap(context.journal, RECAP)
    return context.aside([Line("gm", "The story so far:" if lines else "Nothing has happened yet."), *lines])


def odds(context: Context, words: str) -> Response:
    if words:
        return context.aside(_fight_odds(context, words))
    prompt, asked = context.prompt(), context.journal.state.question
    rows = [Line("fact", f"{option.label}: {option.how}") for option in prompt.options if option.how] if prompt else []
    if not rows:
        fights = " For a fight's odds, say 'odds' and the foes." * (
            context.job.scenario.unscripted and isinstance(asked, Choose)
        )
        return context.say(f"No option here leads straight to a roll.{fights}")
    return context.aside([Line("gm", "The chance of success, before anything is spent on it:"), *rows])


def _fight_odds(context: Context, words: str) -> list[Line]:
    from narrator.analysis.simulation.odds import fight_odds  # off the path to the first prompt

    if not context.job.scenario.unscripted:
        raise Refused(f"I cannot use '{words}' in a job. Say 'odds' alone, for the options in front of you.")
    fight = improvised({"fight": context.game.commands.foes(re.sub(r"(?i)^fight ", "", words))})
    found = fight_odds(context.job, context.journal.state, fight)
    how = f"from {found.runs:,} trial fights" if found.runs else "worked out exactly"
    outcomes = ", ".join(f"{outcome} {percent(share)}" for outcome, share in found.outcomes.items())
    costs = ", ".join(f"{label} {mean:.1f}" for label, mean in found.tallies.items() if mean >= 0.05)
    return [
        Line("gm", f"For the party as it stands, fighting sensibly and to the end ({how}):"),
        Line("fact", f"{capital(outcomes)}."),
        Line("fact", f"On average: {costs}." if costs else ""),
    ]


def why(context: Context, words: str) -> Response:
    rows = [Line("dice", row) for row in context.voice.why(context.view(), context.journal.position.last_roll)]
    return context.aside(rows or [Line("gm", "There is no roll of a hero's to explain just now.")])


def rules(context: Context, words: str) -> Response:
    return context.aside(game_for(context.job).teaching.look_up(words))


def lore(context: Context, words: str) -> Response:
    from narrator.storage.lore import look_up

    try:
        return context.aside(look_up(words))
    except Unusable as unknown:
        raise Refused(str(unknown)) from None


def variables(context: Context, words: str) -> Response:
    world, scenario = context.view(), context.job.scenario
    visited = [id for id, scene in scenario.scenes.items() if world.visited & scene.bit]
    where = scenario.files.describe(world.scene.line)
    rows = [
        f"scene: {world.scene.id} ({where}), phase: {world.phase}, hours: {world.hours}",
        *(f"{name} = {spelled(value)}" for name, value in scenario.values(world.vars).items()),
        f"items: {', '.join(item for item in scenario.items if world.has(item)) or 'none'}",
        f"visited: {', '.join(visited) or 'none'}",
    ]
    return context.aside([Line("fact", row) for row in rows])
