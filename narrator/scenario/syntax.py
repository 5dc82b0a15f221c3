"""YAML's errors, put as what the writer did rather than what the parser expected."""

import re

import yaml

from narrator.scenario.characters import DASHES, DOUBLE_QUOTES, SINGLE_QUOTES, UNSEEN, named
from narrator.scenario.problems import Problem

MOST_DEPTH = 60
TOO_DEEP = f"This is nested over {MOST_DEPTH} levels deep. Move part of it into a scene of its own."
QUOTE_IT = "Put the whole text in quotes, or in a block that starts with >-."
NO_SPACE_AFTER_KEY = re.compile(r"[ -]*\w[\w-]*(:[^ \t/0-9]|\uff1a)")
# In the indentation, after a key or a list's dash, or beside a bracket or quote.
UNSEEN_IN_STRUCTURE = re.compile(rf"""(?:^[ -]*|\w: *|[\]}}"'] *|[{{\[] *)([{UNSEEN}])""")
ODD_BULLET = re.compile(rf" *([{DASHES}\u2022]) ")
CURLY_VALUE = re.compile(rf"[:-] +[{DOUBLE_QUOTES}{SINGLE_QUOTES}]")


def line_at(lines: list[str], index: int) -> str:
    return lines[min(index, len(lines) - 1)]


def unseen(character: str) -> str:
    return f"YAML reads {named(character)} here as a letter. Delete it, or type a plain space in its place."


def curly_hint(line: str) -> str:
    return " YAML does not take curly quotes as quotes." if CURLY_VALUE.search(line) else ""


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Problem:
    """The C parser and the Python one word their errors differently, so no words of theirs are passed on."""
    said, mark = f"{error.problem} {error.context or ''}", error.problem_mark
    assert mark
    if error.context_mark and ("quoted scalar" in said or "simple key" in said or "flow" in said):
        mark = error.context_mark
    # YAML reads such a line as prose, and trips only on the line after it.
    for row in range(max(0, mark.line - 1), mark.line + 1):
        if problem := _mistyped(line_at(lines, row), row + 1):
            return problem
    message = _cause(said, line_at(lines, mark.line), mark.column)
    return Problem(min(mark.line + 1, len(lines)), mark.column + 1, message)


def _mistyped(line: str, number: int) -> Problem | None:
    if found := UNSEEN_IN_STRUCTURE.search(line):
        return Problem(number, found.start(1) + 1, unseen(found[1]))
    if found := NO_SPACE_AFTER_KEY.match(line):
        return Problem(number, found.start(1) + 1, "This key's colon has no space after it. Type ': ' there.")
    if found := ODD_BULLET.match(line):
        return Problem(number, found.start(1) + 1, f"A list's rows start with '-', not {named(found[1])}. Retype it.")
    return None


def _cause(said: str, line: str, column: int) -> str:
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent:
        return "This line is indented with a tab. Indent with plain spaces."
    if line.startswith("```"):
        return "This is a Markdown code fence, not YAML. Delete this line and the closing one."
    if "nesting depth" in said:
        return TOO_DEEP
    if "mapping values" in said:
        mend = f"{QUOTE_IT} If it is a key, check its indentation."
        return f"YAML reads the ': ' here as a new key.{curly_hint(line)} {mend}"
    if "escape" in said:
        return "A backslash in double quotes starts an escape. Double it, or use single quotes."
    if "quoted scalar" in said:
        return "The quote that opens here is never closed. Close it."
    if "flow" in said and re.search(r"\s#.*[\]}]", line[column:]):
        return "YAML reads ' #' as a comment, so the bracket that opens here is not closed. Put the text in quotes."
    if "flow" in said:
        return "The bracket that opens here is not closed, or holds prose. Close it, and put any prose in quotes."
    if "simple key" in said:
        return "This line needs a ': ' after its key. If it carries on some prose, indent it further."
    if column > len(indent) or line.lstrip()[:1] in "*&!%@`":
        return f"YAML reads the punctuation in this text as structure. {QUOTE_IT}"
    return "This line does not line up with those above. Check its indentation."
