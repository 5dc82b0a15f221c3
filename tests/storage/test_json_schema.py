"""The JSON Schema and the loader give one verdict, on files with every key changed in every way."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from narrator.frontends.cli import schema
from narrator.scenario.problems import Invalid
from narrator.storage import jobs

SCHEMA = json.loads(schema.as_text())
VALIDATOR = Draft7Validator(SCHEMA)
# What takes more than one place in the file to see, or the meaning of an expression.
BEYOND_A_SCHEMA = re.compile(
    "Unknown (scene|item|variable|name|foe)|whole expression|expression cannot hold|only in a fight|is a flag"
    "|Give every outcome|End its branch|After the stash|must be an ending|is unique, so|100 foes|is given twice"
    "|only one Monster|never returns|is recursive|is not a word that|where a word belongs|no file"
)
END = "z: {ending: success}"
FIGHT = "won: z, fled: z, parlay: z, lost: z, retreat: z, rounds: [{if: n, wound: 1}], choices: {c: {label: L}}"
# Each is a game, more for its top level, and the scene `a`. Only the parts that are given here are changed.
SAMPLES = {
    "top": ("bastards", None, "{goto: z}"),
    "header": (
        "bastards",
        "summary: S, author: A, tone: T, warnings: [W], teach: true, legacy: {m: 1}, show: {N: n}, show_if: n, "
        "defeat: z, triggers: {t: {if: n}}, house_rules: {down_at: 9, boosts_per_roll: 2}",
        "",
    ),
    "item": ("and-play", "items: {i: {name: N, words: [w], common: true}}, playstyle: gritty, fate: left for dead", ""),
    "scene": ("bastards", "", "{title: T, text: [T, {if: n, text: T, else: E}], again: A, details: {d: D}, goto: z}"),
    "ending": ("and-play", "", "{ending: partial, heal: 1, harm: {strikes: 1}}"),
    "choice": ("bastards", "", "{choices: {c: {label: L, once: true, if: n, needs: i, set: {n: 1}, give: [i]}}}"),
    "nested": ("bastards", "", "{choices: {c: {label: L, hidden: true, hint: H, choices: {d: {label: L}}, goto: z}}}"),
    "return": ("and-play", "", "{choices: {c: {label: L, return: true}}}"),
    "words": ("bastards", "vars: {n: 0, mood: [calm, angry]}, foes: {f: {goons: 2}}", ""),
    "offer": ("and-play", "", "{offer: {patron: P, pay: P, accept: z, refuse: {goto: z}}}"),
    "stash": ("bastards", "", "{stash: {suggest: [i], then: z}, forage: true}"),
    "branch": ("and-play", "", "{branch: [{if: n, goto: z}, z]}"),
    "table": ("bastards", "", "{table: {1-3: z, '4': z, 5-6: {goto: z}}}"),
    "action": ("bastards", "", "{check: {action: leap, who: all, need: 2, short: z, success: z, failure: z}}"),
    "reaction": ("bastards", "", "{check: {reaction: [dodge], penalty: alarm, success: z, failure: z}}"),
    "goons": ("bastards", "", f"{{fight: {{foes: [{{goons: 2, boss: B}}, {{swarm: 3}}], {FIGHT}}}}}"),
    "monster": ("bastards", "", "{fight: {foes: {monster: troll, after_four: flee}, won: z, lost: z}}"),
    "test": ("and-play", "", "{check: {target: hard, skills: [s], crucial: true, success: z, failure: z}}"),
    "foes": ("and-play", "", "{fight: {foes: [{name: N, harm: {condition: C}}], first: foes, won: z, lost: z}}"),
}
VALUES = ["", "z", "yes", "Off", 0, 2, -1, 1.5, True, [], ["z"], [[]], [""], {}, {"goto": "z"}, {"text": "T"}]
KEYS = yaml.safe_load(
    "{goto: z, branch: [z], table: {1-6: z}, ending: success, choices: {c: {label: L}}, stash: {then: z}, action: run,"
    " reaction: block, short: z, goons: 1, monster: troll, boss: B, hp: 3, unique: true, '3': z, odd: 1, heal: 1}"
)


def changed(node):
    """Every way to change one thing in it."""
    yield from VALUES
    if isinstance(node, str):
        yield from (node.upper(), node.title(), [node])
    elif isinstance(node, list):
        yield from (node[0], node * 2)
        yield from ([*node[:at], new, *node[at + 1 :]] for at, item in enumerate(node) for new in changed(item))
    elif isinstance(node, dict):
        yield from (node | {key: value} for key, value in KEYS.items() if key not in node)
        for key, value in node.items():
            rest = {other: kept for other, kept in node.items() if other != key}
            yield from (rest, rest | {key.upper(): value}, rest | {key.title(): ""})
            yield from (node | {key: new} for new in changed(value))


def files(rules, top, scene):
    whole = yaml.safe_load(
        f"{{title: T, rules: {rules}, start: a, vars: {{n: 0}}, items: {{i: {{}}}}, scenes: {{a: {{goto: z}}, {END}}}}}"
    )
    if top is None:
        return [whole, *changed(whole)]
    part = yaml.safe_load(scene or f"{{{top}}}")
    parts = [part, *changed(part)]
    if scene:
        return [whole | {"scenes": whole["scenes"] | {"a": new}} for new in parts]
    return [whole | new for new in parts if isinstance(new, dict)]


def problems(source):
    try:
        jobs.from_text(source)
    except Invalid as invalid:
        return [problem.message for problem in invalid.problems]
    return []


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_schema_and_the_loader_agree(sample):
    sound, *others = files(*SAMPLES[sample])
    assert VALIDATOR.is_valid(sound) and not problems(json.dumps(sound))
    disputed = []
    for source in dict.fromkeys(map(json.dumps, others)):
        found, valid = problems(source), VALIDATOR.is_valid(json.loads(source))
        missed = valid and not all(map(BEYOND_A_SCHEMA.search, found))
        if missed or not (valid or found):
            disputed.append((source, found))
    assert disputed == []


@pytest.mark.parametrize("parser", [yaml.SafeLoader, yaml.BaseLoader])
def test_they_agree_whatever_an_editor_makes_of_a_bare_word(parser):
    source = f"""\
Title: 1984
RULES: And Play
start: a
tone:
scenes:
  a:
    Choices: {{go: {{label: No, once: yes, table: {{1: z, 2-6: z}}}}}}
  {END}
"""
    assert not problems(source) and VALIDATOR.is_valid(yaml.load(source, parser))
