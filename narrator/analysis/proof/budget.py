"""The limits on a proof. It counts work and never reads a clock, so a busy machine gives the same verdict."""

from __future__ import annotations

SECONDS = 20.0
MOST_NODES = 1 << 23  # of decision diagrams, at some 40 bytes each
MOST_POINTS = 500_000
MOST_POSITIONS = 100_000  # that one search for a witness holds

# The nominal cost of each kind of work, in microseconds. tests/benchmarks/budget.py compares them with real time.
MODEL = 8000  # setting up the diagrams of one model
POINT = 18  # building and analysing one point of the graph
RANGE = 1.5  # working out the range of one term
CASE = 0.6  # one operation on small diagrams
VISIT = 5  # updating the set of states at one point
NEW_NODE = 0.45  # making one node of a diagram
NEW_NODE_AMONG_MANY = 0.9  # the same, when there are too many for the cache of results
OLD_NODE = 0.03  # passing through one of that many
REPLY = 12  # one reply to the engine
EVENT = 6  # each event that the reply causes, and each choice or trigger that it tests
LOOKUP = 0.2  # each value that is read to find a real game in the model


class OutOfBudget(Exception):
    """The message names the limit that was reached."""


class Budget:
    """An allowance of work, given in nominal seconds."""

    def __init__(self, seconds: float, parent: Budget | None = None) -> None:
        self.seconds, self._parent = seconds, parent
        self.left = seconds * 1e6  # nominal microseconds

    def share(self, fraction: float) -> Budget:
        """A budget of that fraction of what is left. What it spends is taken from this one too."""
        return Budget(self.left * fraction / 1e6, self)

    def spend(self, cost: float, times: int = 1) -> None:
        """Raises `OutOfBudget` once the allowance is used up."""
        whole = self
        self.left -= cost * times
        while whole._parent:
            whole = whole._parent
            whole.left -= cost * times
        if self.left <= 0:
            raise OutOfBudget(f"{whole.seconds:g} seconds")
