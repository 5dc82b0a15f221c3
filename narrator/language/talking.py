"""What a line comes to where there are people to talk to, or questions that the scene answers."""

from narrator.engine import asking
from narrator.engine.people import Person, Topic, present
from narrator.games.voice import shown
from narrator.language import addressing, knowledge
from narrator.language.candidates import Candidate
from narrator.language.clauses import retracted
from narrator.language.hearing import Hearing
from narrator.language.meanings import Answer, Guess, Hint, Idea, Meaning, Request, Talk, Unanswered
from narrator.language.plans import Plan
from narrator.language.references import nouns_named
from narrator.language.stakes import Stakes, stakes
from narrator.language.talking_meanings import Asked, Described, Greeted, Lacked, Shrugged, Talking, Unmoved
from narrator.language.thesaurus import keys
from narrator.language.topics import OF_ASKING, Fit, fits, hands_over, item_named
from narrator.language.understanding import MOST_WORDS
from narrator.language.utterance import Utterance, read
from narrator.language.words import ASKING, Words, bare, content, split

ASKS = keys("ask enquire inquire question quiz interrogate mention discuss")
ASKS_ABOUT = keys("talk speak chat tell press know hear more what how")
GREETS = keys("talk speak chat greet hello hi hey hail morning evening ask question address converse conversation")
WITH_A_GREETING = keys("say good have go up over walk approach word start strike few question some topic thing")
SHOWS, OFFERS = keys("show display flash wave hold produce"), keys("offer give hand present pass")
DESCRIBES = keys("look describe seem kind sort person wear")
# The fit that a topic needs: in a line that is put to someone, in any other question, and where much hangs on it.
PUT_TO_THEM, TO_THE_AIR, WEIGHTY = 0.33, 0.42, 0.6
MOST_STRANGE = 0.5  # of a question that is put to nobody: "did anyone feed the dog?" is table talk


def talking(typed: str, hearing: Hearing, meaning: Meaning, last: Person | None) -> Talking | None:
    """None if the line is better taken as `meaning`, which is what it would come to with nobody there."""
    line = read(typed, hearing.job.names)
    if len(line.words) > MOST_WORDS or retracted(line.told):
        return None
    return _Line(line, hearing, meaning, last).taken()


class _Line:
    def __init__(self, line: Utterance, hearing: Hearing, meaning: Meaning, last: Person | None) -> None:
        self.line, self.hearing, self.meaning = line, hearing, meaning
        self.people = present(hearing.world)
        self.last = last if last in self.people else None
        self.named = next(iter(addressing.mentions(line.words, self.people)), None)
        self.addressee = self.named.person if self.named and self.named.addressed else None
        self.words: Words = self.named.rest if self.named and self.addressee else line.words
        self.stems = content(self.words)
        self.is_a_question = any(clause.mood == "question" for clause in (*line.told, *line.spoken))
        pressing = "about" in self.words and self.stems & ASKS_ABOUT
        self.says_ask = bool(self.stems & ASKS or pressing or " bring up " in f" {bare(self.words)} ")
        self.to_someone = bool(self.addressee or self.says_ask or knowledge.in_character(line))

    def taken(self) -> Talking | None:
        strays = self._asks_what_no_option_does()
        if self._only_mulls():
            return Talk("Nothing is asked until you say so.") if strays else None
        if strays:
            self.meaning = Unanswered("", in_character=True)
        return self._showing() or self._greeting() or self._describing() or self._asking() or self._unanswered()

    def _asks_what_no_option_does(self) -> bool:
        """ "Ask Marl about the tide" is much like an option "Ask Marl about the fare", and does not mean it."""
        meant = self._candidates_meant()
        if not (meant and self.people and self.says_ask):
            return False
        listeners = [addressing.mentions(split(each.label), self.people) for each in meant]
        if self.addressee and all(named and named[0].person is not self.addressee for named in listeners):
            return not self._is_an_options_own()
        if "about" not in self.words:
            return False
        subject = content(self.words[self.words.index("about") :]) - OF_ASKING
        known = (each.profile.vocabulary | each.story | content(split(" ".join(each.says))) for each in meant)
        return (
            bool(subject) and all(map(subject.isdisjoint, known)) and not any(each.profile.is_a_talk for each in meant)
        )

    def _only_mulls(self) -> bool:
        """As in "don't ask him" or "should we show her the key?"."""
        told = [word for clause in self.line.told for word in clause.words]
        if not (self.says_ask or self.stems & (SHOWS | OFFERS | GREETS)):
            return False
        wonders = told[:2] in (["should", "we"], ["should", "i"], ["shall", "we"], ["what", "if"], ["did", "we"])
        return wonders or (not self.line.spoken and bool(self.line.moods) and self.line.moods <= {"denial", "musing"})

    def _listener(self) -> Person | None:
        return self.addressee or addressing.by_pronoun(self.words, self.people, self.last)

    def _options_meant(self) -> list[str]:
        if isinstance(self.meaning, Guess):
            return list(self.meaning.plans)
        return [id for id in self.meaning.first if isinstance(id, str)] if isinstance(self.meaning, Plan) else []

    def _candidates_meant(self) -> list[Candidate]:
        return [each for each in self.hearing.field.candidates if each.id in self._options_meant()]

    def _is_an_options_own(self) -> bool:
        """Whether the line is an example of an option that it was taken for, or is that option's label in short."""
        field, said = self.hearing.field, content(self.line.words)
        meant = self._candidates_meant()
        is_example = field.examples.get(bare(self.line.words)) in [each.id for each in meant]
        labels = [content(split(each.label)) for each in meant]
        return is_example or any(said == label or (len(said) > 1 and said <= label) for label in labels)

    def _showing(self) -> Talking | None:
        item = item_named(self.hearing, self.stems)
        if not (item and self.people and self.stems & (SHOWS | OFFERS)) or self._is_an_options_own():
            return None
        person = self.named.person if self.named else self._listener()
        steps = [each for each in asking.open_topics(self.hearing.world) if each.item == item.id]
        topic = next((each for each in steps if person in (None, each.person)), None)
        plainly = "show" in self.stems
        options = [self.hearing.options.get(id) for id in self._options_meant()]
        if any(option and option.needs == item.id for option in options) or (self.is_a_question and not plainly):
            return None
        if topic and (plainly or not isinstance(self.meaning, Plan)):
            return Asked(topic)
        to_them = plainly or (self.stems & OFFERS and (self.named or {"him", "her"} & set(self.words)))
        fitting = any(item_named(self.hearing, each.profile.vocabulary) == item for each in self._candidates_meant())
        if fitting or (options and not plainly) or not to_them or isinstance(self.meaning, Plan | Request | Hint):
            return None
        return Unmoved(person or self.people[0]) if self.hearing.world.has(item.id) else Lacked(item.id)

    def _greeting(self) -> Talking | None:
        """ "Talk to Marl", "hello", "what can I ask him?"."""
        stems = content(self.named.rest) if self.named else self.stems
        bare_name = self.named and not stems and not self.is_a_question and not self.line.words[3:]
        if bare_name and self._options_meant() and self._picks_among_people():
            return None
        greets = stems & GREETS and stems <= GREETS | WITH_A_GREETING
        if not self.people or not (greets or bare_name) or self._is_an_options_own():
            return None
        is_the_command = bare(self.words) in ("talk", "ask") or not {"to", "with"}.isdisjoint(self.words)
        if not self.named and isinstance(self.meaning, Plan) and not is_the_command:
            return None
        if "about" in self.words and self.named and not self.addressee:  # "ask about Marl"
            return None
        if bare(self.words).partition("about the ")[2]:  # "the well", which is too small a word to be a subject
            return None
        if (self.line.spoken and self.is_a_question) or ASKING.intersection(self.words) - {"what", "who"}:
            return None
        pronoun = not {"him", "her"}.isdisjoint(self.words)
        return Greeted(self.named.person if self.named else self._listener() if pronoun else None)

    def _picks_among_people(self) -> bool:
        """As at an accusation, where a name alone is an answer."""
        named = [addressing.mentions(split(each.label), self.people) for each in self.hearing.prompt.options]
        people = {found[0].person.id for found in named if found}
        return len(people) > 1 and bool(self.named and self.named.person.id in people)

    def _describing(self) -> Talking | None:
        """ "Who is Marl?", unless someone else is asked and has a view."""
        if not self.named or self.addressee or not (self.is_a_question or self.says_ask):
            return None
        rest = content(self.named.rest) - OF_ASKING
        if rest - DESCRIBES or {"where", "why", "when"} & set(self.words) or self._is_an_options_own():
            return None
        return (self._asking() if self.stems & ASKS or self.line.spoken else None) or Described(self.named.person)

    def _asking(self) -> Talking | None:
        world, scene = self.hearing.world, self.hearing.state.scene
        item = item_named(self.hearing, self.stems)
        topics = [
            topic
            for topic in scene.topics
            if topic.person in ((None, self.addressee) if self.addressee else (None, *self.people))
            and (not topic.item or (item and item.id == topic.item and not hands_over(topic)))
        ]
        if not topics or not asking.can_talk(world) or self._is_an_options_own():
            return None
        found, rival = fits(self.hearing, self.words, topics)
        opened = asking.open_topics(world)
        # Of topics that fit alike, one that is open and is the listener's comes first.
        near = [fit for fit in found if fit.exact == found[0].exact and fit.score >= found[0].score - 0.08]
        listener = self._listener() if self.to_someone else None
        best = min(near, key=lambda fit: (fit.topic not in opened, fit.topic.person is not listener))
        if not self._is_enough(best, rival):
            return None
        if best.topic in opened:
            return Asked(best.topic)
        person = best.topic.person
        if isinstance(self.meaning, Plan) or not (person and self.to_someone):
            return None
        return Shrugged(self._listener() or person, best.topic if best.topic.is_spent(world) else None)

    def _is_enough(self, fit: Fit, rival: float) -> bool:
        meaning, asks = self.meaning, self.is_a_question or self.says_ask
        if not (asks or self.line.spoken or self.addressee):
            # A bare "his dog" picks from the list that "talk to" has just given.
            is_label = bare(self.words) == bare(split(shown(fit.topic.label, self.hearing.world)))
            follows = fit.topic.person is self.last and self.line.moods <= {"deed"} and not self.words[4:]
            picks = fit.topic.person and not fit.topic.item and (follows or (is_label and self.words[1:]))
            return fit.exact and not isinstance(meaning, Plan) and bool(picks or fit.is_an_example)
        if isinstance(meaning, Plan):
            return fit.exact and asks and fit.score > rival
        if fit.exact and (asks or fit.score > rival):
            return self.to_someone or fit.is_an_example or not self._is_of_the_game()
        if not asks and (not self.line.spoken or isinstance(meaning, Guess)):
            return False
        is_strange = fit.strange >= MOST_STRANGE and not isinstance(meaning, Request)  # which names a detail
        if not self.to_someone and (self._is_of_the_game() or is_strange):
            return False
        least = PUT_TO_THEM if self.to_someone and asks and not isinstance(meaning, Guess) else TO_THE_AIR
        return fit.score >= (WEIGHTY if self._is_weighty(fit.topic) else least) and fit.score > rival

    def _is_of_the_game(self) -> bool:
        """Whether the line has its answer in the rules or the state of play."""
        if isinstance(self.meaning, Request):
            return not self.meaning.command.startswith("examine")
        return isinstance(self.meaning, Answer) and knowledge.of_the_game(self.hearing, self.line) is not None

    def _is_weighty(self, topic: Topic) -> bool:
        is_open = topic.option in self.hearing.asked.unlisted
        return is_open and stakes(self.hearing.job, self.hearing.state, topic.option) is Stakes.GRAVE

    def _unanswered(self) -> Talking | None:
        """A shrug from whoever was asked or, for a question about them, what can be seen of them."""
        meaning, person = self.meaning, self._listener() or (self.people[0] if self.people else None)
        if not person or isinstance(meaning, Plan | Guess | Request | Answer | Hint):
            return None
        asks_about = self.says_ask and "about" in self.words
        if isinstance(meaning, Idea) and not (asks_about or (self.addressee and self.is_a_question)):
            return None
        if bare(self.words) in ("who are you", "what is your name"):
            return Described(person)
        if self.to_someone and (self.is_a_question or self.says_ask):
            is_of_a_thing = (
                asks_about and not self.addressee and nouns_named(bare(self.words), self.hearing.prompt.nouns)
            )
            return None if is_of_a_thing else Shrugged(person)
        spoken_of = self.named.person if self.named else None
        return Described(spoken_of) if spoken_of and isinstance(meaning, Unanswered) else None
