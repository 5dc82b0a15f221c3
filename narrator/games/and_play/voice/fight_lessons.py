"""And Play's lessons in a fight. Those that can wait are spread over its rounds."""

from narrator.engine.events import FightEnded
from narrator.engine.questions import Choose, Roll
from narrator.games.and_play.play import events
from narrator.games.and_play.play.fights import GUARD, RETREAT
from narrator.games.and_play.voice.narration import needs
from narrator.games.voice import Moment
from narrator.games.voice.teaching import HOUSE, Lessons

LESSONS = Lessons()
lesson = LESSONS.on


@lesson("fights", events.FoesStand)
def _fights(event: events.FoesStand, moment: Moment) -> str:
    return "Foes never roll. Each round you roll once to attack and once to guard, and HIGH is good for both."


@lesson("playstyles", events.FoesStand, FightEnded)
def _playstyles(event: events.FoesStand | FightEnded, moment: Moment) -> str | None:
    style = moment.world.style
    shifts = [
        f"attack and guard targets are {style.fight_shift} higher" * bool(style.fight_shift),
        f"a skill takes {-style.skill_in_fights} off in a fight" * (style.skill_in_fights < -1),
        f"foes have {style.foe_strikes} times the Strikes" * (style.foe_strikes > 1),
    ]
    # A playstyle that changes none of the fight's numbers can wait until it is over.
    if not any(shifts) and isinstance(event, events.FoesStand):
        return None
    ruling = ", and ".join(filter(None, shifts)) or "winning a fight gives each standing hero a Strike back"
    return f"The book has three playstyles, and this is {style.name.title()}. {HOUSE} {ruling}."


@lesson("order", events.FoesStand)
def _order(event: events.FoesStand, moment: Moment) -> str | None:
    if not event.foes_first:
        return None
    return f"Whoever is readier acts first, and here that is the foe. {HOUSE} each round you guard before you attack."


@lesson("attacks", "round")
def _attacks(asked: Choose, moment: Moment) -> str:
    left = next(foes.first_has for foes in moment.world.foes if foes.alive)
    return (
        f"Foes have Strikes too, and the first here has {left}. "
        f"{HOUSE} a hit takes one, or two if it is Exceptional, and none spill over to the next foe."
    )


@lesson("guards", events.TargetSet)
def _guards(event: events.TargetSet, moment: Moment) -> str | None:
    if event.purpose != "guard":
        return None
    return (
        f"The foe's blow is your roll. On {needs(event.target.number)}, {moment.name(event.hero)} turns it aside; "
        "on less, it lands."
    )


@lesson("outnumbered", events.TargetSet)
def _outnumbered(event: events.TargetSet, moment: Moment) -> str | None:
    if "outnumbered" not in dict(event.target.shifts):
        return None
    return (
        f"{HOUSE} foes are shared out among the heroes, and {moment.name(event.hero)} has more than one. "
        "It is still one guard roll, but at a target 1 higher."
    )


@lesson("grazes", events.Grazed)
def _grazes(event: events.Grazed, moment: Moment) -> str:
    return f"{HOUSE} a guard that misses by just one is a graze. It costs {moment.name(event.hero)} nothing."


@lesson("surprise", events.Surprised)
def _surprise(event: events.Surprised, moment: Moment) -> str:
    return (
        "A hero who is caught unawares does not get both rolls. "
        f"{HOUSE} {moment.name(event.hero)} loses the first round's attack, but still guards."
    )


@lesson("hindered", "round")
def _hindered(asked: Choose, moment: Moment) -> str | None:
    if GUARD not in asked.options:
        return None
    return (
        f"A hindered hero does not get both rolls. {HOUSE} if {moment.name(asked.hero)} does anything but guard, "
        "a foe's blow lands with no roll."
    )


@lesson("retreat", "round", Roll)
def _retreat(asked: Choose | Roll, moment: Moment) -> str | None:
    offered = isinstance(asked, Choose) and RETREAT in asked.options and moment.world.round > 1
    if not (offered or (isinstance(asked, Roll) and asked.purpose == "retreat")):
        return None
    return (
        f"{HOUSE} a retreat is a chancy roll in place of an attack, and no skill helps. "
        f"If {moment.name(asked.hero)} makes it, the whole party gets away."
    )
