"""The game itself, from the greeting to the parting."""

from pathlib import Path
from typing import NamedTuple

from narrator.engine.questions import Over, Stopped
from narrator.engine.scenario import EDITION
from narrator.games.api import game_for
from narrator.games.lines import Line
from narrator.journal import prompts, story
from narrator.journal.notebook import Notebook
from narrator.journal.records import Setup
from narrator.journal.timeline import Position
from narrator.language.conversation import Conversation
from narrator.session import seat_views, shared_dispatch, views
from narrator.session.agenda import Flags, NewGame, OldGame
from narrator.session.commands.registry import commands_for
from narrator.session.dispatch import RULING_STANDS
from narrator.session.flows.flow import Flow
from narrator.session.intents import Pick, Say, Seat, Throw
from narrator.session.response import Response
from narrator.session.shared import SharedContext
from narrator.session.stages import Trigger
from narrator.session.update import Backstage, Situation, Update
from narrator.storage import parties, party_lookup
from narrator.storage.parties import Party
from narrator.storage.paths import quoted, refuse_existing
from narrator.storage.transcripts import saved_games, sources
from narrator.storage.transcripts.playthrough import Playthrough

HINT = Line("fact", "Give a number, or say what you do in your own words. Say 'help' for more.")
FREE_HINT = Line("fact", "Tell the story, or give a command. Say 'help' to see them.")
NEXT_EVENING = "For the next evening, with this notebook, run 'narrator free'."
HALTED = Line("gm", "The story has stopped at a fault in the scenario. The host can undo.")


class _View(NamedTuple):
    """What is the same for every seat, and so is worked out once for each move."""

    position: Position
    turns: int
    notebook: Notebook
    situation: Situation
    backstage: Backstage
    phrases: tuple[str, ...]
    host_phrases: tuple[str, ...]


class GameFlow(Flow):
    public = True
    context: SharedContext
    _view: _View | None = None
    _playthrough: Playthrough | None = None

    def open(self) -> Response:
        playing = self.agenda.playing
        assert playing
        if isinstance(playing, OldGame):
            playthrough = self._playthrough = Playthrough(playing.transcript)
            greeting = playthrough.resume(playing.moved_to)
        else:
            setup, path = self._set_up(playing, playing.flags or self.agenda.flags)
            playthrough = self._playthrough = Playthrough(path, new=True)
            greeting = playthrough.start(sources.job_for(setup, playing.scenario), setup)
        self.context = SharedContext(playthrough, commands_for(playthrough.journal.job), self.agenda)
        hint = FREE_HINT if self.context.job.scenario.unscripted else HINT
        return self._with_fault(Response(greeting, footnotes=[hint] if playthrough.journal.prompt() else []))

    def _set_up(self, new: NewGame, flags: Flags) -> tuple[Setup, Path]:
        refuse_existing(flags.transcript)
        setup = _setup(new, flags, self.agenda.party or party_lookup.party_for(game_for(new.scenario), flags.party))
        path = flags.transcript or saved_games.fresh_path(setup.title, setup.game)
        source = None if new.scenario.unscripted else sources.source_of(Path(new.scenario.file), path)
        return setup.model_copy(update={"source": source}), path

    def respond(self, seat: Seat, intent: Say | Pick | Throw, *, stale: bool) -> Response:
        return self._saved(shared_dispatch.respond(self.context, seat, intent, stale=stale))

    def settle(self, host: Seat, option: str | None) -> Response:
        return self._saved(shared_dispatch.settle(self.context, host, option))

    def regrouped(self) -> None:
        self.context.regrouped()

    def asked_of(self, seat: Seat) -> object:
        return seat_views.asked_of(self.context, seat)

    def _saved(self, response: Response) -> Response:
        if response.then:
            return self.leave()._replace(heard=response.heard)
        if response.moved and self._interlude_is_over() and self.agenda.campaign_goes_on():
            left = self.leave()  # straight to the board, which offers a way back
            return left._replace(lines=[*response.lines, *left.lines], heard=response.heard, echo=response.echo)
        return self._with_fault(response._replace(footnotes=[*response.footnotes, *self.context.playthrough.save()]))

    def _interlude_is_over(self) -> bool:
        return self.context.job.interlude and isinstance(self.context.journal.state.question, Over)

    def _with_fault(self, response: Response) -> Response:
        fault = prompts.fault_notice(self.context.job, self.context.journal.position) if response.asks else []
        return response._replace(lines=[*response.lines, *fault])

    def leave(self) -> Response:
        playthrough, journal = self.context.playthrough, self.context.journal
        self.agenda.at_fault = isinstance(journal.state.question, Stopped)
        told, path = playthrough.save(), quoted(playthrough.path)
        if playthrough.file.is_behind or (self._interlude_is_over() and self.agenda.campaign_goes_on()):
            return Response(told, then=Trigger.DONE)
        if not self.agenda.shell:
            told += [Line("gm", "The game is saved.")]
        elif self._interlude_is_over():
            command = Line("command", f"narrator campaign {journal.setup.campaign}")
            told += [Line("gm", "The game is saved. To go on to the board:"), command]
        elif isinstance(journal.state.question, Over):
            onward = NEXT_EVENING if journal.job.scenario.unscripted else "For another job, run 'narrator' again."
            told += [
                Line("gm", "The game is saved. To keep the story as a page:"),
                Line("command", f"narrator export {path} -o story.html"),
                Line("gm", "" if journal.setup.campaign else onward),
            ]
        else:
            told += [Line("gm", "The game is saved. To go on with it:"), Line("command", f"narrator resume {path}")]
        return Response(told, then=Trigger.DONE)

    def close(self) -> None:
        if self._playthrough:
            self._playthrough.close()

    def earlier(self, seat: Seat) -> list[Line]:
        resumed = isinstance(self.agenda.playing, OldGame)
        return story.as_played(self.context.journal.story, asides=seat.host) if resumed else []

    def claimable(self) -> dict[str, str]:
        return {sheet.name: self.context.voice.summary(sheet) for sheet in self.context.job.party}

    def seen_by(self, seat: Seat, update: Update) -> Update:
        context, journal = self.context, self.context.journal
        if not (
            self._view
            and self._view.position is journal.position
            and self._view.turns == len(journal.timeline.turns)
            and self._view.notebook is journal.notebook
        ):
            self._view = _view_of(context)
        update, view = seat_views.with_question(context, seat, update), self._view
        ids = [option.id for option in update.question.options] if update.question else []
        conversation = context.conversations.get(seat, Conversation())
        is_halted = isinstance(journal.state.question, Stopped) and not seat.host
        return update._replace(
            lines=(*update.lines, HALTED) if is_halted else update.lines,
            footnotes=tuple(note for note in update.footnotes if conversation.ruling or note != RULING_STANDS),
            paused=context.paused,
            situation=view.situation,
            backstage=view.backstage if seat.host else None,
            candidates=tuple(conversation.guesses),
            ruling=conversation.ruling.terms if conversation.ruling else None,
            completions=(*ids, *(view.host_phrases if seat.host else view.phrases)),
        )


def _view_of(context: SharedContext) -> _View:
    world, journal = context.view(), context.journal
    phrases = [
        (phrase, command.host_only)
        for command in dict.fromkeys(context.commands.values())
        for phrase in (command.name, *(f"{command.name} {word}" for word in command.completions(context)))
    ]
    return _View(
        journal.position,
        len(journal.timeline.turns),
        journal.notebook,
        views.situation(world, journal.notebook),
        views.backstage(world),
        phrases=tuple(phrase for phrase, host_only in phrases if not host_only),
        host_phrases=tuple(phrase for phrase, _ in phrases),
    )


def _setup(new: NewGame, flags: Flags, party: Party) -> Setup:
    scenario = new.scenario
    setup = Setup(
        rules=scenario.game.name,
        dice=flags.dice or "seeded",
        title=f"{scenario.title}, evening {new.evening.number}" if new.evening else scenario.title,
        evening=new.evening,
        party=[parties.stored(sheet) for sheet in party.sheets],
        rostered=list(party.rostered),
        teach=scenario.teach if flags.teach is None else flags.teach,
        seed_chosen=flags.seed is not None,
        overrides=scenario.overrides,
        at=new.at,
        presets=dict(new.presets),
        rehearsal=bool(new.at or new.presets) and new.campaign is None,
        campaign=new.campaign,
        interlude=new.interlude,
        edition=EDITION,
    )
    return setup.model_copy(
        update={"seed": setup.seed if flags.seed is None else flags.seed, "game": new.id or setup.game}
    )
