"""The keys that every game's scenarios share. A game adds its own by subclassing.

A step inside a step stays a raw node, to be validated when the compiler reaches it. So one bad step hides no other.
"""

from typing import Annotated, Literal

from pydantic import Field, GetPydanticSchema, WithJsonSchema
from pydantic_core import core_schema

from narrator.scenario.nodes import Node, Text
from narrator.scenario.problems import Problem
from narrator.scenario.validation import Keyword, Listed, Model

# "shape" names the model that a raw node must fit; the JSON Schema turns it into a reference.
_AS_IT_IS = GetPydanticSchema(lambda *_: core_schema.any_schema())
Raw = Annotated[Node, _AS_IT_IS]
OptionalRaw = Annotated[Node | None, _AS_IT_IS]
_TEXT = [{"type": "string"}, {"type": "null"}]
_PASSAGE = {"anyOf": [*_TEXT, {"shape": "Part"}]}
Outcome = Annotated[OptionalRaw, WithJsonSchema({"anyOf": [*_TEXT, {"shape": "Step"}]})]
RawGuarded = Annotated[Raw, WithJsonSchema({"anyOf": [*_TEXT, {"shape": "Guarded"}]})]
RawChoice = Annotated[Raw, WithJsonSchema({"shape": "Choice"})]
RawTopic = Annotated[Raw, WithJsonSchema({"shape": "Topic"})]
RawPresence = Annotated[Raw, WithJsonSchema({"anyOf": [{"type": "string"}, {"shape": "Presence"}]})]
RawScene = Annotated[Raw, WithJsonSchema({"shape": "Scene"})]
RawProse = Annotated[OptionalRaw, WithJsonSchema({"anyOf": [_PASSAGE, {"type": "array", "items": _PASSAGE}]})]
RawAnswer = Annotated[Raw, WithJsonSchema({"anyOf": [*_TEXT, {"shape": "Answer"}]})]
RawStep = Annotated[Raw, WithJsonSchema({"anyOf": [*_TEXT, {"shape": "Step"}]})]
RawStart = Annotated[Raw, WithJsonSchema({"anyOf": [{"type": "string"}, {"type": "array", "items": _TEXT[0]}]})]

INCLUDED_KEYS = ("scenes", "vars", "legacy", "items", "people", "foes", "triggers", "show")
MOST_EXAMPLES, MOST_LETTERS = 50, 300
SAYS = "Lines that a player might type to mean this."


def too_many_examples(lines: list[Text]) -> list[Problem]:
    long = [
        line.problem(f"An example can have {MOST_LETTERS} characters. Shorten this one.")
        for line in lines
        if line[MOST_LETTERS:]
    ]
    extra = lines[MOST_EXAMPLES:][:1]
    return long + [
        line.problem(f"A list can hold {MOST_EXAMPLES} examples. Remove those from here on.") for line in extra
    ]


class Part(Model):
    """Prose that is said only when a condition holds."""

    condition: Text | None = Field(None, alias="if", description="The condition.")
    text: Text = Field(description="Said when it holds.")
    otherwise: Text | None = Field(None, alias="else", description="Said when it does not.")


class Item(Model):
    """Something that the party can have."""

    name: Text | None = Field(None, description="What the GM calls it. Default: its id.")
    words: Listed[Text] = Field([], description="Other ways to name it.")
    common: bool = Field(False, description="Ordinary gear, which the party always has.")
    unique: bool = Field(False, description="One of a kind, so never in a Stash.")


class CheckKeys(Model):
    """A roll of the dice."""

    who: Keyword[Literal["one", "all"]] = Field("one", description="With 'all', every standing hero rolls.")
    success: Outcome = Field(None, description="What follows a success. Default: fall back.")
    failure: Outcome = Field(None, description="What follows a failure. Default: fall back.")


class FightKeys(Model):
    """A fight, round by round."""

    won: Outcome = Field(None, description="When no foe is left. Default: fall back.")
    fled: Outcome = Field(None, description="When the last foe runs. Default: as 'won'.")
    parlay: Outcome = Field(None, description="When the foes are talked down. Default: as 'won'.")
    lost: Outcome = Field(None, description="When the party is beaten. Default: the defeat ending.")
    retreat: Outcome = Field(None, description="When the party gets away. Offered only if present.")
    rounds: Listed[RawGuarded] = Field([], description="Steps that run at the start of each round, if they hold.")
    choices: dict[Text, RawChoice] = Field({}, description="Deeds that a hero may do in place of attacking.")


class StepKeys(Model):
    """Says its text, makes its changes, then goes on or falls back."""

    text: RawProse = Field(None, description="Prose. {expression} prints a value, and {hero} the acting hero.")
    speaker: Text | None = Field(None, description="The person whose speech and clue this step holds.")
    clue: Text | None = Field(None, description="A line for 'clues' to list from here on.")
    set: dict[Text, Text] = Field({}, description="Variable to expression, top to bottom.")
    add: dict[Text, Text] = Field({}, description="Variable to the amount that it goes up by.")
    give: Listed[Text] = Field([], description="Items that the party gains.")
    take: Listed[Text] = Field([], description="Items that the party loses.")
    hours: Text | None = Field(None, description="Hours that pass.")
    rest: Text | None = Field(None, description="Nights of rest, for everyone. Adds no hours.")
    everyone: bool = Field(False, description="This step's harm or help falls on all who stand.")
    wound: Text | None = Field(None, description="In a fight: damage to the first Boss, Monster or foe.")
    call: Text | None = Field(None, description="A scene to play until it returns. Then this step goes on.")
    returns: bool = Field(False, alias="return", description="Goes back to the step that called this scene.")
    choices: dict[Text, RawChoice] = Field({}, description="Choices that are asked once, and then fall back.")
    goto: Text | None = Field(None, description="A scene, or 'back' for the last other scene with options.")
    branch: Listed[RawGuarded] | None = Field(None, description="Steps, of which the first that holds runs.")
    table: dict[Text, Outcome] | None = Field(None, description="One d6: a face or range (1-3) to a step.")
    check: CheckKeys | None = Field(None, description="A roll of the dice.")
    fight: FightKeys | None = Field(None, description="A fight, round by round.")


class GuardedKeys(Model):
    """A step that runs only if its condition holds."""

    condition: Text | None = Field(None, alias="if", description="An expression that must hold.")


class ChoiceKeys(GuardedKeys):
    """A step that the players may pick."""

    label: Text = Field(description="The option, as players see it.")
    once: bool = Field(False, description="Gone once it has been taken.")
    hidden: bool = Field(False, description="Never listed, and taken only by words.")
    hint: Text | None = Field(None, description="For a hidden choice: what 'hint' says to point towards it.")
    words: Listed[Text] = Field([], description="More ways to say it.")
    says: Listed[Text] = Field([], description=SAYS)
    needs: Text | None = Field(None, description="An item that the party must have, or be able to produce.")


class AnswerKeys(Model):
    """A step that follows an answer to an offer."""

    says: Listed[Text] = Field([], description=SAYS)


class TopicKeys(GuardedKeys):
    """A step that answers a question, or the showing of an item."""

    label: Text | None = Field(None, description="What it is about, to follow 'Ask them about'. Default: its id.")
    scenes: Listed[Text] = Field([], alias="in", description="The only scenes in which it can be asked.")
    once: bool = Field(False, description="Gone once it has been asked.")
    again: RawProse = Field(None, description="Said in place of the whole step when it is asked again.")
    hidden: bool = Field(False, description="Not listed by 'talk to' until it has been asked.")
    words: Listed[Text] = Field([], description="More names for what it is about.")
    says: Listed[Text] = Field([], description=SAYS)


class Person(GuardedKeys):
    """Someone who can be examined, asked and shown things, in the scenes that list them."""

    name: Text | None = Field(None, description="What the GM calls them. Default: their id.")
    words: Listed[Text] = Field([], description="Other ways to name them.")
    text: RawProse = Field(None, description="What examining them gives.")
    shrug: Listed[Text] = Field([], description="Said when no topic fits; or several, of which one is picked.")
    unmoved: Listed[Text] = Field([], description="Likewise, for an item that has no step under 'shown'.")
    topics: dict[Text, RawTopic] = Field({}, description="Id to a step that answers a question.")
    shown: dict[Text, RawTopic] = Field({}, description="Item to the step for showing or offering it.")


class Presence(GuardedKeys):
    """Someone who is in a scene only while a condition holds."""

    who: Text = Field(description="The person's id.")


class SaysKeys(Model):
    """One scene's or person's example lines, in the file beside a scenario."""

    choices: dict[Text, Listed[Text]] = Field(
        {}, description="A choice's, answer's or deed's id to lines that mean it."
    )
    topics: dict[Text, Listed[Text]] = Field({}, description="A topic's id to lines that ask about it.")
    ideas: Listed[Text] = Field([], description="Actions that no option covers.")
    questions: Listed[Text] = Field([], description="Questions that no option asks.")
    talk: Listed[Text] = Field([], description="Remarks that do nothing.")


class Offer(Model):
    """A job offer."""

    patron: Text | None = Field(None, description="Who is hiring.")
    pay: Text | None = Field(None, description="What they will pay.")
    accept: RawAnswer = Field(description="What follows taking the job.")
    refuse: RawAnswer = Field(description="What follows turning it down.")


class Obstacle(GuardedKeys):
    """Where a player's own idea can lead. Each hero has one try."""

    goal: Text = Field(description="What success wins, to follow 'to': get past the porter.")
    success: RawStep = Field(description="What follows a success.")
    failure: Outcome = Field(None, description="What follows a failure, besides any penalty. Default: fall back.")


class SceneKeys(Model):
    """A step with a name, which may offer options or end the story."""

    title: Text | None = Field(None, description="A heading.")
    again: RawProse = Field(None, description="Said in place of 'text' on later visits.")
    choices: dict[Text, RawChoice] = Field({}, description="Id to a step with a label.")
    offer: Offer | None = Field(None, description="A job offer, whose answers come ahead of any choices.")
    details: dict[Text, RawProse] = Field({}, description="Noun to the text that examining it gives.")
    people: Listed[RawPresence] = Field([], description="Who is here: ids, or {who, if}.")
    topics: dict[Text, RawTopic] = Field({}, description="Id to a step that answers a question put to the GM.")
    obstacle: Obstacle | None = Field(None, description="Where a player's own idea can lead.")
    ending: Keyword[Literal["success", "partial", "failure", "refused"]] | None = Field(
        None, description="Makes this scene an ending of that kind."
    )


class ScenarioKeys(Model):
    """One job or adventure."""

    title: Text = Field(description="The scenario's name.")
    rules: Text = Field(description="The game that it is for.")
    start: Text = Field(description="The first scene.")
    scenes: dict[Text, RawScene] = Field(description="Id to scene.")
    summary: Text | None = Field(None, description="A line for the job board.")
    author: Text | None = Field(None, description="Who wrote it.")
    tone: Text | None = Field(None, description="What it feels like; shown before play.")
    warnings: Listed[Text] = Field([], description="Content warnings; shown before play.")
    teach: bool = Field(False, description="Turns lessons on by default.")
    include: Listed[Text] = Field([], description="More files from the job's folder; 'parts/*.yaml' names several.")
    vars: dict[Text, RawStart] = Field({}, description="Name to a number, true, false, or the words it can hold.")
    legacy: dict[Text, RawStart] = Field({}, description="Like vars, but a campaign carries them from job to job.")
    show: dict[Text, Text] = Field({}, description="Label to an expression that players can always see.")
    show_if: Text | None = Field(None, description="A condition without which nothing in 'show' is shown.")
    items: dict[Text, Item] = Field({}, description="Id to item.")
    people: dict[Text, Person] = Field({}, description="Id to person.")
    triggers: dict[Text, RawGuarded] = Field({}, description="Id to a step with an 'if'; each fires once.")
    defeat: Text | None = Field(None, description="The ending scene for a beaten party.")
