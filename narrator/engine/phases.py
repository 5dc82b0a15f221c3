"""The phase machine. Its guards decide where play goes next."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from transitions import Machine

if TYPE_CHECKING:
    from narrator.engine.state import Stage

BRIEFING = "briefing"
STORY = "story"  # steps are running; nothing is ever asked here
OFFER = "offer"
SCENE = "scene"
NESTED = "nested"  # choices inside a step
CHECK = "check"
TABLE = "table"
COMBAT_ROUND = "combat_round"
ENDING = "ending"


@dataclass(frozen=True, slots=True)
class Edge:
    """Taken on `trigger` if the fact named by `guard` holds. Play goes on with `then`, or else with the caller."""

    source: str
    trigger: str
    dest: str
    guard: str | None = None
    then: "Stage | None" = None

    def __str__(self) -> str:
        return f"{self.source} --> {self.dest}: {self.trigger}" + (f" [{self.guard}]" if self.guard else "")


Facts = Mapping[str, bool]


class _Cursor:
    """A Machine's model: a phase and a few facts, never the game's state."""

    state: str
    trigger: Callable[[str], bool]
    taken: Edge
    facts: Facts


class _Decision(NamedTuple):
    """One trigger in one phase. `read` picks out the facts that its guards ask after, as a key of `edges`."""

    read: Callable[[Facts], object] | None  # where no guard has a say, the one edge is under None
    edges: Mapping[object, Edge]


def _add(machine: Machine, cursor: _Cursor, edge: Edge) -> None:
    machine.add_transition(
        edge.trigger,
        edge.source,
        edge.dest,
        conditions=lambda: edge.guard is None or cursor.facts[edge.guard],
        after=lambda: setattr(cursor, "taken", edge),
    )


def _decision(cursor: _Cursor, phase: str, trigger: str, guards: Sequence[str]) -> _Decision:
    """Fires the trigger under every combination of the facts, and notes which edge the Machine takes."""
    read = itemgetter(*guards) if guards else None
    edges = {}
    for values in product((False, True), repeat=len(guards)):
        cursor.state, cursor.facts = phase, dict(zip(guards, values, strict=True))
        if cursor.trigger(trigger):
            edges[read(cursor.facts) if read else None] = cursor.taken
    return _Decision(read, edges)


def _decisions(edges: Sequence[Edge]) -> Mapping[str, Mapping[str, _Decision]]:
    cursor = _Cursor()
    states = list(dict.fromkeys(phase for edge in edges for phase in (edge.source, edge.dest)))
    machine = Machine(cursor, states=states, initial=BRIEFING, auto_transitions=False)
    guards: dict[tuple[str, str], list[str]] = {}
    for edge in edges:
        _add(machine, cursor, edge)
        guards.setdefault((edge.source, edge.trigger), []).extend([edge.guard] if edge.guard else [])
    decisions: dict[str, dict[str, _Decision]] = {}
    for (phase, trigger), names in guards.items():
        decisions.setdefault(trigger, {})[phase] = _decision(cursor, phase, trigger, names)
    return decisions


class Phases:
    """Every answer of the Machine, worked out once. Nothing here changes in play, so any number of tables share it."""

    def __init__(self, edges: Iterable[Edge]) -> None:
        # An edge with no guard is its trigger's last resort.
        self.edges = tuple(sorted(edges, key=lambda edge: edge.guard is None))
        self.decisions = _decisions(self.edges)  # by trigger, and then by phase

    def allows(self, phase: str, trigger: str) -> bool:
        return phase in self.decisions[trigger]

    def diagram(self) -> str:
        """As a Mermaid state diagram."""
        return "\n".join(["stateDiagram-v2", f"  [*] --> {BRIEFING}", *sorted(f"  {edge}" for edge in self.edges)])
