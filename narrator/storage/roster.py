"""The user's own heroes, what they have earned, and the endings found so far."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from pydantic import BaseModel, ConfigDict, JsonValue

from narrator.engine.ruleset import Sheet
from narrator.games import GAMES, game_named
from narrator.games.api import Game
from narrator.games.names import hero_called
from narrator.scenario.problems import Unusable, suggestion
from narrator.storage import jobs, json_files, parties
from narrator.storage.locks import locked
from narrator.storage.paths import home, path_text, text_path


class Member(BaseModel):
    """`awards` are kept apart from the sheet, by game, so that an undo can swap the latest."""

    model_config = ConfigDict(defer_build=True)

    rules: str
    sheet: dict[str, JsonValue]
    awards: dict[str, list[str]] = {}
    formerly: list[str] = []  # names, case-folded

    @property
    def game(self) -> Game:
        if self.rules not in GAMES:
            raise Unusable(f"The roster has a hero for '{self.rules}', which this Narrator does not know.")
        return game_named(self.rules)

    @property
    def base(self) -> Sheet:
        return parties.from_stored(self.game, [self.sheet])[0]

    @property
    def hero(self) -> Sheet:
        """As they stand today."""
        try:
            return self.base.awarded(gain for gains in self.awards.values() for gain in gains)
        except ValueError:
            raise Unusable(f"The awards of {self.base.name} in {path()} are damaged.") from None

    def change(self, changes: Mapping[str, object]) -> None:
        """None removes a key. To change something that awards have added to, they are first written in for good."""
        base, today = parties.stored(self.base), parties.stored(self.hero)
        if any(base.get(key) != today.get(key) for key in changes):
            base, self.awards = today, {}
        self.sheet = parties.stored(parties.from_stored(self.game, [{**base, **changes}])[0])


class Receipt(BaseModel):
    """What one game has paid, by the names that it knew. It outlasts any hero's editing, renaming or deleting."""

    model_config = ConfigDict(defer_build=True)

    finish: str  # which playing of the game was recorded
    paid: dict[str, list[str]] = {}


class Roster(json_files.Stored):
    heroes: dict[str, Member] = {}  # by name, case-folded
    receipts: dict[str, Receipt] = {}  # by game
    endings: dict[str, list[str]] = {}  # by a bundled job's name, or by title and file

    def find(self, name: str) -> Member | None:
        """Saved games and campaigns may know a hero by a former name."""
        key = name.casefold()
        return self.heroes.get(key) or next((member for member in self.heroes.values() if key in member.formerly), None)

    def named(self, name: str, *, exactly: bool = False) -> Member:
        """By a name as typed, or `exactly` by a stored one. A ready-made hero's name is not taken for another's."""
        if member := self.heroes.get(name.casefold()):
            return member
        ready_made = (sheet.name for rules in GAMES for sheet in parties.ready_made(game_named(rules)))
        meant = None if exactly else hero_called(name, [*self.names(), *ready_made])
        if meant and (member := self.heroes.get(meant.casefold())):
            return member
        hint = suggestion(name, self.names()) if self.heroes else "Make one with: narrator hero new"
        raise Unusable(f"There is no hero called '{name}' on the roster. {hint}")

    def names(self) -> list[str]:
        return [member.base.name for member in self.heroes.values()]

    def check_free(self, name: str, own: Member | None = None) -> None:
        """`own` is the hero who wants the name, if they are on the roster already."""
        if "," in name:
            raise Unusable("A name on the roster cannot hold a comma, which is what parts the names in a party.")
        if (holder := self.find(name)) is None or holder is own:
            return
        if name.casefold() in self.heroes:
            raise Unusable(f"There is already a hero called {holder.base.name} on the roster. Pick another name.")
        raise Unusable(f"Saved games may still know {holder.base.name} as {name}. Pick another name.")

    def free_name(self, name: str) -> str:
        """That name, or else the same with the first number that sets it apart."""
        name = " ".join(name.replace(",", " ").split()) or "Hero"
        names = chain([name], (f"{name[:50]} {number}" for number in count(2)))
        return next(name for name in names if not self.find(name))

    def enrol(self, game: Game, sheet: Sheet) -> None:
        self.check_free(sheet.name)
        self.heroes[sheet.name.casefold()] = Member(rules=game.name, sheet=parties.stored(sheet))

    def revise(self, before: Sheet, after: Sheet) -> None:
        """Makes only the changes between the two, so that an award made meanwhile is kept."""
        member, old, new = self.named(before.name, exactly=True), parties.stored(before), parties.stored(after)
        self.check_free(after.name, member)
        member.change({key: new.get(key) for key in old | new if old.get(key) != new.get(key)})
        was, now = before.name.casefold(), after.name.casefold()
        member.formerly = sorted({*member.formerly, was} - {now})
        self.heroes = {now if key == was else key: other for key, other in self.heroes.items()}

    def award(self, game: str, member: Member, name: str, gains: list[str], *, may_swap: bool) -> bool:
        """Pays once for a game that has a receipt, and knows the hero as `name`. False if another award stands."""
        paid = self.receipts[game].paid
        if paid.get(name, []) == gains:
            return True
        if name in paid and not (may_swap and list(member.awards)[-1:] == [game]):
            return False
        if gains:
            paid[name] = member.awards[game] = gains
        else:
            del paid[name], member.awards[game]
        return True

    def endings_found(self, title: str, file: Path) -> list[str]:
        """For a scenario of the user's own. It takes over the list of a namesake whose file has moved or is unknown."""
        key = f"{title}\n{path_text(file.resolve())}"
        if key not in self.endings:
            former = (old for old in self.endings if _has_no_file(old, title))
            self.endings[key] = self.endings.pop(next(former, key), [])
        return self.endings[key]

    def of(self, game: Game) -> list[Sheet]:
        return [member.hero for member in self.heroes.values() if member.rules == game.name]


def _has_no_file(key: str, title: str) -> bool:
    named, _, file = key.partition("\n")
    return named == title and not (text_path(file).exists() if file else named in {job.name for job in jobs.board()})


def path() -> Path:
    return home() / "roster.json"


def load() -> Roster:
    return json_files.read(path(), Roster) if path().exists() else Roster()


@contextmanager
def editing() -> Iterator[Roster]:
    with locked(path()):
        roster = load()
        yield roster
        json_files.write(path(), roster)
