"""An And Play hero as a party file gives them."""

from collections.abc import Iterable
from typing import Self

from pydantic import Field, field_validator

from narrator.engine.ruleset import Sheet
from narrator.scenario.validation import Listed
from rules.and_play.skills import SLOTS


class Sketch(Sheet):
    role: str = "adventurer"
    skills: Listed[str] = Field([], description="Up to four. The rest stay blank until needed.")
    gear: Listed[str] = []
    armoured: bool = False
    about: str | None = None

    @field_validator("skills")
    @classmethod
    def _four_slots(cls, skills: list[str]) -> list[str]:
        filled = list(dict.fromkeys(skill.strip() for skill in skills if skill.strip()))
        if len(filled) > SLOTS:
            raise ValueError(f"A hero has {SLOTS} skills at most, and this one has {len(filled)}. Remove some.")
        return filled

    def awarded(self, gains: Iterable[str]) -> Self:
        return self.model_copy(update={"skills": list(dict.fromkeys([*self.skills, *gains]))[:SLOTS]})
