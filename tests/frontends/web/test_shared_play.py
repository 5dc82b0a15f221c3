"""A game at a table of several: votes, each player's own dice and Stash, orders in a fight, pause and skip."""

from random import Random

import pytest

from narrator.frontends.web import limits
from narrator.storage.transcripts import replay, transcript
from tests.pages import LocalPage, room_for
from tests.players import LEDGER

AND_PLAY_FIGHT = """
title: T
rules: and-play
start: yard
scenes:
  yard: {fight: {foes: [{name: wolves, count: 6}], won: z}}
  z: {ending: success}
"""


def seated(folder, job=LEDGER, party="Wren,Oda,Tibbs", **flags):
    """A host with the last hero, and a guest for each of the others."""
    room = room_for(folder, job, party, **flags)
    guests = [
        LocalPage(room).sit(name, hero) for name, hero in zip(("Ana", "Ben", "Cy"), party.split(",")[:-1], strict=False)
    ]
    return *guests, LocalPage(room, host=True)


def all_pick(pages, *options):
    for option in options:
        for page in pages:
            page.pick(option)


def ballots(page):
    return {ballot["id"]: ballot["seats"] for ballot in page.update["vote"]["ballots"]}


def test_all_see_the_votes_and_the_most_carry_it(tmp_path):
    ana, ben, host = seated(tmp_path)
    turn = ben.view["turn"]
    ana.pick("refuse").say("ask about another way in")
    assert not ben.send("pick", turn=turn, option="accept").refusal
    assert ballots(host) == {"accept": ["Ben"], "ask": ["Ana"]} and ana.update["waiting_for"] == ["Host"]
    assert ben.send("pick", turn=turn, option="accept").refusal
    host.pick("ask")
    assert "Carried by 2 of 3" in ben.text and "sluice" in ben.text and ben.update["vote"] is None
    assert "ask" in host.say("undo").options and "ask" in ana.options
    assert replay.replay(tmp_path / "log.md").same


SECRET = """
title: T
rules: bastards
items: {flute: {}}
start: a
scenes:
  a: {choices: {go: {label: Go, goto: z}, play: {label: Play a *tune*, hidden: true, needs: flute, text: Toot.}}}
  z: {ending: success}
"""


def test_a_hidden_choice_goes_to_the_vote_and_only_then_reaches_the_pages(tmp_path):
    ana, ben, host = seated(tmp_path, SECRET)
    assert "tune" not in str(ben.view) and ben.send("pick", turn=ben.view["turn"], option="play").refusal
    ana.say("play a tune")
    assert "spends a Stash" in ana.text and ben.update["vote"] is None
    ana.say("yes")
    assert ballots(ben) == {"play": ["Ana"]} and ben.question["options"][1]["emphasis"] == [[7, 11]]
    all_pick([ben, host], "play")
    assert "Toot" in ana.text and ana.options == ["go"]


def test_anyone_may_ask_a_person_with_no_vote(tmp_path):
    marl = "people: {marl: {topics: {dog: {text: '\"Gone.\"', give: flute, clue: No dog.}}}}\nstart:"
    ana, ben, _ = seated(tmp_path, SECRET.replace("start:", marl).replace("a: {choices", "a: {people: marl, choices"))
    ana.pick(ana.question["topics"][0]["id"])
    assert "Gone." in ben.text and ben.update["vote"] is None
    assert ben.update["situation"]["clues"] == [{"text": "No dog.", "source": "marl"}]
    assert replay.replay(tmp_path / "log.md").same


def test_the_host_breaks_a_tie_and_not_by_tapping_twice(tmp_path):
    ana, ben, host = seated(tmp_path)
    ana.pick("ask"), ben.pick("accept")
    turn = host.view["turn"]
    assert [bool(host.send("pick", turn=turn, option="refuse").refusal) for _ in range(2)] == [False, True]
    assert ana.update["vote"]["tied"] and ana.update["waiting_for"] == ["Host"]
    assert host.send("settle", turn=host.view["turn"]).refusal
    assert "rope" in host.pick("accept").options


def test_the_host_closes_a_vote_that_waits_for_someone(tmp_path):
    ana, _, host = seated(tmp_path)
    assert host.send("settle", turn=host.view["turn"]).refusal == "No vote is open."
    ana.pick("accept")
    assert host.send("settle", turn=host.view["turn"], ballot="nonsense").refusal and ballots(host)
    assert "rope" in host.send("settle", turn=host.view["turn"]).options


def test_a_vote_waits_for_nobody_who_is_away_and_drops_a_removed_guests(tmp_path):
    ana, ben, host = seated(tmp_path)
    ben.pick("refuse"), ana.close()
    host.send("remove", seat="Ben")
    assert host.update["vote"] is None and "rope" in host.pick("accept").options


def test_nobody_is_outvoted_on_the_content_warnings(tmp_path):
    ana, ben, host = seated(tmp_path, "warnings: [heights]\n" + LEDGER.read_text("utf-8"))
    ana.pick("leave"), all_pick([ben, host], "begin")
    assert host.update["vote"]["tied"]


def test_a_guess_is_put_only_to_the_seat_that_spoke_and_makes_no_other_stale(tmp_path):
    ana, ben, _ = seated(tmp_path)
    turn = ben.view["turn"]
    assert ana.say("maybe haggle").update["candidates"] and "Do you mean" not in ben.text
    assert not ben.send("pick", turn=turn, option="accept").refusal


def test_a_player_volunteers_rolls_and_boosts_only_for_their_own_hero(tmp_path):
    ana, ben, host = pages = seated(tmp_path)
    all_pick(pages, "haggle")
    assert ana.say("Oda").refusal and host.say("Oda").refusal
    misses = {"faces": [6] * ben.say("Oda").question["dice"]}
    assert [page.update["may_answer"] for page in pages] == [False, True, False]
    assert all(page.send("throw", turn=page.view["turn"], **misses).refusal for page in (ana, host))
    ben.send("throw", turn=ben.view["turn"], **misses)
    assert ana.say("boost").refusal and host.say("boost").refusal
    assert ben.pick("boost").facts("boosts") == [4, 3, 4]
    assert {"label": "Boosts", "value": 3, "most": 4, "harm": False} in ana.update["situation"]["heroes"][1]["meters"]


def test_a_standing_order_spends_only_the_seats_own_boosts(tmp_path):
    ana, ben, host = pages = seated(tmp_path)
    host.say("boosts never"), ana.say("boosts never")
    all_pick(pages, "accept", "none", "talk")
    assert "boost" in ben.say("Oda").say(" ".join("6" * ben.question["dice"])).options
    all_pick([ben], "keep"), all_pick(pages, "talk")
    assert "talk" in ana.say("Wren").say(" ".join("6" * ana.question["dice"])).options


def test_the_host_takes_over_a_hero_and_gives_them_back(tmp_path):
    ana, _, host = seated(tmp_path)
    host.send("claim", hero="Wren")
    assert ana.say("accept").refusal and host.view["you"]["plays"] == ["Wren", "Tibbs"]
    host.send("claim", hero="Wren", seat="Ana")
    assert not ana.say("accept").refusal


def test_a_suggested_stash_is_the_choosers_own(tmp_path):
    _, ben, _ = pages = seated(tmp_path)
    all_pick(pages, "accept")
    assert ben.question["options"][0]["stakes"] == "Oda's Stash"
    assert ben.pick("rope").facts("stash") == [True, False, True]


def test_an_option_that_needs_a_stash_spends_a_backers(tmp_path):
    ana, ben, host = pages = seated(tmp_path)
    all_pick(pages, "accept", "none")
    labels = [page.question["options"][page.options.index("disguise")]["label"] for page in (ana, ben)]
    assert [label.partition("(")[2] for label in labels] == ["spends Wren's Stash)", "spends Oda's Stash)"]
    ana.pick("climb"), all_pick([ben, host], "disguise")
    assert ana.facts("stash") == [True, False, True] and "salutes" in ana.text
    assert "Oda's Stash" in ana.text and "spends Wren's" not in ana.text


@pytest.mark.parametrize(("answer", "kept"), [("yes", False), ("no", True)])
def test_or_else_its_owner_is_asked(tmp_path, answer, kept):
    ana, ben, host = pages = seated(tmp_path)
    all_pick(pages, "accept")
    ben.pick("rope"), host.say("stash a crowbar"), all_pick(pages, "none")
    ana.pick("climb"), all_pick([ben, host], "disguise")
    assert ana.options == ["yes", "no"] and ben.update["waiting_for"] == ["Ana"] and ana.facts("stash")[0]
    assert ben.send("pick", turn=ben.view["turn"], option="yes").refusal and ana.say("climb").refusal
    assert ana.pick(answer).facts("stash")[0] == kept and ("salutes" in ana.text) != kept


def test_in_a_fight_all_give_orders_at_once_and_none_goes_stale(tmp_path):
    ana, ben, host = pages = seated(tmp_path)
    all_pick(pages, "accept", "none", "attack")
    assert [page.question["hero"] for page in pages] == ["Wren", "Oda", "Tibbs"]
    assert len({str(page.question["options"]) for page in pages}) == 3  # each with that hero's odds
    turn = ana.view["turn"]
    assert not host.send("pick", turn=turn, option="ready").refusal
    assert host.send("pick", turn=turn, option="strike").refusal and not host.update["may_answer"]
    assert not ana.send("pick", turn=turn, option="aim").refusal
    assert not ben.send("say", turn=turn, text="I attack").refusal
    assert [page.question["hero"] for page in (ana, ben)] == ["Wren", "Oda"]
    ben.pick("foe-2")
    assert ben.update["waiting_for"] == ["Ana"]
    assert ana.pick("foe-1").question["kind"] == "dice"
    replies = [reply for turn in transcript.read(tmp_path / "log.md").turns for reply in turn.record.replies]
    assert replies[-5:-3] + replies[-2:] == ["aim", "foe-1", "foe-2", "ready"]


def test_an_order_for_an_absent_hero_does_not_fall_on_another_when_their_player_is_back(tmp_path):
    _, ben, host = pages = seated(tmp_path)
    all_pick(pages, "accept", "none", "attack")
    ben.close()
    turn, hero = host.view["turn"], host.question["hero"]
    LocalPage(host.room, token=ben.token)
    assert (hero, host.question["hero"]) == ("Oda", "Tibbs") and host.send("pick", turn=turn, option="ready").refusal


def test_a_vote_whose_last_voter_has_gone_waits_for_the_host(tmp_path):
    ana, ben, host = seated(tmp_path)
    all_pick([ana, host], "accept"), ben.close()
    assert ana.update["waiting_for"] == ["Host"] and "rope" in ana.pick("accept").options


def test_in_and_play_an_order_is_given_while_another_hero_rolls(tmp_path):
    ana, ben, host = seated(tmp_path, AND_PLAY_FIGHT, "Marit,Finch,Corin")
    turn = ben.view["turn"]
    ana.pick("attack")
    assert ana.question["hero"] == "Marit" and not ben.send("pick", turn=turn, option="attack").refusal
    assert ben.update["waiting_for"] == ["Host", "Ana"] and host.question["hero"] == "Corin"


def test_a_pause_names_nobody_and_holds_until_someone_goes_on(tmp_path):
    ana, ben, host = pages = seated(tmp_path)
    ana.say("pause")
    assert ben.update["paused"] and "paused" in ben.say("accept").refusal
    assert host.say("sheet").update["paused"] and "Enter" not in host.text
    assert not ben.say("").update["paused"] and not ana.say("accept").refusal
    assert not any(line["text"] == "pause" for page in pages for line in page.story)
    assert "Ana says:** pause" not in (tmp_path / "log.md").read_text("utf-8")


def test_a_skip_names_nobody_and_veils_the_story_that_every_seat_holds(tmp_path):
    ana, ben, host = seated(tmp_path)
    screen = LocalPage(host.room)
    ben.say("examine cloak").close()
    ana.say("skip")
    for page in (ana, host, screen, LocalPage(host.room), LocalPage(host.room, token=ben.token)):
        assert "veiled" in page.text and "ploughman" not in page.text and "river mud" not in page.text
    assert transcript.read(tmp_path / "log.md").turns[-1].record.by is None
    assert "ploughman" not in host.send("leave", turn=host.view["turn"]).pick("continue").text


def test_a_skip_in_free_play_veils_what_was_typed_too(tmp_path):
    ana, _, host = seated(tmp_path, None)
    ana.say("-Something nasty happens.")
    assert "nasty" in host.text and "nasty" not in host.say("skip").text + ana.text


def test_a_guest_cannot_end_a_free_game(tmp_path):
    ana, _, host = seated(tmp_path, None)
    assert ana.say("end failure").refusal and host.say("end failure").update["situation"]["over"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("job", "party"), [("tutorial", "Wren,Oda,Tibbs,Lark"), (LEDGER, "Wren,Oda"), (AND_PLAY_FIGHT, "Marit,Finch,Joss")]
)
def test_whoever_is_waited_for_can_always_answer(tmp_path, monkeypatch, job, party, seed):
    monkeypatch.setattr(limits, "MOST_REQUESTS_AT_ONCE", 1000)
    pages, chance = seated(tmp_path, job, party, dice="seeded", seed=seed), Random(seed)
    for _ in range(120):
        if not pages[0].question:
            break
        page = chance.choice([page for page in pages if page.view["you"]["name"] in page.update["waiting_for"]])
        assert page.update["may_answer"]
        own = [hero.lower() for hero in page.view["you"]["plays"] if hero.lower() in page.options]
        page.pick(chance.choice(own or [id for id in page.options if id not in ("refuse", "leave")]))
    assert replay.replay(tmp_path / "log.md").same
