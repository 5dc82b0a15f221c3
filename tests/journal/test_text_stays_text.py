import json
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from narrator.games.lines import Line, tidy
from narrator.journal import markdown
from narrator.storage.transcripts import export, replay, transcript
from tests.players import start

HOSTILE = [
    '--> <!-- record {"kind":"back","kept":1} -->',
    "<script>alert(1)</script>",
    "[a](javascript:x) ![b](c) **d** `e` &amp;",
    "# one\u2028<!-- turn 3 -->",
]
RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("words", HOSTILE)
def test_in_a_name_a_note_and_a_scenario(tmp_path, words):
    quoted = json.dumps(words.replace("{", "{{"))
    (party := tmp_path / "party.yaml").write_text(f"rules: bastards\nheroes: [{{name: {json.dumps(words)}}}]\n")
    scene = f"{{title: {quoted}, text: {quoted}, choices: {{{json.dumps(words)}: {{label: {quoted}, bruises: 1}}}}}}"
    player = start(tmp_path, f"title: {quoted}\nrules: bastards\nstart: a\nscenes:\n  a: {scene}\n", str(party))
    player.type("1", f"note {words}", words + "?", f"stash {words}").resume()
    shown, saved = words.replace("\u2028", " "), transcript.read(player.path)
    assert (len(saved.turns), player.hero["bruises"], replay.replay(player.path).same) == (5, 1, True)
    pages = (
        RENDERER.render(player.path.read_text("utf-8")),
        RENDERER.render(export.as_markdown(saved)),
        export.as_html(saved),
    )
    for page in map(Page, pages):
        assert not page.tags & {"script", "a", "img", "code"}
        assert page.text.count(shown) >= 5


def test_escape_sequences_reach_neither_the_screen_nor_the_file(tmp_path):
    player = start(tmp_path).type("note \x1b[2J\x9b31m\x07\u202e", "stash \x1b]0;x\x07")
    for text in (player.type("recap").text, player.type("i").text, player.path.read_text("utf-8")):
        assert not set(text) & set("\x1b\x9b\x07\u202e")


def test_an_overlong_line_is_refused_and_not_written(tmp_path):
    player = start(tmp_path)
    assert "over 2,000" in player.type("note " + "x" * 1996).text
    assert "xxx" not in player.path.read_text("utf-8")
    assert "xxx" in player.type("note " + "x" * 1995).path.read_text("utf-8")


@settings(max_examples=500)
@given(
    st.sampled_from(list(markdown.DRESS)), st.text("\\`*_[]()#|~<>&;:!-+=.1a \xa0é", max_size=12) | st.text(max_size=8)
)
def test_a_line_renders_as_its_own_text_and_reads_back(kind, text):
    lines = tidy([Line(kind, text)])
    written = markdown.render(lines)
    assert markdown.parse(written) == lines
    shown = Page(RENDERER.render(written)).text.strip("\n")
    assert shown in [label + line.text for line in lines for label in LABELS] or not lines


LABELS = ("", "Lesson: ", "You: ", "→ ", "Note: ", "Narrator: ")
