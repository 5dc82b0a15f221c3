"""A playtest as one page of HTML, which needs nothing else: no script, font or picture is fetched."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from narrator.analysis.reports import maps, wording
from narrator.analysis.reports.data import Report, SceneFigures
from narrator.analysis.reports.figures import KINDS
from narrator.analysis.reports.layout import COLUMN, ROW, Link, Point, lay_out
from narrator.engine.scenario import Scenario
from narrator.scenario.inert import inert

BOX = 128, 36
LONGEST_NAME = 17
MOST_DANGERS = 12


class _Danger(NamedTuple):
    id: str
    harm: float
    falls: float


def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("narrator.analysis.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": wording.percent, "amount": wording.amount, "inert": inert}
    return environment


def page(scenario: Scenario, reports: Sequence[Report]) -> str:
    """With several reports, one for each size of party, the middle one is shown in full."""
    report = reports[(len(reports) - 1) // 2]
    harm = next(iter(report["tallies"]))
    return (
        templates()
        .get_template("page.html")
        .render(
            report=report,
            reports=reports,
            wording=wording,
            kinds=KINDS,
            harm=harm,
            dangers=_dangers(report, harm),
            map=scene_map(scenario, report),
        )
    )


def _dangers(report: Report, harm: str) -> list[_Danger]:
    rows = [_Danger(id, s["tallies"][harm], s["falls"]) for id, s in report["scenes"].items()]
    harmful = [row for row in rows if row.harm or row.falls]
    return sorted(harmful, key=lambda row: (-row.falls, -row.harm))[:MOST_DANGERS]


def scene_map(scenario: Scenario, report: Report) -> dict[str, object]:
    traffic = {(way["from"], way["to"]): way["times"] for way in report["ways"]}
    written = {link: choices for link, choices in maps.links(scenario).items() if link[0] != link[1]}
    # Only the scenario settles where things stand, so the map is the same for any seed, party or policy.
    scenes = list(dict.fromkeys([scenario.start.id, *scenario.scenes]))
    places, laid = lay_out(scenes, [*written, *_anchors(scenes, written)])
    links = [*written, *_unwritten(scenario, written, traffic)]
    routes = {link: laid.get(link) or [places[link[0]], places[link[1]]] for link in links}
    xs, ys = zip(*places.values(), *(point for route in routes.values() for point in route), strict=True)
    return {
        "box": BOX,
        "view": (min(xs) - COLUMN * 0.7, min(ys) - ROW / 2, max(xs) - min(xs) + COLUMN * 1.4, max(ys) - min(ys) + ROW),
        "scenes": [_scene(id, places[id], figures) for id, figures in report["scenes"].items()],
        "links": [
            {
                "ends": link,
                "path": _path(routes[link]),
                "times": traffic.get(link, 0),
                "width": 1 + 3.5 * sqrt(min(1, traffic.get(link, 0))),
                "choices": written.get(link),
            }
            for link in links
        ],
    }


def _anchors(scenes: list[str], written: dict[Link, list[str]]) -> list[Link]:
    """Links that are not drawn. Each hangs a branch that only a trigger or defeat leads to from the scene before it."""
    led_to, lead_on = {scenes[0], *(target for _, target in written)}, {source for source, _ in written}
    anchors, before = [], scenes[0]
    for id in scenes:
        if id in lead_on and id in led_to:
            before = id
        elif id in lead_on:
            anchors.append((before, id))
    return anchors


def _unwritten(scenario: Scenario, written: dict[Link, list[str]], traffic: dict[Link, float]) -> list[Link]:
    """The busiest way into each scene that only a trigger or defeat leads to."""
    led_to = {scenario.start.id, *(target for _, target in written)}
    return list({link[1]: link for link in sorted(traffic, key=traffic.__getitem__) if link[1] not in led_to}.values())


def _scene(id: str, place: Point, figures: SceneFigures) -> dict[str, object]:
    name = inert(id)
    return {
        **figures,
        "id": name,
        "key": id,
        "name": name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…",
        "x": round(place[0] - BOX[0] / 2),
        "y": round(place[1] - BOX[1] / 2),
        "traffic": min(1, figures["times"]) if figures["share"] is None else figures["share"],
    }


def _path(route: list[Point]) -> str:
    """Curves from the edge of one box to the edge of the next. A way back keeps to one side of the way down."""
    (x, y), *bends, (last_x, last_y) = route
    down = 1 if last_y >= y else -1
    aside, edge = (0 if down > 0 else 12), down * BOX[1] / 2
    # Each end leans toward where it is going, so that arrowheads do not pile up.
    first, last = x + _lean(route[1][0] - x), last_x + _lean(route[-2][0] - last_x)
    through = [(bend_x, bend_y + side * edge) for bend_x, bend_y in bends for side in (-1, 1)]
    points = [(first, y + edge), *through, (last, last_y - edge - down * 7)]
    curves = [
        f"C{x1 + aside:.0f} {(y1 + y2) / 2:.0f} {x2 + aside:.0f} {(y1 + y2) / 2:.0f} {x2 + aside:.0f} {y2:.0f}"
        for (x1, y1), (x2, y2) in pairwise(points)
    ]
    return f"M{first + aside:.0f} {y + edge:.0f}" + "".join(curves)


def _lean(offset: float) -> float:
    return BOX[0] * 0.4 * offset / (abs(offset) + COLUMN)
