"""What a step changes, for the keys that all games share."""

from collections.abc import Iterator

from narrator.engine import changes
from narrator.engine.changes import Change, MoveItem, PartyChange, PassHours, SetVariable
from narrator.engine.scenario import Item, Remark
from narrator.engine.text_compiler import TextCompiler
from narrator.scenario.flags import is_flag
from narrator.scenario.nodes import Text
from narrator.scenario.problems import Problem
from narrator.scenario.schema import StepKeys

KINDS = ("a flag (true or false)", "a number")


class ChangeCompiler(TextCompiler):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.values: dict[str, int] = {}  # each variable's at the start
        self.slots: dict[str, int] = {}
        self.flags: dict[str, bool] = {}  # whether each variable starts as true or false
        self.remarks: list[Remark] = []
        self.items: dict[str, Item] = {}
        self.given: set[str] = set()  # the items that some step gives
        self.fighting = False  # the step being compiled is one of a fight's rounds or choices

    def common_changes(self, keys: StepKeys, name: str) -> Iterator[Change]:
        """Those that come before a game's own. A saved game knows the step's clue by `name`."""
        yield from self.clue(keys.clue, name) if keys.clue else ()
        yield from self._variables(keys)
        self.given.update(item for item in keys.give if item in self.items)
        for items, gained in ((keys.give, True), (keys.take, False)):
            known = [item for item in items if self.known(item, self.items, "item")]
            yield from (MoveItem(str(item), self.items[item].bit, gained) for item in known)
        if keys.hours:
            yield PassHours(self.expression(keys.hours))
        if keys.rest:
            yield PartyChange("rest", self.expression(keys.rest), changes.rest)

    def _variables(self, keys: StepKeys) -> Iterator[SetVariable]:
        for name in (name for name in keys.add if self.flags.get(name)):
            mend = f"Write set: {{{name}: true}}, or start it at a number to count with it."
            self.report(name, f"'{name}' is a flag, true or false, so nothing can be added to it. {mend}")
        for name in (name for name in keys.add if name in self.scope.words):
            self.report(name, f"'{name}' holds a word, so nothing can be added to it. Use 'set'.")
        counts = {name: amount for name, amount in keys.add.items() if name not in self.scope.words}
        sums = {name: Text(f"{name} + ({amount})").like(amount) for name, amount in counts.items()}
        for name, source in (*keys.set.items(), *sums.items()):
            if self.known(name, self.slots, "variable"):
                value = self.expression(source, self.scope.words.get(name, ()), changing=name)
                if is_flag(value.tree, self.flags) is (not self.flags[name]):
                    starts, given = KINDS if self.flags[name] else KINDS[::-1]
                    message = f"'{name}' starts as {starts}, and this sets it to {given}. Keep it to one kind."
                    self.remarks.append(Remark("mixed-kinds", name.problem(message)))
                yield SetVariable(str(name), self.slots[name], value)

    def fight_change(self, key: str, amount: Text, action: changes.PartyAction) -> Change:
        if not self.fighting:
            self.report(amount, f"'{key}' works only in a fight's rounds or choices. Move it there.")
        return PartyChange(key, self.expression(amount), action)
