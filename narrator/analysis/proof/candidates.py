"""The faults that a model allows, each with a test that recognises it in a real game."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from narrator.analysis.proof.findings import Finding
from narrator.analysis.proof.graph import Hazard, Point
from narrator.analysis.proof.model import Model, Region
from narrator.analysis.proof.positions import Position, is_within, matching
from narrator.analysis.proof.repetition import Repetition
from narrator.analysis.proof.search import Judge
from narrator.analysis.proof.termination import extend_sure
from narrator.engine.components import components
from narrator.engine.questions import Choose, Stopped
from narrator.engine.steps import Scene

MOST_NAMED = 5
MOST_WALKED = 12  # games that are always played on in search of a repeat, for one candidate trap
TOO_LONG = "Play can go on here for longer than the limit on steps without a question. Make this loop shorter."


class Candidate(NamedTuple):
    doubt: Finding  # reported if the fault is neither shown nor ruled out
    scenes: frozenset[str]  # where its finding could be
    goal: Region  # the states to search for; empty if no game could show the fault
    judge: Judge
    codes: tuple[str, ...] = ()  # other than its own, of findings that report the same fault

    def is_shown_by(self, finding: Finding) -> bool:
        """Whether the finding reports this fault, so that no witness need be sought."""
        code = "loop" if finding.message == TOO_LONG else finding.code
        here = finding.line == self.doubt.line if code == "runtime" else finding.scene in self.scenes
        return code in (self.doubt.code, *self.codes) and here


def candidates(model: Model) -> list[Candidate]:
    return [*hazards(model), *_loops(model), *_traps(model)]


def _at(scene: Scene, code: str, message: str, game: Position | None = None) -> Finding:
    return Finding(code, scene.line, scene.column, scene.id, message, game.witness() if game else None)


def hazards(model: Model) -> Iterator[Candidate]:
    """The dead ends and runtime faults that the model reaches. Listing them costs almost nothing."""
    for hazard, points in model.graph.hazards.items():
        if not (goal := model.at(points)):
            continue
        scene = next(iter(goal)).scene
        if hazard.code == "dead-end":
            doubt, judge = (
                _at(scene, "dead-end", f"'{scene.id}' may run out of options."),
                partial(_dead_end, model, scene),
            )
        else:
            doubt = Finding("runtime", hazard.line, hazard.column, scene.id, "Play may stop at a fault here.")
            judge = partial(_runtime, hazard)
        yield Candidate(doubt, frozenset([scene.id]), goal, judge)


def _runtime(hazard: Hazard, game: Position) -> Finding | None:
    """The finding, if the game has a fault on the line of the hazard."""
    for code, line, message in game.faults():
        if (code, line) == (hazard.code, hazard.line):
            return Finding(code, line, hazard.column, game.state.scene.id, message, game.witness())
    return None


def _dead_end(model: Model, scene: Scene, game: Position) -> Finding | None:
    """The finding, if the game is in this scene with nothing to do but errands."""
    asked, world = game.state.question, game.world
    if game.state.scene is not scene:
        return None
    if isinstance(asked, Choose) and game.at_leisure:
        errands = [errand for _, errand in model.party.errands(scene)]
        can_produce = any(world.could_produce(item) is not None for item in model.scenario.items)
        stuck = not can_produce and all(option in errands for option in asked.options)
    else:
        stuck = isinstance(asked, Stopped) and asked.code == "dead-end"
    message = f"Play can reach '{scene.id}' with no option left. Give it one that is always there."
    return _at(scene, "dead-end", message, game) if stuck else None


def _cycles(model: Model, region: Region, through: Iterable[Point]) -> Iterator[tuple[list[Scene], Region]]:
    """Yields the scenes of each of the region's cycles, and its states at `through` that can recur for ever."""
    passes = set(through)
    for component in components(region, lambda point: [target for target in point.targets if target in region]):
        passed = [point for point in component if point in passes]
        if component[1:] and (recurring := model.recurring(model.at(component, region), model.at(passed, region), {})):
            yield sorted({point.scene for point in component}, key=lambda scene: scene.bit), recurring


def _listed(scenes: list[Scene]) -> str:
    *most, last = [f"'{scene.id}'" for scene in scenes[:MOST_NAMED]] + ["others"] * bool(scenes[MOST_NAMED:])
    return f"{', '.join(most)} and {last}" if most else last


def _loops(model: Model) -> Iterator[Candidate]:
    """Cycles in which play may never reach a question, an ending or a fault."""
    graph = model.graph
    stops = [point for points in graph.hazards.values() for point in points]
    exits = model.at([*graph.questions, *graph.endings, *graph.defeats, *stops])
    sure = model.leading_to(exits, surely=True)
    unsure = model.outside(sure)
    if not (cycles := list(_cycles(model, unsure, unsure))):
        return
    possible = model.leading_to(exits)
    stuck, finite = model.outside(possible), extend_sure(model, sure, possible)
    for scenes, recurring in cycles:
        doubt = _at(scenes[0], "loop", f"Play may go round {_listed(scenes)} for ever.")
        ids = frozenset(scene.id for scene in scenes)
        judge = partial(_loop, Repetition(model, scenes), model.at(recurring, finite), stuck)
        yield Candidate(doubt, ids, model.at(recurring, stuck) or recurring, judge)


def _loop(repetition: Repetition, finite: Region, stuck: Region, game: Position) -> Finding | None:
    """The finding, if the game is in the suspected loop. It is a trap if the players are still asked something.

    From `finite` states the loop is sure to end, and from `stuck` states it cannot.
    """
    model, scenes, asked = repetition.model, repetition.scenes, game.state.question
    if game.state.scene not in scenes:
        return None
    if isinstance(asked, Stopped) and asked.code == "loop":
        found = matching(model, game, [point for point in finite if point.scene is game.state.scene])
        if found and not model.outside(finite, found):
            return _at(scenes[0], "runtime", TOO_LONG, game)
    elif not is_within(model, game, stuck):
        return None
    if not (silent := repetition.play_until_silent(game)):
        return _trapped(game)
    message = f"Play can go round {_listed(scenes)} for ever, and no roll or choice gets out. Give this loop a way out."
    return _at(scenes[0], "loop", message, silent)


def _traps(model: Model) -> Iterator[Candidate]:
    """Cycles that ask something, and from which play may have no way to an ending but defeat."""
    endings = model.at(model.graph.endings)
    sure = model.leading_to(endings, surely=True)
    if not model.outside(sure):
        return
    possible = model.leading_to(endings)
    unsure = _asking_cycles(model, model.outside(extend_sure(model, sure, possible)))
    no_way_out = model.outside(possible) if unsure else {}
    certain = _asking_cycles(model, no_way_out)
    covered = {point for _, recurring in certain for point in recurring}
    checks = set(model.graph.repeatable).intersection(model.graph.questions)
    cycles = [(scenes, recurring, recurring) for scenes, recurring in certain]
    cycles += [(scenes, recurring, {}) for scenes, recurring in unsure if covered.isdisjoint(recurring)]
    for scenes, recurring, goal in cycles:
        doubt = _at(scenes[0], "trap", f"Players may be stuck in {_listed(scenes)} with no way to an ending.")
        judge = partial(_trap, Repetition(model, scenes), no_way_out, count())
        # A cycle of checks is a loop for a lone hero and a trap for a party that is asked who rolls. It is one fault.
        codes = ("loop",) if not model.job and checks.issuperset(recurring) else ()
        yield Candidate(doubt, frozenset(scene.id for scene in scenes), goal, judge, codes)


def _asking_cycles(model: Model, region: Region) -> list[tuple[list[Scene], Region]]:
    """The region's cycles that could be traps. One that asks nothing, such as a fight with no foes, is left out."""
    graph = model.graph
    asking = {scene for scenes, _ in _cycles(model, region, graph.questions) for scene in scenes}
    return [
        (scenes, recurring)
        for scenes, recurring in _cycles(model, region, graph.repeatable)
        if not asking.isdisjoint(scenes)
    ]


def _trap(repetition: Repetition, no_way_out: Region, walked: Iterator[int], game: Position) -> Finding | None:
    """The finding, if the game has no way out and can be shown to repeat. `walked` counts the calls."""
    if game.state.scene not in repetition.scenes or not is_within(repetition.model, game, no_way_out):
        return None
    # Playing on is slow, so after the first few games it is done less and less often.
    if (number := next(walked)) >= MOST_WALKED and number.bit_count() > 2:
        return None
    trapped = repetition.find_trap(game)
    return _trapped(trapped) if trapped else None


def _trapped(game: Position) -> Finding:
    scene = game.state.scene
    message = (
        f"Players can come back to '{scene.id}' for ever, with no way to an ending but defeat. Give them a way on."
    )
    return _at(scene, "trap", message, game)
