"""Commands that look at the game and change nothing."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from narrator.engine.questions import Choose, Refused
from narrator.games.commands.verbs import EVERYONE
from narrator.games.lines import Line, capital, listed
from narrator.games.names import hero_called, split_hero
from narrator.games.voice import shown
from narrator.games.voice.teaching import Teaching
from narrator.journal import story
from narrator.language.exact import folded
from narrator.scenario.expressions import spelled
from narrator.scenario.problems import Unusable, nearest
from narrator.session import views
from narrator.session.commands.command import Misread, Response

if TYPE_CHECKING:
    from narrator.session.context import Table

RECAP = 12
FILLER = {"at", "the", "a", "an", "about", "around", "that", "this", "his", "her", "their", "my", "closely", "s"}


def _content(words: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"\w+", folded(words)) if word not in FILLER]


def look(table: Table, words: str) -> Response:
    if _content(words):
        return examine(table, words)
    return table.aside(lines) if (lines := scene(table)) else recap(table, "")


def scene(table: Table) -> list[Line]:
    world = table.view()
    text = shown(world.scene.text, world) if world.visited & world.scene.bit else ""
    return [Line("heading", shown(world.scene.title, world)), Line("story", text, world.scene.id)] if text else []


def examine(table: Table, words: str) -> Response:
    world, said = table.view(), _content(words)
    details = world.scene.details if world.visited & world.scene.bit else {}
    nouns = {" ".join(_content(noun)) or noun: noun for noun in details}
    within = [key for key in nouns if said and (set(key.split()) <= set(said) or set(said) <= set(key.split()))]
    if key := (" ".join(said) if " ".join(said) in nouns else within[0] if within else _misspelt(said, nouns)):
        return table.aside(
            [Line("story", shown(details[nouns[key]], world) or "You learn nothing new.", world.scene.id)]
        )
    if said in (["me"], ["myself"]) or hero_called(words.removeprefix("at "), table.job.names):
        return sheet(table, "" if said in (["me"], ["myself"]) else words.removeprefix("at "))
    worth = f"You could examine: {', '.join(details)}." if details else "Nothing here calls for a closer look."
    raise Misread(f"There is no more to that than meets the eye. {worth}" if said else worth)


def _misspelt(said: list[str], nouns: dict[str, str]) -> str | None:
    from rapidfuzz.distance import OSA

    typed = " ".join(said)
    return next((noun for noun in nouns if len(typed) > 3 and OSA.distance(typed, noun) == 1), None)


def sheet(table: Table, words: str) -> Response:
    names = table.job.names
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
        lines += [Line("beat", names[hero]), *(Line("fact", row) for row in table.voice.sheet(table.view(), hero))]
    return table.aside(lines)


def inventory(table: Table, words: str) -> Response:
    world = table.view()
    things = [*(item.name for item in table.job.scenario.items.values() if world.has(item.id)), *world.finds]
    have = f"Besides what is on your sheets, you have {listed(things)}." if things else "You have only your own gear."
    return table.aside([Line("gm", have), *(Line("fact", row) for row in views.shown_values(world))])


def recap(table: Table, words: str) -> Response:
    lines = story.recap(table.journal.story, RECAP)
    return table.aside([Line("gm", "The story so far:" if lines else "Nothing has happened yet."), *lines])


def odds(table: Table, words: str) -> Response:
    if words:
        return table.aside(table.fight_odds(table.job, table.journal.state, _fight(table, words)))
    prompt, asked = table.journal.prompt(), table.journal.state.question
    rows = [Line("fact", f"{option.label}: {option.how}") for option in prompt.options if option.how] if prompt else []
    if not rows:
        fights = " For a fight's odds, say 'odds' and the foes." * (
            table.job.scenario.unscripted and isinstance(asked, Choose)
        )
        return table.say(f"No option here leads straight to a roll.{fights}")
    return table.aside([Line("gm", "The chance of success, before anything is spent on it:"), *rows])


def _fight(table: Table, words: str) -> dict[str, object]:
    if not table.job.scenario.unscripted:
        raise Refused(f"I cannot use '{words}' in a job. Say 'odds' alone, for the options in front of you.")
    return table.improvising.foes(re.sub(r"(?i)^fight ", "", words))


def why(table: Table, words: str) -> Response:
    rows = [Line("dice", row) for row in table.voice.why(table.view(), table.journal.position.last_roll)]
    return table.aside(rows or [Line("gm", "There is no roll of a hero's to explain just now.")])


def rules(table: Table, words: str) -> Response:
    return table.aside(Teaching.of(table.job.game).look_up(words))


def lore(table: Table, words: str) -> Response:
    from narrator.storage.lore import look_up

    try:
        return table.aside(look_up(words))
    except Unusable as unknown:
        raise Refused(str(unknown)) from None


def variables(table: Table, words: str) -> Response:
    world, scenario = table.view(), table.job.scenario
    visited = [id for id, scene in scenario.scenes.items() if world.visited & scene.bit]
    rows = [
        f"scene: {world.scene.id} (line {world.scene.line}), phase: {world.phase}, hours: {world.hours}",
        *(f"{name} = {spelled(value)}" for name, value in zip(scenario.vars, world.vars, strict=True)),
        f"items: {', '.join(item for item in scenario.items if world.has(item)) or 'none'}",
        f"visited: {', '.join(visited) or 'none'}",
    ]
    return table.aside([Line("fact", row) for row in rows])
