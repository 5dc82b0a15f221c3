"""The state of play at a glance: for the status bar, and for `--json`."""

from typing import Any

from narrator.engine import play
from narrator.engine.state import World
from narrator.games.voice import Voice, shown
from narrator.scenario.inert import inert
from narrator.scenario.prose import Template


def shown_values(world: World) -> list[str]:
    if (condition := world.job.scenario.show_if) and shown(Template((condition,)), world) in ("false", "0"):
        return []
    values = {label: shown(Template((expression,)), world) for label, expression in world.job.scenario.show.items()}
    words = {"true": "yes", "false": "no"}
    return [inert(f"{label}: {words.get(value, value)}") for label, value in values.items()]


def bar(world: World) -> list[str]:
    round = [f"Round {world.round}"] if world.round else []
    return [*round, *map(inert, Voice.of(world.job.game).status(world)), *shown_values(world)]


def as_data(world: World) -> dict[str, Any]:
    job, standing, voice = world.job, world.standing(), Voice.of(world.job.game)
    return {
        "scene": world.scene.id,
        "phase": world.phase,
        "round": world.round or None,
        "ending": play.ending(world.frozen()),
        "hours": world.hours,
        "vars": dict(zip(job.scenario.vars, world.vars, strict=True)),
        "items": [*filter(world.has, job.scenario.items), *world.finds],
        "heroes": [
            {"name": name, "out": hero not in standing, **voice.facts(world, hero)}
            for hero, name in enumerate(job.names)
        ],
    }
