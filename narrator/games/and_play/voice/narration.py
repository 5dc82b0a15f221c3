"""And Play's events, in words."""

from collections.abc import Iterable

from narrator.engine.questions import Roll
from narrator.games.and_play.play import events
from narrator.games.and_play.play.kinds import AndPlayRoll
from narrator.games.and_play.play.world import AndPlayWorld
from narrator.games.and_play.voice import round_story
from narrator.games.lines import NUMBER_WORDS, DiceRoll, Line, capital, counted, listed
from narrator.games.names import the
from narrator.games.voice import Happening, Moment
from rules.and_play.fights import ABILITIES, Foes, damage
from rules.and_play.rolls import EASIEST, LADDER, SUCCESSES, second_target

RUNGS = {target: name for name, target in LADDER.items()}
LADDER_WORDS = [f"{rung} {target}" for rung, target in LADDER.items()]
HIT, EXCEPTIONAL_HIT = NUMBER_WORDS[damage("success")], NUMBER_WORDS[damage("exceptional")]
RESULTS = {
    "exceptional": "Exceptional!",
    "lucky": "Lucky!",
    "success": "Success.",
    "close": "Close: one short.",
    "failure": "Failure.",
    "fail": "A Fail, whatever the skill.",
    "fumble": "A Fumble!",
}


def working(target: events.Target) -> str:
    """How a target came about: "chancy 4, stealth -1"."""
    rung = RUNGS.get(target.base, "extraordinary" if target.base > 6 else "easy")
    parts = [f"{rung} {target.base}", *(f"{reason} {shift:+}" for reason, shift in target.shifts)]
    held = target.base + sum(shift for _, shift in target.shifts) != target.number
    return ", ".join(parts) + f", but never {'under' if target.number == EASIEST else 'over'} {target.number}" * held


def needs(target: int) -> str:
    return f"{target} or more" if target < 6 else "a 6" if target == 6 else f"a 6, then {needs(second_target(target))}"


def foes_phrase(name: str, foes: Foes) -> str:
    if foes.alive == 1:
        return f"{the(name)}, with {counted(foes.first_has, 'Strike')}"
    wounded = f" (one down to {foes.first_has})" if foes.first_has < foes.each_has else ""
    return f"{name} ({foes.alive} of them), with {counted(foes.each_has, 'Strike')} each{wounded}"


def _skill_filled(event: events.SkillFilled, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    blanks = counted(event.blanks, "blank") if event.blanks else "no blanks"
    yield Line("dice", f"{moment.name(event.hero)} turns out to be good at {event.skill} ({blanks} left).")


def _skill_claimed(event: events.SkillClaimed, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    yield Line("gm", f"I will allow it: {event.skill} applies to {moment.name(event.hero)}'s next roll.")


def _target_set(event: events.TargetSet, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    foe = the(event.foe or "")
    doing = {
        AndPlayRoll.ATTACK: f" to hit {foe}",
        AndPlayRoll.GUARD: f" to guard against {foe}",
        AndPlayRoll.RETREAT: " to get away",
        AndPlayRoll.PLOY: " for the ploy",
    }
    need = f"{needs(event.target.number)}{doing.get(event.purpose, '')}"
    yield Line("dice", f"{moment.name(event.hero)} needs {need} ({working(event.target)}).")


def _rolled(event: events.Rolled, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    result = RESULTS[event.result] if event.result else "That earns a second die."
    target = second_target(event.target.number) if event.second else event.target.number
    counts = event.result is None or event.result in SUCCESSES
    roll = DiceRoll(moment.name(event.hero), event.purpose.value, (event.face,), (counts,), target)
    text = f"{'Second die' if event.second else 'Rolled'}: {event.face}. {result}"
    yield Line("dice", text, joins=True, rolls=(roll,))


def _rerolled(event: events.Rerolled, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    cost = "takes this scene's free reroll" if event.free else f"marks a Strike to roll again ({event.strikes} left)"
    yield Line("dice", f"{moment.name(event.hero)} {cost}.")


def _edge_gained(event: events.EdgeGained, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    yield Line(
        "dice", f"{moment.name(event.hero)}'s next roll is one {'easier' if event.edge < 0 else 'harder'}.", joins=True
    )


def _grazed(event: events.Grazed, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    yield Line("dice", "Only a graze, and no harm.", joins=True)


def _harmed(event: events.Harmed, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    marks = f" and marks {counted(event.loss, 'Strike')}" if event.loss else ""
    light = " (lightly, thanks to armour)" if event.light else ""
    yield Line("dice", f"{moment.name(event.hero)} is {event.condition}{light}{marks}: {event.strikes} left.")
    if event.loss and not event.strikes:
        yield Line("gm", f"With no Strikes left, {moment.name(event.hero)}'s next failed roll decides their fate.")


def _restored(event: events.Restored, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    cleared = f", and is no longer {listed(dict.fromkeys(event.cleared), 'or')}" if event.cleared else ""
    gain = f"gets {counted(event.gain, 'Strike')} back (now {event.strikes})" if event.gain else "recovers"
    yield Line("dice", f"{moment.name(event.hero)} {gain}{cleared}.")


def _fate_met(event: events.FateMet, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    yield Line("gm", f"{moment.name(event.hero)} had no Strikes left, and is {event.fate}.")


def _fate_chosen(event: events.FateChosen, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    who = "a hero" if event.hero is None else moment.name(event.hero)
    when = f"If {who} fails a roll with no Strikes left, they are"
    yield Line("gm", f"{f'{who} is' if event.is_met else when} {event.fate}.")


def _foes_stand(event: events.FoesStand, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    foes = "; ".join(foes_phrase(name, foes) for name, foes in event.foes if foes.alive)
    yield Line("dice", f"Against you: {foes}.{' They go first.' * event.foes_first}")


def _ability_shown(event: events.AbilityShown, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    verb = event.ability if event.ability.endswith("s") else f"is {event.ability}"
    yield Line("dice", f"{capital(the(event.name))} {verb}: {ABILITIES[event.ability]}.", joins=True)


def _regenerated(event: events.Regenerated, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    yield Line("dice", f"{capital(the(event.name))} regenerates, and has {counted(event.strikes, 'Strike')}.")


def _surprised(event: events.Surprised, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    yield Line("dice", f"{moment.name(event.hero)} is taken by surprise, and cannot attack this round.")


def _exposed(event: events.Exposed, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    yield Line(
        "dice", f"{capital(the(event.foe))} hits {moment.name(event.hero)}, who is too hindered to guard as well."
    )


def _foe_struck(event: events.FoeStruck, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    if event.after.alive == event.before.alive:
        result = f"loses {counted(event.strikes, 'Strike')}, and has {event.after.first_has} left"
    else:
        result = moment.vary("goes down", "is out of the fight") + f", leaving {event.after.alive}" * bool(
            event.after.alive
        )
    yield Line("dice", f"{capital(the(event.name))} {result}.", joins=isinstance(moment.before.question, Roll))


def narrate(happening: Happening, moment: Moment[AndPlayWorld]) -> Iterable[Line]:
    match happening:
        case events.SkillFilled():
            return _skill_filled(happening, moment)
        case events.SkillClaimed():
            return _skill_claimed(happening, moment)
        case events.TargetSet():
            return _target_set(happening, moment)
        case events.Rolled():
            return _rolled(happening, moment)
        case events.Rerolled():
            return _rerolled(happening, moment)
        case events.EdgeGained():
            return _edge_gained(happening, moment)
        case events.Grazed():
            return _grazed(happening, moment)
        case events.Harmed():
            return _harmed(happening, moment)
        case events.Restored():
            return _restored(happening, moment)
        case events.FateChosen():
            return _fate_chosen(happening, moment)
        case events.FateMet():
            return _fate_met(happening, moment)
        case events.FoesStand():
            return _foes_stand(happening, moment)
        case events.AbilityShown():
            return _ability_shown(happening, moment)
        case events.Regenerated():
            return _regenerated(happening, moment)
        case events.Clashed():
            return round_story.clashed(happening, moment)
        case events.Assailed():
            return round_story.assailed(happening, moment)
        case events.Surprised():
            return _surprised(happening, moment)
        case events.Exposed():
            return _exposed(happening, moment)
        case events.FoeStruck():
            return _foe_struck(happening, moment)
    return ()
