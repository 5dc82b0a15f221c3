"""The playthroughs in transcripts/. With APPROVE=1 they are rewritten from what their players typed."""

import os
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from freezegun import freeze_time

from narrator.engine import play
from narrator.engine.events import EdgeTaken
from narrator.games import GAMES, game_named
from narrator.journal import timeline
from narrator.storage import chronicles, jobs
from narrator.storage.transcripts import export, replay, saved_games, sources, transcript
from narrator.storage.transcripts.playthrough import Playthrough
from tests.players import resumed

ROOT = Path(__file__).parent.parent
APPROVED = sorted((ROOT / "transcripts").glob("*.md"))
A_TURN = timedelta(seconds=20)

each = pytest.mark.parametrize("path", APPROVED, ids=lambda path: path.stem)


def job_of(path):
    setup = transcript.read(path).setup
    return sources.job_for(setup, sources.scenario_for(setup, setup.source, path))


def typed_in(turn):
    """A note, or a line of story, stands in the transcript as itself."""
    first = turn.lines()[0]
    return f"note {first.text}" if first.kind == "note" else first.text


@each
def test_typed_again_it_is_the_same_file(path, tmp_path):
    approved = transcript.read(path)
    if approved.setup.evening:
        before = saved_games.opened(path.with_stem(f"{path.stem[:-1]}{approved.setup.number - 1}"))
        setup = approved.setup.model_copy(update={"evening": chronicles.sequel(before).evening})
        approved = approved._replace(setup=setup)
    shutil.copytree(ROOT / "tests/examples", tmp_path / "tests/examples")
    with freeze_time(approved.setup.started) as clock:
        with Playthrough(tmp_path / "transcripts/again.md", new=True) as playthrough:
            playthrough.start(job_of(path), approved.setup)
        player = resumed(playthrough.path)
        for turn in approved.turns[1:]:
            clock.tick(A_TURN)
            player.type(typed_in(turn))
    assert player.options is None, "the game no longer ends"
    if os.environ.get("APPROVE"):
        shutil.copyfile(playthrough.path, path)
    assert playthrough.path.read_text("utf-8") == path.read_text("utf-8")


@each
def test_it_replays_resumes_and_exports(path):
    assert list(replay.replay(path).report()) == []
    (player := resumed(path)).leave()
    assert player.state["phase"] == "ending"
    approved = transcript.read(path)
    assert export.as_markdown(approved).startswith(f"# {approved.setup.title}\n")


def test_every_job_and_playstyle_has_one():
    setups = [transcript.read(path).setup for path in APPROVED]
    assert {setup.source.bundled for setup in setups if setup.source} >= {job.name for job in jobs.board()}
    assert {job.settings.style.name for job in map(job_of, APPROVED) if job.game.name == "and-play"} == {
        "gritty",
        "adventure",
        "heroic",
    }


def edges_in(path):
    job, turns = job_of(path), transcript.read(path).turns
    state, events = play.start(job)
    for number in timeline.standing(turn.record for turn in turns):
        for reply in turns[number].record.engine_replies():
            state, more = play.answer(job, state, reply)
            events += more
    return {(job.game.name, str(event.edge)) for event in events if isinstance(event, EdgeTaken)}


def test_between_them_they_take_every_edge_of_the_phase_machines():
    every = {(rules, str(edge)) for rules in GAMES for edge in game_named(rules).phases.edges}
    assert every - set().union(*map(edges_in, APPROVED)) == set()


@pytest.mark.parametrize("rules", GAMES)
def test_the_docs_draw_todays_machine(rules):
    assert f"```mermaid\n{game_named(rules).phases.diagram()}\n```" in (ROOT / "docs/architecture.md").read_text(
        "utf-8"
    )


def test_a_format_1_transcript_still_opens_whole(tmp_path):
    for name in ("game.md", "job.yaml"):
        shutil.copy(ROOT / "tests/frozen/1" / name, tmp_path)
    player = resumed(tmp_path / "game.md")
    assert (player.state["scene"], player.state["round"], player.state["vars"]["pay"]) == ("brawl", 2, 25)
    assert (player.hero["bruises"], player.hero["boosts"], player.state["items"]) == (2, 3, ["rope"])
    assert player.context.journal.orders == {"boost": "never"}
    story = export.as_markdown(transcript.read(player.path))
    assert all(part in story for part in ("five more", "Mind the café", "veiled"))
    assert player.play("undo; undo; undo").state["scene"] == "prepare"
