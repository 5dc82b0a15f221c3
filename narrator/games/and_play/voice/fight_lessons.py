"""And Play's lessons in a fight. Those that can wait are spread over its rounds."""

from narrator.engine.events import FightEnded
from narrator.engine.questions import Ask, Choose, Roll
from narrator.games.and_play.play import events
from narrator.games.and_play.play.fights import GUARD, RETREAT
from narrator.games.and_play.play.kinds import AndPlayRoll
from narrator.games.and_play.play.world import AndPlayWorld
from narrator.games.and_play.voice.narration import EXCEPTIONAL_HIT, HIT, needs
from narrator.games.voice import Moment
from narrator.games.voice.teaching import HOUSE, Cued
from rules.and_play.rolls import OUTNUMBERED_SHIFT, SKILL_SHIFT


def _fights(event: events.FoesStand, moment: Moment[AndPlayWorld]) -> str:
    return "Foes never roll. Each round you roll once to attack and once to guard, and HIGH is good for both."


def _playstyles(event: events.FoesStand | FightEnded, moment: Moment[AndPlayWorld]) -> str | None:
    style = moment.world.style
    shifts = [
        f"attack and guard targets are {style.fight_shift} higher" * bool(style.fight_shift),
        f"a skill takes {-style.skill_in_fights} off in a fight" * (style.skill_in_fights < SKILL_SHIFT),
        f"foes have {style.foe_strikes} times the Strikes" * (style.foe_strikes > 1),
    ]
    # A playstyle that changes none of the fight's numbers can wait until it is over.
    if not any(shifts) and isinstance(event, events.FoesStand):
        return None
    ruling = ", and ".join(filter(None, shifts)) or "winning a fight gives each standing hero a Strike back"
    return f"The book has three playstyles, and this is {style.name.title()}. {HOUSE} {ruling}."


def _order(event: events.FoesStand, moment: Moment[AndPlayWorld]) -> str | None:
    if not event.foes_first:
        return None
    return f"Whoever is readier acts first, and here that is the foe. {HOUSE} each round you guard before you attack."


def _attacks(asked: Choose, moment: Moment[AndPlayWorld]) -> str:
    left = next(foes.first_has for foes in moment.world.foes if foes.alive)
    return (
        f"Foes have Strikes too, and the first here has {left}. "
        f"{HOUSE} a hit takes {HIT}, or {EXCEPTIONAL_HIT} if it is Exceptional, and none spill over to the next foe."
    )


def _guards(event: events.TargetSet, moment: Moment[AndPlayWorld]) -> str | None:
    if event.purpose is not AndPlayRoll.GUARD:
        return None
    return (
        f"The foe's blow is your roll. On {needs(event.target.number)}, {moment.name(event.hero)} turns it aside; "
        "on less, it lands."
    )


def _outnumbered(event: events.TargetSet, moment: Moment[AndPlayWorld]) -> str | None:
    if "outnumbered" not in dict(event.target.shifts):
        return None
    return (
        f"{HOUSE} foes are shared out among the heroes, and {moment.name(event.hero)} has more than one. "
        f"It is still one guard roll, but at a target {OUTNUMBERED_SHIFT} higher."
    )


def _grazes(event: events.Grazed, moment: Moment[AndPlayWorld]) -> str:
    return f"{HOUSE} a guard that misses by just one is a graze. It costs {moment.name(event.hero)} nothing."


def _surprise(event: events.Surprised, moment: Moment[AndPlayWorld]) -> str:
    return (
        "A hero who is caught unawares does not get both rolls. "
        f"{HOUSE} {moment.name(event.hero)} loses the first round's attack, but still guards."
    )


def _hindered(asked: Choose, moment: Moment[AndPlayWorld]) -> str | None:
    if GUARD not in asked.options:
        return None
    return (
        f"A hindered hero does not get both rolls. {HOUSE} if {moment.name(asked.hero)} does anything but guard, "
        "a foe's blow lands with no roll."
    )


def _retreat(asked: Choose | Roll, moment: Moment[AndPlayWorld]) -> str | None:
    offered = isinstance(asked, Choose) and RETREAT in asked.options and moment.world.round > 1
    if not (offered or (isinstance(asked, Roll) and asked.purpose is AndPlayRoll.RETREAT)):
        return None
    return (
        f"{HOUSE} a retreat is a chancy roll in place of an attack, and no skill helps. "
        f"If {moment.name(asked.hero)} makes it, the whole party gets away."
    )


def _abilities(event: events.AbilityShown, moment: Moment[AndPlayWorld]) -> str:
    return (
        f"Some foes have special abilities. {HOUSE} I name each one as the fight begins, so that you can plan for it."
    )


LESSONS = (
    Cued("special abilities", _abilities, (events.AbilityShown,)),
    Cued("fights", _fights, (events.FoesStand,)),
    Cued("playstyles", _playstyles, (events.FoesStand, FightEnded)),
    Cued("order", _order, (events.FoesStand,)),
    Cued("attacks", _attacks, (Ask.ROUND,)),
    Cued("guards", _guards, (events.TargetSet,)),
    Cued("outnumbered", _outnumbered, (events.TargetSet,)),
    Cued("grazes", _grazes, (events.Grazed,)),
    Cued("surprise", _surprise, (events.Surprised,)),
    Cued("hindered", _hindered, (Ask.ROUND,)),
    Cued("retreat", _retreat, (Ask.ROUND, Roll)),
)
