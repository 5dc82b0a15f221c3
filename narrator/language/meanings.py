"""What a line can come to, other than a plan."""

from typing import NamedTuple

from narrator.language.plans import Plan


class Guess(NamedTuple):
    """Offered, not taken: the plan behind each option that may have been meant, the likeliest first."""

    plans: dict[str, Plan]


class Request(NamedTuple):
    """A command, as it would be typed. `asked` is true when it is the answer to a question."""

    command: str
    asked: bool = False


class Answer(NamedTuple):
    """What the job, the state or the rules say to a question."""

    reply: str


class Hint(NamedTuple):
    """What to type instead, or why an order cannot be carried out."""

    reply: str


class Idea(NamedTuple):
    """An action that no option covers. `hero` is one who is named as doing it. `reply` answers a look."""

    reply: str
    hero: int | None = None
    friend: int | None = None  # who is being helped
    only_looks: bool = False
    asks: bool = False  # whether it could be done


class Unanswered(NamedTuple):
    """A question to which the game knows no answer. `in_character` is true when it is put to someone in the story."""

    reply: str
    in_character: bool = False


class Talk(NamedTuple):
    reply: str


class Unknown(NamedTuple):
    reply: str


NOTHING_DONE = Talk("Then nothing is done.")  # the answer no to a guess
NoMove = Request | Answer | Hint | Idea | Unanswered | Talk | Unknown
Meaning = Plan | Guess | NoMove
