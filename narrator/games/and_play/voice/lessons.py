"""And Play's lessons on rolls and harm."""

from narrator.engine.questions import Ask, Choose
from narrator.games.and_play.play import events
from narrator.games.and_play.play.kinds import AndPlayAsk, AndPlayRoll
from narrator.games.and_play.play.world import AndPlayWorld
from narrator.games.and_play.voice.narration import LADDER_WORDS, needs
from narrator.games.lines import counted, listed, percent
from narrator.games.voice import Happening, Moment
from narrator.games.voice.teaching import HOUSE, OPENING, Cued, checks_on_offer
from rules.and_play import rolls, skills, strikes


def _shift(event: events.TargetSet, reason: str) -> int:
    return dict(event.target.shifts).get(reason, 0)


def _rolling_high(happening: Happening, moment: Moment[AndPlayWorld]) -> str:
    return (
        "ROLL HIGH: you throw one die, and a 6 is the best that it can show. "
        "If you have played Half-Handed Bastards, this is the other way round."
    )


def _targets(happening: Choose | events.TargetSet, moment: Moment[AndPlayWorld]) -> str | None:
    if isinstance(happening, Choose) and not checks_on_offer(happening):
        return None
    ladder = listed(LADDER_WORDS)
    return f"Each roll has a target to meet or beat, so 'need 4+' means a 4, 5 or 6. The usual ones are {ladder}."


def _skills(event: events.TargetSet, moment: Moment[AndPlayWorld]) -> str | None:
    if not (skill := event.target.skill):
        return None
    return (
        f"A skill that fits lowers the target, so {skill} takes {-_shift(event, skill)} off for "
        f"{moment.name(event.hero)}. That leaves {needs(event.target.number)}, a chance of "
        f"{percent(float(rolls.chance(event.target.number)))}."
    )


def _blank_skills(asked: Choose, moment: Moment[AndPlayWorld]) -> str:
    blanks = skills.SLOTS - len(moment.world.heroes[moment.place(asked.hero)].skills)
    return (
        f"A hero has {skills.SLOTS} skills, and a blank one can wait until it is needed. Filling it makes this roll "
        f"easier, but it is for good, and {moment.name(asked.hero)} has only {counted(blanks, 'blank')}."
    )


def _claims(event: events.SkillClaimed, moment: Moment[AndPlayWorld]) -> str:
    return (
        f"{HOUSE} you may claim that a skill fits. "
        f"It counts for {moment.name(event.hero)}'s next roll, and for all like it in the same fight."
    )


def _advantage(event: events.TargetSet, moment: Moment[AndPlayWorld]) -> str | None:
    if not _shift(event, "advantage"):
        return None
    return (
        "The right tool, place or plan is an advantage. "
        f"It takes {-rolls.ADVANTAGE_SHIFT} off {moment.name(event.hero)}'s target."
    )


def _can_wait(moment: Moment[AndPlayWorld]) -> bool:
    """What a face means is left for another time if it may yet be rerolled, or a fight is starting or ending."""
    asked = moment.world.question
    return (
        isinstance(asked, Choose) and asked.kind is AndPlayAsk.REROLL
    ) or moment.before.fight is not moment.world.fight


def _ones(event: events.Rolled | events.EdgeGained, moment: Moment[AndPlayWorld]) -> str | None:
    if event.result not in ("fail", "fumble") or _can_wait(moment):
        return None
    kind = "a skill, so it is only a Fail" if event.result == "fail" else "no skill for it, so it is a Fumble"
    return f"A 1 is the worst roll in this game, and always misses. {moment.name(event.hero)} had {kind}."


def _sixes(event: events.Rolled, moment: Moment[AndPlayWorld]) -> str | None:
    if event.result not in ("exceptional", "lucky") or _can_wait(moment):
        return None
    kind = f"{event.target.skill}, so it is Exceptional" if event.target.skill else "no skill for it, so it is Lucky"
    return f"A 6 is the best roll in this game, and always earns something. {moment.name(event.hero)} had {kind}."


def _close_rolls(event: events.Rolled | events.EdgeGained, moment: Moment[AndPlayWorld]) -> str | None:
    if event.result != "close" or _can_wait(moment) or moment.before.rolling.task.purpose == "guard":
        return None
    return (
        f"{HOUSE} a miss by one is close, and {moment.name(event.hero)} needed {moment.before.target.number}. "
        "It still fails, but it may go less badly."
    )


def _second_die(event: events.TargetSet, moment: Moment[AndPlayWorld]) -> str | None:
    if not rolls.earns_second_die(6, target := event.target.number):
        return None
    return (
        f"No die shows {target}, but a 6 earns a second one. "
        f"{HOUSE} that one needs the target less {rolls.SECOND_DIE_EASIER_BY}, "
        f"here {needs(rolls.second_target(target))}."
    )


def _edge(event: events.TargetSet, moment: Moment[AndPlayWorld]) -> str | None:
    if not (edge := _shift(event, "edge")) or event.purpose is AndPlayRoll.GUARD:  # too soon after an attack
        return None
    cause = f"a Fumble adds {edge} to" if edge > 0 else f"a 6 or a close roll can take {-edge} off"
    return f"{HOUSE} {cause} the next target. That is {moment.name(event.hero)}'s edge, and it lasts for one roll."


def _rerolls(asked: Choose, moment: Moment[AndPlayWorld]) -> str:
    free = ", and each hero's first in a scene is free" * moment.world.style.free_reroll
    return (
        f"Marking a Strike buys a reroll, but Strikes also soak up harm, and {moment.name(asked.hero)} has "
        f"{moment.world.heroes[moment.place(asked.hero)].strikes}. "
        f"{HOUSE} it is one reroll at most, at the same target{free}."
    )


def _strikes(event: events.Harmed, moment: Moment[AndPlayWorld]) -> str:
    return (
        f"Harm marks off Strikes, and {moment.name(event.hero)} has {event.strikes} of {strikes.STRIKES} left. "
        "With none left, one failed roll puts a hero out."
    )


def _conditions(event: events.Harmed, moment: Moment[AndPlayWorld]) -> str | None:
    if event.light:
        return None
    return (
        f"Being {event.condition} is a condition. "
        f"{HOUSE} it adds {rolls.CONDITION_SHIFT} to all of {moment.name(event.hero)}'s targets until it clears."
    )


def _armour(event: events.Harmed, moment: Moment[AndPlayWorld]) -> str | None:
    if not event.light:
        return None
    return (
        f"Armour saves no Strike, but it makes {moment.name(event.hero)}'s condition light. "
        f"{HOUSE} a light condition makes no roll harder."
    )


def _healing(event: events.Restored, moment: Moment[AndPlayWorld]) -> str | None:
    if moment.world.fight and not moment.before.fight:  # a fight's first turn has lessons enough
        return None
    style = moment.world.style
    ways = ["rest", "healing", *["a fight won"] * style.restores_on_winning, *["every hit"] * style.restores_on_hitting]
    return (
        f"In {style.name.title()}, Strikes come back with {listed(ways)}. "
        f"{HOUSE} each clears the oldest condition, and with all {strikes.STRIKES} back none remain."
    )


def _fate(event: events.TargetSet | events.FateMet, moment: Moment[AndPlayWorld]) -> str | None:
    if moment.world.heroes[event.hero].strikes and isinstance(event, events.TargetSet):
        return None
    fate = moment.world.job.settings.fate
    after = "that is for good" if fate == strikes.FATAL else "they come round in the next scene"
    return (
        f"{moment.name(event.hero)} has no Strikes, so any failed roll means being {fate}. "
        f"{HOUSE} {after}, and if everyone is out at once, the party is beaten."
    )


LESSONS = (
    Cued("rolling high", _rolling_high, (OPENING,)),
    Cued("targets", _targets, (Ask.SCENE, Ask.OFFER, events.TargetSet)),
    Cued("skills", _skills, (events.TargetSet,)),
    Cued("blank skills", _blank_skills, (AndPlayAsk.SKILL,)),
    Cued("claims", _claims, (events.SkillClaimed,)),
    Cued("advantage", _advantage, (events.TargetSet,)),
    Cued("ones", _ones, (events.Rolled, events.EdgeGained)),
    Cued("sixes", _sixes, (events.Rolled,)),
    Cued("close rolls", _close_rolls, (events.Rolled, events.EdgeGained)),
    Cued("second die", _second_die, (events.TargetSet,)),
    Cued("edge", _edge, (events.TargetSet,)),
    Cued("rerolls", _rerolls, (AndPlayAsk.REROLL,)),
    Cued("strikes", _strikes, (events.Harmed,)),
    Cued("conditions", _conditions, (events.Harmed,)),
    Cued("armour", _armour, (events.Harmed,)),
    Cued("healing", _healing, (events.Restored,)),
    Cued("fate", _fate, (events.TargetSet, events.FateMet)),
)
