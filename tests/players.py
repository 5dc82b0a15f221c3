"""A player at the real table, in this process."""

import shutil
from pathlib import Path

from narrator.frontends.json.frames import frame
from narrator.session.agenda import Agenda, Flags, NewGame, OldGame
from narrator.session.intents import KEYBOARD, Say
from narrator.session.stages import Trigger
from narrator.session.table import Table
from narrator.storage import jobs, party_lookup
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
    """`text`, `move`, `options` and `state` are those of the last `update`."""

    def __init__(self, table):
        self._sit(table)

    def _sit(self, table):
        self.table, self.context = table, table.flow.context
        self.path = self.context.playthrough.path
        self._see(table.join(KEYBOARD))

    def _see(self, update):
        self.update, self.frame = update, frame(update)
        self.text, self.move, self.state = self.frame["text"], update.move, self.frame["state"]
        self.options = [option.id for option in update.question.options] if update.question else None
        self.hero = self.state["heroes"][0]

    def type(self, *lines):
        for line in lines:
            self._see(self.table.handle(KEYBOARD, self.update.turn, Say(line)))
        return self

    def play(self, script):
        return self.type(*map(str.strip, script.split(";")))

    def leave(self):
        self.table.close()

    def resume(self, moved_to=None):
        self.leave()
        self._sit(Table(Agenda(playing=OldGame(self.path, moved_to)), Trigger.RESUME))
        return self

    def edit(self, old, new):
        job = Path(self.context.job.scenario.file)
        assert old in job.read_text("utf-8")
        job.write_text(job.read_text("utf-8").replace(old, new), "utf-8")
        return self


def resumed(path):
    return Player(Table(Agenda(playing=OldGame(path)), Trigger.RESUME))


def table_for(
    folder, job=LEDGER, party=ANSA, name="log.md", overrides=None, at=None, presets=None, rostered=(), **flags
):
    """`job` is an example (which is copied, to be edited), a bundled name, YAML, or None for free play."""
    folder.mkdir(parents=True, exist_ok=True)
    file, cast = folder / "job.yaml", party_lookup.party_named(party)
    if isinstance(job, Path):
        shutil.copyfile(job, file)
    elif job and "\n" in job:
        file.write_text(job, "utf-8")
    elif job:
        file = jobs.find(job)
    scenario = jobs.load(file, overrides) if job else free_play(cast.game, overrides)
    flags = Flags(**{"dice": "manual", "seed": 1, "teach": False, "transcript": folder / name} | flags)
    return Table(
        Agenda(flags, NewGame(scenario, at, presets or {}), party=cast._replace(rostered=rostered)), Trigger.PLAY
    )


def start(*args, **kwargs):
    return Player(table_for(*args, **kwargs))
