from collections import Counter

import pytest

from narrator.storage.transcripts import export, replay, transcript
from tests.players import ANSA, PELL, start


@pytest.fixture
def bastards(tmp_path):
    return start(tmp_path, None, ANSA)


@pytest.fixture
def and_play(tmp_path):
    return start(tmp_path, None, PELL)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("check climb; 6 6; keep", {"bruises": 1, "alarms": 0}),
        ("check Ansa leap alarm; 6 6; keep", {"bruises": 0, "alarms": 1}),
        ("check run +2; 6 6 6; boost", {"bruises": 0, "boosts": 3}),
        ("ready; react dodge; 6 6 6 6; keep", {"bruises": 1, "readied": False}),
        ("bruise 7; rest 2 nights", {"bruises": 1}),
        ("alarm 3; alarm -1", {"alarms": 2}),
        ("check aim; 6; boost; forage", {"boosts": 4}),
        ("check aim; 6; boost; barter; 6 6; keep", {"boosts": 3, "alarms": 1}),
        ("roll leap for Ansa; I rolled a six and a 5; keep", {"bruises": 1}),
        ("replenish -3", {"boosts": 1}),
        ("fight troll; bruise 2; check run; 6; keep; end fight", {"bruises": 3}),
        ("stash a tent", {"stash": False}),
        ("bruise 11; fight 6 goons; ready; 6 6; keep", {"bruises": 9, "out": False}),
    ],
)
def test_bastards_bookkeeping(bastards, script, expected):
    assert bastards.play(script).resume().hero.items() >= expected.items()
    assert bastards.update.question.kind == "text"
    assert replay.replay(bastards.path).same


@pytest.mark.parametrize(
    ("foes", "says"),
    [
        ("7 guards", "guards (group 1), 4 standing; guards (group 2), 3 standing"),
        ("a troll", "the troll, 6 of 6 HP"),
        ("three skeletons and 2 goons", "skeletons, 3 in a swarm; goons, 2 standing"),
        ("wyrm hp 14 attacks 2 cornered", "the wyrm, 14 of 14 HP"),
        ("trol", "Did you mean 'troll'?"),
        ("2 troll", "alone"),
        ("a dragon", "fight dragon hp 4"),
        ("101 goons", "at most 100"),
    ],
)
def test_naming_foes(bastards, foes, says):
    assert says in bastards.type(f"fight {foes}").text


@pytest.mark.parametrize(
    ("script", "says"),
    [
        ("check hard", "needs 5 or more"),
        ("check Pell hard sneaking advantage", "needs 3 or more (hard 5, stealth -1, advantage -1)"),
        ("check stealth", "chancy 4, stealth -1"),
        ("fight 2 goblins; harm 1 cut", "What does Pell do?"),
        ("check 8", "needs a 6, then 5 or more"),
        ("claim climbing; check chancy", "climbing -1"),
        ("harm 2 badly shaken", "is badly shaken and marks 2 Strikes: 1 left"),
        ("harm 2; heal", "gets 1 Strike back (now 2)"),
        ("fight 2 goblins", "goblin (2 of them), with 1 Strike each"),
        ("fight ogre strikes 3 attack hard; attack", "needs 4 or more to hit the ogre (hard 5, archery -1)"),
    ],
)
def test_and_play_bookkeeping(and_play, script, says):
    assert says in and_play.play(script).text


def test_a_fights_odds_come_before_it_and_start_nothing(bastards):
    assert "%" in bastards.type("odds 3 goons").text
    assert bastards.state["round"] is None


def test_other_lines_are_story_which_can_be_undone_and_exported(bastards):
    bastards.type(
        "Rain falls on Kolth.", "Check your purse, the innkeeper says with a grin.", "A slip.", "undo", "-rest"
    )
    story = export.as_markdown(transcript.read(bastards.path))
    assert story.endswith("Rain falls on Kolth.\n\nCheck your purse, the innkeeper says with a grin.\n\nrest\n")


@pytest.mark.parametrize(("line", "says"), [("figth 3 goons", "'fight 3 goons'"), ("check lepa", "'leap'")])
def test_a_mistyped_command_is_pointed_out(bastards, line, says):
    assert says in bastards.type(line).text
    assert line not in export.as_markdown(transcript.read(bastards.path))


def test_the_oracle_follows_the_likelihood(bastards):
    def answers(likelihood):
        return Counter(bastards.type(f"oracle {likelihood} is it?").text.split("Is it? ")[1][:6] for _ in range(120))

    likely, unlikely = answers("very likely"), answers("very unlikely")
    yeses = [sum(count for answer, count in tally.items() if answer.startswith("Yes")) for tally in (likely, unlikely)]
    assert yeses[0] > 85
    assert yeses[1] < 35
    assert {"Yes, a", "Yes, b", "No, an", "No, bu"} <= {*likely, *unlikely}


def test_a_hook_has_its_five_parts_and_undo_rolls_the_same_one(bastards):
    hook = bastards.type("hook").text
    assert all(f"\n{part}: " in hook for part in ("Patron", "Target", "Place", "Pay", "Catch"))
    assert bastards.type("undo", "hook").text == hook
    assert bastards.type("hook").text != hook


def test_ending_the_job_brings_advancement(tmp_path):
    player = start(tmp_path, None, ANSA, rostered=["Ansa"]).type("end partial")
    assert "Ansa's Run rises to 2" in player.type("run").text
    assert (player.state["ending"], player.options) == ("partial", None)
