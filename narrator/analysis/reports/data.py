"""The shape of a playtest's report and of a row of `narrator odds`, as `--json` prints them."""

from typing import NotRequired, TypedDict

Interval = tuple[float, float]
Traffic = TypedDict("Traffic", {"from": str, "to": str, "times": float})


class Place(TypedDict):
    line: int
    file: NotRequired[str]  # if it is an included one


class Frequency(TypedDict):
    times: float  # the mean for a game
    share: float | None  # of games in which it happened at all; None unless they were sampled


class SceneFigures(Frequency, Place):
    withheld: list[str]  # those of its choices that bots are not offered: hidden ones, topics and obstacles
    ending: str | None
    falls: float
    tallies: dict[str, float]
    choices: dict[str, Frequency]


class FightFigures(Place):
    scene: str | None  # None for a trigger's
    times: float
    outcomes: dict[str, float]


class FaultFigures(Place):
    code: str
    message: str
    share: float


class EndingFigures(TypedDict):
    endings: dict[str, float]
    intervals: dict[str, Interval]
    ending_kinds: dict[str, str]
    kinds: dict[str, float]
    accepted: float
    accepted_success: float | None
    accepted_success_interval: Interval | None


class Method(TypedDict):
    policy: str
    seed: int
    seconds: float
    note: str | None


class Report(EndingFigures, Method):
    title: str
    party: list[str]
    runs: int
    exact: bool
    states: int | None
    mean_decisions: float
    decisions: dict[str, int] | None
    tallies: dict[str, float]
    scenes: dict[str, SceneFigures]
    ways: list[Traffic]
    fights: list[FightFigures]
    faults: list[FaultFigures]


class OddsRow(TypedDict):
    party: list[str]
    foes: str
    exact: bool
    outcomes: dict[str, float]
    tallies: dict[str, float]
    runs: int
