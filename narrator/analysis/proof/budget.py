"""The limits on a proof. Time is the clock's, as that is what the designer waits for."""

from time import monotonic

SECONDS = 20.0
MOST_NODES = 1 << 23  # of decision diagrams, at some 40 bytes each
MOST_POINTS = 500_000


class OutOfBudget(Exception):
    """The message names the limit."""


class Budget:
    def __init__(self, seconds: float, deadline: float | None = None) -> None:
        self.seconds, self._deadline = seconds, monotonic() + seconds if deadline is None else deadline

    def share(self, part: float) -> "Budget":
        """That part of the time that is left."""
        now = monotonic()
        return Budget(self.seconds, now + (self._deadline - now) * part)

    def spend(self) -> None:
        if monotonic() >= self._deadline:
            raise OutOfBudget(f"{self.seconds:g} seconds")
