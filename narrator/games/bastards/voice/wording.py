"""Bastards' questions, status and sheets, in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pydantic import JsonValue

from narrator.engine.events import Event
from narrator.engine.questions import Ask, ChoiceKind, Choose, Option, Roll
from narrator.games.bastards.heroes.sheet import BastardSheet
from narrator.games.bastards.play import checks, downtime, events, exchange, fights, rolls
from narrator.games.bastards.play.kinds import BastardsAsk, BastardsRoll
from narrator.games.bastards.play.world import BastardsWorld, Settings
from narrator.games.bastards.voice import fight_narration, narration, outlook
from narrator.games.bastards.voice.narration import foe_phrase, hits_phrase, idle_readying, same_dice
from narrator.games.lines import Line, Meter, capital, counted, percent
from narrator.games.voice import Happening, Moment, Voice, shown
from narrator.games.voice import narration as shared_narration
from narrator.games.voice.fights import Due, Outlook
from narrator.scenario.emphasis import joined
from rules.bastards import combat
from rules.bastards.checks import (
    FORAGE_HOURS,
    HIGHEST_HIT,
    MOST_BOOSTS,
    MOST_DICE,
    REACTIONS,
    VERBS,
    chance_of_a_hit,
)

_FOR_THE_PARTY: dict[ChoiceKind, str] = {
    BastardsAsk.STASH: "Does anyone declare a Stash? You can also do it later, with 'stash' and the thing you want.",
    BastardsAsk.PARLAY: "Do you talk? If it fails, or you refuse, they start afresh.",
}


class BastardsVoice(Voice[BastardsWorld, BastardSheet]):
    reminder = f"Low is good in this game: a die that shows {narration.HIT_FACES} is a Hit."
    attacks = combat.ATTACKS
    counts_hits = True
    spendable = {"boosts": BastardsAsk.BOOST}

    def narrate(self, happening: Happening, moment: Moment[BastardsWorld]) -> Iterator[Line]:
        yield from shared_narration.narrate(happening, moment)
        yield from narration.narrate(happening, moment)
        yield from fight_narration.narrate(happening, moment)

    def question(self, world: BastardsWorld, asked: Choose | Roll) -> str | None:
        if asked.hero is None:
            return _FOR_THE_PARTY.get(asked.kind) if isinstance(asked, Choose) else None
        name = world.job.names[asked.hero]
        if isinstance(asked, Roll):
            pool = (
                world.rolling.pool
                if world.attempt
                else exchange.attack_pool(world, world.melee.attacks[world.melee.at])
            )
            dice = f"{rolls.dice_phrase(asked.dice)} for {pool.stat.title()}{rolls.difference(pool)}"
            return f"{name}, roll {dice}. What do they show?"
        if asked.kind is BastardsAsk.BOOST:
            return f"{_boost_would_change(world, asked.hero)} Does {name} spend a Boost?"
        questions: dict[ChoiceKind, str] = {
            BastardsAsk.ACTION: f"How does {name} go about it?",
            BastardsAsk.REACTION: f"How does {name} react?",
            BastardsAsk.ADVANCEMENT: f"The job has taught {name} something. Which Action gains a point?",
        }
        return questions.get(asked.kind)

    def label(self, world: BastardsWorld, asked: Choose, option: Option) -> str | None:
        if option.needs and not world.has(option.needs) and (hero := world.with_stash()) is not None:
            return joined(shown(option.label, world), f" (spends {world.job.names[hero]}'s Stash)")
        if asked.kind is Ask.WHO and checks.under_way(world).purpose is BastardsRoll.BARTER:
            return f"{option.label} (no room for a Boost)" if world.heroes[option.value].boosts == MOST_BOOSTS else None
        if asked.hero is None:
            return None
        if asked.kind is Ask.FOE:
            aimed = sum(attack.target == option.value for attack in world.melee.attacks[:-1])
            return capital(foe_phrase(world.foes[option.value])) + (f" ({aimed} on it already)" if aimed else "")
        if option is rolls.BOOST:
            return f"{option.label} ({world.heroes[asked.hero].boosts} in hand)"
        if asked.kind is BastardsAsk.ADVANCEMENT:
            score = world.job.party[asked.hero].totals[option.id]
            return f"{option.label}, from {score} to {score + 1}{same_dice(score)}"
        if option is fights.READY and (idle := idle_readying(world, asked.hero)):
            return f"{option.label} (no gain: {idle})"
        return f"{option.label}: {', '.join(VERBS[option.id])}" if option.id in VERBS and not option.step else None

    def outlook(self, world: BastardsWorld, asked: Choose, option: Option) -> Outlook | None:
        return outlook.outlook(world, asked, option)

    def rolls_due(self, world: BastardsWorld, asked: Roll) -> list[Due]:
        return outlook.rolls_due(world, asked)

    def spends(self, world: BastardsWorld, asked: Choose, option: Option) -> str:
        if downtime.stashed_for(world, option) and (hero := world.with_stash()) is not None:
            return f"{world.job.names[hero]}'s Stash"
        if option is downtime.FORAGE:
            return counted(FORAGE_HOURS, "hour")
        return "a Boost" if option is rolls.BOOST else ""

    def terms(self, world: BastardsWorld) -> str | None:
        down_at, boosts = world.job.settings.down_at, world.job.settings.boosts_per_roll
        if world.job.settings == Settings():
            return None
        return (
            f"House rules: a hero goes down at {down_at} Bruises, and a roll takes {counted(boosts, 'Boost')} at most."
        )

    def status(self, world: BastardsWorld) -> list[str]:
        parts, standing = [], world.standing
        for place, (name, hero) in enumerate(zip(world.job.names, world.heroes, strict=True)):
            state = f"{counted(hero.bruises, 'Bruise')}, {counted(hero.boosts, 'Boost')}{', Readied' * hero.readied}"
            parts.append(f"{name}: {state if place in standing else 'down'}")
        return [*parts, f"Alarms: {world.alarms()}"]

    def facts(self, world: BastardsWorld, hero: int) -> Mapping[str, JsonValue]:
        return world.heroes[hero]._asdict()

    def meters(self, world: BastardsWorld, hero: int) -> tuple[Meter, ...]:
        own, down_at = world.heroes[hero], world.job.settings.down_at
        return Meter("Bruises", own.bruises, down_at, harm=True), Meter("Boosts", own.boosts, MOST_BOOSTS)

    def summary(self, sheet: BastardSheet) -> str:
        best = sorted(sheet.totals.items(), key=lambda score: -score[1])[:3]
        scores = ", ".join(f"{action.title()} {score}" for action, score in best)
        return f"{sheet.archetype.title()}; {scores}" if sheet.archetype else scores

    def sheet(self, world: BastardsWorld, hero: int) -> Iterator[str]:
        sheet, own = world.job.party[hero], world.heroes[hero]
        if traits := [trait.title() for trait in (sheet.archetype, sheet.status, sheet.physique) if trait]:
            yield f"{', '.join(traits)}. {sheet.about or ''}"
        if gear := [thing for thing in (sheet.primary, sheet.offhand, sheet.backup, sheet.costume) if thing]:
            yield f"Gear: {', '.join(thing for thing in dict.fromkeys(gear) if thing != 'none') or 'bare hands'}"
        yield "Actions: " + ", ".join(f"{action.title()} {score}" for action, score in sheet.totals.items())
        pools = [world.pool(hero, reaction) for reaction in REACTIONS]
        yield "Reactions: " + ", ".join(f"{p.stat.title()} {p.score} ({rolls.dice_phrase(p.dice)})" for p in pools)
        yield (
            f"Bruises {own.bruises} of {world.job.settings.down_at}, Alarms {own.alarms}, Boosts {own.boosts} of "
            f"{MOST_BOOSTS}, Stash {'unspent' if own.stash else 'spent'}{', Readied' * own.readied}"
        )

    def why(self, world: BastardsWorld, roll: Sequence[Event]) -> Iterator[str]:
        for event in roll:
            match event:
                case events.Rolled(hero, _, pool, faces, is_count):
                    yield f"{world.job.names[hero]}: {'; '.join(_pool_working(pool))}."
                    read = ", ".join(f"{face} ({'Hit' if face <= HIGHEST_HIT else 'miss'})" for face in faces)
                    odds = percent(float(chance_of_a_hit(pool.dice)))
                    dice = "You counted" if is_count else f"The dice: {read}. That is"
                    yield f"The chance of a Hit was {odds}. {dice} {hits_phrase(event.hits)}."
                case events.Boosted(hero, hits, _):
                    yield f"{world.job.names[hero]}'s Boost added one, making {hits_phrase(hits)}."
                case events.Checked(_, _, hits, enough) if enough or not hits:
                    yield "That was enough to succeed." if hits else "No Hits is a failure, which brings one penalty."
                case events.FellShort(_, need):
                    yield f"This task took {need} Hits. Falling short with some Hits brings no penalty."
                case events.FoeStruck(before, after, hits, number) if before.is_group:
                    dropped, hp = before.left - after.left, combat.goon_hp(number)
                    yield f"{hits_phrase(hits)} on Goons of {hp} HP dropped {dropped}; any over are lost."
                case events.FoeStruck(before, after, hits, _):
                    yield f"{capital(before.name)} had {before.left} HP; less {hits_phrase(hits)} leaves {after.left}."
                case events.Defended(_, attackers, number, hits):
                    injury = counted(combat.injury(number, attackers, hits), "Bruise")
                    yield f"The round ({number}) times the attackers ({attackers}), less Hits ({hits}): {injury}."


def _pool_working(pool: events.Pool) -> Iterable[str]:
    parts = REACTIONS.get(pool.stat)
    yield f"{pool.stat.title()} is {pool.score}" + (f" ({parts[0].title()} + {parts[1].title()})" if parts else "")
    if pool.reduction:
        yield f"less {pool.reduction} for {'Alarms' if pool.stat == 'redirect' else 'Bruises'}"
    if pool.readied:
        yield "plus 1 for being Readied"
    if pool.bonus:
        yield f"{'plus' if pool.bonus > 0 else 'less'} {abs(pool.bonus)} for the circumstances"
    plain = pool.score - pool.reduction + pool.readied + pool.bonus
    yield f"so {rolls.dice_phrase(pool.dice)}" + (f", as a pool stays within 1 to {MOST_DICE}" * (plain != pool.dice))


def _boost_would_change(world: BastardsWorld, hero: int) -> str:
    if world.trial:
        if world.rolling.hits:
            missing = checks.shortfall(world, world.rolling.hits)
            return (
                f"That is {counted(missing, 'Hit')} short." if missing else "This job may count Hits beyond the first."
            )
        penalty = checks.under_way(world).penalty_for(world.rolling.pool.stat)
        return f"As it stands that fails, and costs {rolls.PENALTIES[penalty]}."
    if world.melee.threats:
        bruises = combat.injury(world.round, world.melee.threats[0][1], world.rolling.hits)
        return f"{counted(bruises, 'Bruise')} will get through, and a Boost stops one."
    attack = world.melee.attacks[world.melee.at]
    if attack.ploy:
        cost = "" if attack.hits else f", and costs {rolls.PENALTIES[exchange.penalty_for(world, attack.ploy)]}"
        return f"As it stands the ploy fails{cost}."
    foe, needed = world.foes[attack.target], exchange.boosts_to_alter(world, attack.target)
    miss = "" if attack.hits else f"A miss costs {rolls.PENALTIES[exchange.terms(world).penalty]}. "
    if needed is None:
        return miss.strip()
    if foe.is_group:
        return f"{miss}{counted(needed, 'more Hit')} would drop a Goon."
    return f"{miss}{capital(foe.name)} will have {foe.left - exchange.pooled(world, attack.target)} HP left."


VOICE = BastardsVoice()
