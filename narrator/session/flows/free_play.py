"""The way into free play: a chronicle's next evening, or a new one."""

from functools import partial
from itertools import islice

from narrator.games import GAMES, game_named
from narrator.games.api import Game
from narrator.games.lines import Line, listed
from narrator.journal.prompts import Offered
from narrator.scenario.problems import Unusable
from narrator.session.agenda import Agenda, NewGame, OldGame
from narrator.session.flows.menu import Menu, Ways, described
from narrator.session.response import Response
from narrator.session.stages import Trigger
from narrator.storage import chronicles, parties, party_lookup
from narrator.storage.transcripts.saved_games import SavedGame
from narrator.storage.unscripted import free_play

MOST_CHRONICLES = 5


def next_evening(agenda: Agenda, last: SavedGame) -> None:
    """It has the last one's heroes, dice and playstyle, unless the table's flags say otherwise."""
    (before, evening, party), flags = chronicles.sequel(last), agenda.flags
    scenario = free_play(party.game, {**before.overrides, **flags.overrides})
    agenda.playing = NewGame(scenario, flags=flags._replace(dice=flags.dice or before.dice), evening=evening)
    agenda.party = party_lookup.party_for(party.game, flags.party) if flags.party else party


class FreePlay(Menu):
    """The agenda's `game`, if it has one, is the only one on offer. With no chronicle, nothing is asked."""

    def open(self) -> Response:
        only, found, damage = self.agenda.game, list[SavedGame](), list[Line]()
        try:
            for last in islice(chronicles.latest_evenings(only), MOST_CHRONICLES):
                found.append(last)
        except Unusable as trouble:
            damage = [Line("notice", row) for row in str(trouble).split("\n")]
        games = [only] if only else [game_named(rules) for rules in GAMES]
        if not found:
            return self._afresh(games[0])._replace(lines=damage)
        ours, others = Ways(), Ways()
        for place, last in enumerate(found):
            (ours if self._shares_a_hero(last) else others).update(self._ways_on(last, f"-{place + 1}" * bool(place)))
        afresh: Ways = {
            described("new" if only else f"new-{game.name}", "Start a new chronicle", f"of {game.title}"): partial(
                self._afresh, game
            )
            for game in games
        }
        ways = ours | afresh | others
        return self.choose_a_way("Which story?", ways, damage)

    def _shares_a_hero(self, last: SavedGame) -> bool:
        party, heroes = self.agenda.party, [hero.get("name") for hero in last.transcript.setup.party]
        return party is None or any(sheet.name in heroes for sheet in party.sheets)

    def _ways_on(self, last: SavedGame, suffix: str) -> Ways:
        setup, party = last.transcript.setup, self.agenda.party
        played = f"{last.transcript.turns[-1].record.at:%d %B}".lstrip("0") if last.transcript.turns else "no date"
        if not last.transcript.is_over:
            name = f"Continue evening {setup.number}, {last.company}"
            return {described(f"continue{suffix}", name, f"(left on {played})"): partial(self._continue, last)}
        name, when = f"Begin evening {setup.number + 1}", f"(after {played})"
        if party:
            name += f", with {listed(sheet.name for sheet in party.sheets)}"
            return {described(f"next{suffix}", name, f"(after {played}, {last.company})"): partial(self._next, last)}
        return {
            described(f"next{suffix}", f"{name}, {last.company}", when): partial(self._next, last),
            Offered(f"change{suffix}", f"{name}, with heroes joining or leaving"): partial(self._recast, last),
        }

    def _afresh(self, game: Game) -> Response:
        self.agenda.playing = NewGame(free_play(game, self.agenda.flags.overrides_for(game)))
        return Response(then=Trigger.PLAY)

    def _continue(self, last: SavedGame) -> Response:
        self.agenda.playing = OldGame(last.path)
        return Response(then=Trigger.RESUME)

    def _next(self, last: SavedGame) -> Response:
        next_evening(self.agenda, last)
        return Response(then=Trigger.PLAY)

    def _recast(self, last: SavedGame) -> Response:
        """A hero from a party file joins the roster, as in a campaign, or could not be picked again."""
        next_evening(self.agenda, last)
        party, self.agenda.party = self.agenda.party, None
        assert party
        known = [*party.rostered, *(sheet.name for sheet in party.sheets if sheet in parties.ready_made(party.game))]
        strangers = tuple(sheet for sheet in party.sheets if sheet.name not in known)
        self.agenda.picks = [*known, *(party_lookup.enlisted(party._replace(sheets=strangers)) if strangers else ())]
        return Response([Line("gm", "Name everyone who plays this evening.")], then=Trigger.PLAY)
