"""A game's state as typed data: the part that players may know, and the part that they may not."""

from functools import lru_cache

from narrator.engine import play
from narrator.engine.people import clues
from narrator.engine.questions import Over
from narrator.engine.state import World
from narrator.games.api import game_for
from narrator.games.lines import capital
from narrator.games.voice import shown_values
from narrator.journal.notebook import SECTIONS, Notebook, about
from narrator.scenario.inert import inert
from narrator.session.update import Backstage, Clock, HeroView, KnownClue, NotebookEntry, Situation


def clocks(world: World) -> tuple[Clock, ...]:
    return tuple(Clock(*shown) for shown in shown_values(world).items())


def things(world: World) -> tuple[str, ...]:
    """What the party has, by name."""
    listed = (item.name for item in world.job.scenario.items.values() if world.has(item.id))
    return tuple(map(inert, (*listed, *world.finds)))


@lru_cache(maxsize=16)
def _entries(notebook: Notebook) -> tuple[NotebookEntry, ...]:
    """What is most likely to matter next comes first. Closed threads are left out."""
    rows = [
        *(NotebookEntry(SECTIONS[e.kind], e.name, filled=e.count, size=e.size) for e in notebook.of("clock")),
        *(
            NotebookEntry(SECTIONS[entry.kind], entry.name, about(entry))
            for entry in (*notebook.open_threads(), *notebook.of("npc"), *notebook.of("place"))
        ),
        *(NotebookEntry(SECTIONS["loot"], who, ", ".join(has), folded=False) for who, has in notebook.purses().items()),
    ]
    return tuple(row._replace(name=inert(capital(row.name)), text=inert(row.text)) for row in rows)


def situation(world: World, notebook: Notebook) -> Situation:
    job, standing, voice, shown_now = world.job, world.standing, game_for(world.job).voice, clocks(world)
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
        notebook=_entries(notebook),
        over=isinstance(world.question, Over),
        clues=tuple(KnownClue(inert(clue.text), inert(clue.source or "")) for clue in clues(world)),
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
