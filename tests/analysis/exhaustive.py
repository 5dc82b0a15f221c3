"""Finds a small job's traps and loops by playing out every state on the engine, with no model. It knows no fights."""

from narrator.analysis.proof.positions import Position
from narrator.analysis.reduction import StateReducer
from narrator.engine.components import components
from narrator.engine.ideas import IDEA, set_ups
from narrator.engine.questions import Choose, Move, Roll, Stopped

MOVES = [Move("stash", "rope"), Move("stash", "spoon"), Move("stash", "fork"), Move("claim", "riding")]
ERRANDS = ("forage", "barter")
# A hero is asked these only while they have something to spend or to fill in.
OPTIONAL = ("boost", "reroll", "skill")


def cycles(job, most_states):
    """Which of "trap", "optional trap" and "loop" the job has. None if it has too many states to tell.

    An optional trap is a cycle with no way to a good ending whose only questions are OPTIONAL.
    """
    if (moves := _moves(job, most_states)) is None:
        return None
    moves = {state: [pair for pair in pairs if _is_listed(state, pair[0])] for state, pairs in moves.items()}
    onward = {state: [later for _, later in pairs] for state, pairs in moves.items()}
    found, safe = set(), set()
    for component in map(set, components(onward, onward.get)):
        exits = {later for state in component for later in onward[state]} - component
        if exits & safe or any(state.scene.id in ("won", "fled") for state in component):
            safe |= component
            continue
        if not exits and all(_is_silent(state.question) for state in component):
            found.add("loop")
        asked = {
            state.question.kind
            for state in component
            for reply, later in moves[state]
            if later in component and _is_decision(state, reply)
        }
        found |= {"optional trap" if kind in OPTIONAL else "trap" for kind in asked}
    return found


def _is_listed(state, reply):
    """A hidden choice or an idea leads to more states, but is never a way on."""
    if isinstance(reply, Move) and reply.verb == IDEA:
        return False
    return all(option.id != reply for option in getattr(state.question, "unlisted", ()))


def _is_decision(state, reply):
    """Whether the reply answers one of the scenario's own questions: bartering for ever is no trap."""
    bartering = state.trial and getattr(state.trial.check, "purpose", "check") != "check"
    return isinstance(state.question, Choose) and not bartering and reply not in (*MOVES, *ERRANDS)


def _is_silent(question):
    return isinstance(question, Roll) or (isinstance(question, Stopped) and question.code == "loop")


def _moves(job, most_states):
    """Each state that play can reach, with its replies and the states that they lead to."""
    reduce, first = StateReducer(job), Position.begin(job)
    positions, moves = [first], {reduce(first.state): []}
    for position in positions:
        here = reduce(position.state)
        for reply in position.replies() + (MOVES + set_ups(position.world)) * position.at_leisure:
            if later := position.after(reply):
                moves[here].append((reply, there := reduce(later.state)))
                positions += [] if there in moves else [later]
                moves.setdefault(there, [])
        if len(positions) > most_states:
            return None
    return moves
