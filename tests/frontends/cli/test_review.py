import json
import shutil
from datetime import timedelta
from pathlib import Path
from textwrap import indent

import pytest
import yaml
from freezegun import freeze_time
from hypothesis import example, given, settings
from hypothesis import strategies as st

from narrator.analysis.review.pastes import Pastes
from narrator.frontends.cli import main
from narrator.scenario.inert import inert
from narrator.session.intents import Say, Seat
from narrator.storage import jobs
from tests.players import resumed, start, table_for

FORMAT_1 = Path(__file__).parents[2] / "examples" / "tester-format-1.md"
JOB = """\
title: The Gate
rules: bastards
start: inn
people:
  marl:
    name: Old Marl
    text: He has one oar.
scenes:
  inn:
    text: A farmer wants a word.
    offer:
      accept: gate
      refuse: home
    choices:
      haggle:
        label: Haggle
        choices:
          refuse:
            label: Spurn his price
          agree: {label: Agree}
          try_dig_tunnel_spoon: {label: Dig, if: party > 5}
  gate:
    text: A wall, and a porter asleep.
    people: [marl]
    choices:
      climb:
        label: Climb the wall
        goto: yard
      leave:
        label: Go home
        goto: home
      attack:
        label: Attack the guards
        goto: brawl
  brawl:
    fight:
      foes: [{name: guards, goons: 3}]
      won: yard
  yard:
    text: A grim yard.
    choices:
      finish:
        label: Finish
        goto: paid
      pray:
        label: Pray
        choices:
          loudly:
            label: Loudly
          softly:
            label: Softly
      duel:
        label: Duel
        fight:
          foes: [{name: rivals, goons: 2}]
          choices:
            bow: {label: Bow out, goto: home}
      scrap:
        label: Scrap
        fight:
          foes: [{name: urchins, goons: 2}]
  paid: {ending: success}
  home: {ending: refused}
"""
GUESSED = "I paint the wall"
IDEA, QUESTION, LOOK = "I dig a tunnel with my spoon", "who built this place?", "x moon"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "testers"


@pytest.fixture
def review(capsys, folder):
    def run(*flags):
        assert main(["review", str(folder), "--runs", "20", *map(str, flags)]) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in flags else out

    return run


def play(folder, name, *lines, job=JOB):
    player = start(folder, job, name=name).type(*lines)
    player.leave()
    return player


def by_line(report):
    return {(line["scene"], line["typed"]): line for line in report["unheard"]}


def pasted(source, paste):
    """As a designer would: indented, on the row after the last key of `under`, in place of any old key."""
    rows, at = source.splitlines(keepends=True), -1
    for depth, key in enumerate(paste["under"]):
        at = next(n for n in range(at + 1, len(rows)) if rows[n].startswith(f"{'  ' * depth}{key}:"))
    if "in place of" in paste["what"]:
        del rows[next(n for n in range(at, len(rows)) if paste["yaml"].split(":")[0] + ":" in rows[n])]
    rows.insert(at + 1, indent(paste["yaml"], "  " * len(paste["under"])))
    return "".join(rows)


def test_traffic_stands_beside_the_bots(folder, review):
    play(folder, "a.md", "accept", "climb", "finish")
    play(folder, "b.md", "accept", "leave", "undo", "climb", "note too grim")
    play(folder, "c.md", "refuse")
    report = review("--json")
    (job,) = report["jobs"]
    scenes = job["scenes"]
    assert (report["games"], job["finished"], job["older_draft"]) == (3, 2, 0)
    assert {id: scene["ended"] for id, scene in scenes.items() if scene["ended"]} == {"paid": 1, "home": 1}
    assert {id: taken["games"] for id, taken in scenes["gate"]["choices"].items()} == {
        "climb": 2,
        "leave": 0,
        "attack": 0,
    }
    assert (scenes["gate"]["games"], scenes["gate"]["undos"], scenes["yard"]["quit"]) == (2, 1, 1)
    assert [note["text"] for note in scenes["yard"]["notes"]] == ["too grim"]
    assert (scenes["inn"]["bots"], scenes["home"]["games"]) == (1, 1)  # the other was undone


def test_lingering_counts_waits_but_not_breaks(folder, review):
    with freeze_time("2026-03-01") as clock:
        player = start(folder, JOB)
        for minutes, line in ((600, "accept"), (4, "climb"), (1, "finish")):
            clock.tick(timedelta(minutes=minutes))
            player.type(line)
        player.leave()
    scenes = review("--json")["jobs"][0]["scenes"]
    spent = [(scenes[id]["seconds"], scenes[id]["lingered"]) for id in ("inn", "gate", "yard")]
    assert spent == [(0, 0), (240, 1), (60, 0)]


def test_lines_are_counted_by_scene_with_why(folder, review):
    play(folder, "a.md", "qwxz", "accept", "look", "qwxz", IDEA, QUESTION, LOOK, "go home", "undo", "undo")
    play(folder, "b.md", "accept", "Qwxz!", "climb the wall")
    lines = by_line(review("--json"))
    assert {key: (line["why"], line["count"]) for key, line in lines.items()} == {
        ("inn", "qwxz"): ("unknown", 1),
        ("gate", "qwxz"): ("unknown", 2),
        ("gate", IDEA): ("idea", 1),
        ("gate", QUESTION): ("unanswered", 1),
        ("gate", LOOK): ("undescribed", 1),
        ("gate", "go home"): ("undone", 1),
    }
    assert (lines["gate", "go home"]["took"], lines["gate", "qwxz"]["then"]) == ("leave", "climb")


def test_an_idea_that_was_ruled_on_is_listed_once(folder, review):
    job = JOB.replace("    people: [marl]\n", "    obstacle: {goal: get inside, success: yard}\n")
    play(folder, "a.md", "accept", IDEA, "yes", "undo", job=job)
    report = review("--json")
    assert [(line["typed"], line["why"], line["understood"]) for line in report["unheard"]] == [(IDEA, "idea", False)]
    play(folder, "b.md", "accept", IDEA, "yes", job=job)
    assert review("--json")["jobs"][0]["scenes"]["gate"]["choices"]["obstacle"] == {"games": 1, "bots": None}


@pytest.mark.parametrize(
    ("answers", "why", "then"),
    [(["yes"], "confirmed", "climb"), (["no"], "guess", None), (["yes", "undo", "2"], "undone", "leave")],
)
def test_a_guess_is_listed_with_what_came_of_it(folder, review, answers, why, then):
    player = start(folder, JOB).type("accept", GUESSED)
    assert player.update.candidates == ("climb",)
    player.type(*answers).leave()
    (line,) = review("--json")["unheard"]
    assert (line["typed"], line["why"], line["then"]) == (GUESSED, why, then)
    assert line["paste"]["under"][-1] == (then or "choices")


@pytest.mark.parametrize(
    "lines",
    [
        ("accept", IDEA),
        ("accept", QUESTION),
        ("accept", "ask Marl about the king"),
        ("accept", LOOK),
        ('"Lovely weather for ducks."',),
        ("accept", "qwxz vvk", "climb"),
        ("qwxz vvk", "accept"),
        (IDEA,),
        (QUESTION,),
        ("accept", "attack", IDEA),
        ("accept", f"/check {IDEA}"),
        ("accept", "Ansa qwxz vvk", "climb"),
        ("accept", "ask him about the well"),
        ("accept", "climb", "pray", IDEA),
        ("accept", "climb", "pray", "qwxz vvk", "softly"),
        ("accept", "climb", "duel", IDEA),
        ("accept", "climb", "scrap", IDEA),
        ("haggle", "qwxz vvk", "refuse"),
        ("haggle", IDEA),
    ],
)
def test_a_pasted_line_is_understood(folder, review, lines):
    play(folder, "a.md", *lines)
    (line,) = review("--json")["unheard"]
    assert line["understood"] is False
    (folder / "job.yaml").write_text(pasted(JOB, line["paste"]), "utf-8")
    (line,) = review("--json")["unheard"]
    assert (line["understood"], line["paste"]) == (True, None)


@settings(max_examples=60)
@given(st.text(max_size=30), st.sampled_from(["idea", "unanswered", "undescribed", "unknown"]))
@example('{alarms} *b* "q": #\\ [a, b]? &x !y', "idea")
@example("<<: yes", "unanswered")
@example("null", "undescribed")
@example("\ufffe\u2028\u201cgo\u201d\u200b " + "long " * 99, "unknown")
@example("a" * 400, "idea")
def test_a_paste_loads_whatever_was_typed(typed, why):
    line = {
        "scene": "gate",
        "typed": inert(f"{typed} z"),
        "why": why,
        "today": None,
        "then": "climb",
        "understood": False,
    }
    paste = Pastes(jobs.from_text(JOB)).offer(line)
    assert yaml.safe_load(paste["yaml"])
    assert jobs.from_text(pasted(JOB, paste)).title == "The Gate"


def test_nothing_is_offered_for_a_line_at_a_question_that_holds_no_choices(folder, review):
    play(folder, "a.md", "accept", "attack", "strike", "6 6 6", IDEA, QUESTION)
    assert [line["paste"] for line in review("--json")["unheard"]] == [None, None]


def test_a_slip_in_picking_among_guesses_is_not_the_lines_fault(folder, review):
    job = JOB.replace("Climb the wall", "Open the red door").replace("Go home", "Open the blue door")
    play(folder, "a.md", "accept", "open the door", "2", "undo", "1", job=job)
    (line,) = review("--json")["unheard"]
    assert (line["why"], line["took"], line["then"]) == ("confirmed", None, "climb")


def test_asking_before_a_stash_is_spent_is_no_miss(folder, review):
    play(folder, "a.md", "accept", IDEA)
    (line,) = review("--json")["unheard"]
    job = (
        pasted(JOB, line["paste"]).replace("hidden: true", "hidden: true\n        needs: spoon")
        + "items: {spoon: {}}\n"
    )
    assert "Stash" in play(folder, "b.md", "accept", IDEA, job=job).text
    (line,) = review("--json")["unheard"]
    assert (line["count"], line["understood"], line["paste"]) == (1, True, None)


def test_table_talk_is_listed_apart(folder, review):
    play(folder, "a.md", "accept", "lol ok", GUESSED, "no", "lol ok")
    report = review("--json")
    assert (report["jobs"][0]["scenes"]["gate"]["talk"], list(by_line(report))) == ({"lol ok": 2}, [("gate", GUESSED)])
    assert 'Taken as table talk: "lol ok" (2).' in review()


def test_nested_choices_and_deeds_are_listed_though_nobody_took_them(folder, review):
    play(folder, "a.md", "accept", "climb", "pray", "softly")
    taken = review("--json")["jobs"][0]["scenes"]["yard"]["choices"]
    assert [taken[id]["games"] for id in ("softly", "loudly", "bow")] == [1, 0, 0]


def test_a_renamed_scene_is_known_after_a_paste(folder, review):
    play(folder, "a.md", "accept", IDEA)
    (line,) = review("--json")["unheard"]
    (folder / "job.yaml").write_text(pasted(JOB, line["paste"]).replace("gate", "porch"), "utf-8")
    assert by_line(review("--json"))["porch", IDEA]["understood"]


def test_a_paste_names_the_included_file_that_it_is_for(folder, review):
    top, _, yard = JOB.partition("  yard:\n")
    folder.mkdir()
    (folder / "more.yaml").write_text(f"scenes:\n  yard:\n{yard}", "utf-8")
    play(folder, "a.md", "accept", IDEA, "climb", "pray", IDEA, job=f"include: more.yaml\n{top}")
    assert [line["paste"]["file"] for line in review("--json")["unheard"]] == [None, str(folder / "more.yaml")]
    assert "scenes > yard > choices > pray > choices in more.yaml:" in review()


def test_it_says_when_no_game_is_of_the_job_given(folder, review):
    play(folder, "a.md", "accept")
    assert "No game is of" in review("--job", "and-play-tutorial")
    assert "No game is of" not in review("--job", folder / "job.yaml")


def test_a_table_names_the_seat_behind_a_note(folder, review):
    host, guest = Seat("Host", ("Wren",), host=True, spoken_for=("Oda",)), Seat("Guest", ("Oda",))
    with table_for(folder, JOB, party="Wren,Oda") as table:
        table.regroup({host: lambda _: None, guest: lambda _: None})
        for seat, line in (
            (host, "accept"),
            (guest, "accept"),
            (guest, QUESTION),
            (host, QUESTION),
            (guest, "note hm"),
        ):
            table.handle(seat, table.turn, Say(line))
    report = review("--json")
    assert [(line["scene"], line["count"], line["games"]) for line in report["unheard"]] == [("gate", 2, 1)]
    assert [(note["by"], note["text"]) for note in report["jobs"][0]["scenes"]["gate"]["notes"]] == [("Guest", "hm")]


def test_copies_count_once_and_keep_their_own_lines(folder, review):
    first = play(folder, "a.md", "accept", "qwxz")
    for name in ("short.md", "fork.md"):
        shutil.copy(first.path, folder / name)
    resumed(first.path).type("climb", "finish").leave()
    resumed(folder / "fork.md").type(IDEA).leave()
    shutil.copy(first.path, folder / "same.txt")
    report = review("--json")
    assert (report["games"], len(report["files"]["copies"]), len(report["files"]["diverged"])) == (1, 2, 1)
    assert {line["typed"]: line["count"] for line in report["unheard"]} == {"qwxz": 1, IDEA: 1}
    assert report["jobs"][0]["scenes"]["paid"]["ended"] == 1


def test_torn_damaged_and_stray_files_are_counted(folder, review):
    torn, damaged = (play(folder, name, "qwxz", "accept").path for name in ("torn.md", "damaged.md"))
    torn.write_bytes(torn.read_bytes()[:-40])
    damaged.write_bytes(damaged.read_bytes().replace(b'"kind":"aside"', b'"kind":'))
    (folder / "photo.md").write_bytes(b"\xff\xd8\x00")
    report = review("--json")
    counts = {kind: len(files) for kind, files in report["files"].items() if files}
    assert (report["games"], counts) == (1, {"torn": 1, "damaged": 1, "strays": 2})
    assert list(by_line(report)) == [("inn", "qwxz")]
    assert "1 damaged transcript left out" in review()


def test_an_older_draft_is_told_in_todays_names(folder, review):
    play(folder, "a.md", "accept", "qwxz", "climb", IDEA, "finish")
    draft = JOB.replace("gate", "porch").replace("  yard:\n    text: A grim yard.", "  lawn:\n    text: A lawn.")
    (folder / "job.yaml").write_text(draft.replace(": yard", ": lawn"), "utf-8")
    report = review("--json")
    lines, job = by_line(report), report["jobs"][0]
    assert {key: line["understood"] for key, line in lines.items()} == {("porch", "qwxz"): False, ("yard", IDEA): None}
    assert (job["older_draft"], job["scenes"]["yard"]["gone"], job["scenes"]["paid"]["ended"]) == (1, True, 1)
    review("--html", folder / "page.html")


def test_a_scenario_on_another_machine(folder, review, tmp_path):
    play(folder, "a.md", "accept", IDEA, "climb", "finish")
    start(folder, "tutorial", name="b.md").leave()
    start(folder, None, name="c.md").type("note fine").leave()
    moved = (folder / "job.yaml").rename(tmp_path / "moved.yaml")
    report = review("--json")
    job = report["jobs"][0]
    assert [(bool(each["file"]), each["free_play"]) for each in report["jobs"]] == [(0, 0), (1, 0), (0, 1)]
    assert "--job" in job["not_found"]
    assert (job["scenes"]["gate"]["choices"]["climb"]["games"], job["scenes"]["paid"]["ended"]) == (1, 1)
    assert by_line(report)["gate", IDEA]["understood"] is None
    assert "Note" in review("--html", tmp_path / "page.html")
    report = review("--json", "--job", moved)
    assert [Path(each["file"] or "").name for each in report["jobs"]] == ["moved.yaml", "tutorial.yaml", ""]
    assert Path(review("--json", "--job", "tutorial")["jobs"][0]["file"]).name == "tutorial.yaml"


def test_format_1_is_read_by_its_stock_replies(folder, review):
    folder.mkdir()
    shutil.copy(FORMAT_1, folder)
    for flags in ((), ("--job", FORMAT_1.with_name("the-toll-ledger.yaml"))):
        assert {key: line["why"] for key, line in by_line(review("--json", *flags)).items()} == {
            ("inn", "xyzzy plugh"): "idea",
            ("inn", "who is the king?"): "unanswered",
            ("inn", "I burn the house down"): "guess",
            ("prepare", "look at the sky"): "undescribed",
            ("prepare", "1"): "undone",
            ("prepare", "do something with the wall"): "unknown",
        }


def test_reading_changes_nothing_even_in_mid_game(folder, review, tmp_path):
    play(folder, "a.md", "accept", "climb", "finish")
    player = start(folder, JOB, name="open.md").type("qwxz")

    def everything():
        return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in tmp_path.rglob("*")}

    before = everything()
    assert review("--json")["games"] == 2
    assert everything() == before
    player.leave()


def test_veiled_prose_and_what_drew_it_stay_hidden(folder, review, tmp_path):
    play(folder, "a.md", "accept", "climb the wall", "skip", "undo")
    shown = review("--html", page := tmp_path / "page.html") + page.read_text("utf-8") + json.dumps(review("--json"))
    assert "grim" not in shown and "climb the wall" not in shown
    assert "veiled the answer: 1 line" in shown


def test_testers_words_stay_text(folder, review, tmp_path):
    words = "x <script>qwxz</script> [bold]{{ 7 * 7 }}"
    path = play(folder, "a.md", words, f"note {words}").path
    path.write_text(path.read_text("utf-8").replace("qwxz", "qw\x1b[2Jxz"), "utf-8")
    out = review("--html", page := tmp_path / "page.html")
    assert "\x1b" not in out and out.count("</script> [bold]{{ 7 * 7 }}") >= 2
    assert "<script" not in page.read_text("utf-8") and "&lt;script&gt;" in page.read_text("utf-8")


def test_a_missing_folder_or_job_and_an_existing_page_are_refused(folder, capsys):
    assert main(["review", str(folder)]) == 2
    path = play(folder, "a.md").path
    assert main(["review", str(folder), "--job", str(folder / "none.yaml")]) == 2
    assert main(["review", str(folder), "--html", str(path)]) == 2
    assert "is a saved game" in capsys.readouterr().err
    assert main(["review", str(folder), "--html", str(folder / "job.yaml")]) == 2
    assert "already exists" in capsys.readouterr().err
