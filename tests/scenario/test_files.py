"""Scenario files as people write and save them."""

import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.scenario.problems import Invalid
from narrator.storage import jobs
from tests.capped import narrator_within
from tests.players import ANSA, LEDGER, POST, start

TOP = "title: T\nrules: bastards\nvars: {coin: 1}\nstart: hall\nscenes:\n  done: {text: Over., ending: success}\n"


def problems(source):
    with pytest.raises(Invalid) as invalid:
        jobs.from_text(source)
    return invalid.value.problems


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("text: Guard: Halt!", "quotes"),
        ('text: "Run," she says.', "quotes"),
        ("text: {hero} ducks", "quotes"),
        ("text: {hero}", "quotes"),
        ("text: [Knock] twice", "quotes"),
        ("text: !Bang it goes", "quotes"),
        ("text: &so on", "quotes"),
        ("text: *sighs*", "quote"),
        ("text: Dock #4", "quotes"),
        ('text: "Never closed', "never closed"),
        ('text: "C:\\path"', "backslash"),
        ("text: Bell\x07", "U+0007"),
        ('text: "Red \\e[31m"', "U+001B"),
        ("text: 'A {brace'", "'{{'"),
        ("text: You have {cion}.", "'coin'"),
        ("txet: Hall.", "'text'"),
        ("harm: {strikes: 1}", "Unknown key 'harm'"),
        ("next: done", "'goto'"),
        ("set: coin = 3", "{coin: 3}"),
        ("hours: 1 if done else 0", "visited(done)"),
        ("choices: {go: {label: A, check: {action: Sneak}}}", "Write 'leap'"),
        ("set: {cion: 1}", "'coin'"),
        ("give: rope", "Unknown item"),
        ("hours: [1]", "plain text"),
        ("forage: perhaps", "true or false"),
        ("drop: 1", "only in a fight"),
        ("check: {action: leap, success: done}", "goes on in one way"),
        ("choices: {go: {label: Go, then stop, goto: done}}", "comma"),
        ("choices: {go: {goto: done}}", "'label' is missing"),
        ("choices: {2: {label: Two}}", "bare number"),
        ("choices: {go: {label: A}, Go: {label: B}}", "letter case"),
        ("choices: {go: {label: A, check: {action: lepa}}}", "'leap'"),
        ("choices: {go: {label: A, check: {success: done}}}", "'action' or a 'reaction'"),
        ("choices: {go: {label: A, table: {1-4: done, 4-6: done}}}", "twice"),
        ("choices: {go: {label: A, fight: {foes: [{goons: 101}]}}}", "100 foes"),
        ("choices: {go: {label: A, fight: {foes: [{monster: wyrm}]}}}", "'hp'"),
        ("choices: {go: {label: A, fight: {foes: [{monster: troll}, {monster: ghost}]}}}", "one Monster"),
        ("choices: {go: {label: A, fight: {foes: [{goons: 2}], choices: {aim: {label: B}}}}}", "built in"),
    ],
)
def test_a_mistake_is_reported_at_its_line_with_the_mend(row, says, either_parser):
    found = problems(f"{TOP}  hall:\n    goto: done\n    {row}\n")
    assert [problem.line for problem in found if says in problem.message] in ([9], [8])
    assert len(found) == 1


@pytest.mark.parametrize(
    ("source", "line", "says"),
    [
        ("", 1, "empty"),
        ("```yaml\ntitle: T\n```\n", 1, "code fence"),
        ("title:\xa0T\nrules: bastards\n", 1, "no-break space"),
        ("title: T\nrules:bastards\nstart: a\n", 2, "no space"),
        ("- a\n", 1, "keys with values"),
        ("title: T\n", 1, "'rules' is missing"),
        ("title: T\nrules: bastard\n", 2, "'bastards'"),
        (f"{TOP}  hall: {{text: Hall.}}\n", 7, "no options"),
        (f"{TOP}  hall: {{branch: [{{if: coin, goto: done}}]}}\n", 7, "no 'if'"),
        (f"{TOP}  hall: {{goto: done, ending: success}}\n", 7, "is an ending"),
        (f"{TOP}  hall: {{goto: done}}\n  hall: {{goto: done}}\n", 8, "line 7"),
        (f"{TOP}  hall: {{goto: done}}\ndefeat: hall\n", 8, "must be an ending"),
        (f"{TOP}  hall: {{goto: done}}\nlegacy: {{hours: 0}}\n", 8, "built in"),
        (f"{TOP}  hall: {{goto: done}}\nlegacy: {{fame: high}}\n", 8, "whole number"),
        (f"{TOP}  hall: {{goto: done}}\ntriggers: {{bell: {{text: Dong.}}}}\n", 8, "no 'if'"),
        (f"{TOP}  hall: {{goto: done}}\n---\ntitle: U\n", 9, "second document"),
        (f"{TOP}  hall:\n\tgoto: done\n", 8, "tab"),
        (f"{TOP}  hall: {'[' * 70}{']' * 70}\n", 7, "60 levels"),
    ],
)
def test_a_broken_file(source, line, says, either_parser):
    (problem,) = problems(source)
    assert (problem.line, says in problem.message) == (line, True)


def test_one_run_reports_every_mistake():
    rows = (
        "  hall:\n    choices:\n      a: {label: A, goto: dnoe}\n      b: {lable: B}\n      c: {label: C, if: cion}\n"
    )
    assert {problem.line for problem in problems(TOP + rows)} == {9, 10, 11}


def test_prose_that_yaml_cannot_parse_hides_no_later_mistake():
    rows = "  hall:\n    text: Guard: Halt!\n    goto: yard\n  yard:\n    text: {hero} ducks\n    goto: dnoe\n"
    assert [problem.line for problem in problems(TOP + rows)] == [8, 11, 12]


def test_scalars_stay_as_typed(tmp_path):
    job = "Title: 1.10\nrules: Bastards\nstart: no\nscenes:\n  no:\n    text: [12:30, 010, no, 'a {{b}} # c']\n"
    player = start(tmp_path, job + "    choices: {yes: {label: On, goto: null}}  # so\n  null: {ending: Success}\n")
    assert player.text.startswith("1.10\n")
    assert "12:30\n\n010\n\nno\n\na {b} # c" in player.text
    assert player.type("yes").state["ending"] == "null"


SAVED = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "classic mac": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "untidy": lambda text: ("---\n" + text.replace("}\n", "}  \n\n").rstrip()).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_it_is_the_same_game(tmp_path, way):
    text = LEDGER.read_text("utf-8").replace("Drowned Ox", "Bœuf Noyé")
    (saved := tmp_path / "saved.yaml").write_bytes(SAVED[way](text))
    games = [start(tmp_path / "a", text), start(tmp_path / "b", saved)]
    assert games[0].text == games[1].text
    assert len({game.play("ask; accept; rope; attack").text for game in games}) == 1


def test_another_encoding_is_named_as_the_cause(tmp_path):
    (path := tmp_path / "job.yaml").write_bytes(f"{TOP}  hall: {{text: Café au lait, goto: done}}\n".encode("cp1252"))
    with pytest.raises(Invalid, match=r"job.yaml:7:1: .*UTF-8"):
        jobs.load(path)


LAUGHS = "a: &a [x, x]\n" + "".join(f"a{n}: &a{n} [*a, *a, *a]\n" for n in range(50))
TOO_MUCH = {"8 MB": "#" * (9 << 20), "60 levels": "[" * (4 << 20), "alias": LAUGHS, "values": "[" + "1," * (3 << 20)}


@pytest.mark.parametrize("says", TOO_MUCH)
def test_a_file_past_a_limit_is_refused_within_a_cap_on_memory(tmp_path, says):
    (path := tmp_path / "job.yaml").write_text(TOO_MUCH[says])
    done = narrator_within(600, "play", path, "--party", ANSA)
    assert (done.returncode, says in done.stderr) == (2, True)


@settings(max_examples=300)
@given(
    st.sampled_from([LEDGER, POST]), st.integers(0, 4400), st.integers(0, 40), st.text("{}[]:,-#'\"\n x1?", max_size=4)
)
def test_any_damage_to_a_file_loads_or_gives_a_clear_error(example, at, length, inserted):
    text = example.read_text("utf-8")
    at %= len(text)
    with suppress(Invalid):
        assert jobs.from_text(text[:at] + inserted + text[at + length :]).scenes
