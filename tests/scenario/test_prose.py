"""What an author can put in braces and between asterisks."""

import json

import pytest

from narrator.engine.events import Said
from narrator.scenario.emphasis import starred
from narrator.scenario.problems import Invalid
from tests.driving import bastards

TOP = "vars: {coin: 1, lit: true, visits: 7, cycle: 8, call: 9, mood: [calm, very angry]}"


def tellings(text, times=1, seed=0):
    game = bastards(top=TOP, go=f"text: {json.dumps(text)}")
    game.job.seed = seed
    return [event.text for _ in range(times) for event in game.play("go").told(Said)]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('{coin} {"coin" if coin == 1 else "coins"}', "1 coin"),
        ("{'it's one' if lit else 'none'}", "it's one"),
        ("{“yes, if” if lit else “no”}", "yes, if"),
        ('lamp{"s" if coin > 1}.', "lamp."),
        ('{"none" if coin == 0 else "one" if coin == 1 else coin}', "one"),
        ('{coin if coin else "no"}', "1"),
        ('{"{coin} for {hero}" if lit else "nothing"}', "1 for Ansa"),
        ('{hero if lit else "Nobody"}', "Ansa"),
        ('{("a" if coin else "b") if lit else "c"}', "a"),
        ('{"cross" if mood == "very angry" else mood}', "calm"),
        ('{1 if "calm" == mood else 2} {visited("here")}', "1 true"),
        ('{visits} {cycle} {call} {"coin"} {{x}}', "7 8 9 1 {x}"),
        ("{6 // (coin - 1) if coin > 1 else 0} -> on <>", "0 -> on <>"),
    ],
)
def test_braces(text, told):
    assert tellings(text) == [told]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('{cycle("a", "b")}', "a b a b a"),
        ('{sequence("a", "b")}', "a b b b b"),
        ('x{once("a", "b")}', "xa xb x x x"),
        ('{cycle("a", sequence("b", "c"))}', "a b a c a"),
        ('{cycle("a", "b")}{CYCLE("a", "b", "c")}', "aa bb ac ba ab"),
    ],
)
def test_words_vary_with_each_telling(text, told):
    assert tellings(text, 5) == told.split()


def test_a_shuffle_deals_every_word_before_any_again_and_differs_by_game():
    games = [tellings('{shuffle("a", "b", "c", "d")}', 24, seed) for seed in range(6)]
    for told in games:
        assert all(sorted(told[at : at + 4]) == list("abcd") for at in range(0, 24, 4))
        assert all(map(str.__ne__, told, told[1:]))
    assert len({tuple(told) for told in games}) == 6


@pytest.mark.parametrize(
    ("text", "plain", "stressed"),
    [
        ("It is *not* so.", "It is not so.", ["not"]),
        ('"*{coin} only*," and *you*!', '"1 only," and you!', ["1 only", "you"]),
        ('{"*very*" if lit else "*"} hot', "very hot", ["very"]),
        *((text, text, []) for text in ("2*3*4", "* * *", "a * b * c", "**bold**", "f***", "*one\nand two*")),
        ("\\*sigh\\*", "*sigh*", []),
        ("{coin *2* coin}", "2", []),
    ],
)
def test_emphasis(text, plain, stressed):
    [told] = tellings(text)
    assert told == plain
    assert [run.text for run in getattr(told, "runs", ()) if run.emphasis] == stressed
    assert starred(told).count("*") == plain.count("*") + 2 * len(stressed)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("{&A|B}", '{cycle("A", "B")}'),
        ("{!Hello|Hi}", '{once("Hello", "Hi")}'),
        ("{~Heads|Tails}", '{shuffle("Heads", "Tails")}'),
        ("{One.|Two.}", '{sequence("One.", "Two.")}'),
        ("{lit: bright|dark}", '{"bright" if lit else "dark"}'),
        ("{!lit && coin != 2: dark}", '{"dark" if not lit and coin != 2}'),
        ("{lit || coin}", "Write 'or'"),
        ("{!lit}", "Write 'not'"),
        ("{cycle(red, green)}", "in quotes"),
        ("{cycle()}", "in quotes"),
        ('{cylce("a", "b")}', "Did you mean 'cycle'"),
        ('{cycle("a", 6 // coin)}', "arithmetic"),
        ('{"a" if lti else "b"}', "Did you mean 'lit'"),
        ('{"a" if else "b"}', "needs a condition"),
        ('{"a" "b"}', "does not choose"),
        ("{mood == clam}", "Did you mean 'calm'"),
        ("{mood + 1}", "holds a word"),
        ("{mood == 1}", "where a word belongs"),
        ("{calm}", "mood == calm"),
        ("{" + '"a" if lit else ' * 40 + '"b"}', "nested over"),
        ("{" + "(" * 2000 + '"a"' + ")" * 2000 + "}", "nested over"),
    ],
)
def test_a_mistake_shows_the_mend(text, says):
    with pytest.raises(Invalid) as invalid:
        tellings(text)
    assert says in str(invalid.value)
