"""Who is playing: heroes from the roster, ready-made ones, and any that are made on the spot."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from narrator.engine.scenario import MOST_HEROES
from narrator.games.api import Game, game_for
from narrator.games.lines import Line, listed
from narrator.games.names import split_hero
from narrator.journal.prompts import Offered, Prompt
from narrator.language.exact import option_named
from narrator.language.menus import option_meant
from narrator.scenario.problems import Unusable
from narrator.session import heroes
from narrator.session.agenda import NewGame
from narrator.session.flows.menu import Menu
from narrator.session.response import Response
from narrator.session.stages import Trigger
from narrator.storage import parties, party_lookup, roster

NEW, RANDOM = "new", "random"
WORDY_WISH = re.compile(rf"\b(?:make |roll )?(?:an? )?({NEW}|{RANDOM}) (?:hero|one|character)\b", re.IGNORECASE)
HINT = f"Say '{NEW}' to make a hero of your own, or '{RANDOM}' to roll one."


class PartyChoice(Menu):
    def open(self) -> Response:
        playing = self.agenda.playing
        self.agenda.game = game_for(playing.scenario) if isinstance(playing, NewGame) else self.agenda.game
        self.agenda.picks = self.agenda.picks or []
        return self._ask()

    @property
    def _game(self) -> Game:
        assert self.agenda.game
        return self.agenda.game

    def _ask(self, before: Sequence[Line] = ()) -> Response:
        own, summary = roster.load().of(self._game), self._game.voice.summary
        taken = {sheet.name.casefold() for sheet in own}
        others = [sheet for sheet in parties.ready_made(self._game) if sheet.name.casefold() not in taken]
        self._names = {sheet.name.lower(): sheet.name for sheet in (*own, *others)}
        self._options = (
            *(Offered(sheet.name.lower(), f"{sheet.name} (yours): {summary(sheet)}") for sheet in own),
            *(Offered(sheet.name.lower(), f"{sheet.name}: {summary(sheet)}") for sheet in others),
        )
        default = listed(self.agenda.picks) if self.agenda.picks else "1"
        question = f"Who is playing? Give one to six numbers or names, as in 1 3 4. (Enter for {default})"
        return self.ask(Prompt("choice", question, self._options, hint=HINT), self._take, before)

    def _take(self, typed: str) -> Response:
        so_far = self.agenda.picks or []
        picks = so_far if so_far and not typed else list(self._named(typed or "1"))
        wishes = [pick.lower() for pick in picks if pick.lower() in (NEW, RANDOM) and pick.lower() not in self._names]
        named = [pick for pick in picks if pick.lower() not in wishes]
        if not wishes:
            self.agenda.party, self.agenda.picks = party_lookup.party_for(self._game, ",".join(named)), None
            return Response(then=Trigger.DONE)
        named = (
            [sheet.name for sheet in party_lookup.party_for(self._game, ",".join(named)).sheets] if named else so_far
        )
        if len(named) + len(wishes) > MOST_HEROES:
            raise Unusable(f"A party has one to six heroes, and that would make {len(named) + len(wishes)}.")
        rolled = [heroes.enrolled(self._game, heroes.rolled(self._game, Random())) for w in wishes if w == RANDOM]
        self.agenda.picks = [*named, *(sheet.name for sheet in rolled)]
        cards = [line for sheet in rolled for line in heroes.card(self._game, sheet)]
        return Response(cards, then=Trigger.MAKE_HERO) if NEW in wishes else self._ask(cards)

    def _named(self, typed: str) -> Iterator[str]:
        """Numbers and names, with or without commas between. Any other word is given as it stands."""
        typed = WORDY_WISH.sub(r"\1", typed)
        for part in [typed] if option_named(typed, self._options) else re.split(r",| and | & ", typed):
            while part := part.strip():
                if id := option_meant(part, self._options):
                    yield self._names[id]
                    break
                name, rest = split_hero(part, list(self._names.values()))
                if name is None:
                    word, _, rest = part.partition(" ")
                    name = self._names.get(option_named(word, self._options) or "", word)
                yield name
                part = rest
