"""The chance that a line means each candidate, or is an idea, a question or talk. Nothing is decided here.

The model is a multinomial logistic regression, fitted by tests/language/fit.py.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import exp, log
from pathlib import Path
from typing import NamedTuple

from narrator.language.candidates import Candidate, Field
from narrator.language.features import KINDS, Features, cues, evidence
from narrator.language.utterance import Utterance

WEIGHTS = Path(__file__).with_name("weights.json")
VOICES = ("move", "idea", "question", "talk")


class Weights(NamedTuple):
    """A feature has three: one that always counts, one for authors' examples, and one for stock examples.

    `readings` has them for a move and for each of `KINDS`. `cues` gives a word's evidence for each of `VOICES`.
    """

    readings: Mapping[str, Mapping[str, Sequence[float]]]
    cues: Mapping[str, Sequence[float]]


class Scores(NamedTuple):
    """Chances that add up to 1. `candidates` is by id, the likeliest first."""

    candidates: dict[str, float]
    kinds: dict[str, float]
    spelt_out: str | None = None  # a candidate that accounts for every word of a short line
    plain: str | None = None  # the one candidate whose verb and object the line has, or their synonyms


@cache
def fitted() -> Weights:
    return Weights(**json.loads(WEIGHTS.read_text("utf-8")))


def score(line: Utterance, field: Field) -> Scores:
    weights, found = fitted(), evidence(line, field)
    shared = found.line | voice(cues(line), weights.cues)
    logits = [
        _logit(shared | own, weights.readings["move"], support([candidate]))
        for candidate, own in zip(field.candidates, found.candidates, strict=True)
    ]
    logits += [_logit(shared, weights.readings[kind], support(field.candidates)) for kind in KINDS]
    chances = _softmax(logits)
    ranked = sorted(zip((each.id for each in field.candidates), chances, strict=False), key=lambda pair: -pair[1])
    pairs = list(zip(field.candidates, found.candidates, strict=True))
    spelt_out, plain = (next((each.id for each, own in pairs if own[name]), None) for name in ("spelt out", "plainly"))
    return Scores(dict(ranked), dict(zip(KINDS, chances[-len(KINDS) :], strict=True)), spelt_out, plain)


def support(candidates: Sequence[Candidate]) -> tuple[float, float, float]:
    """How far each of a feature's three weights counts."""
    count = len(candidates) or 1
    taught = sum(each.taught for each in candidates) / count
    return 1, taught, sum(bool(each.stock) * (1 - each.taught) for each in candidates) / count


def voice(found: Iterable[str], weights: Mapping[str, Sequence[float]]) -> Features:
    """The score for a move, an idea, a question and talk, from the form of the line alone."""
    rows = [weights[cue] for cue in ("", *found) if cue in weights]
    chances = _softmax([sum(column) for column in zip(*rows, strict=True)])
    return {f"sounds like {name}": log(0.01 + chance) / 2 for name, chance in zip(VOICES, chances, strict=True)}


def _logit(features: Features, weights: Mapping[str, Sequence[float]], shares: Sequence[float]) -> float:
    return sum(
        value * weight * share
        for name, value in features.items()
        if value
        for weight, share in zip(weights.get(name, ()), shares, strict=False)
    )


def _softmax(logits: Sequence[float]) -> list[float]:
    powers = [exp(logit - max(logits)) for logit in logits]
    return [power / sum(powers) for power in powers]
