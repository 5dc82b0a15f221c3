"""Narrator's own JSON files, each with a format version."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from narrator.library.places import lock_for, write_whole
from narrator.script.problems import Unusable

FORMAT = 1


class Stored(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: int = FORMAT


S = TypeVar("S", bound=Stored)


def refuse_newer(path: Path, format: int) -> None:
    if format > FORMAT:
        raise Unusable(
            f"{path} is in format {format}, from a newer Narrator; this one reads up to {FORMAT}. Upgrade to open it."
        )


def read(path: Path, model: type[S]) -> S:
    try:
        text = path.read_text("utf-8-sig", "replace")
        refuse_newer(path, Stored.model_validate_json(text).format)
        return model.model_validate_json(text)
    except OSError as error:
        raise Unusable(f"Cannot read {path}: {error.strerror}.") from None
    except ValidationError as failure:
        first = failure.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise Unusable(f"{path} is damaged, and is left as it is. {where and f'{where}: '}{first['msg']}.") from None


def write(path: Path, stored: Stored) -> None:
    write_whole(path, stored.model_dump_json(indent=2) + "\n")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Held from reading a file to writing it, so that two games cannot undo each other's changes."""
    with lock_for(path):
        yield
