"""The stages of a table, and the machine that moves it between them."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from transitions import Machine

from narrator.session.agenda import Agenda


class Stage(StrEnum):
    OPENING = auto()
    WELCOME = auto()
    JOB_BOARD = auto()
    MORE = auto()
    FREE_PLAY = auto()
    PARTY = auto()
    HERO_RULES = auto()
    HERO = auto()
    HERO_DELETION = auto()
    CAMPAIGN = auto()
    GAME = auto()
    CLOSED = auto()


class Trigger(StrEnum):
    GREET = auto()
    BROWSE = auto()
    SEE_MORE = auto()
    PLAY = auto()
    PLAY_FREELY = auto()
    RESUME = auto()
    GO_CAMPAIGNING = auto()
    RECRUIT = auto()
    MAKE_HERO = auto()
    DELETE_HERO = auto()
    DONE = auto()
    QUIT = auto()


class Way(NamedTuple):
    """Of the ways for one trigger, the first whose guard holds is taken."""

    sources: tuple[Stage, ...]
    trigger: Trigger
    dest: Stage
    guard: Callable[[Agenda], bool] | None = None


LOBBY = (Stage.OPENING, Stage.WELCOME, Stage.MORE)
WAYS = (
    Way((Stage.OPENING,), Trigger.GREET, Stage.WELCOME),
    Way((Stage.WELCOME,), Trigger.BROWSE, Stage.JOB_BOARD),
    Way((Stage.WELCOME,), Trigger.SEE_MORE, Stage.MORE),
    Way(LOBBY, Trigger.PLAY_FREELY, Stage.FREE_PLAY),
    Way((*LOBBY, Stage.JOB_BOARD, Stage.CAMPAIGN, Stage.FREE_PLAY), Trigger.PLAY, Stage.GAME, Agenda.knows_party),
    Way((*LOBBY, Stage.JOB_BOARD, Stage.FREE_PLAY), Trigger.PLAY, Stage.PARTY),
    Way((*LOBBY, Stage.CAMPAIGN, Stage.FREE_PLAY), Trigger.RESUME, Stage.GAME),
    Way(LOBBY, Trigger.GO_CAMPAIGNING, Stage.CAMPAIGN),
    Way((Stage.CAMPAIGN,), Trigger.RECRUIT, Stage.PARTY),
    Way((Stage.PARTY,), Trigger.DONE, Stage.CAMPAIGN, Agenda.in_campaign),
    Way((Stage.PARTY,), Trigger.DONE, Stage.GAME),
    Way((*LOBBY, Stage.PARTY, Stage.HERO_RULES), Trigger.MAKE_HERO, Stage.HERO, Agenda.knows_game),
    Way(LOBBY, Trigger.MAKE_HERO, Stage.HERO_RULES),
    Way((Stage.HERO,), Trigger.DONE, Stage.PARTY, Agenda.choosing_party),
    Way(LOBBY, Trigger.DELETE_HERO, Stage.HERO_DELETION),
    Way((Stage.GAME,), Trigger.DONE, Stage.CAMPAIGN, Agenda.campaign_goes_on),
    Way((Stage.HERO, Stage.HERO_DELETION, Stage.CAMPAIGN, Stage.GAME), Trigger.DONE, Stage.CLOSED),
    Way(tuple(stage for stage in Stage if stage is not Stage.CLOSED), Trigger.QUIT, Stage.CLOSED),
)


def machine_for(agenda: Agenda) -> Machine:
    """A machine of the table's own, whose guards read its agenda."""
    machine = Machine(states=[stage.value for stage in Stage], initial=Stage.OPENING.value, auto_transitions=False)
    for sources, trigger, dest, guard in WAYS:
        holds = partial(guard, agenda) if guard else None
        machine.add_transition(trigger.value, [source.value for source in sources], dest.value, conditions=holds)
    return machine


def diagram() -> str:
    """As a Mermaid state diagram, without the way out that every stage has."""
    rows = [
        f"  {source} --> {dest}: {trigger}" + (f" [{guard.__name__}]" if guard else "")
        for sources, trigger, dest, guard in WAYS
        for source in sources
        if trigger is not Trigger.QUIT
    ]
    return "\n".join(["stateDiagram-v2", f"  [*] --> {Stage.OPENING}", *sorted(rows)])
