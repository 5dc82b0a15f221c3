"""Adds dozens of flags, side choices and conditional passages to a job, as an author's later drafts do."""

from random import Random

import yaml

from narrator.storage import jobs


def embroidered(path, flags, seed=0):
    """The job, with that many more flags. Each is set by a choice that may need another, and is read by an ending."""
    job, dice = yaml.safe_load(path.read_text("utf-8")), Random(seed)
    scenes = [scene for scene in job["scenes"].values() if scene.get("choices")]
    endings = [scene for scene in job["scenes"].values() if "ending" in scene]
    costs = [{}, {}, {}, {"hours": 1}, {"alarms": 1} if job["rules"] == "bastards" else {}]
    names = []
    for place in sorted(dice.choices(range(len(scenes)), k=flags)):
        name = f"clue_{len(names)}"
        job.setdefault("vars", {})[name] = False
        choice = {"label": f"Find {name}", "once": True, "hidden": dice.random() < 0.7, "set": {name: True}}
        if names and dice.random() < 0.4:
            choice["if"] = " and ".join(dice.sample(names, min(len(names), dice.choice([1, 1, 2]))))
        scenes[place]["choices"][name] = choice | dice.choice(costs)
        ending = dice.choice(endings)
        text = ending.get("text", [])
        ending["text"] = [*([text] if isinstance(text, str) else text), {"if": name, "text": "You remember it."}]
        names.append(name)
    return jobs.from_text(yaml.safe_dump(job, sort_keys=False))
