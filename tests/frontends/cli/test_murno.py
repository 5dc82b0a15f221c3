"""The bundled campaign. The players here pick from what is offered, so an edit to a job does not break them."""

from random import Random

import pytest

from narrator.engine import play
from narrator.engine.questions import Choose, Roll
from narrator.engine.scenario import Job
from narrator.session.flows import campaign_text
from narrator.storage import campaign_files, campaigns, parties
from narrator.storage.campaigns import Result
from narrator.storage.transcripts import transcript
from tests.mercenaries import hero, narrator

LAST = "the-sleepless-king"
REFUSALS = ["refused_wentzmor", "refused_riverlands", "refused_envoy", "refused_cormuek"]
BETRAYALS = ["sold_baileymen", "blamed_draggles", "sold_doneen"]


@pytest.fixture(scope="module")
def murno():
    return campaign_files.load(campaign_files.bundled()["murno"])


def play_a_job(dice, answer):
    """Gives the board's frame. A player who means to refuse starts again if the story talks them round."""
    asked = []

    def player(frame):
        if frame["ask"] is None:
            results = list(campaigns.load("murno-1").results().values())
            return "restart" if answer == "refuse" and results[-1].kind != "refused" else None
        asked.append(frame)
        assert len(asked) < 3000, "The job does not end."
        ids = [option["id"] for option in frame["ask"]["options"]]
        return next((id for id in ("begin", answer) if id in ids), None) or dice.choice(ids)

    ran = narrator("campaign", "--party", "Brannoch,Wren", "--seed", 1, "--json", player=player)
    assert ran.status == 0, ran.err
    return ran.frames()[0]


def test_a_whole_campaign(murno):
    dice = Random(1)
    boards = [{option["id"] for option in play_a_job(dice, "accept")["ask"]["options"]} for _ in range(5)]
    assert boards[::2] == [{"wentzmor", "riverlands"}, {"the-envoy", "cormuek"}, {LAST}]
    assert [len(jobs) for jobs in boards] == [2, 1, 2, 1, 1]
    assert "That is the end of" in narrator("campaign").out
    campaign, carried = campaigns.load("murno-1"), dict(murno.legacy)
    for chapter in campaign.chapters:
        presets = transcript.read(chapter.path).setup.presets
        assert presets == {name: str(carried[name]).lower() for name in chapter.result.legacy}
        carried |= chapter.result.legacy
    worked = sum(result.kind != "refused" for result in campaign.results().values())
    assert campaign.closed and carried != murno.legacy
    assert sum(hero("Wren").totals.values()) == 10 + worked


def course(scenario, presets, seed):
    """All that happens in a random game but its prose."""
    job, dice = Job(scenario, parties.ready_made(scenario.game)[:2], presets=presets), Random(seed)
    state, _ = play.start(job, loud=False)
    while isinstance(asked := state.question, Choose | Roll):
        offered = asked.dice if isinstance(asked, Roll) else [option.id for option in asked.options]
        yield state.scene.id, offered, state.heroes, state.hours
        if isinstance(asked, Roll):
            reply = tuple(dice.randint(1, 6) for _ in range(asked.dice))
        else:
            reply = next((id for id in ("begin", "accept") if id in offered), None) or dice.choice(offered)
        state, _ = play.answer(job, state, reply, loud=False)


def bites(scenario, flag):
    """Whether the same moves and dice can go another way for that flag alone: an ambush, a shut door, a lost die."""
    games = ((course(scenario, {flag: "true"}, seed), course(scenario, {}, seed)) for seed in range(200))
    return any(one != other for pair in games for one, other in zip(*pair, strict=False))


def test_four_refusals_follow_the_party_to_the_last_job_and_bite_there(murno):
    dice = Random(1)
    for _ in range(4):
        play_a_job(dice, "refuse")
    last_board = narrator("campaign", typing=["board", LAST]).out
    assert last_board.count("turned down.") >= 4 and "Odile Varn" in last_board
    presets = transcript.read(campaigns.load("murno-1").chapters[-1].path).setup.presets
    assert [
        flag for flag in REFUSALS if presets[flag] == "true" and bites(murno.notices[LAST].scenario, flag)
    ] == REFUSALS
    assert hero("Wren").advances == []


@pytest.mark.parametrize("flag", BETRAYALS)
def test_a_betrayal_bites_in_the_last_job(murno, flag):
    assert bites(murno.notices[LAST].scenario, flag)


def test_every_legacy_value_shows_on_the_board(murno):
    def said(legacy):
        past = murno.past({"gone": Result(legacy=legacy)})
        return campaign_text.how_things_stand(murno, past, [])

    assert [name for name in murno.legacy if said({name: 1}) == said({})] == []


def test_the_interlude_is_proved():
    assert narrator("check", "blind-ox", "--strict").status == 0


def evening(*typing, **values):
    settings = [f"--set={name}={value}" for name, value in values.items()]
    return narrator("play", "blind-ox", "--party", "Wren", "--json", *settings, typing=typing).frames()


def offered(**values):
    return {option["id"] for option in evening(**values)[0]["ask"]["options"]}


def test_no_two_visits_read_alike():
    visits = [evening("board", visit=visit) for visit in (1, 2, 3, 4)]
    assert len({arrival["text"] for arrival, _ in visits}) == len({parting["text"] for _, parting in visits}) == 4


def test_the_pay_for_a_job_does_not_cover_all_that_is_asked():
    frames = evening("pay", "give_bet", purse=120, from_riverlands="true")
    before, after = ({option["id"] for option in frame["ask"]["options"]} for frame in frames[::2])
    assert before - after == {"pay", "give_bet", "word", "articles"}
    assert [frames[-1]["state"]["vars"][name] for name in ("purse", "repaid", "draggles")] == [10, 60, 1]


def test_the_last_instalment_is_only_what_is_left():
    values = evening("pay", purse=50, repaid=220)[-1]["state"]["vars"]
    assert (values["purse"], values["repaid"]) == (30, 240)


def test_standing_and_past_deeds_open_and_close_options():
    usual = offered(purse=30)
    assert offered(purse=30, baileymen=1) - usual == {"laundry"}
    assert usual - offered(purse=30, sold_doneen="true") == usual - offered(purse=30, failures=1) == {"word"}
    assert usual - offered(purse=30, refusals=2) == {"dray"}


def test_the_doneen_have_heard_about_the_yazakir():
    assert "seven Yazakir" in evening(from_envoy="true", yazakir_freed="true")[0]["text"]


def test_asking_about_the_note_and_the_sums_opens_a_way_to_cut_the_debt():
    frames = evening("ask Hesper about the note", "ask Wick about his sums", "get the boy to check Pym's figures")
    assert frames[-1]["state"]["vars"]["repaid"] == 30


@pytest.mark.parametrize(
    ("legacy", "fate"),
    [
        ({"repaid": 240}, "The Blind Ox is hers"),
        ({"repaid": 180, "purse": 120}, "120 silver, twice the debt"),
        ({"repaid": 180, "purse": 119}, "for want of 60"),
        ({"wick_safe": True}, "Wick is sixteen"),
        ({"refused_wentzmor": True, "helped_odile": True}, "a blanket and a window"),
    ],
)
def test_the_closing_tells_what_became_of_people(murno, legacy, fate):
    assert fate in campaign_text.closing(murno, murno.past({"wentzmor": Result(legacy=legacy)}))[0].text
