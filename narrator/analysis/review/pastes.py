"""The YAML that would teach a job a tester's line. It loads whatever was typed."""

import re
from collections.abc import Collection, Sequence
from itertools import count
from typing import NamedTuple

import yaml

from narrator.analysis.reports.review_data import Paste, Unheard
from narrator.analysis.review.places import Places
from narrator.analysis.review.renames import written_choices
from narrator.engine.fights import Fight
from narrator.engine.phases import NESTED, OFFER, SCENE
from narrator.engine.questions import Ask, Choose, Option
from narrator.engine.scenario import Scenario
from narrator.engine.state import State
from narrator.engine.steps import Scene
from narrator.engine.ways_on import Goto
from narrator.games.lines import capital
from narrator.scenario.characters import visible
from narrator.scenario.schema import MOST_EXAMPLES, MOST_LETTERS

LONGEST_LABEL, LONGEST_ID = 12, 3  # words
FOR_A_RULING = "/check "
TO_WRITE = "TODO"
LONGEST_ROW = 100_000  # so that none is folded
ANSWERS = ("accept", "refuse")
WORD = re.compile(r"[^\W_]{1,30}(?:'[^\W_]{1,2})?")  # a label is a template, so it holds none of the tester's signs
OPENING = re.compile(r"(?i)^(?:(?:can|could) )?(?:(?:i|we) )?(?:(?:try|want) to )?")
LOOKING = re.compile(r"(?i)(?:x|examine|inspect|look at) ")
SHOWING = re.compile(r"(?i)(?:(?:i|we) )?show ")  # that wants a `shown` step, and the item is not known
# Left out of ids, and of the names of topics and details.
SMALL_WORDS = re.compile(
    r"(?i)(?:a|an|the|i|we|you|your|my|our|it|he|she|they|him|her|his|is|are|was|do|does|did|can|could|have|has|to|of"
    r"|in|on|at|for|with|and|any|there|this|that|me|us|about|who|what|where|when|why|how|ask|tell|know|x|look|examine"
    r"|inspect|really|here|under|behind|inside|into|over|round|around)(?:'.*)?"
)


class _Target(NamedTuple):
    """The keys that lead to some choices, those on offer, and the ids of all. With no scenario, ids are not known."""

    where: list[str]
    choices: Sequence[Option] = ()
    ids: Collection[str] | None = None


class _Dumper(yaml.SafeDumper):
    """Lists go in brackets, so that `says` also fits a choice that is written in braces."""


_Dumper.add_representer(list, lambda dumper, lines: dumper.represent_sequence("tag:yaml.org,2002:seq", lines, True))


class Pastes:
    """For one job. No two of its pastes share an id."""

    def __init__(self, scenario: Scenario | None) -> None:
        self.scenario = scenario
        self._places = Places(scenario) if scenario else None
        self._ids: set[tuple[str, str]] = set()

    def offer(self, line: Unheard, state: State | None = None) -> Paste | None:
        """`state` is where today's scenario would hear the line, if that is known."""
        paste = self._best(line, state)
        if paste and self._places:
            paste["file"] = self._places.file_of(paste["under"])
        return paste

    def _best(self, line: Unheard, state: State | None) -> Paste | None:
        scene = self.scenario.scenes.get(line["scene"]) if self.scenario else None
        typed = "".join(filter(str.isprintable, visible(line["typed"])))
        said = typed.removeprefix(FOR_A_RULING)[:MOST_LETTERS].strip()
        why, today, then = line["why"], line["today"], line["then"]
        if (self.scenario and not scene) or not any(map(str.isalpha, said)):
            return None
        target = self._target(line, scene, state)
        if why == "undone":
            is_misheard = then not in (None, line["took"], today and today["as"]) and said.lower() != line["took"]
            return self._says(line, scene, target, said) if is_misheard else None
        if line["understood"]:
            return None
        if then and why in ("confirmed", "unknown") and (paste := self._says(line, scene, target, said)):
            return paste
        if why == "undescribed" or LOOKING.match(said):
            noun = " ".join(_telling_words(said)).lower()
            where = ["scenes", line["scene"], "details"]
            return _paste("a detail", where, {noun: TO_WRITE}, not scene or bool(scene.details)) if noun else None
        can_talk = state.phase in (SCENE, OFFER) if state else not scene or bool(scene.choices)
        if why == "unanswered":
            return self._topic(line, scene, said) if can_talk and not SHOWING.match(said) else None
        return self._hidden_choice(line, target, said) if target else None

    def _target(self, line: Unheard, scene: Scene | None, state: State | None) -> _Target | None:
        """The choices that were on offer when the line was typed. None at a question that can hold none."""
        if scene is None or self._places is None:
            return _Target(["scenes", line["scene"], "choices"])
        if state is None or state.phase in (SCENE, OFFER):
            return _choices_of(scene)
        asked = state.question
        if not isinstance(asked, Choose) or not (state.phase == NESTED or asked.kind is Ask.ROUND):
            return None
        offered = [option for option in asked.replies if option.step]
        if state.phase == NESTED:
            menu = self._places.of_choices(offered)
            return _Target(menu.keys, offered, menu.mapping.keys()) if menu else None
        if not (state.fight and (step := self._places.of_fight(state.fight))):
            return None
        return _Target([*step.keys, "fight", "choices"], offered, [deed.id for deed in state.fight.deeds])

    def _says(self, line: Unheard, scene: Scene | None, target: _Target | None, said: str) -> Paste | None:
        id = str(line["then"])
        what = f"if it meant '{id}', a `says` line"
        if scene is None:
            return _paste(
                what, ["scenes", line["scene"], "offer" if id in ANSWERS else "choices", id], {"says": [said]}
            )
        where, choices = (target.where, target.choices) if target else ([], ())
        is_nested = any(choice.id == id for choice in choices)
        if scene.offer and id in ANSWERS and not is_nested:
            where, choices = ["scenes", scene.id, "offer"], scene.choices[:2]
        choice = next((choice for choice in choices if choice.id == id), None)
        if not choice or len(choice.says) >= MOST_EXAMPLES or said in choice.says:
            return None
        if where[-1] == "offer" and (onward := _bare_target(choice)):
            return _paste(f"{what}, in place of the old `{id}`", where, {id: {"goto": onward, "says": [said]}})
        what += ", in place of the old `says`" * bool(choice.says)
        return _paste(what, [*where, id], {"says": [*map(str, choice.says), said]})

    def _topic(self, line: Unheard, scene: Scene | None, said: str) -> Paste:
        person = self.scenario.people.get(line["today"]["person"] or "") if self.scenario and line["today"] else None
        names = set(WORD.findall(person.name.lower())) if person else set()
        words = [word for word in _telling_words(said) if word.lower() not in names]
        scenes = self.scenario.scenes.values() if self.scenario and person else [scene] if scene else []
        ids = {topic.id for each in scenes for topic in each.topics if topic.person is person and not topic.item}
        where = ["people", person.id, "topics"] if person else ["scenes", line["scene"], "topics"]
        id = self._fresh_id("about", words, where[1], ids)
        topic: dict[str, object] = {
            "label": " ".join(words[:LONGEST_LABEL]) or TO_WRITE,
            "says": [said],
            "text": TO_WRITE,
        }
        topic |= {"hidden": True} if person else {}  # or its rough label would be read out to players
        return _paste("a topic", where, {id: topic}, not scene or bool(ids))

    def _hidden_choice(self, line: Unheard, target: _Target, said: str) -> Paste:
        label = " ".join(WORD.findall(OPENING.sub("", said))[:LONGEST_LABEL]) or "Try it"
        where, _, ids = target
        id = self._fresh_id("try", _telling_words(label), line["scene"], {*(ids or ())})
        choice = {"label": capital(label), "hidden": True, "says": [said], "text": TO_WRITE}
        return _paste("a hidden choice", where, {id: choice}, ids is None or bool(ids))

    def _fresh_id(self, prefix: str, words: list[str], owner: str, taken: set[str]) -> str:
        stem = "_".join([prefix, *[word.lower() for word in words if word.isascii() and word.isalnum()][:LONGEST_ID]])
        ids = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        id = next(id for id in ids if id not in taken and (owner, id) not in self._ids)
        self._ids.add((owner, id))
        return id


def _choices_of(scene: Scene) -> _Target | None:
    """A scene's own choices, or else its fight's deeds."""
    if isinstance(fight := scene.step.go, Fight) and not scene.choices:
        where, choices = ["scenes", scene.id, "fight", "choices"], [*fight.deeds]
    elif scene.choices:
        where, choices = ["scenes", scene.id, "choices"], written_choices(scene)
    else:
        return None
    return _Target(where, choices, [choice.id for choice in choices])


def _bare_target(answer: Option) -> str | None:
    """The scene, if an offer's answer may be written as no more than its id, to which no key can be added."""
    step = answer.step
    is_bare = step and not (step.text or step.changes or answer.words or answer.says)
    return str(step.go.scene) if step and is_bare and isinstance(step.go, Goto) else None


def _telling_words(said: str) -> list[str]:
    return [word for word in WORD.findall(said) if not SMALL_WORDS.fullmatch(word)]


def _paste(what: str, under: list[str], keys: object, is_there: bool = True) -> Paste:
    """Unless the last key of `under` is there already, it is pasted too."""
    under, keys = (under, keys) if is_there else (under[:-1], {under[-1]: keys})
    text = yaml.dump(keys, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=LONGEST_ROW)
    return {"what": what, "under": under, "yaml": text, "file": None}
