"""The way in: continue a game, learn to play, pick a job or make a hero."""

from narrator.games import game_named
from narrator.games.lines import Line
from narrator.journal.prompts import Offered
from narrator.scenario.problems import Unusable
from narrator.session.agenda import Agenda, NewGame, OldGame
from narrator.session.flows.menu import Menu, described
from narrator.session.response import Response
from narrator.session.stages import Trigger
from narrator.storage import chronicles, jobs
from narrator.storage.transcripts import saved_games

GREETING = (Line("title", "Narrator"), Line("gm", "I run the game, roll the dice and keep the books. You decide."))
ELSEWHERE = {
    "continue": Trigger.RESUME,
    "evening": Trigger.PLAY_FREELY,
    "free": Trigger.PLAY_FREELY,
    "jobs": Trigger.BROWSE,
    "campaign": Trigger.GO_CAMPAIGNING,
    "hero": Trigger.MAKE_HERO,
    "more": Trigger.SEE_MORE,
}


def _play(agenda: Agenda, job: str) -> Response:
    game = next(game_named(each.rules) for each in jobs.board() if each.name == job)
    agenda.playing = NewGame(jobs.load(jobs.find(job), agenda.flags.overrides_for(game)))
    return Response(then=Trigger.PLAY)


class Welcome(Menu):
    def open(self) -> Response:
        greeting, options = list(GREETING), []
        try:
            if latest := saved_games.latest(unfinished=True):
                self.agenda.playing = OldGame(latest.path)
                options.append(Offered("continue", f"Continue {latest}", detail=latest.company))
            if (last := next(chronicles.latest_evenings(), None)) and last.transcript.is_over:
                label = f"Begin evening {last.transcript.setup.number + 1} of your chronicle,"
                is_later = not latest or last.path.stat().st_mtime_ns > latest.path.stat().st_mtime_ns
                options.insert(0 if is_later else 1, described("evening", label, last.company))
        except Unusable as damage:
            greeting += [Line("notice", row) for row in str(damage).split("\n")]
        tutorials = (job for job in jobs.board() if job.teach)
        options += [
            *(described(job.name, f"Learn to play {game_named(job.rules).title}:", job.title) for job in tutorials),
            Offered("jobs", "Pick a job from the board"),
            Offered("campaign", "Take a party through the Murno campaign"),
            Offered("hero", "Make a hero"),
            Offered("free", "Play with no script"),
            *[Offered("more", "Saved games, your heroes, the rules and more")] * (not self.agenda.shell),
        ]
        return self.choose("What would you like to do?", options, self._chosen, greeting)

    def _chosen(self, id: str) -> Response:
        if id != "continue":
            self.agenda.playing = None
        return Response(then=ELSEWHERE[id]) if id in ELSEWHERE else _play(self.agenda, id)


class JobBoard(Menu):
    def open(self) -> Response:
        options = [described(j.name, j.title, f"({game_named(j.rules).title}). {j.summary}") for j in jobs.board()]
        return self.choose("Which job?", options, lambda job: _play(self.agenda, job))
