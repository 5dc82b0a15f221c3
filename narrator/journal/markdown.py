"""Lines as Markdown and back. Whatever the text holds, it stays text."""

import re
from collections.abc import Iterable

from narrator.games.lines import Kind, Line
from narrator.scenario.emphasis import Run, edited, runs, styled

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
EMPHASIS = re.compile(r"\\.|([*_])((?:\\.|[^\\*_])++)\1")
NUMBERED = re.compile(r"(\d+\. )(.*)")
NAMED_PLAYER = re.compile(r"\*\*((?:[^\\*]|\\.)+) says:\*\* (.*)")
SPEECH = re.compile(r"\*\*((?:[^\\*]|\\.)+)\*\*: (.*)")


def escape(text: str) -> str:
    escaped = MARKUP.sub(lambda found: ENTITIES.get(found[0], "\\" + found[0]), text)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)


def unescape(markdown: str) -> str:
    return ESCAPED.sub(lambda found: found[1] or CHARACTERS[found[0]], markdown)


def _inline(text: str, sign: str) -> str:
    return "".join(f"{sign}{escape(run.text)}{sign}" if run.emphasis else escape(run.text) for run in runs(text))


def _from_inline(markdown: str) -> str:
    found, done = [], 0
    for pair in EMPHASIS.finditer(markdown) if "*" in markdown or "_" in markdown else ():
        if pair[1]:
            found += [Run(unescape(markdown[done : pair.start()])), Run(unescape(pair[2]), emphasis=True)]
            done = pair.end()
    return styled([*found, Run(unescape(markdown[done:]))]) if found else unescape(markdown)


def render(lines: Iterable[Line]) -> str:
    parts, last = [], None
    for line in lines:
        if line.kind == "option" and (numbered := NUMBERED.fullmatch(line.text)):
            dressed = numbered[1] + _inline(edited(line.text, lambda text: text.partition(" ")[2]), "*")
        elif line.kind == "player" and line.speaker:
            dressed = f"**{escape(line.speaker)} says:** {escape(line.text)}"
        elif line.kind == "story" and line.speaker:
            dressed = f"**{escape(line.speaker)}**: {_inline(line.text, '*')}"
        else:
            before, after = DRESS[line.kind]
            # An asterisk would be misread inside the dress's own, or as the start of one.
            clashes = bool(after) or (not before and runs(line.text)[0].emphasis)
            dressed = before + _inline(line.text, "_" if clashes else "*") + after
        parts += ["\n" if line.kind == last and last in ("option", "fact") else "\n\n", dressed]
        last = line.kind
    return "".join(parts[1:])


def parse(markdown: str) -> list[Line]:
    return [_undressed(row) for row in map(str.rstrip, markdown.split("\n")) if row]


def _undressed(row: str) -> Line:
    if NUMBERED.match(row):
        return Line("option", _from_inline(row))
    if named := NAMED_PLAYER.fullmatch(row):
        return Line("player", unescape(named[2]), speaker=unescape(named[1]))
    if spoken := SPEECH.fullmatch(row):
        return Line("story", _from_inline(spoken[2]), speaker=unescape(spoken[1]))
    kind, (before, after) = next(
        dress for dress in DRESS.items() if row.startswith(dress[1][0]) and row.endswith(dress[1][1])
    )
    return Line(kind, _from_inline(row[len(before) : len(row) - len(after)]))
