"""Standard input and output, which may be closed, or lose their reader part-way."""

import errno
import io
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

READER_LEFT = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it


class _Pipe(io.FileIO):
    """Once its reader has left it drops what is written, so that a command still comes to its own exit status."""

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in READER_LEFT:
                raise
            sys.stdin = io.StringIO()  # a game that nobody sees goes no further
            return memoryview(data).nbytes


def make_safe() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115 - open until the process ends
        elif mode == "w" and not stream.isatty():
            pipe = io.BufferedWriter(_Pipe(stream.fileno(), mode, closefd=False))
            setattr(sys, name, io.TextIOWrapper(pipe, "utf-8", line_buffering=name == "stderr" or stream.write_through))
