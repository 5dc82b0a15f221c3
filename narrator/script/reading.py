"""A YAML file as nodes, refusing whatever YAML would silently misread."""

import re
import unicodedata
from pathlib import Path

import yaml

from narrator.script import loader
from narrator.script.nodes import Mapping, Node, Sequence, Text
from narrator.script.problems import Invalid, Problem, Unusable

MOST_BYTES = 8 * 1024 * 1024
MOST_DEPTH = 60
MOST_VALUES = 1_000_000
MOST_PROBLEMS = 100
MOST_READINGS = 20  # of a file that is small enough for that to be quick

CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
# YAML 1.1 ends a line at these, and editors do not.
SEPARATORS = re.compile("[\x85\u2028\u2029]")
CUT_BY_HASH = re.compile(r"[ \t]+#[^\s#]")
NO_SPACE_AFTER_KEY = re.compile(r"[ -]*\w[\w-]*(:[^ \t/0-9]|\uff1a)")
PROSE_LINE = re.compile(r"([ -]*(?:text|label|title|summary|tone|again): +)(.*)")
TOO_DEEP = f"This is nested over {MOST_DEPTH} levels deep. Move part of it into a scene of its own."
QUOTE_IT = "Put the whole text in quotes, or in a block that starts with >-."


def read_file(path: Path, problems: list[Problem]) -> Node:
    """Adds to `problems` what leaves the rest readable, and raises `Invalid` for what does not."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unusable(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise Invalid(str(path), [Problem(1, 1, "The file is over 8 MB. Split it into several.")])
    try:
        # PyYAML's reader knows UTF-8 and UTF-16 by their byte order marks.
        source = _Decoder(data).buffer.removesuffix("\0").removeprefix("\ufeff")
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise Invalid(str(path), [Problem(line, 1, "This is not UTF-8 text. Save the file as UTF-8.")]) from None
    return read_text(source, str(path), problems)


class _Decoder(yaml.reader.Reader):
    def check_printable(self, data: str) -> None:
        """Left to `read_text`, which can name the line."""


def read_text(source: str, file: str, problems: list[Problem]) -> Node:
    """A line of prose that YAML cannot parse is reported and blanked, so that the rest is still read."""
    lines = SEPARATORS.sub(" ", re.sub(r"\r\n?", "\n", source)).split("\n")
    for _ in range(MOST_READINGS if len(source) < MOST_BYTES // MOST_READINGS else 1):
        try:
            return _Builder(lines, problems).build()
        except _GiveUp:
            break
        except yaml.MarkedYAMLError as error:
            problem = _explain(error, lines)
        problems += [] if problems and problems[-1].line == problem.line else [problem]
        prose = PROSE_LINE.match(lines[problem.line - 1])
        if not (prose and QUOTE_IT in problem.message and prose[2] != "blank"):
            break
        lines[problem.line - 1] = f"{prose[1]}blank"
    raise Invalid(file, problems)


class _GiveUp(Exception):
    pass


class _Builder:
    def __init__(self, lines: list[str], problems: list[Problem]) -> None:
        self.lines, self.source = lines, "\n".join(lines)
        self.problems = problems
        self.events = yaml.parse(self.source, loader.Loader)
        self.values = 0

    def report(self, problem: Problem, *, fatal: bool = False) -> None:
        self.problems.append(problem)
        if fatal or len(self.problems) >= MOST_PROBLEMS:
            raise _GiveUp

    def build(self) -> Node:
        if found := CONTROL.search(self.source):
            line = self.source.count("\n", 0, found.start()) + 1
            column = found.start() - self.source.rfind("\n", 0, found.start())
            self.report(Problem(line, column, _control(found[0])), fatal=True)
        documents = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent) and (node := self.node(next(self.events), 1)) != "":
                documents.append(node)
                if documents[1:]:
                    self.report(node.problem("A second document starts here. Remove the '---' above."), fatal=True)
        if not documents:
            self.report(Problem(1, 1, "The file is empty."), fatal=True)
        return documents[0]

    def node(self, event: yaml.Event, depth: int) -> Node:
        assert event.start_mark and isinstance(event, yaml.NodeEvent)
        place = event.start_mark.line + 1, event.start_mark.column + 1
        self.values += 1
        if self.values > MOST_VALUES:
            self.report(Problem(*place, f"The file holds over {MOST_VALUES:,} values. Split it."), fatal=True)
        if isinstance(event, yaml.AliasEvent):
            message = (
                "An alias (*name) is not allowed: write the step out, or goto a scene. If this is prose, quote it."
            )
            self.report(Problem(*place, message), fatal=True)
        if event.anchor or getattr(event, "tag", None):
            sign = "'&' starts an anchor for an alias" if event.anchor else "'!' starts a tag"
            self.report(Problem(*place, f"In YAML, {sign}, and the word after it would be lost. {QUOTE_IT}"))
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, place)
        if depth > MOST_DEPTH:
            self.report(Problem(*place, TOO_DEEP), fatal=True)
        if isinstance(event, yaml.MappingStartEvent):
            before, mapping = len(self.problems), self.mapping(event, depth)
            # What was meant as prose is left as prose, so that it is not reported again.
            return (mapping if mapping or len(self.problems) == before else Text("?")).at(*place)
        items = Sequence().at(*place)
        while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
            items.append(self.node(item, depth + 1))
        return items

    def scalar(self, event: yaml.ScalarEvent, place: tuple[int, int]) -> Text:
        text = Text(unicodedata.normalize("NFC", event.value)).at(*place)
        if event.style == '"' and (found := CONTROL.search(text)):
            self.report(text.problem(_control(found[0])))
        end = event.end_mark
        if not event.style and end and CUT_BY_HASH.match(_line(self.lines, end.line), end.column):
            message = "YAML reads ' #' as a comment and would drop the rest of this line."
            self.report(text.problem(f"{message} Put the text in quotes, or a space after the '#'."))
        return text

    def mapping(self, start: yaml.MappingStartEvent, depth: int) -> Mapping:
        mapping, lines = Mapping(), dict[str, int]()
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.node(event, depth + 1)
            value_event = next(self.events)
            value = self.node(value_event, depth + 1)
            if not isinstance(key, Text):
                self.report(key.problem(f"YAML reads these brackets as structure. {QUOTE_IT}"))
            elif start.flow_style and value == "" and not self.has_colon(event):
                cause = "A comma inside {...} ends the text before" if mapping else "YAML reads braces as keys, as in"
                self.report(key.problem(f"{cause} '{key}'. Put the whole text in quotes."))
            elif key in lines:
                self.report(key.problem(f"'{key}' is already on line {lines[key]}. Rename or remove one of them."))
            else:
                mapping[key], lines[key] = value, key.line
        return mapping

    def has_colon(self, key: yaml.Event) -> bool:
        assert key.end_mark
        return _line(self.lines, key.end_mark.line)[key.end_mark.column :][:80].lstrip().startswith(":")


def _line(lines: list[str], index: int) -> str:
    return lines[min(index, len(lines) - 1)]


def _control(character: str) -> str:
    return f"There is a control character (U+{ord(character):04X}) here. Delete it, and save the file as UTF-8."


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Problem:
    """Say what the writer did, rather than what the parser expected."""
    said, mark = f"{error.problem} {error.context or ''}".strip(), error.problem_mark
    if error.context_mark and ("quoted scalar" in said or "simple key" in said or "flow" in said):
        mark = error.context_mark
    assert mark
    # YAML reads such a key as prose, and trips only on the line after it.
    for row in range(max(0, mark.line - 1), mark.line + 1):
        if found := NO_SPACE_AFTER_KEY.match(_line(lines, row)):
            cause = "a no-break space" if found[1] == ":\xa0" else "no space"
            return Problem(row + 1, found.start(1) + 1, f"This key's colon has {cause} after it. Type ': ' there.")
    line = _line(lines, mark.line)
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent or not indent.isascii():
        message = "This line is indented with a tab or a no-break space. Indent with plain spaces."
    elif line.startswith("```"):
        message = "This is a Markdown code fence, not YAML. Delete this line and the closing one."
    elif "nesting depth" in said:
        message = TOO_DEEP
    elif "mapping values" in said:
        message = f"YAML reads the ': ' here as a new key. {QUOTE_IT} If it is a key, check its indentation."
    elif "escape" in said:
        message = "A backslash in double quotes starts an escape. Double it, or use single quotes."
    elif "quoted scalar" in said:
        message = "The quote that opens here is never closed. Close it."
    elif "flow" in said:
        message = "The bracket that opens here is not closed, or holds prose. Close it, and put any prose in quotes."
    elif "simple key" in said:
        message = "This line needs a ': ' after its key. If it carries on some prose, indent it further."
    elif mark.column > len(indent) or line.lstrip()[:1] in "*&!%@`":
        message = f"YAML reads the punctuation in this text as structure. {QUOTE_IT}"
    else:
        message = f"This line does not line up with those above ({said}). Check its indentation."
    return Problem(min(mark.line + 1, len(lines)), mark.column + 1, message)
