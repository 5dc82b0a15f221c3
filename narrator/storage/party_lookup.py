"""Who plays: a party file, heroes by name, or ready-made ones."""

import os
from collections.abc import Sequence
from pathlib import Path

from narrator.engine.ruleset import Sheet
from narrator.engine.scenario import MOST_HEROES
from narrator.games import GAMES, game_named
from narrator.games.api import Game
from narrator.games.names import hero_called
from narrator.scenario.problems import Unusable, suggestion
from narrator.storage import parties, roster
from narrator.storage.parties import Party
from narrator.storage.typed_paths import typed_path


def party_for(game: Game, spec: str | None, size: int = 1) -> Party:
    """`spec` is what `--party` was given. Without it, the first `size` ready-made heroes play."""
    if spec is None:
        return Party(game, parties.ready_made(game)[:size])
    party = party_named(spec, game)
    if party.game is not game:
        raise Unusable(f"That party is for {party.game.title}, and this is {game.title}. Give --party one that fits.")
    return party


def party_named(spec: str, preferred: Game | None = None) -> Party:
    """A party of whichever game its file or its heroes belong to."""
    names = [name.strip() for name in spec.split(",") if name.strip()]
    if _is_file(spec, names):
        return parties.load(typed_path(spec))
    return party_of(names, preferred)


def party_of(names: Sequence[str], preferred: Game | None) -> Party:
    """No name is ever taken for a file's."""
    if not 1 <= len(names) <= MOST_HEROES:
        raise Unusable(f"A party has one to six heroes, and this has {len(names)}.")
    own = roster.load().heroes
    cast = [_hero(_in_full(name, own, preferred), own, preferred, "hero or party file") for name in names]
    if len({sheet.name.casefold() for _, sheet, _ in cast}) < len(cast):
        raise Unusable("A hero can be in a party only once.")
    if len({game for game, _, _ in cast}) > 1:
        raise Unusable(
            "Those heroes are from different games: " + ", ".join(f"{s.name} ({g.title})" for g, s, _ in cast)
        )
    rostered = tuple(sheet.name for _, sheet, on_roster in cast if on_roster)
    return Party(cast[0][0], tuple(sheet for _, sheet, _ in cast), rostered)


def hero_named(name: str) -> tuple[Game, Sheet]:
    """From the roster, or else ready-made."""
    own = roster.load().heroes
    name = _in_full(name, own, None)
    member = own.get(name.casefold())
    game, sheet, _ = _hero(name, own, member.game if member else None, "hero")
    return game, sheet


def enlisted(party: Party) -> list[str]:
    """Puts the whole party on the roster, and gives their names there. A namesake is never taken over."""
    names = []
    with roster.editing() as stored:
        for sheet in party.sheets:
            member = stored.heroes.get(sheet.name.casefold())
            same = member and member.game is party.game and parties.stored(member.hero) == parties.stored(sheet)
            if sheet.name in party.rostered or same:
                names.append(sheet.name)
            else:
                names.append(stored.free_name(sheet.name))
                stored.enrol(party.game, sheet.model_copy(update={"name": names[-1]}))
    return names


def _is_file(spec: str, names: list[str]) -> bool:
    """A hero may have a name that looks like a path."""
    if os.path.isfile(spec):  # noqa: PTH113 - unlike Path.is_file, it takes a name that is too long as absent
        return True
    path = Path(spec)
    if path.suffix.lower() not in (".yaml", ".yml", ".json") and len(path.parts) < 2:
        return False
    own = roster.load().heroes
    return not any(name.casefold() in own for name in names)


def _in_full(name: str, own: dict[str, roster.Member], preferred: Game | None) -> str:
    """The stored name that a typed one means. Short of a whole name, the preferred game's heroes come first."""
    if name.casefold() in own:
        return name
    heroes = [(member.rules, str(member.sheet.get("name", key))) for key, member in own.items()]
    for rules in sorted(GAMES, key=lambda rules: not preferred or rules != preferred.name):
        for sheet in parties.ready_made(game_named(rules)):
            if sheet.name.casefold() == name.casefold():
                return name  # and the other game need not be loaded
            heroes += [(rules, sheet.name)] * (sheet.name.casefold() not in own)
    fitting = [hero for rules, hero in heroes if preferred and rules == preferred.name]
    return hero_called(name, fitting) or hero_called(name, [hero for _, hero in heroes]) or name


def _hero(name: str, own: dict[str, roster.Member], preferred: Game | None, sought: str) -> tuple[Game, Sheet, bool]:
    """The roster wins over the ready-made heroes, and the preferred game over the rest."""
    known = []
    for rules in sorted(GAMES, key=lambda rules: not preferred or rules != preferred.name):
        game = game_named(rules)
        if (member := own.get(name.casefold())) and member.rules == rules:
            return game, member.hero, True
        for sheet in parties.ready_made(game):
            if sheet.name.casefold() == name.casefold():
                return game, sheet, False
            known += [sheet.name] if preferred in (None, game) else []
    known += [member.base.name for member in own.values()]
    raise Unusable(f"There is no {sought} called '{name}'. {suggestion(name, known)}")
