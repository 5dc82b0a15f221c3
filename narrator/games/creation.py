"""How each game makes a hero, step by step, and what goes on their sheet."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple

from narrator.engine.ruleset import S, Sheet
from narrator.scenario.nodes import as_node
from narrator.scenario.problems import Problem, Unusable, suggestion
from narrator.scenario.validation import validate

Draft = dict[str, Any]  # a hero in the making, with a party file's keys

NAMES = (
    "Aldous Berrin Cask Dagny Edda Fenn Gilly Hesper Ivo Jory Kestrel Lambert Maud Nettle Orla Piers Quarrel Rook "
    "Sabra Tolliver Ulric Vesna Wystan Yrsa Zell"
)
LONGEST_ANSWER = 200


class Step(NamedTuple):
    """One question, which fills one `key`. With no `picks` it takes words: up to `most` of them, as a list."""

    key: str
    title: str
    question: str
    picks: Mapping[str, str] = {}  # id to label, in the order of a die's faces
    note: str = ""
    most: int = 0
    ideas: tuple[str, ...] = ()  # what rolling draws on, where there are no picks
    optional: bool = False
    unsettles: str | None = None  # the key of a later step that depends on this one

    def read(self, typed: str) -> str | list[str]:
        """Raises `Unusable` for an answer that does not fit."""
        if self.picks:
            return self._pick(" ".join(typed.casefold().replace("\u2019", "'").split()))
        if len(typed) > LONGEST_ANSWER:
            raise Unusable(f"That is over {LONGEST_ANSWER} characters. Say it in fewer.")
        if not self.most:
            return typed
        things = [thing.strip() for thing in typed.split(",") if thing.strip()]
        if len(things) > self.most:
            raise Unusable(f"There is room for {self.most}, and that is {len(things)}. Leave some out.")
        return things

    def _pick(self, said: str) -> str:
        fitting = [said] if said in self.picks else [id for id in self.picks if said and f" {said}" in f" {id}"]
        if len(fitting) > 1:
            raise Unusable(f"Which do you mean: {', '.join(fitting)}?")
        if not fitting:
            raise Unusable(f"'{said}' is not on offer as {self.title}. {suggestion(said, self.picks)}")
        return fitting[0]

    def rolled(self, dice: Random) -> str | list[str]:
        if self.most:
            return dice.sample(self.ideas, 3)
        return dice.choice(list(self.picks or self.ideas or [""]))


class Row(NamedTuple):
    label: str
    value: str = ""
    note: str = ""


class Card(NamedTuple):
    """A hero's sheet, ready to be laid out. `tracks` are the boxes to tick in play."""

    tagline: str
    about: str
    blocks: list[tuple[Literal["scores", "list"], str, list[Row]]]  # the layout, a title and the rows
    tracks: dict[str, int]
    reminders: tuple[str, ...]


NAME = Step("name", "Name", "What is the hero called?", ideas=tuple(NAMES.split()))
ABOUT = Step("about", "Description", "Describe them in a line, if you like.", optional=True)


class Creation(ABC, Generic[S]):
    sheet_type: ClassVar[type[Sheet]]
    weapons: ClassVar[tuple[str, ...]] = ()  # the steps that a hero may take again between jobs

    @abstractmethod
    def steps(self, draft: Draft) -> list[Step]:
        """In order. Those that depend on an answer appear once it is given."""

    @abstractmethod
    def so_far(self, draft: Draft) -> str:
        """What the answers add up to."""

    @abstractmethod
    def card(self, sheet: S) -> Card: ...

    def sheet(self, draft: Draft) -> Sheet:
        problems: list[Problem] = []
        sheet = validate(self.sheet_type, as_node(draft), problems)
        if problems or sheet is None:
            raise Unusable(problems[0].message)
        return sheet

    def rolled(self, name: str, dice: Random) -> Sheet:
        draft: Draft = {"name": name}
        while step := next((step for step in self.steps(draft) if step.key not in draft), None):
            draft[step.key] = step.rolled(dice)
        return self.sheet(draft)

    def amended(self, draft: Draft, answers: Mapping[str, str]) -> Draft:
        """With some answers changed at one go. One that depends on them stays if it still fits."""
        old, draft, left = draft, dict(draft), dict(answers)
        unsettled: set[str] = set()
        while step := next((step for step in self.steps(draft) if step.key in {*left, *unsettled}), None):
            draft[step.key] = _answer(step, left.pop(step.key)) if step.key in left else _kept(step, old.get(step.key))
            unsettled.discard(step.key)
            if step.unsettles:
                draft.pop(step.unsettles, None)
                unsettled.add(step.unsettles)
        for key in left:
            raise Unusable(f"This hero has no '{key}'. {suggestion(key, [step.key for step in self.steps(draft)])}")
        return draft


def _answer(step: Step, typed: str) -> str | list[str]:
    try:
        return step.read(typed)
    except Unusable:
        if len(step.picks) == 1:
            raise Unusable(step.note) from None
        raise


def _kept(step: Step, answer: str | None) -> str:
    if answer is not None and answer in step.picks:
        return answer
    if len(step.picks) > 1:
        raise Unusable(f"That leaves the {step.title} open. Give '{step.key}' too, such as {next(iter(step.picks))}.")
    return next(iter(step.picks))
