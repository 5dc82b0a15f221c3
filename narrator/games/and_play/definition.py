"""And Play: every part of the game, and where it lives."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from narrator.games.and_play.heroes.sheet import Sketch
from narrator.games.and_play.play.calls import CALLS
from narrator.games.and_play.play.ploys import PLOYS
from narrator.games.and_play.play.ruleset import AndPlayRuleset
from narrator.games.and_play.play.world import AndPlayWorld
from narrator.games.and_play.schema import keys
from narrator.games.api import Game
from narrator.scenario.schema import SceneKeys

if TYPE_CHECKING:
    from narrator.games.analysis.reduction import Relevance
    from narrator.games.analysis.tactics import Tactics
    from narrator.games.and_play.analysis.formulas import AndPlayPartyModel
    from narrator.games.calls import Calls
    from narrator.games.commands.verbs import Commands
    from narrator.games.creation import Creation
    from narrator.games.key_rules import KeyRules
    from narrator.games.lexicon import Lexicon
    from narrator.games.ploys import Ploys
    from narrator.games.voice import Voice
    from narrator.games.voice.reference import Reference
    from narrator.games.voice.teaching import Teaching


class AndPlay(AndPlayRuleset, Game[AndPlayWorld, Sketch, keys.Scenario, SceneKeys, keys.Step]):
    name = "and-play"
    title = "And Play"

    @property
    def calls(self) -> Calls[AndPlayWorld]:
        return CALLS

    @property
    def ploys(self) -> Ploys[AndPlayWorld]:
        return PLOYS

    @property
    def voice(self) -> Voice[AndPlayWorld, Sketch]:
        from narrator.games.and_play.voice.wording import VOICE

        return VOICE

    @cached_property
    def teaching(self) -> Teaching[AndPlayWorld]:
        from narrator.games.and_play.voice import fight_lessons, lessons
        from narrator.games.voice.teaching import Teaching

        return Teaching((*lessons.LESSONS, *fight_lessons.LESSONS), lambda: self.reference)

    @property
    def reference(self) -> Reference:
        from narrator.games.and_play.voice.reference import REFERENCE

        return REFERENCE

    @property
    def lexicon(self) -> Lexicon[AndPlayWorld]:
        from narrator.games.and_play.lexicon import LEXICON

        return LEXICON

    @property
    def commands(self) -> Commands[AndPlayWorld]:
        from narrator.games.and_play.commands.verbs import COMMANDS

        return COMMANDS

    @property
    def creation(self) -> Creation[Sketch]:
        from narrator.games.and_play.heroes.creation import CREATION

        return CREATION

    @property
    def key_rules(self) -> KeyRules:
        from narrator.games.and_play.schema.key_rules import KEY_RULES

        return KEY_RULES

    @property
    def tactics(self) -> Tactics[AndPlayWorld]:
        from narrator.games.and_play.analysis.tactics import TACTICS

        return TACTICS

    @property
    def relevance(self) -> Relevance[AndPlayWorld, Sketch]:
        from narrator.games.and_play.analysis.reduction import RELEVANCE

        return RELEVANCE

    @property
    def party_model(self) -> type[AndPlayPartyModel]:
        from narrator.games.and_play.analysis.formulas import AndPlayPartyModel

        return AndPlayPartyModel


AND_PLAY = AndPlay()
