import pytest

from narrator.engine import play
from narrator.engine.questions import Move, Refused
from narrator.games.calls import FightCall
from narrator.storage.transcripts import replay
from tests.players import start

BASTARDS, AND_PLAY = "Wren,Oda", "Finch,Marit"


def gm(tmp_path, party, script, **flags):
    return start(tmp_path, None, party, **flags).play(script)


def foes(player):
    world = player.context.view()
    return {name: foe[1] if len(foe) > 3 else foe[:2] for name, foe in zip(world.foe_names(), world.foes, strict=True)}


@pytest.mark.parametrize(
    ("party", "script", "left"),
    [
        (BASTARDS, "fight troll and 3 orcs; harm orc 1", {"the troll": 6, "orcs": 2}),
        (BASTARDS, "fight troll; harm the troll by 4 HP; heal troll 1", {"the troll": 3}),
        (BASTARDS, "fight troll; harm troll 1; heal troll 9", {"the troll": 6}),
        (BASTARDS, "fight troll; foe hp 9", {"the troll": 9}),
        (BASTARDS, "fight 4 orcs; harm orcs 9; harm boss", {"the Boss of the orcs": 3}),
        (BASTARDS, "fight 2 orcs; reinforce 7 more orcs", {"orcs": 2, "orcs (group 2)": 4, "orcs (group 3)": 3}),
        (BASTARDS, "fight 8 orcs; harm orcs group 2 1", {"orcs (group 1)": 4, "orcs (group 2)": 3}),
        (BASTARDS, "fight 2 orcs; reinforce troll; The orcs flee.", {"orcs": 0, "the troll": 6}),
        (AND_PLAY, "fight orc strikes 3; harm orc 1", {"orc": (1, 2)}),
        (AND_PLAY, "fight orc strikes 3; harm orc 2; heal orc", {"orc": (1, 2)}),
        (AND_PLAY, "fight orc; foe orc has 4 strikes", {"orc": (1, 4)}),
        (AND_PLAY, "fight 2 orcs; reinforce 1 orc and ogre strikes 3", {"orc": (3, 1), "ogre": (1, 3)}),
    ],
)
def test_a_call_changes_the_foes_and_is_resumed_replayed_and_undone(tmp_path, party, script, left):
    earlier, _, last = script.rpartition(";")
    player = gm(tmp_path, party, earlier)
    before = foes(player)
    assert foes(player.play(last).resume()) == left
    assert replay.replay(player.path).same
    assert foes(player.type("undo")) == before != left


@pytest.mark.parametrize(
    ("party", "script", "says"),
    [
        (BASTARDS, "fight troll; harm troll 6", "won"),
        (BASTARDS, "fight troll; the troll runs away", "break off and run"),
        (BASTARDS, "fight troll; foes parlay", "ask for terms"),
        (AND_PLAY, "fight 2 orcs; foes flee", "break off and run"),
        (AND_PLAY, "fight orc; foes surrender", "ask for terms"),
    ],
)
def test_a_call_can_end_the_fight(tmp_path, party, script, says):
    player = gm(tmp_path, party, script)
    assert says in player.text and player.resume().update.question.kind == "text"


@pytest.mark.parametrize(
    ("party", "script", "says"),
    [
        (BASTARDS, "fight troll; harm troll 2 badly", "'badly'"),
        (BASTARDS, "fight troll; harm troll 2 3", "'3'"),
        (BASTARDS, "fight troll; harm troll 0", "'0'"),
        (BASTARDS, "fight troll; harm Wren 2", "bruise HERO"),
        (BASTARDS, "fight troll; heal troll", "6 of 6 HP already"),
        (BASTARDS, "fight troll; foes attack Wrn", "Did you mean 'Wren'?"),
        (BASTARDS, "fight troll; foes dance", "'dance'"),
        (BASTARDS, "fight troll; foe ogre flees", "'ogre'"),
        (BASTARDS, "fight troll; reinforce golem", "only one Monster"),
        (BASTARDS, "fight troll; reinforce 100 rats", "at most 100"),
        (BASTARDS, "fight troll; foes first", "always attack together"),
        (BASTARDS, "fight troll; turn order maybe", "'maybe'"),
        (BASTARDS, "fight 8 orcs; harm orcs 1", "Which do you mean"),
        (BASTARDS, "fight 3 orcs; foes will parlay", "Only a Monster"),
        (BASTARDS, "fight 3 orcs; heal orcs", "reinforce"),
        (BASTARDS, "fight troll and 3 orcs; aim; the orcs flee", "First settle"),
        (BASTARDS, "rest; reinforce 3 orcs", "no fight"),
        (AND_PLAY, "fight 2 orcs; reinforce 99 orcs", "at most 100"),
        (AND_PLAY, "fight 2 orcs; reinforce ogre surprised", "'surprised'"),
        (AND_PLAY, "fight 2 orcs; reinforce orc strikes 3", "different name"),
        (AND_PLAY, "fight 2 orcs; harm orc 1 shaken", "'shaken'"),
        (AND_PLAY, "fight 2 orcs and ogre; foe ogre first", "all the foes"),
        (AND_PLAY, "rest; fate eaten", "'eaten'"),
    ],
)
def test_a_refused_call_says_why_and_changes_nothing(tmp_path, party, script, says):
    earlier, _, last = script.rpartition(";")
    player = gm(tmp_path, party, earlier)
    state = player.context.state
    assert says in player.play(last).text and player.context.state is state


@pytest.mark.parametrize(
    ("script", "threats"),
    [
        ("fight 3 orcs; foes attack Oda", ((1, 3),)),
        ("fight 6 orcs; foes attack Oda", ((0, 2), (1, 4))),
        ("fight troll and 2 orcs; the orcs attack Wren", ((0, 2), (1, 1))),
        ("fight 12 orcs; foes attack Oda", ((0, 4), (1, 4))),
        ("fight 3 orcs; foes attack Oda; foes attack anyone", ((0, 2), (1, 1))),
    ],
)
def test_foes_go_for_the_chosen_hero_four_at_most(tmp_path, script, threats):
    assert gm(tmp_path, BASTARDS, f"{script}; ready all").context.state.melee.threats == threats


def test_an_order_that_is_waiting_outlasts_a_call(tmp_path):
    player = gm(tmp_path, BASTARDS, "fight troll; Oda attacks; foes attack Oda; turn order; aim")
    assert player.update.question.kind == "dice"


@pytest.mark.parametrize("line", ["Heal the sick, he said.", "-The troll flees", "Foes like these are rare."])
def test_story_in_a_fight_is_no_call(tmp_path, line):
    player = gm(tmp_path, BASTARDS, "fight troll")
    state = player.context.state
    assert "cannot use" not in player.type(line).text and player.context.state is state


def test_an_attack_on_a_foe_who_has_left_turns_on_another(tmp_path):
    player = gm(tmp_path, BASTARDS, "fight troll and 3 orcs; boosts never; Wren aims at the troll; troll flees")
    assert foes(player.play("ready; 1 6 6 6"))["orcs"] == 2


@pytest.mark.parametrize(
    ("script", "says"),
    [
        ("fight golem flees", "flees"),
        ("fight golem flees; foe will parlay", "might listen"),
        ("fight golem; the golem will flee", "flees"),
    ],
)
def test_the_gm_chooses_what_a_monster_does_after_round_four(tmp_path, script, says):
    player = gm(tmp_path, BASTARDS, f"{script}; boosts never" + "; ready; ready" * 4, dice="seeded")
    assert says in player.text


@pytest.mark.parametrize(("call", "stays"), [("foe not cornered", False), ("the troll is cornered", True)])
def test_a_cornered_monster_stays(tmp_path, call, stays):
    player = gm(tmp_path, BASTARDS, f"fight troll; boosts never; harm troll; {call}" + "; ready" * 4, dice="seeded")
    assert bool(player.context.state.fight) is stays


@pytest.mark.parametrize(("calls", "timed"), [("turn order", True), ("turn order; turn order off", False)])
def test_turn_order(tmp_path, calls, timed):
    player = gm(tmp_path, BASTARDS, f"fight golem; boosts never; {calls}; aim; ready; 2 6 6 6")
    assert ("Second 2: Wren" in player.text) is timed


def test_the_foes_go_first_at_once_and_for_the_chosen_hero(tmp_path):
    player = gm(tmp_path, AND_PLAY, "fight 2 orcs; foes attack Marit; foes first")
    attempt = player.context.state.attempt
    assert (player.update.question.hero, attempt.task.purpose) == ("Marit", "guard")


def test_the_heroes_can_be_given_the_lead_again(tmp_path):
    assert not gm(tmp_path, AND_PLAY, "fight 2 orcs hindered first; heroes first").context.state.fight.foes_first


def test_once_someone_has_acted_the_order_changes_with_the_round(tmp_path):
    player = gm(tmp_path, AND_PLAY, "fight ogre strikes 9; rerolls never; attack", dice="seeded")
    while "none" in player.options:
        player.type("none")
    assert "from the next round" in player.type("foes first").text and not player.context.state.fight.foes_first
    player.type("attack")
    while player.context.state.round == 1:
        player.type("none")
    assert player.resume().context.state.fight.foes_first


def test_the_guide_chooses_a_fate_before_it_is_met_or_after(tmp_path):
    player = gm(tmp_path, AND_PLAY, "fate captured; fate Finch stunned; fight orc; end fight").resume()
    player.play("harm all 3; check Finch hard; 2")
    assert player.hero["fate"] == "stunned" and player.context.view().fate_for(1) == "captured"
    assert player.type("fate Finch left for dead").resume().hero["fate"] == "left for dead"
    assert replay.replay(player.path).same


@pytest.mark.parametrize(
    "move", [Move("call", "{"), FightCall("harm", (7,), 1).move(), FightCall("join", step="{}").move()]
)
def test_a_damaged_call_is_refused(tmp_path, move):
    context = gm(tmp_path, BASTARDS, "fight troll").context
    with pytest.raises(Refused):
        play.answer(context.job, context.state, move)


def test_help_and_completion_know_the_calls_in_free_play_alone(tmp_path):
    player = gm(tmp_path, BASTARDS, "fight troll; help")
    assert all(f"{name} " in player.text for name in ("reinforce", "harm", "heal", "foes", "turn order"))
    assert "troll" in player.context.commands["harm"].completions(player.context)
    assert "reinforce" not in start(tmp_path / "job").context.commands
