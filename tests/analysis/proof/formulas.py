"""Runs a game's formulas on plain numbers, so that tests can compare them with `rules`."""

from narrator.analysis.proof.budget import Budget
from narrator.analysis.proof.builder import GraphBuilder
from narrator.analysis.proof.terms import span_of
from narrator.games.analysis.formulas import Given
from narrator.storage import jobs


class Formulas:
    """For a scenario whose first scene is `step`. The scenario's one variable is `x`."""

    def __init__(self, rules, step, top="", *, exact=True):
        scenes = f"scenes:\n  a: {{{step}}}\n  b: {{ending: success}}"
        scenario = jobs.from_text(f"title: T\nrules: {rules}\nvars: {{x: 0}}\n{top}\nstart: a\n{scenes}")
        self._builder = GraphBuilder(scenario, Budget(1), exact=exact)
        self.model, self.step = self._builder.party, scenario.start.step

    def effect(self):
        """The updates for the step's one effect on heroes."""
        return self.model.effect(self.step.changes[0].effects[0])

    def values(self, formula, **state):
        """Every value that the formula allows. Names that are left out are 0."""
        spans = {self._builder.variables.get(name, name): (value, value) for name, value in state.items()}
        low, high = span_of(self._builder.formula(formula), spans)
        return set(range(int(low), int(high) + 1))

    def after(self, updates, *names, **state):
        """Every value, or tuple of values, that the names can have after the updates. The party is one by default."""
        states = [{"party": 1} | state]
        for update in updates:
            if isinstance(update, Given):
                states = [each for each in states if any(self.values(update.condition, **each))]
            else:
                states = [each | {update.name: new} for each in states for new in self.values(update.value, **each)]
        rows = {tuple(each.get(name, 0) for name in names) for each in states}
        return rows if names[1:] else {value for (value,) in rows}
