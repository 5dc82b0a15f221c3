"""Small scenarios of either game, made at random. Each loads, and many have faults."""

import json
from random import Random

from narrator.storage import jobs, parties
from rules.and_play.fights import ABILITIES

GAMES = ("bastards", "and-play")
FLAGS, COUNTS, ITEMS = ("lit", "wet", "sworn"), ("coin", "debt", "fame"), ("rope", "seal")
MOODS = ("calm", "wary", "angry")
STATUSES, SKILLS = ("noble", "crook"), ("stealth", "lore")


class Author:
    """If `personal`, conditions read single heroes. If `careless`, there may be division by zero.

    If `rich`, it adds calls, nested and hidden choices, obstacles, words, visits, named foes, text parts and people.
    """

    def __init__(self, seed, rules, fights=True, rich=False):
        self.ways = ["check", "check", "branch", "table"] + ["fight"] * fights
        self.dice, self.rules, self.bastards = Random(seed), rules, rules == "bastards"
        self.pick, self.roll = self.dice.choice, self.dice.randint
        self.scenes = [f"s{number}" for number in range(self.roll(2, 5))]
        self.personal, self.careless = self.often(0.3), self.often(0.4)
        self.rich, self.callable, self.called = rich, ["shop", "stall"], False
        self.ways += ["menu", "call", "call"] * rich

    def often(self, chance):
        return self.dice.random() < chance

    def some(self, chance, **makers):
        return {key.rstrip("_"): make() for key, make in makers.items() if self.often(chance)}

    def number(self, fighting=False):
        names = [*COUNTS, "hours", "party", *["round", "foes_left"] * 2 * fighting, *["alarms"] * self.bastards]
        names += (["bruises", "hits", "second"] if self.bastards else ["strikes"] * 2) * self.personal
        names += [f"visits({self.pick([*self.scenes, 'shop'])})"] * 2 if self.rich else []
        name = self.pick(names)
        if self.often(0.75):
            return name
        sums = [f"{name} + {self.pick(names)}", f"{name} % 2", f"{name} // 2", f"min({name}, 2)", f"2 - {name}"]
        return self.pick(sums + [f"6 // {name}", f"6 % ({name} - 2)"] * self.careless)

    def condition(self, fighting=False):
        traits = [f"status({self.pick(STATUSES)})"] if self.bastards else [f"skill({self.pick(SKILLS)})"]
        traits += ["armoured"] * (self.personal and not self.bastards)
        facts = [*FLAGS, f"has({self.pick(ITEMS)})", f"visited({self.pick(self.scenes)})", *traits]
        facts += [f"(mood == {self.pick(MOODS)})"] * 2 if self.rich else []
        if self.often(0.2):
            return f"({self.condition(fighting)}) {self.pick(['and', 'or'])} ({self.condition(fighting)})"
        if self.often(0.5):
            return self.pick(["", "not "]) + self.pick(facts)
        return f"{self.number(fighting)} {self.pick(['<', '>=', '==', '!='])} {self.roll(0, 3)}"

    def text(self):
        either = f'{{"yes" if {self.condition()} else {self.number()}}}'
        parts = [{"if": self.condition(), "text": "*So*.", "else": "Not so."}]
        return self.pick([parts, parts, either, 'A {shuffle("red", "blue", "{mood}")} lamp.'])

    def changes(self, fighting):
        step = self.some(0.25, set=lambda: {self.pick(FLAGS): self.pick(["true", "false", self.condition()])})
        step |= self.some(0.2, add=lambda: {self.pick(COUNTS): self.pick([1, 1, -1, 2])})
        step |= self.some(0.07, give=lambda: self.pick(ITEMS), take=lambda: self.pick(ITEMS), rest=lambda: 1)
        step |= self.some(0.1, hours=lambda: 1, everyone=lambda: True, text=lambda: f"It is {{{self.number()}}}.")
        if self.rich:
            step |= self.some(0.1, set=lambda: {"mood": self.pick(MOODS)}) | self.some(0.2, text=self.text)
        step |= self.some(0.3 * fighting, wound=lambda: 2, **{"drop": lambda: 1} if self.bastards else {})
        if not self.bastards:
            return step | self.some(0.12, harm=lambda: {"strikes": self.roll(1, 3)}, heal=lambda: 1)
        amounts = {"bruises": [1, 5, 12, -2], "alarms": [1, 2, -1], "boosts": [-4, 1]}
        return step | {key: self.pick(values) for key, values in amounts.items() if self.often(0.08)}

    def step(self, depth, fighting=False, falls_back=True):
        ways = ["goto"] * 4 + ["stay"] * 3 * falls_back + self.ways * (depth > 0)

        def inner():
            return self.step(depth - 1, fighting, falls_back)

        match self.pick(ways):
            case "goto" if self.called and self.often(0.7):
                onward = {"return": True}
            case "call" if self.callable:
                onward = inner() | {"call": self.pick(self.callable)}
            case "menu":
                after = self.step(0, falls_back=falls_back)
                onward = {key: after[key] for key in ("goto", "return") if key in after}
                onward["choices"] = {id: self.choice(depth - 1, fighting) for id in ("n0", "n1")}
            case "call":
                onward = inner()
            case "goto":
                onward = {"goto": self.pick([*self.scenes * 3, "won", "won", "fled", *["back"] * self.careless])}
            case "check":
                onward = {"check": self.check(inner)}
            case "branch":
                onward = {"branch": [{"if": self.condition(fighting), **inner()}, {"text": "Else.", **inner()}]}
            case "table":
                onward = {"table": {"1-2": inner(), "3-6": inner()}}
            case "fight":
                onward = {"fight": self.fight(depth, falls_back)}
            case _:
                onward = {}
        return self.changes(fighting) | onward

    def check(self, inner):
        check = {"success": inner(), "failure": inner(), **self.some(0.2, who=lambda: "all")}
        if self.bastards:
            kinds = [{"action": "run"}, {"action": "speak"}, {"action": ["aim", "leap"]}, {"reaction": "redirect"}]
            check |= {"need": self.pick([2, 3, 6, "party"]), **self.some(0.6, short=inner)} if self.often(0.2) else {}
            return check | self.pick(kinds) | self.some(0.15, dice=self.number)
        check |= self.some(0.15, lucky=inner, exceptional=inner, close=inner, fumble=inner, target=self.number)
        return check | self.some(0.4, skills=lambda: self.pick(SKILLS), harm=lambda: {"strikes": self.roll(1, 2)})

    def fight(self, depth, falls_back):
        def outcome():
            return self.step(depth - 1, falls_back=falls_back)

        def deed():
            return {"deed": self.choice(depth - 1, fighting=True)}

        size = self.pick([1, 2, 3, "party", "1 + party"])
        monster = {"monster": "ghost", "cornered": self.often(0.5), "after_four": self.pick(["flee", "parlay"])}
        foes = [{"goons": size}, {"swarm": size}, monster] if self.bastards else [{"name": "rat", "count": size}]
        if self.rich and not self.bastards:
            foes[0] |= {"strikes": 2, "abilities": [self.pick(list(ABILITIES))]}
        fight = {"foes": [self.pick(foes)], "won": outcome()}
        fight["foes"] += ["rats"] if self.rich and self.often(0.4) else []
        fight |= self.some(0.3, lost=outcome, retreat=outcome, fled=outcome, parlay=outcome, choices=deed)
        fight |= self.some(0.3, rounds=lambda: [{"if": self.condition(True), **self.step(self.rich, fighting=True)}])
        return fight if self.bastards else fight | self.some(0.2, first=lambda: "foes", hindered=self.condition)

    def choice(self, depth, fighting=False):
        terms = self.some(0.35, if_=lambda: self.condition(fighting), once=lambda: True)
        terms |= self.some(0.1, needs=lambda: self.pick(ITEMS))
        terms |= self.some(0.15, hidden=lambda: True) if self.rich else {}
        return {"label": "Do it", **terms, **self.step(depth, fighting)}

    def obstacle(self):
        terms = self.some(0.3, if_=self.condition) | self.some(0.6, failure=lambda: self.step(0))
        return {"goal": "get by", "success": self.step(1), **terms}

    def scene(self):
        if self.often(0.2):
            step = self.step(1, falls_back=False)
            return {"branch": [step]} if "choices" in step else step  # or they would be the scene's own
        scene = {"choices": {f"c{number}": self.choice(self.pick([0, 1, 1, 2])) for number in range(self.roll(1, 3))}}
        if self.often(0.4):
            scene["choices"]["leave"] = {"label": "Leave", "goto": "fled"}
        if self.bastards:
            scene |= self.some(0.1, forage=lambda: True, market=lambda: True)
            scene |= self.some(0.1, stash=lambda: {"suggest": "rope", "then": self.step(0)})
        return self.changes(fighting=False) | scene

    def called_scene(self, may_call):
        self.called, self.callable, ways = True, may_call, self.ways
        self.ways = ways if may_call else [way for way in ways if way != "fight"]
        scene = {"choices": {"buy": self.choice(1), "out": {"label": "Out", "if": "coin < 3", "return": True}}}
        self.called, self.callable, self.ways = False, ["shop", "stall"], ways
        return scene | self.some(0.3, again=self.text)

    def scenario(self):
        scenes = {id: self.scene() for id in self.scenes}
        scenes |= {"shop": self.called_scene(["stall"]), "stall": self.called_scene([])} if self.rich else {}
        scenes |= {"won": {"ending": "success"}, "fled": {"ending": "partial"}, "beaten": {"ending": "failure"}}
        top = {"title": "Generated", "rules": self.rules, "start": "s0", "defeat": "beaten"}
        top |= {"vars": {"lit": False, "wet": True, "coin": 1, "debt": 0}, "legacy": {"sworn": False, "fame": 1}}
        top |= {"items": {"rope": {"name": "a rope"}, "seal": {"unique": True}}}
        top |= self.some(0.3, triggers=lambda: {"omen": {"if": self.condition(), **self.step(1)}})
        top |= self.some(0.2, show=lambda: {"Luck": self.number(fighting=True)}, warnings=lambda: ["rats"])
        if self.rich:
            top["vars"]["mood"] = list(MOODS)
            top["foes"] = {"rats": {"goons": 2} if self.bastards else {"name": "rat"}}
        if self.bastards:
            top |= self.some(0.3, house_rules=lambda: {"down_at": self.pick([2, 4])})
        else:
            top["playstyle"] = self.pick(["gritty", "adventure", "heroic"])
        for scene in (scenes[id] for id in self.scenes if self.rich and "choices" in scenes[id]):
            scene |= self.some(0.4, obstacle=self.obstacle)
        return top | {"scenes": scenes}

    def topic(self):
        step = self.step(1) if self.often(0.6) else {"text": self.text(), "clue": f"Clue {self.roll(1, 3)}."}
        repeats = self.pick([{}, {"once": True}, {"again": "As I said."}])
        return step | repeats | self.some(0.4, if_=self.condition)

    def with_people(self, job):
        self.callable = []  # a topic may be asked inside a call, and a call from there could be recursive
        talkative = [scene for scene in job["scenes"].values() if "choices" in scene and self.often(0.7)]
        for scene in talkative:
            scene["people"] = [self.pick(["marl", {"who": "marl", "if": self.pick(FLAGS)}])]
            scene |= self.some(0.2, topics=lambda: {"sky": self.topic()})
        topics = {id: self.topic() for id in ("dog", "moon")}
        return job | {"people": {"marl": {"topics": topics, "shown": {"rope": self.topic()}}}}

    def hero(self, name):
        if self.bastards:
            scores = {action: self.roll(0, 4) for action in ("run", "leap", "strike", "heave", "aim", "speak")}
            return {"name": name, "scores": scores, **self.some(0.5, status=lambda: self.pick(STATUSES))}
        skills = self.dice.sample([*SKILLS, "riding", "magic", "shield", "archery"], self.roll(0, 4))
        return {"name": name, "skills": skills, **self.some(0.3, armoured=lambda: True, gear=lambda: self.pick(ITEMS))}


def scenario(seed, rules, *, fights=True, rich=False):
    job = (author := Author(seed, rules, fights, rich)).scenario()
    return jobs.from_text(json.dumps(author.with_people(job) if rich and seed % 2 else job, indent=1))


def party(seed, game, size):
    author = Author(seed, game.name)
    return parties.from_stored(game, [author.hero(name) for name in "ABCDEF"[:size]])


def past(seed):
    """Presets for the `legacy` values."""
    dice = Random(seed)
    return {"sworn": dice.choice(["true", "false"]), "fame": str(dice.choice([-40, -1, 0, 1, 2, 3, 500]))}
