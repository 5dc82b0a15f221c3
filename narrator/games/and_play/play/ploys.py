"""Ploys in And Play. One is a single roll, made at once in place of the hero's attack."""

from functools import lru_cache

from narrator.engine.fights import take_stock
from narrator.engine.questions import Choose, Refused
from narrator.engine.steps import Step
from narrator.games.and_play.play import fights, rolls, tasks
from narrator.games.and_play.play.tasks import Task
from narrator.games.and_play.play.world import AndPlayWorld
from narrator.games.lines import counted
from narrator.games.ploys import KINDS, PLOY, Footing, Ploy, PloyKind, Ploys, PloyTerms, PloyTried, friend_of
from rules.and_play import ploys, skills
from rules.and_play.rolls import EASIEST, HARDEST, SUCCESSES, Result


@lru_cache(maxsize=256)  # a Task is compared by identity
def _task(ploy: Ploy) -> Task:
    fits = (ploy.way,) if ploy.way else () if ploy.target else ploys.PLOY_SKILLS[ploy.kind]
    rung = (ploy.target or ploys.ploy_target(ploy.kind)) + ploy.harder
    return Task(purpose="check", then=_tried, rung=rung, fits=fits, ploy=ploy)


def _tried(world: AndPlayWorld, task: Task, result: Result) -> Step | None:
    assert task.ploy
    hero, kind, succeeded = world.acting, task.ploy.kind, result in SUCCESSES
    world.tell(PloyTried(hero, task.ploy, succeeded))
    if succeeded and kind == "parlay":
        return world.fire("talk_over", parlay=True)
    if succeeded or kind == "parlay":
        world.melee = world.melee._replace(footing=world.melee.footing.after(kind, hero, friend_of(world, task.ploy)))
    return take_stock(world, fights.next_hero)


class AndPlayPloys(Ploys[AndPlayWorld]):
    def footing(self, world: AndPlayWorld) -> Footing:
        return world.melee.footing

    def beset(self, world: AndPlayWorld) -> list[int]:
        heroes = [hero for hero, _, _ in fights.threats(world, world.foes, world.melee.footing)]
        return sorted(heroes, key=lambda hero: world.heroes[hero].strikes)

    def kinds_for(self, way: str) -> tuple[PloyKind, ...]:
        own = [
            kind for kind in KINDS if kind not in ("draw", "parlay") and skills.fitting([way], ploys.PLOY_SKILLS[kind])
        ]
        return (*own, "ground", "hinder", "taunt", "draw")

    def weigh(self, world: AndPlayWorld, hero: int, ploy: Ploy) -> PloyTerms:
        if ploy.target and not EASIEST <= ploy.target <= HARDEST:
            raise Refused(f"A target is from {EASIEST} to {HARDEST}.")
        wins, task = self._wins(world, hero, ploy), _task(ploy)
        target = tasks.target_for(world, hero, task)
        prospect = tasks.prospect_at(world, hero, task, target)
        return PloyTerms(ploy, ploy.move(world.job.names[hero]), prospect, wins, target=target.number)

    def _wins(self, world: AndPlayWorld, hero: int, ploy: Ploy) -> str:
        name, footing = world.job.names[hero], world.melee.footing
        if ploy.kind == "draw":
            return f"{ploy.friend}'s foe goes for {name} instead"
        if ploy.kind == "ground":
            return f"{name}'s attacks and guards are {-ploys.GROUND_SHIFT} easier for the rest of the fight"
        if ploy.kind == "taunt":
            if all(foes.first_has == 1 for foes in world.foes if foes.alive):
                raise Refused("Any hit would drop a foe as it is, so a taunt could win nothing.")
            first = f", and they go for {name} first" * bool(world.standing[1:])
            return f"the next hit costs its foe {counted(ploys.OPENING_STRIKES, 'more Strike')}{first}"
        if ploy.kind == "hinder":
            after = fights.threats(world, world.foes, footing.after("hinder", hero, -1))
            if after == fights.threats(world, world.foes, footing):
                raise Refused("Hindering one foe would spare nobody anything this round.")
            return "one foe fewer attacks this round"
        if not fights.under_way(world).parlays:
            raise Refused("These foes will not talk.")
        if not world.melee.bloodied:
            raise Refused("They will not talk until they have been hurt.")
        return "the fight ends in talk"

    def declare(self, world: AndPlayWorld, hero: int, ploy: Ploy) -> Step | None:
        assert isinstance(world.question, Choose)
        if fights.GUARD in world.question.options:
            world.melee = world.melee._replace(stances=(*world.melee.stances, (hero, PLOY)))
        return rolls.attempt(world, hero, _task(ploy))


PLOYS = AndPlayPloys()
