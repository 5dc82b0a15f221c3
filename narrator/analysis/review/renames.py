"""Today's ids for the scenes of an older draft. A review may match more loosely than `resume`, as it saves nothing."""

from collections import Counter
from functools import lru_cache
from itertools import combinations

from narrator.engine import checkpoints
from narrator.engine.questions import Option, Unlisted
from narrator.engine.scenario import Scenario, likeness
from narrator.engine.steps import Scene

MOST_COMPARED = 20  # of a scene's choices


def scenes_today(saved: checkpoints.Snapshot, scenario: Scenario) -> dict[str, str]:
    """A scene that was renamed may also have gained choices, as it does from a review's own pastes."""
    names = checkpoints.scenes_today(saved, scenario)
    gone, taken = saved.scenes.keys() - names.keys(), {*saved.scenes, *names.values()}
    fresh = [scene for id, scene in scenario.scenes.items() if gone and id not in taken and scene.text]
    earlier = {scene.id: _with_fewer_choices(scene) for scene in fresh}
    pairs = [(old, new) for old in gone for new, drafts in earlier.items() if saved.scenes[old] in drafts]
    times = Counter(id for pair in pairs for id in pair)
    return names | {old: new for old, new in pairs if times[old] == times[new] == 1}


def written_choices(scene: Scene) -> list[Option]:
    """Those under its `choices`: not an offer's answers, topics or an obstacle."""
    return [each for each in scene.choices[2 * bool(scene.offer) :] if each.unlisted in (None, Unlisted.HIDDEN)]


@lru_cache(maxsize=4096)  # every game of an older draft asks about the same scenes
def _with_fewer_choices(scene: Scene) -> set[str]:
    """What its likeness was if it has since gained one run of choices, or its hidden ones."""
    written = written_choices(scene)
    ids = [choice.id for choice in written]
    drafts = [ids[:start] + ids[end:] for start, end in combinations(range(min(len(ids), MOST_COMPARED) + 1), 2)]
    drafts.append([choice.id for choice in written if not choice.unlisted])
    return {likeness(*scene.looks, draft) for draft in drafts}
