"""Taking a new everyday weapon once a job is over. It is a command, so that no further question is asked."""

from narrator.engine.questions import Refused
from narrator.engine.scenario import Job
from narrator.games.api import game_for
from narrator.games.creation import Creation, Draft, Step
from narrator.games.lines import Line, listed
from narrator.games.names import split_hero
from narrator.language.exact import folded
from narrator.scenario.problems import Unusable
from narrator.session.commands.command import MOVES, Command
from narrator.session.context import Context
from narrator.session.permissions import require
from narrator.session.response import Response
from narrator.storage import parties, roster


def commands(job: Job) -> list[Command]:
    help, usage = "after a job, take a new everyday weapon", "[HERO] [WEAPON][, OFFHAND]"
    return [Command("weapon", MOVES, help, weapon, usage)] if game_for(job).creation.weapons else []


def weapon(context: Context, words: str) -> Response:
    job = context.job
    if not context.journal.has_earned:
        raise Refused("Once a job is over, a hero from your roster may take a new everyday weapon.")
    own = [job.names[hero] for hero in job.advancing]
    name, wanted = split_hero(words, job.names)
    if name is None and (len(own) == 1 or not wanted):
        name = own[0]
    if name is None or name not in own:
        raise Refused(f"Say which hero from your roster it is for, as in 'weapon {own[0]} {wanted}'.")
    require(context.seat, name)
    try:
        return context.aside(_rearm(game_for(job).creation, name, wanted))
    except Unusable as refusal:
        return context.say(f"{refusal} Say 'weapon' alone to see how.")


def _rearm(creation: Creation, name: str, wanted: str) -> list[Line]:
    with roster.editing() as stored:
        hero = (stored.find(name) or stored.named(name, exactly=True)).hero
        draft = parties.stored(hero)
        if not wanted:
            return _rack(creation, name, draft)
        draft = creation.amended(draft, _answers(creation, draft, wanted))
        stored.revise(hero, creation.sheet(draft))
    held = ", ".join(f"{step.title}: {draft[step.key]}" for step in _slots(creation, draft))
    return [Line("gm", f"{hero.name} is armed anew. {held}."), Line("dice", creation.so_far(draft))]


def _slots(creation: Creation, draft: Draft) -> list[Step]:
    return [step for step in creation.steps(draft) if step.key in creation.weapons]


def _answers(creation: Creation, draft: Draft, wanted: str) -> dict[str, str]:
    """One weapon goes in the slot that is named, or else the first that takes it. Several go in order."""
    first, _, rest = folded(wanted).partition(" ")
    if first in creation.weapons:
        return {first: rest}
    if len(things := folded(wanted).replace(" and ", ",").split(",", len(creation.weapons) - 1)) > 1:
        return dict(zip(creation.weapons, things, strict=False))
    fitting = (step.key for step in _slots(creation, draft) if things[0] in step.picks)
    return {next(fitting, creation.weapons[0]): things[0]}


def _rack(creation: Creation, name: str, draft: Draft) -> list[Line]:
    lines = []
    for step in _slots(creation, draft):
        lines.append(Line("beat", f"{step.title} (now: {draft.get(step.key, 'none')})"))
        lines += [Line("fact", label) for label in step.picks.values()]
    ways = [*(f"{key} ..." for key in creation.weapons), ", ".join("..." for _ in creation.weapons)]
    say = listed([f"'weapon {name} {way}'" for way in ways], "or")
    return [*lines, Line("gm", f"A new weapon swaps that slot's points. Say {say}, with the weapons' names.")]
