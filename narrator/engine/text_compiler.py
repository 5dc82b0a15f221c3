"""Ids, expressions and prose, from a file's nodes. It reports every problem that it can and carries on."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from narrator.engine.people import Clue
from narrator.engine.scenario import likeness
from narrator.scenario.emphasis import from_marks
from narrator.scenario.expressions import Expression, Scope, compile_expression, literal
from narrator.scenario.files import line_in_file
from narrator.scenario.nodes import Node, Placed, Sequence, Text
from narrator.scenario.problems import BadExpression, Problem, suggestion
from narrator.scenario.prose import Passage, Prose, Template
from narrator.scenario.schema import Part
from narrator.scenario.templates import TemplateReader
from narrator.scenario.validation import validate
from narrator.scenario.words import Words


class TextCompiler:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.scope = Scope()
        self.reads: set[str] = set()
        self.used: set[str] = set()  # what is read, other than to change itself
        self.variations: list[str] = []  # their names, in slot order
        self.scene = ""
        self.place: Placed = Placed()  # the step being compiled
        self.improvising = False  # the words are a player's
        self.names: dict[str, str] = {}  # of the people, by id
        self.speaker: str | None = None  # the name of whoever speaks in the step being compiled
        self.clues: list[Clue] = []
        self._names: Counter[str] = Counter()

    def report(self, where: Placed, message: str) -> None:
        self.problems.append(where.problem(message))

    def known(self, name: Text, names: Collection[str], what: str) -> bool:
        if name not in names:
            # Suggestions cost a pass over every name, which a file full of mistakes would multiply.
            self.report(name, f"Unknown {what} '{name}'. {suggestion(name, names) if len(self.problems) < 50 else ''}")
        return name in names

    def check_ids(self, ids: Iterable[Text], reserved: Collection[str] = ()) -> None:
        seen: dict[str, Text] = {}
        for id in ids:
            if not id.strip() or (literal(id) is not None and id.lower() not in ("true", "false")):
                self.report(id, f"'{id}' cannot be an id, as a bare number picks an option. Use a word.")
            elif id.lower() in reserved:
                self.report(id, f"'{id}' is the name of something built in here. Rename it.")
            elif (twin := seen.setdefault(id.casefold(), id)) is not id:
                line = line_in_file(twin.line)
                self.report(id, f"'{id}' differs from '{twin}' on line {line} only in letter case. Rename it.")

    def unique(self, name: str) -> str:
        """The name, with a number if it has been given out before."""
        self._names[name] += 1
        return f"{name}#{self._names[name]}".removesuffix("#1")

    def expression(self, source: Text, words: Words | None = (), *, changing: str = "") -> Expression:
        """`words` are as for `compile_expression`. `changing` names the variable that it is a new value for."""
        try:
            expression = compile_expression(source, self.scope, words)
        except BadExpression as error:
            self.report(source, str(error))
            return compile_expression(Text("0").like(source), self.scope)
        self.reads |= expression.reads
        self.used |= expression.reads - {changing}
        return expression

    def optional(self, source: Text | None) -> Expression | None:
        return None if source is None else self.expression(source)

    def defaulted(self, source: Text | None, default: object) -> Expression:
        return self.expression(Text(default).like(self.place) if source is None else source)

    def template(self, text: Text, *, label: bool = False) -> Template:
        reader = TemplateReader(self.scope, self.expression, self._variation, not self.improvising, label)
        try:
            return reader.read(text)
        except BadExpression as error:
            self.report(text, str(error))
            return Template((text,))

    def _variation(self, source: str) -> tuple[str, int]:
        if self.improvising:
            raise BadExpression("Words can vary only in a scenario's own prose.")
        slot = self.tally(f"{self.scene}/{likeness(source)}")
        return self.variations[slot], slot

    def tally(self, name: str) -> int:
        """A new slot among a state's `tellings`. A saved game knows it by the name."""
        self.variations.append(self.unique(name))
        return len(self.variations) - 1

    @contextmanager
    def spoken_by(self, person: Text | None) -> Iterator[None]:
        outer = self.speaker
        if person and self.known(person, self.names, "person"):
            self.speaker = self.names[person]
        yield
        self.speaker = outer

    def clue(self, text: Text, name: str) -> Iterator[Clue]:
        pieces = self.template(text).pieces
        words = [piece for piece in pieces if isinstance(piece, str)]
        if self.improvising or len(words) < len(pieces):
            self.report(text, "A clue is kept as its author wrote it, so it cannot hold braces. Remove them.")
        else:
            self.clues.append(Clue(self.tally(f"clue {name}"), from_marks("".join(words).strip()), self.speaker))
            yield self.clues[-1]

    def prose(self, node: Node | None) -> Prose | None:
        if node is None:
            return None
        passages = []
        for part in node if isinstance(node, Sequence) else [node]:
            if isinstance(part, Text):
                passages.append(Passage(self.template(part)))
            elif isinstance(part, Sequence) or not {"text", "if"} & {key.lower() for key in part}:
                self.report(part, "YAML reads the ': ' or brackets in this prose as structure. Put it in quotes.")
            elif keys := validate(Part, part, self.problems):
                text, condition = self.template(keys.text), self.optional(keys.condition)
                otherwise = self.template(keys.otherwise) if keys.otherwise else None
                passages.append(Passage(text, condition, otherwise, part.line, (keys.otherwise or part).line))
        return Prose(tuple(passages), node.line, self.speaker)
