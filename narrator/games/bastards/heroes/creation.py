"""Making a Bastards hero: ten points, from an Archetype and gear."""

from collections import Counter
from collections.abc import Iterable, Mapping

from narrator.games.bastards.heroes.sheet import BastardSheet
from narrator.games.bastards.voice.narration import HIT_FACES
from narrator.games.creation import ABOUT, NAME, Card, Creation, Draft, Row, Step
from narrator.games.lines import NUMBER_WORDS, capital, counted
from rules.bastards import checks, heroes

MOST = NUMBER_WORDS[checks.MOST_DICE]
HOUSE_TABLE = "This is a house table, and not the book's."
STATUSES = {
    "noble": "someone titled is your parent, and would rather not say",
    "army": "you soldiered, and it stuck",
    "drone": "you had an honest, dull trade",
    "crook": "you have a record, and it follows you",
    "trash": "you have been poor long enough to see clearly",
    "freak": "you believe or live as you please, loudly",
}
TITLES = {
    "archetype": "Archetype",
    "spare": "Spare point",
    "primary": "Primary Weapon",
    "offhand": "Offhand",
    "backup": "Backup Gear",
    "costume": "Costume",
    "physique": "Physique",
    "status": "Status",
}
REMINDERS = (
    f"Roll a die for each point, from one to {MOST}. A {HIT_FACES} is a Hit, and one Hit succeeds.",
    "With no Hit, take a Bruise or an Alarm. A Boost adds a Hit after you see the roll.",
    f"Every {checks.PENALTIES_PER_DIE} Bruises take a die from Dodge and Block, "
    f"and every {checks.PENALTIES_PER_DIE} Alarms one from Redirect.",
)


def _gains(points: Iterable[str]) -> str:
    return ", ".join(f"{action.title()} +{count}" for action, count in Counter(points).items())


def _step(key: str, question: str, picks: Mapping[str, str], note: str = "", unsettles: str | None = None) -> Step:
    return Step(key, TITLES[key], question, picks, note, unsettles=unsettles)


def _table(key: str, question: str, table: Mapping[str, str], note: str = HOUSE_TABLE) -> Step:
    return _step(key, question, {pick: f"{capital(pick)}: {_gains([point])}" for pick, point in table.items()}, note)


def _archetype() -> Step:
    picks = {
        name: f"{name.title()} ({calling}): {_gains(points)}{', and a point to place' * heroes.has_spare_point(name)}"
        for name, (calling, points) in heroes.ARCHETYPES.items()
    }
    note = f"Each pick adds to your Actions, ten points in all. A point is a die, and no roll takes more than {MOST}."
    return _step("archetype", "What are they good at?", picks, note, "spare")


def _spare(archetype: str) -> Step:
    picks = {action: f"{action.title()}: {', '.join(checks.VERBS[action])}" for action in checks.ACTIONS}
    note = f"The book gives the {archetype.title()} three points. By a house ruling, you place a fourth."
    return _step("spare", "Which Action gets it?", picks, note)


def _primary() -> Step:
    picks = {
        name: f"{capital(name)}{f' ({grip})' * (grip != 'one-handed')}: {_gains(points)}"
        for name, (points, grip) in heroes.PRIMARY_WEAPONS.items()
    }
    note = "A two-handed weapon is your Offhand too. A hand-and-a-half weapon may be."
    return _step("primary", "What do they fight with?", picks, note, "offhand")


def _offhand(primary: str) -> Step:
    grip = heroes.PRIMARY_WEAPONS[primary].grip
    notes = {
        "two-handed": f"The {primary} takes both hands, so it is the Offhand too.",
        "hand-and-a-half": f"Pick the {primary} again to hold it in both hands.",
    }
    return _table("offhand", "What is in the other hand?", heroes.offhands_for(primary), notes.get(grip, ""))


def _status() -> Step:
    picks = {status: f"{status.title()}: {STATUSES[status]}" for status in heroes.STATUSES}
    return _step("status", "Where do they stand?", picks, "Status changes no score, but it opens and shuts doors.")


class BastardsCreation(Creation[BastardSheet]):
    sheet_type = BastardSheet
    weapons = ("primary", "offhand")

    def steps(self, draft: Draft) -> list[Step]:
        archetype, primary = draft.get("archetype"), draft.get("primary")
        return [
            NAME,
            _archetype(),
            *([_spare(archetype)] if archetype and heroes.has_spare_point(archetype) else []),
            _primary(),
            *([_offhand(primary)] if primary else []),
            _table("backup", "What else do they carry?", heroes.BACKUP_GEAR),
            _table("costume", "What do they wear?", heroes.COSTUMES),
            _table("physique", "How are they built?", heroes.PHYSIQUES),
            _status(),
            ABOUT,
        ]

    def so_far(self, draft: Draft) -> str:
        sheet = BastardSheet.model_validate(draft)
        # An Offhand that is yet to be picked must not count as an empty hand.
        picked = [point for key, (_, points) in sheet.slots().items() if key in draft for point in points]
        scores = sheet.totals if sheet.scores else heroes.scores_from([*picked, *sheet.advances])
        actions = ", ".join(f"{action.title()} {score}" for action, score in scores.items())
        given = "given outright, so gear changes none" if sheet.scores else counted(sum(scores.values()), "point")
        return f"{actions} ({given})."

    def card(self, sheet: BastardSheet) -> Card:
        scores = sheet.totals
        actions = [Row(action.title(), str(score), ", ".join(checks.VERBS[action])) for action, score in scores.items()]
        reactions = [
            Row(reaction.title(), str(checks.reaction_score(scores, reaction)), " + ".join(parts).title())
            for reaction, parts in checks.REACTIONS.items()
        ]
        build = [
            Row(TITLES[key], capital(pick), "" if sheet.scores else _gains(points))
            for key, (pick, points) in sheet.slots().items()
        ]
        build += [Row("Advancement", counted(len(sheet.advances), "job"), _gains(sheet.advances))] * any(sheet.advances)
        return Card(
            ", ".join(trait.title() for trait in (sheet.archetype, sheet.status) if trait),
            sheet.about or "",
            [("scores", "Actions", actions), ("scores", "Reactions", reactions), ("list", "Archetype and gear", build)],
            {"Bruises": checks.DOWN_AT, "Alarms": checks.DOWN_AT, "Boosts": checks.MOST_BOOSTS, "Stash": 1},
            REMINDERS,
        )


CREATION = BastardsCreation()
