import json
from pathlib import Path

import pytest

from narrator.frontends.cli import main

EXAMPLES = Path(__file__).parents[1] / "examples"
LEDGER, POST = str(EXAMPLES / "the-toll-ledger.yaml"), str(EXAMPLES / "the-goblin-post.yaml")


def report(capsys, *args):
    assert main(["playtest", *args, "--runs", "60", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_report_in_the_terminal_has_endings_fights_and_choices(capsys):
    assert main(["playtest", LEDGER, "--runs", "100", "--policy", "frugal", "--choices"]) == 0
    said = capsys.readouterr().out
    for words in ("95% interval", "paid", "brawl (line", "Bruises", "haggle", "took the job"):
        assert words in said


def test_what_bots_are_not_offered_is_not_called_never_taken(capsys):
    assert main(["playtest", "tutorial", "--runs", "200"]) == 0
    said = capsys.readouterr().out
    assert "obstacle. `--hidden` lets them" in said and "wall/obstacle" not in said
    assert "obstacle" in report(capsys, "tutorial")["scenes"]["wall"]["withheld"]
    assert not report(capsys, "tutorial", "--hidden")["scenes"]["wall"]["withheld"]


def test_sizes_take_the_first_heroes_of_the_party(capsys):
    assert [len(each["party"]) for each in report(capsys, POST, "--sizes", "1,3-4")["sizes"]] == [1, 3, 4]
    assert main(["playtest", POST, "--sizes", "--runs", "5"]) == 0
    assert "6 heroes" in capsys.readouterr().out


def test_set_and_at_change_where_play_begins(capsys):
    assert report(capsys, LEDGER, "--at", "office", "--set", "hours=3")["endings"] == {"stocks": 1}


def test_the_playstyle_changes_the_danger(capsys):
    gritty, heroic = (report(capsys, POST, "--sizes", "1", "--playstyle", style) for style in ("gritty", "heroic"))
    assert gritty["tallies"] != heroic["tallies"]


@pytest.mark.parametrize(
    "flags", [[LEDGER], [POST, "--exact", "--sizes", "1", "--policy", "frugal"], ["tutorial", "--hidden"]]
)
def test_save_writes_a_transcript_for_each_ending_that_replays(capsys, tmp_path, flags):
    endings = report(capsys, *flags, "--save", str(tmp_path / "games"))["endings"]
    assert {path.stem for path in (tmp_path / "games").iterdir()} == set(endings)
    assert main(["replay", str(tmp_path / "games")]) == 0


def test_save_keeps_to_its_folder(capsys, tmp_path):
    (path := tmp_path / "job.yaml").write_text(
        "title: T\nrules: bastards\nstart: ../x\nscenes: {../x: {ending: success}}"
    )
    report(capsys, str(path), "--save", str(tmp_path / "games"))
    assert [path.name for path in (tmp_path / "games").iterdir()] == ["___x.md"]


def test_nothing_is_overwritten_unless_forced(capsys, tmp_path):
    (page := tmp_path / "page.html").write_text("mine")
    assert main(["playtest", POST, "--html", str(page)]) == 2
    assert page.read_text() == "mine"
    report(capsys, POST, "--html", str(page), "--force", "--sizes", "1-2")
    assert "By size of party" in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (["--set", "pay"], "NAME=VALUE"),
        (["--set", "pey=1"], "'pay'"),
        (["--playstyle", "heroic"], "no playstyle"),
        (["--party", str(EXAMPLES / "ansa.yaml"), "--sizes", "2"], "this party has 1"),
    ],
)
def test_unusable_flags_are_explained(capsys, flags, says):
    assert main(["playtest", LEDGER, *flags]) == 2
    assert says in capsys.readouterr().err


def test_map_prints_a_diagram(capsys):
    assert main(["map", LEDGER]) == 0
    assert capsys.readouterr().out.startswith("flowchart TD\n")
