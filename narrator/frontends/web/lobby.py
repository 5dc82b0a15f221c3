"""A room's seats: who holds which token, and which heroes each may see and claim."""

import secrets
from collections.abc import Iterator
from contextlib import suppress

from narrator.frontends.web.hero_making import HeroMaking
from narrator.frontends.web.limits import MOST_HEROES_MADE
from narrator.frontends.web.places import Place
from narrator.frontends.web.replies import Claimable, SeatView
from narrator.scenario.problems import Unusable
from narrator.session.intents import Seat
from narrator.session.response import Forbidden
from narrator.session.seating import Member, Seating
from narrator.session.stages import Stage
from narrator.session.table import Table
from narrator.storage import parties
from narrator.storage.served import SavedSeat


class Lobby:
    def __init__(self, saved: list[SavedSeat]) -> None:
        self.seating = Seating()
        self.onlookers, self.host = Place(Member("")), Place(self.seating.host)
        self.places = {self.seating.host: self.host}
        self._heroes: dict[str, str] = {}
        self._known: set[str] = set()  # the heroes that guests may hear of; the rest of the roster is private
        self._made = 0
        self._last_party: list[str] = []
        for seat in saved:
            place = self.host if seat.host else self.sit(seat.name)
            place.member.name, place.member.heroes, place.token = seat.name, list(seat.heroes), seat.token

    def saved(self) -> list[SavedSeat]:
        return [SavedSeat(name=m.name, host=m.host, heroes=m.heroes, token=p.token) for m, p in self.places.items()]

    def __iter__(self) -> Iterator[Place]:
        return iter([*self.places.values(), self.onlookers])

    def seat(self, place: Place) -> Seat:
        return self.seating.seat(place.member)

    def guest_with(self, token: str | None) -> Place | None:
        guests = (place for place in self.places.values() if place is not self.host)
        return next(
            (each for each in guests if secrets.compare_digest(each.token.encode(), (token or "").encode())), None
        )

    def sit(self, name: str) -> Place:
        member = self.seating.sit(name)
        self.places[member] = Place(member, story=list(self.onlookers.story))
        return self.places[member]

    def remove(self, name: str) -> Place:
        self.seating.remove(member := self.seating.named(name))
        return self.places.pop(member)

    def take_stock(self, table: Table) -> None:
        """Finds which heroes can be claimed at the table's present stage, and drops claims on any other."""
        with suppress(Unusable):  # a damaged roster is the host's to hear of, from the table
            self._heroes = table.flow.claimable()
        if self._heroes:
            self.seating.keep_only(self._heroes)
        if table.stage in (Stage.GAME, Stage.CAMPAIGN):
            self._known.update(self._heroes)
            self._last_party = list(self._heroes)
        elif (game := table.agenda.game) and self._heroes:
            self._known.update(sheet.name for sheet in parties.ready_made(game))
        self._known.update(table.agenda.picks or (), *(member.heroes for member in self.places))

    def hosts_usual_heroes(self) -> list[str]:
        """Those of the last game that the host played unclaimed, if any guest is bringing a hero from it."""
        claimed = {hero for member in self.places if not member.host for hero in member.heroes}
        again = [hero for hero in self._last_party if hero in self._heroes]
        return [hero for hero in again if not self.seating.holder(hero)] if claimed.intersection(again) else []

    def claim(self, place: Place, hero: str, seat: str | None) -> None:
        if hero not in self._seen_by(place):
            raise Forbidden("There is no such hero to claim just now.")
        self.seating.claim(place.member if seat is None else self.seating.named(seat), hero, by=place.member)

    def _seen_by(self, place: Place) -> list[str]:
        return [hero for hero in self._heroes if place.member.host or hero in self._known]

    def may_make_a_hero(self, place: Place, table: Table) -> bool:
        return table.agenda.choosing_party() and place is not self.onlookers and not place.making

    def begin_a_hero(self, place: Place, table: Table) -> None:
        if not (self.may_make_a_hero(place, table) and table.agenda.game):
            raise Forbidden("Heroes are made while the party is being chosen.")
        if self._made >= MOST_HEROES_MADE and not place.member.host:
            raise Forbidden(f"This table has made its {MOST_HEROES_MADE} heroes. The host can make more.")
        place.making = HeroMaking(table.agenda.game)
        place.tell(place.making.update.lines)

    def welcome(self, place: Place, hero: str, table: Table) -> None:
        """A hero who has just been made goes to their maker, if the party is still being chosen."""
        self._made += not place.member.host
        self._known.add(hero)
        self.take_stock(table)
        if table.agenda.choosing_party():
            self.claim(place, hero, None)

    def seats(self) -> list[SeatView]:
        return [SeatView(name=m.name, host=m.host, present=m.present, heroes=m.heroes) for m in self.places]

    def claimable(self, place: Place) -> list[Claimable]:
        holders = {hero: member.name for member in self.places for hero in member.heroes}
        return [Claimable(name=name, about=self._heroes[name], seat=holders.get(name)) for name in self._seen_by(place)]
