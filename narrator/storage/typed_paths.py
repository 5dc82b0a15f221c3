"""Paths as users type them."""

import os
from pathlib import Path


def typed_path(text: str) -> Path:
    """A leading ~ or ~user is a home folder if there is one, and otherwise part of the name, as in a shell."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path.expanduser raises for an unknown user
