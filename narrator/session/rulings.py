"""The GM's side of an idea: saying what it would take, hearing the answer, or telling a deed that needs no roll."""

import json

from narrator.engine import play
from narrator.engine.ideas import Aim
from narrator.engine.phases import NESTED
from narrator.engine.questions import Ask, Choose, Refused
from narrator.engine.state import World
from narrator.games.commands.verbs import Unclear, Verb
from narrator.games.lines import Line, counted, listed, percent
from narrator.games.names import mentions
from narrator.games.voice.narration import own_words
from narrator.language import ideas, risks
from narrator.language.choices import doers
from narrator.language.meanings import Idea
from narrator.language.proposals import Pending, Proposal, Terms
from narrator.language.thesaurus import DEEDS
from narrator.language.utterance import read
from narrator.language.words import content, split
from narrator.session import permissions
from narrator.session.commands.command import Misread
from narrator.session.context import GAME_OVER, Context
from narrator.session.response import Forbidden, Response
from narrator.session.terms import aim_of, ruled

NO_RISK = "Nothing rides on that, so there is no roll."
NO_USE = "That cannot change how things stand here, so I call for no roll."
MOST_NAMED = 4  # options, in saying what is still to be decided


def _world(context: Context) -> World:
    return play.view(context.job, context.state)


def hear(context: Context, idea: Idea) -> Response:
    """A line that is an idea gets a ruling, or else goes into the story."""
    context.journal.heard, world = "idea", _world(context)
    proposal = Proposal(context.typed, idea.hero, idea.friend)
    aim = aim_of(world, proposal)
    if idea.only_looks and aim != "set-up":
        return context.say(idea.reply)
    is_idle = idea.friend is None and ideas.is_idle(read(context.typed, context.job.names))
    heroes, reason = _heroes(context, proposal), NO_RISK if is_idle else NO_USE
    if aim and not is_idle:
        try:
            return _put(context, ruled(world, proposal, aim, heroes), aim)
        except Refused as refusal:
            reason = str(refusal)
        if aim != "set-up":
            return _no_roll(context, reason)
    if not (aim or play.at_leisure(world) or world.phase == NESTED):
        return _no_roll(context, "That will have to wait.")
    if idea.asks:
        return _no_roll(context, reason)
    told = own_words(context.job.names, heroes[0] if len(heroes) == 1 else None, context.typed)
    lines = context.journal.jot("story", context.typed, [told, Line("gm", reason)])
    return Response([*lines, _still_open(context, "I have put it in the story. ")], asks=False)


def on_the_story(context: Context, idea: Idea | None) -> Response | None:
    """In free play, a ruling on a line that is already in the story, if a hero tries something in it."""
    world, names, typed = _world(context), context.job.names, context.typed
    if (deed := risks.deed_in(typed, names)) is None:
        return None
    hero = names.index(deed.hero) if deed.hero else None
    proposal = Proposal(typed, hero, idea.friend if idea else None)
    is_ploy = idea and not (idea.only_looks or ideas.is_idle(read(typed, names)))
    if not (deed.is_risky or is_ploy) or (aim := aim_of(world, proposal)) is None:
        return None
    gm_calls = context.has_gm and aim == "deed"
    if gm_calls and not (context.seat.host and hero in world.standing):
        return None
    try:
        pending = ruled(world, proposal, aim, [hero or 0] if gm_calls else _heroes(context, proposal))
    except (Refused, Forbidden):
        return None
    context.typed, context.journal.heard = "", "idea"  # the journal has the words already
    response = _put(context, pending, aim)
    context.typed = typed
    return response


def _heroes(context: Context, proposal: Proposal) -> list[int]:
    """Those who may be meant, of the seat's own."""
    world, names, asked = _world(context), context.job.names, context.state.question
    permissions.require_a_hero(context.seat, context.job)
    hero = asked.hero if proposal.hero is None and isinstance(asked, Choose) else proposal.hero
    if hero is not None:
        permissions.require(context.seat, names[hero])
    heroes = world.standing if hero is None else [world.standing_hero(names[hero])]
    if not (own := [each for each in heroes if context.seat.plays(names[each]) and each != proposal.friend]):
        raise Refused("You have no hero who could do that.")
    return own


def _rule(context: Context, proposal: Proposal, aim: Aim, opening: str = "") -> Response:
    world, heroes = _world(context), _heroes(context, proposal)
    context.journal.heard = "idea"
    try:
        return _put(context, ruled(world, proposal, aim, heroes), aim, opening)
    except Refused as refusal:
        return _no_roll(context, str(refusal))


def _put(context: Context, pending: Pending, aim: Aim, opening: str = "") -> Response:
    context.conversation.ruling = pending
    terms = pending.terms
    argue = "another Action" if terms.action else "a skill that fits" if terms.ways else ""
    question = "Go ahead?" + f" Say {listed(filter(None, ['yes', 'no', argue]), 'or')}." * context.shell
    said = Line("gm", f"{opening}{_what_it_takes(pending, aim)} {_stakes(terms)}")
    return context.aside([said, Line("question", question)])._replace(asks=False)


def _what_it_takes(pending: Pending, aim: Aim) -> str:
    terms, odds = pending.terms, percent(pending.terms.odds)
    if terms.action:
        roll = f"That is {terms.action.title()}: {terms.hero} rolls {counted(terms.dice, 'die', 'dice')} ({odds})"
    else:
        roll = f"{terms.hero} needs {terms.target} or more{f' with {terms.skill}' if terms.skill else ''} ({odds})"
    if terms.uses:
        aid = f", making use of {terms.uses}"
    elif pending.unaided:
        aid = f", which is {'one fewer' if terms.action else 'a rung harder'} as it uses nothing to hand"
    else:
        aid = ""
    return f"{roll}{' in place of an attack' * (aim == 'ploy')}{aid}."


def _stakes(terms: Terms) -> str:
    return f"If it works, {terms.wins}; if not, it costs {terms.costs}."


def _no_roll(context: Context, reason: str) -> Response:
    return context.aside([Line("gm", reason), _still_open(context)._replace(joins=True)])


def _still_open(context: Context, opening: str = "") -> Line:
    prompt, asked = context.prompt(), context.state.question
    assert prompt and isinstance(asked, Choose)
    if asked.kind is Ask.OFFER:
        return Line("gm", f"{opening}The offer still wants an answer.")
    if asked.kind is not Ask.SCENE or not 0 < len(prompt.options) <= MOST_NAMED:
        return Line("gm", f"{opening}The question stands: {prompt.text}")
    labels = [
        f"{number} ({each.label.partition(' (')[0].rstrip('.')})" for number, each in enumerate(prompt.options, 1)
    ]
    return Line("gm", f"{opening}Still to decide: {listed(labels, 'or')}.")


def answered(context: Context, pending: Pending) -> Response | None:
    """Takes a yes, a no or an argument about the ruling. None if the line is something else."""
    line, world, proposal = read(context.typed, context.job.names), _world(context), pending.proposal
    if (agreed := ideas.agreement(context.typed, line)) is not None:
        context.journal.heard = "move" if agreed else "talk"
        if not agreed and context.job.scenario.unscripted:
            return context.say("Then there is no roll. The line stays in the story.")
        return context.carry_out(pending.plan) if agreed else _no_roll(context, "Then it is not tried.")
    aim, hero = aim_of(world, proposal), context.job.names.index(pending.terms.hero)
    if aim is None:
        return None
    named = doers(line.narration)
    hero = named[0] if len(named) == 1 else hero
    if way := ideas.argued_for(line, list(context.game.lexicon.idea_ways(world, hero)), proposal.way):
        return _rule(context, proposal._replace(hero=hero, way=way), aim, "I will allow it. ")
    thing = ideas.made_use_of(line, world, hero)
    if thing and {"with", "using", "use"} & set(line.words[:2]) and ideas.is_an_amendment(line, content(split(thing))):
        return _rule(context, proposal._replace(hero=hero, words=f"{proposal.words.rstrip('.!')}, with {thing}"), aim)
    if len(named) == 1 and ideas.is_an_amendment(line, set()):
        return _rule(context, proposal._replace(hero=hero), aim)
    return None


def after_a_wrong_guess(context: Context) -> str:
    """The way to a ruling, where there could be one."""
    is_worth_it = aim_of(_world(context), Proposal("")) in ("obstacle", "set-up")
    return " If it was an idea of your own, say it again after '/check'." * is_worth_it


def check(context: Context, verb: Verb, words: str) -> Response:
    """The `check` command in a job. It names the hero and the way, and the rest is ruled as for any idea."""
    if context.prompt() is None:
        raise Refused(GAME_OVER)
    world, names = _world(context), context.job.names
    hero = next((names.index(mention.name) for mention in mentions(words, names)), None)
    way, opening = None, ""
    try:
        asked = json.loads(verb.parse(world, words)[0].what)["check"]
    except Refused as refusal:
        said = split(words)
        if not (context.typed.startswith("/") and (said[1 + (hero is not None) :] or content(said) & DEEDS)):
            raise Misread(str(refusal)) if isinstance(refusal, Unclear) else refusal from None
    else:
        if "reaction" in asked or asked["who"] == "all":
            raise Refused("In a job, a check is one hero's own idea. Reactions and party rolls come from the story.")
        way = next(iter(asked.get("action", ())), None)
        is_overruled = asked.keys() & {"penalty", "dice", "target", "crucial"}
        opening = "In a job, I set the terms. " * bool(is_overruled)
    proposal = Proposal(words, hero, way=way)
    if (aim := aim_of(world, proposal)) is None:
        context.journal.heard = "idea"
        if not isinstance(world.question, Choose):
            raise Refused("Not just now: first settle what is in front of you.")
        return _no_roll(context, "A check could win nothing here, so there is no roll.")
    return _rule(context, proposal, aim, opening)
