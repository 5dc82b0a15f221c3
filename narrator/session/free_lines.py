"""Lines of free play that are not what their first word would make them."""

import re

from narrator.games.commands.verbs import SMALL_WORDS
from narrator.games.names import mentions
from narrator.language.conversation import Conversation
from narrator.session import near_commands, plain_words
from narrator.session.commands import oracles, private_notes, recall
from narrator.session.context import Context
from narrator.session.response import Response

JOINS = re.compile(r"/?(?:join|add hero|remove hero) (?!them$|us$|in$)\w+")
ADDS = re.compile(r"/?(?:add|new) (?:an? )?((?:npc|place|thread|clock|loot)\b.*)", re.IGNORECASE)
DICE = re.compile(r"(?:[/!]?r )?([0-9]*d[0-9%]\S*(?: ?[-+] ?\S+)*)", re.IGNORECASE)
SENTENCE = re.compile(r"[A-Z][a-z]+ ([a-z]+)\b(?! [A-Z])[^0-9:]*[.!\u2026\"\u201d]")
# Commands that are also words with which a line of story may well open.
EVERYDAY = {"place", "thread", "close", "give", "loot", "take", "spend", "forget", "find"}
WORDLESS = {"name", "npcs", "places", "clocks", "threads", "purse", "person", "spark", "scene"}


def respond(context: Context, last: Conversation) -> Response | None:
    if response := private_notes.intercepted(context):
        return response
    prompt, typed = context.prompt(), context.typed
    if prompt and prompt.kind == "text" and _is_story(context):
        return plain_words.respond(context, last)
    context.journal.heard = "command"
    if JOINS.fullmatch(typed):
        return context.say("Heroes join and leave between evenings. Say 'end', then begin the next evening.")
    if (added := ADDS.fullmatch(typed)) and not SENTENCE.fullmatch(typed):
        return context.run_command(added[1])
    if (dice := DICE.fullmatch(typed)) and not (prompt and prompt.dice):
        return oracles.roll(context, dice[1])
    return recall.answered(context)


def _is_story(context: Context) -> bool:
    """Such as "Close the door." and "People scatter.", but not "Give the key to Wren."."""
    sentence, found = SENTENCE.fullmatch(context.typed), context.command_in(context.typed)
    if not (sentence and found):
        return False
    is_speech = sentence[1] in SMALL_WORDS | near_commands.OPENS_A_SENTENCE and sentence[1] not in ("a", "an")
    names_a_hero = any(mentions(context.typed, [*context.job.names, "party"]))
    return found[0].name in WORDLESS or (found[0].name in EVERYDAY and is_speech and not names_a_hero)
