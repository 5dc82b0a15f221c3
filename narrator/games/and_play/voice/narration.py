"""And Play's events, in words."""

from collections.abc import Iterable

from narrator.games.and_play.play import events
from narrator.games.lines import Line, capital, counted, listed
from narrator.games.names import the
from narrator.games.voice import Moment
from narrator.games.voice.narration import narrate
from rules.and_play.fights import Foes
from rules.and_play.rolls import EASIEST, LADDER, second_target

RUNGS = {target: name for name, target in LADDER.items()}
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


@narrate.register
def _skill_filled(event: events.SkillFilled, moment: Moment) -> Iterable[Line]:
    blanks = counted(event.blanks, "blank") if event.blanks else "no blanks"
    yield Line("dice", f"{moment.name(event.hero)} turns out to be good at {event.skill} ({blanks} left).")


@narrate.register
def _skill_claimed(event: events.SkillClaimed, moment: Moment) -> Iterable[Line]:
    yield Line("gm", f"I will allow it: {event.skill} applies to {moment.name(event.hero)}'s next roll.")


@narrate.register
def _target_set(event: events.TargetSet, moment: Moment) -> Iterable[Line]:
    foe = the(event.foe or "")
    doing = {"attack": f" to hit {foe}", "guard": f" to guard against {foe}", "retreat": " to get away"}
    need = f"{needs(event.target.number)}{doing.get(event.purpose, '')}"
    yield Line("dice", f"{moment.name(event.hero)} needs {need} ({working(event.target)}).")


@narrate.register
def _rolled(event: events.Rolled, moment: Moment) -> Iterable[Line]:
    result = RESULTS[event.result] if event.result else "That earns a second die."
    yield Line("dice", f"{'Second die' if event.second else 'Rolled'}: {event.face}. {result}", joins=True)


@narrate.register
def _rerolled(event: events.Rerolled, moment: Moment) -> Iterable[Line]:
    cost = "takes this scene's free reroll" if event.free else f"marks a Strike to roll again ({event.strikes} left)"
    yield Line("dice", f"{moment.name(event.hero)} {cost}.")


@narrate.register
def _edge_gained(event: events.EdgeGained, moment: Moment) -> Iterable[Line]:
    yield Line(
        "dice", f"{moment.name(event.hero)}'s next roll is one {'easier' if event.edge < 0 else 'harder'}.", joins=True
    )


@narrate.register
def _grazed(event: events.Grazed, moment: Moment) -> Iterable[Line]:
    yield Line("dice", "Only a graze, and no harm.", joins=True)


@narrate.register
def _harmed(event: events.Harmed, moment: Moment) -> Iterable[Line]:
    marks = f" and marks {counted(event.loss, 'Strike')}" if event.loss else ""
    light = " (lightly, thanks to armour)" if event.light else ""
    yield Line("dice", f"{moment.name(event.hero)} is {event.condition}{light}{marks}: {event.strikes} left.")
    if event.loss and not event.strikes:
        yield Line("gm", f"With no Strikes left, {moment.name(event.hero)}'s next failed roll decides their fate.")


@narrate.register
def _restored(event: events.Restored, moment: Moment) -> Iterable[Line]:
    cleared = f", and is no longer {listed(dict.fromkeys(event.cleared), 'or')}" if event.cleared else ""
    gain = f"gets {counted(event.gain, 'Strike')} back (now {event.strikes})" if event.gain else "recovers"
    yield Line("dice", f"{moment.name(event.hero)} {gain}{cleared}.")


@narrate.register
def _fate_met(event: events.FateMet, moment: Moment) -> Iterable[Line]:
    yield Line("gm", f"{moment.name(event.hero)} had no Strikes left, and is {event.fate}.")


@narrate.register
def _foes_stand(event: events.FoesStand, moment: Moment) -> Iterable[Line]:
    foes = "; ".join(foes_phrase(name, foes) for name, foes in event.foes if foes.alive)
    yield Line("dice", f"Against you: {foes}.{' They go first.' * event.foes_first}")


@narrate.register
def _surprised(event: events.Surprised, moment: Moment) -> Iterable[Line]:
    yield Line("dice", f"{moment.name(event.hero)} is taken by surprise, and cannot attack this round.")


@narrate.register
def _exposed(event: events.Exposed, moment: Moment) -> Iterable[Line]:
    yield Line(
        "dice", f"{capital(the(event.foe))} hits {moment.name(event.hero)}, who is too hindered to guard as well."
    )


@narrate.register
def _foe_struck(event: events.FoeStruck, moment: Moment) -> Iterable[Line]:
    if event.after.alive == event.before.alive:
        result = f"loses {counted(event.strikes, 'Strike')}, and has {event.after.first_has} left"
    else:
        result = moment.vary("goes down", "is out of the fight") + f", leaving {event.after.alive}" * bool(
            event.after.alive
        )
    yield Line("dice", f"{capital(the(event.name))} {result}.")
