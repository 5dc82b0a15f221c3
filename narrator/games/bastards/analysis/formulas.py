"""Bastards as formulas, for `check`."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from narrator.engine.changes import Change, Effect, HeroChanges
from narrator.engine.questions import Move, Option
from narrator.engine.ruleset import Sheet
from narrator.engine.scenario import Item, Scenario
from narrator.engine.steps import Scene
from narrator.games.analysis.formulas import MAYBE, Becomes, Bout, Given, Interlude, PartyModel, Updates, Way
from narrator.games.bastards.analysis.long_odds import overwhelming
from narrator.games.bastards.heroes.sheet import BastardSheet
from narrator.games.bastards.play.checks import BastardsCheck
from narrator.games.bastards.play.downtime import FORAGE, STASH, provisions_of
from narrator.games.bastards.play.fights import BastardsFight
from narrator.games.bastards.play.kinds import BastardsRoll
from narrator.games.bastards.play.ploys import PLOYS
from narrator.games.bastards.play.world import BastardsWorld, Settings
from narrator.scenario.expressions import Expression, literal
from rules.bastards import checks, combat, heroes
from rules.bastards.checks import MOST_BOOSTS, MOST_DICE, RECOVERY, TOO_SLOW
from rules.ideas import SET_UP

TRAITS = {"status": heroes.STATUSES, "archetype": tuple(heroes.ARCHETYPES)}


def _alarms_can_fall(scenario: Scenario) -> bool:
    roots = [root for scene in scenario.scenes.values() for root in scenario.roots(scene)]
    steps = [step for root in (*roots, *(trigger.step for trigger in scenario.triggers)) for step in root.walk()]
    effects = [
        e for step in steps for change in step.changes if isinstance(change, HeroChanges) for e in change.effects
    ]
    return any((literal(effect.amount.source) or -1) < 0 for effect in effects if effect.key == "alarms")


class BastardsPartyModel(PartyModel[BastardsWorld, BastardsCheck, BastardsFight, Settings]):
    """`best` is the highest score in the party. `handy` says whether a standing hero holds one of the `stashes`."""

    personal = ("bruises",)
    hopeless_because = "even if every die is a Hit, all the heroes are down by the end of the fourth round"

    def __init__(self, scenario: Scenario[Settings], say: Callable[[Expression], str], *, exact: bool) -> None:
        super().__init__(scenario, say, exact=exact)
        self.down_at, self.per_roll = scenario.settings.down_at, min(MOST_BOOSTS, scenario.settings.boosts_per_roll)
        self.own_alarms = exact and _alarms_can_fall(scenario)  # otherwise the total says it all
        self.stashable = [item for item in scenario.items.values() if not item.common and not item.unique]
        self.starts = {"second": TOO_SLOW} | {f"boosts_{h}": MOST_BOOSTS for h in self.heroes}
        self.unknowns["best"], self.advantages["best"] = (1, MOST_DICE), MOST_DICE
        self.shaken += [Becomes("handy", MAYBE, free=True)] if self.stashable else []
        read = {name.lower() for name in scenario.reads}
        named = {f"{kind}({name})": name for kind, names in TRAITS.items() for name in names}
        self.traits = {call: self.trait(name) for call, name in named.items() if call in read}

    def stands(self, hero: int) -> str:
        return f"(party > {hero} and bruises_{hero} < {self.down_at})"

    def reading(self, name: str) -> str:
        if name == "bruises" and self.exact:
            return f"max({', '.join(f'bruises_{h}' for h in self.heroes)})"
        return self.traits.get(name.lower(), name)

    def opening(self) -> Updates:
        held = [[name for name in names if name in self.unknowns] for names in TRAITS.values()]
        return [Becomes("stashes", "party"), *(Given(f"{' + '.join(names)} <= party") for names in held if names[1:])]

    def new_scene(self) -> Updates:
        round_again = max(0, self.down_at - RECOVERY)
        wake = "{1} if bruises_{0} >= {2} else bruises_{0}"
        woken = [Becomes(f"bruises_{h}", wake.format(h, round_again, self.down_at)) for h in self.heroes]
        worst = f"between({round_again}, {round_again} if down == party else {self.down_at - 1}) if down else bruises"
        return [*woken, Becomes("bruises", worst), Becomes("down", "0")]

    def rest(self, nights: str) -> Updates:
        names = [f"bruises_{h}" for h in self.heroes] or ["bruises"]
        eased = [Becomes(name, f"max(0, {name} - {RECOVERY} * amount)") for name in names]
        return [Becomes("amount", f"max(0, {nights})"), *eased, *self.recount(f"0 if {nights} > 0 else down")]

    def effect(self, effect: Effect) -> Updates:
        action = {"bruises": self._bruise, "alarms": self._alarm, "boosts": self._replenish}[effect.key]
        amount = self.say(effect.amount)
        return [Becomes("amount", amount), *action("amount")] if self.exact else action(amount)

    def _bruise(self, amount: str) -> Updates:
        bruised = self.each("bruises", f"max(0, min({self.down_at}, bruises_{{h}} + {amount}))")
        moved = f"bruises + {amount}"
        some = f"between(max(bruises, {amount}), {moved}) if {amount} > 0 else between({moved}, bruises)"
        worst = f"max(0, min({self.down_at}, {moved} if hit == party else ({some}) if hit else bruises))"
        down = f"between(down if {amount} >= 0 else 0, down + hit if {amount} > 0 else down)"
        return [*bruised, *self._worst_becomes(worst, f"down + hit if {amount} >= {self.down_at} else {down}")]

    def _worst_becomes(self, worst: str, down: str, *, free: bool = False) -> Updates:
        """Short of following each hero, the worst Bruises are followed if the scenario reads them."""
        if self.exact or "bruises" not in self.scenario.reads:
            return self.recount(down, free=free)
        down = f"max(1, {down}) if bruises >= {self.down_at} else 0"
        return [Becomes("bruises", worst, free), *self.recount(down, free=free)]

    def _alarm(self, amount: str) -> Updates:
        if self.own_alarms:
            raised = self.each("alarms", f"max(0, alarms_{{h}} + {amount})")
            return [*raised, Becomes("alarms", self.total("alarms_{h}"))]
        most = f"alarms + {amount} * hit"
        fallen = f"between(max(0, {most}), max(0, alarms + {amount}) if hit == party else alarms)"
        return [Becomes("alarms", f"{most} if {amount} >= 0 else {fallen}")]

    def _replenish(self, amount: str) -> Updates:
        return self.each("boosts", f"max(0, min({MOST_BOOSTS}, boosts_{{h}} + {amount}))")

    def change(self, change: Change) -> Updates:
        if FORAGE.step and change in FORAGE.step.changes:
            return [Becomes("hours", f"hours + {checks.FORAGE_HOURS}"), *self.everyone(), *self._replenish("1")]
        return [*self.actor(), *self._replenish("1")]

    def check(self, check: BastardsCheck) -> Iterator[Way]:
        costs = {"alarm": self._alarm("1"), "bruise": self._bruise("1")}
        kinds = sorted({check.penalty_for(stat) for stat in check.stats})
        penalties = [costs[kind] for kind in kinds]
        if check.everyone and kinds[1:]:
            penalties.append([*self.some(), *costs["alarm"], *self.some(), *costs["bruise"]])
        # What is needed may depend on Hits, Bruises and Alarms, so it is worked out after the penalties.
        short = [(f"hits < {self.say(check.need)}", check.short)] if check.need else []
        for succeeded, step, instead in ((True, check.success, short), (False, check.failure, [])):
            rolled = self.rollers(check.everyone) + self._score(check, succeeded)
            if succeeded or check.everyone:
                rolled += self.each(
                    "boosts", f"between(max(0, boosts_{{h}} - {self.per_roll}), boosts_{{h}})", free=True
                )
            if succeeded and not check.everyone:
                yield Way(rolled, step, instead, [check.need] if check.need else [])
            else:
                failed = rolled + self.failers(check.everyone, succeeded)
                reads = [*check.expressions()] if check.everyone else []
                yield from (Way(failed + cost, step, instead, reads) for cost in penalties)

    def asks(self, check: BastardsCheck) -> str:
        return "0" if check.purpose is not BastardsRoll.CHECK else "1" if check.stats[1:] else super().asks(check)

    def _score(self, check: BastardsCheck, succeeded: bool) -> Updates:
        """`hits` and `second`."""
        if check.purpose is not BastardsRoll.CHECK:
            return []
        if not succeeded and not check.everyone:
            return [Becomes("hits", "0"), Becomes("second", str(TOO_SLOW))]
        most = f"hit * {MOST_DICE + self.per_roll}"
        if self.exact:
            bonus = self.say(check.bonus) if check.bonus and not check.everyone else MOST_DICE * bool(check.bonus)
            bonus = f"{bonus} + {SET_UP} * {self.eased(check)}"
            dice = f"max(1, min({MOST_DICE}, {'2 * best + 1' if check.is_reaction else 'best'} + {bonus}))"
            most = f"hit * ({dice}) + " + self.total(f"hit_{{h}} * min({self.per_roll}, boosts_{{h}})")
        hits = f"between((hit + 1) // 2, {most})" if succeeded else f"between(0, {most} if hit > 2 else 0)"
        return [Becomes("hits", hits, free=self.exact), Becomes("second", f"between(1, {TOO_SLOW})", free=True)]

    def fight(self, fight: BastardsFight) -> Bout:
        kinds = {band.kind for band in fight.bands}
        sizes = [(band.kind == "monster", self.say(band.size)) for band in fight.bands]
        heads = [
            f"(0 if {size} <= 0 else {1 if alone else f'max({size}, {combat.SMALLEST_GROUP})'})"
            for alone, size in sizes
        ]
        parlays = "goons" in kinds or ("monster" in kinds and fight.monster_parlays)
        reset = f"round == {combat.LAST_ROUND}"
        ends = {"parlay": "1"} if parlays else {}
        if "monster" in kinds and not fight.cornered:
            ends["fled"] = "1"
        elif "goons" in kinds or not fight.monster_parlays:
            ends["fled"] = reset
        blows = [*self.everyone(), *self.each("boosts", "between(0, boosts_{h})", free=True)]
        if fight.penalty == "alarm" or parlays or "retreat" in fight.outcomes:
            blows += [*self.some(), *self._alarm("1"), *self.everyone()]
        blows += self.each("bruises", f"between(bruises_{{h}}, {self.down_at})", free=True)
        return Bout(
            mustered=[number for band in fight.bands for number in (band.size, band.attacks) if number],
            rolled=[],
            number=" + ".join(["0", *(f"max(0, {size})" for alone, size in sizes if not alone)]),
            heads=" + ".join(["0", *heads]),
            blows=[
                *blows,
                *self._worst_becomes(f"between(bruises, {self.down_at})", "between(down, party)", free=True),
            ],
            ends=ends,
            again=[
                Becomes("round", f"0 if {reset} else round") if parlays or "swarm" in kinds else Given(f"not {reset}")
            ],
            spoils=[],
            hopeless=overwhelming(fight, self.say, self.down_at, self.per_roll),
        )

    def may_help(self, effect: Effect) -> bool:
        return effect.key == "boosts" or (effect.key == "bruises" and (literal(effect.amount.source) or -1) < 0)

    def can_produce(self, item: Item | None = None) -> str:
        possible = not item.common and not item.unique if item else self.stashable
        return "(stashes > down or (stashes > 0 and handy))" if possible else "0"

    def produce(self, item: Item | None) -> Updates:
        gained = [Becomes(self.has(item), "1")] if item else []
        return [Becomes("stashes", "max(0, stashes - 1)"), Becomes("handy", MAYBE, free=True), *gained]

    def errands(self, scene: Scene) -> Iterable[tuple[str, Option]]:
        short = self.total(f"({{stands}} and boosts_{{h}} < {MOST_BOOSTS})") if self.exact else MAYBE
        return [(short, errand) for errand in provisions_of(scene).errands]

    def interlude(self, scene: Scene) -> Interlude | None:
        stash = provisions_of(scene).stash
        if stash is None:
            return None
        return Interlude([self.scenario.items[each.id] for each in stash.suggestions], stash.then, stash.mark)

    def measure(self, world: BastardsWorld) -> dict[str, int]:
        sheets = world.job.party
        values = {name: 0 for names in TRAITS.values() for name in names}
        values |= {name: 1 for sheet in sheets for name in (sheet.status, sheet.archetype) if name}
        values["best"] = checks.pool(max(score for sheet in sheets for score in sheet.totals.values()))
        values |= {"alarms": world.alarms(), "stashes": sum(hero.stash for hero in world.heroes)}
        values |= {"hits": world.memory.hits, "second": world.memory.second}
        values["bruises"] = max(hero.bruises for hero in world.heroes)
        for h, hero in enumerate(world.heroes):
            values |= {f"bruises_{h}": hero.bruises, f"alarms_{h}": hero.alarms, f"boosts_{h}": hero.boosts}
        return values

    def party(self, names: Iterable[str], unknowns: Mapping[str, int]) -> list[Sheet]:
        wanted = {kind: [name for name in known if unknowns.get(name)] for kind, known in TRAITS.items()}
        scores = dict.fromkeys(checks.ACTIONS, unknowns["best"])
        return [
            BastardSheet.model_validate(
                {"name": name, "scores": scores} | {kind: held[h] for kind, held in wanted.items() if held[h:]}
            )
            for h, name in enumerate(names)
        ]

    def moves(self, world: BastardsWorld) -> Iterable[Move]:
        if world.fight:
            return PLOYS.ways_out(world)
        things = [item.id for item in self.stashable] + [f"keepsake {len(world.finds) + 1}"]
        return [Move(STASH, thing) for thing in things] if self.stashable and world.with_stash() is not None else []
