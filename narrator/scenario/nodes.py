"""Plain data that remembers where in its file it stood."""

from typing import Self

from pydantic_core import core_schema

from narrator.scenario.problems import Problem


class Placed:
    """Each kind of node has `_place` as a slot: a file can hold a million of them."""

    __slots__ = ()

    @property
    def line(self) -> int:
        return getattr(self, "_place", (1, 1))[0]

    @property
    def column(self) -> int:
        return getattr(self, "_place", (1, 1))[1]

    def at(self, line: int, column: int) -> Self:
        setattr(self, "_place", (line, column))  # noqa: B010 - the slot is the subclass's
        return self

    def like(self, other: "Placed") -> Self:
        return self.at(other.line, other.column)

    def problem(self, message: str) -> Problem:
        return Problem(self.line, self.column, message)


class Text(str, Placed):
    """Every scalar is text until the schema says otherwise."""

    __slots__ = ("_place",)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        # An instance check, because pydantic's own `str` would drop the position.
        is_text = core_schema.custom_error_schema(core_schema.is_instance_schema(cls), "string_type")
        return core_schema.json_or_python_schema(core_schema.str_schema(), is_text)


class Mapping(dict[Text, "Node"], Placed):
    __slots__ = ("_place",)

    def key(self, name: str) -> Text | None:
        """That key, in any letter case, unless its value is blank."""
        return next((key for key, value in self.items() if key.lower() == name and value != ""), None)

    def under(self, name: str) -> "Node | None":
        return self[key] if (key := self.key(name)) else None


class Sequence(list["Node"], Placed):
    pass


Node = Text | Mapping | Sequence


def as_node(data: object) -> Node:
    """Data that came from no file, such as a step made up at the table."""
    if isinstance(data, dict):
        return Mapping({Text(key): as_node(value) for key, value in data.items() if value is not None})
    if isinstance(data, list | tuple):
        return Sequence(map(as_node, data))
    return Text(str(data).lower() if isinstance(data, bool) else data)
