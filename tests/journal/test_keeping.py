"""One writer a game, no litter, and every save either opened or named."""

import os
import shutil
import signal
import stat
import subprocess
import sys
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.journal import patches
from narrator.scenario.problems import Unusable
from narrator.storage import paths, roster
from narrator.storage.locks import beside
from narrator.storage.transcripts import replay, transcript
from tests.mercenaries import narrator
from tests.players import ANSA, LEDGER, corridor, resumed, start


def hidden(folder):
    return [path.name for path in folder.rglob(".*")]


@pytest.mark.parametrize("alias", [os.link, os.symlink])
def test_an_open_game_is_refused_under_any_name(tmp_path, alias):
    player = start(tmp_path)
    (tmp_path / "far").mkdir()
    alias(player.path, tmp_path / "far/other.md")
    with pytest.raises(Unusable, match="open in another"):
        resumed(tmp_path / "far/other.md")
    player.leave()
    resumed(tmp_path / "far/other.md").leave()
    assert hidden(tmp_path) == []


def test_an_open_game_is_refused_after_an_editor_has_replaced_it(tmp_path):
    player = start(tmp_path)
    shutil.copy(player.path, tmp_path / "draft").replace(player.path)
    with pytest.raises(Unusable, match="open in another"):
        resumed(player.path)


def test_a_lock_that_cannot_be_opened_leaves_it_to_the_file_itself(tmp_path):
    """As with another account's, which permissions cannot show in a test that runs as root."""
    player = start(tmp_path)
    (lock := beside(player.path, ".lock")).unlink()
    lock.mkdir()
    with pytest.raises(Unusable, match="open in another"):
        resumed(player.path)
    assert player.resume().type("accept").move == "accept"


def test_what_a_killed_process_leaves_is_cleared_by_the_next_game(tmp_path):
    command = [sys.executable, "-m", "narrator", "play", LEDGER, "--party", ANSA, "--transcript", "old.md", "--json"]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGKILL)
    for suffix in (".draft", ".draft.lock"):
        beside(tmp_path / "half-written.md", suffix).touch()
    assert len(hidden(tmp_path)) == 3
    start(tmp_path).type("refuse").leave()
    assert hidden(tmp_path) == []


@pytest.mark.parametrize("theirs", [["accept"], ["note theirs"], ["note theirs", "accept", "none", "look"]])
def test_a_diverged_copy_that_replaces_an_open_game_is_kept_apart(tmp_path, theirs):
    player = start(tmp_path)
    other = resumed(shutil.copy(player.path, tmp_path / "copy.md")).type(*theirs)
    other.leave()
    player.type("note mine", "ask")
    other.path.replace(player.path)
    assert "kept both" in player.type("look").text
    assert "theirs" not in player.path.read_text("utf-8")
    assert player.resume().state["vars"]["knows_sluice"]
    assert resumed(tmp_path / "log.md.1.old").state == other.state
    assert "log.md.1.old" in narrator("games").out


def as_windows_1252(path):
    path.write_bytes(data := path.read_text("utf-8").encode("cp1252", "replace"))
    return data


@pytest.mark.parametrize("command", [["resume"], ["export"], ["replay", "--update"]])
def test_a_transcript_in_another_encoding_is_refused_at_its_line(tmp_path, command):
    (player := start(tmp_path).type("note a café")).leave()
    data = as_windows_1252(player.path)
    line = data.count(b"\n", 0, data.index(b"\xe9")) + 1
    ran = narrator(*command, player.path)
    assert (ran.status, player.path.read_bytes()) == (2, data)
    assert f"log.md:{line}: This is not UTF-8" in ran.err


def test_a_roster_in_another_encoding_is_left_as_it_is():
    narrator("hero", "random", "Zoë")
    data = as_windows_1252(roster.path())
    assert "not UTF-8" in narrator("hero", "random", "Ada").err
    assert roster.path().read_bytes() == data


def test_games_lists_all_that_were_saved_elsewhere_or_moved(tmp_path, home):
    paths = [*(tmp_path / f"g{number}.md" for number in range(55)), home / "games/odd.txt"]
    for path in paths:
        start(path.parent, "tutorial", "Wren", name=path.name).leave()
    paths[0] = paths[0].rename(tmp_path / "moved.md")
    narrator("resume", paths[0])
    listed = narrator("games").out
    assert all(f"resume {path}\n" in listed for path in paths)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data.replace(b'"opening"', b"opening")])
def test_a_damaged_save_is_named_and_no_older_one_opens_in_its_place(home, damage):
    narrator("play", "tutorial", "--party", "Wren")
    (older,) = (home / "games").iterdir()
    os.utime(older, (1, 1))
    narrator("play", "wentzmor", "--party", "Wren")
    (latest,) = set((home / "games").iterdir()) - {older}
    latest.write_bytes(damage(latest.read_bytes()))
    (home / "games/story.md").write_text("# An export")
    listed = narrator("games").out
    assert latest.name in listed and older.name in listed and "story.md" not in listed
    for command in ("resume", "export"):
        assert (ran := narrator(command)).status == 2 and latest.name in ran.err
    assert latest.name in narrator().out


def test_no_path_in_a_transcript_names_the_user(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "alice"))
    for number, folder in enumerate((tmp_path / "alice/jobs", tmp_path / "media/alice")):
        folder.mkdir(parents=True)
        shutil.copy(LEDGER, job := folder / "job.yaml")
        narrator("play", job, "--party", ANSA, "--transcript", log := tmp_path / f"{number}.md", typing=["accept"])
        player = resumed(log)
        assert "Unknown scene" in player.edit("goto: office}", "goto: ofice}").type("reload").text
        assert "alice" not in log.read_text("utf-8")


def test_a_transcript_grows_with_its_turns_and_any_of_them_can_be_gone_back_to(tmp_path):
    job = corridor(*(f"r{number}" for number in range(301)))
    player = start(tmp_path, job)
    short, long = (player.type(*["go"] * turns).path.stat().st_size for turns in (30, 270))
    assert long < 13 * short
    assert player.resume().type(*["undo"] * 250).state["scene"] == "r50"
    assert player.type("go").resume().state["scene"] == "r51"
    assert replay.replay(player.path).same


FIELDS = st.recursive(
    st.booleans() | st.integers(0, 2) | st.lists(st.integers(0, 2), max_size=2),
    lambda inner: st.dictionaries(st.sampled_from("abc"), inner),
)


@given(*[st.dictionaries(st.sampled_from("abc"), FIELDS)] * 2)
def test_a_patch_turns_one_state_into_the_other(old, new):
    patches.apply(old, patches.between(old, new))
    assert old == new


def test_a_transcript_over_the_limit_is_refused_unread(tmp_path):
    player = start(tmp_path)
    os.truncate(player.path, transcript.MOST_BYTES + 1)
    tracemalloc.start()
    with pytest.raises(Unusable, match="over 256 MB"):
        transcript.read(player.path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1 << 20


def test_force_replaces_nothing_but_an_ordinary_file(tmp_path):
    (player := start(tmp_path)).leave()
    os.mkfifo(pipe := tmp_path / "pipe.yaml")
    for command in (["export", player.path, "-o"], ["hero", "sheet", "Wren", "-o"], ["new"]):
        assert "not an ordinary file" in narrator(*command, pipe, "--force").err
        assert stat.S_ISFIFO(pipe.stat().st_mode)


@pytest.mark.parametrize("name", ["my game.md", "Zoë's (1) & co.md", "a$b`c.md", 'say "hi"!.md', "plain.md"])
def test_a_printed_path_reads_back_in_the_shell(name):
    assert subprocess.check_output(f"printf %s {paths.quoted(name)}", shell=True, text=True) == name


def test_a_printed_path_suits_cmd_exe():
    assert paths.quoted("Zoë's (1) & co.md") == '"Zoë\'s (1) & co.md"'


@pytest.mark.parametrize("command", [["playtest", "tutorial", "--html"], ["review", ".", "--html"], ["new"]])
def test_force_never_puts_another_kind_of_file_over_a_saved_game(tmp_path, command):
    (player := start(tmp_path)).leave()
    written = player.path.read_bytes()
    assert "is a saved game" in narrator(*command, player.path, "--force").err
    assert player.path.read_bytes() == written
