"""The GM's calls on a fight, by the rules of Bastards."""

from narrator.engine.questions import Refused
from narrator.engine.steps import GoesOn, Step
from narrator.games.bastards.play.events import FoesStand, FoeThinned
from narrator.games.bastards.play.fights import BastardsFight, foes_of
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.calls import CallMade, Calls, FightCall, amend, require_room
from narrator.games.lines import capital
from rules.bastards import combat


def _fight(world: BastardsWorld) -> BastardsFight:
    assert isinstance(world.fight, BastardsFight)
    return world.fight


def _monster(world: BastardsWorld) -> int | None:
    return next((place for place, foe in enumerate(world.foes) if foe.kind == "monster" and foe.left), None)


class BastardsCalls(Calls[BastardsWorld]):
    def standing(self, world: BastardsWorld) -> list[int]:
        return [place for place, foe in enumerate(world.foes) if foe.left]

    def join(self, world: BastardsWorld, newcomers: GoesOn | None) -> None:
        """They come as groups of their own, so that no group outgrows its Boss."""
        if not isinstance(newcomers, BastardsFight):
            raise Refused("Who joins the fight?")
        fight = _fight(world)
        for place, band in enumerate(newcomers.bands, len(fight.bands)):
            if band.kind == "monster" and _monster(world) is not None:
                raise Refused("A fight can hold only one Monster at a time.")
            if band.kind == "monster":
                amend(world, cornered=newcomers.cornered, monster_parlays=newcomers.monster_parlays)
            size, bands = int(band.size.value(world)), (*fight.bands, *newcomers.bands)
            require_room(world, 1 if band.kind == "monster" else size)
            namesakes = sum(bands[foe.band].name.casefold() == band.name.casefold() for foe in world.foes)
            world.foes += tuple(foes_of(world, band, size, place, namesakes))
        amend(world, bands=fight.bands + newcomers.bands, manners=fight.manners + newcomers.manners)
        amend(world, turn_order=fight.turn_order or newcomers.turn_order)
        world.tell(FoesStand(world.foes, world.round))

    def remove(self, world: BastardsWorld, place: int) -> None:
        """Attacks that were declared on it turn on the next foe."""
        world.set_foe(place, world.foes[place].with_left(0))
        other = next(iter(self.standing(world)), place)
        attacks = [each._replace(target=other) if each.target == place else each for each in world.melee.attacks]
        world.melee = world.melee._replace(attacks=tuple(attacks))

    def change(self, world: BastardsWorld, call: FightCall) -> None:
        foe = world.foes[place := call.foes[0]]
        if call.kind == "harm":
            after = foe.with_left(max(int(foe.kind == "goons"), foe.left - call.amount))  # the last is their Boss
        elif foe.is_group:
            raise Refused("In a group, each has HP equal to the round's number. To add to them, say 'reinforce'.")
        elif call.kind == "heal":
            after = foe.with_left(min(foe.full, foe.left + call.amount))
        else:
            after = foe._replace(left=call.amount, full=max(foe.full, call.amount))
        if after == foe:
            raise Refused(f"{capital(foe.name)} has {foe.left} of {foe.full} HP already.")
        world.set_foe(place, after)
        if after.left > foe.left:
            world.tell(FoesStand(world.foes, world.round))
            return
        world.tell(FoeThinned(foe, after))
        if foe.kind == "monster":
            world.melee = world.melee._replace(wounded=True)
        if not after.left:
            self.remove(world, place)
        world.promote()

    def order(self, world: BastardsWorld, made: CallMade) -> Step | None:
        raise Refused(
            "In this game the heroes always attack together, and the foes answer. To see whose Hit lands first, say "
            "'turn order'. For an ambush, call a Reaction, as in: react all dodge."
        )

    def rule(self, world: BastardsWorld, call: FightCall) -> None:
        if call.kind in ("timed", "untimed"):
            amend(world, turn_order=call.kind == "timed")
        elif call.foes != (monster := _monster(world),):
            name = "" if monster is None else f" Here that is {world.foes[monster].name}: name it."
            raise Refused(
                f"Only a Monster has that choice.{name} After round {combat.LAST_ROUND} Goons flee, and a Boss parlays."
            )
        elif call.kind in ("cornered", "free"):
            amend(world, cornered=call.kind == "cornered")
        else:
            amend(world, monster_parlays=call.kind == "will parlay")


CALLS = BastardsCalls()
