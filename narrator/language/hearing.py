"""One question at the table, and which of its options a line's clauses pick."""

from collections.abc import Sequence
from copy import copy
from itertools import pairwise
from typing import Self

from narrator.engine import play
from narrator.engine.questions import Choose
from narrator.engine.scenario import Job
from narrator.engine.state import State
from narrator.games.api import game_for
from narrator.journal.prompts import Prompt
from narrator.language import answers, ordinals
from narrator.language.clauses import Clause, clauses
from narrator.language.matching import Verdict, judge
from narrator.language.profiles import ALIKE, Profile, profile, share_objects
from narrator.language.terms import Term, terms
from narrator.language.thesaurus import DEEDS, INCIDENTALS, TABLE, keys
from narrator.language.words import HERO, Words, among, gist, split, stem

YES_AND_NO = {"offer": ("accept", "refuse"), "briefing": ("begin", "leave")}
ORDERING = keys("tell ask order")
ASKS = keys("ask")
# A question with one of these is put to the GM, and not to someone in the story.
TABLE_TALK = among("i roll odds dice chance chances ask asking option should")


class Hearing:
    def __init__(self, job: Job, state: State, prompt: Prompt) -> None:
        assert isinstance(state.question, Choose)
        self.job, self.state, self.prompt, self.asked = job, state, prompt, state.question
        self.world, self.lexicon = play.view(job, state), game_for(job).lexicon
        self.options = {option.id: option for option in self.asked.options}
        self.profiles = [profile(self.world, self.asked, self.options[o.id], o.label) for o in prompt.options]
        share_objects(self.profiles)
        self.scenery = {stem(word) for noun in prompt.nouns for word in split(noun)}
        self.expected = frozenset(self.scenery).union(*(each.vocabulary for each in self.profiles))
        pairs: dict[str, tuple[str | None, str | None]] = {**YES_AND_NO, **self.lexicon.yes_and_no}
        self.yes, self.no = pairs.get(self.asked.kind, (None, None))

    def among(self, ids: Sequence[str]) -> Self:
        """The same question with only some of its options."""
        fewer = copy(self)
        fewer.profiles = [each for each in self.profiles if each.id in ids]
        return fewer

    def terms(self, heard: Sequence[Clause], *moods: str) -> list[Term]:
        return [term for clause in heard if clause.mood in moods for term in terms(clause.words, self.expected)]

    def judge(self, said: Sequence[Term]) -> Verdict:
        return judge(said, self.profiles, self.scenery)

    def verdict(self, words: Words) -> Verdict:
        heard = clauses(words)
        said = gist(words)
        quoted = [each.id for each in self.profiles if said and said in each.sayings]
        if len(quoted) == 1 and not {"?", "would"}.intersection(words) and all(c.mood != "question" for c in heard):
            return Verdict((quoted[0],), sure=True)
        verdict = self._meant(heard)
        off_stage = TABLE.intersection(map(stem, words)) - self.expected
        return Verdict(verdict.ids) if off_stage else verdict

    def _meant(self, heard: Sequence[Clause]) -> Verdict:
        given, rest = answers.answers(heard, self.asked.kind) if self.no else (set(), heard)
        verdict = self._deeds(rest)
        if len(given) == 1 and (plain := self._plain_answer(given.pop(), rest, verdict)):
            return plain
        if len(given) == 2 and self.yes and self.no:  # "nah, I am good"
            return Verdict((self.no, self.yes))
        if any(clause.mood in ("question", "musing") for clause in rest):
            return self._wondering(rest, verdict)
        return verdict if verdict.ids else self._by_denial(rest) or self._hinted(rest)

    def _deeds(self, heard: Sequence[Clause]) -> Verdict:
        deeds = [clause for clause in heard if clause.mood == "deed" and gist(clause.words)]
        verdict = self.judge(self.terms(deeds, "deed"))
        ids = list(self.options)
        if len(deeds) == 1 and (place := ordinals.chosen_place(deeds[0].words, len(ids))):
            # "The first" may also be a word of some option's own.
            meant = tuple(dict.fromkeys([*ids[place - 1 : place], *verdict.ids[: verdict.sure]]))
            return Verdict(meant, len(meant) == 1)
        if any(_done_to_a_hero(clause.words) for clause in deeds):
            return Verdict(verdict.ids)
        denied = self.judge(self.terms(heard, "denial"))
        return Verdict(verdict.ids) if denied.sure and denied == verdict and self._denies_deed(heard) else verdict

    def _denies_deed(self, heard: Sequence[Clause]) -> bool:
        return any(term.role == "verb" and self.judge([term]).ids for term in self.terms(heard, "denial"))

    def _plain_answer(self, yes: bool, rest: Sequence[Clause], verdict: Verdict) -> Verdict | None:
        """A yes or a no stands, unless the rest of the line hedges it or does something else."""
        if not (meant := self.yes if yes else self.no):
            others = tuple(id for id in self.options if id != self.no)
            return None if verdict.ids else Verdict(others, len(others) == 1 and not rest)
        if verdict.sure and verdict.ids != (meant,):
            acts = any(term.role in ("verb", "light") for term in self.terms(rest, "deed"))
            return verdict if acts and verdict.ids[0] not in (self.yes, self.no) else Verdict((*verdict.ids, meant))
        doubts = ("question", "musing", "denial") if yes else ("question", "musing")
        hinted = [id for id in verdict.ids or self._hinted(rest).ids if id not in (self.yes, self.no)]
        waits = any(clause.mood in doubts or "wait" in clause.words for clause in rest)
        unpromised = [clause for clause in rest if "will" not in clause.words]
        strays = yes and not verdict.ids and any(_is_a_deed(term) for term in self.terms(unpromised, "deed"))
        return Verdict((meant, *hinted), sure=not (hinted or waits or strays))

    def _wondering(self, heard: Sequence[Clause], verdict: Verdict) -> Verdict:
        """Questions and musings are at most offered, but for a question that an option would itself ask."""
        questions = [word for clause in heard if clause.mood == "question" for word in clause.words]
        if questions and not verdict.ids:
            said = self.terms(heard, "question")
            asks = [each for each in self.profiles if each.does(ASKS) and _share_asked(each, said) >= 0.5]
            if asks and not TABLE_TALK.intersection(questions):
                alone = all(clause.mood != "musing" for clause in heard)
                return Verdict(tuple(a.id for a in asks), alone and not asks[1:] and _share_asked(asks[0], said) > 0.5)
            return Verdict(self.judge(said).ids) if _proposes(questions) else Verdict()
        musings = [clause for clause in heard if not {"not", "never", "no"}.intersection(clause.words)]
        return Verdict(verdict.ids or self.judge(self.terms(musings, "musing")).ids)

    def _by_denial(self, heard: Sequence[Clause]) -> Verdict | None:
        """Where there is only a yes and a no, to deny the one is to give the other."""
        denials = [clause for clause in heard if clause.mood == "denial"]
        if not self.no or len(denials) != 1:
            return None
        words = [word for word in denials[0].words if word not in ("not", "no", "never")]
        denied = self.judge(terms(words, self.expected))
        rest = words[words.index("do") + 1 :] if "do" in words[:-2] else words
        if denied.ids == (self.yes,) or (not denied.ids and answers.answer(rest, self.asked.kind)):
            # "Don't accept" may be said to a friend, and to refuse a job ends it.
            meant = self.asked.kind not in YES_AND_NO or words[0] in ("i", "we") or words[0].endswith("ing")
            return Verdict((self.no,), meant and (denied.sure or not denied.ids))
        if self.asked.kind == "offer" and not denied.ids and {"i", "we", "my", "our"}.intersection(words):
            return Verdict((self.no,))
        return Verdict((self.no,), sure=True) if not self.yes and self.asked.kind in words else None

    def _hinted(self, heard: Sequence[Clause]) -> Verdict:
        """A remark may still point at an option: "the wall sounds good", "that is not enough"."""
        for clause in heard:
            said = terms(clause.words, self.expected)
            if clause.mood == "remark" and {"good", "best", "fine", "fun", "better", "bet"}.intersection(clause.words):
                return Verdict(self.judge(said).ids)
            if named := [id for id in self.options if id in clause.words and stem(id) not in DEEDS]:
                return Verdict(tuple(named) if clause.mood == "remark" else ())
            if idioms := [term for term in said if term.key.split()[0] in ("not", "too", "forget") and " " in term.key]:
                return self.judge(idioms) if self.asked.kind == "offer" else Verdict(self.judge(idioms).ids)
            if self.asked.kind == "offer" and clause.mood == "deed" and "will" in clause.words:  # a promise
                return Verdict(("accept",))
        return Verdict()


def _is_a_deed(term: Term) -> bool:
    return term.role == "verb" and term.key not in INCIDENTALS


def _done_to_a_hero(words: Words) -> bool:
    return any(word[0] == HERO and (by in ("to", "at") or stem(by) in DEEDS - ORDERING) for by, word in pairwise(words))


def _share_asked(option: Profile, said: Sequence[Term]) -> float:
    """How much of what the option asks is in the question. Three of its words are as good as all."""
    topic = [term for term in option.label if term.role in ("object", "other")]
    topic = [term for term in topic if any(t.key == term.key for t in said)] + [
        term for term in topic[len(topic) > 2 :] if all(t.key != term.key for t in said)
    ]
    fitting = [term for term in said if term.role not in ("light", "particle") and option.fit(term) >= ALIKE]
    # "A back door" is both "another" and "a way in".
    met = max(len(fitting), sum(any(set(own.senses) & set(t.senses) for t in fitting) for own in topic))
    return met / min(len(topic), 3) if topic else 0


def _proposes(words: Words) -> bool:
    """ "Can I climb?" and "how about the wall?" are after a move. "What if I climb?" is not."""
    return words[0] in ("can", "could", "may", "shall", "will", "would") or list(words[1:2]) == ["about"]
