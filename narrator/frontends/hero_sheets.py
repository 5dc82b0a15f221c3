"""A hero's sheet to print: as text, or as one page of HTML."""

from pathlib import Path
from textwrap import fill

from narrator.engine.ruleset import Sheet
from narrator.games.api import Game
from narrator.scenario.inert import inert

PAGE_WIDTH = 72


def as_text(game: Game, sheet: Sheet) -> str:
    card = game.creation.card(sheet)
    rows = [inert(sheet.name), "=" * PAGE_WIDTH, inert(", ".join(filter(None, (game.title, card.tagline))))]
    rows += [fill(inert(card.about), PAGE_WIDTH)] * bool(card.about)
    for _, title, block in card.blocks:
        width = max((len(row.label) for row in block), default=0)
        values = max((len(row.value) for row in block), default=0)
        rows += ["", title.upper()] * bool(block)
        for label, value, note in block:
            cells = label.ljust(width), inert(value).ljust(values) if value else "_" * max(values, 12), note
            rows.append("  " + "  ".join(filter(None, cells)).rstrip())
    rows += ["", *(f"{name:<12}{'[ ]' * boxes or '_' * 36}" for name, boxes in card.tracks.items()), ""]
    return "\n".join([*rows, *(fill(reminder, PAGE_WIDTH) for reminder in card.reminders)]) + "\n"


def as_html(game: Game, sheet: Sheet) -> str:
    from jinja2 import Environment, FileSystemLoader

    environment = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True)
    card = game.creation.card(sheet)
    return environment.get_template("sheet.html").render(game=game.title, name=sheet.name, card=card) + "\n"
