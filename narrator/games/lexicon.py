"""The words in which players speak of a game's own options."""

from abc import ABC, abstractmethod
from collections.abc import Sequence, Set
from typing import ClassVar, Generic

from narrator.engine.checks import Check
from narrator.engine.questions import Choose, Option, Reply
from narrator.engine.state import W

# What a round's options are called in either game.
ATTACKING = "attack"
RETREATING = "flee leave run"


class Lexicon(ABC, Generic[W]):
    """Words come in one string, with an underscore inside a phrase.

    One that names a sense in the table's thesaurus brings in all of that sense: "climb" covers "scale" and "clamber".
    """

    yes_and_no: ClassVar[dict[str, tuple[str | None, str]]]  # by kind of question, the options that these mean
    about_a_roll: ClassVar[tuple[str, ...]]  # the kinds of question that offer to change one
    agreed_by_speech: ClassVar[tuple[str, ...]] = ()  # kinds at which to speak at all leans to a yes
    topics: ClassVar[tuple[str, ...]]  # the game's terms, of which "what is ...?" asks for the rule

    @abstractmethod
    def words(self, asked: Choose, option: Option) -> str:
        """For an option that is the game's, and not a scenario's."""

    @abstractmethod
    def ways(self, check: Check) -> dict[str, str]:
        """The words for each way in which a check may be rolled."""

    @abstractmethod
    def foes(self, world: W) -> dict[str, str]:
        """Those still in the fight, by option id, as the GM speaks of them."""

    @abstractmethod
    def idea_ways(self, world: W, hero: int) -> dict[str, str]:
        """The words for each Action or skill with which the hero could try an idea."""

    @abstractmethod
    def gear(self, world: W, hero: int) -> dict[str, list[str]]:
        """Each thing on the hero's sheet, with the names that it goes by."""

    def asks_how(self, check: Check) -> str | None:
        """The kind of question that a verb answers by picking one of the `ways`."""
        return None

    def dice(self, world: W, hero: int, way: str) -> int:
        """How many a hero rolls in one of the `ways`, or in one of a round's attacks. More is better."""
        return 1

    def replies(self, world: W, option: Option, hero: int) -> list[Reply]:
        """What takes an option at the named hero's own cost."""
        return [option.id]

    def as_meant(self, asked: Choose, typed: str) -> str:
        """The line, with anything put plainly that only this question makes clear."""
        return typed

    def objection(self, world: W, words: Sequence[str]) -> str | None:
        """Why the roll under way cannot be made in the way that is asked for."""
        return None

    def hint(self, world: W, words: Set[str], item: str | None) -> str | None:
        """What to type, for a line that is after one of the game's own moves. `item` is one that it mentions."""
        return None
