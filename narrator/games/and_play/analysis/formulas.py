"""And Play as formulas, for `check`."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from narrator.engine.changes import Effect
from narrator.engine.questions import Move
from narrator.engine.ruleset import Sheet
from narrator.engine.scenario import MOST_HEROES, Item, Scenario
from narrator.games.analysis.formulas import MAYBE, Becomes, Bout, Given, PartyModel, Updates, Way
from narrator.games.and_play.analysis.long_odds import MOST_ROUNDS, ONE_IN, most_rounds
from narrator.games.and_play.heroes.sheet import Sketch
from narrator.games.and_play.play.checks import AndPlayCheck, expressions_of
from narrator.games.and_play.play.fights import AndPlayFight
from narrator.games.and_play.play.ploys import PLOYS
from narrator.games.and_play.play.world import AndPlayWorld, Settings
from narrator.scenario.expressions import Expression, literal
from rules.and_play import playstyles, skills
from rules.and_play.rolls import LADDER, SUCCESSES
from rules.and_play.strikes import FATAL, STRIKES

SIXES = {"exceptional", "lucky"}


class AndPlayPartyModel(PartyModel[AndPlayWorld, AndPlayCheck, AndPlayFight, Settings]):
    """`blank` says whether anyone has a skill left to fill."""

    personal = ("strikes",)
    hopeless_because = f"the chance of doing so within {MOST_ROUNDS:,} rounds is under one in {ONE_IN:,}"

    def __init__(self, scenario: Scenario[Settings], say: Callable[[Expression], str], *, exact: bool) -> None:
        super().__init__(scenario, say, exact=exact)
        self.style, self.fatal = scenario.settings.style, scenario.settings.fate == FATAL
        self.starts = {f"strikes_{h}": STRIKES for h in self.heroes}
        self.gear = {f"gear{item.bit.bit_length()}": item for item in scenario.items.values() if not item.common}
        self.unknowns |= dict.fromkeys(["blank", *self.gear, *(f"armoured_{h}" for h in self.heroes)], (0, 1))
        self.advantages["blank"] = 1
        asked = sorted(name[6:-1] for name in scenario.reads if name.startswith("skill("))
        self.skills = {
            f"skill{n}": name for n, name in enumerate({skills.family(name): name for name in asked}.values())
        }
        self.traits = {skills.family(skill): self.trait(name) for name, skill in self.skills.items()}

    def stands(self, hero: int) -> str:
        return f"(party > {hero} and not out_{hero})"

    def reading(self, name: str) -> str:
        if name in LADDER:
            return str(LADDER[name])
        if name.startswith("skill("):
            return self.traits[skills.family(name[6:-1])]
        if not self.exact:
            return MAYBE if name == "armoured" else f"between(0, {STRIKES})"
        return "".join(f"{name}_{h} if {self.acting()} == {h} else " for h in self.heroes) + "0"

    def has(self, item: Item) -> str:
        return super().has(item) if item.common else f"({super().has(item)} or gear{item.bit.bit_length()})"

    def opening(self) -> Updates:
        return []

    def new_scene(self) -> Updates:
        come_round = [] if self.fatal else ["down", *(f"out_{h}" for h in self.heroes)]
        return [Becomes(name, "0") for name in (*come_round, *(f"rerolled_{h}" for h in self.heroes))]

    def rest(self, nights: str) -> Updates:
        return [*self.everyone(), Becomes("amount", nights), *self._restore("amount")]

    def effect(self, effect: Effect) -> Updates:
        harm = self.each("strikes", "max(0, strikes_{h} - max(0, amount))")
        return [
            Becomes("amount", self.say(effect.amount)),
            *(harm if effect.key == "harm" else self._restore("amount")),
        ]

    def _restore(self, gain: str) -> Updates:
        return self.each("strikes", f"strikes_{{h}} if out_{{h}} else min({STRIKES}, strikes_{{h}} + max(0, {gain}))")

    def _fill(self, listed: tuple[str, ...]) -> Updates:
        if not listed:
            return []
        names = [name for name, skill in self.skills.items() if skills.applying([skill], listed)]
        filled = [Becomes(name, f"between({name}, {name} or blank)", free=True) for name in names]
        return [*filled, Becomes("blank", "between(0, blank)", free=True), *self.shaken]

    def _reroll(self) -> Updates:
        paid = "between(max(0, strikes_{h} - 1), strikes_{h})"
        if not self.style.free_reroll:
            return self.each("strikes", paid, free=True)
        spent = self.each("strikes", f"{paid} if rerolled_{{h}} else strikes_{{h}}", free=True)
        return spent + self.each("rerolled", "between(rerolled_{h}, 1)", free=True)

    def check(self, check: AndPlayCheck) -> Iterator[Way]:
        task = check.task
        rolled = self.rollers(check.everyone) + self._fill(task.skills)
        rolled += self._reroll() if playstyles.may_reroll(self.style, task.crucial) else []
        cost: Updates = [Becomes("last_roller", "acting"), *self.each("out", "strikes_{h} == 0")]
        for h in self.heroes if task.harm else ():
            assert task.harm
            harmed = f"max(0, strikes_{h} - max(0, {self.say(task.harm.strikes)})) if hit_{h} else strikes_{h}"
            cost += [Becomes("acting", str(h)), Becomes(f"strikes_{h}", harmed)]
        cost += [Becomes("acting", "last_roller"), *self.recount("between(down, down + hit)")]
        for succeeded, plain in ((True, check.success), (False, check.failure)):
            results = [result for result in check.special if (result in SUCCESSES) == succeeded]
            special = [(f"{MAYBE} and {self._can_give(check, result)}", check.special[result]) for result in results]
            if check.everyone:
                yield Way(rolled + self.failers(True, succeeded) + cost, plain)
            else:
                yield Way(rolled if succeeded else rolled + cost, plain, special)
        if not check.everyone and check.special.keys() >= SIXES:
            # A condition and an edge may each add 1, and past 6 a six only earns a second die.
            within_reach = Given(f"{self.say(task.base) if task.base else LADDER['chancy']} + 2 <= 6")
            yield Way([*rolled, within_reach], check.special["lucky"], [(MAYBE, check.special["exceptional"])])

    def _can_give(self, check: AndPlayCheck, result: str) -> str:
        """A fixed target may be too high for a six to count, or too low to be missed by one."""
        task = check.task
        if result == "fumble" or not task.base or not task.base.reads <= LADDER.keys():
            return "1"
        # A skill, an edge and advantage may each take off 1, but a skilled six is never lucky.
        base, eased = self.say(task.base), (result != "lucky") + 1
        advantage = 1 if task.advantage else self.eased(check)
        return f"{base} - {eased} - {advantage} <= 6" + (f" and {base} + 2 >= 3" if result == "close" else "")

    def fight(self, fight: AndPlayFight) -> Bout:
        tasks = [task for kind in fight.kinds for task in (kind.attack, kind.guard)]
        count = " + ".join(["0", *(f"max(0, {self.say(kind.number)})" for kind in fight.kinds)])
        most = STRIKES if self.style.restores_on_hitting else "strikes_{h}"
        blows = [*self._fill(tuple(skill for task in tasks for skill in task.skills)), *self.everyone()]
        blows += self.each("out", MAYBE, free=True) + self.each("rerolled", "between(rerolled_{h}, 1)", free=True)
        blows += self.each("strikes", f"0 if out_{{h}} else between(0, {most})", free=True)
        return Bout(
            mustered=[number for kind in fight.kinds for number in (kind.number, kind.strikes)],
            rolled=[*filter(None, (fight.surprised, fight.hindered)), *(e for t in tasks for e in expressions_of(t))],
            number=count,
            heads=count,
            blows=[*blows, *self.recount("between(down, party)", free=True)],
            ends={"parlay": "1"} if fight.parlays else {},
            again=[],
            spoils=[*self.everyone(), *self._restore(str(self.style.restores_on_winning))],
            hopeless="0" if fight.parlays else self._too_long(fight),
        )

    def _too_long(self, fight: AndPlayFight) -> str:
        """Whether winning takes more rounds than the party can last, though every attack costs a foe two Strikes."""
        attacks = " + ".join(
            f"max(0, {self.say(kind.number)}) * (({self.say(kind.strikes)} * {self.style.foe_strikes} + 1) // 2)"
            for kind in fight.kinds
        )
        harms = [kind.guard.harm.strikes for kind in fight.kinds if kind.guard.harm]
        harmful = all((literal(harm.source) or 0) > 0 for harm in harms)
        # A hindered hero who does a deed rolls nothing, and so can stand in a foe's way for ever.
        wears_down = harmful and not self.style.restores_on_hitting and not (fight.hindered and fight.deeds)
        lasts = "".join(f"{most_rounds(size)} if party == {size} else " for size in range(1, MOST_HEROES))
        rounds = f"{lasts}{most_rounds(MOST_HEROES)}" if wears_down else MOST_ROUNDS
        return f"{attacks or 0} > party * ({rounds})"

    def may_help(self, effect: Effect) -> bool:
        return effect.key != "harm"

    def past_saving(self) -> bool:
        return self.fatal

    def measure(self, world: AndPlayWorld) -> dict[str, int]:
        known = [skill for hero in world.heroes for skill in hero.skills]
        values = {name: int(skills.applying(known, [skill]) is not None) for name, skill in self.skills.items()}
        values |= {name: int(world.job.always & item.bit > 0) for name, item in self.gear.items()}
        values["blank"] = len(known) < skills.SLOTS * len(world.heroes)
        for h, (hero, sheet) in enumerate(zip(world.heroes, world.job.party, strict=True)):
            values |= {f"strikes_{h}": hero.strikes, f"out_{h}": hero.fate is not None, f"armoured_{h}": sheet.armoured}
        return values

    def party(self, names: Iterable[str], unknowns: Mapping[str, int]) -> list[Sheet]:
        wanted, size = [skill for name, skill in self.skills.items() if unknowns[name]], unknowns["party"]
        gear = [item.id for name, item in self.gear.items() if unknowns[name]]
        # A hero needs some skill to claim, or no roll without a listed skill could be Exceptional.
        pastimes = ["whittling", "whistling", "darning", "juggling"][: 1 if unknowns["blank"] else None]
        return [
            Sketch(
                name=name,
                skills=[*wanted[h::size], *pastimes][: skills.SLOTS],
                gear=[] if h else gear,
                armoured=bool(unknowns.get(f"armoured_{h}")),
            )
            for h, name in enumerate(names)
        ]

    def moves(self, world: AndPlayWorld) -> Iterable[Move]:
        if world.fight:
            return PLOYS.ways_out(world)
        first = world.heroes[world.hero]
        return [] if first.claimed else [Move("claim", skill, world.hero_name) for skill in first.skills[:1]]
