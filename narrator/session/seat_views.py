"""The question as one seat sees it: whether it is theirs, whom play waits for, and the lines worth a button."""

from collections.abc import Iterator

from narrator.engine import play
from narrator.engine.questions import Ask, Choose
from narrator.engine.state import State
from narrator.games.lines import percent
from narrator.journal.prompts import Offered, Prompt
from narrator.session import rounds
from narrator.session.intents import Seat
from narrator.session.shared import SharedContext
from narrator.session.update import Update


def asked_of(context: SharedContext, seat: Seat) -> object:
    """An order is the same question for as long as the round lasts, whatever the other seats have ordered."""
    position, prompt = context.question_for(seat)
    state, favour = position.state, context.favour
    if favour and seat.plays(favour.hero):
        return favour
    if prompt and prompt.hero and seat.plays(prompt.hero) and rounds.is_an_order(state.question):
        return state.fight, state.round, state.question
    return position, context.poll.casts.get(seat), seat.host and context.poll.is_tied(context.voters)


def with_question(context: SharedContext, seat: Seat, update: Update) -> Update:
    position, prompt, favour = context.question_for(seat)[0], context.prompt_for(seat), context.favour
    if prompt is None:
        return update
    if favour and seat.plays(favour.hero):
        prompt = favour.prompt
    elif shortcuts := (*_shortcuts(context, seat, position.state), *_ploys(prompt)):
        prompt = prompt._replace(brief=prompt.text, shortcuts=shortcuts)
    return update._replace(
        question=prompt,
        may_answer=_may_answer(context, seat, prompt),
        waiting_for=tuple(each.name for each in _awaited(context)) if context.is_shared else (),
        vote=context.poll.shown(prompt, context.voters),
    )


def _may_answer(context: SharedContext, seat: Seat, prompt: Prompt | None) -> bool:
    if prompt and prompt.hero:
        return seat.plays(prompt.hero)
    asked, names = context.journal.state.question, context.job.names
    if isinstance(asked, Choose) and asked.kind is Ask.WHO:
        return any(seat.plays(names[option.value]) for option in asked.options)
    return seat.host or any(map(seat.plays, names))


def _awaited(context: SharedContext) -> list[Seat]:
    voters, poll = context.voters, context.poll
    if context.favour:
        return [seat for seat in voters if seat.plays(context.favour.hero)]
    if poll.casts and not poll.awaited(voters):  # a tie, or the last voter has gone
        return [seat for seat in context.company if seat.host]
    return [seat for seat in poll.awaited(voters) if _may_answer(context, seat, context.question_for(seat)[1])]


def _ploys(prompt: Prompt) -> Iterator[Offered]:
    return (ploy._replace(label=f"{ploy.label} ({percent(ploy.odds or 0)})") for ploy in prompt.ploys)


def _shortcuts(context: SharedContext, seat: Seat, state: State) -> Iterator[Offered]:
    if not isinstance(asked := state.question, Choose):
        return
    if context.job.scenario.unscripted and not asked.options:
        if seat.host or not context.has_gm:
            on_a_job = context.journal.notebook.open_threads()
            yield Offered("scene", "Next scene") if on_a_job else Offered("hook", "Roll a job")
            yield from (Offered("person", "Roll a person"), Offered("complication", "A complication"))
        yield Offered("recap", "Recap")
    if asked.kind is Ask.ROUND:
        own = [hero for hero in play.view(context.job, state).standing if seat.plays(context.job.names[hero])]
        if own[1:]:
            yield Offered("all attack", "All of mine attack" if context.is_shared else "Everyone attacks")
        if state.round > 1:
            yield Offered("again", "The same again")
            yield Offered("keep at it", "Keep at it")
    for name, kind in context.voice.spendable.items():
        if asked.kind == kind:
            yield Offered(f"{name} auto", f"Always spend {name} for me")
            yield Offered(f"{name} never", "Stop asking")
