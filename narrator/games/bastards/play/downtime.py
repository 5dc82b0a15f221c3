"""What heroes can do between dangers: declare a Stash, Ready, forage, barter and start a session."""

from collections.abc import Iterable
from dataclasses import dataclass

from narrator.engine.changes import Change
from narrator.engine.compiler import Compiler
from narrator.engine.events import HoursPassed
from narrator.engine.phases import STORY, Edge
from narrator.engine.play import at_leisure
from narrator.engine.questions import Choose, Move, Option, Refused
from narrator.engine.state import World
from narrator.engine.steps import FALL_BACK, Scene, Step
from narrator.games.bastards.play import rolls
from narrator.games.bastards.play.checks import BastardsCheck
from narrator.games.bastards.play.events import Foraged, SessionBegan
from narrator.games.bastards.play.kinds import BastardsAsk, BastardsRoll
from narrator.games.bastards.play.world import BastardsWorld
from narrator.games.bastards.schema import keys
from narrator.scenario.expressions import Expression
from rules.bastards import checks

STASH = "stash"
NONE = Option("none", "Declare nothing for now")


@dataclass(frozen=True, eq=False)
class Stash:
    """`mark` is set once the declaration is over, in a scene that has choices to fall back to."""

    suggestions: tuple[Option, ...]
    then: Step
    mark: int


@dataclass(frozen=True, eq=False)
class Provisions:
    stash: Stash | None
    errands: tuple[Option, ...]


_NO_PROVISIONS = Provisions(None, ())


def provisions_of(scene: Scene) -> Provisions:
    return scene.extras if isinstance(scene.extras, Provisions) else _NO_PROVISIONS


class _Forage(Change):
    def apply(self, world: World) -> None:
        assert isinstance(world, BastardsWorld)
        world.hours += checks.FORAGE_HOURS
        world.events += [Foraged(), HoursPassed(checks.FORAGE_HOURS)]
        for hero in world.standing:
            world.replenish(hero, 1)

    def expressions(self) -> Iterable[Expression]:
        return ()


class _Bargain(Change):
    def apply(self, world: World) -> None:
        assert isinstance(world, BastardsWorld)
        world.replenish(world.hero, 1)

    def expressions(self) -> Iterable[Expression]:
        return ()


_BARTER_CHECK = BastardsCheck(
    stats=("speak",), purpose=BastardsRoll.BARTER, penalty="alarm", success=Step(changes=(_Bargain(),))
)
FORAGE = Option("forage", "Forage for an hour, for one Boost each", step=Step(changes=(_Forage(),)))
BARTER = Option("barter", "Barter for a Boost", step=Step(go=_BARTER_CHECK))


def compile_provisions(compiler: Compiler, scene: keys.Scene) -> Provisions | None:
    errands = (*[FORAGE] * scene.forage, *[BARTER] * scene.market)
    compiler.check_ids(scene.choices, [errand.id for errand in errands])
    if scene.stash is None:
        return Provisions(None, errands) if errands else None
    if scene.offer:
        compiler.report(compiler.place, "A scene cannot hold both an offer and a stash. Split it in two.")
    compiler.check_ids(scene.stash.suggest, [NONE.id])
    suggestions = []
    for id in scene.stash.suggest:
        if compiler.known(id, compiler.items, "item"):
            item = compiler.items[id]
            compiler.used.add(f"has({id})")  # it is suggested only while the party lacks it
            if item.unique:
                compiler.report(id, f"'{id}' is unique, so no Stash can hold it. Suggest something else.")
            suggestions.append(Option(item.id, item.name[:1].upper() + item.name[1:], item.words, line=id.line))
    then = compiler.outcome(scene.stash.then)
    if then.falls_back() and not scene.choices:
        compiler.report(compiler.place, "After the stash, play falls back to no options. Give 'then' a goto.")
    mark = compiler.mark(f"{compiler.scene}/stash", scene.stash.suggest) if scene.choices else 0
    return Provisions(Stash(tuple(suggestions), then, mark), errands)


def open_stash(world: BastardsWorld) -> Stash | None:
    """The scene's Stash declaration, unless it is over."""
    stash = provisions_of(world.scene).stash
    return stash if stash and not world.marks & stash.mark else None


def _suggestions(world: BastardsWorld, stash: Stash) -> list[Option]:
    return [option for option in stash.suggestions if world.could_produce(option.id) is not None]


def close_spent_stash(world: BastardsWorld) -> Step | None:
    stash = open_stash(world)
    return _close(world, stash) if stash and not _suggestions(world, stash) else None


def _close(world: BastardsWorld, stash: Stash) -> Step:
    world.marks |= stash.mark
    return stash.then


def _declaring(world: BastardsWorld) -> Stash:
    stash = open_stash(world)
    assert stash
    return stash


def _ask_for_stash(world: BastardsWorld) -> Step | None:
    return world.ask(Choose(BastardsAsk.STASH, (*_suggestions(world, _declaring(world)), NONE)), _suggestion_taken)


def _suggestion_taken(world: BastardsWorld, option: Option) -> Step | None:
    if option is not NONE:
        return declare_stash(world, Move(STASH, option.id))
    world.fire("choose")
    return _close(world, _declaring(world))


def stashed_for(world: BastardsWorld, option: Option) -> str | None:
    """The item that taking an option would bring out of a Stash."""
    if isinstance(world.question, Choose) and world.question.kind is BastardsAsk.STASH and option is not NONE:
        return option.id
    return option.needs if option.needs and not world.has(option.needs) else None


def payers(world: BastardsWorld, option: Option) -> dict[int, Move | None]:
    if (item := stashed_for(world, option)) is None:
        return {}
    holders = [hero for hero in world.standing if world.heroes[hero].stash]
    others = holders[1:] if at_leisure(world) else []
    return dict.fromkeys(holders[:1]) | {hero: Move(STASH, item, world.job.names[hero]) for hero in others}


def errands(world: BastardsWorld) -> tuple[Option, ...]:
    options = provisions_of(world.scene).errands
    for hero in world.standing if options else ():
        if world.heroes[hero].boosts < checks.MOST_BOOSTS:
            return options
    return ()


def declare_stash(world: BastardsWorld, move: Move) -> Step:
    if not at_leisure(world):
        raise Refused("There is no time to dig up a Stash just now. Declare it when a scene's options are on offer.")
    item = world.job.scenario.items.get(move.what)
    if item and item.common:
        raise Refused(f"No Stash is needed for {item.name}: professionals carry ordinary gear as a matter of course.")
    if move.what in world.finds or (item and world.has(item.id)):
        raise Refused(f"You already have {item.name if item else move.what}.")
    if item and item.unique:
        raise Refused(f"No Stash can hold {item.name}: it is one of a kind. Asking costs you nothing.")
    hero = world.standing_hero(move.hero) if move.hero else world.with_stash()
    if hero is None or not world.heroes[hero].stash:
        who = f"{move.hero} has no" if move.hero else "Nobody has a"
        raise Refused(f"{who} Stash left: it is one each, per session. {session_length(world)}")
    world.fire("choose")
    world.produce(move.what, hero)
    return FALL_BACK


def session_length(world: BastardsWorld) -> str:
    return "To start the next, say 'new session'." if world.job.scenario.unscripted else "This job is one session."


def new_session(world: BastardsWorld, move: Move) -> Step:
    """Boosts and the Stash come back. Bruises, Alarms and what was found stay."""
    if not world.job.scenario.unscripted:
        raise Refused(session_length(world))
    if not at_leisure(world):
        raise Refused("First settle what is in front of you, and then start the new session.")
    world.fire("choose")
    before, world.heroes = world.heroes, [hero._replace(boosts=checks.MOST_BOOSTS, stash=True) for hero in world.heroes]
    world.tell(SessionBegan(tuple(place for place, hero in enumerate(before) if hero != world.heroes[place])))
    return FALL_BACK


def ready(world: BastardsWorld, move: Move) -> Step:
    if not at_leisure(world):
        raise Refused("It is too late to Ready for this. Do it when a scene's options are on offer.")
    heroes = [world.standing_hero(move.hero)] if move.hero else world.standing
    hero = next((hero for hero in heroes if not world.heroes[hero].readied), None)
    if hero is None:
        who = world.job.names[heroes[0]] if len(heroes) == 1 else "Everyone"
        raise Refused(f"{who} is already Readied, and it does not stack.")
    world.fire("choose")
    rolls.ready(world, hero)
    return FALL_BACK


def run_errand(world: BastardsWorld, move: Move) -> Step | None:
    """Forage or barter in free play, where no scene offers them."""
    if not (at_leisure(world) and world.job.scenario.unscripted):
        raise Refused(f"There is no chance to {move.verb} just now.")
    world.doer = world.standing_hero(move.hero) if move.hero else None
    world.fire("choose")
    return (FORAGE if move.verb == FORAGE.id else BARTER).step


MOVES = {"stash": declare_stash, "ready": ready, "forage": run_errand, "barter": run_errand, "session": new_session}
EDGES = (Edge(STORY, "settle", STASH, "stash", _ask_for_stash), Edge(STASH, "choose", STORY))
