"""And Play's questions, status and sheets, in words."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import JsonValue

from narrator.engine.events import Event
from narrator.engine.questions import Ask, Choose, Option, Roll
from narrator.games.and_play.heroes.sheet import Sketch
from narrator.games.and_play.play import events, fights, rolls
from narrator.games.and_play.play.kinds import AndPlayAsk
from narrator.games.and_play.play.world import AndPlayWorld, Hero
from narrator.games.and_play.voice import narration, outlook
from narrator.games.and_play.voice.narration import RESULTS, foes_phrase, needs, working
from narrator.games.lines import Line, Meter, capital, counted, percent
from narrator.games.voice import Happening, Moment, Voice
from narrator.games.voice import narration as shared_narration
from narrator.games.voice.fights import Due, Outlook
from rules.and_play.rolls import chance
from rules.and_play.skills import SLOTS
from rules.and_play.strikes import STRIKES


def _conditions(hero: Hero) -> list[str]:
    return list(dict.fromkeys(condition.name + " (light)" * condition.light for condition in hero.conditions))


class AndPlayVoice(Voice[AndPlayWorld, Sketch]):
    reminder = "HIGH is good in this game: roll one die, and meet or beat the target."
    attacks = (fights.ATTACK.id,)
    spendable = {"rerolls": AndPlayAsk.REROLL}

    def narrate(self, happening: Happening, moment: Moment[AndPlayWorld]) -> Iterator[Line]:
        yield from shared_narration.narrate(happening, moment)
        yield from narration.narrate(happening, moment)

    def question(self, world: AndPlayWorld, asked: Choose | Roll) -> str | None:
        if asked.hero is None:
            return None
        name, own = world.job.names[asked.hero], world.heroes[asked.hero]
        if isinstance(asked, Roll):
            return f"{name}, roll one die, and roll high: you need {needs(asked.target or 0)}. What does it show?"
        if asked.kind is AndPlayAsk.SKILL:
            return f"{name} has {counted(SLOTS - len(own.skills), 'blank skill')}. Fill one now, for good?"
        if asked.kind is AndPlayAsk.REROLL:
            return f"Does {name} roll again? The new roll stands."
        return (
            f"{name} is hindered, and can attack or guard but not both. Which?"
            if fights.GUARD in asked.options
            else None
        )

    def label(self, world: AndPlayWorld, asked: Choose, option: Option) -> str | None:
        if asked.kind is Ask.FOE:
            return capital(foes_phrase(world.melee.names[option.value], world.foes[option.value]))
        if option is not rolls.REROLL or asked.hero is None:
            return None
        if rolls.reroll_is_free(world, asked.hero):
            return "Roll again, free this once"
        strikes = world.heroes[asked.hero].strikes
        if strikes == 1:
            return f"Mark the last Strike and roll again; a second miss means being {world.fate_for(asked.hero or 0)}"
        return f"Mark a Strike and roll again ({strikes} in hand)"

    def outlook(self, world: AndPlayWorld, asked: Choose, option: Option) -> Outlook | None:
        return outlook.outlook(world, asked, option)

    def rolls_due(self, world: AndPlayWorld, asked: Roll) -> list[Due]:
        return outlook.rolls_due(world, asked)

    def spends(self, world: AndPlayWorld, asked: Choose, option: Option) -> str:
        if option is rolls.REROLL:
            return "this scene's free reroll" if rolls.reroll_is_free(world, world.acting) else "1 Strike"
        return "a blank skill" if asked.kind is AndPlayAsk.SKILL and option is not rolls.NONE else ""

    def terms(self, world: AndPlayWorld) -> str:
        style, fate = world.style, world.job.settings.fate
        return f"The playstyle is {style.name.title()}: whoever fails with no Strikes left is {fate}."

    def status(self, world: AndPlayWorld) -> list[str]:
        parts = []
        for name, hero in zip(world.job.names, world.heroes, strict=True):
            edge = [f"next roll {'easier' if hero.edge < 0 else 'harder'}"] if hero.edge else []
            parts.append(
                f"{name}: {hero.fate or ', '.join([counted(hero.strikes, 'Strike'), *_conditions(hero), *edge])}"
            )
        return [*parts, "Roll high"]

    def facts(self, world: AndPlayWorld, hero: int) -> Mapping[str, JsonValue]:
        own = world.heroes[hero]
        conditions: list[JsonValue] = [condition.name for condition in own.conditions]
        return {
            "strikes": own.strikes,
            "conditions": conditions,
            "skills": [*own.skills],
            "edge": own.edge,
            "fate": own.fate,
        }

    def meters(self, world: AndPlayWorld, hero: int) -> tuple[Meter, ...]:
        return (Meter("Strikes", world.heroes[hero].strikes, STRIKES),)

    def summary(self, sheet: Sketch) -> str:
        return f"{sheet.role}; {', '.join(sheet.skills) or 'no skills yet'}"

    def sheet(self, world: AndPlayWorld, hero: int) -> Iterator[str]:
        sheet, own = world.job.party[hero], world.heroes[hero]
        yield f"{capital(sheet.role)}{', armoured' * sheet.armoured}. {sheet.about or ''}"
        yield f"Skills: {', '.join([*own.skills, *['(blank)'] * (SLOTS - len(own.skills))])}"
        yield f"Gear: {', '.join(sheet.gear) or 'nothing of note'}"
        yield ", ".join([f"Strikes {own.strikes} of {STRIKES}", *_conditions(own), *([own.fate] if own.fate else [])])

    def why(self, world: AndPlayWorld, roll: Sequence[Event]) -> Iterator[str]:
        for event in roll:
            match event:
                case events.Rolled(hero, purpose, target, face, result, second):
                    if not second:
                        odds = percent(float(chance(target.number)))
                        yield f"{world.job.names[hero]}'s {purpose} was set at {working(target)}."
                        yield f"So it needed {needs(target.number)}, a chance of {odds}."
                    skill = f"with {target.skill}" if target.skill else "with no skill"
                    verdict = RESULTS[result] if result else "That earned a second die."
                    yield f"The {'second ' * second}die showed {face}, {skill}. {verdict}"
                case events.EdgeGained(_, edge, result):
                    yield f"A roll that is {result} shifts the same hero's next target by {edge:+}."
                case events.FoeStruck(name, strikes, _, _):
                    worth = f"a hit is worth {narration.HIT}, or {narration.EXCEPTIONAL_HIT} if Exceptional"
                    yield f"It cost {name} {counted(strikes, 'Strike')}: {worth}."


VOICE = AndPlayVoice()
