"""The state of play at a glance: for the status bar, and for `--json`."""

from typing import Any

from narrator.engine import play
from narrator.engine.state import Turn
from narrator.games.voice import Voice, shown
from narrator.script.inert import inert
from narrator.script.prose import Template


def shown_values(turn: Turn) -> list[str]:
    if (condition := turn.job.scenario.show_if) and shown(Template((condition,)), turn) in ("false", "0"):
        return []
    values = {label: shown(Template((expression,)), turn) for label, expression in turn.job.scenario.show.items()}
    words = {"true": "yes", "false": "no"}
    return [inert(f"{label}: {words.get(value, value)}") for label, value in values.items()]


def bar(turn: Turn) -> list[str]:
    round = [f"Round {turn.round}"] if turn.round else []
    return [*round, *map(inert, Voice.of(turn.job.game).status(turn)), *shown_values(turn)]


def as_data(turn: Turn) -> dict[str, Any]:
    job, standing, voice = turn.job, turn.standing(), Voice.of(turn.job.game)
    return {
        "scene": turn.scene.id,
        "phase": turn.phase,
        "round": turn.round or None,
        "ending": play.ending(turn.frozen()),
        "hours": turn.hours,
        "vars": dict(zip(job.scenario.vars, turn.vars, strict=True)),
        "items": [*filter(turn.has, job.scenario.items), *turn.finds],
        "heroes": [
            {"name": name, "out": hero not in standing, **voice.facts(turn, hero)}
            for hero, name in enumerate(job.names)
        ],
    }
