"""The real command, in a process whose memory is capped."""

import resource
import subprocess
import sys


def narrator_within(megabytes, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "narrator", *arguments],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20)),
    )
