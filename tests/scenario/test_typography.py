"""What a word processor or a web page does to a file: the same game, or a message that names the cause."""

import json
import re
import unicodedata

import pytest

from narrator.frontends.cli import main
from narrator.scenario.problems import Invalid
from narrator.scenario.reading import read_text
from narrator.storage import jobs
from tests.players import start

pytestmark = pytest.mark.usefixtures("either_parser")

TOP = "title: T\nrules: bastards\nvars: {coin: 1, seen: false}\nstart: hall\nscenes:\n  hall:\n    ending: success\n"


def refusal(source):
    with pytest.raises(Invalid) as invalid:
        jobs.from_text(source)
    (problem,) = invalid.value.problems
    return problem


@pytest.mark.parametrize(
    "row",
    [
        "text: \u201cMeet me at dock # 4, and come alone.\u201d",
        "text: \u2018It\u2019s chalked.  # Twice.\u2019",
        "text: \xabQuai # quatre\xbb",
        "text: \u201eTor # Vier\u201c",
        'text: She says "dock # Four" and goes',
        "text: She says 'dock # Four' and goes",
        "text: A crate (lot # Nine) is open",
        "text: Meet me at dock # 4",
        "text: Someone has chalked a # On the door",
        "text: The sign says # and nothing else.",
        "text: # 4 is the door.",
        "text: Meet me at dock\n      #4, and come alone.",
        "text:\n      - Room # 12 is locked.",
        "title: Cell # 9",
        "details:\n      door: It is door # 4.",
    ],
)
def test_prose_is_never_cut_at_a_hash(row):
    assert "' #'" in refusal(f"{TOP}    {row}\n").message


def test_a_hash_inside_brackets_is_named():
    assert "' #'" in refusal(f"{TOP}    details: {{door: Door # 4}}\n").message


@pytest.mark.parametrize(
    ("row", "value"),
    [
        ("text: A hall. # 2 doors, or so.", "A hall."),
        ("text: \u201cHalt!\u201d # the guard\u2019s line", "\u201cHalt!\u201d"),
        ("text: A hall # TODO", "A hall"),
        ("text: A hall # needs more", "A hall"),
        ("text: A hall  # 2 doors", "A hall"),
        ("text: It's dark # don't say why", "It's dark"),
        ("text: A hall\n#4 is next", "A hall"),
        ("text: A hall\n      # say more", "A hall"),
        ("label: Open the door # leads to the hall.", "Open the door"),
        ("hours: 3 # 3 is plenty", "3"),
        ("goto: a # the hall", "a"),
        ("text: 'Dock # 4' # 4 is right", "Dock # 4"),
        ("text: >-\n  Dock # 4", "Dock # 4"),
    ],
)
def test_a_comment_is_still_a_comment(row, value):
    problems = []
    assert (list(read_text(row, "job.yaml", problems).values()), problems) == ([value], [])


JOB = """\
title: "T"
rules: and-play
vars: {coin: -1}
items:
  rope: {}
start: hall
scenes:
  hall:
    text: "{hero} has {coin - 1}."
    give:
      - rope
    choices:
      go: {label: "Go", once: true, if: coin <= 2 and visited("hall"), goto: yard}
  yard:
    add: {coin: -2}  # the toll
    check:
      skills: [climbing]
      success: back
      failure: hall
"""


def meaning(node):
    if isinstance(node, dict):
        return {str(key): meaning(value) for key, value in node.items()}
    return [meaning(item) for item in node] if isinstance(node, list) else " ".join(node.split())


@pytest.mark.parametrize("odd", "\xa0\u202f\u3000\u200b\u200d\u2060\ufeff\u200e\xad")
def test_an_invisible_character_anywhere_changes_nothing_or_is_named(odd):
    clean = meaning(read_text(JOB, "job.yaml", []))
    prose = [found.span(1) for found in re.finditer('(?:title|text|label): ("[^"]*)', JOB)]
    if unicodedata.category(odd) == "Zs":
        spoilt = [JOB[: gap.start()] + odd + JOB[gap.start() + (gap[0] == " ") :] for gap in re.finditer("[ \n]", JOB)]
    else:
        places = [at for at in range(1, len(JOB)) if not any(first < at <= last for first, last in prose)]
        spoilt = [JOB[:at] + odd + JOB[at:] for at in places]
    for source in spoilt:
        try:
            jobs.from_text(source)
        except Invalid as invalid:
            assert f"U+{ord(odd):04X}" in str(invalid), source
        else:
            assert meaning(read_text(source, "job.yaml", [])) == clean, source


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("\u22122", "-2"),
        ("coin \u2013 3", "-2"),
        ("coin\u22123", "-2"),
        ("coin\u200b\xa0\xd7 \uff13", "3"),
        ("coin \u2265 1", "true"),
        ("visited(\u201chall\u201d)", "false"),
        ("visited(\u2018hall\u2019)", "false"),
        ("debt", "-4"),
        ("king\u2019s\u2013men + has(king\u2019s\u2013ring)", "7"),
    ],
)
def test_typographic_signs_in_an_expression_mean_the_plain_ones(tmp_path, written, value):
    top = TOP.replace("seen: false}", "debt: \u22124, king\u2019s\u2013men: 7}\nitems: {king\u2019s\u2013ring: {}}")
    assert f"It is {value}." in start(tmp_path, f"{top}    text: It is {{{written}}}.\n").text


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("start: hall", "start: \u201chall\u201d", "U+201C"),
        ("  hall:", "  hall\u2011:", "U+2011"),
        ("ending: success", "ending: \u2018success\u2019", "U+2018"),
        ("start:", "house_rules: {down_at: \u22121}\nstart:", "U+2212"),
        ("start:", "warnings:\n  - rats\n  \u2013 fire\nstart:", "U+2013"),
        ("title: T", "title: \u201cT: a tale\u201d", "curly quotes"),
    ],
)
def test_a_typographic_character_that_spoils_a_name_is_named(old, new, says):
    assert says in refusal(TOP.replace(old, new)).message


def test_prose_and_other_scripts_keep_their_invisible_characters():
    persian, french = "\u0645\u06cc\u200c\u0631\u0648\u0645", "Halte\xa0! Qui va l\xe0\u202f?"
    assert read_text(f"goto: {persian}\ntext: {french}", "job.yaml", []) == {"goto": persian, "text": french}


def test_nothing_can_be_added_to_a_flag():
    problem = refusal(f"{TOP}    add: {{seen: 1}}\n")
    assert problem.line == 8 and "set: {seen: true}" in problem.message


@pytest.mark.parametrize(
    ("row", "shown", "warned"),
    [
        ("set: {seen: seen + 2}", {"coin": 1, "seen": 2}, True),
        ("set: {coin: coin > 0}", {"coin": True, "seen": False}, True),
        ("set: {seen: not seen, coin: 'max(coin, 3)'}", {"coin": 3, "seen": True}, False),
        ("add: {coin: not seen}", {"coin": 2, "seen": False}, False),
    ],
)
def test_setting_a_variable_to_the_other_kind_plays_and_check_warns(tmp_path, capsys, row, shown, warned):
    assert start(tmp_path, f"{TOP}    {row}\nshow: {{Coin: coin, Seen: seen}}\n").state["vars"] == shown
    assert main(["check", str(tmp_path / "job.yaml"), "--json"]) == 0
    found = [(it["code"], it["severity"], it["line"]) for it in json.loads(capsys.readouterr().out)["findings"]]
    assert found == [("mixed-kinds", "warning", 8)] * warned
