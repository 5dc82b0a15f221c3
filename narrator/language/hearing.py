"""One question at the table, with its options as candidates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from narrator.engine import play
from narrator.engine.questions import Choose, Option, Unlisted
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.games.api import game_for
from narrator.games.voice import shown
from narrator.journal.prompts import Offered, Prompt
from narrator.language import ploys
from narrator.language.candidates import Candidate, Field
from narrator.language.clauses import Clause
from narrator.language.deciding import Decision, decide
from narrator.language.plans import BEST
from narrator.language.profiles import Profile, profile, share_objects
from narrator.language.stakes import Stakes, stakes
from narrator.language.terms import Term, terms
from narrator.language.thesaurus import keys
from narrator.language.utterance import Utterance
from narrator.language.words import bare, content
from narrator.scenario.prose import Prose
from narrator.storage import says
from narrator.storage.says import Examples

YES_AND_NO = {"offer": ("accept", "refuse"), "briefing": ("begin", "leave")}


class Hearing:
    """In a round, the game's attacks are one candidate, `BEST`: which attack is meant is settled afterwards."""

    def __init__(self, job: Job, state: State, prompt: Prompt, written: Examples | None = None) -> None:
        """`written` stands in for the examples in the file beside the job."""
        assert isinstance(state.question, Choose)
        self.job, self.state, self.prompt, self.asked = job, state, prompt, state.question
        self.world, self.lexicon = play.view(job, state), game_for(job).lexicon
        self.hidden = {option.id: option for option in self.asked.unlisted if option.unlisted is Unlisted.HIDDEN}
        self.options = {option.id: option for option in self.asked.options} | self.hidden
        self.offered = [*prompt.options, *(Offered(id, shown(o.label, self.world)) for id, o in self.hidden.items())]
        attacks = game_for(job).voice.attacks if self.asked.kind == "round" else ()
        self.attacks = [id for id in self.options if id in attacks]
        scripted = any(option.line for option in self.options.values())
        self._written = written or (says.beside(job.scenario, state.scene.id) if scripted else Examples())
        self._stock = says.stock(job.game.name, self.asked.kind)
        self.field = self._field()

    def decide(self, line: Utterance) -> Decision:
        """A hidden choice is taken when it is sure, and is never guessed at, which would give it away."""
        decision = decide(line, self.field, self._stakes)
        may_be_a_deed = any(self.options[id].step for id in decision.ids[:1] if id != BEST)  # the author's comes first
        if self.asked.kind == "round" and not may_be_a_deed and (ploy := self._ploy(line)):
            return Decision((ploy,), sure=True)
        if not self.hidden.keys().isdisjoint(decision.ids):
            if decision.sure and not self._only_a_noun(line, decision):
                return decision
            return Decision(tuple(id for id in decision.ids if id not in self.hidden), kind="idea")
        if self.hidden and decision.ids and not decision.sure:
            return decide(line, self._on_screen, self._stakes)
        return decision

    @cached_property
    def _on_screen(self) -> Field:
        """So that hidden choices which are not in the running take nothing from the chances of the listed ones."""
        return replace(self.field, candidates=[each for each in self.field.candidates if each.id not in self.hidden])

    def _ploy(self, line: Utterance) -> str | None:
        """Weighed apart, so that ploys take nothing from the chances of the listed options."""
        if ploy := ploys.by_its_verb(line):
            return ploy
        wider = decide(
            line, replace(self.field, candidates=[*self.field.candidates, *ploys.candidates()]), self._stakes
        )
        return wider.ids[0] if wider.sure and wider.ids[0] not in (BEST, *self.options) else None

    def _only_a_noun(self, line: Utterance, decision: Decision) -> bool:
        """ "The dog" would pick a listed "Whistle for the dog", but is no way to have thought of a hidden one."""
        meant, stems = next(each for each in self.field.profiles if each.id == decision.ids[0]), content(line.words)
        is_example = bare(line.words) in self.field.examples
        return not is_example and stems <= meant.vocabulary - meant.verbs and len(stems) == 1

    def _stakes(self, id: str) -> Stakes:
        return stakes(self.job, self.state, self.options[id]) if id in self.options else Stakes.HARMLESS

    def terms(self, heard: Sequence[Clause], *moods: str) -> list[Term]:
        return [term for clause in heard if clause.mood in moods for term in terms(clause.words, self.field.expected)]

    def _field(self) -> Field:
        candidates = [self._candidate(offered) for offered in self.offered if offered.id not in self.attacks]
        share_objects(candidate.profile for candidate in candidates)
        pairs: dict[str, tuple[str | None, str | None]] = {**YES_AND_NO, **self.lexicon.yes_and_no}
        scene, written, stock = self.state.scene, self._written, self._stock
        return Field(
            [*self._any_attack(), *candidates],
            self.asked.kind,
            *pairs.get(self.asked.kind, (None, None)),
            nouns=self.prompt.nouns,
            prose=" ".join([*map(_text, (scene.text, *scene.details.values())), *self._foes()]),
            ideas=written.ideas + stock.ideas,
            questions=written.questions + stock.questions,
            talk=written.talk + stock.talk,
            heroes=self.job.names,
            about_a_roll=self.asked.kind in self.lexicon.about_a_roll,
            agreed_by_speech=self.asked.kind in self.lexicon.agreed_by_speech,
            listed=[option.id for option in self.asked.options],
        )

    def _foes(self) -> list[str]:
        return list(self.lexicon.foes(self.world).values()) if self.state.fight else []

    def _candidate(self, offered: Offered) -> Candidate:
        option = self.options[offered.id]
        own = option.says + self._written.choices.get(option.id, ()) if option.line else ()
        made = profile(self.world, self.asked, option, offered.label)
        at_an_offer = self.asked.kind == "offer"
        built_in = not option.line or (at_an_offer and option.id in YES_AND_NO["offer"])
        haggles = at_an_offer and not own and (option.id == "haggle" or made.does(keys("haggle")))
        stock = self._stock.choices.get(option.id if built_in else "haggle", ()) if built_in or haggles else ()
        return Candidate(offered.label.partition(" (")[0], made, own, stock, _what_follows(option))

    def _any_attack(self) -> Iterator[Candidate]:
        if self.attacks:
            made = Profile(BEST)
            made.add_senses(" ".join(self.lexicon.words(self.asked, self.options[id]) for id in self.attacks))
            made.add_label("Attack")
            made.add_words(self.attacks)
            yield Candidate("Attack", made, stock=self._stock.choices["attack"], prose=" ".join(self._foes()))


def _text(prose: Prose | None) -> str:
    return prose.wording if prose else ""


def _what_follows(option: Option) -> str:
    return " ".join(_text(step.text) for step in option.step.walk()) if option.step else ""
