import pytest

from narrator.frontends.cli import main, watching

JOB = "title: {title}\nrules: bastards\nstart: a\ninclude: [{part}]\nscenes:\n  a: {{goto: b}}\n"


@pytest.fixture
def job(tmp_path):
    (tmp_path / "part.yaml").write_text("scenes: {b: {ending: success}}")
    (path := tmp_path / "job.yaml").write_text(JOB.format(title="First", part="part.yaml"))
    return path


@pytest.fixture
def watch(monkeypatch, capsys):
    """Runs a command. Each edit is made once it has gone quiet, and Ctrl-C ends it. Gives what each led it to say."""

    def run(command, *edits):
        said, waiting, polls = [], [*edits], 0

        def sleep(_):
            nonlocal polls
            if not (polls := (polls + 1) % (watching.POLLS_FOR_A_MISSING_FILE + 5)):
                said.append("".join(capsys.readouterr()))
                if not waiting:
                    raise KeyboardInterrupt
                waiting.pop(0)()

        monkeypatch.setattr(watching, "sleep", sleep)
        assert main([*map(str, command), "--watch"]) == 130
        return said

    return run


def test_check_follows_an_included_file_through_a_broken_save(watch, job):
    part = job.with_name("part.yaml")
    first, idle, broken, mended = watch(
        ["check", job],
        lambda: job.with_name("notes.txt").write_text("Nothing to do with it."),
        lambda: part.write_text("scenes: {b: {ending: [success"),
        lambda: part.write_text("scenes: {b: {ending: failure}}"),
    )
    assert "Watching for a save" in first and idle == ""
    assert "part.yaml:1" in broken
    assert "part.yaml:1" not in mended and mended.count("Watching") == 1


def test_it_survives_an_editor_that_saves_by_renaming(watch, job, tmp_path):
    def save():
        (draft := job.with_name(".job.swp")).write_text(JOB.format(title="Second", part="part.yaml"))
        draft.replace(job)

    page = tmp_path / "page.html"
    said = watch(
        ["playtest", job, "--html", page],
        save,
        lambda: job.rename(job.with_name("job.yaml~")),
        lambda: job.write_text(JOB.format(title="Third", part="part.yaml")),
    )
    assert "Second" in said[1] and "Cannot read" in said[2]
    assert "<h1>Third</h1>" in page.read_text("utf-8")


def test_it_waits_for_a_file_that_an_include_names(watch, job, tmp_path):
    (tmp_path / "parts").mkdir()
    job.write_text(JOB.format(title="First", part="parts/new.yaml"))
    missing, found = watch(
        ["playtest", job], lambda: (tmp_path / "parts/new.yaml").write_text("scenes: {b: {ending: success}}")
    )
    assert "no file 'parts/new.yaml'" in missing and "100" in found


def test_it_replaces_only_the_page_that_it_wrote(watch, job, tmp_path):
    (page := tmp_path / "page.html").write_text("mine")
    assert main(["playtest", str(job), "--html", str(page), "--watch"]) == 2

    def take_it_back():
        assert "<h1>First</h1>" in page.read_text("utf-8")
        page.write_text("mine again")
        job.write_text(JOB.format(title="Second", part="part.yaml"))

    said = watch(["playtest", job, "--html", page, "--force"], take_it_back)
    assert page.read_text() == "mine again" and "left as it is" in said[1]


@pytest.mark.parametrize("flags", [["--at", "nowhere"], ["--save", "games"], ["--party", "Nobody"]])
def test_a_wrong_flag_ends_it_at_once(job, flags):
    assert main(["playtest", str(job), "--watch", *flags]) == 2
