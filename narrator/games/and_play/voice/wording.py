"""And Play's questions, status and sheets, in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from narrator.engine.questions import Choose, Option, Roll
from narrator.games.and_play.heroes.sheet import Sketch
from narrator.games.and_play.play import events, fights, rolls
from narrator.games.and_play.play.world import AndPlayWorld, Hero
from narrator.games.and_play.voice.narration import RESULTS, foes_phrase, needs, working
from narrator.games.lines import capital, counted, percent
from narrator.games.voice import Voice
from rules.and_play.rolls import chance
from rules.and_play.skills import SLOTS
from rules.and_play.strikes import STRIKES


def _conditions(hero: Hero) -> list[str]:
    return list(dict.fromkeys(condition.name + " (light)" * condition.light for condition in hero.conditions))


class AndPlayVoice(Voice):
    reminder = "HIGH is good in this game: roll one die, and meet or beat the target."
    attacks = (fights.ATTACK.id,)
    spendable = {"rerolls": "reroll"}

    def question(self, world: AndPlayWorld, asked: Choose | Roll) -> str | None:
        if asked.hero is None:
            return None
        name, own = world.job.names[asked.hero], world.heroes[asked.hero]
        if isinstance(asked, Roll):
            return f"{name}, roll one die, and roll high: you need {needs(asked.target or 0)}. What does it show?"
        if asked.kind == "skill":
            return f"{name} has {counted(SLOTS - len(own.skills), 'blank skill')}. Fill one now, for good?"
        if asked.kind == "reroll":
            return f"Does {name} roll again? The new roll stands."
        return (
            f"{name} is hindered, and can attack or guard but not both. Which?"
            if fights.GUARD in asked.options
            else None
        )

    def label(self, world: AndPlayWorld, asked: Choose, option: Option) -> str | None:
        if asked.kind == "foe":
            return capital(foes_phrase(world.melee.names[option.value], world.foes[option.value]))
        if option is not rolls.REROLL or asked.hero is None:
            return None
        if rolls.reroll_is_free(world, asked.hero):
            return "Roll again, free this once"
        strikes = world.heroes[asked.hero].strikes
        if strikes == 1:
            return f"Mark the last Strike and roll again; a second miss means being {world.job.settings.fate}"
        return f"Mark a Strike and roll again ({strikes} in hand)"

    def terms(self, world: AndPlayWorld) -> str:
        style, fate = world.job.settings
        return f"The playstyle is {style.name.title()}: whoever fails with no Strikes left is {fate}."

    def status(self, world: AndPlayWorld) -> list[str]:
        parts = []
        for name, hero in zip(world.job.names, world.heroes, strict=True):
            edge = [f"next roll {'easier' if hero.edge < 0 else 'harder'}"] if hero.edge else []
            parts.append(
                f"{name}: {hero.fate or ', '.join([counted(hero.strikes, 'Strike'), *_conditions(hero), *edge])}"
            )
        return [*parts, "Roll high"]

    def facts(self, world: AndPlayWorld, hero: int) -> dict[str, Any]:
        own = world.heroes[hero]
        conditions = [condition.name for condition in own.conditions]
        return {
            "strikes": own.strikes,
            "conditions": conditions,
            "skills": own.skills,
            "edge": own.edge,
            "fate": own.fate,
        }

    def summary(self, sheet: Sketch) -> str:
        return f"{sheet.role}; {', '.join(sheet.skills) or 'no skills yet'}"

    def sheet(self, world: AndPlayWorld, hero: int) -> Iterator[str]:
        sheet, own = world.job.party[hero], world.heroes[hero]
        yield f"{capital(sheet.role)}{', armoured' * sheet.armoured}. {sheet.about or ''}"
        yield f"Skills: {', '.join([*own.skills, *['(blank)'] * (SLOTS - len(own.skills))])}"
        yield f"Gear: {', '.join(sheet.gear) or 'nothing of note'}"
        yield ", ".join([f"Strikes {own.strikes} of {STRIKES}", *_conditions(own), *([own.fate] if own.fate else [])])

    def why(self, world: AndPlayWorld, roll: Sequence[Any]) -> Iterator[str]:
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
                    yield f"It cost {name} {counted(strikes, 'Strike')}: a hit is worth one, or two if Exceptional."


VOICE = AndPlayVoice()
