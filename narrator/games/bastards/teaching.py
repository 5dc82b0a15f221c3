from collections.abc import Iterable

from narrator.games.teaching import Lesson, Teaching
from narrator.games.voice import Moment


class _Teaching(Teaching):
    def lessons(self, happening: object, moment: Moment) -> Iterable[Lesson]:
        return ()


TEACHING = _Teaching()
