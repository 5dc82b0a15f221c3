import os
import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrator.analysis.playtest import playtest
from narrator.analysis.reports.layout import lay_out
from narrator.analysis.reports.maps import STYLES, mermaid
from narrator.analysis.reports.page import BOX, page
from tests.analysis.bench import job

AWKWARD = """
  a: {choices: {'x"]|<i>': {label: G, goto: '<script>end"); direction LR'}}}
  '<script>end"); direction LR': {goto: won}
"""


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.words = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.words += data


def test_the_diagram_shows_choices_triggers_and_endings():
    scenes = """
  a: {choices: {climb: {label: C, check: {action: leap, success: won, failure: b}}, walk: {label: W, goto: won}}}
  b: {goto: back}
"""
    lines = {
        line.strip() for line in mermaid(job(scenes, top="triggers: {t: {if: hours, goto: lost}}").scenario).split("\n")
    }
    assert {'s1 -->|"climb, walk"| s3', 's1 -->|"climb"| s2', 's3(["won"]):::success', "t1 -.-> s4"} <= lines
    assert 's2 -.-> s2_back>"back"]' in lines


def test_an_authors_text_stays_text_in_the_diagram():
    diagram = mermaid(job(AWKWARD).scenario)
    assert not re.search("<script|<i|direction LR", diagram)
    assert '<script>end"); direction LR' in re.sub(r"#(\d+);", lambda code: chr(int(code[1])), diagram)


def test_the_page_stands_alone_and_an_authors_text_stays_text():
    awkward = job(AWKWARD)
    found = Tags(page(awkward.scenario, [playtest(awkward, exact=True).report]))
    assert "svg" in found.tags and "script" not in found.tags
    assert found.links and all(link.startswith("#") for link in found.links)
    assert '<script>end"); direction LR' in found.words


@given(st.lists(st.tuples(*[st.sampled_from("abcdefgh")] * 2).filter(lambda link: link[0] != link[1]), unique=True))
def test_every_scene_gets_a_place_of_its_own_and_every_link_a_route(links):
    places, routes = lay_out("abcdefgh", links)
    assert len(set(places.values())) == 8
    assert [(routes[link][0], routes[link][-1]) for link in links] == [(places[a], places[b]) for a, b in links]


@given(st.lists(st.tuples(*[st.sampled_from("abcdefgh")] * 2).filter(lambda link: link[0] != link[1]), unique=True))
def test_no_box_touches_another_or_a_link_that_passes_it(links):
    places, routes = lay_out("abcdefgh", links)
    bends = [point for route in routes.values() for point in route[1:-1]]
    for id, (x, y) in places.items():
        assert all(abs(x - far) > BOX[0] for other, (far, row) in places.items() if row == y and other != id)
        assert all(abs(x - far) > BOX[0] / 2 for far, row in bends if row == y)


def test_links_that_need_not_cross_do_not():
    places, _ = lay_out("abcde", [("a", "b"), ("a", "c"), ("b", "e"), ("c", "d")])
    assert (places["b"] < places["c"]) == (places["e"] < places["d"])
    assert places["a"][1] < places["b"][1] < places["e"][1]


def test_the_layout_is_the_same_in_every_process():
    code = (
        "from narrator.analysis.reports import layout, maps; from narrator.storage import jobs;"
        "job = jobs.load(jobs.find('cormuek'));"
        "print(layout.lay_out(list(job.scenes), [(a, b) for a, b in maps.links(job) if a != b]))"
    )
    drawn = {
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}) for n in "12"
    }
    assert len(drawn) == 1


def test_scenes_stand_in_the_same_places_whatever_the_traffic():
    scenes = """
  a: {choices: {near: {label: N, goto: b}, far: {label: F, goto: c}}}
  b: {choices: {wait: {label: W, hours: 1}}}
  c: {goto: d}
  d: {choices: {wait: {label: W, hours: 1}}}
  late: {goto: lost}
"""
    forked = job(scenes, top="triggers: {t: {if: hours, goto: late}}")
    pages = [page(forked.scenario, [playtest(forked, "random", runs=1, seed=seed).report]) for seed in range(16)]
    assert {"b to late" in html for html in pages} == {True, False}
    assert len({tuple(re.findall(r"translate\(.*?\)", html)) for html in pages}) == 1


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour]
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def rgb(digits):
    return [byte / 255 for byte in bytes.fromhex(digits if len(digits) == 6 else "".join(2 * each for each in digits))]


@pytest.mark.parametrize("scheme", [0, 1], ids=["light", "dark"])
def test_labels_are_readable_on_every_shade(scheme):
    tiny = job("a: {goto: won}")
    html = page(tiny.scenario, [playtest(tiny, runs=1).report])
    palette = re.findall(r":root \{(.*?)\}", html, re.DOTALL)[scheme]
    colour = {name: rgb(digits) for name, digits in re.findall(r"--(\w+): #(\w+)", palette)}
    [label] = re.findall(r"\.scene[^{]* text \{[^}]*fill: var\(--(\w+)\)", html)
    often, rare = re.search(r"color-mix\(in srgb, var\(--(\w+)\) .*?, var\(--(\w+)\)\)", html).groups()
    ramp = list(zip(colour[rare], colour[often], strict=True))
    shades = [[low + (high - low) * percent / 100 for low, high in ramp] for percent in range(101)]
    assert min(contrast(colour[label], shade) for shade in [*shades, colour["card"]]) >= 4.5
    assert contrast(shades[0], shades[-1]) >= 2
    for ground in ("paper", "card", "marked"):
        assert min(contrast(colour[words], colour[ground]) for words in ("ink", "soft")) >= 4.5


def test_labels_are_readable_on_the_diagrams_endings():
    for style in STYLES.values():
        colour = {name: rgb(digits) for name, digits in re.findall(r"(\w+):#(\w+)", style)}
        assert contrast(colour["color"], colour["fill"]) >= 4.5
