"""The tables that free play makes things up from. Each game has its own, on top of those that both share."""

from functools import cache

from pydantic import BaseModel, ConfigDict

from narrator.scenario.loader import bundled_data
from narrator.storage.paths import BUNDLED


class Sparks(BaseModel):
    """Text may name {person}, {place} and {group}, which are filled from the notebook, or else from these tables."""

    model_config = ConfigDict(defer_build=True)

    in_murno: bool = False
    first_names: list[str]
    last_names: list[str]
    trades: list[str]
    manners: list[str]
    wishes: list[str]
    places: list[str]
    groups: list[str]
    deeds: list[str]
    themes: list[str]
    answers: dict[str, list[str]]  # by the word that asks
    complications: list[str]
    jobs: list[tuple[str, str, str, str]]  # patron, aim, target and place, written to agree
    pay: list[str]
    catches: list[str]
    scenes: list[tuple[str, list[tuple[str, str]]]]  # a job's stages: a title, and obstacles with a command for each


@cache
def load(rules: str) -> Sparks:
    both = b"".join((BUNDLED / "sparks" / f"{name}.yaml").read_bytes() for name in ("common", rules))
    return Sparks.model_validate(bundled_data(both))
