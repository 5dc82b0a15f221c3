"""The real program, on a real pty."""

import os
import shlex
import signal
import sys
import time

import pexpect
import pyte
import pytest

from tests.players import ANSA, LEDGER, resumed


def hear_ctrl_c():
    """Tests that are run in a shell's background inherit an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(self, *args, columns=80, **env):
        self.screen = pyte.HistoryScreen(columns, 100)
        self.stream, self.raw = pyte.Stream(self.screen), ""
        command = ["-m", "narrator", *map(str, args)]
        env = {**os.environ, "TERM": "xterm-256color", **env}
        self.child = pexpect.spawn(
            sys.executable, command, env=env, dimensions=(100, columns), encoding="utf-8", preexec_fn=hear_ctrl_c
        )
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send  # the status bar waits for the cursor's position

    @property
    def rows(self):
        return [row.rstrip() for row in self.screen.display]

    def until(self, words):
        deadline = time.monotonic() + 60
        while not any(words in row for row in self.rows):
            assert time.monotonic() < deadline, "\n".join(self.rows)
            try:
                self.raw += (data := self.child.read_nonblocking(1 << 16, 0.1))
                self.stream.feed(data)
            except pexpect.TIMEOUT:
                pass
        return self

    def send(self, keys):
        self.child.send(keys)
        return self

    def exit_status(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus


def ledger(tmp_path, *flags, **more):
    return Terminal(
        "play", LEDGER, "--party", ANSA, "--dice", "manual", "--transcript", tmp_path / "log.md", *flags, **more
    )


def test_a_newcomer_is_playing_after_two_keystrokes():
    terminal = Terminal().until("Learn to play").send("\r").until("Who is playing?").send("\r").until("Take the job")
    assert terminal.until("Alarms: 0").send("quit\r").until("narrator resume").exit_status() == 0
    assert Terminal().until("1. Continue").until(">").send("\x04").exit_status() == 0


def test_a_game_with_completion_history_and_the_status_bar(tmp_path):
    terminal = ledger(tmp_path).until("Ansa: 0 Bruises, 4 Boosts").send("acc\t").until("> accept").send("\rnone\r")
    terminal.until("Climb the wall").send("attack\rstrike\r1 6 6\rkeep\r6 6 6 6\rboost\r")
    terminal.until("Round 2 │ Ansa: 1 Bruise, 3 Boosts │ Alarms: 0")
    terminal.send("retreat\r1\r").until("Press Enter to leave").send("undo\r").until("Taken back")
    terminal.send("\x1b[A\r").until("Round 1 │ Ansa: 0 Bruises")
    assert terminal.send("q\r").exit_status() == 0


@pytest.mark.parametrize("key", ["\x03", "\x04"])
@pytest.mark.parametrize("flags", [(), ("--plain",)])
def test_ctrl_c_and_ctrl_d_leave_with_the_game_saved(tmp_path, key, flags):
    terminal = ledger(tmp_path, *flags).until("Alarms: 0").send("accept\r").until("A climbing kit")
    while terminal.rows[terminal.screen.cursor.y] != ">":
        terminal.stream.feed(terminal.child.read_nonblocking(1 << 16, 60))
    assert terminal.send(key).until("The game is saved").exit_status() == 0
    assert resumed(tmp_path / "log.md").state["scene"] == "prepare"


def test_skip_clears_the_screen_its_scrollback_and_the_history(tmp_path):
    terminal = (
        ledger(tmp_path).until("Alarms: 0").send("note gore\r").until("Note: gore").send("skip\r").until("veiled")
    )
    assert not any("ploughman" in row for row in terminal.rows)
    assert "\x1b[3J" in terminal.raw.rpartition("ploughman")[2]
    assert not any("gore" in row for row in terminal.send("\x1b[A\x1b[Asave\r").until("Every turn").rows)
    assert terminal.send("q\r").exit_status() == 0


def test_a_command_to_paste_is_never_wrapped(tmp_path):
    terminal = ledger(tmp_path, columns=40).until("Alarms: 0").send("q\r")
    terminal.child.expect(pexpect.EOF)
    assert f"narrator resume {tmp_path / 'log.md'}" in terminal.child.before


def test_prose_wraps_at_words_in_a_narrow_terminal(tmp_path):
    terminal = ledger(tmp_path, columns=40).until("Alarms: 0")
    assert "The woman across the table has a ploughman's hands and a borrowed cloak." in " ".join(terminal.rows)


@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour(tmp_path, env, coloured):
    screen = ledger(tmp_path, **env).until("Alarms: 0").screen
    cells = [cell for row in screen.buffer.values() for cell in row.values()]
    assert any((cell.fg, cell.bg) != ("default", "default") for cell in cells) == coloured
    assert "cloak" in "".join(cell.data for cell in cells if cell.underscore)


@pytest.mark.parametrize(("flags", "env"), [(("--plain",), {}), ((), {"TERM": "dumb"})])
def test_plain_lines_have_no_escapes_and_no_box_drawing(tmp_path, flags, env):
    terminal = ledger(tmp_path, *flags, **env).until("Status:").send("haggle\r1 6\r").until("25 silver")
    assert terminal.raw.isascii()
    assert "\x1b" not in terminal.raw


@pytest.mark.parametrize("line_end", ["\r", "\n", "\r\n"])
def test_pasted_lines_are_played_one_by_one(tmp_path, line_end):
    pasted = line_end.join(["accept", "none", "attack", "note half a"])
    terminal = ledger(tmp_path).until("Alarms: 0").send(f"\x1b[200~{pasted}\x1b[201~").until("> note half a")
    assert terminal.send(" line\r").until("Note: half a line").send("q\r").exit_status() == 0
    assert [row for row in terminal.rows if row.startswith("> ")][-4:] == [
        f"> {line}" for line in ("accept", "none", "attack", "note half a line")
    ]
    assert resumed(tmp_path / "log.md").state["round"] == 1


def test_ctrl_z_suspends_and_fg_plays_on():
    """Under a shell, as only a shell's jobs can be stopped."""
    shell = pexpect.spawn("sh", ["-i"], env={**os.environ, "TERM": "xterm"}, encoding="utf-8", timeout=60)
    shell.sendline(shlex.join([sys.executable, "-m", "narrator", "play", str(LEDGER), "--party", ANSA]))
    shell.expect_exact("Take the job")
    prompting = "\x1b[?2004h"  # turns on bracketed paste
    for awaited, keys in ((prompting, "\x1a"), ("Stopped", "fg\r"), (prompting, "accept\r")):
        shell.expect_exact(awaited)
        shell.send(keys)
    shell.expect_exact("A climbing kit")
    shell.close(force=True)
