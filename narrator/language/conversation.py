"""What has just been said, so that a line can answer it or refer back to it."""

from dataclasses import dataclass, field

from narrator.language.plans import Plan
from narrator.language.proposals import Pending


@dataclass
class Conversation:
    """The GM has just asked about `guesses`, `nouns` or `ruling`. `topic` was last spoken of, in `scene`."""

    guesses: dict[str, Plan] = field(default_factory=dict)
    nouns: tuple[str, ...] = ()
    topic: str | None = None
    scene: str | None = None
    person: str | None = None  # the id of whoever was last spoken to
    ruling: Pending | None = None

    def topic_in(self, scene: str) -> str | None:
        return self.topic if scene == self.scene else None

    def speak_of(self, noun: str, scene: str) -> None:
        self.topic, self.scene = noun, scene

    def answered(self) -> "Conversation":
        """What is still remembered once the GM's question has had its reply."""
        return Conversation(topic=self.topic, scene=self.scene, person=self.person)
