"""Lines that only look like a command: prose that opens with its name, or a slip of the fingers."""

from narrator.session.commands.command import FIGHTS, MOVES, NOTEBOOK
from narrator.session.context import Context

EVERYDAY = {"save", "check", "ready", "help", "skip", "why", "claim", "end", "fight", "rest", "heal"}
LONGEST_SLIP = 4  # words
OPENS_A_SENTENCE = {"your", "his", "her", "their", "its", "is", "was", "of", "it", "them", "me", "us", "you"}


def may_be_story(context: Context) -> bool:
    """Whether a line that a command refused could have been meant for the journal of a free game."""
    return context.job.scenario.unscripted and (
        (context.typed[0].isupper() and " " in context.typed) or is_story(context)
    )


def is_story(context: Context) -> bool:
    """Whether a line of free play that a command refused opens like that command only by chance.

    It must start with "I", or be written as a sentence. After a move's name, its next word must be one that no move
    takes: "Check your purse, he says."
    """
    found = context.command_in(context.typed)
    if not found:
        return False
    command, words = found[0], context.typed.lower().split()
    if words[0] == "i":
        return True
    is_sentence = len(words) > LONGEST_SLIP and context.typed.endswith((".", "!", "?", '"', "\u201d", "\u2026"))
    if command.group == FIGHTS:  # "Fate was unkind". In a fight, so short a line is more likely a slip.
        return context.typed[0].isupper() and (is_sentence if context.state.fight else len(words) > 2)
    is_a_call = command.group in (MOVES, NOTEBOOK) or command.name == "odds"
    return is_sentence and command.name != "oracle" and (not is_a_call or words[1] in OPENS_A_SENTENCE)


def is_prose(typed: str) -> bool:
    """Whether a line opens like a command only by chance: "I dance", "save the boy"."""
    from narrator.language.words import FUNCTION, split

    words = split(typed)
    if len(words) < 2 or "game" in words:
        return False
    return words[0] == "i" or (words[0] in EVERYDAY and words[1] in FUNCTION | {"do"})


def mistyped(context: Context) -> str | None:
    """Points out a mistyped command, without running it."""
    from narrator.language.thesaurus import SENSES
    from narrator.language.words import FUNCTION, slip, stem

    first, _, rest = context.typed.partition(" ")
    first = first.lower()
    if stem(first) in SENSES or first in FUNCTION:  # "lock the door" is no slip for "look"
        return None
    for name, command in context.commands.items():
        fits = (command.usage or not rest) and (len(rest.split()) < LONGEST_SLIP or "QUESTION" in command.usage)
        fits = fits and not ((command.group == NOTEBOOK or name == "find") and context.typed.endswith("."))
        if fits and len(name) > 3 and first[:1].isalpha() and slip(first, name):
            return f"Did you mean '{f'{name} {rest}'.strip()}'?"
    return None
