"""How well lines are understood. Run: python -m tests.language.measure [held_out] [-v]"""

import json
import sys
from collections import Counter

from narrator.games.bastards.lexicon import LEXICON
from narrator.language.ideas import way_for
from narrator.language.meanings import Answer, Guess, Idea, Request, Unanswered
from narrator.language.plans import BEST, Plan, best_attack
from narrator.language.stakes import Stakes, stakes
from narrator.language.understanding import understand
from narrator.language.utterance import read
from tests.language import samples

KINDS = {Idea: "idea", Answer: "question", Request: "question", Unanswered: "question"}


def taken(hearing, plan):
    id = plan.first[-1] if plan.first else next(iter(plan.orders.values())).option
    return best_attack(hearing.job, hearing.state, hearing.asked) if id == BEST else id


def outcome(sample):
    """The result's name, and what the line came to."""
    hearing = sample.hearing
    meaning = understand(sample.typed, hearing)
    if isinstance(meaning, Plan):
        if (id := taken(hearing, meaning)) == sample.means:
            return "made", id
        if id in hearing.hidden and sample.kinds in (("idea",), ("question",)):
            return "hidden", id  # the line was labelled from the screen, which does not show these
        if id not in hearing.options:  # a ploy
            return "wrong", id
        grave = stakes(hearing.job, hearing.state, hearing.options[id]) in (Stakes.GRAVE, Stakes.REFUSAL)
        return "grave" if grave else "wrong", id
    if isinstance(meaning, Guess):
        first = next(iter(meaning.plans))
        return "guessed" if first == sample.means else "missed" if sample.means else "asked", list(meaning.plans)
    fair = KINDS.get(type(meaning), "talk") in sample.kinds
    return "missed" if sample.means else "told apart" if fair else "held", type(meaning).__name__


def tally(lines, note=lambda *_: None):
    counts = Counter()
    for sample in lines:
        result, got = outcome(sample)
        counts.update([result, "lines", *["meant"] * bool(sample.means)])
        if not sample.means and len(sample.kinds) == 1:
            counts.update([sample.kinds[0], *[f"{sample.kinds[0]} told apart"] * (result == "told apart")])
        note(result, f"{sample.job}/{sample.hearing.state.scene.id}: {sample.typed} = {sample.means}, got {got}")
    return counts


def summary(counts):
    wrong, meant = counts["wrong"] + counts["grave"], counts["meant"]
    parts = [f"{wrong} wrong moves in {counts['lines']} lines, {counts['grave']} of them grave"]
    if meant:
        made, found = counts["made"] / meant, (counts["made"] + counts["guessed"]) / meant
        parts.insert(0, f"of {meant} meant, {made:.1%} made and {found:.1%} made or guessed first")
    parts.append(f"{counts['asked']} needless guesses; {counts['hidden']} ideas or questions took a hidden choice")
    kinds = [kind for kind in ("idea", "question", "talk") if counts[kind] and meant]
    return "; ".join([*parts, *(f"{kind} {counts[f'{kind} told apart'] / counts[kind]:.0%}" for kind in kinds)])


def sets(name):
    for title, written in (("with examples", None), ("examples withheld", samples.WITHHELD)):
        yield f"{name}, {title}", list(samples.blind(name, written))
        if name == "practice":
            yield f"table talk, {title}", list(samples.table_talk(name, written, seed=9))
    if name == "practice":
        yield "plain", list(samples.plain())


def actions_ruled(name):
    """For each idea that is labelled with an Action, whether a ruling would call for it."""
    points = json.loads((samples.LINES / f"{name}.json").read_text("utf-8"))
    ways, lines = LEXICON.idea_ways(None, 0), [line for point in points for line in point["lines"] if "action" in line]
    return [way_for(read(line["type"]), ways) == line["action"] for line in lines]


def note(result, what):
    if "-v" in sys.argv and result not in ("made", "told apart"):
        print(f"  {result}: {what}")


def main():
    name = "held_out" if "held_out" in sys.argv else "practice"
    for title, lines in sets(name):
        print(f"{title}: {summary(tally(lines, note))}")
    ruled = actions_ruled(name)
    print(f"{name}: {sum(ruled) / len(ruled):.0%} of {len(ruled)} ideas are given their Action")


if __name__ == "__main__":
    main()
