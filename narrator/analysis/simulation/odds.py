"""A party's chances in one fight, from the state that it is in."""

from math import inf
from typing import NamedTuple

from narrator.analysis import flow
from narrator.analysis.simulation import notes
from narrator.analysis.simulation.bots import POLICIES
from narrator.analysis.simulation.graph import UNFINISHED, End, Graph, OverBudget
from narrator.analysis.simulation.notes import Episode
from narrator.analysis.simulation.results import Progress, unwatched
from narrator.analysis.simulation.sampling import sample
from narrator.analysis.simulation.solving import solve
from narrator.engine import play
from narrator.engine.questions import Move, Refused, Stopped
from narrator.engine.scenario import Job
from narrator.engine.state import State, World
from narrator.games.api import game_for

OUTCOMES = ("won", "fled", "parlay", "retreat", "lost", UNFINISHED)
QUICK = 2000  # states: about a second's work, with the sampling that may follow
WORK_PER_STATE = 10  # replies, for that sampling
MOST_RUNS = 10_000
UNEXPLORED = 1e-6  # a strong party has a great many ways to do badly, all of them far rarer than this


class FightOdds(NamedTuple):
    outcomes: dict[str, float]  # in the order of OUTCOMES, without those that never happen
    tallies: dict[str, float]  # for the party in an average fight, harm first
    runs: int  # the fights sampled, or 0 if the chances are exact


def fight_odds(
    job: Job, state: State, fight: Move, policy: str = "careful", budget: int = QUICK, progress: Progress = unwatched
) -> FightOdds:
    """`fight` comes from `play.improvised`. Raises `Refused` if it cannot be fought from this state."""
    graph = _FightGraph(job, state, fight, policy)
    with graph.in_use():
        try:
            results = solve(graph, budget, progress, UNEXPLORED)
        except OverBudget:
            results = sample(graph, MOST_RUNS, graph.work + WORK_PER_STATE * budget, progress)
    fights = results.runs or 1
    outcomes, tallies = dict.fromkeys(OUTCOMES, 0.0), {label: 0.0 for label, _, _ in graph.policy.tactics.tallies}
    for end, count in results.ends.items():
        outcomes[end.ending] += count / fights
    for note, count in results.times.items():
        if note[0] == notes.TALLY:
            tallies[note[2]] += count / fights
    return FightOdds({outcome: min(share, 1.0) for outcome, share in outcomes.items() if share}, tallies, results.runs)


class _FightGraph(Graph):
    """The graph of one fight. States keep only what the fight itself reads."""

    def __init__(self, job: Job, state: State, fight: Move, policy: str) -> None:
        self._began = play.answer(job, state, fight, loud=False)
        if isinstance(stopped := self._began[0].question, Stopped):
            raise Refused(stopped.message)
        rules, steps = game_for(job).relevance, list(job.scenario.improvise(fight.what).walk())
        reads = [name for step in steps for expression in flow.expressions(step) for name in expression.reads]
        reads += [name for step in steps for name in rules.reads(step)]
        super().__init__(POLICIES[policy](job), rules.trim(job, dict.fromkeys(reads, inf)))
        self.settled = lambda world, question: self.policy.settled(world, question) if world.fight else None

    def begin(self) -> play.Played:
        state, events = self._began
        return state, list(events)

    def end_of(self, world: World, episode: Episode, accepted: bool | None) -> End | None:
        for note in episode.notes:
            if note[0] == notes.OUTCOME:
                _, outcome = note[2]
                return End(outcome)
        return None if world.fight and world.then else End(UNFINISHED)
