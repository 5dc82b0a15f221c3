"""A game's state as typed data: the part that players may know, and the part that they may not."""

from narrator.engine import play
from narrator.engine.questions import Over
from narrator.engine.state import World
from narrator.games.api import game_for
from narrator.games.voice import shown
from narrator.scenario.inert import inert
from narrator.scenario.prose import Template
from narrator.session.update import Backstage, Clock, HeroView, Situation

FLAGS = {"true": "yes", "false": "no"}


def clocks(world: World) -> tuple[Clock, ...]:
    scenario = world.job.scenario
    if scenario.show_if and shown(Template((scenario.show_if,)), world) in ("false", "0"):
        return ()
    values = {label: shown(Template((expression,)), world) for label, expression in scenario.show.items()}
    return tuple(Clock(inert(label), inert(FLAGS.get(value, value))) for label, value in values.items())


def things(world: World) -> tuple[str, ...]:
    """What the party has, by name."""
    listed = (item.name for item in world.job.scenario.items.values() if world.has(item.id))
    return tuple(map(inert, (*listed, *world.finds)))


def situation(world: World) -> Situation:
    job, standing, voice, shown_now = world.job, world.standing(), game_for(world.job).voice, clocks(world)
    heroes = tuple(
        HeroView(
            name,
            hero not in standing,
            tuple(map(inert, voice.sheet(world, hero))),
            voice.facts(world, hero),
            voice.meters(world, hero),
        )
        for hero, name in enumerate(job.names)
    )
    round = [f"Round {world.round}"] if world.round else []
    return Situation(
        title=inert(job.scenario.title),
        round=world.round or None,
        hours=world.hours,
        things=things(world),
        heroes=heroes,
        clocks=shown_now,
        status=(*round, *map(inert, voice.status(world)), *map(str, shown_now)),
        over=isinstance(world.question, Over),
    )


def backstage(world: World) -> Backstage:
    scenario = world.job.scenario
    return Backstage(
        scene=world.scene.id,
        phase=world.phase,
        ending=play.ending(world.frozen()),
        vars=scenario.values(world.vars),
        items=(*filter(world.has, scenario.items), *world.finds),
    )
