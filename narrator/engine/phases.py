"""The phase machine. Its guards decide where play goes next."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from transitions import Machine

if TYPE_CHECKING:
    from narrator.engine.steps import Step

BRIEFING = "briefing"
STORY = "story"  # steps are running; nothing is ever asked here
OFFER = "offer"
SCENE = "scene"
CHECK = "check"
TABLE = "table"
COMBAT_ROUND = "combat_round"
ENDING = "ending"


class Edge(NamedTuple):
    """Taken on `trigger` if the fact named by `guard` holds. Play goes on with `then`, or else with the caller."""

    source: str
    trigger: str
    dest: str
    guard: str | None = None
    then: "Callable[[Any], Step | None] | None" = None

    def __str__(self) -> str:
        return f"{self.source} --> {self.dest}: {self.trigger}" + (f" [{self.guard}]" if self.guard else "")


class _Cursor:
    """The Machine's model: a phase and a few facts, never the game's state."""

    state: str
    trigger: Callable[[str], bool]
    taken: Edge
    facts: dict[str, bool]


class Phases:
    def __init__(self, edges: Iterable[Edge]) -> None:
        # An edge with no guard is its trigger's last resort.
        self.edges = sorted(edges, key=lambda edge: edge.guard is None)
        self.decided: dict[tuple[object, ...], Edge] = {}
        self._cursor = _Cursor()
        states = list(dict.fromkeys(phase for edge in self.edges for phase in (edge.source, edge.dest)))
        self._machine = Machine(self._cursor, states=states, initial=BRIEFING, auto_transitions=False)
        for edge in self.edges:
            self._add(edge)

    def _add(self, edge: Edge) -> None:
        cursor = self._cursor
        self._machine.add_transition(
            edge.trigger,
            edge.source,
            edge.dest,
            conditions=lambda: edge.guard is None or cursor.facts[edge.guard],
            after=lambda: setattr(cursor, "taken", edge),
        )

    def decide(self, phase: str, trigger: str, facts: dict[str, bool]) -> Edge:
        """A trigger costs several engine steps, so the Machine is asked each question only once."""
        key = (phase, trigger, *facts, *facts.values()) if facts else (phase, trigger)
        if edge := self.decided.get(key):
            return edge
        self._cursor.state, self._cursor.facts = phase, facts
        moved = self._cursor.trigger(trigger)
        assert moved, key
        self.decided[key] = self._cursor.taken
        return self._cursor.taken

    def allows(self, phase: str, trigger: str) -> bool:
        return bool(self._machine.get_transitions(trigger, source=phase))

    def diagram(self) -> str:
        """As a Mermaid state diagram."""
        return "\n".join(["stateDiagram-v2", f"  [*] --> {BRIEFING}", *sorted(f"  {edge}" for edge in self.edges)])
