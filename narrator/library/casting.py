"""Who plays: a party file, heroes by name, or ready-made ones."""

from pathlib import Path

from narrator.engine.game import Game, Sheet
from narrator.engine.scenario import MOST_HEROES
from narrator.games import GAMES, game_named
from narrator.library import parties, roster
from narrator.library.parties import Party
from narrator.script.problems import Unusable, suggestion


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
    path = Path(spec).expanduser()
    if path.suffix.lower() in (".yaml", ".yml", ".json") or len(path.parts) > 1 or (len(spec) < 200 and path.is_file()):
        return parties.load(path)
    names = [name.strip() for name in spec.split(",") if name.strip()]
    if not 1 <= len(names) <= MOST_HEROES:
        raise Unusable(f"A party has one to six heroes, and this has {len(names)}.")
    if len({name.casefold() for name in names}) < len(names):
        raise Unusable("A hero can be in a party only once.")
    own = roster.load().heroes
    cast = [_hero(name, own, preferred) for name in names]
    if len({game for game, _, _ in cast}) > 1:
        raise Unusable(
            "Those heroes are from different games: " + ", ".join(f"{s.name} ({g.title})" for g, s, _ in cast)
        )
    rostered = tuple(sheet.name for _, sheet, on_roster in cast if on_roster)
    return Party(cast[0][0], tuple(sheet for _, sheet, _ in cast), rostered)


def _hero(name: str, own: dict[str, roster.Member], preferred: Game | None) -> tuple[Game, Sheet, bool]:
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
    raise Unusable(f"There is no hero or party file called '{name}'. {suggestion(name, known)}")
