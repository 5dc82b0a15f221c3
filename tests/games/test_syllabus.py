"""Every rule has its lesson and its reference entry.

The rules are found by reading rules/, the event modules and the engine's questions, so a new one fails here
until it is given a topic below, and that topic has been taught and written up.
"""

import ast
from pathlib import Path

import pytest

import narrator
import rules
from narrator.engine.questions import Ask
from narrator.games import GAMES, game_named
from narrator.games.and_play.play.kinds import AndPlayAsk
from narrator.games.bastards.play.kinds import BastardsAsk

RULES, NARRATOR = Path(rules.__file__).parent, Path(narrator.__file__).parent

# Topic to what it explains: functions and tables of rules/, events, and kinds of question.
SHARED = {
    "party checks": "successes_needed party_succeeds PartyRolled",
    "luck": "TableRolled",
    "ideas": "UNAIDED IdeaTried",
    "obstacles": "",
    "set-ups": "SET_UP RollSetUp",
}
APPLIED = {
    "bastards": {
        "hits": "hits pool chance_of_a_hit HIGHEST_HIT MOST_DICE Rolled",
        "actions": "VERBS ACTIONS action_dice action",
        "reactions": "REACTIONS reaction_score reaction_dice ReactionCalled reaction",
        "ready": "Readied",
        "circumstances": "Pool",
        "hard tasks": "chance_of_hits FellShort",
        "penalties": "usual_penalty Checked",
        "bruises": "Bruised",
        "alarms": "Alarmed",
        "reduction": "reduction PENALTIES_PER_DIE",
        "going down": "DOWN_AT bruises_after CameRound Beaten",
        "rest": "RECOVERY bruises_after_rest Rested",
        "boosts": "MOST_BOOSTS BOOSTS_PER_ROLL boosts_after Boosted BoostsChanged boost",
        "foraging": "FORAGE_HOURS Foraged",
        "stash": "Stashed SessionBegan stash",
        "combat": "ATTACKS FightBegan RoundBegan FightEnded round Clashed Assailed",
        "misses": "Missed",
        "goons": "goon_hp heads FoesStand",
        "groups": "groups SMALLEST_GROUP LARGEST_GROUP foe",
        "pooling": "hits_per_loss hits_to_finish after_hits FoeStruck",
        "deeds": "FoeThinned",
        "ploys": "PLOY_ACTIONS GROUND_DICE OPENING_HITS FEWEST_PARLAY_HITS parlay_hits unhindered drawn_off will_talk "
        "bloodied",
        "bosses": "promoted BossEmerged",
        "monsters": "MonsterScaled MONSTERS",
        "flight": "monster_flees FoeFled",
        "injury": "threat injury Threatened Defended",
        "attackers": "attackers deal deal_chosen MOST_ATTACKERS",
        "reset": "LAST_ROUND flees_at_reset ResetReached",
        "parlay": "refreshed ParlayOffered CountRestarted parlay",
        "turn order": "first_second TOO_SLOW HitLanded",
        "advancement": "advanced Advanced advancement",
        "tone": "briefing",
    },
    "and-play": {
        "rolling high": "result SUCCESSES Rolled",
        "targets": "LADDER EASIEST HARDEST base_before_help target chance Target TargetSet",
        "skills": "applying SKILL_SHIFT",
        "advantage": "ADVANTAGE_SHIFT",
        "outnumbered": "OUTNUMBERED_SHIFT",
        "blank skills": "SLOTS SkillFilled skill",
        "claims": "SkillClaimed NEAR ATTACK_SKILLS GUARD_SKILLS fitting",
        "ploys": "PLOY_SKILLS GROUND_SHIFT OPENING_STRIKES ploy_target",
        "special abilities": "ABILITIES FEAR_SHIFT FRENZY_SHIFT REGENERATION regenerated AbilityShown Regenerated",
        "second die": "SECOND_DIE_EASIER_BY earns_second_die second_target second_result",
        "edge": "EDGE edge edge_for_six EdgeGained",
        "rerolls": "may_reroll Rerolled reroll",
        "strikes": "STRIKES harmed Harmed",
        "conditions": "CONDITION_SHIFT MOST_CONDITIONS hampered",
        "healing": "restored Restored Rested",
        "fate": "FATAL FATES meets_fate FateMet FateChosen CameRound Beaten",
        "fights": "FoesStand FightBegan RoundBegan FightEnded round Clashed Assailed",
        "attacks": "damage struck FoeStruck foe",
        "guards": "deal deal_chosen",
        "grazes": "is_graze Grazed",
        "surprise": "Surprised",
        "hindered": "Exposed",
        "playstyles": "PLAYSTYLES",
    },
}
# These are settled before play, so they are written up but not taught.
BEFORE_PLAY = {
    "bastards": {
        "making a hero": "ARCHETYPE_POINTS scores_from",
        "archetypes": "ARCHETYPES has_spare_point",
        "primary weapons": "PRIMARY_WEAPONS weapon_points",
        "offhand weapons": "SECOND_GRIPS SEPARATE_OFFHANDS",
        "grips": "offhands_for",
        "backup gear": "BACKUP_GEAR",
        "costume": "COSTUMES",
        "physique": "PHYSIQUES",
        "status": "STATUSES",
    },
    "and-play": {"skill names": "SYNONYMS family", "tone": "briefing"},
}
STORYTELLING = "EdgeTaken Checkpoint Entered Returned Said LeftOut Chose ItemMoved HoursPassed Ended who scene offer"


def parsed(*paths):
    return [ast.parse(path.read_text("utf-8")) for path in paths]


def rule_names(package):
    nodes = [
        node
        for module in parsed(RULES / "party.py", RULES / "ideas.py", *(RULES / package).glob("*.py"))
        for node in module.body
    ]
    assigned = [node for node in nodes if isinstance(node, ast.Assign | ast.AnnAssign)]
    stored = [name for node in assigned for name in ast.walk(node) if isinstance(name, ast.Name)]
    tables = {name.id for name in stored if isinstance(name.ctx, ast.Store) and name.id.isupper()}
    functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    return {name for name in tables | functions if not name.startswith("_")}


def event_names(package):
    modules = parsed(NARRATOR / "engine/events.py", NARRATOR / "games" / package / "play/events.py")
    return {node.name for module in modules for node in module.body if isinstance(node, ast.ClassDef) and node.bases}


def question_kinds(package):
    return {kind.value for kind in (*Ask, *{"bastards": BastardsAsk, "and_play": AndPlayAsk}[package])}


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_event_and_question_has_a_topic(game):
    package = game.replace("-", "_")
    found = rule_names(package) | event_names(package) | question_kinds(package)
    placed = " ".join([*SHARED.values(), *APPLIED[game].values(), *BEFORE_PLAY[game].values(), STORYTELLING])
    assert found == set(placed.split())


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_applied_in_play_has_a_lesson(game):
    assert {*SHARED, *APPLIED[game]} <= game_named(game).teaching.topics


@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_and_every_rule_has_a_reference_entry(game):
    written = {entry.topic for entry in game_named(game).reference.entries if entry.book or entry.house}
    assert {*game_named(game).teaching.topics, *BEFORE_PLAY[game]} <= written
