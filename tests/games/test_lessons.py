"""Lessons in real play."""

import random
import re
import subprocess
import sys
from collections import Counter
from functools import cache

import pytest

from narrator.engine.questions import Choose
from narrator.engine.scenario import Job
from narrator.games import GAMES, game_named
from narrator.games.voice.teaching import HOUSE
from narrator.journal.journal import Journal
from narrator.journal.records import Setup
from narrator.storage import jobs, parties
from tests import driving
from tests.driving import hero, sketch
from tests.games import busy

TUTORIALS = ("tutorial", "and-play-tutorial")


def journal_for(job, seed=0, teach=True):
    party = [parties.stored(sheet) for sheet in job.party]
    return Journal(job, Setup(rules=job.game.name, title="Test", party=party, teach=teach, seed=seed, dice="manual"))


def world(journal, *replies):
    given = iter(replies)
    return journal.play("", lambda _: next(given, None))


def lessons_in(lines):
    return [line.text for line in lines if line.kind == "lesson"]


def taught(job, replies):
    """Each topic with its words, in the order given."""
    journal = journal_for(job)
    said = lessons_in([*journal.begin(), *world(journal, *replies)])
    said = [text for text in said if not text.startswith(("What you learned:", "Not yet met:"))]
    return list(zip([topic for turn in journal.turns for topic in turn.record.taught], said, strict=True))


@cache
def random_lessons(rules):
    games = [(busy.job_for(rules, seed), seed) for seed in range(27)]
    return [taught(job, [reply for _, reply, _, _ in busy.wander(job, seed)]) for job, seed in games]


@cache
def tutorial_job(name, heroes):
    scenario = jobs.load(jobs.find(name))
    return Job(scenario, parties.ready_made(scenario.game)[:heroes])


def tutorial_turns(name, seed, teach=True):
    """What the GM says in each turn, to a newcomer who takes the job and picks at random."""
    journal, chance = journal_for(tutorial_job(name, 1 + seed % 2), seed, teach), random.Random(seed)
    journal.setup = journal.setup.model_copy(update={"dice": "seeded"})
    turns = [journal.begin()]
    while isinstance(asked := journal.state.question, Choose):
        eager = asked.kind in ("offer", "round")
        turns.append(world(journal, asked.options[0].id if eager else driving.random_reply(asked, chance)))
    return turns


@pytest.mark.parametrize("rules", GAMES)
def test_every_lesson_is_given_in_some_game(rules):
    assert {topic for game in random_lessons(rules) for topic, _ in game} == game_named(rules).teaching.topics


@pytest.mark.parametrize("rules", GAMES)
def test_a_lesson_is_given_once_in_two_or_three_sentences(rules):
    for game in random_lessons(rules):
        assert len(dict(game)) == len(game)
        for _, text in game:
            assert 2 <= len(re.findall(r"\.(?: |$)", text)) <= 3 and len(text) <= 240, text


@pytest.mark.parametrize("rules", GAMES)
def test_lessons_mark_house_rulings_as_the_reference_does(rules):
    entries = {entry.topic: entry for entry in game_named(rules).reference.entries}
    for topic, text in (lesson for game in random_lessons(rules) for lesson in game):
        assert entries[topic].house if HOUSE in text else entries[topic].book, text


@pytest.mark.parametrize("name", TUTORIALS)
def test_a_tutorial_gives_no_wall_of_lessons(name):
    sizes = Counter(len(lessons_in(said)) for seed in range(20) for said in tutorial_turns(name, seed))
    assert max(sizes) <= 4
    assert sizes[3] + sizes[4] < sizes.total() / 8


@pytest.mark.parametrize("name", TUTORIALS)
def test_lessons_repeat_exactly_and_change_no_roll(name):
    def rolls(turns):
        return " ".join(line.text for said in turns for line in said if line.kind == "dice")

    turns, silent = tutorial_turns(name, 3), tutorial_turns(name, 3, teach=False)
    assert turns == tutorial_turns(name, 3)
    assert rolls(turns) == rolls(silent)
    assert not any(map(lessons_in, silent))


def test_bastards_opens_with_the_three_ground_rules():
    first = lessons_in(tutorial_turns("tutorial", 0)[0])[0]
    assert all(f"{metal} Rule" in first for metal in ("Golden", "Silver", "Copper"))


def test_and_play_opens_by_saying_that_high_is_good():
    assert lessons_in(tutorial_turns("and-play-tutorial", 0)[0])[0].startswith("ROLL HIGH")


def test_lessons_use_this_tables_names_and_numbers():
    game = driving.bastards(
        hero(run=1, leap=2), top="house_rules: {down_at: 5}", go="bruises: 4, check: {reaction: dodge}"
    ).play("go")
    lessons = dict(taught(game.job, game.replies))
    assert "goes down at 5 Bruises, and Ansa has 4" in lessons["going down"]
    assert "take 1 off Ansa's Dodge of 3, and the roll is 2 dice" in lessons["reduction"]

    game = driving.and_play(sketch("stealth"), go="check: {target: hard, skills: [stealth]}").play("go")
    assert "4 or more, a chance of 50%" in dict(taught(game.job, game.replies))["skills"]


def test_a_taught_game_ends_with_what_was_met_and_what_was_not():
    journal = journal_for(driving.bastards(go="check: {action: run, success: end}").job)
    journal.begin()
    met, unmet = (line.text for line in world(journal, "go", (1, 6))[-2:])
    assert met == "What you learned: ground rules, Hits and Actions."
    assert unmet.startswith("Not yet met: ") and "Boosts" in unmet and "Hits" not in unmet


def test_the_reference_is_not_loaded_on_the_way_to_the_first_prompt():
    script = "import sys; from narrator.frontends.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "play", "tutorial", "--party", "Wren"]
    words = subprocess.run(command, input="", capture_output=True, text=True, check=True).stdout.split()
    assert "Lesson:" in words and "narrator.games.voice.teaching" in words
    assert "narrator.games.voice.reference" not in words
