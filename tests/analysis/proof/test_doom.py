"""`doomed` is reported where every way ends in being beaten, and nowhere that any party has a way to end well."""

from random import Random

import pytest

from narrator.analysis.proof.positions import Position
from narrator.analysis.proof.prover import prove
from narrator.engine.events import FightEnded
from narrator.engine.questions import Choose, Roll
from narrator.engine.scenario import Job
from narrator.games.and_play.analysis.long_odds import most_rounds
from narrator.games.bastards.analysis.long_odds import overwhelming_swarm
from narrator.games.bastards.heroes.sheet import BastardSheet
from rules.bastards.checks import ACTIONS
from tests.analysis.proof.test_prover import AND_PLAY, ANSA, case, choices, leave, scenario

JUMP = "jump: {label: Jump, goto: pit}"
CLIMB = "climb: {label: Climb, bruises: 4, everyone: true}"
BACK = "again: {label: Again, rest: 3, goto: hall}"
OGRE = "name: ogre, strikes: 100000"
HYDRA = "monster: hydra, hp: 500, attacks: 30, cornered: true, after_four: flee"
HEROIC = "playstyle: heroic"


def fight(foe, more=""):
    return f"{{fight: {{foes: [{{{foe}}}], won: done, {more}}}}}"


def deed(step):
    return f"choices: {{deed: {{label: Deed, {step}}}}}"


def and_play(name, expected, *scenes, top=""):
    return case(name, expected, *scenes, top=top, rules=AND_PLAY)


PLACES = [
    case("a pit", ["pit"], choices(JUMP, leave()), f"pit: {choices(CLIMB)}"),
    case("with a way out", [], choices(JUMP, leave()), f"pit: {choices(CLIMB, leave())}"),
    case(
        "with a hidden one",
        [],
        choices(JUMP, leave()),
        f"pit: {choices(CLIMB, 'wish: {label: Wish, hidden: true, goto: done}')}",
    ),
    case("a fall that asks nothing", [], choices(JUMP, leave()), "pit: {bruises: 12, everyone: true, goto: done}"),
    case(
        "only the first of two places",
        ["pit"],
        choices(JUMP, leave()),
        f"pit: {choices('dig: {label: Dig, goto: shaft}')}",
        f"shaft: {choices(CLIMB)}",
    ),
    case(
        "only without the key",
        ["pit"],
        choices(JUMP, "key: {label: Key, set: {key: true}}"),
        f"pit: {choices(CLIMB, leave('key'))}",
        top="vars: {key: false}",
    ),
    case(
        "the key is always there",
        [],
        choices("jump: {label: Jump, if: key, goto: pit}", "key: {label: Key, set: {key: true}}"),
        f"pit: {choices(CLIMB, leave('key'))}",
        top="vars: {key: false}",
    ),
    case(
        "last words are for those already beaten",
        [],
        fight("goons: 2", f"lost: {choices('curse: {label: Curse, goto: grave}', 'pray: {label: Pray, goto: grave}')}"),
        "grave: {ending: failure}",
    ),
    case("a trap is reported as a trap", [], choices(JUMP, leave()), f"pit: {choices(CLIMB, 'pace: {label: Pace}')}"),
    and_play(
        "a mire",
        ["pit"],
        choices(JUMP, leave()),
        "pit: " + choices("wade: {label: Wade, fight: {foes: [{" + OGRE + "}], won: done}}"),
    ),
]
FIGHTS = [
    and_play("the ogre", ["hall"], fight(OGRE)),
    and_play("an ogre for each hero", ["hall"], fight("name: ogre, count: party, strikes: 5000")),
    and_play("one that six might beat", [], fight("name: ogre, strikes: 2000")),
    and_play("a retreat", [], fight(OGRE, "retreat: done")),
    and_play("a retreat to nowhere", ["hall"], fight(OGRE, "retreat: hall")),
    and_play("a parlay", [], fight(OGRE, "parlay: done")),
    and_play("a loss that goes on", [], fight(OGRE, "lost: cave"), f"cave: {choices(leave())}"),
    and_play("a loss that leads round to it", ["hall"], fight(OGRE, "lost: camp"), f"camp: {choices(BACK)}"),
    case("and a rest before the next try", ["hall"], fight("swarm: 100", "lost: {rest: 20, goto: hall}")),
    and_play("a camp with a way home", [], fight(OGRE, "lost: camp"), f"camp: {choices(BACK, leave())}"),
    and_play("a loss that ends it", ["hall"], fight(OGRE, "lost: grave"), "grave: {ending: failure}"),
    and_play("a deed that wounds", [], fight(OGRE, deed("wound: 50000"))),
    and_play("a deed that leads away", [], fight(OGRE, deed("goto: done"))),
    and_play("a deed that does nothing", ["hall"], fight(OGRE, deed("text: It laughs."))),
    and_play("healing", [], fight("name: ogre, strikes: 5000", "rounds: [{heal: 3, everyone: true}]")),
    and_play("help in time", [], fight(OGRE, "rounds: [{if: round == 3, goto: done}]")),
    and_play("no harm", [], fight("name: ogre, strikes: 5000, harm: {strikes: 0}")),
    and_play("Heroic's Strikes regained", [], fight("name: ogre, strikes: 5000"), top=HEROIC),
    and_play("but not for ever", ["hall"], fight(OGRE), top=HEROIC),
    case("a vast swarm", ["hall"], fight("swarm: 100")),
    case("a swarm that six might thin", [], fight("swarm: 40")),
    case("a hundred Goons may talk", [], fight("goons: 100")),
    case("a hydra", ["hall"], fight(HYDRA)),
    case("that may run", [], fight(HYDRA.replace("cornered: true", "cornered: false"))),
    case("that may talk", [], fight(HYDRA.replace("flee", "parlay"))),
    case("that can be outlasted", [], fight(HYDRA.replace("30", "6"))),
    case("that can be killed in time", [], fight(HYDRA.replace("500", "60"))),
    case("heroes who can take it", [], fight(HYDRA), top="house_rules: {down_at: 30}"),
    case("a healer", [], fight(HYDRA, deed("bruises: -9, everyone: true"))),
]


def dooms(verdict):
    return [finding for finding in verdict.findings if finding.code == "doomed"]


@pytest.mark.parametrize(("scenes", "top", "expected"), PLACES + FIGHTS)
def test_doom_is_found_with_a_witness_and_nowhere_else(scenes, top, expected):
    verdict = prove(scenario(*scenes, **top))
    assert [finding.scene for finding in dooms(verdict)] == expected
    assert all(finding.witness and finding.severity == "warning" for finding in dooms(verdict))


@pytest.mark.parametrize(("scenes", "top", "expected"), [*PLACES, FIGHTS[0]])
def test_slices_find_the_same(monkeypatch, scenes, top, expected):
    monkeypatch.setattr("narrator.analysis.proof.prover.WHOLE_SHARE", 0)
    assert [finding.scene for finding in dooms(prove(scenario(*scenes, **top)))] == expected


def test_a_nested_choice_is_blamed_and_not_its_scene():
    cups = choices(*(f"{cup}: {{label: Drink, bruises: 20, everyone: true}}" for cup in ("red", "blue")))
    (finding,) = dooms(prove(scenario(choices(leave(), f"drink: {{label: Drink, {cups[1:]}"))))
    assert "decide at this nested choice in 'hall'" in finding.message


def test_a_given_party_is_judged_by_its_own_size():
    (finding,) = dooms(prove(scenario(fight("swarm: 40")), ANSA))
    assert finding.message.startswith("This party cannot win this fight")


def test_one_hero_who_fails_only_on_a_1_outlasts_the_bound_less_than_once_in_a_million():
    def chance(rounds):
        ones = [1.0, 0, 0, 0]  # the chance of having rolled so many
        for _ in range(rounds):
            ones = [5 / 6 * now + fewer / 6 for now, fewer in zip(ones, [0, *ones], strict=False)]
        return sum(ones)

    assert chance(most_rounds(1)) < 1e-6 < chance(most_rounds(1) - 1)


@pytest.mark.parametrize("size", [1, 3])
@pytest.mark.parametrize("foe", [f"swarm: party * {overwhelming_swarm(1)}", HYDRA.replace("30", "5 * party")])
def test_the_best_heroes_lose_at_the_bound_though_every_die_is_a_hit(foe, size):
    scores = dict.fromkeys(ACTIONS, 4)
    party = [BastardSheet.model_validate({"name": name, "scores": scores}) for name in ["Ann", "Bo", "Cy"][:size]]
    job = Job(scenario(fight(foe)), party)
    assert dooms(prove(job.scenario, party))
    for seed in range(10):
        game, dice = Position.begin(job), Random(seed)
        while isinstance(asked := game.state.question, Roll | Choose):
            useful = [reply for reply in game.replies() if reply != "ready"]
            game = game.after((1,) * asked.dice if isinstance(asked, Roll) else dice.choice(useful))
        assert [event.outcome for event in game.events if isinstance(event, FightEnded)] == ["lost"]
