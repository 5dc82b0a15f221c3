"""What Bastards' keys must obey together, for the JSON Schema."""

from narrator.games.key_rules import KeyRules
from narrator.scenario.json_rules import any_of, has, has_some, id_list, keywords, never, rule, where
from rules.bastards.combat import MONSTERS

KINDS = {"goons": ("boss", "boss_lines"), "swarm": (), "monster": ("hp", "attacks", "cornered", "after_four")}


class BastardsKeyRules(KeyRules):
    option_keys = ("stash",)
    rules = {
        "Check": [
            rule("A check needs an action or a reaction.", {"oneOf": [has_some("action"), has_some("reaction")]}),
            never("'short' needs 'need'.", has("short"), {"not": has("need")}),
        ],
        "Foe": [
            rule("A foe needs exactly one of goons, swarm and monster.", {"oneOf": [has(kind) for kind in KINDS]}),
            *(
                never(f"Only '{kind}' goes with {', '.join(keys)}.", any_of(map(has, keys)), {"not": has(kind)})
                for kind, keys in KINDS.items()
                if keys
            ),
            never(
                "A Monster that is not in the book needs 'hp'.",
                has("monster"),
                {"not": any_of([has("hp"), where("monster", keywords(MONSTERS))])},
            ),
        ],
        "Stash": [id_list("suggest")],
        "Scene": [never("A scene cannot hold both an offer and a stash.", has("offer"), has("stash"))],
    }


KEY_RULES = BastardsKeyRules()
