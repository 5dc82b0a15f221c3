"""Writing in the notebook: people, places and threads."""

import re
from collections.abc import Callable, Iterable, Sequence

from narrator.engine.questions import Refused
from narrator.games.lines import Line, capital
from narrator.games.names import DETERMINERS, ENDING, TITLES, split_hero
from narrator.journal.entry_names import bare, called, same
from narrator.journal.notebook import MOST_ENTRIES, SECTIONS, Notebook, described
from narrator.journal.records import Entry, EntryKind
from narrator.scenario.problems import nearest
from narrator.session.commands.command import Misread
from narrator.session.context import GAME_OVER, Context
from narrator.session.permissions import require_a_hero
from narrator.session.response import Response

LONGEST_NAME, LONGEST_THREAD, MOST_NOTED = 60, 200, 2000  # characters
MOST_WORDS = 6  # in a name
QUOTED = re.compile(r'["\u201c]([^"\u201d]+)["\u201d]\s*[:,]?\s*(.*)')
BREAK = re.compile(r"\s*[:,;]\s*|\s+[-\u2013\u2014]+\s+")
JOINERS = {"the", "of", "de", "du", "van", "von", "al", "el", "ibn", "&"}
HOW = {
    "npc": "npc Marla: keeps the ferry",
    "place": "place the Old Mill: burnt out",
    "thread": "thread Who paid the guards?",
    "clock": "clock guards 4",
    "loot": "give HERO 20 silver",
}


def write(context: Context, lines: Iterable[Line], *entries: Entry) -> Response:
    """One turn, which can be undone. Each note must be among `lines` as it stands, so that `skip` can veil it."""
    require_a_hero(context.seat, context.job)
    if context.journal.prompt() is None:
        raise Refused(GAME_OVER)
    for entry in entries:
        longest = LONGEST_THREAD if entry.kind == "thread" else LONGEST_NAME
        if len(entry.name) > longest:
            raise Refused(f"That name is over {longest} characters. Give a short one, then a colon and the rest.")
        if sum(map(len, entry.notes)) > MOST_NOTED:
            raise Refused(f"An entry holds {MOST_NOTED:,} characters, and '{entry.name}' has no room for that.")
    if len(context.journal.notebook.after(entries).entries) > MOST_ENTRIES:
        raise Refused(f"The notebook is full, at {MOST_ENTRIES} entries. Make room with 'forget NAME'.")
    return Response(context.journal.jot("story", context.typed, lines, notebook=list(entries)))


def the_one(typed: str, entries: Sequence[Entry], what: str) -> Entry:
    if found := called(typed, entries, in_part=True):
        return found[0]
    near = nearest(typed, [entry.name for entry in entries])
    raise Misread(f"There is no {what} called '{typed}'." + (f" Did you mean '{near}'?" if near else ""))


def page(kind: EntryKind) -> Callable[[Context, str], Response]:
    def run(context: Context, words: str) -> Response:
        empty = Line("gm", f"Nothing is under {SECTIONS[kind]} yet. Add to it as in '{HOW[kind]}'.")
        rows = context.journal.notebook.rows(kind)
        return context.aside([Line("beat", SECTIONS[kind]), *rows] if rows else [empty])._replace(private=True)

    return run


def _name_and_note(words: str, kind: EntryKind, known: Sequence[str]) -> tuple[str, str]:
    """A name is in quotes, ends at a colon or where its capitals do, is known already, or is one word."""
    if quoted := QUOTED.fullmatch(words):
        return quoted[1].strip(), quoted[2]
    head, colon, note = words.partition(":")
    if colon and len(head.split()) <= MOST_WORDS:
        return head.strip(), note.strip()
    opening = BREAK.split(words, maxsplit=1)[0].split()
    titles = next((at for at, word in enumerate(opening) if word.lower() not in TITLES), len(opening))
    length, unclear = 0, Misread(f"I cannot tell where the name ends. Put a colon after it, as in '{HOW[kind]}'.")
    for at, word in enumerate(opening[titles:], titles + 1):
        if not (word[0].isupper() or word in JOINERS):
            break
        length = at if word[0].isupper() and word.lower() not in DETERMINERS else length
    if not length:
        name, rest = split_hero(bare(words), [bare(name) for name in known])
        if name:
            return name, rest.lstrip("-\u2013\u2014 ")
        if titles and opening[titles + 2 :]:
            raise unclear
        length = len(opening) if titles else 1
    name = " ".join(opening[:length])
    if ENDING.search(name) and opening[length:] and kind == "npc":  # "Marla's brother"
        raise unclear
    return name.rstrip("."), words[len(name) :].lstrip(":,;-\u2013\u2014 ")


def named(kind: EntryKind) -> Callable[[Context, str], Response]:
    """`npc` and `place`."""

    def run(context: Context, words: str) -> Response:
        if not words:
            return page(kind)(context, words)
        known = context.journal.notebook.of(kind)
        name, note = _name_and_note(" ".join(words.split()), kind, [entry.name for entry in known])
        if not any(map(str.isalnum, name)):
            raise Misread(f"Give a name first, as in '{HOW[kind]}'.")
        if kind == "npc" and same(name, [Entry(kind=kind, name=hero) for hero in context.job.names]):
            raise Refused(f"{name} is one of the party. Give another name, or use 'note'.")
        old = next(iter(called(name, known)), None)
        if old and not note:
            return context.aside([Line("fact", described(old))])._replace(private=True)
        return _noted(context, old or Entry(kind=kind, name=name), note, is_new=not old)

    return run


def _noted(context: Context, entry: Entry, note: str, *, is_new: bool) -> Response:
    said = f"New under {SECTIONS[entry.kind]}: {entry.name}." if is_new else f"More on {entry.name}:"
    entry = entry.model_copy(update={"notes": (*entry.notes, note) if note else entry.notes})
    return write(context, [Line("gm", said), Line("fact", note)], entry)


def _numbered(typed: str, notebook: Notebook) -> Entry | None:
    if not (digits := re.fullmatch(r"#?([0-9]{1,9})", typed)):
        return None
    if not 1 <= int(digits[1]) <= len(threads := notebook.open_threads()):
        raise Refused(f"There is no open thread {digits[1]}. 'threads' lists them.")
    return threads[int(digits[1]) - 1]


def thread(context: Context, words: str) -> Response:
    if not words:
        return page("thread")(context, words)
    notebook = context.journal.notebook
    name, note = _parted(words)
    old = _numbered(name, notebook) or same(name, notebook.of("thread"))
    if old and not old.closed and not note:
        raise Refused("That thread is open already. To add to it, put a colon after it, then what is new.")
    if not any(map(str.isalnum, name)):
        raise Misread(f"Say what is unsettled, as in '{HOW['thread']}'.")
    said = "A new thread:" if not old else "A thread is open again:" if old.closed else "More on a thread:"
    return _thread_noted(context, said, old or Entry(kind="thread", name=name), note, closed=False)


def close(context: Context, words: str) -> Response:
    notebook = context.journal.notebook
    name, outcome = _parted(re.sub(r"(?i)^(?:the )?thread\b\s*", "", words))
    threads = notebook.open_threads()
    if not name and len(threads) != 1:
        raise Refused("Which thread? 'threads' numbers them." if threads else "No thread is open.")
    found = (_numbered(name, notebook) or the_one(name, threads, "open thread")) if name else threads[0]
    return _thread_noted(context, "A thread is closed:", found, outcome, closed=True)


def _parted(words: str) -> tuple[str, str]:
    name, _, note = words.partition(":")
    return name.strip(), note.strip()


def _thread_noted(context: Context, said: str, entry: Entry, note: str, *, closed: bool) -> Response:
    entry = entry.model_copy(update={"closed": closed, "notes": (*entry.notes, note) if note else entry.notes})
    return write(context, [Line("gm", said), Line("fact", entry.name), Line("fact", note)], entry)


def _any_entry(notebook: Notebook, words: str) -> Entry:
    entries = notebook.of("npc", "place", "thread", "clock")
    kind, _, rest = words.partition(" ")
    if rest and (of_kind := [entry for entry in entries if entry.kind == kind.lower()]):
        entries, words = of_kind, rest
    if not words:
        raise Refused("Which entry? Give its name after the command.")
    entry = _numbered(words, notebook) or the_one(words, entries, "entry")
    if others := [each for each in called(words, entries) if each.kind != entry.kind]:
        raise Refused(f"Say which: '{entry.kind} {words}' or '{others[0].kind} {words}'.")
    return entry


def rename(context: Context, words: str) -> Response:
    notebook, (old, _, new) = context.journal.notebook, words.partition(" to ")
    if not any(map(str.isalnum, new := new.strip('"\u201c\u201d. '))):
        raise Misread("Give both names, as in 'rename Marla to Marla Voss'.")
    entry = _any_entry(notebook, old)
    if entry.name == new or same(new, [other for other in notebook.of(entry.kind) if other is not entry]):
        raise Refused(f"There is already an entry called '{new}'.")
    said = [Line("gm", f"A new name under {SECTIONS[entry.kind]}:"), Line("fact", new)]
    return write(context, said, entry.model_copy(update={"name": new}), _struck_out(entry))


def _struck_out(entry: Entry) -> Entry:
    return Entry(kind=entry.kind, name=entry.name, gone=True)


def forget(context: Context, words: str) -> Response:
    entry = _any_entry(context.journal.notebook, words)
    said = [Line("gm", f"Struck out of {SECTIONS[entry.kind]}:"), Line("fact", capital(entry.name))]
    return write(context, said, _struck_out(entry))
