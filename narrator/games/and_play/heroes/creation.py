"""Sketching an And Play hero."""

from random import Random

from narrator.engine.ruleset import Sheet
from narrator.games.and_play.heroes.sheet import Sketch
from narrator.games.and_play.voice.narration import LADDER_WORDS
from narrator.games.creation import ABOUT, NAME, Card, Creation, Draft, Row, Step
from narrator.games.lines import NUMBER_WORDS, capital, counted
from rules.and_play.skills import SLOTS, SYNONYMS
from rules.and_play.strikes import STRIKES

MOST_GEAR = 12
# Our own suggestions: a role, with the skills and the gear that suit it.
ROLES = {
    "weary sellsword": (("swordplay", "shield", "brawling", "perception"), ("sword", "shield", "whetstone", "rope")),
    "nimble housebreaker": (("stealth", "climbing", "lockpicking", "dodging"), ("dagger", "lockpicks", "rope", "sack")),
    "patient poacher": (("archery", "tracking", "survival", "stealth"), ("bow", "snares", "knife", "tinderbox")),
    "expelled scholar": (("magic", "lore", "healing", "persuasion"), ("staff", "lantern", "chalk", "herbs")),
    "stranded sailor": (("sailing", "swimming", "climbing", "brawling"), ("boathook", "rope", "knife", "lantern")),
    "cheerful swindler": (("deception", "persuasion", "dodging", "riding"), ("dagger", "dice", "fine hat", "flask")),
}
REMINDERS = (
    f"Roll one die, and meet or beat the target: {', '.join(LADDER_WORDS)}.",
    "A skill or an advantage each lowers the target by one. A 1 always misses.",
    "Harm marks a Strike, and so may a reroll. Fail with none left and you meet your fate.",
)


class AndPlayCreation(Creation[Sketch]):
    sheet_type = Sketch

    def steps(self, draft: Draft) -> list[Step]:
        skills, gear = ROLES.get(draft.get("role", ""), (tuple(SYNONYMS), ("sword", "bow", "rope", "lantern", "knife")))
        blanks = f"A blank skill can be filled in play, just when it would help. Some ideas: {', '.join(skills)}."
        armour = {"no": "No", "yes": "Yes: harm still costs a Strike, but its conditions are light"}
        return [
            NAME,
            Step("role", "Role", "What are they, in a few words, such as 'patient poacher'?", ideas=tuple(ROLES)),
            Step(
                "skills",
                "Skills",
                f"Name up to {NUMBER_WORDS[SLOTS]}, with commas.",
                {},
                blanks,
                SLOTS,
                skills,
                optional=True,
            ),
            Step("gear", "Gear", "Name any that matters, with commas.", most=MOST_GEAR, ideas=gear, optional=True),
            Step("armoured", "Armour", "Do they wear good armour?", armour),
            ABOUT,
        ]

    def rolled(self, name: str, dice: Random) -> Sheet:
        """Armour costs nothing, so dice alone do not hand it out."""
        return super().rolled(name, dice).model_copy(update={"armoured": False})

    def so_far(self, draft: Draft) -> str:
        sheet = Sketch.model_validate(draft)
        blank = SLOTS - len(sheet.skills)
        skills = [*sheet.skills, *[counted(blank, "blank skill")] * bool(blank)]
        return f"{capital(sheet.role)}; {', '.join(skills)}; {STRIKES} Strikes."

    def card(self, sheet: Sketch) -> Card:
        skills = [Row("", capital(skill)) for skill in sheet.skills]
        skills += [Row("", "", "blank until needed")] * (SLOTS - len(skills))
        gear = [Row("", capital(thing)) for thing in sheet.gear]
        gear += [Row("", "Good armour", "conditions are light")] * sheet.armoured
        return Card(
            capital(sheet.role),
            sheet.about or "",
            [("list", "Skills and abilities", skills), ("list", "Gear", gear)],
            {"Strikes": STRIKES, "Conditions": 0},
            REMINDERS,
        )


CREATION = AndPlayCreation()
