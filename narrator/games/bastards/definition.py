"""Half-Handed Bastards: every part of the game, and where it lives."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from narrator.games.api import Game
from narrator.games.bastards.heroes.sheet import BastardSheet
from narrator.games.bastards.play.calls import CALLS
from narrator.games.bastards.play.ploys import PLOYS
from narrator.games.bastards.play.ruleset import BastardsRuleset
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.bastards.schema import keys

if TYPE_CHECKING:
    from narrator.games.analysis.reduction import Relevance
    from narrator.games.analysis.tactics import Tactics
    from narrator.games.bastards.analysis.formulas import BastardsPartyModel
    from narrator.games.calls import Calls
    from narrator.games.commands.verbs import Commands
    from narrator.games.creation import Creation
    from narrator.games.key_rules import KeyRules
    from narrator.games.lexicon import Lexicon
    from narrator.games.ploys import Ploys
    from narrator.games.voice import Voice
    from narrator.games.voice.reference import Reference
    from narrator.games.voice.teaching import Teaching


class Bastards(BastardsRuleset, Game[BastardsWorld, BastardSheet, keys.Scenario, keys.Scene, keys.Step]):
    name = "bastards"
    title = "Half-Handed Bastards"

    @property
    def calls(self) -> Calls[BastardsWorld]:
        return CALLS

    @property
    def ploys(self) -> Ploys[BastardsWorld]:
        return PLOYS

    @property
    def voice(self) -> Voice[BastardsWorld, BastardSheet]:
        from narrator.games.bastards.voice.wording import VOICE

        return VOICE

    @cached_property
    def teaching(self) -> Teaching[BastardsWorld]:
        from narrator.games.bastards.voice import fight_lessons, lessons
        from narrator.games.voice.teaching import Teaching

        return Teaching((*lessons.LESSONS, *fight_lessons.LESSONS), lambda: self.reference)

    @property
    def reference(self) -> Reference:
        from narrator.games.bastards.voice.reference import REFERENCE

        return REFERENCE

    @property
    def lexicon(self) -> Lexicon[BastardsWorld]:
        from narrator.games.bastards.lexicon import LEXICON

        return LEXICON

    @property
    def commands(self) -> Commands[BastardsWorld]:
        from narrator.games.bastards.commands.verbs import COMMANDS

        return COMMANDS

    @property
    def creation(self) -> Creation[BastardSheet]:
        from narrator.games.bastards.heroes.creation import CREATION

        return CREATION

    @property
    def key_rules(self) -> KeyRules:
        from narrator.games.bastards.schema.key_rules import KEY_RULES

        return KEY_RULES

    @property
    def tactics(self) -> Tactics[BastardsWorld]:
        from narrator.games.bastards.analysis.tactics import TACTICS

        return TACTICS

    @property
    def relevance(self) -> Relevance[BastardsWorld, BastardSheet]:
        from narrator.games.bastards.analysis.reduction import RELEVANCE

        return RELEVANCE

    @property
    def party_model(self) -> type[BastardsPartyModel]:
        from narrator.games.bastards.analysis.formulas import BastardsPartyModel

        return BastardsPartyModel


BASTARDS = Bastards()
