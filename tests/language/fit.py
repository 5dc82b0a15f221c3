"""Fits narrator/language/weights.json. Needs the `fit` extra. Run: python -m tests.language.fit [-v] [-FEATURE ...]

It then scores the practice lines, each with cues fitted to other jobs only. With a feature named, as in "-verb", it
leaves that out and writes nothing, which shows what the feature earns.
"""

import json
import random
import sys
from collections import Counter, defaultdict
from unittest.mock import patch

import numpy as np
from scipy import optimize, sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from narrator.language import ideas, scoring
from narrator.language.features import KINDS, cues, evidence
from narrator.language.plans import BEST
from narrator.language.utterance import read
from narrator.storage import jobs, says
from tests.language import measure, samples
from tests.language.samples import Sample

FOLDS = 3
SHRINKAGE = (0.3, 1.0, 3.0)  # for each of a feature's three weights
LEAST_CUE = 0.08
LISTS = {"idea": "ideas", "question": "questions", "talk": "talk"}


def fold(job):
    names = [path.stem for path in jobs.files()]
    return names.index(job) % FOLDS if job in names else int(job[-1]) if job[-1].isdigit() else len(job) % FOLDS


def scenes():
    for path in jobs.files():
        scenario = samples.scenario_named(path.stem)
        yield from (
            (path.stem, id, written) for id in scenario.scenes if (written := says.beside(scenario, id)).choices
        )


def labelled(written):
    yield from ((line, id, "move") for id, lines in written.choices.items() for line in lines)
    yield from ((line, None, kind) for kind, key in LISTS.items() for line in getattr(written, key))


def examples_as_lines(chance):
    """The jobs' examples: typed with the rest of them known, with a few known, and with none."""
    everything = [
        (job, line)
        for job, _, written in scenes()
        for line, id, _ in labelled(written)
        if id not in (None, "accept", "refuse")
    ]
    for job, scene, written in scenes():
        if not (journal := samples.reach(job, scene)):
            continue
        lines = list(labelled(written))
        chance.shuffle(lines)
        size = len(lines) // 6
        few = [line for line in lines if chance.random() < chance.choice((0.1, 0.4))]
        trials = [(lines[:size], lines[size:]), (lines[size : 2 * size], lines[:size] + lines[2 * size :])]
        trials += [([line for line in lines[:size] if line not in few], few), (lines[-2 * size :], [])]
        for typed, known in trials:
            choices = {id: tuple(line for line, means, _ in known if means == id) for id in written.choices}
            rest = (tuple(line for line, _, each in known if each == kind) for kind in KINDS)
            hearing = samples.hearing_in(journal, says.Examples(choices, *rest))
            for line, id, kind in typed:
                if id is None or id in hearing.options:  # players do not always put speech in quotes
                    bare = (
                        line.strip('"') if line.count('"') == 2 and line[0] == '"' and chance.random() < 0.1 else line
                    )
                    yield Sample(job, hearing, bare, id, (kind,))
            for other, stray in chance.sample(everything, 8 * (len(known) in (0, len(lines) - size))):
                if other != job:  # a move in another story, mostly with no quotes as at a table, is none in this one
                    yield Sample(other, hearing, stray if chance.random() < 0.07 else stray.replace('"', ""))


def training():
    """Each sample, with how much it counts."""
    yield from ((sample, 0.5) for sample in examples_as_lines(random.Random(1)))
    yield from ((sample, 1) for sample in samples.plain())
    for seed, written in enumerate((None, samples.WITHHELD)):
        yield from ((sample, 1) for sample in samples.blind("practice", written))
        yield from ((sample, 1.5) for sample in samples.table_talk("practice", written, seed))


def voiced():
    """Each line whose kind is known, with its job."""
    yield from ((job, line, kind) for job, _, written in scenes() for line, _, kind in labelled(written))
    yield from ((each.job, each.typed, each.kinds[0]) for each in (*samples.blind("practice"), *samples.table_talk()))
    yield from ((each.job, each.typed, "move") for each in samples.plain() if each.means)
    for lines in ideas.examples().values():
        yield from ((f"actions {len(line) % FOLDS}", line, "idea") for line in lines)


def fit_cues(rows):
    """A cue must be met in three sources, so that no story's own names become cues."""
    sources = defaultdict(set)
    for job, found, _ in rows:
        for cue in found:
            sources[cue].add(job)
    vectors = DictVectorizer()
    matrix = vectors.fit_transform([{cue: 1 for cue in found if len(sources[cue]) >= 3} for _, found, _ in rows])
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    model = LogisticRegression(C=0.5, max_iter=300, class_weight="balanced")
    model.fit(matrix, [scoring.VOICES.index(kind) for *_, kind in rows])
    table = {"": model.intercept_, **dict(zip(vectors.feature_names_, model.coef_.T, strict=True))}
    return {cue: [round(float(w), 2) for w in row] for cue, row in table.items() if abs(row).max() >= LEAST_CUE}


def readings(sample, cue_weights):
    """Each way to read a sample: its weights' name, its features, its support, and whether it is right."""
    field, line = sample.hearing.field, read(sample.typed, sample.hearing.job.names)
    found, means = evidence(line, field), BEST if sample.means in sample.hearing.attacks else sample.means
    shared = found.line | scoring.voice(cues(line), cue_weights)
    for candidate, own in zip(field.candidates, found.candidates, strict=True):
        yield "move", shared | own, scoring.support([candidate]), candidate.id == means
    for kind in KINDS:
        yield kind, shared, scoring.support(field.candidates), not means and kind in sample.kinds


def fit_readings(rows, counts, left_out):
    """Maximum likelihood, with each weight shrunk towards 0. The other readings are measured against talk."""
    flat = [reading for row in rows for reading in row]
    vectors = DictVectorizer(separator="/")
    plain = vectors.fit_transform(
        {
            f"{name}/{key}": float(value)
            for key, value in found.items()
            if value and key not in left_out and name != "talk"
        }
        for name, found, _, _ in flat
    )
    support = np.array([reading[2] for reading in flat], float)
    matrix = sparse.hstack([sparse.diags(support[:, part]) @ plain for part in range(3)]).tocsr()
    right, counts = np.array([reading[3] for reading in flat]), np.array(counts)
    owner = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
    shrinkage = np.repeat(SHRINKAGE, plain.shape[1])

    def loss(weights):
        powers = np.exp(np.clip(matrix @ weights, -60, 60))
        whole, fair = np.bincount(owner, powers), np.bincount(owner, powers * right)
        slope = counts[owner] * powers * (1 / whole[owner] - right / fair[owner])
        shrunk = shrinkage * weights
        return counts @ np.log(whole / fair) + shrunk @ weights / 2, matrix.T @ slope + shrunk

    best = optimize.minimize(loss, np.zeros(matrix.shape[1]), jac=True, method="L-BFGS-B", options={"ftol": 1e-6})
    print(f"loss {best.fun:.1f} on {len(rows)} lines")
    weights = {name: {} for name in ("move", *KINDS)}
    for feature, three in zip(vectors.feature_names_, best.x.reshape(3, -1).T, strict=True):
        name, key = feature.split("/")
        weights[name][key] = [round(float(weight), 2) for weight in three]
    return weights


def write(weights):
    """One row a feature, so that a refit can be read as a difference."""

    def rows(table):
        return "{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(row)}" for key, row in table.items()) + "\n}"

    named = ",\n".join(f'"{name}": {rows(table)}' for name, table in weights.readings.items())
    scoring.WEIGHTS.write_text(f'{{"readings": {{\n{named}\n}},\n"cues": {rows(weights.cues)}}}\n', "utf-8")


def main():
    left_out = {argument[1:] for argument in sys.argv[1:]} - {"v"}
    known = [(job, cues(read(line)), kind) for job, line, kind in voiced()]
    by_fold = [fit_cues([row for row in known if fold(row[0]) != each]) for each in range(FOLDS)]
    lines, counts = zip(*training(), strict=True)
    fitted = fit_readings([list(readings(line, by_fold[fold(line.job)])) for line in lines], counts, left_out)
    if not left_out:
        write(scoring.Weights(fitted, fit_cues(known)))
    for title, lines in measure.sets("practice"):
        total = Counter()
        for each, cue_weights in enumerate(by_fold):
            with patch.object(scoring, "fitted", return_value=scoring.Weights(fitted, cue_weights)):
                total += measure.tally([line for line in lines if fold(line.job) == each], measure.note)
        print(f"{title}: {measure.summary(total)}")


if __name__ == "__main__":
    main()
