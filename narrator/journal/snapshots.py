"""Checkpoints as changes to the one before, so that a transcript grows no faster than its turns."""

from collections.abc import Sequence

from pydantic import ValidationError

from narrator.engine.checkpoints import Snapshot
from narrator.engine.questions import Refused
from narrator.journal import patches
from narrator.journal.records import Checkpoint, Record

FEWEST_PATCHES = 20  # between two whole checkpoints


def _chain(turns: Sequence[Record], number: int) -> list[Checkpoint]:
    """The checkpoints up to that turn, from the last whole one. Empty if there is none."""
    chain = []
    for at in range(number, -1, -1):
        if checkpoint := turns[at].checkpoint:
            chain.append(checkpoint)
            if checkpoint.state:
                return chain[::-1]
    return []


def _fields(chain: Sequence[Checkpoint]) -> patches.Fields:
    fields = chain[0].state.model_dump(exclude_defaults=True) if chain and chain[0].state else {}
    for checkpoint in chain[1:]:
        patches.apply(fields, checkpoint.changes)
    return fields


def at(turns: Sequence[Record], number: int) -> Snapshot:
    """The latest state saved by that turn or before it. Raises `Refused` if there is none to be read."""
    try:
        return Snapshot.model_validate(_fields(_chain(turns, number)))
    except ValidationError:
        raise Refused("A checkpoint is damaged.") from None


def shortened(checkpoint: Checkpoint, turns: Sequence[Record]) -> Checkpoint:
    """For the turn that follows `turns`. It stays whole once the patches are as many as the names that it holds."""
    state, chain = checkpoint.state, _chain(turns, len(turns) - 1)
    if not (state and chain and (whole := chain[0].state)):
        return checkpoint
    if len(chain) > FEWEST_PATCHES + len(whole.visited) + len(whole.marks) + len(whole.vars) + len(
        whole.item_likenesses
    ):
        return checkpoint
    changes = patches.between(_fields(chain), state.model_dump(exclude_defaults=True))
    return checkpoint.model_copy(update={"state": None, "changes": changes})
