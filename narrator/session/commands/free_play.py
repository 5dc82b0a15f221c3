"""The commands that only free play has for its notebook and its tables."""

from collections.abc import Callable, Iterable

from narrator.journal.records import EntryKind
from narrator.session.commands import clocks, loot, notebook, private_notes, recall, sparks
from narrator.session.commands.command import LOOKING, MOVES, NOTEBOOK, Command
from narrator.session.context import Context


def _names(*kinds: EntryKind) -> Callable[[Context], Iterable[str]]:
    return lambda context: (entry.name for entry in context.journal.notebook.of(*kinds))


def _heroes(context: Context) -> Iterable[str]:
    return (*context.job.names, "party")


SPARKS = (
    Command("hook", MOVES, "roll a job: patron, target, place, pay and catch", sparks.hook),
    Command("scene", MOVES, "roll the job's next scene, for play with no GM", sparks.scene),
    Command("person", MOVES, "roll somebody, and put them in the notebook", sparks.person),
    Command("name", MOVES, "roll three names", sparks.name, aliases=("names",)),
    Command("complication", MOVES, "roll something that goes wrong", sparks.complication, aliases=("twist",)),
    Command("spark", MOVES, "roll two words to build on", sparks.spark),
)
WRITING = (
    Command("npc", NOTEBOOK, "write of a person", notebook.named("npc"), "NAME[: TEXT]", (), _names("npc")),
    Command("place", NOTEBOOK, "write of a place", notebook.named("place"), "NAME[: TEXT]", (), _names("place")),
    Command("thread", NOTEBOOK, "open a thread, or add to one", notebook.thread, "THREAD[: TEXT]"),
    Command("close", NOTEBOOK, "close a thread, by its number or words", notebook.close, "THREAD[: HOW]"),
    Command("clock", NOTEBOOK, "start a clock", clocks.clock, "NAME SIZE"),
    Command("tick", NOTEBOOK, "move a clock on", clocks.ticker(1), "NAME [N]", (), _names("clock")),
    Command("untick", NOTEBOOK, "move a clock back", clocks.ticker(-1), "NAME [N]"),
    Command("give", NOTEBOOK, "give money or a thing", loot.give, "HERO [N] THING [from HERO]", ("pay",), _heroes),
    Command("loot", NOTEBOOK, "add to what the party holds in common", loot.loot, "N THING"),
    Command("take", NOTEBOOK, "take a thing away", loot.parting(owner_needed=True), "[N] THING from HERO"),
    Command("rename", NOTEBOOK, "give an entry another name", notebook.rename, "NAME to NAME"),
    Command("forget", NOTEBOOK, "strike out an entry", notebook.forget, "NAME"),
)
FOR_ANYONE = (
    Command("spend", NOTEBOOK, "spend or use up", loot.parting(owner_needed=False), "[HERO] [N] THING"),
    Command("notebook", LOOKING, "read it all, or one entry", recall.notebook, "[NAME]", (), _names("npc", "place")),
    Command("npcs", LOOKING, "the notebook's people", notebook.page("npc"), aliases=("people",)),
    Command("places", LOOKING, "its places", notebook.page("place")),
    Command("threads", LOOKING, "its threads", notebook.page("thread")),
    Command("clocks", LOOKING, "its clocks", notebook.page("clock")),
    Command("purse", LOOKING, "its money and loot", notebook.page("loot"), aliases=("money",)),
    Command("find", LOOKING, "search the story and the notebook", recall.find, "WORDS"),
    Command("secret", LOOKING, "the host's private notes", private_notes.secret, "[TEXT|drop N]", ("secrets",)),
)
