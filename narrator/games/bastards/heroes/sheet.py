"""A Bastards hero as a party file gives them: by scores, or by Archetype and gear."""

from collections.abc import Collection, Iterable
from functools import cached_property, partial, reduce
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from narrator.engine.ruleset import Sheet
from narrator.scenario.problems import suggestion
from narrator.scenario.validation import Keyword, Model
from rules.bastards import checks, heroes
from rules.bastards.checks import ACTIONS

Score = Annotated[int, Field(ge=0, le=1000)]


def _among(known: Collection[str], what: str, name: str) -> str:
    name = name.replace("\u2019", "'")
    if name not in known:
        raise ValueError(f"Unknown {what} '{name}'. {suggestion(name, known)}")
    return name


def _one_of(known: Collection[str], what: str) -> AfterValidator:
    return AfterValidator(partial(_among, known, what))


Action = Annotated[Keyword[str], _one_of(ACTIONS, "Action")]


class Scores(Model):
    run: Score = 0
    leap: Score = 0
    strike: Score = 0
    heave: Score = 0
    aim: Score = 0
    speak: Score = 0


class BastardSheet(Sheet):
    """With `scores`, the Archetype and gear are description only."""

    scores: Scores | None = None
    archetype: Annotated[Keyword[str], _one_of(heroes.ARCHETYPES, "Archetype")] | None = None
    spare: Action | None = None
    primary: Annotated[Keyword[str], _one_of(heroes.PRIMARY_WEAPONS, "Primary Weapon")] | None = None
    offhand: Annotated[Keyword[str], _one_of(heroes.SECOND_GRIPS | heroes.SEPARATE_OFFHANDS, "Offhand")] | None = None
    backup: Annotated[Keyword[str], _one_of(heroes.BACKUP_GEAR, "Backup Gear")] | None = None
    costume: Annotated[Keyword[str], _one_of(heroes.COSTUMES, "Costume")] | None = None
    physique: Annotated[Keyword[str], _one_of(heroes.PHYSIQUES, "Physique")] | None = None
    status: Annotated[Keyword[str], _one_of(heroes.STATUSES, "Status")] | None = None
    advances: list[Action] = []
    about: str | None = None

    @model_validator(mode="after")
    def _by_the_book(self) -> Self:
        if self.primary and self.offhand and self.offhand not in heroes.offhands_for(self.primary):
            if heroes.PRIMARY_WEAPONS[self.primary].grip == "two-handed":
                raise ValueError(f"A {self.primary} takes both hands, so it must be the offhand too.")
            raise ValueError(f"'{self.offhand}' is that weapon's second grip, so it goes with no other primary.")
        if self.offhand and not self.primary:
            raise ValueError("An offhand needs a primary. For empty hands, write 'primary: none'.")
        if self.spare and not (self.archetype and heroes.has_spare_point(self.archetype)):
            raise ValueError("Only a Bard or an Alchemist has a spare point. Remove 'spare'.")
        return self

    def slots(self) -> dict[str, tuple[str, tuple[str, ...]]]:
        """By key, each pick and the Actions that it gives a point to."""
        slots: dict[str, tuple[str, tuple[str, ...]]] = {}
        if self.archetype:
            slots["archetype"] = self.archetype, heroes.ARCHETYPES[self.archetype].points
        if self.spare:
            slots["spare"] = self.spare, (self.spare,)
        if self.primary:
            two_handed = heroes.PRIMARY_WEAPONS[self.primary].grip == "two-handed"
            offhand = self.offhand or (self.primary if two_handed else "none")
            *primary_points, offhand_point = heroes.weapon_points(self.primary, offhand)
            slots |= {"primary": (self.primary, tuple(primary_points)), "offhand": (offhand, (offhand_point,))}
        tables = {"backup": heroes.BACKUP_GEAR, "costume": heroes.COSTUMES, "physique": heroes.PHYSIQUES}
        return slots | {key: (pick, (table[pick],)) for key, table in tables.items() if (pick := getattr(self, key))}

    @cached_property
    def totals(self) -> dict[str, int]:
        points = (point for _, points in self.slots().values() for point in points)
        scores = self.scores.model_dump() if self.scores else heroes.scores_from(points)
        return reduce(heroes.advanced, self.advances, scores)

    @cached_property
    def defence(self) -> str:
        """The better of Dodge and Block, which Bruises wear down alike."""
        return max(("block", "dodge"), key=lambda reaction: checks.reaction_score(self.totals, reaction))

    def awarded(self, gains: Iterable[str]) -> Self:
        return self.model_validate(self.model_dump(exclude_defaults=True) | {"advances": [*self.advances, *gains]})
