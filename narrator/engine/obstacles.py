"""Compiling a scene's obstacle: an unlisted option, whose check takes any Action or skill."""

from dataclasses import replace

from narrator.engine.checks import Tries
from narrator.engine.compiler import Compiler
from narrator.engine.questions import Option, Unlisted
from narrator.engine.scenario import MOST_HEROES
from narrator.engine.steps import Step
from narrator.scenario.schema import SceneKeys

OBSTACLE = "obstacle"  # the option's id


def compile_obstacle(compiler: Compiler, scene: SceneKeys) -> tuple[Option, ...]:
    if (keys := scene.obstacle) is None:
        return ()
    if not (scene.choices or scene.offer):
        compiler.report(keys.goal, "An obstacle is never the only way on. Give this scene a choice as well.")
    compiler.check_ids(scene.choices, [OBSTACLE])
    compiler.unlisted.add(Unlisted.OBSTACLE)
    passed, *heroes = (
        compiler.mark(f"{compiler.scene}/{OBSTACLE} {which}", keys.goal, which)
        for which in ("passed", *(f"try {place}" for place in range(1, MOST_HEROES + 1)))
    )
    check = replace(
        compiler.game.idea(None, harder=True),
        success=compiler.outcome(keys.success, Step()),
        failure=compiler.outcome(keys.failure),
        tries=Tries(passed, tuple(heroes)),
    )
    goal, line = compiler.template(keys.goal, label=True), keys.goal.line
    step, condition = Step(go=check, line=line), compiler.optional(keys.condition)
    return (Option(OBSTACLE, goal, step=step, condition=condition, line=line, unlisted=Unlisted.OBSTACLE),)
