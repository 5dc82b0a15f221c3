"""Lines as Markdown and back. Whatever the text holds, it stays text."""

import re
from collections.abc import Iterable

from narrator.games.lines import Kind, Line

# Before and after the text. Reading tries them in this order.
DRESS: dict[Kind, tuple[str, str]] = {
    "beat": ("### ", ""),
    "heading": ("## ", ""),
    "title": ("# ", ""),
    "lesson": ("> **Lesson:** ", ""),
    "dice": ("> ", ""),
    "player": ("**You:** ", ""),
    "choice": ("**→** ", ""),
    "note": ("**Note:** ", ""),
    "notice": ("**Narrator:** ", ""),
    "question": ("***", "***"),
    "gm": ("*", "*"),
    "fact": ("- ", ""),
    "story": ("", ""),
}
ENTITIES = {"<": "&lt;", ">": "&gt;", "\xa0": "&nbsp;"}
CHARACTERS = {entity: character for character, entity in ENTITIES.items()}
# Markup anywhere; what would open an entity or a link; and what would open a list or a rule.
MARKUP = re.compile(r"[\\`*_\[\]#|~$<>\xa0]|&(?=#?\w+;)|:(?=//|\w+:)|(?<=www)\.|(?<=\w)@|^[-+=]", re.IGNORECASE)
ESCAPED = re.compile(r"\\([!-~])|&(?:lt|gt|nbsp);")
NUMBERED = re.compile(r"(\d+\. )(.*)")
NAMED_PLAYER = re.compile(r"\*\*((?:[^\\*]|\\.)+) says:\*\* (.*)")


def escape(text: str) -> str:
    escaped = MARKUP.sub(lambda found: ENTITIES.get(found[0], "\\" + found[0]), text)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)


def unescape(markdown: str) -> str:
    return ESCAPED.sub(lambda found: found[1] or CHARACTERS[found[0]], markdown)


def render(lines: Iterable[Line]) -> str:
    parts, last = [], None
    for line in lines:
        if line.kind == "option" and (numbered := NUMBERED.fullmatch(line.text)):
            dressed = numbered[1] + escape(numbered[2])
        elif line.kind == "player" and line.speaker:
            dressed = f"**{escape(line.speaker)} says:** {escape(line.text)}"
        else:
            before, after = DRESS[line.kind]
            dressed = before + escape(line.text) + after
        parts += ["\n" if line.kind == last and last in ("option", "fact") else "\n\n", dressed]
        last = line.kind
    return "".join(parts[1:])


def parse(markdown: str) -> list[Line]:
    return [_undressed(row) for row in map(str.rstrip, markdown.split("\n")) if row]


def _undressed(row: str) -> Line:
    if NUMBERED.match(row):
        return Line("option", unescape(row))
    if named := NAMED_PLAYER.fullmatch(row):
        return Line("player", unescape(named[2]), speaker=unescape(named[1]))
    kind, (before, after) = next(
        dress for dress in DRESS.items() if row.startswith(dress[1][0]) and row.endswith(dress[1][1])
    )
    return Line(kind, unescape(row[len(before) : len(row) - len(after)]))
