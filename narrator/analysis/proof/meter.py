"""One model's store of diagram nodes, and the charging of its work to a budget."""

import gc
import os

from oxidd.bcdd import BCDDFunction, BCDDManager
from oxidd.util import DDMemoryError

from narrator.analysis.proof.budget import MODEL, MOST_NODES, NEW_NODE, NEW_NODE_AMONG_MANY, OLD_NODE, VISIT, Budget

CACHED_RESULTS = 1 << 20
# OxiDD starts to collect in the background at 95%. How much that frees in time depends on the machine's load.
FULL = 0.9

# Each manager would reserve a stack of 1 GB, and abort the process where memory is capped.
os.environ.setdefault("OXIDD_STACK_SIZE", str(32 << 20))


class Meter:
    """It frees unused nodes itself, so that the same work always makes the same number of nodes."""

    def __init__(self, budget: Budget) -> None:
        budget.spend(MODEL)
        self.budget = budget
        self.manager = BCDDManager(MOST_NODES, CACHED_RESULTS, 1)
        self._nodes = self._collections = 0
        self._collect_at = MOST_NODES // 2

    def spend(self, cost: float, times: int = 1) -> None:
        """Pays for that work, and for the nodes made since the last call. Raises `DDMemoryError` if it is full."""
        nodes = self.manager.approx_num_inner_nodes()
        if nodes > FULL * MOST_NODES or self.manager.gc_count() != self._collections:
            raise DDMemoryError
        made, self._nodes = nodes - self._nodes, nodes
        if nodes > self._collect_at:
            self._collect()
        self.budget.spend(cost * times + (NEW_NODE if nodes <= CACHED_RESULTS else NEW_NODE_AMONG_MANY) * made)

    def visit(self, states: BCDDFunction) -> None:
        """Pays for updating one point's set of states."""
        self.spend(VISIT)
        if self._nodes > CACHED_RESULTS:
            self.spend(OLD_NODE, states.node_count())

    def _collect(self) -> None:
        gc.collect()  # otherwise what is freed would depend on when Python last collected
        self.manager.gc()
        self._nodes, self._collections = self.manager.approx_num_inner_nodes(), self.manager.gc_count()
        self._collect_at = (MOST_NODES + self._nodes) // 2
