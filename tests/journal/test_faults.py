"""What a transcript must survive."""

import errno
import json
import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.scenario.problems import Unusable
from narrator.storage.transcripts import export, replay, transcript
from tests.players import ANSA, LEDGER, resumed, start

MOVES = ["haggle", "1 1", "note café ☕", "accept", "none", "climb", "6 6", "keep"]


def turns(path):
    return len(transcript.read(path).turns)


def test_cut_at_any_byte_only_the_turn_being_written_is_lost(tmp_path):
    player = start(tmp_path)
    ends = [player.path.stat().st_size] + [player.type(move).path.stat().st_size for move in MOVES]
    whole, first = player.path.read_bytes(), player.path.read_bytes().index(b"-->") + 3
    for size in range(len(whole), -1, -1):
        os.truncate(player.path, size)
        if size < first:
            with pytest.raises(Unusable, match=r"not a Narrator transcript|cut off"):
                transcript.read(player.path)
        else:
            assert turns(player.path) == sum(end - 1 <= size for end in ends)


@pytest.mark.parametrize("short", [2, 30, 200, 700, 1300, 2500])
def test_a_torn_turn_is_set_aside_and_play_goes_on(tmp_path, short):
    player = start(tmp_path).type(*MOVES)
    cut = player.path.read_bytes()[:-short]
    player.path.write_bytes(cut)
    assert "set it aside" in player.resume().text
    assert cut.endswith((tmp_path / "log.md.torn").read_bytes()[:-1])
    state = player.type(player.options[0] if player.options else "1 1").state
    assert player.resume().state == state
    assert replay.replay(player.path).same


def playing(tmp_path, *args, **popen):
    command = [sys.executable, "-m", "narrator", *(args or ("play", LEDGER, "--party", ANSA, "--transcript", "log.md"))]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen([*command, "--json"], cwd=tmp_path, text=True, bufsize=1, **pipes, **popen)


def test_killed_in_mid_flow_it_has_saved_all_that_it_showed(tmp_path):
    with playing(tmp_path) as process:
        process.stdin.write("ask\nundo\n" * 500)
        shown = [process.stdout.readline() for _ in range(40)]
        process.send_signal(signal.SIGKILL)
        shown += process.stdout.readlines()
    assert turns(tmp_path / "log.md") >= sum(line.endswith("\n") for line in shown)
    assert resumed(tmp_path / "log.md").state["scene"] == "inn"


def test_a_second_process_is_refused(tmp_path):
    with playing(tmp_path) as first:
        first.stdout.readline()
        with playing(tmp_path, "resume", "log.md") as second:
            assert "open in another" in second.communicate()[0]
        with pytest.raises(Unusable, match="open in another"):
            replay.update(tmp_path / "log.md")
    assert (first.returncode, second.returncode) == (0, 2)


def test_a_full_disk_is_reported_and_made_good_at_the_next_turn(tmp_path):
    player = start(tmp_path).type("ask")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (player.path.stat().st_size + 100, limits[1]))
    try:
        said = player.type("accept").text, player.type("none").text
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert all("last turn saved is turn 1" in text for text in said)
    assert "last turn saved" not in player.type("disguise").text
    assert player.resume().state["scene"] == "office"
    assert replay.replay(player.path).same


def read_only(monkeypatch, folder):
    """Permissions would not stop a test that runs as root."""
    real = Path.open

    def refusing(path, mode="r", *args, **kwargs):
        if path.parent == folder and "r" not in mode:
            raise PermissionError(errno.EROFS, os.strerror(errno.EROFS))
        return real(path, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", refusing)


def test_a_read_only_folder_stops_a_new_game_but_not_an_old_one(tmp_path, monkeypatch):
    player = start(tmp_path, "tutorial", "Wren")
    read_only(monkeypatch, tmp_path)
    with pytest.raises(Unusable, match="Read-only"):
        start(tmp_path, "tutorial", "Wren", name="other.md")
    assert "last turn saved is turn 0" in player.resume().type("accept").text
    monkeypatch.undo()
    player.type("look")
    assert turns(player.path) == 3


EDITORS = {
    "line ends": lambda data, stale: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
    "no last line end": lambda data, stale: data.rstrip(),
    "an older copy": lambda data, stale: stale,
    "emptied": lambda data, stale: b"",
    "another file": lambda data, stale: b"milk, eggs",
}


@pytest.mark.parametrize("editor", EDITORS)
def test_an_editor_replaces_the_file_in_mid_game(tmp_path, editor):
    player = start(tmp_path).type("ask")
    stale = player.path.read_bytes()
    (draft := tmp_path / "draft").write_bytes(EDITORS[editor](player.play("accept; rope").path.read_bytes(), stale))
    draft.replace(player.path)
    state = player.play("swim; 1").state
    assert player.resume().state == state
    assert turns(player.path) == 6
    assert replay.replay(player.path).same
    assert editor != "another file" or (tmp_path / "log.md.1.old").read_text() == "milk, eggs"


def test_a_deleted_file_is_written_again(tmp_path):
    player = start(tmp_path).type("ask")
    player.path.unlink()
    assert player.type("accept").resume().state["vars"]["knows_sluice"]


def test_words_written_between_turns_are_kept(tmp_path):
    player = start(tmp_path).type("ask")
    player.path.write_text(player.path.read_text("utf-8") + "\nMy own *aside*.", "utf-8")
    player.type("accept").resume().edit("this river", "the river").leave()
    assert not replay.update(player.path).same
    assert "My own *aside*." in player.path.read_text("utf-8")


def test_an_existing_file_is_never_overwritten(tmp_path):
    (tmp_path / "log.md").write_text("mine")
    with playing(tmp_path) as process:
        assert "already exists" in process.communicate()[0]
    assert (process.returncode, (tmp_path / "log.md").read_text()) == (2, "mine")


def test_names_beyond_ascii_in_an_ascii_locale(tmp_path):
    (folder := tmp_path / "Zoë").mkdir()
    (folder / "ë.yaml").write_bytes(LEDGER.read_bytes())
    env = {**os.environ, "LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    for args in (("play", "ë.yaml", "--party", ANSA, "--transcript", "é.md"), ("resume",)):
        with playing(folder, *args, env=env) as process:
            last = process.communicate("note café\n")[0].splitlines()[-1]
        assert "café" in json.loads(last)["text"]


def test_a_newer_format_is_refused(tmp_path):
    player = start(tmp_path)
    player.path.write_text(player.path.read_text("utf-8").replace("format: 2", "format: 3"), "utf-8")
    with pytest.raises(Unusable, match="newer Narrator"):
        player.resume()


def test_damage_in_the_middle_names_its_line(tmp_path):
    player = start(tmp_path).type(*MOVES)
    rows = player.path.read_text("utf-8").split("\n")
    line = next(number for number, row in enumerate(rows) if '"accept"' in row)
    rows[line] = rows[line].replace('"accept"', "accept")
    player.path.write_text("\n".join(rows), "utf-8")
    with pytest.raises(Unusable, match=f"log.md:{line + 1}: This record is damaged"):
        player.resume()


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NARRATOR_HOME", str(folder := tmp_path_factory.mktemp("sample")))
        player = start(folder).type(*MOVES, "stash rope", "undo", "attack", "strike", "1 1 6")
    player.leave()
    return player.path


def opens_or_says_why(path):
    with suppress(Unusable):
        assert export.as_markdown(transcript.read(path)).endswith("\n")
        replay.replay(path)
        player = resumed(path)
        assert player.type("undo", "sheet", "1").text
        player.leave()


@settings(max_examples=150)
@given(st.integers(0, 10**4), st.integers(0, 30), st.binary(max_size=4))
def test_any_damage_to_the_bytes(sample, tmp_path_factory, at, length, inserted):
    data, path = sample.read_bytes(), tmp_path_factory.mktemp("fuzz") / "log.md"
    at %= len(data)
    path.write_bytes(data[:at] + inserted + data[at + length :])
    opens_or_says_why(path)


def leaves(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from leaves(value[key])


@settings(max_examples=300)
@given(
    st.integers(0, 99), st.integers(0, 999), st.sampled_from([None, -3, 0, 99, 10**30, "", "\0", "back", [], [[]], {}])
)
def test_any_value_in_any_record(sample, tmp_path_factory, record, leaf, value):
    rows = sample.read_text("utf-8").split("\n")
    numbers = [number for number, row in enumerate(rows) if row.startswith(("<!-- record", "<!-- setup"))]
    number = numbers[record % len(numbers)]
    _, name, text = rows[number].removesuffix("-->").split(" ", 2)
    places = list(leaves(fields := json.loads(text)))
    container, key = places[leaf % len(places)]
    container[key] = value
    rows[number] = f"<!-- {name} {json.dumps(fields)} -->"
    (path := tmp_path_factory.mktemp("fuzz") / "log.md").write_text("\n".join(rows), "utf-8")
    opens_or_says_why(path)
