import io
import json
from pathlib import Path

import pytest

from narrator.frontends.cli import COMMANDS, main
from tests.players import ANSA, LEDGER, PELL, POST


@pytest.fixture
def narrator(monkeypatch, capsys):
    def run(*args, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(list(map(str, args)))
        out, err = capsys.readouterr()
        return status, out + err

    return run


def frames(output):
    return [json.loads(line) for line in output.splitlines()]


def test_json_has_one_frame_at_the_start_and_one_for_each_line(narrator):
    typed = "\nhaggle\n1 1\n" + "x" * 9000 + "\nrefuse\nlook"
    status, output = narrator("play", LEDGER, "--party", ANSA, "--dice", "manual", "--json", typed=typed)
    first, _, dice, _, _, over, _ = frames(output)
    assert status == 0
    assert first["ask"]["options"][2] == {"id": "haggle", "label": "Haggle over the pay", "odds": 0.75}
    assert first["state"]["heroes"][0].items() >= {"name": "Ansa", "out": False, "boosts": 4, "stash": True}.items()
    assert (dice["move"], dice["ask"]["kind"], dice["ask"]["count"], dice["ask"]["hero"]) == (
        "haggle",
        "dice",
        2,
        "Ansa",
    )
    assert (over["ask"], over["state"]["ending"], over["state"]["phase"]) == (None, "walked", "ending")


def test_without_a_party_it_asks(narrator):
    _, output = narrator("play", POST, "--json", typed="nobody\n2 and marit\n")
    asked, again, begun = frames(output)
    assert asked["ask"] == again["ask"]
    assert [hero["name"] for hero in begun["state"]["heroes"]] == ["Finch", "Marit"]


def test_a_pipe_gets_plain_lines_and_its_last_line_needs_no_line_end(narrator):
    status, output = narrator("play", LEDGER, "--party", ANSA, typed="refuse")
    assert (status, "By harvest the village is gone." in output) == (0, True)


def test_one_seed_gives_one_game(narrator):
    def rolls(seed):
        typed = "boosts never\naccept\nnone\nattack\n" + "strike\n" * 3
        return [
            row
            for row in narrator("play", LEDGER, "--party", ANSA, "--seed", seed, typed=typed)[1].split("\n")
            if "rolls" in row
        ]

    assert rolls(1) == rolls(1) != rolls(2)


def test_resume_picks_the_latest_unfinished_game_wherever_it_is(narrator, tmp_path):
    assert narrator("resume")[0] == 2
    narrator("play", LEDGER, "--party", ANSA, typed="ask")
    narrator("play", LEDGER, "--party", ANSA, "--transcript", tmp_path / "own.md", typed="accept")
    narrator("play", LEDGER, "--party", ANSA, typed="refuse")
    assert frames(narrator("resume", "--json", typed="none\nleave")[1])[0]["state"]["scene"] == "prepare"
    assert frames(narrator("resume", "--json")[1])[0]["state"]["scene"] == "inn"


def test_games_lists_what_is_saved_and_export_takes_the_latest(narrator):
    narrator("play", LEDGER, "--party", ANSA, typed="refuse")
    narrator("play", "One Sheep", "--party", "Wren,Oda")
    titles = [row for row in narrator("games")[1].split("\n") if ", with " in row]
    assert titles == ["One Sheep, with Wren and Oda (1 turn, unfinished)", "The Toll Ledger, with Ansa (2 turns, over)"]
    assert narrator("export")[1].startswith("# One Sheep")


def test_check_takes_a_campaign(narrator, tmp_path):
    (file := tmp_path / "tour.yaml").write_text("title: T\nrules: bastards\njobs:\n  tutorial: {if: gold}\n")
    assert "tour.yaml:4:18: error: Unknown name 'gold'. Declare it under a job's legacy" in narrator("check", file)[1]
    file.write_text("title: T\nrules: bastards\njobs:\n  tutorial: {}\n")
    assert "tutorial.yaml: no faults" in narrator("check", file)[1]


def test_at_and_set(narrator):
    sets = [f"--set={pair}" for pair in ("pay=3", "rope=true", "items=tabard", "hours=2", "alarms=3")]
    for args in (["play", LEDGER, "--party", ANSA, "--at", "gate", *sets], ["resume"]):
        state = frames(narrator(*args, "--json")[1])[0]["state"]
        assert (state["scene"], state["vars"]["pay"], state["items"]) == ("gate", 3, ["rope", "tabard"])
        assert (state["hours"], state["heroes"][0]["alarms"]) == (2, 3)


def test_the_playstyle_flag_outlasts_a_resume(narrator):
    narrator("play", POST, "--party", PELL, "--playstyle", "Gritty", "--dice", "manual", typed="knock")
    assert "Gritty +1" in narrator("resume", typed="attack\n1")[1]


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["plya"], "'play'"),
        (["play", "tutorail"], "'tutorial'"),
        (["play", "missing.yaml"], "No such file"),
        (["play", "."], "directory"),
        (["play", ANSA], "Unknown key 'heroes'"),
        (["play", LEDGER, "--party", PELL], "That party is for And Play"),
        (["play", LEDGER, "--party", "Marit"], "That party is for And Play"),
        (["play", LEDGER, "--party", "Wrne"], "'Wren'"),
        (["play", LEDGER, "--playstyle", "heroic"], "has no playstyle"),
        (["play", LEDGER, "--at", "gaet"], "'gate'"),
        (["play", LEDGER, "--set", "pya=1"], "'pay'"),
        (["play", LEDGER, "--set", "pay=lots"], "whole number"),
        (["play", LEDGER, "--set", "pay"], "NAME=VALUE"),
        (["play", LEDGER, "--party", ANSA, "--transcript", LEDGER / "log.md"], "Cannot write"),
        (["resume", LEDGER], "not a Narrator transcript"),
        (["replay", LEDGER.parent / "the-night-mail"], "no transcript"),
        (["lore", "zzzz"], "know nothing"),
    ],
)
def test_unusable_input_exits_with_2_and_says_why(narrator, args, says):
    status, output = narrator(*args)
    assert (status, says in output) == (2, True)


def test_the_job_board(narrator):
    board = json.loads(narrator("jobs", "--json")[1])
    assert (board[0]["name"], board[0]["rules"]) == ("tutorial", "bastards")
    assert all(Path(job["path"]).is_file() and job["name"] in narrator("jobs")[1] for job in board)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"narrator {command}" in capsys.readouterr().out
