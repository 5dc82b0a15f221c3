"""What every game's checks share: who rolls, and how a whole party's rolls add up."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from narrator.engine.events import PartyRolled
from narrator.engine.phases import CHECK, STORY, Edge
from narrator.engine.questions import Choose, Option, Prospect
from narrator.engine.state import Turn
from narrator.engine.steps import FALL_BACK, GoesOn, Step
from rules.party import party_succeeds


@dataclass(frozen=True, eq=False, kw_only=True)
class Check(GoesOn):
    success: Step = FALL_BACK
    failure: Step = FALL_BACK
    everyone: bool = False

    def __call__(self, turn: Turn) -> Step | None:
        if turn.beaten:
            return FALL_BACK
        turn.fire("roll")
        return self.begin(turn)

    def begin(self, turn: Turn) -> Step | None:
        rollers = self.candidates(turn)
        turn.doer = None
        if self.everyone or len(rollers) == 1:
            turn.trial = Trial(self, tuple(rollers))
            return _next_roller(turn)
        turn.trial = Trial(self, ())
        return turn.ask(Choose("who", tuple([turn.job.hero_options[hero] for hero in rollers])), _volunteered)

    def candidates(self, turn: Turn) -> list[int]:
        standing = turn.standing()
        return [turn.doer] if turn.doer in standing and not self.everyone else standing

    @abstractmethod
    def roll(self, turn: Any, hero: int) -> Step | None:
        """Take one hero through the roll, and end by calling `rolled`."""

    @abstractmethod
    def prospect(self, turn: Any, hero: int) -> Prospect:
        """The hero's best chance, before anything is spent on it."""

    def outcome(self, turn: Any, succeeded: bool, score: int) -> Step:
        return self.success if succeeded else self.failure

    def conclude(self, turn: Any, succeeded: bool, step: Step) -> Step | None:
        turn.fire("resolve")
        return FALL_BACK if turn.beaten else step

    def best_prospect(self, turn: Turn, heroes: Iterable[int]) -> Prospect:
        prospects = [self.prospect(turn, hero) for hero in heroes]
        if not self.everyone or len(prospects) == 1:
            return max(prospects, key=lambda prospect: prospect.odds)
        spread = [1.0]  # the chance of each number of successes
        for each in prospects:
            spread = [a * (1 - each.odds) + b * each.odds for a, b in zip([*spread, 0], [0, *spread], strict=True)]
        odds = sum(chance for successes, chance in enumerate(spread) if party_succeeds(successes, len(prospects)))
        return Prospect(odds, "everyone rolls")

    def steps(self) -> Iterable[Step]:
        return self.success, self.failure


class Trial(NamedTuple):
    """A check under way. `rollers` is empty until someone steps up."""

    check: Check
    rollers: tuple[int, ...]
    done: int = 0
    successes: int = 0
    score: int = 0  # what the rolls add up to, where the game keeps count


def _volunteered(turn: Turn, option: Option) -> Step | None:
    assert turn.trial
    turn.trial = Trial(turn.trial.check, (option.value,))
    return _next_roller(turn)


def _next_roller(turn: Turn) -> Step | None:
    assert turn.trial
    turn.acting = turn.trial.rollers[turn.trial.done]
    return turn.trial.check.roll(turn, turn.acting)


def rolled(turn: Turn, succeeded: bool, special: Step | None = None, score: int = 0) -> Step | None:
    """One hero's roll is settled. `special` stands in for the plain outcome, unless everyone rolls."""
    assert turn.trial
    check, rollers, done, successes, so_far = turn.trial
    done, successes, score, turn.attempt = done + 1, successes + succeeded, so_far + score, None
    if done < len(rollers):
        turn.trial = Trial(check, rollers, done, successes, score)
        return _next_roller(turn)
    turn.trial = None
    succeeded = party_succeeds(successes, done)
    if done > 1:
        turn.tell(PartyRolled(successes, done, succeeded))
    plain = check.outcome(turn, succeeded, score)
    return check.conclude(turn, succeeded, special if special and not check.everyone else plain)


EDGES = (Edge(STORY, "roll", CHECK), Edge(CHECK, "resolve", STORY))
