import pytest

from narrator.games import game_named
from narrator.scenario.problems import Invalid, Unusable
from narrator.storage import parties, party_lookup, roster

BASTARDS, AND_PLAY = game_named("bastards"), game_named("and-play")


@pytest.fixture
def party_file(tmp_path):
    def load(*heroes, rules="bastards"):
        (path := tmp_path / "party.yaml").write_text(f"rules: {rules}\nheroes:\n" + "".join(f"- {h}\n" for h in heroes))
        return party_lookup.party_named(str(path))

    return load


def enrol(name):
    with roster.editing() as stored:
        stored.enrol(BASTARDS, BASTARDS.sheet(name=name, archetype="slayer"))


def test_a_hero_is_given_by_scores_or_by_archetype_and_gear(party_file):
    by_scores, by_gear = party_file(
        "{name: Ansa, archetype: ranger, scores: {strike: 7}}",
        "{name: Bram, archetype: Bard, spare: run, primary: Spear, physique: wiry, advances: [aim]}",
    ).sheets
    assert by_scores.totals == {"run": 0, "leap": 0, "strike": 7, "heave": 0, "aim": 0, "speak": 0}
    assert by_gear.totals == {"run": 1, "leap": 2, "strike": 2, "heave": 0, "aim": 2, "speak": 2}


@pytest.mark.parametrize(
    ("rules", "heroes", "message"),
    [
        ("bastards", ["{name: A, primary: spear, offhand: dirk}"], ":3:.*takes both hands"),
        ("bastards", ["{name: A, primary: longsword, offhand: crossbow}"], "second grip"),
        ("bastards", ["{name: A, offhand: dirk}"], "needs a primary"),
        ("bastards", ["{name: A, archetype: ranger, spare: run}"], "Only a Bard or an Alchemist"),
        ("bastards", ["{name: A, archetype: rangre}"], "Did you mean 'ranger'"),
        ("bastards", ["{name: A, scores: {run: -1}}"], "'run' does not fit"),
        ("bastards", ["{name: Al}", "{name: AL}"], ":4:.*Two heroes"),
        ("bastards", [f"{{name: {name}}}" for name in "ABCDEFG"], ":9:.*one to six"),
        ("and-play", ["{name: A, skills: [a, b, c, d, e]}"], "4 skills at most"),
    ],
)
def test_a_bad_party_file_says_where_and_why(party_file, rules, heroes, message):
    with pytest.raises(Invalid, match=message):
        party_file(*heroes, rules=rules)


def test_every_ready_made_bastard_has_ten_points():
    assert {sum(sheet.totals.values()) for sheet in parties.ready_made(BASTARDS)} == {10}


def test_the_roster_wins_over_a_ready_made_namesake():
    enrol("Wren")
    party = party_lookup.party_for(BASTARDS, "wren, oda")
    assert party.rostered == ("Wren",) and party.sheets[0].archetype == "slayer"


def test_a_name_may_look_like_a_path():
    enrol("AC/DC")
    assert party_lookup.party_for(BASTARDS, "ac/dc,Oda").rostered == ("AC/DC",)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("Wren,wren", "only once"),
        ("Wren,Marit", "different games"),
        ("Marit", "is for And Play"),
        ("Wern", "Did you mean 'Wren'"),
        (",", "one to six"),
        ("gone.yaml", "Cannot read"),
    ],
)
def test_a_party_that_cannot_be_cast_is_refused(spec, message):
    with pytest.raises(Unusable, match=message):
        party_lookup.party_for(BASTARDS, spec)


def test_enlisting_never_takes_over_a_namesake(party_file):
    enrol("Ansa")
    party = party_file("{name: ansa, scores: {run: 3}}", "{name: 'Bram, Esq'}", "{name: Cole}")
    assert party_lookup.enlisted(party) == ["ansa 2", "Bram Esq", "Cole"]
    assert roster.load().named("Ansa").hero.archetype == "slayer"


def test_enlisting_twice_adds_nobody():
    party = party_lookup.party_for(AND_PLAY, None, size=2)
    assert party_lookup.enlisted(party) == party_lookup.enlisted(party) == roster.load().names() == ["Marit", "Finch"]
