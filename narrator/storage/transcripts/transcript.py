"""The transcript's format: front matter, then turns, each between an opening comment and its record."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from narrator.journal.records import Record, Setup
from narrator.journal.turns import Turn
from narrator.scenario.problems import Unusable
from narrator.storage.json_files import decoded, refuse_newer

M = TypeVar("M", bound=BaseModel)

FORMAT = 2
MOST_BYTES = 256 * 1024 * 1024
# Nobody's own words are among these, so the front matter is safe wherever it is shown.
FRONT_MATTER = ("rules", "dice", "seed", "started")
HEAD_ROWS = 40  # enough for the front matter and the setup
VERSION = re.compile(rb"(?:\xef\xbb\xbf)?\s*---[ \t]*[\r\n]+format: *([0-9]{1,9})\s")
COMMENT = re.compile(rb"(?<![^\r\n])<!-- (setup|turn|record) ([^\r\n]*)")
UNSAFE_IN_A_COMMENT = re.compile("[<>&\x7f-\x9f\u2028-\u202e\u2066-\u2069]|(?<=-)-")


class NotATranscript(Unusable):
    pass


class Transcript(NamedTuple):
    """`torn` is a last turn that was cut short, which starts at byte `end`."""

    setup: Setup
    turns: list[Turn]
    margin: str = ""
    torn: bytes = b""
    end: int = 0
    format: int = FORMAT

    @property
    def is_over(self) -> bool:
        return any(turn.record.over for turn in self.turns[-1:])


def _comment(name: str, json_text: str) -> str:
    return f"<!-- {name} {UNSAFE_IN_A_COMMENT.sub(lambda found: f'{chr(92)}u{ord(found[0]):04x}', json_text)} -->\n"


def head(setup: Setup) -> str:
    fields = setup.model_dump(mode="json")
    front = "".join(f"{key}: {fields[key]}\n" for key in FRONT_MATTER)
    rest = setup.model_dump_json(exclude_defaults=True, exclude=set(FRONT_MATTER))
    return f"---\nformat: {FORMAT}\n{front}---\n\n{_comment('setup', rest)}"


def written(number: int, turn: Turn) -> str:
    record = turn.record.model_dump(mode="json", exclude_defaults=True, exclude={"at"})
    record["at"] = turn.record.at.isoformat().replace("+00:00", "Z")
    margin = f"\n{turn.margin}\n" if turn.margin else ""
    comment = _comment("record", json.dumps(record, ensure_ascii=False, separators=(",", ":")))
    return f"{margin}\n<!-- turn {number} -->\n\n{turn.text}\n\n{comment}"


def whole(setup: Setup, turns: Iterable[Turn], margin: str = "") -> str:
    texts = (written(number, turn) for number, turn in enumerate(turns))
    return "".join([head(setup), *texts, f"\n{margin}\n" if margin else ""])


def is_transcript(path: Path) -> bool:
    with path.open("rb") as file:
        return VERSION.match(file.read(200)) is not None


def upgrade(path: Path) -> None:
    """Marks a format 1 file as today's, before today's records are added. Its own records are valid as they stand."""
    with path.open("r+b") as file:
        if version := VERSION.match(file.read(200)):
            file.seek(version.end(1) - 1)
            file.write(b"%d" % FORMAT)


def read(path: Path) -> Transcript:
    try:
        with path.open("rb") as file:
            data = file.read(200)
            if VERSION.match(data):
                if (size := path.stat().st_size) > MOST_BYTES:
                    raise Unusable(f"{path} is over {MOST_BYTES >> 20} MB, more than a transcript can be.")
                data += file.read(size)
    except OSError as error:
        raise Unusable(f"Cannot read {path}: {error.strerror}.") from None
    return _Reader(path, data).read()


def read_setup(path: Path) -> Setup:
    """Without reading the turns."""
    with path.open("rb") as file:
        return _Reader(path, b"".join(file.readline(MOST_BYTES) for _ in range(HEAD_ROWS))).read().setup


class _Reader:
    def __init__(self, path: Path, data: bytes) -> None:
        self.path, self.data = path, data

    def damaged(self, at: int, cause: str) -> Unusable:
        line = len(self.data[: at + 1].splitlines())
        return Unusable(f"{self.path}:{line}: {cause} Put it back as it was, or delete from there to the end.")

    def text(self, start: int, end: int) -> str:
        return re.sub(r"\r\n?", "\n", self.data[start:end].decode()).strip()

    def model(self, model: type[M], comment: re.Match[bytes], **more: str) -> M:
        try:
            fields = json.loads(comment[2].rstrip().removesuffix(b"-->"))
            # Through JSON again, which refuses the lone surrogates that Python's reader lets in.
            return model.model_validate_json(json.dumps(fields | more))
        except (ValueError, TypeError, RecursionError, ValidationError):
            raise self.damaged(comment.start(), f"This {comment[1].decode()} is damaged.") from None

    def read(self) -> Transcript:
        if not (version := VERSION.match(self.data)):
            cause = "is not a Narrator transcript, or not in UTF-8: it has no 'format' at the top"
            raise NotATranscript(f"{self.path} {cause}.")
        refuse_newer(self.path, int(version[1]), FORMAT)
        # A write that broke off may have split a character, in a last row that is set aside unread.
        whole_rows, _, last_row = self.data.rpartition(b"\n")
        is_torn = whole_rows.rfind(b"\n<!-- turn ") >= whole_rows.rfind(b"\n<!-- record ")
        decoded(self.path, whole_rows if is_torn and not last_row.rstrip().endswith(b"-->") else self.data)
        comments = (found for found in COMMENT.finditer(self.data) if found[2].rstrip().endswith(b"-->"))
        first = next(comments, None)
        if first is None or first[1] != b"setup":
            raise Unusable(f"{self.path} is cut off before its first turn, so there is no game in it.")
        rows = dict(row.partition(":")[::2] for row in self.text(0, first.start()).split("\n"))
        setup = self.model(Setup, first, **{key: rows[key].strip(" \t'\"") for key in FRONT_MATTER if key in rows})
        return self.turns(setup, comments, first.end())._replace(format=int(version[1]))

    def turns(self, setup: Setup, comments: Iterator[re.Match[bytes]], end: int) -> Transcript:
        turns: list[Turn] = []
        for opener in comments:
            if opener[0].rstrip() != b"<!-- turn %d -->" % len(turns):
                raise self.damaged(opener.start(), f"Turn {len(turns)} should start here.")
            if (record := next(comments, None)) is None:
                return Transcript(
                    setup, turns, self.text(end, opener.start()), self.data[opener.start() :], opener.start()
                )
            if record[1] != b"record":
                raise self.damaged(opener.start(), f"Turn {len(turns)} has lost its record.")
            text, margin = self.text(opener.end(), record.start()), self.text(end, opener.start())
            turns.append(Turn(text, self.model(Record, record), margin))
            end = record.end()
        last_row = max(end, self.data.rfind(b"\n") + 1)
        cut = last_row if (b"<!-- turn %d -->" % len(turns)).startswith(self.data[last_row:]) else len(self.data)
        return Transcript(setup, turns, self.text(end, cut), self.data[cut:], cut)
