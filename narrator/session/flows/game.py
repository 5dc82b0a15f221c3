"""The game itself, from the greeting to the parting."""

from pathlib import Path

from narrator.engine.questions import Over, Stopped
from narrator.games.api import game_for
from narrator.games.lines import Line
from narrator.journal import prompts
from narrator.journal.records import Setup
from narrator.session import dispatch, views
from narrator.session.agenda import Flags, NewGame, OldGame
from narrator.session.commands.registry import commands_for
from narrator.session.context import Context
from narrator.session.flows.flow import Flow
from narrator.session.intents import Pick, Say, Seat, Throw
from narrator.session.response import Response
from narrator.session.stages import Trigger
from narrator.session.update import Update
from narrator.storage import parties, party_lookup
from narrator.storage.parties import Party
from narrator.storage.paths import quoted, refuse_existing
from narrator.storage.transcripts import saved_games, sources
from narrator.storage.transcripts.playthrough import Playthrough

HINT = Line("fact", "Give a number, or say what you do in your own words. Say 'help' for more.")
FREE_HINT = Line("fact", "Tell the story, or give a command. Say 'help' to see them.")
HALTED = Line("gm", "The story has stopped at a fault in the scenario. The host can undo.")


class GameFlow(Flow):
    context: Context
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
        self.context = Context(playthrough, commands_for(playthrough.journal.job))
        hint = FREE_HINT if self.context.job.scenario.unscripted else HINT
        return self._with_fault(Response(greeting, footnotes=[hint] if playthrough.journal.prompt() else []))

    def _set_up(self, new: NewGame, flags: Flags) -> tuple[Setup, Path]:
        refuse_existing(flags.transcript)
        setup = _setup(new, flags, self.agenda.party or party_lookup.party_for(game_for(new.scenario), flags.party))
        path = flags.transcript or saved_games.fresh_path(new.scenario.title, setup.game)
        source = None if new.scenario.unscripted else sources.source_of(Path(new.scenario.file), path)
        return setup.model_copy(update={"source": source}), path

    def respond(self, seat: Seat, intent: Say | Pick | Throw, *, stale: bool) -> Response:
        response = dispatch.respond(self.context, seat, intent, stale=stale)
        if response.then:
            return self.leave()
        return self._with_fault(response._replace(footnotes=[*response.footnotes, *self.context.playthrough.save()]))

    def _with_fault(self, response: Response) -> Response:
        fault = prompts.fault_notice(self.context.job, self.context.journal.position) if response.asks else []
        return response._replace(lines=[*response.lines, *fault])

    def leave(self) -> Response:
        playthrough, journal = self.context.playthrough, self.context.journal
        self.agenda.at_fault = isinstance(journal.state.question, Stopped)
        told, path = playthrough.save(), quoted(playthrough.path)
        if playthrough.file.is_behind:
            return Response(told, then=Trigger.DONE)
        if isinstance(journal.state.question, Over):
            told += [
                Line("gm", "The game is saved. To keep the story as a page:"),
                Line("command", f"narrator export {path} -o story.html"),
                Line("gm", "" if journal.setup.campaign else "For another job, run 'narrator' again."),
            ]
        else:
            told += [Line("gm", "The game is saved. To go on with it:"), Line("command", f"narrator resume {path}")]
        return Response(told, then=Trigger.DONE)

    def close(self) -> None:
        if self._playthrough:
            self._playthrough.close()

    def seen_by(self, seat: Seat, update: Update) -> Update:
        context, world = self.context, self.context.view()
        prompt = context.journal.prompt()
        phrases = [option.id for option in prompt.options] if prompt else []
        for command in dict.fromkeys(context.commands.values()):
            if seat.host or not command.host_only:
                phrases += [command.name, *(f"{command.name} {word}" for word in command.completions(context))]
        is_halted = isinstance(world.question, Stopped) and not seat.host
        return update._replace(
            lines=(*update.lines, HALTED) if is_halted else update.lines,
            question=prompt,
            situation=views.situation(world),
            backstage=views.backstage(world) if seat.host else None,
            candidates=tuple(context.guesses.get(seat, ())),
            completions=tuple(phrases),
        )


def _setup(new: NewGame, flags: Flags, party: Party) -> Setup:
    scenario = new.scenario
    setup = Setup(
        rules=scenario.game.name,
        dice=flags.dice or "seeded",
        title=scenario.title,
        party=[parties.stored(sheet) for sheet in party.sheets],
        rostered=list(party.rostered),
        teach=scenario.teach if flags.teach is None else flags.teach,
        seed_chosen=flags.seed is not None,
        overrides=scenario.overrides,
        at=new.at,
        presets=dict(new.presets),
        rehearsal=bool(new.at or new.presets) and new.campaign is None,
        campaign=new.campaign,
    )
    return setup.model_copy(
        update={"seed": setup.seed if flags.seed is None else flags.seed, "game": new.id or setup.game}
    )
