import pytest

from narrator.storage.transcripts import replay
from tests.players import start


@pytest.fixture(params=["Wren", "Finch"])
def player(request, tmp_path):
    return start(tmp_path, None, request.param)


def say(player, line):
    return player.type(line.replace("Ana", player.hero["name"]))


@pytest.mark.parametrize(
    "line",
    ["Ana picks the lock", "Ana quietly climbs the wall.", "I sneak past the guard", "Ana tries to read the runes"],
)
def test_an_attempt_gets_a_ruling_and_a_yes_rolls_it(player, line):
    assert say(player, line).update.ruling
    assert player.type("yes").update.question.kind == "dice"
    assert player.resume().update.question.kind == "dice" and replay.replay(player.path).same


@pytest.mark.parametrize(
    "line",
    [
        *(
            "Ana has never trusted the ferryman",
            "The ferry is late.",
            "Ana picks a flower",
            "Ana climbed here as a girl",
        ),
        *("Ana hides a smile", "Ana's tricks never work", "The thief picks the lock", "-Ana picks the lock"),
        *("Ana does not climb the wall", "I stole it years ago", "Ana tries to sleep", "Ana orders a beer"),
        *("Foes gather in the hills", "Fate was unkind to them."),
    ],
)
def test_ordinary_story_is_only_noted(player, line):
    assert say(player, line).text.startswith("Noted") and not player.update.ruling


@pytest.mark.parametrize("after", ["no", "The ferry is late.", "yes"])
def test_the_line_is_in_the_story_once_whatever_follows(player, after):
    say(player, "Ana picks the lock").type(after).resume()
    assert sum("picks the lock" in line.text for turn in player.context.journal.turns for line in turn.lines()) == 1
    assert "picks the lock" in player.type("recap").text


def test_a_ruling_can_be_argued(tmp_path):
    assert start(tmp_path, None, "Wren").type("Wren picks the lock", "use Aim").update.ruling.action == "aim"


def test_in_a_fight_the_ruling_is_for_a_ploy(tmp_path):
    player = start(tmp_path, None, "Wren").type("fight 3 orcs", "Wren kicks over the table")
    assert "in place of an attack" in player.text
    assert player.type("yes").context.state.melee.attacks[0].ploy
