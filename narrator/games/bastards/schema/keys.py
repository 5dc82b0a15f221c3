"""The keys that Bastards adds to a scenario."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from narrator.games.manners import FoeLines
from narrator.scenario import schema
from narrator.scenario.nodes import Text
from narrator.scenario.validation import Keyword, Listed, Model
from rules.bastards.checks import BOOSTS_PER_ROLL, DOWN_AT, VERBS


def _not_a_verb(word: object) -> object:
    for action, verbs in VERBS.items():
        if word in verbs:
            raise ValueError(f"'{word}' is one of {action.title()}'s verbs. Write '{action}'.")
    return word


ActionOrAny = Keyword[
    Annotated[Literal["run", "leap", "strike", "heave", "aim", "speak", "any"], BeforeValidator(_not_a_verb)]
]
Reaction = Keyword[Literal["dodge", "block", "redirect"]]
Penalty = Keyword[Literal["bruise", "alarm"]]


class Check(schema.CheckKeys):
    """An Action or a Reaction: faces 1 to 3 are Hits, and one Hit succeeds."""

    action: Listed[ActionOrAny] = Field([], description="The Action, a list to pick from, or 'any'.")
    reaction: Listed[Reaction] = Field([], description="The Reaction called for, then any others allowed.")
    because: Text | None = Field(None, description="Why no other Reaction will do.")
    penalty: Penalty | None = Field(None, description="Default: alarm for Aim, Speak and Redirect, else bruise.")
    dice: Text | None = Field(None, description="Added to the pool, which stays within 1 to 4.")
    need: Text | None = Field(None, description="The Hits that success takes; with 'who: all', in total. Default: 1.")
    short: schema.Outcome = Field(None, description="For some Hits but too few; no penalty. Default: as 'failure'.")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.action) == bool(self.reaction):
            raise ValueError("A check needs either an 'action' or a 'reaction'. Give it one.")
        if self.short is not None and self.need is None:
            raise ValueError("'short' is for a check that takes several Hits. Say how many with 'need'.")
        return self


class Foe(Model):
    """Goons, a swarm or a Monster."""

    name: Text | None = Field(None, description="What the GM calls them.")
    goons: Text | None = Field(None, description="How many Goons. More than six split into groups.")
    boss: Text | None = Field(None, description="The name of the first group's last Goon.")
    swarm: Text | None = Field(None, description="How many in a swarm, which has no Boss and never flees.")
    monster: Text | None = Field(None, description="golem, werewolf, vampire, troll or ghost; any other needs hp.")
    hp: Text | None = Field(None, description="The Monster's HP.")
    attacks: Text | None = Field(None, description="How many attackers the Monster counts as. Default: 1.")
    cornered: bool = Field(False, description="The Monster cannot flee when wounded.")
    after_four: Keyword[Literal["parlay", "flee"]] = Field("parlay", description="What it does after round four.")
    weapon: Text | None = Field(None, description="What they fight with, as it follows 'with': cudgels, a rusty hook.")
    lines: FoeLines | None = Field(None, description="Their own lines.")
    boss_lines: FoeLines | None = Field(None, description="The Boss's own lines.")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = self.model_fields_set & {"goons", "swarm", "monster"}
        if len(kinds) != 1:
            raise ValueError("A foe needs exactly one of goons, swarm and monster.")
        allowed = {
            "goons": {"boss", "boss_lines"},
            "swarm": set(),
            "monster": {"hp", "attacks", "cornered", "after_four"},
        }
        if stray := self.model_fields_set - kinds - {"name", "weapon", "lines"} - allowed[kind := min(kinds)]:
            raise ValueError(f"'{min(stray)}' does not go with '{kind}'. Remove it.")
        return self


class Fight(schema.FightKeys):
    """A fight, round by round."""

    foes: Listed[Foe] = Field([], description="Goons, swarms and at most one Monster, or their ids.")
    turn_order: bool = Field(False, description="Narrate Hits second by second.")
    penalty: Penalty = Field("alarm", description="What an attack with no Hits costs.")


class Step(schema.StepKeys):
    """Says its text, makes its changes, then goes on or falls back."""

    bruises: Text | None = Field(None, description="Bruises for the acting hero. May be negative.")
    alarms: Text | None = Field(None, description="Alarms for the acting hero. May be negative.")
    boosts: Text | None = Field(None, description="Boosts for the acting hero. May be negative.")
    drop: Text | None = Field(None, description="In a fight: Goons taken out, never a group's last.")
    check: Check | None = Field(None, description="A roll of the dice.")
    fight: Fight | None = Field(None, description="A fight, round by round.")


class Stash(Model):
    """A Stash declaration."""

    suggest: Listed[Text] = Field([], description="The items that the GM suggests.")
    then: schema.Outcome = Field(None, description="What follows.")


class Scene(schema.SceneKeys):
    """A step with a name, which may offer options or end the story."""

    stash: Stash | None = Field(None, description="Asks the players to declare a Stash.")
    forage: bool = Field(False, description="Heroes short of Boosts may spend an hour foraging.")
    market: bool = Field(False, description="Heroes short of Boosts may barter for one.")


class HouseRules(Model):
    """Numbers that the book leaves open."""

    down_at: int = Field(DOWN_AT, ge=1, le=1000, description="The Bruises at which a hero goes down.")
    boosts_per_roll: int = Field(BOOSTS_PER_ROLL, ge=0, description="Boosts allowed on one roll.")


class Scenario(schema.ScenarioKeys):
    """A Half-Handed Bastards job."""

    foes: dict[Text, Foe] = Field({}, description="Id to a foe, which any fight may list by that id.")
    house_rules: HouseRules | None = Field(None, description="Numbers that the book leaves open.")
