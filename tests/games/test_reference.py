"""`rules TOPIC`, in play and on the command line, and the pages made from it."""

from pathlib import Path

import pytest

from narrator.engine.questions import Refused
from narrator.frontends.cli import main
from narrator.games import GAMES, game_named

DOCS = Path(__file__).parents[2] / "docs"


def look_up(rules, topic):
    return [line.text for line in game_named(rules).teaching.look_up(topic)]


@pytest.mark.parametrize("rules", GAMES)
def test_every_name_and_other_word_finds_its_own_entry(rules):
    reference = game_named(rules).reference
    for entry in reference.entries:
        for word in (entry.name, entry.name.upper(), *entry.also):
            assert reference.find(word).entry is entry, word


@pytest.mark.parametrize("rules", GAMES)
def test_every_table_has_its_entry_and_every_entry_is_listed(rules):
    reference, contents = game_named(rules).reference, " ".join(look_up(rules, ""))
    assert reference.tables.keys() <= {entry.topic for entry in reference.entries}
    assert all(entry.name in contents for entry in reference.entries)


@pytest.mark.parametrize(
    ("rules", "typed", "heading"),
    [
        ("bastards", "bosts", "Boosts"),
        ("bastards", "how does the stash work?", "Stash"),
        ("bastards", "the Silver Rule", "Ground rules"),
        ("bastards", "copper", "Ground rules"),
        ("bastards", "parely", "Parlay"),
        ("bastards", "Dodge", "Reactions"),
        ("bastards", "zweihänder", "Primary Weapons"),
        ("bastards", "troll", "Monsters"),
        ("bastards", "can I use a kite shield", "Offhand Weapons"),
        ("and-play", "fumbel", "Ones"),
        ("and-play", "chancy", "Targets"),
        ("and-play", "what is armor for", "Armour"),
        ("and-play", "re-roll", "Rerolls"),
    ],
)
def test_typos_and_other_words_are_forgiven(rules, typed, heading):
    assert look_up(rules, typed)[0] == heading


@pytest.mark.parametrize("typed", ["xyzzy", "spaceships", "x" * 5000], ids=len)
def test_an_unknown_topic_is_refused(typed):
    with pytest.raises(Refused, match="list of topics"):
        look_up("bastards", typed)


def test_the_book_and_the_house_are_told_apart():
    _, book, *house = look_up("bastards", "boosts")
    assert book.startswith("By the book:") and all(row.startswith("House ruling:") for row in house) and house
    assert look_up("bastards", "costume")[1].startswith("House ruling:")


def test_the_tables_are_whole():
    sizes = {topic: len(look_up("bastards", topic)) - 2 for topic in ("primary", "offhand", "physique", "status")}
    assert sizes == {"primary": 22, "offhand": 43, "physique": 6, "status": 6}
    assert "Ranger (Hunter): Run +1, Leap +1, Aim +2" in look_up("bastards", "archetypes")


@pytest.mark.parametrize(
    ("argv", "titles"),
    [
        ([], ["Half-Handed Bastards", "And Play"]),
        (["retreat"], ["Half-Handed Bastards", "And Play"]),
        (["retreat", "--rules", "and-play"], ["And Play"]),
        (["golden", "rule"], ["Half-Handed Bastards"]),
    ],
)
def test_the_command_answers_for_each_game_that_has_the_rule(argv, titles, capsys):
    assert main(["rules", *argv]) == 0
    rows = capsys.readouterr().out.splitlines()
    assert [row for row in rows if row in ("Half-Handed Bastards", "And Play")] == titles


@pytest.mark.parametrize("argv", [["xyzzy"], ["goons", "--rules", "and-play"], ["goons", "--markdown"]])
def test_the_command_refuses_what_it_cannot_answer(argv, capsys):
    assert main(["rules", *argv]) == 2
    printed = capsys.readouterr()
    assert printed.err and not printed.out


@pytest.mark.parametrize("rules", GAMES)
def test_the_rules_pages_are_current(rules, capsys):
    assert main(["rules", "--rules", rules, "--markdown"]) == 0
    mend = f"Run: narrator rules --rules {rules} --markdown > docs/rules-{rules}.md"
    assert (DOCS / f"rules-{rules}.md").read_text("utf-8") == capsys.readouterr().out, mend
