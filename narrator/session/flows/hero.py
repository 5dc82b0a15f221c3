"""The dialogues that make a hero and change one."""

import re
from collections.abc import Collection, Sequence
from functools import partial
from random import Random
from typing import Any

from narrator.engine.game import Game, Sheet
from narrator.frontends.cli import hero_sheets
from narrator.frontends.console import Console
from narrator.games.creation import NAME, Creation, Draft, Step
from narrator.games.lines import Line
from narrator.journal.prompts import Offered, Prompt
from narrator.language.exact import option_named
from narrator.session.flows import menu
from narrator.storage import parties, roster

BACK = object()


def fresh_name(dice: Random) -> str:
    stored = roster.load()
    names = dice.sample(NAME.ideas, len(NAME.ideas))
    return next((name for name in names if not stored.find(name)), None) or stored.free_name(names[0])


def is_sure(console: Console, question: str) -> bool:
    """Only a plain yes will do."""
    return menu.ask(console, Prompt("text", f"{question} (yes or no)"), lambda typed: typed.lower() in ("y", "yes"))


class Maker:
    """Each method raises `menus.Left` if the user gives up. `own` is the name of the hero being edited."""

    def __init__(self, console: Console, game: Game, dice: Random, own: str | None = None) -> None:
        self.console, self.game, self.dice, self.own = console, game, dice, own
        self.creation = Creation.of(game)
        self._news: list[Line] = []  # to be said before the next question

    def make(self, name: str | None = None) -> Sheet:
        draft: Draft = {}
        if name is not None:
            self.check(draft := {"name": name})
        self._news = [Line("title", f"A hero for {self.game.title}"), Line("gm", "Say 'quit' to stop, saving nothing.")]
        while (made := self._fill(draft, None)) is None:
            draft = {}
        return self.review(made)

    def edit(self, sheet: Sheet) -> Sheet:
        return self.review(parties.stored(sheet))

    def check(self, draft: Draft) -> Sheet:
        sheet, stored = self.creation.sheet(draft), roster.load()
        stored.check_free(sheet.name, stored.find(self.own) if self.own else None)
        return sheet

    def review(self, draft: Draft) -> Sheet:
        """Shows the sheet, and changes one thing at a time until the user is content."""
        while True:
            sheet, steps = self.creation.sheet(draft), {step.key: step for step in self.creation.steps(draft)}
            changes = [Offered(key, f"Change {step.title}") for key, step in steps.items() if len(step.picks) != 1]
            options = [Offered("save", f"Save {sheet.name}"), *changes, Offered("back", "Back a step")]
            before = [*self._told(), *hero_sheets.shown(self.game, sheet)]
            key = menu.choose(self.console, "Is that right?", options[:-1] if self.own else options, before)
            if key == "save":
                return sheet
            if key == "back":
                draft = self._fill(draft, None, list(steps)[-1]) or draft
            else:
                open_keys = {key, steps[key].unsettles}
                draft = self._fill({k: v for k, v in draft.items() if k not in open_keys}, open_keys) or draft

    def _fill(self, draft: Draft, only: Collection[str | None] | None, again: str | None = None) -> Draft | None:
        """Asks what the draft lacks, or `only` those keys. None if the user backs out of the first question."""
        draft = {key: value for key, value in draft.items() if key != again}
        while True:
            steps = [step for step in self.creation.steps(draft) if only is None or step.key in only]
            if (at := next((at for at, step in enumerate(steps) if step.key not in draft), None)) is None:
                return draft
            if (answer := self._answer(steps[at], draft, can_go_back=bool(at or only))) is not BACK:
                draft[steps[at].key] = answer
            elif (last := max((n for n in range(at) if len(steps[n].picks) != 1), default=None)) is None:
                return None
            else:
                for step in steps[last:]:
                    draft.pop(step.key, None)

    def _answer(self, step: Step, draft: Draft, *, can_go_back: bool) -> Any:
        if len(step.picks) == 1:
            self._news.append(Line("gm", step.note))
            return next(iter(step.picks))
        options = tuple(Offered(id, label) for id, label in step.picks.items())
        ways = ["Enter leaves it blank" if step.optional else "Enter rolls for it"]
        ways += ["'roll' rolls"] * bool(step.optional and step.ideas) + ["'back' goes back a step"] * can_go_back
        so_far = f"So far: {self.creation.so_far(draft)} " if "name" in draft else ""
        hint = f"{so_far}{'; '.join(ways)}."
        prompt = Prompt("choice" if options else "text", step.question, options, hint=hint)
        before = [*self._told(), Line("heading", step.title), Line("gm", step.note)]

        return menu.ask(self.console, prompt, partial(self._take, step, options), before)

    def _take(self, step: Step, options: Sequence[Offered], typed: str) -> Any:
        word = typed.lower().lstrip("/")
        if word in ("back", "undo"):
            return BACK
        if rolling := word in ("roll", "random") or not (typed or step.optional):
            answer = fresh_name(self.dice) if step is NAME else step.rolled(self.dice)
        else:
            answer = (
                option_named(typed, options)
                or option_named(re.sub(r"(?i)^(an?|the) ", "", typed), options)
                or step.read(typed)
            )
        if step is NAME:
            self.check({"name": answer})
        if answer and (rolling or options):
            self._news.append(_announced(step, answer, rolling))
        return answer

    def _told(self) -> list[Line]:
        news, self._news = self._news, []
        return news


def _announced(step: Step, answer: Any, rolled: bool) -> Line:
    label = ", ".join(answer) if step.most else step.picks.get(answer, answer)
    if not rolled:
        return Line("choice", label)
    face = f" a {list(step.picks).index(answer) + 1}" if len(step.picks) == 6 else ""
    return Line("dice", f"Rolled{face} for {step.title}. {label}")
