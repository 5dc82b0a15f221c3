"""Working out a ruling: what an idea could win here, who tries it, with what dice and at what cost."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from narrator.engine import ideas, play
from narrator.engine.ideas import Aim, Ruling
from narrator.engine.questions import Ask, Choose, Prospect, Refused, Roll, Unlisted
from narrator.engine.state import World
from narrator.engine.story import holds
from narrator.games.api import game_for
from narrator.games.lines import capital, counted, listed, percent
from narrator.games.voice import shown
from narrator.journal.prompts import Offered, goal_of
from narrator.language import ideas as reading
from narrator.language.plans import Plan
from narrator.language.proposals import Pending, Proposal, Terms
from narrator.language.utterance import read
from narrator.scenario.inert import inert


def aim_of(world: World, proposal: Proposal) -> Aim | None:
    """What the idea would be for. None if nothing is at risk."""
    if isinstance(asked := world.question, Choose) and asked.kind is Ask.ROUND:
        return "ploy"
    if not play.at_leisure(world):
        return None
    if world.job.scenario.unscripted:
        return "deed"
    for option in () if proposal.friend is not None else world.scene.choices:
        tries = ideas.check_of(option).tries if option.unlisted is Unlisted.OBSTACLE else None
        if tries and not world.marks & tries.passed and holds(option.condition, world):
            return "obstacle"
    return "set-up" if ideas.gains(world) else None


def ruled(world: World, proposal: Proposal, aim: Aim, heroes: Iterable[int]) -> Pending:
    """For whichever of the heroes has the best odds. Raises the first one's `Refused` if none could win anything."""
    rulings, refusals = [], []
    for hero in heroes:
        try:
            ruling = _in_the_fitting_way(world, proposal._replace(hero=hero), aim, hero)
            aided = _weighed(world, ruling.proposal, aim, hero, ruling.proposal.way or "", aided=True)
            rulings.append(ruling._replace(unaided=aided.terms.odds > ruling.terms.odds))
        except Refused as refusal:
            refusals.append(refusal)
    if not rulings:
        raise refusals[0]
    best = max(rulings, key=lambda each: (bool(each.terms.uses), each.terms.odds, each.unaided))
    return best._replace(terms=best.terms._replace(ways=tuple(_other_ways(world, best, aim))))


def _in_the_fitting_way(world: World, proposal: Proposal, aim: Aim, hero: int) -> Pending:
    line, ways = read(proposal.words, world.job.names), game_for(world.job).lexicon.idea_ways(world, hero)
    if proposal.way in ways:
        return _weighed(world, proposal, aim, hero, proposal.way or "")
    way = reading.way_for(line, ways)
    if way and proposal.friend is not None and reading.only_helps(line):
        return max((_weighed(world, proposal, aim, hero, way) for way in ways), key=lambda each: each.terms.odds)
    return _weighed(world, proposal, aim, hero, way)


def _other_ways(world: World, ruling: Pending, aim: Aim) -> Iterator[Offered]:
    hero = world.job.names.index(ruling.terms.hero)
    for way in game_for(world.job).lexicon.idea_ways(world, hero):
        with suppress(Refused):
            if way not in (ruling.terms.action, ruling.terms.skill):
                terms = _weighed(world, ruling.proposal, aim, hero, way).terms
                yield Offered(inert(way), inert(capital(way)), terms.odds, terms.how)


def _weighed(world: World, proposal: Proposal, aim: Aim, hero: int, way: str, *, aided: bool = False) -> Pending:
    job, name = world.job, world.job.names[hero]
    uses = reading.made_use_of(read(proposal.words, job.names), world, hero)
    uses = "" if aim == "deed" else uses  # free play has no list of what is to hand, so nothing turns on it
    ruling = Ruling(aim, proposal.words, way, uses or "help" * (aided or proposal.friend is not None))
    if aim == "ploy":
        ploy = game_for(job).ploys.for_idea(world, hero, way, harder=not ruling.uses)
        plan, prospect, dice, target = Plan.of_ploy(hero, ploy.ploy), ploy.prospect, ploy.dice, ploy.target
        wins, costs = f"that wins {ploy.wins}" if ploy.wins[0].isdigit() else ploy.wins, [prospect.stakes, "the turn"]
    else:
        check = ideas.check_for(world, hero, ruling)
        there, _ = play.answer(job, world.frozen(), ruling.move(name), loud=False)
        assert isinstance(there.question, Roll)
        plan, prospect = Plan(), check.prospect(play.view(job, there), hero)
        dice, target = there.question.dice, there.question.target
        if aim == "deed":
            wins, costs = "it goes as you say", [prospect.stakes or "whatever the story makes of it"]
        else:
            wins = _goal(world) if aim == "obstacle" else _gain(world, proposal.friend, in_dice=target is None)
            costs = [prospect.stakes, f"{name}'s one try"]
    plan.first = [ruling.move(name)]
    action, skill = (way, None) if target is None else (None, inert(way) or None)
    how = f"{way.title()}, {counted(dice, 'die', 'dice')}" if action else inert(prospect.how)
    terms = Terms(
        *(name, proposal.words, action, skill, dice, target, prospect.odds, f"{how}, {percent(prospect.odds)}"),
        *(inert(uses), inert(wins), listed(filter(None, costs))),
    )
    return Pending(proposal._replace(way=way), terms, plan)


def _goal(world: World) -> str:
    obstacle = ideas.obstacle(world)
    assert obstacle
    return f"you {goal_of(obstacle, world)}"


def _gain(world: World, friend: int | None, *, in_dice: bool) -> str:
    gains = [gain for gain in ideas.gains(world) if friend is None or gain.after.hero in (None, friend)]
    best = {
        gain.option: gain
        for gain in sorted(gains, key=lambda gain: gain.after.odds)
        if gain.after.odds > gain.before.odds
    }
    if not best:
        raise Refused(f"No help could make {world.job.names[friend or 0]}'s roll any easier.")
    prize = "one more die" if in_dice else "advantage"
    if len(best) > 1:
        return f"the next roll here has {prize}, whichever you choose"
    ((option, before, after),) = best.values()
    return f'"{shown(option.label, world).rstrip(".")}" has {prize} ({_change(world, before, after)})'


def _change(world: World, before: Prospect, after: Prospect) -> str:
    who = f" for {world.job.names[after.hero]}" if after.hero is not None and world.job.names[1:] else ""
    return f"{percent(before.odds)} becomes {percent(after.odds)}{who}"
