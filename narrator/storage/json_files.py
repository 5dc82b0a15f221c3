"""Narrator's own JSON files, each with a format version."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from narrator.scenario.problems import Unusable
from narrator.storage.paths import write_whole

FORMAT = 1


class Stored(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: int = FORMAT


S = TypeVar("S", bound=Stored)


def refuse_newer(path: Path, format: int, newest: int = FORMAT) -> None:
    if format > newest:
        raise Unusable(
            f"{path} is in format {format}, from a newer Narrator; this one reads up to {newest}. Upgrade to open it."
        )


def decoded(path: Path, data: bytes) -> str:
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unusable(f"{path}:{line}: This is not UTF-8 text. Save the file as UTF-8.") from None


def read(path: Path, model: type[S]) -> S:
    try:
        text = decoded(path, path.read_bytes())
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
