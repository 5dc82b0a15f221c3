"""A player at the real table, in this process."""

import shutil
from pathlib import Path

from narrator.frontends.cli.table_flags import fight_odds
from narrator.frontends.console import as_text
from narrator.journal.records import Setup
from narrator.session.commands.command import Response
from narrator.session.context import Table
from narrator.storage import jobs, parties, party_lookup
from narrator.storage.transcripts import sources
from narrator.storage.transcripts.playthrough import Playthrough
from narrator.storage.unscripted import free_play

EXAMPLES = Path(__file__).parent / "examples"
LEDGER, POST = EXAMPLES / "the-toll-ledger.yaml", EXAMPLES / "the-goblin-post.yaml"
ANSA, PELL = str(EXAMPLES / "ansa.yaml"), str(EXAMPLES / "pell.yaml")


def corridor(*rooms):
    """A job whose rooms each lead to the next by `go`, and the last to the ending `z`."""
    rows = [
        f"  {room}: {{text: Room {room}., choices: {{go: {{label: Go on, goto: {onward}}}}}}}\n"
        for room, onward in zip(rooms, [*rooms[1:], "z"], strict=True)
    ]
    return f"title: T\nrules: bastards\nstart: {rooms[0]}\nscenes:\n{''.join(rows)}  z: {{ending: success}}\n"


class Player:
    """`text`, `move`, `options` and `state` are those of the last screen."""

    def __init__(self, playthrough):
        self._sit(playthrough)

    def _sit(self, playthrough):
        self.playthrough, self.path, self.table = playthrough, playthrough.path, Table(playthrough, fight_odds)
        self._see(Response(playthrough.greeting))

    def _see(self, response):
        self.screen = screen = self.table.screen(response)
        self.text, self.move, self.state = as_text(screen.lines), screen.move, screen.state
        self.options = [option.id for option in screen.prompt.options] if screen.prompt else None
        self.hero = self.state["heroes"][0]

    def type(self, *lines):
        for line in lines:
            self._see(self.table.respond(line))
        return self

    def play(self, script):
        return self.type(*map(str.strip, script.split(";")))

    def leave(self):
        self.playthrough.file.close()

    def resume(self, moved_to=None):
        self.leave()
        self._sit(resumed_session(self.path, moved_to))
        return self

    def edit(self, old, new):
        job = Path(self.table.job.scenario.file)
        assert old in job.read_text("utf-8")
        job.write_text(job.read_text("utf-8").replace(old, new), "utf-8")
        return self


def resumed_session(path, moved_to=None):
    playthrough = Playthrough(path)
    try:
        playthrough.resume(moved_to)
    except Exception:
        playthrough.file.close()
        raise
    return playthrough


def resumed(path):
    return Player(resumed_session(path))


def start(folder, job=LEDGER, party=ANSA, name="log.md", overrides=None, **setup):
    """`job` is an example (which is copied, to be edited), a bundled name, YAML, or None for free play."""
    folder.mkdir(parents=True, exist_ok=True)
    path, file, cast = folder / name, folder / "job.yaml", party_lookup.party_named(party)
    if isinstance(job, Path):
        shutil.copyfile(job, file)
    elif job and "\n" in job:
        file.write_text(job, "utf-8")
    elif job:
        file = jobs.find(job)
    scenario = jobs.load(file, overrides) if job else free_play(cast.game, overrides)
    fields = {
        "rules": cast.game.name,
        "title": scenario.title,
        "source": sources.source_of(file, path) if job else None,
        "party": [parties.stored(sheet) for sheet in cast.sheets],
        "dice": "manual",
        "seed": 1,
        "overrides": scenario.overrides,
    }
    setup = Setup(**fields | setup)
    playthrough = Playthrough(path)
    playthrough.start(sources.job_for(setup, scenario), setup)
    return Player(playthrough)
