"""What a line is scored against: some candidates, and what else might be said where they are on offer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from narrator.language.likeness import Index, index_of
from narrator.language.profiles import Profile, labelled
from narrator.language.words import bare, content, split, with_heroes

ENOUGH_EXAMPLES = 10  # with fewer, a candidate is scored partly as if it had none


@dataclass(frozen=True, eq=False)
class Candidate:
    """Something that a line may mean. `says` are its author's examples, and `stock` the game's own.

    `prose` is what follows it in the story, whose words players often use.
    """

    label: str
    profile: Profile
    says: tuple[str, ...] = ()
    stock: tuple[str, ...] = ()
    prose: str = ""

    @classmethod
    def of(cls, id: str, label: str, says: Sequence[str] = (), words: Sequence[str] = ()) -> "Candidate":
        return cls(label, labelled(id, label, words), tuple(says))

    @property
    def id(self) -> str:
        return self.profile.id

    @property
    def taught(self) -> float:
        """How far its author's examples can be relied on: 0 with none, and 1 with enough."""
        return min(1, len(self.says) / ENOUGH_EXAMPLES)

    @cached_property
    def story(self) -> set[str]:
        return content(split(self.prose))


@dataclass(frozen=True, eq=False)
class Field:
    """`yes` and `no` are the candidates that those answers mean. `ideas`, `questions` and `talk` mean none of them."""

    candidates: Sequence[Candidate]
    kind: str = "scene"
    yes: str | None = None
    no: str | None = None
    nouns: Sequence[str] = ()
    prose: str = ""
    ideas: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    talk: tuple[str, ...] = ()
    listed: Sequence[str] = ()  # the ids on the screen, in order, for "the second one"
    heroes: Sequence[str] = ()
    about_a_roll: bool = False  # the question offers to change one
    agreed_by_speech: bool = False  # to speak at all leans to `yes`

    @cached_property
    def index(self) -> Index:
        """A group for each candidate, then the ideas, the questions and the talk."""
        groups = [(each.label, *each.profile.phrases, *each.says, *each.stock) for each in self.candidates]
        return index_of((*groups, self.ideas, self.questions, self.talk))

    @cached_property
    def examples(self) -> dict[str, str | None]:
        """Each example, bare, with the candidate that it means; None if it is given for two."""
        meanings: dict[str, str | None] = {}
        for candidate in self.candidates:
            for said in map(self._as_heard, (*candidate.says, *candidate.stock)):
                meanings[said] = candidate.id if meanings.get(said, candidate.id) == candidate.id else None
        return meanings | {"": None}

    def _as_heard(self, example: str) -> str:
        """One that names a hero of this party matches a line that does."""
        named = any(name.casefold().split()[0] in example.casefold() for name in self.heroes)
        return bare(with_heroes(example, self.heroes) if named else split(example))

    @cached_property
    def asked_examples(self) -> set[str]:
        """Those that their author wrote as questions."""
        return {self._as_heard(line) for candidate in self.candidates for line in candidate.says if "?" in line}

    @cached_property
    def mere_talk(self) -> set[str]:
        return {bare(split(line)) for line in self.talk}

    @cached_property
    def profiles(self) -> list[Profile]:
        return [candidate.profile for candidate in self.candidates]

    @cached_property
    def scenery(self) -> set[str]:
        return content(split(" ".join(self.nouns)))

    @cached_property
    def story(self) -> set[str]:
        return content(split(self.prose))

    @cached_property
    def expected(self) -> frozenset[str]:
        """The stems to which a typing slip may be mended."""
        return frozenset(self.scenery).union(*(profile.vocabulary for profile in self.profiles))
