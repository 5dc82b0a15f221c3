import pytest
from freezegun import freeze_time

from narrator.frontends.cli import main
from narrator.storage.transcripts import export, transcript
from tests.players import corridor, start

GAME = "accept; none; note mind the glass; talk; 1 1; undo; climb; 1 6; sheet; deliver"


def played(folder, script=GAME):
    player = start(folder).play(script)
    player.leave()
    return player


def test_a_folder_replays_and_the_diff_names_the_first_turn_that_differs(tmp_path, capsys):
    player = played(tmp_path / "games")
    (tmp_path / "games/README.md").write_text("Not a transcript.")
    assert main(["replay", str(tmp_path / "games")]) == 0
    player.edit("fat as a ham", "thin as a wafer")
    assert main(["replay", str(tmp_path / "games")]) == 1
    said = capsys.readouterr().out
    assert "Turn 5 (1 1) is the first to differ" in said
    assert "- The ledger lies on the desk, fat as a ham." in said
    assert "+ The ledger lies on the desk, thin as a wafer." in said


def test_update_changes_only_what_differs(tmp_path):
    with freeze_time("2030-01-02 03:04:05"):
        player = played(tmp_path)
    before = player.path.read_text("utf-8")
    player.edit("five more", "some more").edit("burns it unopened", "eats it")
    assert main(["replay", "--update", str(player.path)]) == 0
    after = player.path.read_text("utf-8")
    assert after.count("2030-01-02T03:04:05Z") == 12
    assert after.rpartition("<!-- record")[0] == before.rpartition("<!-- record")[0].replace(
        "burns it unopened", "eats it"
    )
    assert main(["replay", str(player.path)]) == 0


def test_update_refuses_to_drop_moves(tmp_path, capsys):
    player = played(tmp_path).edit("      climb:", "      vault:")
    before = player.path.read_bytes()
    assert main(["replay", "--update", str(player.path)]) == 1
    assert "'climb' is not on offer" in capsys.readouterr().out
    assert player.path.read_bytes() == before


def test_the_export_is_the_story_as_it_finally_went(tmp_path):
    saved = transcript.read(played(tmp_path, f"refuse; restart; {GAME}").path)
    for story in (export.as_markdown(saved), export.as_html(saved)):
        assert all(part in story for part in ("Climb the wall", "rolls Leap: 1 6", "mind the glass", "20 silver"))
        assert not any(part in story for part in ("Speak:", "village is gone", "Reactions", "<!--", "Turn it down"))


def test_skip_veils_a_scene_on_screen_in_recaps_and_in_exports(tmp_path):
    player = start(tmp_path).play("accept; none")
    state = player.state
    assert player.type("skip").state == state
    said = [player.resume().text, *(player.type(line).text for line in ("look", "x wall", "recap"))]
    saved = transcript.read(player.play("climb; 6 6; keep; climb; 1 1").path)
    for text in (*said, export.as_markdown(saved), export.as_html(saved)):
        assert "veiled" in text
        assert not any(word in text for word in ("lantern", "glass"))
    assert "fat as a ham" in export.as_markdown(saved)


def test_export_overwrites_only_when_asked_and_never_a_game(tmp_path):
    log, page = str(played(tmp_path).path), tmp_path / "story.html"
    page.write_text("mine")
    assert main(["export", log, "-o", str(page)]) == 2
    assert main(["export", log, "-o", log, "--force"]) == 2
    assert page.read_text() == "mine"
    assert main(["export", log, "-o", str(page), "--force"]) == 0
    assert page.read_text("utf-8").startswith("<!doctype html>")


GORY = corridor("a", "c").replace("goto: c", "text: GORE one., goto: b") + "  b: {text: GORE two., goto: c}\n"


def all_retellings(player):
    saved = transcript.read(player.path)
    return player.resume().text + player.type("recap").text + export.as_markdown(saved) + export.as_html(saved)


@pytest.mark.parametrize("then", [[], ["undo", "go"], ["restart", "go"]])
@pytest.mark.parametrize("between", [[], ["sheet", "note hm"]])
def test_skip_veils_all_the_prose_of_the_last_turn_for_good(tmp_path, between, then):
    player = start(tmp_path, GORY).type("go", *between, "skip", *then)
    assert "GORE" not in player.text + all_retellings(player)
    assert "Room a." in export.as_markdown(transcript.read(player.path))


def test_skip_veils_the_latest_story_in_free_play(tmp_path):
    player = start(tmp_path, None).type(*(f"Mile {mile}." for mile in "abcdefg"), "GORE.", "oracle more GORE?", "skip")
    assert "GORE" not in all_retellings(player) + player.type("undo").text + player.type("undo").text
    story = all_retellings(player.type("Morning comes."))
    assert "Mile a." in story and "Morning comes." in story
