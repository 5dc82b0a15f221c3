"""Results as bytes, to pass between processes that each hold their own compiled copy of one scenario."""

import io
import pickle

from narrator.analysis.flow import Flow
from narrator.analysis.simulation.batches import Played
from narrator.analysis.simulation.results import Results
from narrator.engine.fights import Fight
from narrator.engine.questions import Option
from narrator.engine.scenario import Scenario

# Stands for every option that the game adds, such as foraging. No figure is given for those.
GAMES_OWN = Option("", "")


class Parts:
    """Numbers the parts of a scenario that a note can name."""

    def __init__(self, scenario: Scenario) -> None:
        flow = Flow(scenario)
        fights = [step.go for steps in flow.steps.values() for step in steps if isinstance(step.go, Fight)]
        options = [option for place in flow.steps for option in flow.options(place)]
        self._parts: list[object] = [GAMES_OWN, *scenario.scenes.values(), *fights, *options]
        self._numbers = {id(part): number for number, part in enumerate(self._parts)}

    def pack(self, batches: range, played: Played) -> bytes:
        numbers = self._numbers

        class Packer(pickle.Pickler):
            def persistent_id(self, part: object) -> int | None:
                return numbers.get(id(part), 0 if type(part) is Option else None)

        Packer(file := io.BytesIO()).dump((batches, played))
        return file.getvalue()

    def unpack(self, parcel: bytes) -> tuple[range, Played]:
        parts = self._parts

        class Unpacker(pickle.Unpickler):
            def persistent_load(self, number: int) -> object:
                return parts[number]

        batches, played = Unpacker(io.BytesIO(parcel)).load()
        return batches, played

    def put_in_order(self, results: Results) -> None:
        """So that a report does not show which batch came in first."""
        results.times = dict(sorted(results.times.items(), key=lambda item: self._rank(item[0])))
        results.examples = dict(sorted(results.examples.items()))

    def _rank(self, part: object) -> tuple[object, ...]:
        if isinstance(part, tuple):
            return tuple(map(self._rank, part))
        return (part if isinstance(part, str) else self._numbers.get(id(part), 0),)
