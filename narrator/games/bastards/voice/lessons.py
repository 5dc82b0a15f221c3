"""Bastards' lessons outside a fight."""

from narrator.engine.events import Rested
from narrator.engine.questions import Ask, Choose, Roll
from narrator.games.bastards.play import events
from narrator.games.bastards.play.checks import BastardsCheck
from narrator.games.bastards.play.downtime import BARTER, FORAGE
from narrator.games.bastards.play.kinds import BastardsAsk, BastardsRoll
from narrator.games.bastards.play.rolls import dice_phrase
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.bastards.voice.narration import HIT_FACES
from narrator.games.lines import NUMBER_WORDS, counted, listed, percent
from narrator.games.voice import Happening, Moment
from narrator.games.voice.teaching import HOUSE, OPENING, Cued, checks_on_offer
from rules.bastards import checks


def _pool(moment: Moment[BastardsWorld]) -> events.Pool | None:
    """The dice that a check or a defence is about to throw."""
    return moment.world.rolling.pool if moment.world.attempt else None


def _tone(asked: Choose, moment: Moment[BastardsWorld]) -> str:
    return "The book asks you to agree on tone before you play. If a warning above troubles anyone, say so now."


def _ground_rules(happening: Happening, moment: Moment[BastardsWorld]) -> str:
    return (
        "The Golden Rule: if it stops being fun, take a break. The Silver Rule: anything dies to a spear. "
        "The Copper Rule: your heroes are as clever as anyone here, and know their monsters."
    )


def _jobs(asked: Choose, moment: Moment[BastardsWorld]) -> str:
    return "You are for hire, and any job can be turned down. Refusing is a story too."


def _action_lesson(moment: Moment[BastardsWorld], hero: int, action: str) -> str:
    scores = moment.world.job.party[hero].totals
    return (
        f"Anything risky takes one of {NUMBER_WORDS[len(checks.ACTIONS)]} Actions: "
        f"{listed(map(str.title, checks.ACTIONS), 'or')}. "
        f"A point is a die, from 1 to {checks.MOST_DICE} of them, so {moment.name(hero)}'s {action.title()} of "
        f"{scores[action]} gives {dice_phrase(checks.action_dice(scores, action))}."
    )


def _actions_on_offer(asked: Choose, moment: Moment[BastardsWorld]) -> str | None:
    offered = [check for check in checks_on_offer(asked) if isinstance(check, BastardsCheck)]
    action = next((check.stats[0] for check in offered if not check.is_reaction), None)
    if action is None:
        return None
    best = max(moment.world.standing, key=lambda hero: moment.world.job.party[hero].totals[action])
    return _action_lesson(moment, best, action)


def _actions_to_pick(asked: Choose, moment: Moment[BastardsWorld]) -> str:
    return _action_lesson(moment, asked.hero or 0, asked.options[0].id)


def _actions_rolled(event: events.Rolled, moment: Moment[BastardsWorld]) -> str | None:
    return _action_lesson(moment, event.hero, event.pool.stat) if event.pool.stat in checks.ACTIONS else None


def _hits(asked: Roll, moment: Moment[BastardsWorld]) -> str | None:
    if asked.hero is None:
        return None
    return (
        f"Low is good: each die that shows {HIT_FACES} is a Hit, and one Hit succeeds. With "
        f"{dice_phrase(asked.dice)}, {moment.name(asked.hero)}'s chance is "
        f"{percent(float(checks.chance_of_a_hit(asked.dice)))}. After any roll, 'why' takes it apart."
    )


def _circumstances(asked: Roll, moment: Moment[BastardsWorld]) -> str | None:
    if not (pool := _pool(moment)) or not pool.bonus:
        return None
    return (
        f"{HOUSE} a clue can add dice, and a hard task can cost some, within 1 to {checks.MOST_DICE}. "
        f"Here that is {pool.bonus:+}, so {moment.name(asked.hero)} rolls {dice_phrase(pool.dice)}."
    )


def _hard_tasks(event: events.FellShort, moment: Moment[BastardsWorld]) -> str:
    return (
        f"{HOUSE} a job may ask for several Hits, here {event.need}, and the option says so beforehand. "
        "Some Hits but too few is no success, though it brings no penalty."
    )


def _reactions(event: events.ReactionCalled, moment: Moment[BastardsWorld]) -> str:
    scores = moment.world.job.party[event.hero].totals
    sums = [
        f"{reaction.title()} {checks.reaction_score(scores, reaction)} ({' + '.join(parts).title()})"
        for reaction, parts in checks.REACTIONS.items()
    ]
    return (
        f"You choose your Actions, but the GM calls for Reactions. {moment.name(event.hero)} has {listed(sums)}. "
        "Where the GM allows another, pick your best."
    )


def _boosts(asked: Choose, moment: Moment[BastardsWorld]) -> str:
    return (
        f"A Boost adds one Hit after you have seen the dice, and {moment.name(asked.hero)} has "
        f"{moment.world.heroes[moment.place(asked.hero)].boosts} in hand. "
        f"{HOUSE} {moment.world.job.settings.boosts_per_roll} at most on a roll, and only on your own."
    )


def _penalties(event: events.Checked, moment: Moment[BastardsWorld]) -> str | None:
    if event.hits:
        return None
    return (
        f"With no Hits, {moment.name(event.hero)} takes one penalty. "
        "The GM picks which: a Bruise for harm or strain, or an Alarm for noise or suspicion."
    )


def _bruises(event: events.Bruised, moment: Moment[BastardsWorld]) -> str | None:
    if event.change < 0 or event.total < checks.PENALTIES_PER_DIE - 1:
        return None
    return (
        f"Bruises add up, and {moment.name(event.hero)} now has {event.total}. "
        f"Each full {checks.PENALTIES_PER_DIE} take one off Dodge and Block."
    )


def _alarms(event: events.Alarmed, moment: Moment[BastardsWorld]) -> str | None:
    if event.change < 0 or event.party_total < checks.PENALTIES_PER_DIE - 1:
        return None
    return (
        f"The party has raised {event.party_total} Alarms, and the world may start to notice. "
        f"Each full {checks.PENALTIES_PER_DIE} of a hero's own take one off their Redirect."
    )


def _reduction(asked: Roll, moment: Moment[BastardsWorld]) -> str | None:
    if not (pool := _pool(moment)) or not pool.reduction or pool.score - pool.reduction >= checks.MOST_DICE:
        return None
    return (
        f"This is Reaction Reduction: {'Alarms' if pool.stat == 'redirect' else 'Bruises'} take {pool.reduction} off "
        f"{moment.name(asked.hero)}'s {pool.stat.title()} of {pool.score}, and the roll is {dice_phrase(pool.dice)}. "
        "It never takes the last die."
    )


def _going_down(event: events.Bruised, moment: Moment[BastardsWorld]) -> str | None:
    down_at = moment.world.job.settings.down_at
    if event.change < 0 or 3 * event.total < 2 * down_at:
        return None
    return (
        f"{HOUSE} a hero goes down at {counted(down_at, 'Bruise')}, and {moment.name(event.hero)} has {event.total}. "
        f"They come round in the next scene with {min(checks.RECOVERY, down_at)} fewer, but if everyone is down at "
        "once, the party is beaten."
    )


def _rest(event: Rested, moment: Moment[BastardsWorld]) -> str:
    return f"{HOUSE} each night's rest takes {checks.RECOVERY} Bruises off every hero. Alarms are not slept off."


def _stash(happening: Happening, moment: Moment[BastardsWorld]) -> str:
    scripted = f"{HOUSE} this job is one session, so keep yours until you know what you need."
    session = "Say 'new session' when the next one starts." if moment.job.scenario.unscripted else scripted
    return (
        "You have any ordinary gear without asking. Once a session, each hero may also declare a Stash nearby, with "
        f"one kit or unusual item in it. {session}"
    )


def _foraging(happening: Choose | events.Foraged, moment: Moment[BastardsWorld]) -> str | None:
    if isinstance(happening, Choose) and FORAGE not in happening.options:
        return None
    return f"An hour of foraging wins back a Boost. {HOUSE} every standing hero gains one, up to {checks.MOST_BOOSTS}."


def _bartering(asked: Choose | Roll, moment: Moment[BastardsWorld]) -> str | None:
    if not (BARTER in asked.options if isinstance(asked, Choose) else asked.purpose is BastardsRoll.BARTER):
        return None
    return f"At a market, bartering wins back a Boost. {HOUSE} one hero rolls Speak for it, and failure is an Alarm."


def _advancement(asked: Choose, moment: Moment[BastardsWorld]) -> str:
    return (
        f"After a job, each hero adds a point to any Action. Past {checks.MOST_DICE} it buys {moment.name(asked.hero)} "
        "no more dice, but it still props up a Reaction."
    )


LESSONS = (
    Cued("tone", _tone, (Ask.BRIEFING,)),
    Cued("ground rules", _ground_rules, (OPENING,)),
    Cued("jobs", _jobs, (Ask.OFFER,)),
    Cued("actions", _actions_on_offer, (Ask.SCENE, Ask.OFFER)),
    Cued("actions", _actions_to_pick, (BastardsAsk.ACTION,)),
    Cued("actions", _actions_rolled, (events.Rolled,)),
    Cued("hits", _hits, (Roll,)),
    Cued("circumstances", _circumstances, (Roll,)),
    Cued("hard tasks", _hard_tasks, (events.FellShort,)),
    Cued("reactions", _reactions, (events.ReactionCalled,)),
    Cued("boosts", _boosts, (BastardsAsk.BOOST,)),
    Cued("penalties", _penalties, (events.Checked,)),
    Cued("bruises", _bruises, (events.Bruised,)),
    Cued("alarms", _alarms, (events.Alarmed,)),
    Cued("reduction", _reduction, (Roll,)),
    Cued("going down", _going_down, (events.Bruised,)),
    Cued("rest", _rest, (Rested,)),
    Cued("stash", _stash, (BastardsAsk.STASH, events.Stashed, events.SessionBegan)),
    Cued("foraging", _foraging, (Ask.SCENE, events.Foraged)),
    Cued("bartering", _bartering, (Ask.SCENE, Roll)),
    Cued("advancement", _advancement, (BastardsAsk.ADVANCEMENT,)),
)
