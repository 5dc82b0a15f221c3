"""The view that one page is sent."""

from pathlib import Path

from pydantic import JsonValue

from narrator.frontends.web import downloads
from narrator.frontends.web.places import Connection, Place
from narrator.frontends.web.play import Play
from narrator.frontends.web.replies import Invitation, Settings, TableLink, View, You, plain
from narrator.session.update import Update
from narrator.storage.served import Sitting


class Surroundings:
    """What a room needs of the server that it is in. As it stands, it is for a room that is in none."""

    id: str | None = None

    def invitation(self) -> Invitation | None:
        return None

    def tables(self) -> list[TableLink]:
        return []

    def table_with(self, game: Path | str) -> str | None:
        """The title of another table that has this transcript open, or the campaign with this id."""
        return None

    def closed(self) -> None:
        """Called when the room has let go of its game."""

    def change_key(self) -> None:
        """Makes the guests' link a new one."""

    def keep(self, sitting: Sitting) -> None:
        """Called before any page is shown a change."""


def view_for(connection: Connection, place: Place, play: Play, surroundings: Surroundings) -> View:
    """Marks what it holds as sent."""
    lobby, table, reset = play.lobby, play.table, connection.story is not place.story
    view = View.model_construct(
        turn=play.turn_for(place),
        reset=reset,
        lines=[plain(line) for line in place.story[0 if reset else connection.lines :]],
        update=_plain(place.making.update if place.making else place.update, play),
        you=None,
        seats=lobby.seats(),
        heroes=lobby.claimable(place),
        can_make_hero=lobby.may_make_a_hero(place, table),
        downloads=downloads.on_offer(table, host=connection.host),
        invitation=surroundings.invitation(),
    )
    if place is not lobby.onlookers:
        seat, situation = lobby.seat(place), place.update.situation
        plays = [hero.name for hero in situation.heroes if seat.plays(hero.name)] if situation else list(seat.heroes)
        view.you = You(name=seat.name, host=seat.host, token=place.token, plays=plays)
    if connection.host:
        flags = table.agenda.flags
        playstyle = flags.preferences.get("playstyle")
        view.settings = Settings(dice=flags.dice or "seeded", teach=flags.teach, playstyle=playstyle)
        view.table, view.tables = surroundings.id, surroundings.tables()
    connection.story, connection.lines, connection.news = place.story, len(place.story), place.news
    return view


def _plain(update: Update, play: Play) -> JsonValue:
    """The sheets are most of a view, are the same for every seat, and do not change during a vote."""
    if play.sheets[0] is not update.situation:
        play.sheets = update.situation, plain(update.situation)
    rest = plain(update._replace(situation=None))
    assert isinstance(rest, dict)
    return rest | {"situation": play.sheets[1]}
