"""Reports as tables in the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from narrator.analysis.reports import wording
from narrator.analysis.reports.data import Frequency, OddsRow, Report
from narrator.analysis.reports.figures import KINDS
from narrator.analysis.reports.wording import amount, percent
from narrator.analysis.simulation.odds import OUTCOMES
from narrator.scenario.inert import inert

WIDTH_IN_A_FILE = 120


def console() -> Console:
    """It reads no markup, so authors' text stays text."""
    plain = Console(markup=False, emoji=False, highlight=False)
    if not plain.is_terminal:
        plain.width = WIDTH_IN_A_FILE
    return plain


def print_table(out: Console, headings: Sequence[str], rows: Iterable[Sequence[str]], words: int = 1) -> None:
    """The first `words` columns are text, and the rest are figures."""
    table = Grid(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for place, heading in enumerate(headings):
        table.add_column(inert(heading), justify="left" if place < words else "right", overflow="fold")
    for row in rows:
        table.add_row(*(" " * (len(cell) - len(cell.lstrip(" "))) + inert(cell) for cell in row))
    if table.rows:
        out.print()
        out.print(table)


def show(report: Report, *, choices: bool = False) -> None:
    out = console()
    out.print(inert(report["title"]), style="bold")
    out.print(inert(wording.method(report)))
    _endings(out, report)
    out.print(f"\nLength: {wording.length(report)}.")
    print_table(out, ["For the party", "A game"], [(label, amount(mean)) for label, mean in report["tallies"].items()])
    outcomes = list(dict.fromkeys(outcome for fight in report["fights"] for outcome in fight["outcomes"]))
    rows = [
        [wording.fight_name(fight), amount(fight["times"]), *(percent(fight["outcomes"].get(o)) for o in outcomes)]
        for fight in report["fights"]
    ]
    print_table(out, ["Fight", "Times a game", *map(str.capitalize, outcomes)], rows)
    harm = next(iter(report["tallies"]))
    headings = ["Scene", *(["Games"] * (not report["exact"])), "Times a game", harm, "Party falls"]
    print_table(out, headings, _scene_rows(report, harm, choices))
    _warnings(out, report)


def _endings(out: Console, report: Report) -> None:
    sampled = not report["exact"]
    rows = [
        [id, report["ending_kinds"][id], percent(share, 1 if sampled else 3)]
        + [wording.between(report["intervals"][id])] * sampled
        for id, share in report["endings"].items()
    ]
    print_table(out, ["Ending", "Kind", "Share", *["95% interval"] * sampled], rows, words=2)
    if (success := report["accepted_success"]) is not None and (bounds := report["accepted_success_interval"]):
        within = f" ({wording.between(bounds)})" * sampled
        out.print(f"\nOf the games that took the job, {success:.1%}{within} ended in success or partial success.")


def _scene_rows(report: Report, harm: str, choices: bool) -> Iterator[list[str]]:
    def seen(thing: Frequency) -> list[str]:
        return [*[percent(thing["share"])] * (not report["exact"]), amount(thing["times"])]

    for id, scene in report["scenes"].items():
        if scene["times"] and not scene["ending"]:
            yield [id, *seen(scene), amount(scene["tallies"][harm]), percent(scene["falls"])]
            yield from ([f"  {name}", *seen(choice)] for name, choice in scene["choices"].items() if choices)


def _warnings(out: Console, report: Report) -> None:
    lines = [
        f"{heading}: {', '.join(names)}."
        for heading, names in zip(("Scenes never seen", "Choices never taken"), wording.unseen(report), strict=True)
        if names
    ]
    if any(scene["withheld"] for scene in report["scenes"].values()):
        lines.append("The bots tried no hidden choice, topic or obstacle. `--hidden` lets them.")
    lines += [f"{percent(f['share'])} of games stopped at {wording.where(f)}: {f['message']}" for f in report["faults"]]
    if report["kinds"]["unfinished"]:
        lines.append("Some games did not end. `narrator check` looks for the cause.")
    for line in filter(None, [*lines, report["note"]]):
        out.print(f"\n{inert(line)}")


def compare(reports: Sequence[Report]) -> None:
    """One column for each size of party."""
    out, first = console(), reports[0]
    out.print(inert(first["title"]), style="bold")
    for report in reports:
        out.print(inert(wording.method(report)))
    sizes = [f"{len(report['party'])} {'hero' if len(report['party']) == 1 else 'heroes'}" for report in reports]
    kinds = {id: kind for report in reports for id, kind in report["ending_kinds"].items()}
    rows = [
        [f"{id} ({kind})", *(percent(report["endings"].get(id)) for report in reports)]
        for id, kind in sorted(kinds.items(), key=lambda ending: KINDS.index(ending[1]))
    ]
    rows.append(["Success or partial, job taken", *(percent(report["accepted_success"]) for report in reports)])
    print_table(out, ["Ending", *sizes], rows)
    rows = [["Decisions", *(f"{report['mean_decisions']:.1f}" for report in reports)]]
    rows += [[label, *(amount(report["tallies"][label]) for report in reports)] for label in first["tallies"]]
    print_table(out, ["A game", *sizes], rows)
    lost = [{wording.fight_name(f): f["outcomes"].get("lost") for f in report["fights"]} for report in reports]
    names = dict.fromkeys(name for fights in lost for name in fights)
    print_table(out, ["Fight lost", *sizes], [[name, *(percent(each.get(name)) for each in lost)] for name in names])
    for size, report in zip(sizes, reports, strict=True):
        if report["note"]:
            out.print(f"\n{size}: {report['note']}")


def show_odds(game: str, policy: str, rows: Sequence[OddsRow]) -> None:
    """A table for each party, with a row for each fight."""
    out = console()
    out.print(f"{game}: chances in a fight, {policy} policy", style="bold")
    outcomes = [outcome for outcome in OUTCOMES if any(outcome in row["outcomes"] for row in rows)]
    tallies = [label for label in rows[0]["tallies"] if any(row["tallies"][label] for row in rows)]
    for party, fights in groupby(rows, key=lambda row: row["party"]):
        cells = [
            [
                row["foes"] + " *" * (not row["exact"]),
                *(percent(row["outcomes"].get(outcome)) for outcome in outcomes),
                *(amount(row["tallies"][label]) for label in tallies),
            ]
            for row in fights
        ]
        print_table(out, [f"{', '.join(party)} against", *map(str.capitalize, outcomes), *tallies], cells)
    if runs := [row["runs"] for row in rows if row["runs"]]:
        out.print(f"\n* Past the budget of states, so sampled from {min(runs):,} fights or more. The rest are exact.")
