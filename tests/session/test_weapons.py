import pytest

from tests.mercenaries import hero, narrator, small_beer


@pytest.fixture
def play(tmp_path):
    """Brannoch has a longsword and a parrying dagger."""

    def run(*typing, party="Brannoch", flags=()):
        return narrator("campaign", small_beer(tmp_path), "--party", party, *flags, typing=["first", *typing])

    return run


@pytest.mark.parametrize(
    ("said", "held"),
    [
        ("weapon longbow", ("longbow", "longbow")),
        ("weapon Brannoch warhammer", ("warhammer", "parrying dagger")),
        ("weapon buckler", ("longsword", "buckler")),
        ("weapon offhand none", ("longsword", "none")),
        ("weapon Crossbow, crossbow", ("crossbow", "crossbow")),
        ("weapon steel mace and net", ("steel mace", "net")),
    ],
)
def test_a_new_weapon_swaps_its_slot(play, said, held):
    assert "Say 'weapon'" in play("win", "aim", said).out
    armed = hero("Brannoch")
    assert (armed.primary, armed.offhand) == held
    assert sum(armed.totals.values()) == 11


@pytest.mark.parametrize(
    ("typing", "complaint"),
    [
        (["weapon spear"], "Once a job is over"),
        (["win", "aim", "weapon spear, buckler"], "takes both hands"),
        (["win", "aim", "weapon warhammer, crossbow"], "not on offer as Offhand"),
        (["win", "aim", "weapon speer"], "Did you mean 'spear'?"),
        (["win", "aim", "weapon"], "Zweihander (two-handed)"),
    ],
)
def test_what_does_not_fit_changes_nothing(play, typing, complaint):
    assert complaint in play(*typing).out
    assert hero("Brannoch").primary == "longsword"


def test_giving_up_a_two_handed_weapon_needs_an_offhand_and_a_party_needs_a_name(play):
    said = play("snub", "weapon longsword", "weapon Wren longsword", party="Oda,Wren").out
    assert "Say which hero" in said and "leaves the Offhand open" in said
    assert hero("Wren").primary == "longbow"


def test_a_program_is_asked_nothing_more(play):
    frames = play("win", "aim", "weapon spear", flags=["--json"]).frames()
    assert [frame["ask"] for frame in frames[3:]] == [None, None]
    assert hero("Brannoch").primary == "spear"
