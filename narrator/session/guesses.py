"""The question that the GM asks when unsure, at a menu or in a game."""

from collections.abc import Sequence

from narrator.games.lines import Line, listed


def do_you_mean(options: Sequence[str], *, shell: bool) -> Line:
    """Only a terminal is told how to answer, as a page has buttons."""
    asked = f"Do you mean {listed(options, 'or')}?"
    how = "Say which." if len(options) > 1 else "Press Enter for yes, or try other words."
    return Line("question", f"{asked} {how}" if shell else asked)
