"""Tiny inline scenarios, played straight through the engine."""

import json
from functools import cache
from textwrap import dedent

from narrator.engine import play
from narrator.engine.questions import Choose, Move, Roll
from narrator.engine.scenario import Job
from narrator.storage import jobs, parties

NAMES = ("Ansa", "Bram", "Cora", "Dunn", "Edda", "Finn")
# Where an outcome can go. Each has a way back, and none is an ending, so that a test can play on.
ROOMS = ("yes", "no", "won", "fled", "parlay", "lost", "retreat")

compiled = cache(jobs.from_text)


def hero(**scores):
    """A Bastard with 2 in every Action that is not given."""
    return {"scores": dict.fromkeys(("run", "leap", "strike", "heave", "aim", "speak"), 2) | scores}


def sketch(*skills, blanks=0, **more):
    """An And Play hero, whose other slots are filled with skills that never apply."""
    return {"skills": [*skills, *("juggling", "yodelling", "knitting", "origami")[len(skills) + blanks :]], **more}


def story(rules, source, party, **job):
    """`source` is a scenario without its title and rules. It starts at the scene `here`."""
    scenario = compiled(f"title: Test\nrules: {rules}\nstart: here\n{dedent(source)}")
    sheets = parties.from_stored(scenario.game, [{"name": n, **own} for n, own in zip(NAMES, party, strict=False)])
    return Game(Job(scenario, sheets, **job))


def one_scene(choices, top="", scene="", scenes=""):
    """Source for a scene with these choices, each given as a step's keys, and with ROOMS and `end` to go to."""
    rows = [f"      {id}: {{label: {json.dumps(id)}, {step}}}" for id, step in choices.items()]
    rooms = [f"  {room}: {{choices: {{return: {{label: Return, goto: here}}}}}}" for room in ROOMS]
    here = ["  here:", f"    {scene}", "    choices:", *rows]
    return "\n".join([top, "scenes:", *here, *rooms, "  end: {ending: success}", f"  {scenes}"])


def bastards(*party, top="", scene="", scenes="", job=None, **choices):
    return story("bastards", one_scene(choices, top, scene, scenes), party or [hero()], **job or {})


def and_play(*party, top="", scene="", scenes="", job=None, **choices):
    return story("and-play", one_scene(choices, top, scene, scenes), party or [sketch()], **job or {})


class Game:
    """`events` are those of the last call to `play`; `replies` are all that were ever given."""

    def __init__(self, job):
        self.job, self.replies = job, []
        self.state, self.events = play.start(job)

    def play(self, script):
        """Words are option ids, digits are a throw ("146"), and "stash:rope:Ansa" is a move."""
        self.events = []
        for word in script.split():
            self.answer(tuple(map(int, word)) if word.isdigit() else Move(*word.split(":")) if ":" in word else word)
        return self

    def answer(self, reply):
        """Every test also holds the engine to playing the same game when it is quiet."""
        quiet, _ = play.answer(self.job, self.state, reply, loud=False)
        self.state, events = play.answer(self.job, self.state, reply)
        assert quiet._replace(tellings=()) == self.state._replace(tellings=())
        self.events += events
        self.replies.append(reply)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def each(self, field):
        return [getattr(hero, field) for hero in self.state.heroes]

    def odds(self, id):
        prospect = play.prospect(self.job, self.state, self.asked.options[self.options.index(id)])
        return prospect and prospect.odds

    @property
    def asked(self):
        return self.state.question

    @property
    def kind(self):
        """A choice's kind, or a roll's purpose."""
        return self.asked.purpose if isinstance(self.asked, Roll) else self.asked.kind

    @property
    def options(self):
        assert isinstance(self.asked, Choose), self.asked
        return [option.id for option in self.asked.options]

    @property
    def scene(self):
        return self.state.scene.id

    @property
    def hero(self):
        return self.state.heroes[0]

    @property
    def vars(self):
        return self.job.scenario.values(self.state.vars)


def random_reply(asked, chance):
    """`chance` is a `random.Random`."""
    if isinstance(asked, Roll):
        return tuple(chance.randint(1, 6) for _ in range(asked.dice))
    return chance.choice(asked.options).id
