"""Who is at a table of several, and which heroes each plays. It lasts from one game to the next."""

from collections.abc import Collection
from dataclasses import dataclass, field

from narrator.engine.scenario import MOST_HEROES
from narrator.scenario.inert import inert
from narrator.session.intents import Seat
from narrator.session.response import Forbidden

MOST_SEATS = 12
LONGEST_NAME = 30
HOST_NAME = "Host"
RESERVED = ("gm", "narrator", "you")


@dataclass(eq=False)
class Member:
    name: str
    host: bool = False
    heroes: list[str] = field(default_factory=list)
    present: bool = False


class Seating:
    """Each method that raises `Forbidden` has changed nothing. A host who is alone needs no name."""

    def __init__(self) -> None:
        self.host = Member("", host=True)
        self.members = [self.host]

    def seat(self, member: Member) -> Seat:
        others = (hero for other in self.members if other.present and other is not member for hero in other.heroes)
        return Seat(member.name, tuple(member.heroes), member.host, frozenset(others), member.present)

    def named(self, name: str) -> Member:
        for member in self.members:
            if member.name == name:
                return member
        raise Forbidden("Nobody of that name is at this table.")

    def holder(self, hero: str) -> Member | None:
        return next((member for member in self.members if hero in member.heroes), None)

    def sit(self, name: str) -> Member:
        if len(self.members) >= MOST_SEATS:
            raise Forbidden(f"This table is full: it has {MOST_SEATS} seats. You can still look on.")
        self.rename(guest := Member(""), name)
        self.members.append(guest)
        self.host.name = self.host.name or HOST_NAME
        return guest

    def rename(self, member: Member, name: str) -> None:
        name = inert(name)
        if not any(map(str.isalnum, name)) or len(name) > LONGEST_NAME:
            raise Forbidden(f"Give a name of up to {LONGEST_NAME} characters, with a letter or a figure in it.")
        taken = [*RESERVED, *(other.name for other in self.members if other is not member)]
        if name.casefold() in map(str.casefold, taken if member.host else [*taken, HOST_NAME]):
            raise Forbidden(f"The name {name} is taken at this table. Give another.")
        member.name = name

    def claim(self, member: Member, hero: str, *, by: Member) -> None:
        """Only the host may give a hero to another seat, or take one from it."""
        holder = self.holder(hero)
        if not by.host and (member is not by or holder not in (None, by)):
            raise Forbidden(f"{holder.name} is playing {hero}." if holder else "Only the host can give a hero away.")
        if holder is None and sum(len(each.heroes) for each in self.members) >= MOST_HEROES:
            raise Forbidden("A party has six heroes at most, and six are claimed.")
        if holder:
            holder.heroes.remove(hero)
        member.heroes.append(hero)

    def release(self, hero: str, *, by: Member) -> None:
        if holder := self.holder(hero):
            if not (by.host or holder is by):
                raise Forbidden(f"{holder.name} is playing {hero}.")
            holder.heroes.remove(hero)

    def remove(self, guest: Member) -> None:
        if guest.host:
            raise Forbidden("The host cannot be removed.")
        self.members.remove(guest)

    def keep_only(self, heroes: Collection[str]) -> None:
        for member in self.members:
            member.heroes = [hero for hero in member.heroes if hero in heroes]
