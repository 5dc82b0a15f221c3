"""Who is playing: heroes from the roster, ready-made ones, and any that are made on the spot."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from narrator.engine.ruleset import Sheet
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
from narrator.session.flows.menu import Menu, described
from narrator.session.response import Response
from narrator.session.stages import Trigger
from narrator.storage import party_lookup
from narrator.storage.parties import Party

NEW, RANDOM = "new", "random"
WORDY_WISH = re.compile(rf"\b(?:make |roll )?(?:an? )?({NEW}|{RANDOM}) (?:hero|one|character)\b", re.IGNORECASE)
HINT = f"Say '{NEW}' to make a hero of your own, or '{RANDOM}' to roll one."
QUESTION = "Who is playing?"
WISHES = (Offered(NEW, "Make a hero"), Offered(RANDOM, "Roll a hero"))


def _refuse_a_crowd(size: int) -> None:
    if size > MOST_HEROES:
        raise Unusable(f"A party has one to six heroes, and that would make {size}.")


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
        (own, others), summary = heroes.available(self._game), self._game.voice.summary
        self._names = {sheet.name.lower(): sheet.name for sheet in (*own, *others)}
        has_guests = any(seat.name and not seat.host for seat in self.agenda.company)
        whose = "on your roster" if has_guests else "yours"  # heroes that guests make join the host's roster
        self._options = (
            *(described(sheet.name.lower(), f"{sheet.name} ({whose}):", summary(sheet)) for sheet in own),
            *(described(sheet.name.lower(), f"{sheet.name}:", summary(sheet)) for sheet in others),
        )
        so_far = list(dict.fromkeys([*(self.agenda.picks or ()), *self._claimed()]))
        keys = f"Give one to six numbers or names, as in 1 3 4. (Enter for {listed(so_far) if so_far else 1})"
        prompt = Prompt("choice", f"{QUESTION} {keys}", self._options, hint=HINT, brief=QUESTION, shortcuts=WISHES)
        return self.ask(prompt._replace(chosen=tuple(map(str.lower, so_far))), self._take, before)

    def regrouped(self) -> None:
        with suppress(Unusable):  # a damaged roster is reported when the question is answered
            self._ask()

    def _claimed(self) -> list[str]:
        return [hero for seat in self.agenda.company for hero in seat.heroes if hero.lower() in self._names]

    def _party(self, named: Sequence[str]) -> Party:
        """With every claimed hero. A hero's name, which a guest may have chosen, is never read as a path."""
        claimed, rostered = self._claimed(), list[str]()
        sheets: list[Sheet] = []
        if not all(name.lower() in self._names for name in named):
            _, (*sheets,), (*rostered,) = party_lookup.party_for(self._game, ",".join(named))
            named = []
        known = [*named, *(hero for hero in claimed if hero not in (*named, *(sheet.name for sheet in sheets)))]
        if known or not sheets:
            _, more, more_rostered = party_lookup.party_of(known, self._game)
            sheets, rostered = [*sheets, *more], [*rostered, *more_rostered]
        _refuse_a_crowd(len(sheets))
        return Party(self._game, tuple(sheets), tuple(rostered))

    def _take(self, typed: str) -> Response:
        so_far = self.agenda.picks or []
        picks = so_far if (so_far or self._claimed()) and not typed else list(self._named(typed or "1"))
        wishes = [pick.lower() for pick in picks if pick.lower() in (NEW, RANDOM) and pick.lower() not in self._names]
        named = [pick for pick in picks if pick.lower() not in wishes]
        if not wishes:
            self.agenda.party, self.agenda.picks = self._party(named), None
            return Response(then=Trigger.DONE)
        named = [sheet.name for sheet in self._party(named).sheets] if named else so_far
        _refuse_a_crowd(len(named) + len(wishes))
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
