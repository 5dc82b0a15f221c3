"""Heroes outside a game: rolling one, putting one on the roster, and showing one."""

from random import Random

from narrator.engine.ruleset import Sheet
from narrator.games.api import Game
from narrator.games.creation import NAME, Row
from narrator.games.lines import Line, tidy
from narrator.storage import parties, roster
from narrator.storage.paths import quoted


def available(game: Game) -> tuple[list[Sheet], list[Sheet]]:
    """The roster's heroes, and the ready-made ones whose names those have not taken."""
    own = roster.load().of(game)
    taken = {sheet.name.casefold() for sheet in own}
    return own, [sheet for sheet in parties.ready_made(game) if sheet.name.casefold() not in taken]


def fresh_name(dice: Random) -> str:
    stored = roster.load()
    names = dice.sample(NAME.ideas, len(NAME.ideas))
    return next((name for name in names if not stored.find(name)), None) or stored.free_name(names[0])


def rolled(game: Game, dice: Random, name: str | None = None) -> Sheet:
    fresh = fresh_name(dice)  # rolled even if a name is given, so that a seed's hero is the same either way
    return game.creation.rolled(fresh if name is None else name, dice)


def enrolled(game: Game, sheet: Sheet) -> Sheet:
    with roster.editing() as stored:
        stored.enrol(game, sheet)
    return sheet


def welcome(sheet: Sheet) -> list[Line]:
    told = f"{sheet.name} is on the roster, and is offered whenever you start a job. For a sheet to print:"
    return tidy([Line("gm", told), Line("fact", f"narrator hero sheet {quoted(sheet.name)} -o sheet.html")])


def card(game: Game, sheet: Sheet) -> list[Line]:
    laid_out = game.creation.card(sheet)
    lines = [Line("heading", sheet.name), Line("gm", f"{laid_out.tagline or game.title}. {laid_out.about}")]
    for layout, title, rows in laid_out.blocks:
        if layout == "scores":
            lines.append(Line("fact", f"{title}: {', '.join(f'{row.label} {row.value}' for row in rows)}"))
        elif all(row.label for row in rows):
            lines += [Line("fact", _row(row)) for row in rows]
        else:
            lines.append(Line("fact", f"{title}: {', '.join(map(_row, rows))}"))
    return tidy(lines)


def _row(row: Row) -> str:
    text = f"{row.label}: {row.value}" if row.label else row.value
    return f"{text} ({row.note})".strip() if row.note else text
