"""What And Play's keys must obey together, for the JSON Schema."""

from narrator.games.key_rules import KeyRules
from narrator.scenario.json_rules import id_list


class AndPlayKeyRules(KeyRules):
    rules = {"Check": [id_list("skills")], "Fight": [id_list("attack_skills"), id_list("guard_skills")]}


KEY_RULES = AndPlayKeyRules()
