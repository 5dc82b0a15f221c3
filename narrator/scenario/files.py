"""The files of one scenario. Their lines are numbered in one series, so that a line's number also names its file."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

LINES_A_FILE = 10**7  # more than a file within the size limit can have


class FileLine(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{Path(self.file).name}:{self.line}"


@dataclass
class Files:
    """The first is the scenario's own. `size` and `values` are totals so far, as the limits apply to the whole."""

    names: list[str] = field(default_factory=list)
    size: int = 0
    values: int = 0

    def add(self, name: str) -> int:
        """Returns what is added to the numbers of that file's lines."""
        self.names.append(name)
        return (len(self.names) - 1) * LINES_A_FILE

    def locate(self, line: int) -> FileLine:
        return FileLine(self.names[line // LINES_A_FILE], line_in_file(line))

    def describe(self, line: int) -> str:
        """As "line 12", or with the file's name if it is an included one."""
        return f"line {line}" if line < LINES_A_FILE else str(self.locate(line))


def line_in_file(line: int) -> int:
    return line % LINES_A_FILE
