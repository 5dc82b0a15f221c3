"""Making the small NamedTuples that a state is made of. Bots make the same few over and over."""

from collections.abc import Hashable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

R = TypeVar("R", bound=tuple[Hashable, ...])

if TYPE_CHECKING:

    def changed(record: R, **fields: Hashable) -> R: ...

else:

    @lru_cache(maxsize=2**15, typed=True)
    def changed(record, **fields):
        """`_replace`, remembered, which takes a quarter as long."""
        return record._replace(**fields)
