"""The notebook's clocks."""

import re
from collections.abc import Callable

from narrator.engine.questions import Refused
from narrator.games.commands.verbs import number
from narrator.games.lines import Line, listed
from narrator.journal.entry_names import same
from narrator.journal.notebook import described
from narrator.journal.records import LARGEST_CLOCK, Entry
from narrator.session.commands.command import Misread
from narrator.session.commands.notebook import HOW, page, the_one, write
from narrator.session.context import Context
from narrator.session.response import Response

CLOCK_SIZES = range(2, LARGEST_CLOCK + 1)


def clock(context: Context, words: str) -> Response:
    if not words:
        return page("clock")(context, words)
    found = re.fullmatch(r"(.*?)[:,]? (?:([0-9]+)(?:/| of ))?(\S+?)(?: segments| ticks)?\.?", words)
    if not found or (size := number(found[3])) is None or not any(map(str.isalnum, found[1])):
        raise Misread(f"I cannot use '{words}'. Give a name and then a size, as in '{HOW['clock']}'.")
    if size not in CLOCK_SIZES:
        raise Refused(f"I cannot use '{found[3]}': a clock has {CLOCK_SIZES[0]} to {CLOCK_SIZES[-1]} segments.")
    name = found[1].strip('"\u201c\u201d')
    entry = same(name, context.journal.notebook.of("clock")) or Entry(kind="clock", name=name)
    count = (number(found[2]) or 0) if found[2] else entry.count
    if count > size:
        raise Refused(f"A clock of {size} cannot have {count} filled. To set both, say 'clock {name} 0/{size}'.")
    return _set(context, entry.model_copy(update={"size": size, "count": count}))


def ticker(sign: int) -> Callable[[Context, str], Response]:
    def run(context: Context, words: str) -> Response:
        clocks = context.journal.notebook.of("clock")
        if not clocks:
            raise Misread(f"There is no clock yet. Start one as in '{HOW['clock']}'.")
        name, by = words.rstrip(".!"), 1
        if not same(name, clocks) and (said := name.split()) and (count := number(said[-1])) is not None:
            name, by = " ".join(said[:-1]).removesuffix(" by"), count
        if not name and clocks[1:]:
            raise Refused(f"Which clock: {listed((each.name for each in clocks), 'or')}?")
        entry = the_one(name, clocks, "clock") if name else clocks[0]
        if (count := max(0, min(entry.size, entry.count + sign * by))) == entry.count:
            raise Refused(f"That would change nothing. {described(entry)}")
        return _set(context, entry.model_copy(update={"count": count}))

    return run


def _set(context: Context, entry: Entry) -> Response:
    full = f"The clock '{entry.name}' is full: it happens now." * (entry.count == entry.size)
    return write(context, [Line("dice", f"Clock. {described(entry)}"), Line("gm", full)], entry)
