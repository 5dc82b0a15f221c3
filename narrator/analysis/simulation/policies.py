"""How the bots choose. A policy is a function of the state and a small memory, so it can be solved exactly."""

from collections.abc import Iterable, Sequence

from narrator.analysis.flow import Place
from narrator.analysis.simulation.lookahead import Lookahead
from narrator.analysis.simulation.notes import Note
from narrator.engine.questions import Ask, Choose, Move, Option, Reply
from narrator.engine.scenario import Job
from narrator.engine.state import World
from narrator.engine.steps import Scene
from narrator.engine.story import BEGIN
from narrator.games.api import game_for

Pick = Option | Move  # one of the question's own options, or a move of the bot's


def reply_for(pick: Pick) -> Reply:
    return pick.id if isinstance(pick, Option) else pick


class Policy:
    """Plays uniformly among the numbered options."""

    name = "random"

    def __init__(self, job: Job) -> None:
        self.job, self.tactics = job.for_bots(), game_for(job).tactics
        self.lookahead = Lookahead(self.job)
        # The questions that are a scene's own options, as against a roll's or a fight's.
        self.leisurely = {edge.source for edge in job.phases.edges if edge.trigger == "choose"}

    def settled(self, world: World, question: Choose) -> Pick | None:
        """The reply, if the policy always gives the same one in this state. Otherwise None."""
        return BEGIN if question.kind is Ask.BRIEFING else None

    def weights(self, world: World, question: Choose, memory: int) -> Sequence[float]:
        """The relative chance of each option, for a question that `settled` leaves open."""
        return [1.0] * len(question.options)

    def remember(self, memory: int, notes: Iterable[Note]) -> int:
        """The memory after these things have happened."""
        return memory

    def recalls(self, place: Place) -> int:
        """The bits of the memory that bear on its choices in that place, and in those that it leads to."""
        return 0

    def tries(self, scene: Scene, options: Iterable[Option]) -> int:
        """The bits of the memory that taking those options can change. In a fight, it reads no others."""
        return 0

    def best_odds(self, world: World, question: Choose) -> Option:
        """The option with the best chance of success. Ties go to the first."""
        odds = self.lookahead.odds_of_each(world, question)
        return question.options[odds.index(max(odds))]


class Frugal(Policy):
    """Uniformly among a scene's options. Otherwise it takes the best odds, and spends nothing."""

    name = "frugal"

    def settled(self, world: World, question: Choose) -> Pick | None:
        if question.kind in self.leisurely:
            return None
        if question.kind is Ask.BRIEFING:
            return BEGIN
        return self.tactics.frugal(world, question) or self.best_odds(world, question)
