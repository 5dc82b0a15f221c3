"""Running steps, entering scenes and offering their options."""

from collections.abc import Iterable
from dataclasses import dataclass

from narrator.engine.events import Beaten, Checkpoint, Chose, Ended, Entered, LeftOut, Returned, Said, TableRolled
from narrator.engine.phases import BRIEFING, ENDING, OFFER, SCENE, STORY, TABLE, Edge
from narrator.engine.questions import Choose, Faces, Option, Outcomes, Over, Roll
from narrator.engine.state import Turn
from narrator.engine.steps import FALL_BACK, GoesOn, Guarded, Scene, Step
from narrator.script.expressions import Expression
from narrator.script.problems import Fault
from narrator.script.prose import Prose

MOST_STEPS = 100_000
MOST_EVENTS = 12_000  # in one answer. Many hold a state, so a job with many variables keeps fewer.
VARIABLES_IN_A_STATE = 200  # for each that many, as if there were one more state
MOST_QUIET_EVENTS = 300_000  # these hold no state, and bots count them
EVENTS_AT_EACH_END = 60

BEGIN = Option("begin", "Begin", ("start", "play", "continue", "go on", "ready", "yes", "fine"))
LEAVE = Option("leave", "Leave this one for another day", ("no", "stop", "exit"))


def run(turn: Turn, step: Step | None) -> None:
    """Run steps until one of them asks a question."""
    line, events = 0, turn.events
    most = MOST_EVENTS // (1 + len(turn.vars) // VARIABLES_IN_A_STATE) if turn.loud else MOST_QUIET_EVENTS
    for _ in range(MOST_STEPS):
        if len(events) > most and len(events) > 2 * EVENTS_AT_EACH_END:
            events[EVENTS_AT_EACH_END:-EVENTS_AT_EACH_END] = [LeftOut()]
            most = 0  # from here on, only the two ends are kept
        if step is None:
            return
        line = step.line or line
        if step.text:
            _say(turn, step.text)
        if step.changes and _changes_beat_party(turn, step):
            step = settle(turn)
        else:
            step = step.go(turn) if step.go else settle(turn)
    raise Fault(line, f"Play has gone {MOST_STEPS:,} steps without a question. Give this loop a way out.", "loop")


def _say(turn: Turn, prose: Prose) -> None:
    if prose.can_fault:
        prose.render(turn)  # a fault stops play here, whether or not anyone reads the text
    if turn.loud:
        turn.tell(Said(prose, turn.job, turn.frozen()))


def _changes_beat_party(turn: Turn, step: Step) -> bool:
    stood = turn.standing()
    for change in step.changes:
        change.apply(turn)
    return bool(stood) and not turn.standing() and not turn.scene.ending


def brief(turn: Turn) -> Step | None:
    if turn.job.scenario.warnings:
        return turn.ask(Choose("briefing", (BEGIN, LEAVE)), _briefed)
    return _briefed(turn, BEGIN)


def _briefed(turn: Turn, option: Option) -> Step | None:
    return turn.fire("decide", willing=option is BEGIN)


def leave_fight(turn: Turn) -> None:
    turn.fight = turn.resume = turn.melee = turn.doer = None
    turn.round = turn.cue = 0
    turn.foes = ()
    turn.lost = False


def _arrive(turn: Turn, scene: Scene) -> None:
    if turn.fight or turn.lost:
        leave_fight(turn)
    turn.scene, turn.acting, turn.doer = scene, 0, None


def enter(turn: Turn, scene: Scene) -> Step:
    _arrive(turn, scene)
    if turn.loud:
        turn.tell(Checkpoint(turn.frozen()))
    turn.tell(Entered(scene))
    if not scene.ending:
        turn.new_scene()
    text = scene.again if scene.again and turn.visited & scene.bit else scene.text
    if text:
        _say(turn, text)
    turn.visited |= scene.bit
    return scene.step


def settle(turn: Turn) -> Step | None:
    """Where a step that goes nowhere falls back to."""
    scene, game = turn.scene, turn.job.game
    fighting, ending, beaten = turn.fight is not None, scene.ending is not None, turn.lost or turn.beaten
    turn.doer = None
    if not (fighting or ending or beaten):
        if step := game.instead_of_options(turn):
            return step
        if turn.last is not scene:
            turn.before, turn.last = turn.last, scene
        for trigger in turn.job.scenario.triggers:
            if not turn.marks & trigger.mark and holds(trigger.condition, turn):
                turn.marks |= trigger.mark
                return trigger.step
    offer = scene.offer is not None
    return turn.fire("settle", fighting=fighting, ending=ending, beaten=beaten, offer=offer, **game.scene_facts(turn))


def holds(condition: Expression | None, turn: Turn) -> bool:
    return condition is None or bool(condition.value(turn))


def available(turn: Turn, choices: Iterable[Option]) -> list[Option]:
    return [
        choice
        for choice in choices
        if not turn.marks & choice.once
        and (choice.condition is None or choice.condition.value(turn))
        and (choice.needs is None or turn.has(choice.needs) or turn.could_produce(choice.needs) is not None)
    ]


def take(turn: Turn, choice: Option) -> Step | None:
    """Use up what a choice costs, and give its step."""
    turn.tell(Chose(turn.scene, choice))
    turn.marks |= choice.once
    if choice.needs and not turn.has(choice.needs) and (hero := turn.could_produce(choice.needs)) is not None:
        turn.produce(choice.needs, hero)
    return choice.step


def _offer_options(turn: Turn) -> Step | None:
    scene, scenario = turn.scene, turn.job.scenario
    options = (*available(turn, scene.choices), *turn.job.game.extra_options(turn))
    if not (options or scenario.unscripted or any(turn.could_produce(item) is not None for item in scenario.items)):
        raise Fault(scene.line, f"No option is left in '{scene.id}'. Give it one that is always there.", "dead-end")
    return turn.ask(Choose(turn.phase, options), _chosen)


def _chosen(turn: Turn, choice: Option) -> Step | None:
    turn.fire("choose")
    return take(turn, choice)


def _defeat(turn: Turn) -> Step:
    turn.tell(Beaten(turn.scene))
    return enter(turn, turn.job.scenario.defeat)


def _end(turn: Turn) -> Step | None:
    turn.tell(Ended(turn.scene))
    return turn.job.game.after_ending(turn)


@dataclass(frozen=True, eq=False)
class Goto(GoesOn):
    scene: str

    def __call__(self, turn: Turn) -> Step:
        return enter(turn, turn.job.scenario.scenes[self.scene])


@dataclass(frozen=True, eq=False)
class Back(GoesOn):
    line: int

    def __call__(self, turn: Turn) -> Step:
        scene = turn.before if turn.last is turn.scene else turn.last
        if scene is None:
            raise Fault(self.line, "'goto: back' has nowhere to go, as no other scene has offered options yet.")
        _arrive(turn, scene)
        turn.tell(Returned(scene))
        turn.new_scene()
        return FALL_BACK


@dataclass(frozen=True, eq=False)
class Branch(GoesOn):
    cases: tuple[Guarded, ...]

    def __call__(self, turn: Turn) -> Step:
        for case in self.cases:
            if case.condition is None or case.condition.value(turn):
                return case.step
        return FALL_BACK

    def steps(self) -> Iterable[Step]:
        return [case.step for case in self.cases]

    def expressions(self) -> Iterable[Expression]:
        return [case.condition for case in self.cases if case.condition]

    def falls_back(self) -> bool:
        for case in self.cases:
            if case.condition is None or case.step.falls_back():
                return case.step.falls_back()
        return True


class Table(GoesOn):
    def __init__(self, rows: tuple[Step, ...]) -> None:
        """`rows` has the step for each face."""
        self.rows = rows
        outcomes: Outcomes = tuple((rows.count(row) / 6, (rows.index(row) + 1,)) for row in dict.fromkeys(rows))
        self.roll = Roll("table", 1, outcomes)

    def __call__(self, turn: Turn) -> Step | None:
        turn.fire("consult")
        return turn.ask(self.roll, self._rolled)

    def _rolled(self, turn: Turn, faces: Faces) -> Step:
        turn.tell(TableRolled(faces[0]))
        turn.fire("resolve")
        return self.rows[faces[0] - 1]

    def steps(self) -> Iterable[Step]:
        return self.rows


EDGES = (
    Edge(BRIEFING, "decide", STORY, "willing", lambda turn: enter(turn, turn.scene)),
    Edge(BRIEFING, "decide", ENDING, None, lambda turn: turn.ask(Over(None))),
    Edge(STORY, "settle", ENDING, "ending", _end),
    Edge(STORY, "settle", STORY, "beaten", _defeat),
    Edge(STORY, "settle", OFFER, "offer", _offer_options),
    Edge(STORY, "settle", SCENE, None, _offer_options),
    Edge(OFFER, "choose", STORY),
    Edge(SCENE, "choose", STORY),
    Edge(STORY, "consult", TABLE),
    Edge(TABLE, "resolve", STORY),
)
