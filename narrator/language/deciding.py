"""Whether to make a move, to ask about it, or to leave the game alone."""

from collections.abc import Callable
from typing import NamedTuple

from narrator.language import answers, ordinals
from narrator.language.candidates import Candidate, Field
from narrator.language.clauses import retracted
from narrator.language.opposites import opposed
from narrator.language.scoring import Scores, score
from narrator.language.stakes import Stakes
from narrator.language.utterance import Utterance, first_deed
from narrator.language.words import NEGATORS, bare, content, gist, split

WORTH_ASKING = 0.18  # the chance below which a candidate is not named in "Do you mean"
SPELT_OUT = 0.5  # enough with no examples, for a short line whose every word is the option's own or a synonym
# People say far more at a table than they mean as moves, so the chance of talk has a limit of its own.
MOST_TALK, MOST_TALK_AT_AN_OFFER = 0.025, 0.006
# With no examples, chances run lower. These are enough for a line that does what the label does, in other words.
PLAIN = {Stakes.HARMLESS: 0.7, Stakes.RISKY: 0.7, Stakes.GRAVE: 0.9}
MOST_TALK_IF_PLAIN = 0.15
MOST_GUESSES = 3
MOST_STRAY = 3  # words that have nothing to do with a Boost or a reroll, in a line that takes one


class Decision(NamedTuple):
    """`ids` may be meant, the likeliest first; when `sure` there is one. With none, the line is of the `kind` given."""

    ids: tuple[str, ...] = ()
    sure: bool = False
    kind: str = "talk"
    partial: bool = False  # the line went on to a second deed


def decide(line: Utterance, field: Field, stakes: Callable[[str], Stakes] = lambda _: Stakes.HARMLESS) -> Decision:
    whole = _decide(line, field, stakes)
    if line.moods & {"question", "musing"} or retracted(line.told):
        return whole
    ordered = first_deed(line)
    if not (first := ordered or (first_deed(line, ("and",)) if whole.ids else None)):
        return whole
    start = _decide(first, field, stakes)
    if ordered and start.sure:
        return start._replace(partial=True)
    # Before a mere "and", the first half may only lead up to the deed.
    if (start.ids if ordered else start.sure) and whole.ids and start.ids[0] != whole.ids[0]:
        both = [start.ids[0], *whole.ids] if ordered else [whole.ids[0], start.ids[0]]
        return Decision(tuple(dict.fromkeys(both))[:MOST_GUESSES])
    return whole


def _decide(line: Utterance, field: Field, stakes: Callable[[str], Stakes]) -> Decision:
    if literal := _literal(line, field):
        return literal
    if bare(line.words) in field.mere_talk:
        return Decision()
    scores = score(line, field)
    by_id = {candidate.id: candidate for candidate in field.candidates}
    chances = {id: chance for id, chance in scores.candidates.items() if not _contrary(line, by_id[id])}
    ids = [id for id, chance in chances.items() if chance >= WORTH_ASKING][:MOST_GUESSES]
    # To name every option, with none more likely than not, is to have understood nothing.
    if not ids or (len(ids) == len(field.listed) == MOST_GUESSES and chances[ids[0]] < SPELT_OUT):
        return Decision(kind=max(scores.kinds, key=scores.kinds.__getitem__))
    best = ids[0]
    most_talk = MOST_TALK_AT_AN_OFFER if field.kind == "offer" and not line.spoken else MOST_TALK
    likely = chances[best] >= SPELT_OUT and _commits(line, field, by_id[best])
    if likely and _enough(scores, by_id[best], stakes(best), most_talk):
        return Decision((best,), sure=True)
    if field.agreed_by_speech and field.yes and line.spoken and not line.told:
        return Decision(tuple(dict.fromkeys([field.yes, *ids])))
    if line.moods == {"denial"} and not line.spoken and not _can_be_a_denial(field, by_id[best]):
        return Decision()
    return Decision(tuple(ids))


def _enough(scores: Scores, best: Candidate, stakes: Stakes, most_talk: float) -> bool:
    chance = scores.candidates[best.id]
    if best.id == scores.spelt_out and not best.says:
        return stakes is not Stakes.REFUSAL or chance >= Stakes.HARMLESS.value
    if best.id == scores.plain and not best.says and stakes in PLAIN and scores.kinds["talk"] <= MOST_TALK_IF_PLAIN:
        return chance >= PLAIN[stakes]
    return chance >= stakes.value and scores.kinds["talk"] <= most_talk


def _literal(line: Utterance, field: Field) -> Decision | None:
    """Lines that need no weighing: a plain yes or no, an option's place, or nothing but an option's own words."""
    clauses = [clause for clause in (*line.told, *line.spoken) if gist(clause.words)]
    example = field.examples.get(bare(line.words))
    if "?" in line.words or any(clause.mood == "question" for clause in clauses):
        return Decision((example,), sure=True) if example and bare(line.words) in field.asked_examples else None
    if example:
        return Decision((example,), sure=True)
    said, ids = gist(line.words), [candidate.id for candidate in field.candidates]
    named = [each.id for each in field.candidates if said and said in each.profile.sayings]
    if len(named) == 1 and "would" not in line.words:
        return Decision(tuple(named), sure=True)
    given, rest = answers.answers([*line.told, *line.spoken], field.kind) if field.no else (set(), clauses)
    if len(given) == 1 and not any(gist(clause.words) for clause in rest):
        meant = [field.no] if False in given else [field.yes] if field.yes else [id for id in ids if id != field.no]
        # "Okay" may only mean that the offer was heard.
        heard_only = field.kind == "offer" and answers.only_acknowledges(line.words)
        return Decision(tuple(filter(None, meant)), sure=len(meant) == 1 and not heard_only)
    if [clause.mood for clause in clauses] == ["denial"] and field.no and _denies_the_yes(line, field):
        return Decision((field.no,), sure=True)
    if [clause.mood for clause in clauses] != ["deed"] or retracted(line.told):
        return None
    if not line.spoken and (place := ordinals.chosen_place(clauses[0].words, len(field.listed))):
        # "The first" may also be a word of some option's own.
        rivals = [each.id for each in field.candidates if content(line.words) - {"one"} <= content(split(each.label))]
        meant = list(dict.fromkeys([*field.listed[place - 1 : place], *rivals]))
        counts = {word for each in field.candidates for word in split(each.label)} & ordinals.PLACES.keys()
        if meant or counts.isdisjoint(line.words):  # else it counts things, as in "take all nine"
            return Decision(tuple(filter(None, meant)), sure=len(meant) == 1 and place <= len(field.listed))
    stems = content(line.words)
    alike = [each for each in field.candidates if stems and stems <= content(split(each.label))]
    if alike[1:] and not any(each.says for each in alike):  # "open the door", where there are two
        return Decision(tuple(each.id for each in alike[:MOST_GUESSES]))
    owners = [each for each in field.candidates if stems & each.profile.verbs and stems <= each.profile.vocabulary]
    plain = len(owners) == 1 and not alike[1:] and not line.spoken and _commits(line, field, owners[0])
    return Decision((owners[0].id,), sure=True) if plain else None


def _denies_the_yes(line: Utterance, field: Field) -> bool:
    """ "Don't boost", "I won't take the job". At an offer, "don't accept" may be said to a friend."""
    yes = next((each.profile for each in field.candidates if each.id == field.yes), None)
    stems, negators = content(line.words) - {"do"}, sum(word in NEGATORS for word in line.words)
    own = field.kind not in ("offer", "briefing") or line.words[0] in ("i", "we")
    return bool(yes and stems and stems <= yes.vocabulary and negators == 1 and own and "would" not in line.words)


def _contrary(line: Utterance, candidate: Candidate) -> bool:
    """Whether the line says the opposite of the option. A word that its examples use does not count."""
    deeds = [word for clause in line.told if clause.mood == "deed" for word in clause.words]
    own = split(f"{candidate.id.replace('_', ' ')} {candidate.label}")
    if len(content(deeds)) > 2 or not opposed(deeds, own):
        return False
    return opposed(deeds, [*own, *split(" ".join([*candidate.profile.phrases, *candidate.says]))])


def _commits(line: Utterance, field: Field, candidate: Candidate) -> bool:
    """However well the words fit, a musing, a question or a denial is at most asked about."""
    moods = line.moods
    if (
        retracted(line.told)
        or any(clause.done_to_a_hero for clause in line.told)
        or _runs_ahead(line, field, candidate)
    ):
        return False
    if line.spoken and not moods & {"question", "musing", "denial"}:
        return True
    if "question" in moods:
        return candidate.profile.asks and "musing" not in moods
    if "musing" in moods:
        return False
    return "deed" in moods or not moods or bool(line.spoken) or ("denial" in moods and candidate.id == field.no)


def _runs_ahead(line: Utterance, field: Field, candidate: Candidate) -> bool:
    """While a roll is being settled, a line that is mostly about other things is meant for the story to come."""
    if not field.about_a_roll:
        return False
    known = candidate.profile.vocabulary | content(split(" ".join(candidate.stock)))
    return len(content(line.words) - known) > MOST_STRAY


def _can_be_a_denial(field: Field, candidate: Candidate) -> bool:
    return candidate.id == field.no or bool(candidate.says) or not {"not", "no"}.isdisjoint(split(candidate.label))
