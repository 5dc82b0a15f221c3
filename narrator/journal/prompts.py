"""The engine's question as the players see it, with the odds of each option."""

from typing import Literal, NamedTuple

from narrator.engine import asking, ideas, play
from narrator.engine.people import present
from narrator.engine.phases import NESTED
from narrator.engine.questions import Ask, ChoiceKind, Choose, Option, Prospect, Roll, Stopped
from narrator.engine.scenario import Job
from narrator.engine.state import World
from narrator.games.api import game_for
from narrator.games.lines import Line, capital, counted, listed, percent
from narrator.games.voice import Moment, shown
from narrator.games.voice.fights import Due
from narrator.journal.timeline import Position
from narrator.scenario.emphasis import edited, joined
from narrator.scenario.inert import inert
from narrator.scenario.problems import Fault

WHAT_NEXT = "What happens next?"  # asked in free play when nothing is under way


class Offered(NamedTuple):
    id: str
    label: str
    odds: float | None = None
    how: str = ""
    stakes: str = ""  # what it spends, and what a failure costs by the rules
    detail: str = ""  # the end of `label`, which may be set in smaller type
    drop: float | None = None  # in a fight: the chance that a foe goes down
    harm: float | None = None  # in a fight: the Bruises or Strikes to expect in this round
    wins: str = ""  # of a ploy

    def __str__(self) -> str:
        return joined(self.label, f" [{self.how}]" if self.how else "")


class Askable(NamedTuple):
    """A topic. `person` is a name."""

    id: str
    label: str
    person: str
    asked: bool


class Prompt(NamedTuple):
    kind: Literal["choice", "dice", "text"]
    text: str
    options: tuple[Offered, ...] = ()
    hero: str | None = None
    dice: int | None = None
    target: int | None = None
    nouns: tuple[str, ...] = ()  # that can be examined
    hint: str = ""
    people: tuple[str, ...] = ()  # who can be talked to, by name
    topics: tuple[Askable, ...] = ()
    ploys: tuple[Offered, ...] = ()  # each id is the line that calls for it
    rolls: tuple[Due, ...] = ()  # this roll, and those that may be given on the same line
    interlude: str = ""  # at a campaign's board, the title of one that is waiting to be played
    # For a front end with buttons.
    brief: str = ""  # stands for `text` and `hint`, which speak of keys
    aside: str = ""
    shortcuts: tuple[Offered, ...] = ()  # lines that are worth a button; each id is the line
    chosen: tuple[str, ...] | None = None  # where several options may be taken, those that are already

    def lines(self) -> list[Line]:
        options = [Line("option", joined(f"{number}. ", str(option))) for number, option in enumerate(self.options, 1)]
        nouns = [Line("fact", f"You can examine: {', '.join(self.nouns)}.")] if self.nouns else []
        ploys = listed((f"'{ploy.id}' {percent(ploy.odds or 0)}" for ploy in self.ploys), "or")
        facts = [f"Or try a ploy: {ploys}." if self.ploys else "", self.hint]
        nouns += [Line("fact", f"You can talk to: {', '.join(self.people)}.")] if self.people else []
        return [Line("question", self.text), *options, *nouns, *(Line("fact", fact) for fact in facts if fact)]


def prompt(job: Job, position: Position, salt: str) -> Prompt | None:
    """None when all is over, or play has stopped at a fault."""
    asked, world = position.state.question, play.view(job, position.state)
    if not isinstance(asked, Choose | Roll):
        return None
    hero = None if asked.hero is None else job.names[asked.hero]
    text = game_for(job).voice.question(world, asked)
    if isinstance(asked, Roll):
        alone = Prompt("dice", text or "Roll one die for luck. What does it show?", (), hero, asked.dice, asked.target)
        return _for_the_party(alone._replace(rolls=tuple(game_for(job).voice.rolls_due(world, asked))), job)
    options = tuple(_offered(job, position, asked, option) for option in asked.options)
    nouns = tuple(world.scene.details) if play.at_leisure(world) or world.phase == NESTED else ()
    kind: Literal["text", "choice"] = "text" if job.scenario.unscripted and not options else "choice"
    return Prompt(
        kind,
        text or _usual(asked, hero, Moment(world, world, salt)),
        options,
        hero,
        nouns=nouns,
        people=tuple(inert(person.name) for person in present(world)) if asking.can_talk(world) else (),
        topics=_topics(world),
        hint=_hint(world, asked),
        ploys=_ploys(world, asked),
    )


def _for_the_party(alone: Prompt, job: Job) -> Prompt:
    """Everyone rolls at once, so the question is put to all."""
    if not alone.rolls[1:]:
        return alone
    rolls = [f"{due.hero} {counted(due.dice, 'die', 'dice')} for {due.what}" for due in alone.rolls]
    hits = " ".join(str(due.dice // 2) for due in alone.rolls)
    counts = f", or each one's Hits, as in 'hits {hits}'" * game_for(job).voice.counts_hits
    hint = f"Give all the faces in that order{counts}. One hero at a time will do too."
    return alone._replace(text=f"Roll together: {listed(rolls)}. What do they show?", hint=hint, brief=alone.text)


def _ploys(world: World, asked: Choose) -> tuple[Offered, ...]:
    if asked.kind is not Ask.ROUND or asked.hero is None:
        return ()
    return tuple(
        Offered(ploy.name, capital(ploy.name), odds, f"{how}, {percent(odds)}", stakes, wins=wins)
        for ploy, _, (odds, how, _, stakes), wins, *_ in game_for(world.job).ploys.on_offer(world, asked.hero)
    )


def _topics(world: World) -> tuple[Askable, ...]:
    return tuple(
        Askable(topic.option.id, inert(shown(topic.label, world)), inert(topic.person.name), asked)
        for topic in asking.open_topics(world)
        if topic.person and not topic.item and ((asked := bool(topic.asked.place(world))) or not topic.hidden)
    )


def goal_of(obstacle: Option, world: World) -> str:
    """As it stands inside a sentence."""
    goal = shown(obstacle.label, world).strip().rstrip(".")
    return inert(goal[:1].lower() + goal[1:]).removeprefix("to ")


def _hint(world: World, asked: Choose) -> str:
    if obstacle := ideas.obstacle(world):
        return f"Or try an idea of your own, to {goal_of(obstacle, world)}."
    for name, kind in game_for(world.job).voice.spendable.items():
        if asked.kind == kind and world.round == 1 and world.standing[1:]:
            return "'nobody' keeps everyone's rolls as they are."
        if asked.kind == kind and world.round == 2:
            return f"'{name} auto' or '{name} never' stops me asking."
    standing = world.standing
    if asked.kind is not Ask.ROUND or world.round > 2 or asked.hero != standing[0]:
        return ""
    if world.round == 1:
        return "'ploys' says what each would win." + " 'all attack' settles the round in one line." * bool(standing[1:])
    return "'again' repeats the orders, and 'keep at it' does so until something changes."


def fault_notice(job: Job, position: Position) -> list[Line]:
    stopped = position.state.question
    if not isinstance(stopped, Stopped):
        return []
    return [
        Line("notice", f"{job.scenario.files.locate(stopped.line)}: {stopped.message}"),
        Line("notice", "That is a fault in the scenario, and the game is saved. Undo, or mend the file and reload."),
    ]


def _usual(asked: Choose, hero: str | None, moment: Moment) -> str:
    world = moment.world
    if asked.kind is Ask.OFFER and (offer := world.scene.offer):
        patron, pay = (
            edited(shown(words, world), lambda text: text.rstrip(".")) for words in (offer.patron, offer.pay)
        )
        terms = (" The pay: ", pay, ".") if offer.pay else ()
        return joined("You have an offer", " from " * bool(offer.patron), patron, ".", *terms, " What do you say?")
    if not asked.options and asked.unlisted:
        return "No way on is listed. What do you try? If you are stuck, say 'hint'."
    if not asked.options and not moment.job.scenario.unscripted:
        return "No way on is open. Something from a Stash might help; failing that, undo."
    if not asked.options:
        return WHAT_NEXT
    questions: dict[ChoiceKind, str] = {
        Ask.BRIEFING: "Is everyone happy to play? At any point, 'pause' takes a break and 'skip' veils a scene.",
        Ask.WHO: "Who rolls?",
        Ask.ROUND: f"What does {hero} do?",
        Ask.FOE: f"Which foe does {hero} go for?",
    }
    return questions.get(asked.kind) or moment.vary("What do you do?", "What now?", "What will it be?", "Your move.")


def _offered(job: Job, position: Position, asked: Choose, option: Option) -> Offered:
    world = play.view(job, position.state)
    label = inert(game_for(job).voice.label(world, asked, option) or shown(option.label, world))
    if asked.kind is Ask.WHO and option.value == _waited_longest(position, asked):
        label += ", who has waited longest"
    prospect = play.prospect(job, position.state, option)
    spent = game_for(job).voice.spends(world, asked, option)
    offered = _with_prospect(job, asked, Offered(option.id, label, stakes=spent), prospect)
    try:
        outlook = game_for(job).voice.outlook(world, asked, option)
    except Fault:  # reported if the option is taken
        return offered
    return offered._replace(**outlook._asdict()) if outlook else offered


def _with_prospect(job: Job, asked: Choose, offered: Offered, prospect: Prospect | None) -> Offered:
    if prospect is None:
        return offered
    spent = offered.stakes
    stakes = f"{spent}, and {prospect.stakes} on a failure" if spent and prospect.stakes else spent or prospect.stakes
    return offered._replace(odds=prospect.odds, how=_how(job, asked, prospect, offered.label), stakes=stakes)


def _how(job: Job, asked: Choose, prospect: Prospect, label: str) -> str:
    names_hero = prospect.hero is not None and len(job.party) > 1 and asked.hero is None and asked.kind is not Ask.WHO
    who = f"{job.names[prospect.hero or 0]}: " if names_hero else ""
    stat, _, rest = prospect.how.partition(", ")
    how = rest if (rest and label.startswith(f"{stat}:")) or label == stat else prospect.how
    return f"{who}{how}, {percent(prospect.odds)}"


def _waited_longest(position: Position, asked: Choose) -> int | None:
    if not position.rollers:
        return None
    heroes = [option.value for option in asked.options]
    return min(heroes, key=lambda hero: position.rollers.index(hero) if hero in position.rollers else -1)


def briefing(job: Job, position: Position, title: str | None = None) -> list[Line]:
    scenario, voice = job.scenario, game_for(job).voice
    byline = f"by {scenario.author}, " if scenario.author else ""
    if job.interlude and not scenario.warnings:
        return [Line("title", scenario.title)]
    return [
        Line("title", title or scenario.title),
        Line("gm", scenario.summary or ""),
        Line("fact", f"{'Free play' if scenario.unscripted else 'A story'} {byline}for {job.game.title}."),
        *(Line("fact", f"{sheet.name}: {voice.summary(sheet)}.") for sheet in job.party),
        Line("fact", f"Tone: {scenario.tone.rstrip('. ')}." if scenario.tone else ""),
        Line("fact", f"Content warnings: {listed(scenario.warnings)}." if scenario.warnings else ""),
        Line("fact", voice.terms(play.view(job, position.state)) or ""),
        Line("gm", voice.reminder),
    ]
