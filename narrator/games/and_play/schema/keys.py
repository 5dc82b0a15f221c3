"""The keys that And Play adds to a scenario."""

from typing import Literal

from pydantic import Field

from narrator.games.manners import FoeLines
from narrator.scenario import schema
from narrator.scenario.nodes import Text
from narrator.scenario.validation import Keyword, Listed, Model
from rules.and_play.fights import Ability


class Harm(Model):
    """Strikes marked, and the condition that comes with them."""

    strikes: Text | None = Field(None, description="How many Strikes. Default: 1.")
    condition: Text | None = Field(None, description="What the hero notes down. Default: hurt.")


class Check(schema.CheckKeys):
    """One d6 against a target. High is good."""

    target: Text | None = Field(None, description="For an unskilled hero: chancy (default), hard, exceptional, 7...")
    skills: Listed[Text] = Field([], description="Any one of these makes it one easier.")
    advantage: Text | None = Field(None, description="A condition that makes it one easier.")
    crucial: bool = Field(False, description="May be rerolled for a Strike even in Gritty.")
    harm: Harm | None = Field(None, description="Falls on each hero who fails.")
    exceptional: schema.Outcome = Field(None, description="In place of success, on a 6 with a skill.")
    lucky: schema.Outcome = Field(None, description="In place of success, on a 6 with no skill.")
    close: schema.Outcome = Field(None, description="In place of failure, on a miss by one.")
    fumble: schema.Outcome = Field(None, description="In place of failure, on a 1 with no skill.")


class Foe(Model):
    """One kind of foe."""

    name: Text = Field(description="What the GM calls one of them.")
    count: Text | None = Field(None, description="How many. Default: 1.")
    strikes: Text | None = Field(None, description="The Strikes that each has. Default: 1.")
    attack: Text | None = Field(None, description="The target to hit it. Default: chancy.")
    guard: Text | None = Field(None, description="The target to guard against it. Default: chancy.")
    harm: Harm | None = Field(None, description="What a failed guard brings. Default: 1 Strike, hurt.")
    abilities: Listed[Keyword[Ability]] = Field([], description="Its special abilities.")
    weapon: Text | None = Field(None, description="What it fights with, as it follows 'with': claws, a rusty hook.")
    lines: FoeLines | None = Field(None, description="Its own lines.")


class Fight(schema.FightKeys):
    """A fight, round by round. Foes never roll."""

    foes: Listed[Foe] = Field([], description="The kinds of foe, or their ids.")
    attack_skills: Listed[Text] = Field([], description="Skills that help an attack.")
    guard_skills: Listed[Text] = Field([], description="Skills that help a guard.")
    first: Keyword[Literal["heroes", "foes"]] = Field("heroes", description="With 'foes', guards come before attacks.")
    advantage: Text | None = Field(None, description="A condition that makes attacks and guards one easier.")
    surprised: Text | None = Field(None, description="A condition: no attacks in round 1.")
    hindered: Text | None = Field(None, description="A condition: a hero may attack or guard, not both.")


class Step(schema.StepKeys):
    """Says its text, makes its changes, then goes on or falls back."""

    harm: Harm | None = Field(None, description="Strikes and a condition for the acting hero.")
    heal: Text | None = Field(None, description="Strikes restored to the acting hero.")
    check: Check | None = Field(None, description="A roll of the dice.")
    fight: Fight | None = Field(None, description="A fight, round by round.")


class Scenario(schema.ScenarioKeys):
    """An And Play adventure."""

    foes: dict[Text, Foe] = Field({}, description="Id to a foe, which any fight may list by that id.")
    playstyle: Keyword[Literal["gritty", "adventure", "heroic"]] = Field("adventure", description="How hard it bites.")
    fate: Keyword[Literal["fatally wounded", "stunned", "captured", "left for dead"]] | None = Field(
        None, description="What befalls a hero who fails with no Strikes left. Default: by playstyle."
    )
