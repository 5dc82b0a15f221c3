"""Making a hero step by step, and changing one."""

from collections.abc import Collection, Sequence
from functools import partial
from random import Random

from narrator.engine.ruleset import Sheet
from narrator.games.creation import NAME, Draft, Step
from narrator.games.lines import Line
from narrator.journal.prompts import Offered, Prompt
from narrator.language.menus import option_meant
from narrator.session import heroes
from narrator.session.agenda import Agenda
from narrator.session.flows.roster import RosterMenu
from narrator.session.response import Response
from narrator.session.stages import Trigger
from narrator.storage import parties, roster

Keys = Collection[str | None] | None  # the steps to ask, or None for all

HOW_TO_STOP = Line("gm", "Say 'quit' to stop, saving nothing.")


class HeroMaker(RosterMenu):
    def __init__(self, agenda: Agenda) -> None:
        super().__init__(agenda)
        assert agenda.game
        self._game, self._creation, self._dice = agenda.game, agenda.game.creation, Random(agenda.flags.seed)
        self._edited = roster.load().named(agenda.hero).hero if agenda.editing and agenda.hero else None
        self._reviewed: Draft | None = None  # the last whole hero, to return to if a change is backed out of

    def open(self) -> Response:
        if self._edited:
            return self._review(parties.stored(self._edited))
        draft: Draft = {} if self.agenda.hero is None else {"name": self._free(self.agenda.hero)}
        title = Line("title", f"A hero for {self._game.title}")
        return self._fill(draft, None, [title, *[HOW_TO_STOP] * self.agenda.shell])

    def _free(self, name: str) -> str:
        """Raises `Unusable` if no hero may have that name."""
        stored = roster.load()
        own = stored.find(self._edited.name) if self._edited else None
        stored.check_free(self._creation.sheet({"name": name}).name, own)
        return name

    def _fill(self, draft: Draft, only: Keys, before: Sequence[Line] = ()) -> Response:
        """Asks the first thing that the draft lacks."""
        steps = [step for step in self._creation.steps(draft) if only is None or step.key in only]
        at = next((at for at, step in enumerate(steps) if step.key not in draft), None)
        if at is None:
            return self._review(draft, before)
        step = steps[at]
        if len(step.picks) == 1:
            return self._fill(draft | {step.key: next(iter(step.picks))}, only, [*before, Line("gm", step.note)])
        prompt = self._prompt(step, draft, can_go_back=bool(at or only or self.agenda.choosing_party()))
        take = partial(self._take, draft, only, steps, at, prompt.options)
        return self.ask(prompt, take, [*before, Line("heading", step.title), Line("gm", step.note)])

    def _prompt(self, step: Step, draft: Draft, *, can_go_back: bool) -> Prompt:
        options = tuple(Offered(id, label, detail=label.partition(": ")[2]) for id, label in step.picks.items())
        ways = ["Enter leaves it blank" if step.optional else "Enter rolls for it"]
        ways += ["'roll' rolls"] * bool(step.optional and step.ideas) + ["'back' goes back a step"] * can_go_back
        so_far = f"So far: {self._creation.so_far(draft)} " if "name" in draft else ""
        shortcuts = (
            *[Offered("roll", "Roll for it")] * bool(step.ideas or not step.optional),
            *[Offered("", "Leave it blank")] * step.optional,
            *[Offered("back", "Back a step")] * can_go_back,
        )
        prompt = Prompt("choice" if options else "text", step.question, options, hint=f"{so_far}{'; '.join(ways)}.")
        return prompt._replace(brief=step.question, aside=so_far.strip(), shortcuts=shortcuts)

    def _take(
        self, draft: Draft, only: Keys, steps: Sequence[Step], at: int, options: Sequence[Offered], typed: str
    ) -> Response:
        step, word = steps[at], typed.lower().lstrip("/")
        if word in ("back", "undo"):
            return self._back(draft, only, steps, at)
        if rolling := word in ("roll", "random") or not (typed or step.optional):
            answer = heroes.fresh_name(self._dice) if step is NAME else step.rolled(self._dice)
        else:
            answer = option_meant(typed, options) or step.read(typed)
        if step is NAME:
            self._free(str(answer))
        told = [_announced(step, answer, rolling)] if answer and (rolling or options) else []
        return self._fill(draft | {step.key: answer}, only, told)

    def _back(self, draft: Draft, only: Keys, steps: Sequence[Step], at: int) -> Response:
        if asked := [earlier for earlier in range(at) if len(steps[earlier].picks) != 1]:
            return self._fill(_without(draft, [step.key for step in steps[asked[-1] :]]), only)
        if self._reviewed:
            return self._review(self._reviewed)
        return Response(then=Trigger.DONE) if self.agenda.choosing_party() else self._fill({}, None)

    def _review(self, draft: Draft, before: Sequence[Line] = ()) -> Response:
        """Shows the sheet, and changes one thing at a time until the player is content."""
        self._reviewed, sheet = draft, self._creation.sheet(draft)
        steps = {step.key: step for step in self._creation.steps(draft)}
        changes = [Offered(key, f"Change {step.title}") for key, step in steps.items() if len(step.picks) != 1]
        options = [
            Offered("save", f"Save {sheet.name}"),
            *changes,
            *[Offered("back", "Back a step")] * (not self._edited),
        ]

        def take(key: str) -> Response:
            if key == "save":
                return self._save(sheet)
            if key == "back":
                return self._fill(_without(draft, list(steps)[-1:]), None)
            return self._fill(_without(draft, keys := {key, steps[key].unsettles}), keys)

        return self.choose("Is that right?", options, take, [*before, *heroes.card(self._game, sheet)], yes="save")

    def _save(self, sheet: Sheet) -> Response:
        if self._edited:
            with roster.editing() as stored:
                stored.revise(self._edited, sheet)
            return Response([Line("gm", f"{sheet.name} is saved.")], then=Trigger.DONE)
        heroes.enrolled(self._game, sheet)
        if self.agenda.picks is not None:
            self.agenda.picks.append(sheet.name)
        told = heroes.welcome(sheet) if self.agenda.shell else [Line("gm", f"{sheet.name} is on the roster.")]
        return Response(told, then=Trigger.DONE)


def _without(draft: Draft, keys: Collection[str | None]) -> Draft:
    return {key: value for key, value in draft.items() if key not in keys}


def _announced(step: Step, answer: str | list[str], rolled: bool) -> Line:
    label = step.picks.get(answer, answer) if isinstance(answer, str) else ", ".join(answer)
    if not rolled:
        return Line("choice", label)
    face = f" a {list(step.picks).index(str(answer)) + 1}" if len(step.picks) == 6 else ""
    return Line("dice", f"Rolled{face} for {step.title}. {label}")
