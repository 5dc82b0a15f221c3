"""All that Narrator needs of a game. Each game fills it in, in its definition.py."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from narrator.engine import ideas
from narrator.engine.questions import Move
from narrator.engine.ruleset import Ruleset, S, SceneK, StepK, TopK
from narrator.engine.scenario import Job, Scenario
from narrator.engine.state import W
from narrator.engine.steps import Step
from narrator.games.calls import CALL, Calls
from narrator.games.ploys import PLOY, Ploys

if TYPE_CHECKING:
    from narrator.games.analysis.formulas import PartyModel
    from narrator.games.analysis.reduction import Relevance
    from narrator.games.analysis.tactics import Tactics
    from narrator.games.commands.verbs import Commands
    from narrator.games.creation import Creation
    from narrator.games.key_rules import KeyRules
    from narrator.games.lexicon import Lexicon
    from narrator.games.voice import Voice
    from narrator.games.voice.reference import Reference
    from narrator.games.voice.teaching import Teaching


class Game(Ruleset[W, S, TopK, SceneK, StepK]):
    """The Ruleset that the engine plays, with the parts that the layers above it need.

    A definition imports each part when it is asked for, which keeps most of them off the way to the first prompt.
    """

    def move(self, world: W, move: Move) -> Step | None:
        """Those that every game has. A game's own `move` hands on any that it does not know."""
        if move.verb == ideas.IDEA:
            return ideas.take(world, move)
        if move.verb == CALL:
            return self.calls.take(world, move)
        return self.ploys.take(world, move) if move.verb == PLOY else super().move(world, move)

    @property
    @abstractmethod
    def calls(self) -> Calls[W]: ...

    @property
    @abstractmethod
    def ploys(self) -> Ploys[W]:
        """What its heroes may do in any fight, in place of attacking."""

    @property
    @abstractmethod
    def voice(self) -> Voice[W, S]:
        """Its events, questions and sheets, in words."""

    @property
    @abstractmethod
    def teaching(self) -> Teaching[W]:
        """Its lessons for new players."""

    @property
    @abstractmethod
    def reference(self) -> Reference:
        """Its rules, for looking up."""

    @property
    @abstractmethod
    def lexicon(self) -> Lexicon[W]:
        """The words in which players speak of its options."""

    @property
    @abstractmethod
    def commands(self) -> Commands[W]:
        """Its typed moves."""

    @property
    @abstractmethod
    def creation(self) -> Creation[S]:
        """How its heroes are made."""

    @property
    @abstractmethod
    def key_rules(self) -> KeyRules:
        """What its keys must obey together, for the JSON Schema."""

    @property
    @abstractmethod
    def tactics(self) -> Tactics[W]:
        """How the bots play it."""

    @property
    @abstractmethod
    def relevance(self) -> Relevance[W, S]:
        """What analysis may drop from its states."""

    @property
    @abstractmethod
    def party_model(self) -> type[PartyModel[W, Any, Any, Any]]:
        """Its rules as formulas, for the prover."""


def game_for(source: Job | Scenario) -> Game:
    """The engine knows a scenario's game only as a Ruleset. This gives the whole of it."""
    assert isinstance(source.game, Game)
    return source.game
