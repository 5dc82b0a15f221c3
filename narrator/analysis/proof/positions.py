"""Positions in real games, played by the real engine, and the states of the model that they match."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from narrator.analysis.proof.budget import CASE, EVENT, LOOKUP, REPLY
from narrator.analysis.proof.findings import Witness
from narrator.analysis.proof.graph import Point
from narrator.analysis.proof.model import Model, Region
from narrator.engine import play, story
from narrator.engine.events import Checkpoint, EdgeTaken, Event, LeftOut
from narrator.engine.phases import NESTED
from narrator.engine.questions import Ask, Choose, Over, Refused, Reply, Roll, Stopped
from narrator.engine.scenario import Job
from narrator.engine.state import State, World
from narrator.scenario.expressions import Expression
from narrator.scenario.problems import Fault
from narrator.scenario.prose import Prose, Template


class History(NamedTuple):
    """A game's replies as a linked list, latest first, so that positions share what they have in common."""

    reply: Reply
    earlier: History | None


class Position(NamedTuple):
    """A state, with the events and replies that led to it. Prose is evaluated, as it can fault too."""

    job: Job
    state: State
    events: list[Event]
    history: History | None = None

    @classmethod
    def begin(cls, job: Job) -> Position:
        return cls(job, *play.start(job))

    @property
    def world(self) -> World:
        world: World = play.view(self.job, self.state)
        return world

    @property
    def at_leisure(self) -> bool:
        return isinstance(self.state.question, Choose) and play.at_leisure(self.world)

    @property
    def at_a_menu(self) -> bool:
        return self.state.phase == NESTED and isinstance(self.state.question, Choose)

    @property
    def at_a_check(self) -> bool:
        """Whether a check has just begun, and no die has been thrown."""
        return bool(self.state.trial) and self.last_edge == "roll"

    @property
    def last_edge(self) -> str | None:
        return next((event.edge.trigger for event in reversed(self.events) if isinstance(event, EdgeTaken)), None)

    def after(self, reply: Reply) -> Position | None:
        """The next position, or None if the engine refuses the reply."""
        try:
            return Position(self.job, *play.answer(self.job, self.state, reply), History(reply, self.history))
        except Refused:
            return None

    def without_events(self) -> Position:
        """A copy that is cheap to keep, as one reply can cause thousands of events."""
        return self._replace(events=[])

    def replies(self) -> list[Reply]:
        """Each option's id, or one throw for each class of outcome."""
        asked = self.state.question
        if isinstance(asked, Roll):
            return [faces for _, faces in asked.outcomes]
        return [option.id for option in asked.replies] if isinstance(asked, Choose) else []

    def witness(self) -> Witness:
        replies, history = [], self.history
        while history:
            replies.append(history.reply)
            history = history.earlier
        return Witness(self.job, replies[::-1])

    def faults(self) -> Iterator[Stopped]:
        """The fault that stopped the game, if any, and those in any label, title, detail or `show` on view."""
        if isinstance(self.state.question, Stopped):
            yield self.state.question
        for shown, state in self._on_show():
            try:
                world = play.view(self.job, state)
                shown.value(world) if isinstance(shown, Expression) else shown.render(world)
            except Fault as fault:
                yield Stopped(fault.code, fault.line, fault.message)

    def _on_show(self) -> list[tuple[Expression | Prose | Template, State]]:
        asked, scene = self.state.question, self.state.scene
        options = asked.replies if isinstance(asked, Choose) else ()
        things: list[object] = [words for option in options for words in (option.label, option.hint)]
        if isinstance(asked, Choose | Over):
            things += self.job.scenario.show.values()
        if self.at_leisure or self.at_a_menu:
            things += [*scene.details.values(), *((scene.offer.patron, scene.offer.pay) if scene.offer else ())]
        titles = [(event.state.scene.title, event.state) for event in self.events if isinstance(event, Checkpoint)]
        pairs = [*titles, *((thing, self.state) for thing in things)]
        return [(thing, state) for thing, state in pairs if isinstance(thing, Expression | Prose | Template)]


def charge(model: Model, game: Position) -> None:
    """Pays, from the model's budget, for the engine's work in reaching this position."""
    asked, scenario = game.state.question, game.job.scenario
    # The engine drops most of the events of a loop or a very long run.
    looped = isinstance(asked, Stopped) and asked.code == "loop"
    cut_short = looped or any(isinstance(event, LeftOut) for event in game.events)
    events = story.MOST_STEPS if cut_short else len(game.events)
    model.sets.meter.spend(REPLY + EVENT * (events + len(game.state.scene.choices) + len(scenario.triggers)))


def step(model: Model, game: Position, reply: Reply) -> Position | None:
    """`game.after(reply)`, paid for from the model's budget."""
    later = game.after(reply)
    charge(model, later or game)
    return later


def locate(model: Model, game: Position) -> Region | None:
    """The model's states that match the game. None where the model has no point, such as part-way through a roll."""
    state, asked = game.state, game.state.question
    landmark: object
    if isinstance(asked, Over | Stopped):
        return None
    if game.at_leisure:
        landmark = None
    elif isinstance(asked, Choose) and game.at_a_menu:
        landmark = asked.options[0]
    elif isinstance(asked, Roll) and game.last_edge == "consult":
        landmark = id(asked)
    elif state.trial and game.at_a_check and not state.trial.check.ruled:
        landmark = state.trial.check
    elif isinstance(asked, Choose) and asked.kind is Ask.ROUND:
        landmark = state.fight
    else:
        return None
    return matching(model, game, model.graph.asked_at.get((state.scene, landmark), ()))


def matching(model: Model, game: Position, points: Iterable[Point]) -> Region:
    """The states at those points that have the game's values."""
    values, sets, found = model.measure(game.world), model.sets, {}
    sets.meter.spend(LOOKUP, len(values))
    for point, reached in model.at(points).items():
        known = {name: (values[name], values[name]) for name in sets.names(point.live) if name in values}
        sets.meter.spend(CASE, len(known))
        if (states := reached & sets.where(known)).satisfiable():
            found[point] = states
    return found


def is_within(model: Model, game: Position, region: Region) -> bool:
    """Whether the game matches some states, and all of them are in the region."""
    found = locate(model, game)
    return bool(found) and not model.outside(region, found)
