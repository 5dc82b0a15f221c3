"""The guide's calls on a fight, and on a hero's fate, by the rules of And Play."""

from dataclasses import replace

from narrator.engine import fights as rounds
from narrator.engine.questions import Move, Refused
from narrator.engine.steps import FALL_BACK, GoesOn, Step
from narrator.games.and_play.play.events import FateChosen, FoesStand
from narrator.games.and_play.play.fights import AndPlayFight, under_way
from narrator.games.and_play.play.world import AndPlayWorld
from narrator.games.calls import CallMade, Calls, FightCall, amend, require_room
from narrator.games.lines import capital, counted
from narrator.games.names import the
from narrator.games.ploys import declaring
from rules.and_play.fights import Foes
from rules.and_play.strikes import FATES


def _put(world: AndPlayWorld, place: int, foes: Foes) -> None:
    world.foes = (*world.foes[:place], foes, *world.foes[place + 1 :])


def _show(world: AndPlayWorld) -> None:
    world.tell(FoesStand(tuple(zip(world.melee.names, world.foes, strict=True)), under_way(world).foes_first))


class AndPlayCalls(Calls[AndPlayWorld]):
    def called(self, world: AndPlayWorld, place: int) -> str:
        return f"every {world.melee.names[place]}" if world.foes[place].alive > 1 else super().called(world, place)

    def standing(self, world: AndPlayWorld) -> list[int]:
        return [place for place, foes in enumerate(world.foes) if foes.alive]

    def join(self, world: AndPlayWorld, newcomers: GoesOn | None) -> None:
        """More of a kind that is in the fight are like the rest of it."""
        if not isinstance(newcomers, AndPlayFight):
            raise Refused("Who joins the fight?")
        for kind in newcomers.kinds:
            count, kinds = int(kind.number.value(world)), under_way(world).kinds
            require_room(world, count)
            place = next((at for at, each in enumerate(kinds) if each.name.casefold() == kind.name.casefold()), None)
            if place is None:
                place, advantage = len(kinds), kinds[0].attack.advantage
                attack, guard = (replace(task, kind=place, advantage=advantage) for task in (kind.attack, kind.guard))
                amend(world, kinds=(*kinds, kind._replace(attack=attack, guard=guard)))
                each = int(kind.strikes.value(world)) * world.style.foe_strikes
                world.foes += (Foes(0, each, each),)
                world.melee = world.melee._replace(names=(*world.melee.names, kind.name))
            _put(world, place, world.foes[place]._replace(alive=world.foes[place].alive + count))
        _show(world)

    def remove(self, world: AndPlayWorld, place: int) -> None:
        each = world.foes[place].each_has
        _put(world, place, Foes(0, each, each))

    def change(self, world: AndPlayWorld, call: FightCall) -> None:
        """Of several of a kind, it is the first that is harmed or healed."""
        foes = world.foes[place := call.foes[0]]
        if call.kind == "harm":
            world.strike_foe(place, call.amount)
            return
        has = call.amount if call.kind == "set" else min(foes.each_has, foes.first_has + call.amount)
        if has == foes.first_has:
            raise Refused(f"{capital(the(world.melee.names[place]))} has {counted(has, 'Strike')} already.")
        _put(world, place, Foes(foes.alive, has, max(has, foes.each_has)))
        _show(world)

    def order(self, world: AndPlayWorld, made: CallMade) -> Step | None:
        """At once if nobody has acted in this round, or else from the next."""
        fight, wanted = under_way(world), made.call.kind == "foes first"
        is_change = wanted != fight.foes_first
        if is_change and world.melee.stage == 0 and declaring(world) == world.standing[0]:
            world.tell(made)
            amend(world, foes_first=wanted, swaps=False)
            return under_way(world).open_round(world)
        world.tell(CallMade(made.call, (), waits=is_change))
        amend(world, swaps=is_change)
        rounds.break_in(world)
        return FALL_BACK

    def rule(self, world: AndPlayWorld, call: FightCall) -> None:
        raise Refused("In this game foes fight on until you say otherwise, as in: foes flee, or: foes parlay.")


CALLS = AndPlayCalls()


def choose_fate(world: AndPlayWorld, move: Move) -> Step | None:
    """For one hero or all. A fate that the named hero has met changes too. The question stays as it was."""
    names = world.job.names
    if move.what not in FATES or move.hero not in (None, *names) or not world.job.scenario.unscripted:
        raise Refused("That is no fate that can be chosen here.")
    hero = names.index(move.hero) if move.hero else None
    fates = [move.what if hero in (None, place) else world.fate_for(place) for place in world.job.places]
    world.memory = world.memory._replace(fates=tuple(fates))
    is_met = hero is not None and world.heroes[hero].fate is not None
    if hero is not None and is_met:
        world.heroes[hero] = world.heroes[hero]._replace(fate=move.what)
    world.tell(FateChosen(hero, move.what, is_met))
    return None
