"""A copy of an author's YAML that is fit to be made public. Every line keeps its number."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml

from narrator.scenario import loader, reading

BLOCK_HEADER = re.compile(r"[|>][-+0-9]*")
INTERLUDE = "0"  # stands for the interlude among the ids of jobs, which are never bare numbers


def public_copy(path: Path, job_paths: Mapping[str, str] | None = None) -> bytes:
    """Without comments, where an editor's settings and private notes are. `job_paths` replaces a campaign's, by id."""
    lines = _without_comments(reading.lines_of(reading.decoded(path.read_bytes())))
    for id, node in sorted(
        _job_paths("\n".join(lines)) if job_paths else [], key=lambda each: -each[1].start_mark.index
    ):
        start, end = node.start_mark, node.end_mark
        if job_paths and id in job_paths:
            replaced = lines[start.line][: start.column] + json.dumps(job_paths[id], ensure_ascii=False)
            rest = [*[""] * (end.line - start.line), lines[end.line][end.column :]]
            lines[start.line : end.line + 1] = [replaced + rest[0], *rest[1:]]
    return "\n".join(lines).encode()


def _without_comments(lines: list[str]) -> list[str]:
    """Whatever follows the last token on a line is a comment."""
    ends = [0] * (len(lines) + 1)
    for token in yaml.scan("\n".join(lines), loader.Loader):
        start, end = token.start_mark, token.end_mark
        if (start.line, start.column) != (end.line, end.column):
            ends[start.line : end.line + 1] = [*map(len, lines[start.line : end.line]), end.column]
            if isinstance(token, yaml.ScalarToken) and (header := BLOCK_HEADER.match(lines[start.line], start.column)):
                ends[start.line] = header.end()
    # A bare mark stays on a line of its own, as an empty line there could add to the block of text above.
    return [
        line[:end] if line[:end].strip() or "#" not in line else "#" for line, end in zip(lines, ends, strict=False)
    ]


def _job_paths(campaign: str) -> Iterator[tuple[str, yaml.Node]]:
    top = yaml.compose(campaign, loader.Loader)
    for interlude in _under(top, "interlude"):
        yield from ((INTERLUDE, path) for path in _under(interlude, "scenario") or [interlude])
    for jobs in _under(top, "jobs"):
        for id, keys in jobs.value:
            yield from ((id.value.strip(), path) for path in _under(keys, "job"))


def _under(node: yaml.Node | None, key: str) -> list[yaml.Node]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return [value for name, value in pairs if name.value.strip().lower() == key]
