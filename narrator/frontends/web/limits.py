"""How much a served table takes. docs/web.md states each figure."""

import time

MOST_TABLES = 100
MOST_PAGES = 40  # open on one table
MOST_STRANGERS = 256  # connections that have not yet said hello
SECONDS_TO_SAY_HELLO = 10
MOST_UNSENT = 500  # messages waiting for a page that has stopped reading
MOST_HEROES_MADE = 24  # by guests at one table
REQUESTS_A_SECOND = 5
MOST_REQUESTS_AT_ONCE = 40


class Allowance:
    """A token bucket."""

    def __init__(self) -> None:
        self._left, self._counted = float(MOST_REQUESTS_AT_ONCE), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(MOST_REQUESTS_AT_ONCE, self._left + (now - self._counted) * REQUESTS_A_SECOND)
        self._counted, allowed = now, self._left >= 1
        self._left -= allowed
        return allowed
