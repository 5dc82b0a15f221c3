"""How a command says that its input was unusable."""

import sys

from narrator.scenario.inert import inert

UNUSABLE = 2


def complain(error: Exception) -> int:
    """Gives the exit status."""
    for row in str(error).split("\n"):
        print(inert(row), file=sys.stderr)
    return UNUSABLE
