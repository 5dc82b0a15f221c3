"""Figures in words, alike in the terminal and on the page."""

from narrator.analysis.reports.data import FightFigures, Place, Report
from narrator.scenario.files import FileLine


def where(place: Place) -> str:
    return str(FileLine(place["file"], place["line"])) if "file" in place else f"line {place['line']}"


def percent(share: float | None, places: int = 1) -> str:
    """The share as a percentage. One that would round to 0% or 100% is shown as "<0.1%" or ">99.9%"."""
    if share is None or share <= 0:
        return "-"
    least = 10**-places
    if share * 100 < least:
        return f"<{least:.{places}f}%"
    return f">{100 - least:.{places}f}%" if 1e-9 < 100 - share * 100 < least else f"{share:.{places}%}"


def amount(value: float) -> str:
    return "-" if not value else "<0.01" if value < 0.01 else f"{value:.2f}"


def between(bounds: tuple[float, float]) -> str:
    return f"{bounds[0]:.1%} to {bounds[1]:.1%}"


def method(report: Report) -> str:
    if report["exact"]:
        how = f"solved exactly over {report['states']:,} states"
    else:
        how = f"{report['runs']:,} {'game' if report['runs'] == 1 else 'games'}, seed {report['seed']}"
    return f"{', '.join(report['party'])}; {report['policy']} policy; {how}."


def length(report: Report) -> str:
    mean, spread = f"{report['mean_decisions']:.1f} decisions a game", report["decisions"]
    return f"{mean}; eight games in ten take {spread['p10']} to {spread['p90']}" if spread else mean


def fight_name(fight: FightFigures) -> str:
    return f"{fight['scene'] or 'a trigger'} ({where(fight)})"


def unseen(report: Report) -> tuple[list[str], list[str]]:
    """The scenes that no game entered, and the choices on offer in the others that none took."""
    scenes = report["scenes"]
    missed = [id for id, scene in scenes.items() if not scene["times"] and scene["line"]]
    choices = [
        f"{id}/{name}"
        for id, scene in scenes.items()
        for name, choice in scene["choices"].items()
        if scene["times"] and not choice["times"] and name not in scene["withheld"]
    ]
    return missed, choices
