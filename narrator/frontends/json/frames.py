"""An update as the frame that docs/json.md describes."""

import json

from narrator.frontends.console import Console
from narrator.frontends.text import as_text
from narrator.journal.prompts import Offered
from narrator.language.proposals import Terms
from narrator.scenario.emphasis import spans
from narrator.session.update import Update

Frame = dict[str, object]

NO_GAME: Frame = {"scene": None, "phase": "briefing", "round": None, "ending": None, "hours": 0}


class JsonConsole(Console):
    lingers = True

    def show(self, update: Update) -> None:
        print(json.dumps(frame(update)), flush=True)

    def show_parting(self, update: Update) -> None:
        """No line was read, so none is printed."""


def frame(update: Update) -> Frame:
    return {
        **_words("text", as_text(update.spoken())),
        "move": update.move,
        "heard": update.heard,
        "ask": _ask(update),
        "state": _state(update),
    }


def _words(key: str, text: str) -> Frame:
    return {key: text, "emphasis": emphasis} if (emphasis := spans(text)) else {key: text}


def _option(option: Offered) -> Frame:
    outlook = {} if option.harm is None else {"drop": option.drop, "harm": option.harm}
    return {"id": option.id, **_words("label", option.label), "odds": option.odds, **outlook}


def _ruling(terms: Terms) -> Frame:
    roll = (
        {"action": terms.action, "dice": terms.dice} if terms.action else {"target": terms.target, "skill": terms.skill}
    )
    stakes = {"uses": terms.uses or None, "wins": terms.wins, "costs": terms.costs}
    return {"hero": terms.hero, **roll, "odds": terms.odds, **stakes}


def _ask(update: Update) -> Frame | None:
    if (prompt := update.question) is None:
        return None
    options = [_option(option) for option in prompt.options]
    extras = {
        "count": prompt.dice,
        "target": prompt.target,
        "nouns": prompt.nouns,
        "people": prompt.people,
        "topics": [topic._asdict() for topic in prompt.topics],
        "ploys": [_option(ploy) | {"wins": ploy.wins, "costs": ploy.stakes} for ploy in prompt.ploys],
        "rolls": [{"hero": due.hero, "count": due.dice} for due in prompt.rolls] if prompt.rolls[1:] else (),
        "interlude": prompt.interlude,
        "candidates": update.candidates,
        "confirm": bool(update.candidates or update.ruling),
        "ruling": update.ruling and _ruling(update.ruling),
    }
    return {"kind": prompt.kind, "hero": prompt.hero, "options": options} | {k: v for k, v in extras.items() if v}


def _state(update: Update) -> Frame:
    situation, backstage = update.situation, update.backstage
    if not (situation and backstage):
        return NO_GAME | {"vars": {}, "items": [], "heroes": []}
    return {
        "scene": backstage.scene,
        "phase": backstage.phase,
        "round": situation.round,
        "ending": backstage.ending,
        "hours": situation.hours,
        "vars": backstage.vars,
        "items": list(backstage.items),
        "heroes": [{"name": hero.name, "out": hero.out, **hero.facts} for hero in situation.heroes],
        **({"clues": [clue._asdict() for clue in situation.clues]} if situation.clues else {}),
    }
