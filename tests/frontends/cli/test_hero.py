import os
import sys

import pexpect
import pytest

from narrator.storage import roster
from tests.mercenaries import hero, narrator

BARD = ["Ada", "bard", "run", "longsword", "buckler", "spyglass", "1", "wiry", "crook", "Hums."]


def make(*typing, rules="bastards"):
    return narrator("hero", "new", "--rules", rules, "--seed", 1, typing=typing).out


def test_a_bard_is_built_by_the_book_with_the_scores_on_show():
    said = make(*BARD, "save")
    assert hero("Ada").totals == {"run": 2, "leap": 2, "strike": 1, "heave": 1, "aim": 2, "speak": 2}
    assert (hero("Ada").status, hero("Ada").about) == ("crook", "Hums.")
    assert said.count("house table") == 3 and "house ruling" in said
    assert all(f"({points} points)" in said for points in (0, 3, 4, 6, 7, 8, 9, 10))


def test_enter_alone_rolls_a_whole_hero_from_the_way_in():
    said = narrator(typing=["hero", *[""] * 14]).out
    (name,) = roster.load().names()
    assert sum(hero(name).totals.values()) == 10 and "for Physique" in said


def test_back_passes_over_a_grip_that_was_never_asked():
    said = make("back", "Ada", "slayer", "spear", "back", "back", "ranger", "crossbow", "crossbow", *[""] * 6)
    assert "spear takes both hands" in said
    assert (hero("Ada").archetype, hero("Ada").primary, hero("Ada").offhand) == ("ranger", "crossbow", "crossbow")


def test_the_review_can_go_back_or_change_one_thing_or_think_better_of_it():
    make(*BARD, "back", "Sings.", "archetype", "slayer", "primary", "back", "save")
    ada = hero("Ada")
    assert (ada.about, ada.archetype, ada.spare, ada.offhand) == ("Sings.", "slayer", None, "buckler")


def test_a_wrong_answer_is_asked_again():
    narrator("hero", "random", "Bea")
    said = make("bea", "7", "a, b", "Ada", "brad", *BARD[1:3], "long", "99", *BARD[3:], "save")
    for complaint in ("already a hero", "needs a letter", "comma", "Did you mean 'bard'", "longbow, longsword", "'99'"):
        assert complaint in said
    assert hero("Ada").primary == "longsword"


@pytest.mark.parametrize("typing", [BARD, [*BARD[:3], "quit"]])
def test_leaving_early_saves_nothing(typing):
    assert "unchanged" in make(*typing)
    assert not roster.path().exists()


def test_a_sketch_may_leave_skills_blank():
    said = make("Pell", "thief", "a, b, c, d, e", "stealth, lore", "", "yes", "", "save", rules="and-play")
    assert "room for 4" in said and "2 blank skills" in said
    assert (hero("Pell").skills, hero("Pell").gear, hero("Pell").armoured) == (["stealth", "lore"], [], True)


def test_a_seed_gives_the_same_hero_under_a_free_name():
    for name in ([], [], ["Ada"]):
        narrator("hero", "random", *name, "--seed", 5)
    sheets = [hero(name).model_dump(exclude={"name"}) for name in roster.load().names()]
    assert sheets == [sheets[0]] * 3


def test_the_list_is_the_default_and_show_knows_the_ready_made():
    narrator("hero", "random", "Ada")
    assert narrator("hero").out == narrator("hero", "list", "--plain").out
    assert "Ada: " in narrator("hero").out and "Marit" in narrator("hero").out
    assert "Primary Weapon: Longbow" in narrator("hero", "show", "wren").out


def test_editing_changes_only_what_is_asked():
    make(*BARD, "save")
    narrator("hero", "edit", "ada", typing=["name", "Bea", "primary", "spear", "save"])
    assert roster.load().names() == ["Bea"]
    assert (hero("Bea").offhand, hero("Bea").spare) == ("spear", "run")


@pytest.mark.parametrize(
    ("argv", "complaint"),
    [
        (["show", "Adda"], "Did you mean 'Ada'?"),
        (["edit", "Wren"], "no hero called 'Wren' on the roster"),
        (["edit", "Ada", "--set", "colour=red"], "has no 'colour'"),
        (["edit", "Ada", "--set", "name"], "KEY=VALUE"),
        (["edit", "Ada", "--set", "name="], "'name' is missing"),
        (["random", "ADA"], "already a hero"),
        (["new", "Ada", "--rules", "bastards"], "already a hero"),
        (["random", "x" * 61], "60 characters"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(argv, complaint):
    narrator("hero", "random", "Ada")
    before, ran = roster.load(), narrator("hero", *argv)
    assert ran.status == 2 and complaint in ran.err and roster.load() == before


@pytest.mark.parametrize(("typing", "left"), [([], ["Ada"]), ([""], ["Ada"]), (["no"], ["Ada"]), (["Yes"], [])])
def test_deleting_needs_a_yes(typing, left):
    narrator("hero", "random", "Ada")
    narrator("hero", "delete", "ada", typing=typing)
    assert roster.load().names() == left


def test_a_sheet_prints_as_text():
    assert "Strikes     [ ][ ][ ]\n" in narrator("hero", "sheet", "Marit").out
    assert "  Aim     4  " in narrator("hero", "sheet", "Wren").out


def test_an_html_sheet_keeps_text_as_text_and_overwrites_only_when_asked(tmp_path):
    page, name = tmp_path / "sheet.html", "<img src=x>"
    narrator("hero", "random", name)
    page.write_text("mine")
    assert narrator("hero", "sheet", name, "-o", page).status == 2 and page.read_text() == "mine"
    narrator("hero", "sheet", name, "-o", page, "--force")
    assert "<h1>&lt;img src=x&gt;</h1>" in page.read_text() and name not in page.read_text()


def test_a_hero_can_be_made_in_a_terminal():
    argv, env = ["-m", "narrator", "hero", "new", "Ada", "--rules", "and-play"], {"PROMPT_TOOLKIT_NO_CPR": "1"}
    with pexpect.spawn(sys.executable, argv, env={**os.environ, **env, "TERM": "xterm"}, encoding="utf-8") as child:
        for question in ("What are they", "Name up to four", "Name any", "good armour", "Describe", "Is that right"):
            child.expect(question)
            child.expect(">")
            child.send("roll\r" if question == "Name up to four" else "\r")
        child.expect("is on the roster")
    assert len(hero("Ada").skills) == 3
