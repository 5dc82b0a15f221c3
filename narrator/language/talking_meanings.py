"""What a line can come to where there are people."""

from typing import NamedTuple

from narrator.engine.people import Person, Topic
from narrator.language.meanings import Talk


class Asked(NamedTuple):
    topic: Topic


class Shrugged(NamedTuple):
    """`spent` is the topic that was meant, where it has been asked and is gone."""

    person: Person
    spent: Topic | None = None


class Unmoved(NamedTuple):
    person: Person


class Lacked(NamedTuple):
    """The party tries to show what it does not have."""

    item: str


class Greeted(NamedTuple):
    """With no person, the players want to know what anyone here can be asked."""

    person: Person | None


class Described(NamedTuple):
    person: Person


Talking = Asked | Shrugged | Unmoved | Lacked | Greeted | Described | Talk
