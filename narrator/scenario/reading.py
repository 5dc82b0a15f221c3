"""A YAML file as nodes, refusing whatever YAML would silently misread."""

import re
import unicodedata
from pathlib import Path

import yaml

from narrator.scenario import loader, stamps
from narrator.scenario.characters import ODD_SPACES, UNSEEN, visible, without_strays
from narrator.scenario.comments import is_cut
from narrator.scenario.files import Files, line_in_file
from narrator.scenario.nodes import Mapping, Node, Sequence, Text
from narrator.scenario.problems import Invalid, Problem, Unusable
from narrator.scenario.syntax import MOST_DEPTH, QUOTE_IT, TOO_DEEP, curly_hint, explain, line_at, unseen

MOST_BYTES = 8 * 1024 * 1024
MOST_VALUES = 1_000_000
MOST_PROBLEMS = 100
DEPTH_OF_DETAILS = 4  # the file, its scenes, a scene, its details
LONGEST_LOOK = 2000  # along a line, which may be the whole file
MOST_READINGS = 20  # of a file that is small enough for that to be quick

CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
# YAML 1.1 ends a line at these, and editors do not.
SEPARATORS = re.compile("[\x85\u2028\u2029]")
HIDES_STRUCTURE = re.compile(rf"""^([{UNSEEN}])[ {UNSEEN}]*["'\[>|#]""")
HIDES_KEY = re.compile(rf"^[\w-]+:([{UNSEEN}])|^([{UNSEEN}])[ {UNSEEN}]*\{{|([{UNSEEN}])#")
HIDES_ROW = re.compile(rf"-([{UNSEEN}])|([{UNSEEN}])[ {UNSEEN}]*- ")
HIDES_INDENT = re.compile(rf"[{ODD_SPACES}]|([{UNSEEN}])+ ")
# The keys whose values are kept as typed. All else is an id, a keyword or a number.
SENTENCES = {"text", "again", "else", "summary", "because", "details", "hint"}
PROSE = {*SENTENCES, "label", "title", "tone", "warnings", "patron", "pay", "author", "name"}
PROSE_LINE = re.compile(r"([ -]*(?:text|label|title|summary|tone|again): +)(.*)")


def read_file(path: Path, problems: list[Problem], files: Files | None = None) -> Node:
    """Adds to `problems` what leaves the rest readable, and raises `Invalid` for what does not.

    The file joins `files`, with which it shares the limits on size.
    """
    files = files or Files()
    stamps.note(path)
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unusable(f"Cannot read {path}: {error.strerror}.") from None
    files.size += len(data)
    if files.size > MOST_BYTES:
        whole = "With this file, the job" if files.names else "The file"
        raise Invalid(
            files, [Problem(files.add(str(path)) + 1, 1, f"{whole} is over 8 MB. Split it into several jobs.")]
        )
    try:
        source = decoded(data)
    except yaml.reader.ReaderError as error:
        line = files.add(str(path)) + data.count(b"\n", 0, error.position) + 1
        raise Invalid(files, [Problem(line, 1, "This is not UTF-8 text. Save the file as UTF-8.")]) from None
    return read_text(source, str(path), problems, files)


def decoded(data: bytes) -> str:
    """PyYAML's reader knows UTF-8 and UTF-16 by their byte order marks."""
    return str(_Decoder(data).buffer).removesuffix("\0").removeprefix("\ufeff")


def lines_of(source: str) -> list[str]:
    """As an editor numbers them, and as the parser is given them."""
    return [without_strays(line) for line in SEPARATORS.sub(" ", re.sub(r"\r\n?", "\n", source)).split("\n")]


class _Decoder(yaml.reader.Reader):
    def check_printable(self, data: str) -> None:
        """Left to `read_text`, which can name the line."""


def read_text(source: str, file: str, problems: list[Problem], files: Files | None = None) -> Node:
    """A line of prose that YAML cannot parse is reported and blanked, so that the rest is still read."""
    files = files or Files()
    base = files.add(file)
    lines = lines_of(source)
    for _ in range(MOST_READINGS if len(source) < MOST_BYTES // MOST_READINGS else 1):
        try:
            return _Builder(lines, problems, files, base).build()
        except _GiveUp:
            break
        except yaml.MarkedYAMLError as error:
            problem = explain(error, lines)
        if not problems or problems[-1].line != base + problem.line:
            problems.append(problem._replace(line=base + problem.line))
        prose = PROSE_LINE.match(lines[problem.line - 1])
        if not (prose and QUOTE_IT in problem.message and prose[2] != "blank"):
            break
        lines[problem.line - 1] = f"{prose[1]}blank"
    raise Invalid(files, problems)


class _GiveUp(Exception):
    pass


class _Builder:
    def __init__(self, lines: list[str], problems: list[Problem], files: Files, base: int) -> None:
        self.lines, self.source = lines, "\n".join(lines)
        self.problems, self.files, self.base = problems, files, base
        self.events = yaml.parse(self.source, loader.Loader)
        self.values = files.values

    def report(self, problem: Problem, *, fatal: bool = False) -> None:
        self.problems.append(problem)
        if fatal or len(self.problems) >= MOST_PROBLEMS:
            raise _GiveUp

    def build(self) -> Node:
        if found := CONTROL.search(self.source):
            line = self.base + self.source.count("\n", 0, found.start()) + 1
            column = found.start() - self.source.rfind("\n", 0, found.start())
            self.report(Problem(line, column, _control(found[0])), fatal=True)
        documents = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent) and (node := self.node(next(self.events), 1)) != "":
                documents.append(node)
                if documents[1:]:
                    self.report(node.problem("A second document starts here. Remove the '---' above."), fatal=True)
        if not documents:
            self.report(Problem(self.base + 1, 1, "The file is empty."), fatal=True)
        self.files.values = self.values
        return documents[0]

    def node(self, event: yaml.Event, depth: int, under: str = "") -> Node:
        """`under` is the key that it belongs to."""
        assert event.start_mark and isinstance(event, yaml.NodeEvent)
        place = self.base + event.start_mark.line + 1, event.start_mark.column + 1
        self.values += 1
        if self.values > MOST_VALUES:
            self.report(Problem(*place, f"The job holds over {MOST_VALUES:,} values. Split it."), fatal=True)
        if isinstance(event, yaml.AliasEvent):
            message = (
                "An alias (*name) is not allowed: write the step out, or goto a scene. If this is prose, quote it."
            )
            self.report(Problem(*place, message), fatal=True)
        if event.anchor or getattr(event, "tag", None):
            sign = "'&' starts an anchor for an alias" if event.anchor else "'!' starts a tag"
            self.report(Problem(*place, f"In YAML, {sign}, and the word after it would be lost. {QUOTE_IT}"))
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, place, under)
        if depth > MOST_DEPTH:
            self.report(Problem(*place, TOO_DEEP), fatal=True)
        if isinstance(event, yaml.MappingStartEvent):
            before, mapping = len(self.problems), self.mapping(event, depth, under)
            # What was meant as prose is left as prose, so that it is not reported again.
            return (mapping if mapping or len(self.problems) == before else Text("?")).at(*place)
        items = Sequence().at(*place)
        while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
            items.append(self.node(item, depth + 1, under))
        return items

    def scalar(self, event: yaml.ScalarEvent, place: tuple[int, int], under: str) -> Text:
        is_prose = under in PROSE
        value = unicodedata.normalize("NFC", event.value)
        text = Text(value if is_prose and under != "name" else visible(value)).at(*place)
        if event.style == '"' and (found := CONTROL.search(text)):
            self.report(text.problem(_control(found[0])))
        if event.style:
            return text
        if not value.isascii():
            self.check_spacing(value, text, is_prose)
        if is_cut(value, self.dropped_after(event), is_prose=is_prose, is_sentence=under in SENTENCES):
            message = "YAML reads ' #' as a comment and would drop the rest of this line."
            mend = "Put the text in straight quotes. If it is a comment, put two spaces before the '#' and one after."
            self.report(text.problem(f"{message} {mend}"))
        return text

    def check_spacing(self, value: str, text: Text, is_prose: bool) -> None:
        """An invisible character where YAML wants a space changes what belongs to what."""
        starts_line = text.column < LONGEST_LOOK and not self.line_of(text)[: text.column - 1].strip()
        found = HIDES_STRUCTURE.search(value) or (not is_prose and HIDES_KEY.search(value))
        if starts_line and not found:
            found = HIDES_ROW.match(value) or (not is_prose and HIDES_INDENT.match(value))
        if found:
            self.report(text.problem(unseen(found[found.lastindex or 0])), fatal=True)

    def dropped_after(self, event: yaml.ScalarEvent) -> str:
        """The rest of its line, or else a next line that is indented as if the text were wrapped onto it."""
        assert event.start_mark and event.end_mark
        end = event.end_mark
        rest = line_at(self.lines, end.line)[end.column : end.column + LONGEST_LOOK]
        if rest or not event.value or not (below := line_at(self.lines, end.line + 1)).lstrip().startswith("#"):
            return rest
        first, wrapped = line_at(self.lines, event.start_mark.line), below.lstrip()
        is_wrapped = len(below) - len(wrapped) > len(first) - len(first.lstrip(" -")) and re.match("# ?[0-9]", wrapped)
        return f" {wrapped}" if is_wrapped else ""

    def mapping(self, start: yaml.MappingStartEvent, depth: int, under: str) -> Mapping:
        mapping, lines = Mapping(), dict[str, int]()
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.node(event, depth + 1)
            value_event = next(self.events)
            name = key.lower() if isinstance(key, Text) else ""
            is_detail = under == "details" and depth == DEPTH_OF_DETAILS
            value = self.node(value_event, depth + 1, under if is_detail else name)
            if not isinstance(key, Text):
                self.report(key.problem(f"YAML reads these brackets as structure. {QUOTE_IT}"))
            elif start.flow_style and value == "" and not self.has_colon(event):
                cause = "A comma inside {...} ends the text before" if mapping else "YAML reads braces as keys, as in"
                hint = curly_hint(self.line_of(key)[max(0, key.column - 200) : key.column])
                self.report(key.problem(f"{cause} '{key}'.{hint} Put the whole text in quotes."))
            elif key in lines:
                self.report(key.problem(f"'{key}' is already on line {lines[key]}. Rename or remove one of them."))
            else:
                mapping[key], lines[key] = value, line_in_file(key.line)
        return mapping

    def line_of(self, text: Text) -> str:
        return line_at(self.lines, line_in_file(text.line) - 1)

    def has_colon(self, key: yaml.Event) -> bool:
        assert key.end_mark
        return line_at(self.lines, key.end_mark.line)[key.end_mark.column :][:80].lstrip().startswith(":")


def _control(character: str) -> str:
    return f"There is a control character (U+{ord(character):04X}) here. Delete it, and save the file as UTF-8."
