"""The headless table: turns, seats, threads and stages, with no console."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from threading import Barrier

import pytest

from narrator.games import game_named
from narrator.session import stages
from narrator.session.agenda import Agenda, Flags, NewGame
from narrator.session.intents import KEYBOARD, Leave, Pick, Say, Seat, Throw
from narrator.session.stages import Stage, Trigger
from narrator.session.table import Table
from narrator.storage import jobs, roster
from narrator.storage.transcripts import transcript
from tests.players import LEDGER, table_for

HOST = Seat("Host", frozenset({"Tibbs"}), host=True)
WREN, ODA, WATCHER = Seat("Wren's", frozenset({"Wren"})), Seat("Oda's", frozenset({"Oda"})), Seat("Screen")


def say(table, *lines, seat=KEYBOARD):
    for line in lines:
        update = table.handle(seat, table.turn, Say(line))
    return update


def words(update):
    return " ".join(line.text for line in update.spoken())


def test_a_move_sent_twice_is_made_once(tmp_path):
    with table_for(tmp_path) as table:
        turn = table.join(KEYBOARD).turn
        first, second = (table.handle(KEYBOARD, turn, Say("1")) for _ in range(2))
    assert (first.move, first.refused, second.move, second.refused) == ("accept", False, None, True)
    assert second.situation.heroes[0].facts["stash"] and second.question == first.question
    assert len(transcript.read(tmp_path / "log.md").turns) == 2


@pytest.mark.parametrize("intent", [Say("undo"), Say("restart"), Say("stash rope"), Pick("rope"), Say("quit"), Leave()])
def test_nothing_stale_moves_the_game(tmp_path, intent):
    with table_for(tmp_path) as table:
        now = say(table, "accept")
        assert table.handle(KEYBOARD, now.turn - 1, intent).refused
        assert table.join(KEYBOARD).situation == now.situation


def test_looking_and_comfort_are_never_stale_and_make_nothing_stale(tmp_path):
    with table_for(tmp_path) as table:
        now = say(table, "accept")
        for line in ("sheet", "pause", "skip"):
            assert not table.handle(KEYBOARD, now.turn - 1, Say(line)).refused
        assert table.handle(KEYBOARD, now.turn, Pick("rope")).move == "rope"


def test_a_no_to_a_guess_sent_twice_does_not_turn_the_job_down(tmp_path):
    with table_for(tmp_path) as table:
        guess = say(table, "maybe haggle")
        assert guess.candidates
        assert [table.handle(KEYBOARD, guess.turn, Say("no")).refused for _ in range(2)] == [False, True]


def test_three_seats_each_play_their_own_heroes(tmp_path):
    with table_for(tmp_path, party="Wren,Oda,Tibbs") as table:
        seen = {seat: [] for seat in (HOST, WREN, ODA, WATCHER)}
        for seat, updates in seen.items():
            table.join(seat, updates.append)
        assert say(table, "accept", seat=WATCHER).refused
        assert say(table, "accept", seat=WREN).move == "accept"
        assert seen[ODA][-1].lines[0].speaker == WREN.name and seen[ODA][-1].turn == table.turn
        assert say(table, "stash Wren rope", seat=ODA).refused
        stashes = [hero.facts["stash"] for hero in say(table, "stash rope", seat=ODA).situation.heroes]
        assert stashes == [True, False, True]
        say(table, "none", "attack", seat=HOST)
        assert say(table, "strike", seat=ODA).refused and say(table, "Wren readies", seat=ODA).refused
        assert not say(table, "Oda attacks group 1", seat=ODA).refused
        assert say(table, "all attack", seat=WREN).question.hero == "Tibbs"
        roll = say(table, "attack group 2", seat=HOST).question
        assert (roll.kind, roll.hero) == ("dice", "Wren")
        assert table.handle(ODA, table.turn, Throw((1,) * roll.dice)).refused
        assert table.handle(WREN, table.turn, Throw((1,) * roll.dice)).question.hero == "Oda"
        assert all(
            say(table, line, seat=WREN).refused for line in ("undo", "restart", "quit", "vars", "reload", "save")
        )
        say(table, "skip", seat=WATCHER)
        assert seen[ODA][-1].veiled and all(line.speaker is None for line in seen[ODA][-1].lines)
    by = [turn.record.by for turn in transcript.read(tmp_path / "log.md").turns]
    assert by[:3] == [None, WREN.name, ODA.name] and by[-1] is None


def test_a_guest_is_sent_no_variable_scene_id_or_path(tmp_path):
    with table_for(tmp_path) as table:
        seen = []
        seen.append(table.join(WATCHER, seen.append))
        assert "knows_sluice" in words(say(table, "ask", "vars")) and str(tmp_path) in words(say(table, "save"))
        (tmp_path / "job.yaml").write_text("title: Broken")
        say(table, "reload", "quit")
    assert seen[-1].stage is Stage.CLOSED
    sent = repr([update._replace(lines=[line.text for line in update.lines]) for update in seen])
    assert not any(secret in sent for secret in ("knows_sluice", str(tmp_path), "job.yaml", "'inn'"))


def wander(table, seed, start=None):
    chance, update, told = Random(seed), table.join(KEYBOARD), []
    if start:
        start.wait()
    while update.question and len(told) < 60:
        ids = [option.id for option in update.question.options if option.id not in ("refuse", "leave")]
        update = table.handle(KEYBOARD, update.turn, Pick(chance.choice(ids)))
        told.append(words(update._replace(footnotes=())))
    table.close()
    return told


def test_two_tables_in_two_threads_play_as_each_does_alone(tmp_path):
    scenario = jobs.load(jobs.find("wentzmor"))

    def table(seed, name):
        flags = Flags(party="Wren,Oda", seed=seed, transcript=tmp_path / f"{name}{seed}.md")
        return Table(Agenda(flags, NewGame(scenario)), Trigger.PLAY)

    start = Barrier(2)
    with ThreadPoolExecutor(2) as threads:
        together = list(threads.map(lambda seed: wander(table(seed, "together"), seed, start), (1, 2)))
    assert together == [wander(table(seed, "alone"), seed) for seed in (1, 2)]
    assert together[0] != together[1]


def test_of_many_threads_that_answer_one_question_one_is_heard(tmp_path):
    with table_for(tmp_path) as table, ThreadPoolExecutor(8) as threads:
        updates = list(threads.map(lambda _: table.handle(KEYBOARD, 0, Say("1")), range(8)))
    assert [update.refused for update in updates].count(False) == 1


def choosing():
    return Table(Agenda(playing=NewGame(jobs.load(LEDGER))), Trigger.PLAY)


def test_a_hero_can_be_made_where_the_party_is_chosen():
    with choosing() as table:
        assert say(table, "Wren, new").stage is Stage.HERO
        update = say(table, "Ada")
        while "Is that right?" not in update.question.text:
            update = say(table, "")
        assert "what to change" in words(say(table, "no"))
        assert "Enter for Wren and Ada" in say(table, "yes").question.text
        assert [hero.name for hero in say(table, "").situation.heroes] == ["Wren", "Ada"]
    assert roster.load().names() == ["Ada"]


@pytest.mark.parametrize(
    ("lines", "rolled"), [(["random"], 1), (["a random hero and a random one"], 2), (["random random", "random"], 3)]
)
def test_heroes_can_be_rolled_there(lines, rolled):
    with choosing() as table:
        party = [hero.name for hero in say(table, *lines, "").situation.heroes]
    assert party == roster.load().names() and len(party) == rolled


def test_backing_out_of_a_new_hero_returns_to_the_party():
    with choosing() as table:
        assert say(table, "new", "back").stage is Stage.PARTY


def test_one_table_goes_from_the_welcome_through_a_campaign_to_its_board():
    with Table(Agenda(), Trigger.GREET) as table:
        assert table.join(WREN).question is None and say(table, "campaign", seat=WREN).refused
        visited = [say(table, line).stage for line in ("campaign", "wren", "1", "begin", "refuse")]
        assert visited == [Stage.PARTY, Stage.CAMPAIGN, Stage.GAME, Stage.GAME, Stage.GAME]
        while question := table.join(KEYBOARD).question:
            say(table, question.options[-1].id)
        assert table.handle(KEYBOARD, table.turn, Leave()).situation.title == "The Blind Ox"
        assert say(table, "1").stage is Stage.CAMPAIGN
        assert say(table, "quit").stage is Stage.CLOSED and say(table, "1").refused


def test_a_menu_refuses_a_repeated_answer():
    with Table(Agenda(game=game_named("bastards"), hero="Ada"), Trigger.MAKE_HERO) as table:
        assert [table.handle(KEYBOARD, 0, Say("1")).refused for _ in range(2)] == [False, True]


def test_the_docs_draw_todays_stages():
    assert f"```mermaid\n{stages.diagram()}\n```" in (Path(__file__).parents[2] / "docs/architecture.md").read_text()
