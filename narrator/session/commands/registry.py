"""The one table of commands, which drives dispatch, help and completion."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from narrator.engine.play import improvised
from narrator.engine.questions import Ask, Choose, Move, Refused
from narrator.engine.scenario import Job
from narrator.games.api import game_for
from narrator.games.commands.verbs import Unclear, Verb
from narrator.games.lines import Line
from narrator.language.plans import Order, Plan
from narrator.session import hidden_choices, people, plain_words, views
from narrator.session.commands import comfort, controls, fighting, oracles, queries
from narrator.session.commands.command import (
    COMFORT,
    DESIGNING,
    GROUPS,
    LOOKING,
    MOVES,
    STEERING,
    Command,
    Misread,
)
from narrator.session.context import Context
from narrator.session.response import HOST_ONLY, Forbidden, Response
from narrator.storage.unscripted import ENDINGS, OPEN

HOW_TO_PLAY = (
    "Take an option by its number, or say what you do in your own words. A name picks the hero. In a fight, "
    "'attack' uses a hero's best attack, 'all attack' or 'again' settles the round, and 'keep at it' goes on until "
    "something changes. A slash before a command always means the command."
)
HOW_TO_PLAY_FREELY = "Any line that is not a command goes into the journal as story. In a fight, try 'all attack'."


def _help(context: Context, words: str) -> Response:
    commands = [each for each in dict.fromkeys(context.commands.values()) if context.seat.host or not each.host_only]
    if words:
        if (command := context.commands.get(words.lower().lstrip("/"))) is None:
            raise Misread(f"There is no command '{words}'. For a rule, say 'rules {words}'.")
        return context.aside([_row(command)])
    lines = [Line("gm", HOW_TO_PLAY_FREELY if context.job.scenario.unscripted else HOW_TO_PLAY)]
    for group, members in groupby(sorted(commands, key=lambda c: GROUPS.index(c.group)), lambda c: c.group):
        lines += [Line("beat", group), *map(_row, members)]
    return context.aside(lines)


def _row(command: Command) -> Line:
    aliases = f" ({', '.join(command.aliases)})" if command.aliases else ""
    return Line("fact", f"{command.name} {command.usage}".strip() + f"{aliases}: {command.help}")


def _end(context: Context, words: str) -> Response:
    if not context.seat.host:
        raise Forbidden(HOST_ONLY)
    said = [word for word in words.lower().rstrip(".!").split() if word not in ("the", "in", "as", "a", "job")]
    if said in (["fight"], ["combat"]):
        if context.journal.state.fight is None:
            raise Refused("There is no fight to end.")
        return context.carry_out(Plan([improvised({"text": "The fight is called off.", "goto": OPEN})]))
    if said == ["session"] and "session" in context.commands:
        raise Refused("To stop for now, say 'quit'. To start the next session, say 'new session'.")
    if (ending := " ".join(said) or "success") not in ENDINGS:
        raise Misread(f"I cannot use '{words}'. How did it end? Say 'end' and one of: {', '.join(ENDINGS)}, fight.")
    return context.carry_out(Plan([improvised({"goto": ending})]))


def _nouns(context: Context) -> tuple[str, ...]:
    return (*context.journal.state.scene.details, *_people(context))


def _people(context: Context) -> tuple[str, ...]:
    return prompt.people if (prompt := context.journal.prompt()) else ()


def _to_people(context: Context) -> Iterator[str]:
    return (f"to {name}" for name in _people(context))


def _topics(context: Context) -> Iterator[str]:
    topics = prompt.topics if (prompt := context.journal.prompt()) else ()
    return (f"{topic.person} about {topic.label}" for topic in topics)


def _showings(context: Context) -> Iterator[str]:
    return (f"{name} {thing}" for name in _people(context) for thing in views.things(context.view()))


def _in_plain_words(context: Context, words: str) -> Response:
    """For a verb that may as well open one of the options, or an idea."""
    context.typed = context.typed.lstrip("/ ")
    return plain_words.respond(context, context.conversation)


def _heroes(context: Context) -> tuple[str, ...]:
    return context.job.names


COMMANDS = (
    Command("roll", MOVES, "as check; any dice, as 2d6+1; or have me make a real roll", controls.roll, "[WHAT]"),
    Command("keep at it", MOVES, "in a fight, repeat the orders until something changes", fighting.keep_at_it),
    Command("nobody", MOVES, "keep these rolls as they are, for everyone", fighting.nobody),
    Command(
        "oracle",
        MOVES,
        "roll a yes or no, or an open answer",
        oracles.oracle,
        "[[very] likely|unlikely] QUESTION",
        gm_calls=True,
    ),
    Command("look", LOOKING, "see the scene again", queries.look, "[THING]", ("l",), _nouns),
    Command("examine", LOOKING, "look closer", queries.examine, "THING", ("x", "inspect", "ask about"), _nouns),
    Command("sheet", LOOKING, "show the heroes", queries.sheet, "[HERO]", ("status",), _heroes),
    Command("inventory", LOOKING, "what the party has", queries.inventory, aliases=("i",)),
    Command("recap", LOOKING, "the story so far", queries.recap),
    Command("odds", LOOKING, "each option's chances; in free play, a fight's", queries.odds, "[FOES]"),
    Command("hint", LOOKING, "a nudge towards something that is not listed", hidden_choices.hint),
    Command("ploys", LOOKING, "what a hero can try in a fight besides attacking", fighting.ploys),
    Command("why", LOOKING, "take the last roll apart", queries.why),
    Command("rules", LOOKING, "look up a rule", queries.rules, "[TOPIC]", ("rule",)),
    Command("lore", LOOKING, "look up a place, king or faction of Murno", queries.lore, "[TOPIC]"),
    Command("help", LOOKING, "this list", _help, "[COMMAND]", ("?",)),
    Command("undo", STEERING, "take back the last decision", controls.undo),
    Command(
        "again",
        STEERING,
        "repeat the last move, or everyone's orders in a fight",
        controls.again,
        aliases=("g",),
        for_guests=True,
    ),
    Command("restart", STEERING, "start this job again", controls.restart),
    Command("note", STEERING, "write in the journal", controls.note, "TEXT", ("*",), for_guests=True),
    Command("save", STEERING, "say where the game is already saved", controls.save),
    Command("quit", STEERING, "leave, with the game saved", controls.leave, aliases=("q", "exit")),
    Command("pause", COMFORT, "take a break", comfort.pause),
    Command("skip", COMFORT, "veil the prose on the screen; nobody asks why", comfort.skip),
    Command("vars", DESIGNING, "show the scenario's variables", queries.variables),
    Command("reload", DESIGNING, "read the scenario's file again, and play on", controls.reload),
)
NOTEBOOK = (
    Command("clues", LOOKING, "what you have learned, and from whom", people.list_clues),
    Command("people", LOOKING, "whom you have met", people.list_people),
)
WITH_PEOPLE = (
    Command("talk", MOVES, "see what is worth asking someone", _in_plain_words, "to PERSON", (), _to_people),
    Command("ask", MOVES, "or ask in your own words", _in_plain_words, "PERSON about TOPIC", ("ask about",), _topics),
    Command("show", MOVES, "show or offer something", _in_plain_words, "PERSON ITEM", (), _showings),
)
FREE_PLAY = (
    Command("faction", MOVES, "roll one of Murno's 36 factions", oracles.faction),
    Command(
        "end",
        MOVES,
        "end the job, or call off a fight",
        _end,
        f"[{'|'.join(ENDINGS)}|fight]",
        completions=lambda _: ENDINGS,
    ),
)


def _from_verb(verb: Verb) -> Command:
    def run(context: Context, words: str) -> Response:
        if verb.name == "check" and not context.job.scenario.unscripted:
            from narrator.session import rulings  # off the way to the first prompt

            return rulings.check(context, verb, words)
        try:
            moves = verb.parse(context.view(), words)
        except Unclear as unclear:
            raise Misread(str(unclear)) from None
        return context.carry_out(_as_orders(context, moves) or Plan([*moves]))

    gm_calls = verb.where == "free play" or verb.name == "check"
    return Command(
        verb.name, MOVES, verb.help, run, verb.usage, verb.aliases, lambda _: verb.completions, gm_calls=gm_calls
    )


def _as_orders(context: Context, moves: Sequence[Move]) -> Plan | None:
    """A move that is also one of a round's options, as Ready is, waits for its hero's turn."""
    asked, verb = context.state.question, moves[0].verb
    if not isinstance(asked, Choose) or asked.kind is not Ask.ROUND or asked.hero is None:
        return None
    if not any(option.id == verb and not option.step for option in asked.options):
        return None
    heroes = [context.view().standing_hero(move.hero) if move.hero else asked.hero for move in moves]
    if max(heroes) < asked.hero:
        raise Refused(f"{context.job.names[heroes[0]]} has already had a turn this round.")
    return Plan(orders={hero: Order(verb) for hero in heroes if hero >= asked.hero})


def _all_for(job: Job) -> Iterator[Command]:
    free = job.scenario.unscripted
    yield from (_from_verb(verb) for verb in game_for(job).commands.verbs if free or verb.where == "anywhere")
    if free:
        from narrator.session.commands import fight_calls, free_play  # off a job's way to its first prompt

        yield from (command._replace(gm_calls=True) for command in (*FREE_PLAY, *free_play.SPARKS, *free_play.WRITING))
        yield from free_play.FOR_ANYONE
        yield from fight_calls.commands(game_for(job))
    yield from (command for command in COMMANDS if not (free and command.group == DESIGNING))
    yield from () if free else NOTEBOOK
    yield from WITH_PEOPLE if job.scenario.people else ()
    if job.advancing:
        from narrator.session.commands import weapons  # brings in all of character creation

        yield from weapons.commands(job)
    orders = controls.STANDING
    for name, kind in game_for(job).voice.spendable.items():
        run = controls.standing_order(name, kind)
        about = f"a standing order for {name}"
        yield Command(name, STEERING, about, run, "|".join(orders), (), lambda _: orders, for_guests=True)


def commands_for(job: Job) -> dict[str, Command]:
    """By name and by alias."""
    return {name: command for command in _all_for(job) for name in (command.name, *command.aliases)}
