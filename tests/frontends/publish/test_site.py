"""What `narrator publish` writes, and what it refuses. The sites are played in tests/browser/test_publish.py."""

import json
import re
import sys
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import grimp
import pytest

import narrator
from narrator.frontends.cli import main
from narrator.frontends.publish import program, pyodide
from narrator.frontends.publish.wheels import PINNED
from tests.players import LEDGER

PROJECT = Path(narrator.__file__).parents[1]
MANIFEST = "narrator-site.json"
own_files = cache(program.own_files)


@pytest.fixture(autouse=True)
def _modules_are_found_once(monkeypatch):
    monkeypatch.setattr(program, "own_files", own_files)


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


def publish(job, site, *flags):
    return main(["publish", str(job), "-o", str(site), *map(str, flags)])


def files_in(site):
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()}


def archived(site):
    (path,) = site.glob("*.zip")
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def a_pyodide(folder, abi=pyodide.ABI):
    folder.mkdir()
    for name in (*pyodide.FILES, "console.html"):
        (folder / name).write_text(json.dumps({"info": {"abi_version": abi}}))
    return folder


def test_a_site_names_nothing_on_the_authors_machine(tmp_path, site):
    private = tmp_path / "my-secret-desk"
    (private / "drafts").mkdir(parents=True)
    (private / "drafts/toll.yaml").write_text(f"# yaml-language-server: $schema={private}/s.json\n{LEDGER.read_text()}")
    (private / "drafts/unrelated.yaml").write_text("title: Not for anyone")
    (private / "saga.yaml").write_text(
        f"title: Saga\nrules: bastards\njobs:\n  one: {{job: '{private}/drafts/toll.yaml', last: true}}\n"
        "  two:\n    JOB: ../my-secret-desk/drafts/toll.yaml  # on my-secret-desk\n  wentzmor:\n"
    )
    assert publish(private / "saga.yaml", site) == 0
    everything = files_in(site) | archived(site)
    for secret in ("my-secret-desk", "drafts/", "Not for anyone", tmp_path, PROJECT, sys.prefix + "/lib/python3."):
        assert [name for name, data in everything.items() if str(secret).encode() in name.encode() + data] == []
    assert not [name for name in everything if re.search(r"\.pyc|__pycache__|dist-info|linux|darwin", name)]
    assert {"published/one/toll.yaml", "published/two/toll.yaml", "scenarios/jobs/wentzmor.yaml"} < set(everything)
    with ZipFile(next(site.glob("*.zip"))) as archive:
        assert {(entry.date_time[0], entry.extra, entry.comment) for entry in archive.infolist()} == {(1980, b"", b"")}


def test_the_same_job_gives_the_same_bytes_from_any_folder(tmp_path, site):
    (copy := tmp_path / LEDGER.name).write_bytes(LEDGER.read_bytes())
    assert publish(LEDGER, site) == publish(copy, tmp_path / "other") == 0
    assert files_in(site) == files_in(tmp_path / "other")


def test_a_site_holds_all_that_play_imports_and_little_else(site):
    assert publish("wentzmor", site) == 0
    names = set(archived(site))
    graph = grimp.build_graph(
        *program.OWN, include_external_packages=True, exclude_type_checking_imports=True, cache_dir=None
    )
    imported = graph.find_upstream_modules(program.ENTRY) - sys.stdlib_module_names
    pinned = {name.partition("-")[0] for name in PINNED}
    absent = {name for name in imported if not any(re.match(name + r"(\.py|/)", path) for path in names)}
    assert absent - pinned == {"filelock", "platformdirs"}  # a browser needs no locks, and is told its home
    assert not [name for name in names if re.search("/(cli|terminal|proof|static)/|cormuek|french", name)]


def test_every_package_comes_with_its_licence(site):
    assert publish(LEDGER, site) == 0
    licences = (site / "licences.txt").read_text("utf-8")
    assert set(re.findall(r"==== (\w+)-", licences.lower())) == {*program.INSTALLED.values(), "stand_in"}
    assert "Do as you like." in licences and "Permission is hereby granted" in licences


def test_the_pins_are_the_versions_that_are_tested():
    locked = (PROJECT / "requirements.lock").read_text().replace("-", "_").split()
    assert [name for name in PINNED if "==".join(name.split("-")[:2]) not in locked] == []
    assert json.loads((PROJECT / "package.json").read_text())["devDependencies"]["pyodide"] == pyodide.VERSION


@pytest.mark.parametrize("text", ["title: T\n", "", "title: C\nrules: bastards\njobs: {one: {job: gone.yaml}}", None])
def test_a_job_that_does_not_load_is_refused(tmp_path, site, capsys, text):
    if text is not None:
        (tmp_path / "bad.yaml").write_text(text)
    assert publish(tmp_path / "bad.yaml", site) == 2
    assert "bad.yaml" in capsys.readouterr().err and not site.exists()


@pytest.mark.parametrize("theirs", ["site", "site/index.html", "site/.profile", f"site/{MANIFEST}"])
def test_what_is_not_a_site_of_ours_is_left_alone(tmp_path, site, capsys, theirs):
    (tmp_path / theirs).parent.mkdir(exist_ok=True)
    (tmp_path / theirs).write_text("{}")
    before = files_in(tmp_path)
    assert publish(LEDGER, site) == 2
    assert "left as it is" in capsys.readouterr().err and files_in(tmp_path) == before


def test_a_new_edition_replaces_the_sites_own_files_and_no_others(tmp_path, site):
    (site / ".git").mkdir(parents=True)
    assert publish("tutorial", site, "--pyodide", a_pyodide(tmp_path / "npm")) == 0
    assert sorted(path.name for path in (site / "pyodide").iterdir()) == sorted(pyodide.FILES)
    (site / "CNAME").write_text("mine")
    assert publish(LEDGER, site) == publish(LEDGER, tmp_path / "fresh") == 0
    assert files_in(site) == files_in(tmp_path / "fresh") | {"CNAME": b"mine"}
    assert (site / ".git").is_dir() and not (site / "pyodide").exists()


def test_a_file_of_the_authors_in_the_way_stops_a_new_edition(tmp_path, site, capsys):
    assert publish(LEDGER, site) == 0
    before = files_in(a_pyodide(site / "pyodide").parent)
    assert publish(LEDGER, site, "--pyodide", a_pyodide(tmp_path / "npm")) == 2
    assert "is not the site's own" in capsys.readouterr().err and files_in(site) == before


def test_a_manifest_cannot_have_a_file_outside_the_site_deleted(tmp_path, site):
    assert publish(LEDGER, site) == 0
    (tmp_path / "diary").write_text("mine")
    (site / MANIFEST).write_text((site / MANIFEST).read_text().replace('"index.html"', '"index.html", "../diary"'))
    assert publish(LEDGER, site) == 2 and (tmp_path / "diary").exists()


def test_a_pyodide_that_cannot_run_the_site_is_refused(tmp_path, site, capsys):
    assert publish(LEDGER, site, "--pyodide", tmp_path) == 2
    assert "There is no pyodide.mjs" in capsys.readouterr().err
    assert publish(LEDGER, site, "--pyodide", a_pyodide(tmp_path / "old", "2024_0")) == 2
    assert "not one that Narrator runs on" in capsys.readouterr().err and not site.exists()


def test_a_wheel_is_fetched_once_and_again_if_it_is_damaged(tmp_path, site, wheel, capsys):
    kept = tmp_path / "kept" / wheel.name
    for damage, fetches in ((False, True), (False, False), (True, True)):
        if damage:
            kept.write_bytes(b"cut short")
        assert publish(LEDGER, site, "--wheels", kept.parent) == 0
        assert ("Fetching" in capsys.readouterr().err) == fetches and kept.read_bytes() == wheel.read_bytes()


def test_a_wheel_with_another_hash_is_never_used(tmp_path, site, wheel, capsys):
    with ZipFile(wheel, "a") as changed:
        changed.writestr("more.py", "")
    assert publish(LEDGER, site, "--wheels", tmp_path / "kept") == 2
    assert "does not have the hash" in capsys.readouterr().err
    assert not site.exists() and not (tmp_path / "kept").exists()


def test_a_wheel_that_cannot_be_had_is_explained(site, wheel, capsys):
    wheel.unlink()
    assert publish(LEDGER, site) == 2
    assert "needs a network" in capsys.readouterr().err and not site.exists()


def a_job_in_parts(folder, include):
    (folder / "parts").mkdir(parents=True)
    (folder / "parts/end.yaml").write_text("scenes: {end: {ending: success}}  # a note")
    (folder / "parts/spare.yml").write_text("scenes: {spare: {ending: success}}")
    (folder / "job.says.yaml").write_text("hall: {choices: {go: [off we trot]}}")
    hall = "{hall: {choices: {go: {label: Go, goto: end}}}}"
    (folder / "job.yaml").write_text(f"title: T\nrules: bastards\nstart: hall\ninclude: ['{include}']\nscenes: {hall}")
    return folder / "job.yaml"


def test_included_files_and_examples_go_with_the_job(tmp_path, site):
    assert publish(a_job_in_parts(tmp_path / "desk", "parts/*.yaml"), site) == 0
    published = {name: data for name, data in archived(site).items() if name.startswith("published/")}
    assert sorted(published) == ["published/job.says.yaml", "published/job.yaml", "published/parts/end.yaml"]
    assert b"a note" not in published["published/parts/end.yaml"]


def test_an_include_that_names_the_authors_folder_is_refused(tmp_path, site, capsys):
    assert publish(a_job_in_parts(tmp_path / "desk", "../desk/parts/end.yaml"), site) == 2
    assert "\njob.yaml:4:" in capsys.readouterr().err and not site.exists()


def test_examples_with_a_mistake_are_refused(tmp_path, site, capsys):
    job = a_job_in_parts(tmp_path / "desk", "parts/end.yaml")
    job.with_name("job.says.yaml").write_text("hall: {choices: {og: [off we trot]}}")
    assert publish(job, site) == 2
    assert "job.says.yaml:1:" in capsys.readouterr().err and not site.exists()
