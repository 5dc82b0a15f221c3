"""The one YAML loader, to which every value is text. PyYAML may have been built without its quick C parser."""

from collections.abc import Callable
from typing import TypeVar

import yaml

Scanned = TypeVar("Scanned")


class PythonLoader(yaml.BaseLoader):
    """Follows the C parser on a '?' or ':' in text inside brackets, and on a tab that is not indentation."""

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> yaml.ScalarToken:
        return self._with_stand_ins(super().scan_plain)

    def scan_block_scalar_indicators(self, start_mark: yaml.Mark) -> tuple[bool | None, int | None]:
        return self._with_stand_ins(super().scan_block_scalar_indicators, start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: yaml.Mark) -> None:
        self._with_stand_ins(super().scan_block_scalar_ignored_line, start_mark)

    def _with_stand_ins(self, scan: Callable[..., Scanned], *arguments: yaml.Mark) -> Scanned:
        """The scanner decides by `peek` and copies by `prefix`, so the text itself is kept."""
        peek: Callable[[int], str] = super().peek

        def disguised(index: int = 0) -> str:
            letter = peek(index)
            if letter == ":" and self.flow_level and peek(index + 1) in ",?[]{}":
                self.forward(index)
                raise yaml.scanner.ScannerError(problem="found unexpected ':'", problem_mark=self.get_mark())
            if letter == "\t" and self.column + index > self.indent:
                return " "
            return "x" if letter == "?" else letter

        vars(self)["peek"] = disguised
        try:
            return scan(*arguments)
        finally:
            del vars(self)["peek"]


Loader: "type[yaml.BaseLoader | yaml.CBaseLoader]" = getattr(yaml, "CBaseLoader", PythonLoader)


def bundled_data(source: str | bytes) -> object:
    """For Narrator's own files, which need no positions and hold no mistakes."""
    return yaml.load(source, Loader)
