import pytest

from narrator.frontends.publish.yaml_copy import public_copy
from narrator.scenario.nodes import Text
from narrator.scenario.reading import read_file
from narrator.storage.paths import BUNDLED

COMMENTED = """\
# secret
%YAML 1.1 # secret
--- # secret
plain: Caf\u00e9 \U0001f3b2 no.#1  # secret
quoted: "room # 4
  and # 5"  # secret
flow: [a,  # secret
  # secret
  '# b']
kept: |+  # secret
  # a heading

# secret
folded: >-
  one # two
empty:  # secret
list:
  -  # secret
    a: b
# secret"""


def placed(node):
    if isinstance(node, Text):
        return str(node), node.line
    return [(placed(key), placed(node[key])) for key in node] if isinstance(node, dict) else list(map(placed, node))


def copied(path, folder, *job_paths):
    (copy := folder / "copy.yaml").write_bytes(public_copy(path, *job_paths))
    return copy


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_comments_go_and_every_value_stays_on_its_line(tmp_path, encoding, newline):
    (path := tmp_path / "job.yaml").write_text(COMMENTED, encoding, newline=newline)
    copy = copied(path, tmp_path)
    assert b"secret" not in copy.read_bytes()
    assert placed(read_file(copy, [])) == placed(read_file(path, []))


def test_every_bundled_file_reads_the_same(tmp_path):
    for path in sorted(BUNDLED.rglob("*.yaml")):
        assert placed(read_file(copied(path, tmp_path), [])) == placed(read_file(path, [])), path


@pytest.mark.parametrize(
    "jobs",
    [
        " {one: {job: /secret/a.yaml, last: true}, two: {job: '/secret/b.yaml'}}",
        "\n  one:\n    job: >-\n      /secret/a.yaml\n    last: true\n  two:\n    job: |-\n      /secret/b.yaml",
        "\n  one:\n    last: true\n    job:\n      /secret/long\n      name/a.yaml\n  two: {job: /secret/b.yaml}",
    ],
)
def test_a_campaigns_paths_are_replaced_however_they_are_written(tmp_path, jobs):
    (path := tmp_path / "saga.yaml").write_text(f"jobs:{jobs}\ntitle: Saga\n")
    copy = read_file(copied(path, tmp_path, {"one": "one/a.yaml", "two": "two/b.yaml"}), [])
    assert copy["jobs"] == {"one": {"job": "one/a.yaml", "last": "true"}, "two": {"job": "two/b.yaml"}}
    assert copy["title"].line == read_file(path, [])["title"].line
